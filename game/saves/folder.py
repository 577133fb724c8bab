"""The files in a save's folder. None takes its name until it has been written in full."""

import os
import shutil
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from sqlite3 import Connection

from game.saves.database import closed_on_failure
from game.saves.errors import SaveError, error_code

SAVE, BACKUP, LOCK = "save.sqlite3", "backup.sqlite3", "lock"
_JOURNALS = ("-wal", "-shm", "-journal")
_IN_USE = (5, 32)
"""Windows' errors for a file that another program has open."""
_TRIES, _SECONDS_BETWEEN_TRIES = 20, 0.05


def default_folder() -> Path:
    import platformdirs

    return platformdirs.user_data_path("retro-blackjack", appauthor=False)


def take_lock(folder: Path) -> Connection:
    """Hold a transaction on an empty file. The system frees it however the game ends."""
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / LOCK
    if path.is_file() and path.stat().st_size:
        os.truncate(path, 0)
    with closed_on_failure(sqlite3.connect(path, timeout=0)) as lock:
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error_code(error) != sqlite3.SQLITE_BUSY:
                raise
            raise SaveError(
                f"the game is already running with the save in {folder}. "
                "Close it first, or use --data-dir for another save."
            ) from None
    return lock


def identity(path: Path) -> tuple[int | None, ...]:
    """Which files bear the names of a database and its log just now."""
    return _file_number(str(path)), _file_number(f"{path}-wal")


def newest(path: Path) -> Path:
    """The file to read, which is not `path` while the one that replaces it waits for the name."""
    return _ready(path) if _ready(path).exists() else path


def has_log(path: Path) -> bool:
    """Whether a database has changes beside it that may not be in the file itself."""
    log = _parts(path)[1]
    return log.exists() and log.stat().st_size > 0


def unused_name(folder: Path, stem: str) -> Path:
    names = (folder / f"{stem}-{number}.sqlite3" for number in count(1))
    return next(name for name in names if not name.exists())


def draft_of(path: Path) -> Path:
    return path.with_suffix(".draft")


@contextmanager
def drafting(path: Path) -> Iterator[Connection]:
    """An empty database beside `path`, for `publish`. It is gone again if writing it fails."""
    draft = draft_of(path)
    discard(draft)
    try:
        with closing(sqlite3.connect(draft)) as db:
            db.execute("PRAGMA journal_mode = MEMORY")
            db.execute("PRAGMA synchronous = OFF")
            yield db
        _sync(draft)
    except BaseException:
        discard(draft)
        raise


def publish(path: Path, keep_as: Path | None = None) -> None:
    """Give a draft its name. The file that had it is kept under another, or else dropped.

    A kill at any point leaves the old file whole, or else the new one ready to be put in place.
    """
    try:
        if keep_as and path.exists():
            set_aside(path, keep_as)
    except BaseException:
        discard(draft_of(path))
        raise
    _insist(draft_of(path).replace, _ready(path))
    finish_publishing(path)


def set_aside(path: Path, name: Path) -> None:
    """Keep a copy of a database as it is, with its log if that holds anything."""
    unfinished = draft_of(name)
    try:
        if has_log(path):
            shutil.copyfile(_parts(path)[1], _parts(name)[1])
        shutil.copyfile(path, unfinished)
        _sync(unfinished)
        _insist(unfinished.replace, name)
    except BaseException:
        discard(unfinished)
        discard(name)
        raise


def finish_publishing(path: Path) -> None:
    if _ready(path).exists():
        for journal in _parts(path)[1:]:
            _remove(journal)
        _insist(_ready(path).replace, path)


def copy_to_draft(source: Path, path: Path) -> None:
    """Make the draft of `path` a copy of a closed database."""
    try:
        shutil.copyfile(source, draft_of(path))
        _sync(draft_of(path))
    except BaseException:
        discard(draft_of(path))
        raise


def discard(path: Path) -> None:
    for part in _parts(path):
        _remove(part)


def _remove(path: Path) -> None:
    with suppress(FileNotFoundError):
        _insist(Path.unlink, path)


def _insist(change: Callable[[Path], object], path: Path) -> None:
    """Windows won't rename or delete an open file, and a virus scanner opens each new one."""
    for tries_left in reversed(range(_TRIES)):
        try:
            change(path)
        except PermissionError as error:
            if not tries_left or getattr(error, "winerror", None) not in _IN_USE:
                raise
            time.sleep(_SECONDS_BETWEEN_TRIES)
        else:
            return


def _file_number(name: str) -> int | None:
    try:
        return os.stat(name).st_ino  # noqa: PTH116  (a waiting game asks too, and Path is slow)
    except (FileNotFoundError, NotADirectoryError):
        return None


def _parts(path: Path) -> list[Path]:
    return [path, *(path.with_name(path.name + suffix) for suffix in _JOURNALS)]


def _ready(path: Path) -> Path:
    return path.with_suffix(".ready")


def _sync(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())
