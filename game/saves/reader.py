"""Reading a save without changing it, whether or not a game has it open."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from operator import attrgetter
from pathlib import Path
from typing import Any, TypeVar

from game.coach import grade_round
from game.saves import checks, database, history, totals
from game.saves.copies import Copy, best_copy
from game.saves.errors import DamageError, diagnosed
from game.saves.folder import BACKUP
from game.saves.progress import Progress, unwatched
from game.saves.rows import Rows
from game.saves.schema import VERSION
from game.saves.spans import Spans

Result = TypeVar("Result")


@diagnosed()
def read(
    where: Path, work: Callable[[Rows], Result], progress: Progress = unwatched
) -> tuple[Result, str]:
    """Call `work` with the save as the game would show it, and say what damage has taken."""
    copy = best_copy(where, progress)
    if not copy.missing:
        with suppress(DamageError), diagnosed():  # Damage to an old round shows when it is read.
            return _work_on(copy, work), ""
        copy = best_copy(where, progress, mend_with=())
    return _work_on(copy, work), copy.missing


def round_values(
    save: Rows, where: Path, columns: Sequence[str], spans: Spans
) -> Iterator[list[tuple[Any, ...]]]:
    """Some columns of a great many finished rounds, a slice at a time.

    Checking a seal takes longer than all else. Values that the backup has too need no such check.
    """
    db, names = save.db, ", ".join(columns)
    db.commit()  # Finished rounds stay as they are, so a running game need not be held up.
    query = f"SELECT {names} FROM rounds AS own WHERE id BETWEEN ? AND ? AND house IS NOT NULL"
    if database.read_format(db) == VERSION:  # Format 1 has no seals, and has been checked.
        own = ", ".join(f"own.{name}" for name in columns)
        query += f" AND ({own}) IS (SELECT {names} FROM backup.rounds WHERE id = own.id)"
        with suppress(sqlite3.DatabaseError, UnicodeDecodeError):
            db.execute("ATTACH ? AS backup", [database.uri((where / BACKUP).absolute(), "mode=ro")])
    quick = True
    for first, last in (each for span in spans for each in checks.slices(*span)):
        try:
            rows = db.execute(query, (first, last)).fetchall() if quick else []
        except sqlite3.DatabaseError:
            rows, quick = [], False
        whole = len(rows) > last - first
        yield rows if whole else list(map(attrgetter(*columns), save.rounds(first, last)))


def _work_on(copy: Copy, work: Callable[[Rows], Result]) -> Result:
    with closing(copy.db):
        save = Rows(copy.db)
        if copy.missing and not save.player.rounds:
            raise DamageError(f"it is damaged. {copy.missing}")
        for number in range(save.player.graded + 1, save.player.rounds + 1):  # Left by a kill.
            record = history.finished_record(save, number)
            totals.add_grade(save, grade_round(record) if record else None)
        return work(save)
