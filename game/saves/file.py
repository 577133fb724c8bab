"""The save file's life: lock, open, recover, fall back to memory, check and back up."""

import os
import shutil
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Concatenate, ParamSpec, TypeVar

from game.saves import state
from game.saves.database import open_for_play, open_in_memory
from game.saves.errors import DamageError, SaveError, disk_trouble, error_code, is_damage

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

SAVE, BACKUP, LOCK = "save.sqlite3", "backup.sqlite3", "lock"
_CONDEMNED = "save-is-damaged"
"""An empty file that tells the next start of damage which its own quick check would miss."""


def default_folder() -> Path:
    import platformdirs

    return platformdirs.user_data_path("retro-blackjack", appauthor=False)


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
        try:
            self.db = self._open(folder) if folder else open_in_memory()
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
            damaged = is_damage(error)
            if not (self.saving or damaged):
                raise
            self.db.close()
            self._go_on_in_memory(error)
        with self.db:
            return work(self.db, *args, **kwargs)

    def close(self) -> None:
        """Back the save up if it is sound. If it is not, the next start restores the backup."""
        if self.folder and self.saving:
            try:
                self._back_up(self.folder)
            except (OSError, sqlite3.DatabaseError) as error:
                if is_damage(error):
                    self._condemn()
        self.db.close()
        self._unlock()

    def _open(self, folder: Path) -> Connection:
        folder.mkdir(parents=True, exist_ok=True)
        self._take_lock(folder / LOCK)
        save, backup = folder / SAVE, folder / BACKUP
        if not (folder / _CONDEMNED).exists() and (db := _open_if_sound(save, backup)):
            return db
        return self._recover(save, backup)

    def _recover(self, save: Path, backup: Path) -> Connection:
        """Nothing is moved until the backup has been copied, for which the disk may lack room."""
        with _draft(save) as draft:
            if backup.exists():
                shutil.copyfile(backup, draft)
            problem = "Your save was missing."
            if save.exists():
                problem = f"Your save was damaged, and is kept as {_set_aside(save).name}."
            _discard(save)
            save.with_name(_CONDEMNED).unlink(missing_ok=True)
            if backup.exists():
                draft.replace(save)
        if backup.exists():
            if db := _open_if_sound(save, backup):
                when = time.strftime("%Y-%m-%d at %H:%M", time.localtime(backup.stat().st_mtime))
                self.notices.append(
                    f"{problem} The backup of {when} has been restored; it lacks any later play."
                )
                return db
            _discard(save)
            _set_aside(backup)
        self.notices.append(f"{problem} There was no good backup, so this is a new game.")
        return open_for_play(save, may_create=True)

    def _take_lock(self, path: Path) -> None:
        """Hold a transaction on an empty file. The system frees it however the game ends."""
        if path.is_file() and path.stat().st_size:
            os.truncate(path, 0)
        self._lock = sqlite3.connect(path, timeout=0)
        try:
            self._lock.execute("PRAGMA journal_mode = OFF")
            self._lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error_code(error) != sqlite3.SQLITE_BUSY:
                raise
            raise SaveError(
                f"the game is already running with the save in {path.parent}. "
                "Close it first, or use --data-dir for another save."
            ) from None

    def _unlock(self) -> None:
        if self._lock:
            self._lock.close()

    def _condemn(self) -> None:
        assert self.folder is not None
        with suppress(OSError):
            (self.folder / _CONDEMNED).touch()

    def _go_on_in_memory(self, error: Exception) -> None:
        """Play on in a copy of the save, or failing that of the backup, or failing that afresh."""
        assert self.folder is not None
        self.saving = False
        if is_damage(error):
            self._condemn()
            cause = "Your save is damaged. Start the game again to restore the last backup."
            self.db = open_in_memory()
        else:
            cause = f"The save cannot be written: {disk_trouble(error)}."
            self.db, origin = _copy_of_best(self.folder)
            cause += origin
        self.notices.append(f"Nothing is being saved. {cause}")

    def _back_up(self, folder: Path) -> None:
        if self.db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise DamageError("the check failed")
        state.check(self.db)
        with _draft(folder / BACKUP) as draft:
            with closing(sqlite3.connect(draft)) as copy:
                self.db.backup(copy)
            draft.replace(folder / BACKUP)


def _open_if_sound(save: Path, backup: Path) -> Connection | None:
    """Where there is a backup, a missing or empty save is a loss and not a new game."""
    if backup.exists() and not save.exists():
        return None
    try:
        return open_for_play(save, may_create=not backup.exists())
    except sqlite3.DatabaseError as error:
        if is_damage(error):
            return None
        raise


def _copy_of_best(folder: Path) -> tuple[Connection, str]:
    """A copy in memory, and what the player must know if it is not of the save itself."""
    for name, origin in ((SAVE, ""), (BACKUP, " It cannot be read either, so this is the backup.")):
        with suppress(OSError, sqlite3.DatabaseError):
            return open_in_memory(folder / name), origin
    return open_in_memory(), " This is a new game."


@contextmanager
def _draft(path: Path) -> Iterator[Path]:
    """A place to write a file in full before it takes the name `path`."""
    draft = path.with_suffix(".draft")
    _discard(draft)
    try:
        yield draft
    finally:
        _discard(draft)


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
