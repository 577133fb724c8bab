"""Reading a save without changing it, whether or not a game has it open."""

import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from game.coach import grade_round
from game.saves import checks, database, history, pages, totals
from game.saves.database import Found
from game.saves.errors import FAULTS, SaveError, is_damage
from game.saves.folder import SAVE
from game.saves.progress import Progress, unwatched
from game.saves.rebuild import rebuild
from game.saves.rows import Rows

Result = TypeVar("Result")


def readable(
    folder: Path, progress: Progress, remembered: Iterable[Found] | None = None
) -> tuple[Connection, str]:
    """The save if it seems sound, or else a rebuilt copy, with what is missing from that.

    `remembered` says that it is known not to be sound. The save itself comes in a transaction.
    """
    try:
        if remembered is None and (folder / SAVE).exists():
            checks.check_length(folder / SAVE)
            with database.closed_on_failure(_open(folder / SAVE)) as db:
                db.execute("BEGIN")
                checks.check_start(db)
                checks.check_small_stores(db)
                for first, last in checks.slices(Rows(db).player.rounds)[-checks.FIRST_SLICES :]:
                    checks.finished_rounds(db, first, last)
            return db, ""
    except FAULTS as error:
        if not is_damage(error):
            raise
    with database.closed_on_failure(sqlite3.connect("")) as db:
        return db, rebuild(folder, db, progress, remembered or (), _open).missing


def read(
    folder: Path, work: Callable[[Rows], Result], progress: Progress = unwatched
) -> tuple[Result, str]:
    """Call `work` with the save as the game would show it, and say what damage has taken.

    `work` should end the transaction before any long reading, so that a game can empty its log.
    """
    db, missing = readable(folder, progress)
    try:
        with closing(db):
            if missing and not Rows(db).player.rounds:
                raise SaveError(f"cannot read {folder / SAVE}: it is damaged. {missing}")
            return work(_graded(Rows(db))), missing
    except FAULTS as error:
        if not is_damage(error):
            raise
    db, missing = readable(folder, progress, remembered=())
    with closing(db):
        return work(_graded(Rows(db))), missing


def _open(path: Path) -> Connection:
    try:
        with database.closed_on_failure(database.connect(path, "mode=ro", timeout=1)) as db:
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
