"""Reading a save without changing it, whether or not a game has it open."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from game.coach import grade_round
from game.saves import checks, database, history, totals
from game.saves.database import Found
from game.saves.errors import FAULTS, SaveError, is_damage, unless_damaged
from game.saves.folder import SAVE, newest
from game.saves.progress import Progress, reporter, unwatched
from game.saves.rows import Rows
from game.saves.schema import VERSION

Result = TypeVar("Result")


def read(
    folder: Path, work: Callable[[Rows], Result], progress: Progress = unwatched
) -> tuple[Result, str]:
    """Call `work` with the save as the game would show it, and say what damage has taken.

    `work` should end the transaction before any long reading, so that a game can empty its log.
    """
    with unless_damaged(), _as_it_stands(newest(folder / SAVE), progress) as save:
        return work(_graded(save)), ""
    db, missing = _rebuilt(folder, progress, ())
    with closing(db):
        if missing and not Rows(db).player.rounds:
            raise SaveError(f"cannot read {folder / SAVE}: it is damaged. {missing}")
        return work(_graded(Rows(db))), missing


def copy_in_memory(
    folder: Path, progress: Progress, remembered: Iterable[Found] | None
) -> tuple[Connection, str]:
    """A sound save of this format, and what it lacks. `remembered` says that it needs mending."""
    path = newest(folder / SAVE)
    if remembered is None and path.exists():
        with unless_damaged(), closing(_open(path)) as db:
            db.execute("BEGIN")
            _check(db, path)
            return database.in_memory(db), ""
    db, missing = _rebuilt(folder, progress, remembered or ())
    with closing(db):
        return database.in_memory(db), missing


@contextmanager
def _as_it_stands(path: Path, progress: Progress) -> Iterator[Rows]:
    with closing(_open(path)) as db:
        db.execute("BEGIN")
        if database.read_format(db) == VERSION:
            _check(db, path)
            yield Rows(db)
            return
        from game.saves.rebuilding import format_1

        report = reporter(progress, "Adding up your hands")
        format_1.check(db, path, report)
        with closing(sqlite3.connect(":memory:")) as rest:
            yield format_1.OldRows(db, rest, report)


def _check(db: Connection, path: Path) -> None:
    checks.check_start(db, path)
    checks.check_small_stores(db)
    for first, last in checks.slices(Rows(db).player.rounds)[-checks.FIRST_SLICES :]:
        checks.finished_rounds(db, first, last)


def _rebuilt(
    folder: Path, progress: Progress, remembered: Iterable[Found]
) -> tuple[Connection, str]:
    from game.saves.rebuilding.rebuild import rebuild

    with database.closed_on_failure(sqlite3.connect("")) as db:
        return db, rebuild(folder, db, progress, remembered, _open).missing


def _open(path: Path) -> Connection:
    """Where SQLite can't read the whole log, it is laid over a copy of the file.

    On a read-only disk, SQLite can't make the index of the log that it shares with writers.
    """
    try:
        if not checks.log_is_damaged(path):
            with database.closed_on_failure(database.connect(path, "mode=ro")) as db:
                database.read_format(db)
            return db
    except FAULTS as error:
        if is_damage(error):
            raise
    from game.saves.rebuilding import pages

    return pages.snapshot(path)


def _graded(save: Rows) -> Rows:
    """With the grades that a killed game has yet to add."""
    for number in range(save.player.graded + 1, save.player.rounds + 1):
        record = history.finished_record(save, number)
        totals.add_grade(save, grade_round(record) if record else None)
    return save
