"""Reading a save without changing it, whether or not a game has it open."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, suppress
from operator import attrgetter
from pathlib import Path
from typing import Any, TypeVar

from game.coach import grade_round
from game.saves import database, folder, history, totals
from game.saves.errors import DamageError, as_save_errors
from game.saves.folder import BACKUP, SAVE
from game.saves.progress import ProgressCallback, no_progress
from game.saves.rows import Rows
from game.saves.spans import Spans

Result = TypeVar("Result")


@as_save_errors()
def read(
    where: Path, work: Callable[[Rows], Result], progress: ProgressCallback = no_progress
) -> tuple[Result, str]:
    """Call `work` with the save as the game would show it. Also gives a warning, if one is due."""
    if not folder.needs_repair(where):
        # Damage to an old round shows only when it is read.
        with (
            suppress(DamageError),
            as_save_errors(),
            closing(database.connect(where / SAVE, timeout=5)) as db,
        ):
            (save := Rows()).load_checked(db)
            database.check_small_tables(db)
            db.commit()  # Finished rounds stay as they are, so a running game need not wait.
            return _work_on(save, work), ""
    from game.saves import repair

    with ExitStack() as opened:
        games = repair.find_games(where, progress)
        for game in games:
            opened.callback(game.rows.db.close)
        game = next((game for game in games if game.in_save), games[0])
        if game.missing and not game.rows.player.rounds:
            raise DamageError(f"it is damaged. {game.missing}")
        warning = f"The save is damaged; this is what the game will repair it to. {game.missing}"
        return _work_on(game.rows, work), warning if game.missing else ""


def round_values(
    save: Rows, where: Path, columns: Sequence[str], spans: Spans
) -> Iterator[list[tuple[Any, ...]]]:
    """Some columns of a great many finished rounds, a slice at a time.

    The checksums take longer than all else. Values that the backup has too need no such check.
    """
    db, names = save.db, ", ".join(columns)
    own = ", ".join(f"own.{name}" for name in columns)
    query = (
        f"SELECT {names} FROM main.rounds AS own WHERE id BETWEEN ? AND ? AND house IS NOT NULL "
        f"AND ({own}) IS (SELECT {names} FROM backup.rounds WHERE id = own.id)"
    )
    with suppress(sqlite3.DatabaseError, UnicodeDecodeError):
        db.execute("ATTACH ? AS backup", [database.uri((where / BACKUP).absolute(), "mode=ro")])
    quick = True
    for numbers in (each for span in spans for each in database.slices(*span)):
        try:
            rows = db.execute(query, (numbers[0], numbers[-1])).fetchall() if quick else []
        except sqlite3.DatabaseError:
            rows, quick = [], False
        if len(rows) < len(numbers):
            rows = list(map(attrgetter(*columns), save.rounds_numbered(numbers)))
        yield rows


def _work_on(save: Rows, work: Callable[[Rows], Result]) -> Result:
    """Grade any rounds that a kill left ungraded, and then call `work`."""
    for number in range(save.player.graded + 1, save.player.rounds + 1):  # Left by a kill.
        record = history.finished_record(save, number)
        totals.add_grade(save, grade_round(record) if record else None)
    return work(save)
