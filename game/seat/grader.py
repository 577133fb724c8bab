"""Grades finished rounds on the worker, and adds the grades to the save, oldest first."""

from game.coach import Grade, grade_round
from game.core import Record
from game.saves import SaveFile, history, state, totals
from game.seat.odds import Worker


class Grader:
    def __init__(self, save: SaveFile, worker: Worker) -> None:
        self._save, self._worker = save, worker
        self._oldest: tuple[int, Record | None] = (0, None)
        """The first round that has no grade, and its record."""

    @property
    def has_work(self) -> bool:
        player = self._save.player
        return player.graded < player.rounds

    def add_next(self) -> bool:
        """Add one grade to the save's next commit, if one is due and ready."""
        if not self.has_work:
            return False
        number = self._save.player.graded + 1
        if self._oldest[0] != number:
            self._oldest = (number, history.finished_record(self._save, number))
        record = self._oldest[1]
        graded = self._worker.get(grade_round, record) if record else None
        if record and not graded:
            return False
        totals.add_grade(self._save, graded)
        if wrong := [each for each in graded.grades if not each.good] if graded else []:
            self._send_to_school(wrong)
        return True

    def _send_to_school(self, wrong: list[Grade]) -> None:
        """Add wrong plays to the school's misses. The import is late, for a quick start."""
        from game.school import misses

        after = misses.after(state.document(self._save, misses.KEY), wrong, misses.today())
        state.store_document(self._save, misses.KEY, after)
