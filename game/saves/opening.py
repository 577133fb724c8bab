"""Connecting to a save as it stands, to play or only to read."""

from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection

from game.saves import checks, database, folder
from game.saves.database import PAGE_SIZE, closed_on_failure
from game.saves.errors import DamageError, DiskError, diagnosed
from game.saves.folder import SAVE
from game.saves.schema import VERSION

_WRITE_VERSION = 18
"""The byte of SQLite's header that says which kind of journal a writer uses."""


def open_to_play(where: Path) -> Connection | None:
    """None if the folder has no save yet, or one of an older format."""
    save = where / SAVE
    folder.publish(save)
    if folder.is_unused(where):
        return None
    if not save.exists():
        raise DamageError("the save is missing")
    with save.open("rb") as file:  # Before SQLite locks it, since closing a file drops its locks.
        if file.read(_WRITE_VERSION + 1)[_WRITE_VERSION:] not in (b"\1", b"\2"):
            raise DamageError("the header would have SQLite take the file for read-only")
    if _log_is_damaged(save):
        raise DamageError("the log is damaged")
    with closed_on_failure(database.connect(save)) as db:
        if database.read_format(db) < VERSION:
            db.close()  # This moves its log into it, so the file that is kept is whole by itself.
            return None
        checks.check_start(db, save)
        _undo_other_programs(db)
        db.execute("PRAGMA journal_mode = WAL")
        # A change goes only as far as the log, unsynced. The keeper syncs it and moves it on.
        db.execute("PRAGMA synchronous = OFF")
        db.execute("PRAGMA wal_autocheckpoint = 0")
        db.execute("PRAGMA busy_timeout = 0")
        db.execute("BEGIN")
        db.execute(f"PRAGMA user_version = {VERSION}")  # A trial, to learn now if writing can work.
        db.rollback()
    return db


def open_to_read(path: Path) -> Connection:
    """Where SQLite would not read the whole log, we lay it over a copy of the file ourselves.

    It cannot on a read-only disk, and it would even delete the log of an emptied file.
    """
    if not path.exists():
        raise DamageError("the save is missing")
    if path.stat().st_size >= PAGE_SIZE and not _log_is_damaged(path):
        with suppress(DiskError), diagnosed():
            with closed_on_failure(database.connect(path, "mode=ro")) as db:
                database.read_format(db)
            return db
    from game.saves.mending import log

    return log.snapshot(path)


def _log_is_damaged(path: Path) -> bool:
    """SQLite drops the rest of a log from its first bad bit, and a writer then erases it."""
    if not folder.has_log(path):
        return False
    from game.saves.mending import log

    return log.is_damaged(path)


def _undo_other_programs(db: Connection) -> None:
    """A copy made with SQL may lack the format's number, or the page size that mending needs."""
    if db.execute("PRAGMA user_version").fetchone() != (VERSION,):
        db.execute(f"PRAGMA user_version = {VERSION}")
    if database.page_size(db) != PAGE_SIZE:
        db.executescript(f"PRAGMA journal_mode = DELETE; PRAGMA page_size = {PAGE_SIZE}; VACUUM")
