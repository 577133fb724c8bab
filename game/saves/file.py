"""A running game's save. Play goes on through disk errors and damage."""

import math
import random
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing, suppress
from functools import partial, reduce
from pathlib import Path
from sqlite3 import Connection
from typing import TYPE_CHECKING, cast

from game.saves import codec, database, folder, schema, state
from game.saves.errors import (
    DamageError,
    DiskError,
    LockedError,
    ReadOnlyError,
    SaveError,
    as_save_errors,
)
from game.saves.folder import BACKUP, RESCUE, SAVE
from game.saves.progress import ProgressCallback, no_progress
from game.saves.rows import Query, Rows
from game.saves.writer import FileWriter, SyncThread

if TYPE_CHECKING:
    from game.saves.repair import FoundGame

Choose = Callable[["FoundGame", "FoundGame"], "FoundGame"]
"""Asks the player which of two games to go on with. The first is the one played last."""

_LOCK_SECONDS = 3
"""How long another program may lock the save before the player is told."""
_REPLACE_SECONDS = 5
"""How long to wait after a failure to make a new file."""
_SLICES_CHECKED = 50


class SaveFile(Rows):
    """Rows are `put`, and then `commit` stores them together. With no folder it is only in memory.

    A commit goes to the save at once, and to the backup from the sync thread. It stays pending in
    a file that refuses it. A file that is gone, damaged or replaced is left as it is, and the game
    goes on in a new one; the next start makes one save of them all.
    """

    def __init__(
        self,
        where: Path | None,
        progress: ProgressCallback = no_progress,
        choose: Choose = lambda latest, _: latest,
    ) -> None:
        self.folder, self.saving = where, where is not None
        self._files: list[FileWriter] = []
        """The save and its backup, or the rescue files that stand in for them."""
        self._lock: Connection | None = None
        self._sync = SyncThread(self._files)
        self._install_later: Callable[[], None] | None = None
        """Gives a new save its name. Windows refuses that while a program holds the old one."""
        self._notices: list[str] = []
        self._replace_at = self._tell_at = 0.0
        try:
            if where:
                self._open(where, progress, choose)
                self.commit()  # This shows at once whether saving works.
                self._sync.start()
            else:
                self._install(database.new_game(codec.new_player()))
        except BaseException:
            self.release()
            raise
        self._notices[:0] = filter(None, [self.contents.notice])

    def take_notices(self) -> list[str]:
        """The notices that the player has not seen yet. They are then cleared."""
        notices, self._notices = self._notices, []
        if notices and self.contents.notice:
            self.put(self.contents._replace(notice=""))
            self.commit()
        return notices

    def commit(self) -> None:
        """Store all that has been put, in one transaction."""
        changes = self.take_changes()
        for file in self._files:
            file.pending += changes
        self.poll()
        self._sync.wake.set()

    def wait_for_backup(self) -> None:
        """Write what the sync thread has not written yet. Only a script plays that fast."""
        for backup in self._files[1:]:
            if backup.pending and not backup.error:
                backup.write()

    def poll(self) -> bool:
        """Call this often. True if there is a notice, or if `saving` has changed."""
        if not self._files:
            return False
        save, was_saving, now = self._files[0], self.saving, time.monotonic()
        if save.pending and not save.error:  # After an error it is the sync thread that tries.
            save.write()
        stalled_at = save.last_commit[schema.TIMESTAMP] if save.error else 0
        if save.path.name == SAVE and stalled_at != self.contents.stalled_at:
            self.put(self.contents._replace(stalled_at=stalled_at))
        for place, file in enumerate(self._files):
            if file.abandoned and now >= self._replace_at:
                self._replace(place)
        error = self._files[0].error
        self.saving = not (error or self._files[0].pending)
        if error and was_saving:
            self._tell_at = now + _LOCK_SECONDS * isinstance(error, LockedError)
        if error and now >= self._tell_at:
            self._tell_at = math.inf
            self._notices.append(
                f"Nothing is being saved. The save cannot be written: {error}. "
                "Play on: all will be saved if that clears before you leave."
            )
        return self.saving != was_saving or bool(self._notices)

    def start_over(self) -> None:
        """Begin a new game. The old one is kept under another name."""
        db = database.new_game(state.started_over(self.player))
        self._flush()
        self._install(db)
        self.commit()

    def close(self) -> None:
        """Finish both files, and check them."""
        try:
            self._flush()
            if self._install_later and self.folder:
                self._set_files()
                with suppress(DiskError, DamageError):
                    self._install_later()
                    self._load(self.folder, SAVE)
                    self._flush()
            self._check_files()
        finally:
            self.release()

    def release(self) -> None:
        """Close the files without writing or checking them."""
        self._set_files()
        self._sync.stop()
        if self._lock:
            self._lock.close()

    def _open(self, where: Path, progress: ProgressCallback, choose: Choose) -> None:
        with suppress(DiskError), as_save_errors():  # The first write will meet the same trouble.
            self._lock = folder.take_lock(where)
        if not folder.files_in_use(where):
            return self._install(database.new_game(codec.new_player()))
        with suppress(DamageError):
            for name in () if folder.needs_repair(where) else (SAVE, BACKUP):
                with suppress(DiskError):  # If the save is locked, its first write will check it.
                    return self._load(where, name)
        from game.saves.repair import find_games, write_others

        try:
            games = find_games(where, progress)
        except DiskError as error:
            raise SaveError(f"the save cannot be repaired, and is untouched: {error}") from None
        chosen = reduce(choose, games)
        kept = write_others(where, [game for game in games if game is not chosen])
        return self._install(chosen.rows.db, kept, [p for game in games for p in game.damaged])

    @as_save_errors()
    def _load(self, where: Path, name: str) -> None:
        """Open a sound save and its backup, or raise DamageError."""
        with closing(database.connect(where / name, timeout=1)) as db:
            self.load_checked(db)
            save, backup = self._writers(where)
            with suppress(DiskError):
                backup.catch_up_with(db)
        self._set_files(save, backup)

    def _install(
        self, db: Connection, kept: Sequence[Path] = (), damaged: Sequence[Path] = ()
    ) -> None:
        """Make a temporary database the save. If the disk refuses, `poll` tries again."""
        self._set_files()
        self.load(db)
        if not (where := self.folder):
            return db.close()
        save, backup = self._writers(where)
        save.db, save.error = db, ReadOnlyError("it could not be replaced")
        backup.error = save.error
        if folder.files_in_use(where):
            from game.saves.repair import put_in_place

            with suppress(DiskError), as_save_errors():
                path = folder.write_copy(db, where, RESCUE, sync=True)
                db.close()
                save.path, save.db, save.error = path, None, None
                self._install_later = partial(put_in_place, path, kept, damaged)
                self._install_later()
                save.path, self._install_later = where / SAVE, None
        return self._set_files(save, backup)

    def _writers(self, where: Path) -> list[FileWriter]:
        return [FileWriter(where / n, self.last_commit, sync=n == BACKUP) for n in (SAVE, BACKUP)]

    def _set_files(self, *files: FileWriter) -> None:
        for file in self._files:
            file.close()
        self._files[:] = files

    def _replace(self, place: int) -> None:
        """Replace an abandoned file with a new one, under the usual name if that is free."""
        old, other = self._files[place], self._files[1 - place]
        new, reason = self._writers(old.path.parent)[place], cast(SaveError, old.error)
        try:
            path, whole = self._copy(old, other)
        except SaveError as error:
            old.error = type(reason)(error)  # It stays abandoned, and the player is told why.
            self._replace_at = time.monotonic() + _REPLACE_SECONDS
            return
        old.close()
        if whole:
            with suppress(DiskError):
                path = folder.rename(path, new.path)
        new.path = path
        self._files[place] = new
        if place == 0:
            self._install_later = None
            new.write()
            if folder.is_rescue(path):
                self._notices.append(
                    f"The game can no longer use {old.path.name}: {reason}. All your play is "
                    f"being saved in {path.name}, and the next start will see to both."
                )

    @as_save_errors()
    def _copy(self, *sources: FileWriter) -> tuple[Path, bool]:
        """A new rescue file of the first sound source and memory, and whether it has all rounds."""
        where = sources[0].path.parent
        for source in sources:
            with suppress(DamageError, ReadOnlyError), ExitStack() as reading:
                try:
                    db = reading.enter_context(source.transaction())
                except DiskError:  # Unlike a failure to write the copy, which is raised.
                    continue
                database.check_sums(db)  # Another file may have landed on it during a commit.
                changes = source.pending + self.held()
                path = folder.write_copy(db, where, RESCUE, sync=False, changes=changes)
                return path, not folder.is_rescue(source.path)
        with closing(database.temporary()) as db:
            return folder.write_copy(db, where, RESCUE, sync=False, changes=self.held()), False

    def _flush(self) -> None:
        """Make a last try to get everything into a file."""
        self.commit()
        for file in self._files:
            file.write()
        if self._files and all(file.error for file in self._files) and not self._files[0].abandoned:
            self._files[0].error = ReadOnlyError(self._files[0].error)  # A new file may do better.
        self._replace_at = 0
        self.poll()

    def _check_files(self) -> None:
        """Look for damage. It leaves a rescue file, so the next start makes the repair."""
        slices = database.slices(1, self.player.graded)
        slices = random.Random().sample(slices, min(_SLICES_CHECKED, len(slices)))
        for file in self._files:
            if not (file.error or folder.is_rescue(file.path)):
                with suppress(SaveError), file.transaction() as db:
                    database.check_small_tables(db)
                    for numbers in slices:
                        database.finished_rounds(db, self.not_lost(numbers))
                    if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                        raise DamageError("SQLite's check failed")
        self.poll()

    def _read(self, query: Query) -> list[schema.Stored]:
        for file in self._files:
            # A rescue file may lack old rows, so here that does not count as damage.
            with suppress(SaveError), file.transaction() as db, suppress(DamageError):
                return query(db)
        return []
