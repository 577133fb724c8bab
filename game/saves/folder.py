"""The files in a save's folder, and their names."""

import os
import shutil
import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from sqlite3 import Connection

from game import APP_NAME
from game.saves import database
from game.saves.errors import DiskError, LockedError, SaveError, as_save_errors
from game.saves.schema import Change

SAVE, BACKUP, LOCK = "save.sqlite3", "save-backup.sqlite3", "lock"
RESCUE = "rescue"
"""A running game writes to a file such as rescue-1.sqlite3 when it cannot use one of the above."""
_OF_OLDER_VERSIONS = ("backup.sqlite3", "save.ready")
"""Older versions overwrite their backup unchecked, so this version uses another name."""
_JOURNALS = ("-journal", "-wal", "-shm")


def default_folder() -> Path:
    import platformdirs

    return platformdirs.user_data_path(APP_NAME, appauthor=False)


def take_lock(folder: Path) -> Connection:
    """Hold a transaction on an empty file. The system frees it however the game ends."""
    if folder.is_file():
        raise DiskError("--data-dir names a file, not a folder")
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / LOCK
    if path.is_file() and path.stat().st_size > 1:  # On FAT under macOS, SQLite adds a byte.
        os.truncate(path, 0)
    lock = sqlite3.connect(path, timeout=0)
    try:
        with as_save_errors():
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
    except SaveError as error:
        lock.close()
        if not isinstance(error, LockedError):
            raise
        raise SaveError(
            f"the game is already running with the save in {folder}. "
            "Close it first, or use --data-dir for another save."
        ) from None
    return lock


def files_in_use(folder: Path) -> list[Path]:
    """The files that the game reads at the start, the save first."""
    named = [folder / name for name in (SAVE, BACKUP, *_OF_OLDER_VERSIONS)]
    return [*filter(os.path.isfile, named), *sorted(folder.glob(f"{RESCUE}-*.sqlite3"))]


def is_rescue(path: Path) -> bool:
    return path.name.startswith(RESCUE)


def needs_repair(folder: Path) -> bool:
    """Whether there is a rescue file, or a file of an older version."""
    return any(path.name not in (SAVE, BACKUP) for path in files_in_use(folder))


def free_name(folder: Path, stem: str) -> Path:
    """A name such as damaged-save-1.sqlite3."""
    names = (folder / f"{stem}-{number}.sqlite3" for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def write_copy(
    db: Connection, folder: Path, stem: str, *, sync: bool, changes: Iterable[Change] = ()
) -> Path:
    """Copy a database to a new file, with any changes. A failed copy is deleted."""
    folder.mkdir(parents=True, exist_ok=True)
    (size,) = db.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
    if shutil.disk_usage(folder).free < size[0]:
        raise DiskError("the disk is full")
    path = free_name(folder, stem)
    path.touch(exist_ok=False)
    try:
        with closing(database.connect(path)) as copy, copy:
            copy.execute(f"PRAGMA synchronous = {'FULL' if sync else 'OFF'}")
            db.backup(copy)
            for table, row in changes:
                copy.execute(table.replace, row)
    except BaseException:
        delete(path)
        raise
    return path


@as_save_errors()
def rename(path: Path, new: Path) -> Path:
    """Rename a file with its journals. SQLite would apply a stray one to the wrong file."""
    if os.path.lexists(new):
        raise DiskError(f"{new.name} is in the way")
    _delete_journals(new)
    path.rename(new)
    for suffix in _JOURNALS:
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").rename(f"{new}{suffix}")
    return new


def delete(path: Path) -> None:
    path.unlink(missing_ok=True)
    _delete_journals(path)


def _delete_journals(path: Path) -> None:
    for suffix in _JOURNALS:
        Path(f"{path}{suffix}").unlink(missing_ok=True)
