"""A running game's save. Play goes on through disk errors and damage."""

import json
import math
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing, suppress
from functools import reduce
from pathlib import Path
from sqlite3 import Connection
from typing import TYPE_CHECKING

from game.saves import codec, database, folder, state
from game.saves.database import Change, Database
from game.saves.errors import DamageError, DiskError, LockedError, SaveError, as_save_errors
from game.saves.folder import BACKUP, SAVE
from game.saves.progress import ProgressCallback, no_progress
from game.saves.rows import Rows
from game.saves.schema import CHECKSUM, CONTENTS, TIMESTAMP, SessionRow, Stored
from game.saves.sync import SyncThread

if TYPE_CHECKING:
    from game.saves.repair import FoundGame

Choose = Callable[["FoundGame", "FoundGame"], "FoundGame"]
"""Asks the player which of two games to go on with. The first is the one played last."""

_POLL_SECONDS = 5
"""How often `poll` checks that the files are still this game's. Every commit checks too."""
_LOCK_SECONDS = 3
"""How long to wait for another program's lock before telling the player, or quitting."""
_BACKOFF = 20
"""After a failure to make a new file, wait this many times as long as the attempt took."""
_LONGEST_WAIT = 0.25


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
        self.folder = where
        self.saving = where is not None
        self._files: list[Database] = []
        """The save and its backup."""
        self._lock: Connection | None = None
        self._sync: SyncThread | None = None
        self._unplaced: Path | None = None
        """A new save that could not take its name, because another program held the old one."""
        self._notices: list[str] = []
        self._session = database.new_session()
        self._round_end = self._stalled_at = 0
        self._look_at = self._rest_until = self._tell_at = 0.0
        try:
            if where:
                self._open(where, progress, choose)
                self._write(where)
            else:
                with closing(database.new_game(codec.new_player())) as db:
                    super().__init__(db)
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

    def commit(self, *, ends_round: bool = False) -> None:
        """Store all that has been put, in one transaction."""
        changes = self._changes()
        if ends_round:
            self._round_end = changes[-1][1][TIMESTAMP]
        for file in self._files:
            file.pending += changes
        if self.folder:
            self._write(self.folder)
            self._sync_thread().wake()

    def before_round(self) -> None:
        """Wait until the backup has the last round. Only a script plays fast enough to wait."""
        end = time.monotonic() + _LONGEST_WAIT
        for backup in self._files[1:]:
            while backup.contents[TIMESTAMP] < self._round_end and time.monotonic() < end:
                if backup.trouble or backup.abandoned:
                    return
                time.sleep(0.001)

    def poll(self) -> bool:
        """Call this often. True if there is a notice, or if `saving` has changed."""
        if self.folder is None:
            return False
        saving, sync = self.saving, self._sync_thread()
        if sync.failure:
            raise sync.failure
        if time.monotonic() >= self._look_at:
            sync.wake()
        elif saving and not any(file.abandoned for file in self._files):
            return bool(self._notices)
        self._write(self.folder)
        return saving != self.saving or bool(self._notices)

    def start_over(self) -> None:
        """Begin a new game. The old one is kept under another name."""
        db = database.new_game(state.started_over(self.player))
        if self.folder is None:
            with closing(db):
                super().__init__(db)
            return
        self._finish(self.folder, check=False)
        self._session, self._stalled_at = database.new_session(), 0
        self._install(self.folder, db)
        self._write(self.folder)

    def close(self) -> None:
        """Finish the backup, and check both files."""
        try:
            if where := self.folder:
                end = time.monotonic() + _LOCK_SECONDS
                while isinstance(self._files[0].trouble, LockedError) and time.monotonic() < end:
                    time.sleep(0.05)
                self._finish(where, check=True)
                if self._unplaced == self._files[0].path:
                    with suppress(DiskError, DamageError):
                        self._put_in_place(self._files[0])
                        self._load(where, SAVE)
                        self._write(where)
        finally:
            self.release()

    def release(self) -> None:
        """Close the files without writing or checking them."""
        if self._sync:
            self._sync.stop(check=False)
        for file in self._files:
            file.close()
        if self._lock:
            self._lock.close()

    # Starting and ending

    def _open(self, where: Path, progress: ProgressCallback, choose: Choose) -> None:
        with suppress(DiskError), as_save_errors():  # The first write will meet the same trouble.
            self._lock = folder.take_lock(where)
        names = {path.name for path in folder.files_in_use(where)}
        if not names:
            return self._use_copy(where, database.new_game(codec.new_player()))
        with suppress(DamageError):
            # If the save is locked, the first write that gets through sees whether it is the same.
            for name in (SAVE, BACKUP) if names <= {SAVE, BACKUP} else ():
                with suppress(DiskError):
                    return self._load(where, name)
        from game.saves.repair import find_games

        for file in self._files:
            file.close()
        try:
            games = find_games(where, progress)
        except DiskError as error:
            raise SaveError(f"the save cannot be repaired, and is untouched: {error}") from None
        chosen = reduce(choose, games)
        return self._install(where, chosen.rows.db, games)

    @as_save_errors()
    def _load(self, where: Path, name: str) -> None:
        """Open a sound save and its backup, or raise DamageError."""
        with closing(database.connect(where / name, timeout=1)) as db:
            db.execute("BEGIN")
            contents = database.read_contents(db)
            database.check_length(db, where / name)
            super().__init__(db)
            self.check()
            self._files = [Database(where / SAVE, contents), Database(where / BACKUP, contents)]
            with suppress(DiskError):
                self._files[1].catch_up_with(db)

    def _use_copy(self, where: Path, db: Connection) -> None:
        """Play from a temporary database, until `_write` has made files of it."""
        super().__init__(db)
        contents = database.read_contents(db)
        self._files = [Database(where / SAVE, contents, db), Database(where / BACKUP, contents)]
        for file in self._files:
            file.abandoned = SaveError("it could not be replaced")

    def _install(self, where: Path, db: Connection, games: Sequence["FoundGame"] = ()) -> None:
        """Make a temporary database the save, as far as the disk allows."""
        self._use_copy(where, db)
        others = [game.rows.db for game in games if game.rows.db is not db]
        with suppress(DiskError), as_save_errors():
            self._unplaced = folder.write_copy(db, where, sync=self.player.rounds > 0)
            self._files[0].close()
            self._files[0] = Database(self._unplaced, self._files[0].contents)
            self._put_in_place(self._files[0], others, [p for game in games for p in game.damaged])
        for other in others:
            other.close()

    @as_save_errors()
    def _put_in_place(
        self, save: Database, others: Sequence[Connection] = (), damaged: Sequence[Path] = ()
    ) -> None:
        from game.saves.repair import make_way_for

        make_way_for(save.path, others, damaged)
        folder.rename(save.path, usual := save.path.with_name(SAVE))
        save.path, self._unplaced = usual, None

    def _finish(self, where: Path, *, check: bool) -> None:
        self._write(where)
        if self._stalled_at:
            self.commit()
        sync, self._sync = self._sync_thread(), None
        sync.stop(check=check)
        save, backup = self._files
        if save.trouble and save.pending and (backup.trouble or backup.abandoned):
            save.abandoned = save.trouble  # A new file may do better.
        self._rest_until = 0
        self._write(where)
        self._files[1].write(sync=True)
        for file in self._files:
            file.close()
        self._rest_until = 0

    def _sync_thread(self) -> SyncThread:
        self._sync = self._sync or SyncThread(self._files, self)
        return self._sync

    # Writing

    def _changes(self) -> list[Change]:
        """Pack the unsaved rows, keep them in memory, and return them for the files."""
        timestamp = database.next_timestamp(self._held[CONTENTS][1,][TIMESTAMP])
        if any(store.is_play(key[0]) for store, key in self.unsaved):
            self.put(SessionRow(self._session))
        contents = self.contents._replace(stalled_at=self._stalled_at)
        self.unsaved.pop((CONTENTS, (1,)), None)
        sums, changes = json.loads(contents.sums), []
        for (store, key), row in self.unsaved.items():
            old = self._held[store].get(key)
            new = self._held[store][key] = store.pack(row, self._session, timestamp)
            sums[store.name] += new[CHECKSUM] - (old[CHECKSUM] if old else 0)
            changes.append((store, new))
        self.unsaved.clear()
        last = CONTENTS.pack(contents._replace(sums=codec.to_json(sums)), self._session, timestamp)
        self._held[CONTENTS][1,] = last
        return [*changes, (CONTENTS, last)]

    def _write(self, where: Path) -> None:
        """Write the save, unless the sync thread is retrying it, and replace abandoned files."""
        save = self._files[0]
        if not save.trouble:
            save.write(sync=False)
        began = time.monotonic()
        self._look_at = began + _POLL_SECONDS
        if began >= self._rest_until:
            for place, file in enumerate(self._files):
                try:
                    if file.abandoned:
                        self._replace(where, place)
                except SaveError as error:
                    file.trouble = error if isinstance(error, DiskError) else DiskError(str(error))
                    self._rest_until = began + 0.25 + _BACKOFF * (time.monotonic() - began)
        now = self._files[0]
        if now.path.name == SAVE and not (now.trouble or now.abandoned):
            self._stalled_at = 0
        elif save.path.name == SAVE:
            self._stalled_at = save.contents[TIMESTAMP]
        self._tell(now.trouble or now.abandoned)

    @as_save_errors()
    def _replace(self, where: Path, place: int) -> None:
        """Replace an abandoned file with a new one, under the usual name if that is free."""
        old, new = self._files[place], self._copy(where, self._files[place], self._files[1 - place])
        usual = where / (SAVE, BACKUP)[place]
        old.close()
        if not new.partial:
            with suppress(DiskError, OSError):
                folder.rename(new.path, usual)
                new.path = usual
        self._files[place] = new
        if place == 0:
            new.write(sync=False)
            if isinstance(new.abandoned, DamageError) and not new.partial:
                self._files[1].abandoned = new.abandoned  # It came from there, so use memory.
                self._replace(where, place)
            elif new.path != usual:
                self._notices.append(
                    f"The game can no longer use {old.path.name}: {old.abandoned}. All your play "
                    f"is being saved in {new.path.name}, and the next start will see to both."
                )

    def _copy(self, where: Path, *sources: Database) -> Database:
        """A rescue file, copied from the first sound source, or else from memory."""
        for source in sources:
            with ExitStack() as reading:
                try:
                    with source.transaction() as db:
                        database.check_sums(db)
                    db = reading.enter_context(source.transaction())
                except SaveError:
                    continue
                new = Database(folder.write_copy(db, where, sync=False), source.contents)
                # Another program may have overwritten part of the source during a commit.
                held = [
                    (s, row) for s, rows in reversed(self._held.items()) for row in rows.values()
                ]
                new.pending, new.partial = source.pending + held, source.partial
                return new
        with closing(database.temporary()) as db:
            for store, rows in self._held.items():
                db.executemany(store.replace, rows.values())
            db.commit()
            new = Database(folder.write_copy(db, where, sync=False), self._held[CONTENTS][1,])
        new.partial = True
        return new

    def _tell(self, trouble: SaveError | None) -> None:
        """Tell the player of each trouble once, and of a lock only if it lasts."""
        now = time.monotonic()
        if trouble and self.saving:
            self._tell_at = now + _LOCK_SECONDS * isinstance(trouble, LockedError)
        self.saving = trouble is None
        if trouble and now >= self._tell_at:
            self._tell_at = math.inf
            self._notices.append(
                f"Nothing is being saved. The save cannot be written: {trouble}. "
                "Play on: all will be saved if that clears before you leave."
            )

    def _read(self, query: Callable[[Connection], list[Stored]]) -> list[Stored]:
        for file in self._files:
            if not file.partial:
                with suppress(SaveError), file.transaction() as db:
                    return query(db)
        return []
