"""The save file's life: lock, open, recover, fall back to memory, check and back up."""

import shutil
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Concatenate, ParamSpec, TypeVar

from game.saves import state
from game.saves.errors import DamageError, SaveError, error_code, is_damage
from game.saves.schema import SCHEMA, VERSION

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

SAVE, BACKUP, LOCK = "save.sqlite3", "backup.sqlite3", "lock"


def default_folder() -> Path:
    import platformdirs

    return platformdirs.user_data_path("retro-blackjack", appauthor=False)


def open_read_only(path: Path) -> Connection:
    """A connection that changes nothing, also while a game has the file open."""
    try:
        return _open_checked(f"{path.resolve().as_uri()}?mode=ro", path)
    except sqlite3.OperationalError:
        # On a read-only disk SQLite cannot make the index that it shares with writers.
        return _open_checked(f"{path.resolve().as_uri()}?immutable=1", path)


def _open_checked(uri: str, path: Path) -> Connection:
    db = sqlite3.connect(uri, uri=True)
    try:
        if (version := _version(db)) > VERSION:
            raise SaveError(
                f"{path} was saved by a newer version of the game (format {version}; this one "
                f"reads {VERSION}). It is untouched. Upgrade, or use --data-dir for another save."
            )
    except BaseException:
        db.close()
        raise
    return db


def _version(db: Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _create(db: Connection) -> Connection:
    db.executescript(f"BEGIN; {SCHEMA} PRAGMA user_version = {VERSION};")
    state.create_player(db)
    db.commit()
    return db


class SaveFile:
    """The one game's hold on a save. With no folder it lives in memory, as practice does.

    Trouble with the disk never stops play: the game goes on in memory, and `notices` says so.
    """

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self.saving = folder is not None
        self.notices: list[str] = []
        """What the player has yet to be told."""
        self._lock: Connection | None = None
        self._damaged = False
        try:
            self.db = self._open(folder) if folder else _create(sqlite3.connect(":memory:"))
        except SaveError:
            self._unlock()
            raise
        except (OSError, sqlite3.DatabaseError) as error:
            self._go_on_in_memory(error)

    def run(
        self,
        work: Callable[Concatenate[Connection, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        """Call `work` with the database, as one transaction."""
        try:
            with self.db:
                return work(self.db, *args, **kwargs)
        except sqlite3.DatabaseError as error:
            if not self.saving:
                raise
            self._damaged = is_damage(error)
            self.db.close()
            self._go_on_in_memory(error)
            return self.run(work, *args, **kwargs)

    def close(self) -> None:
        """Back the save up if it is sound. If not, set it aside for the next start to restore."""
        if self.folder and self.saving:
            try:
                self._back_up(self.folder)
            except (OSError, sqlite3.DatabaseError) as error:
                self._damaged = is_damage(error)
        self.db.close()
        if self.folder and self._damaged:
            with suppress(OSError):
                _set_aside(self.folder / SAVE)
        self._unlock()

    def _open(self, folder: Path) -> Connection:
        folder.mkdir(parents=True, exist_ok=True)
        self._take_lock(folder)
        save, backup = folder / SAVE, folder / BACKUP
        if save.exists() or not backup.exists():
            if db := _open_if_sound(save, may_create=not backup.exists()):
                return db
            problem = f"Your save was damaged, and is kept as {_set_aside(save).name}."
        else:
            problem = "Your save was missing, or had been set aside as damaged."
        if backup.exists():
            _discard(save)
            shutil.copyfile(backup, folder / "restoring").replace(save)
            if db := _open_if_sound(save, may_create=False):
                when = time.strftime("%Y-%m-%d at %H:%M", time.localtime(backup.stat().st_mtime))
                self.notices.append(f"{problem} The backup of {when} has been restored.")
                return db
            _discard(save)
            _set_aside(backup)
        self.notices.append(f"{problem} There was no good backup, so this is a new game.")
        return _connect(save, may_create=True)

    def _take_lock(self, folder: Path) -> None:
        """Hold a transaction on a file of its own. The system frees it however the game ends."""
        self._lock = sqlite3.connect(folder / LOCK, timeout=0)
        try:
            self._lock.execute("PRAGMA journal_mode = OFF")
            self._lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error_code(error) != sqlite3.SQLITE_BUSY:
                raise
            raise SaveError(
                f"the game is already running with the save in {folder}. "
                "Close it first, or use --data-dir for another save."
            ) from None

    def _unlock(self) -> None:
        if self._lock:
            self._lock.close()

    def _go_on_in_memory(self, error: Exception) -> None:
        assert self.folder is not None
        self.saving = False
        cause = f"The save cannot be written: {getattr(error, 'strerror', error)}."
        if self._damaged:
            cause = "Your save is damaged. Start the game again to restore the last backup."
        self.notices.append(f"Nothing is being saved. {cause}")
        self.db = sqlite3.connect(":memory:")
        if not self._damaged:
            with suppress(OSError, sqlite3.DatabaseError):
                with closing(open_read_only(self.folder / SAVE)) as saved:
                    saved.backup(self.db)
                state.load(self.db)
                return
        self.db.close()
        self.db = _create(sqlite3.connect(":memory:"))

    def _back_up(self, folder: Path) -> None:
        if self.db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise DamageError("the check failed")
        draft = folder / "backing-up"
        _discard(draft)
        try:
            with closing(sqlite3.connect(draft)) as copy:
                self.db.backup(copy)
            draft.replace(folder / BACKUP)
        finally:
            _discard(draft)


def _connect(path: Path, *, may_create: bool) -> Connection:
    if path.exists():
        open_read_only(path).close()
    db = sqlite3.connect(path, timeout=1)
    try:
        fresh = may_create and not db.execute("SELECT 1 FROM sqlite_master").fetchone()
        if not fresh:
            state.load(db)
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = NORMAL")
        if fresh:
            return _create(db)
        db.execute(f"PRAGMA user_version = {VERSION}")  # A first write, to learn now if any can.
    except BaseException:
        db.close()
        raise
    return db


def _open_if_sound(path: Path, *, may_create: bool) -> Connection | None:
    try:
        return _connect(path, may_create=may_create)
    except sqlite3.DatabaseError as error:
        if is_damage(error):
            return None
        raise


def _with_journals(path: Path) -> list[Path]:
    return [path.with_name(path.name + suffix) for suffix in ("-wal", "-shm", "-journal", "")]


def _discard(path: Path) -> None:
    for part in _with_journals(path):
        part.unlink(missing_ok=True)


def _set_aside(path: Path) -> Path:
    number = 1
    while (aside := path.with_stem(f"damaged-{path.stem}-{number}")).exists():
        number += 1
    for part, new in zip(_with_journals(path), _with_journals(aside), strict=True):
        if part.exists():
            part.replace(new)
    return aside
