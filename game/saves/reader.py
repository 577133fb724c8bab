"""Reading a save without changing it, whether or not a game has it open."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from game.coach import grade_round
from game.saves import checks, database, history, pages, totals
from game.saves.errors import FAULTS, SaveError, is_damage
from game.saves.folder import SAVE
from game.saves.progress import Progress, unwatched
from game.saves.rebuild import rebuild
from game.saves.rows import Rows

Result = TypeVar("Result")


def read(
    folder: Path, work: Callable[[Rows], Result], progress: Progress = unwatched
) -> tuple[Result, str]:
    """Call `work` with the save as the game would show it: migrated, mended and graded.

    With its result comes what is missing if the save is damaged, or else "". `work` begins in a
    transaction, which it should end before any long reading so that the game can empty its log.
    """
    try:
        checks.check_length(folder / SAVE)
        with closing(_open(folder / SAVE)) as db:
            db.execute("BEGIN")
            checks.check_start(db)
            checks.check_small_stores(db)
            save = Rows(db)
            for first, last in checks.slices(save.player.rounds)[-checks.FIRST_SLICES :]:
                checks.finished_rounds(db, first, last)
            return work(_graded(save)), ""
    except FAULTS as error:
        if not is_damage(error):
            raise
    with closing(sqlite3.connect("")) as db:
        outcome = rebuild(folder, db, progress, opener=_open)
        if outcome.missing and not Rows(db).player.rounds:
            raise SaveError(f"cannot read {folder / SAVE}: it is damaged. {outcome.missing}")
        return work(_graded(Rows(db))), outcome.missing


def _open(path: Path) -> Connection:
    try:
        with database.closed_on_failure(database.connect(path, "mode=ro", timeout=5)) as db:
            database.read_format(db)
    except FAULTS as error:
        if is_damage(error):
            raise
        # On a read-only disk SQLite cannot make the index of the log that it shares with writers.
        return pages.snapshot(path)
    return db


def _graded(save: Rows) -> Rows:
    """With the grades that a killed game has yet to add."""
    for number in range(save.player.graded + 1, save.player.rounds + 1):
        record = history.finished_record(save, number)
        totals.add_grade(save, grade_round(record) if record else None)
    return save
