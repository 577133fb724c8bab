"""The files in a save's folder. None takes its name until it has been written in full."""

import os
import shutil
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from itertools import count
from pathlib import Path
from sqlite3 import Connection

from game.saves.database import closed_on_failure
from game.saves.errors import DiskError, LockedError, SaveError, diagnosed

SAVE, BACKUP, LOCK = "save.sqlite3", "backup.sqlite3", "lock"
LOG, JOURNAL = "-wal", "-journal"
_IN_USE = (5, 32)
"""Windows' errors for a file that another program has open."""
_TRIES, _SECONDS_BETWEEN_TRIES = 20, 0.05


def default_folder() -> Path:
    import platformdirs

    return platformdirs.user_data_path("retro-blackjack", appauthor=False)


def take_lock(folder: Path) -> Connection:
    """Hold a transaction on an empty file. The system frees it however the game ends."""
    if folder.is_file():
        raise DiskError("--data-dir names a file, not a folder")
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / LOCK
    if path.is_file() and path.stat().st_size:
        os.truncate(path, 0)
    try:
        with diagnosed(), closed_on_failure(sqlite3.connect(path, timeout=0)) as lock:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
    except LockedError:
        raise SaveError(
            f"the game is already running with the save in {folder}. "
            "Close it first, or use --data-dir for another save."
        ) from None
    return lock


def is_unused(folder: Path) -> bool:
    return not (newest(folder / SAVE).exists() or (folder / BACKUP).exists())


def beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


def has_log(path: Path) -> bool:
    """Whether a database has changes beside it that may not be in the file itself."""
    log = beside(path, LOG)
    return log.exists() and log.stat().st_size > 0


def identity(path: Path) -> tuple[int | None, int | None]:
    """Which files bear the names of a database and its log just now."""
    return _file_number(str(path)), _file_number(f"{path}{LOG}")


@contextmanager
def drafting(path: Path) -> Iterator[Connection]:
    """An empty database, which is then ready for `publish` to put in the place of `path`."""
    with _draft(path) as draft, closing(sqlite3.connect(draft)) as db:
        db.execute("PRAGMA journal_mode = MEMORY")
        db.execute("PRAGMA synchronous = OFF")
        yield db


def newest(path: Path) -> Path:
    """The file to read, which is not `path` while another is ready to take its place."""
    return _ready(path) if _ready(path).exists() else path


def publish(path: Path) -> None:
    """If a file is ready, give it its name. After a kill at any point, this can be done again."""
    if _ready(path).exists():
        _remove(*_side_files(path))
        _insist(_ready(path).replace, path)


def copy(source: Path, path: Path) -> None:
    with _draft(path) as draft:
        shutil.copyfile(source, draft)
    publish(path)


def set_aside(path: Path, reason: str) -> str:
    """Keep a copy of a database and its log, under a name such as damaged-save-1.sqlite3."""
    names = (path.with_stem(f"{reason}-{path.stem}-{number}") for number in count(1))
    kept = next(name for name in names if not name.exists())
    try:
        copy(path, kept)
        if has_log(path):
            shutil.copyfile(beside(path, LOG), beside(kept, LOG))
    except BaseException:
        _remove(kept, _ready(kept), *_side_files(kept))
        raise
    return kept.name


@contextmanager
def _draft(path: Path) -> Iterator[Path]:
    draft = path.with_suffix(".draft")
    _remove(draft, *_side_files(draft))
    try:
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        _insist(draft.replace, _ready(path))
    except BaseException:
        _remove(draft, *_side_files(draft))
        raise


def _ready(path: Path) -> Path:
    return path.with_suffix(".ready")


def _side_files(path: Path) -> list[Path]:
    return [beside(path, suffix) for suffix in (LOG, "-shm", JOURNAL)]


def _remove(*paths: Path) -> None:
    for path in paths:
        _insist(partial(Path.unlink, missing_ok=True), path)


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
