"""Keeping one file up to date, and the sync thread, which waits for the disk so no frame has to."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection
from threading import Event, RLock, Thread

from game.saves import database, schema
from game.saves.database import read_contents, select
from game.saves.errors import DamageError, DiskError, ReadOnlyError, SaveError, as_save_errors
from game.saves.schema import PLAYER, ROUNDS, SESSION, TIMESTAMP, Stored

_RETRY_SECONDS, _IDLE_SECONDS = 0.25, 4


class FileWriter:
    """The save, the backup or a rescue file. With `sync`, each write waits for the disk.

    Another program may replace the file at any time. It is therefore used only while its row of
    `contents` is the one that this game last wrote or found there.
    """

    def __init__(self, path: Path, last_commit: Stored, *, sync: bool) -> None:
        self.path, self.last_commit, self._sync = path, last_commit, sync
        self.pending: list[schema.Change] = []
        """Whole commits that are not yet in the file."""
        self.error: SaveError | None = None
        self.db: Connection | None = None
        self._lock = RLock()

    @property
    def abandoned(self) -> bool:
        """Whether it must not be written again. Any other error may pass."""
        return isinstance(self.error, DamageError | ReadOnlyError)

    def catch_up_with(self, save: Connection) -> None:
        """Queue the commits that a kill kept from the backup. Other differences are damage."""
        if not self.path.exists():
            self.error = DamageError("it is missing")
            return
        with as_save_errors(), closing(database.connect(self.path)) as db:
            own, latest = read_contents(db), self.last_commit
            if own[SESSION] != latest[SESSION] or own[TIMESTAMP] > latest[TIMESTAMP]:
                raise DamageError("the backup is not of this save")
            graded = max((PLAYER.unpack(row).graded for row in select(db, PLAYER)), default=0)
        for table in reversed(schema.ALL_TABLES) if own != latest else ():
            clause = "WHERE timestamp > ?" + (f" AND id > {graded}" if table is ROUNDS else "")
            self.pending += [(table, row) for row in select(save, table, clause, own[TIMESTAMP])]
        self.last_commit = own

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        """A transaction, for one thread at a time. Any damage found abandons the file."""
        with self._lock:
            if self.db is None or isinstance(self.error, DamageError):
                raise DiskError("it is not open")
            try:
                with as_save_errors(), self.db as db:
                    # SQLite trusts its cache while the file's change counter stays the same, and
                    # a file that was copied over this one can have the same counter.
                    db.execute("PRAGMA shrink_memory")
                    db.execute("BEGIN")
                    if read_contents(db) != self.last_commit:
                        raise DamageError("another file has taken its place")
                    yield db
            except SaveError as error:
                if not isinstance(error, DiskError):
                    self.error = DamageError(str(error))
                raise

    def write(self) -> None:
        """Write what is pending. A failure is only recorded, in `error`."""
        with self._lock:
            if not self.abandoned:
                try:
                    self._write(self.pending[:])
                    self.error = None
                except SaveError as error:
                    self.error = self.error if self.abandoned else error

    def close(self) -> None:
        with self._lock:
            if self.db:
                if not self.error:
                    with suppress(sqlite3.Error):  # This deletes the journal, which is not in use.
                        self.db.execute("PRAGMA journal_mode = DELETE")
                self.db.close()
            self.db, self.error = None, ReadOnlyError("it is closed")

    @as_save_errors()
    def _write(self, changes: list[schema.Change]) -> None:
        if not self.path.exists():
            raise ReadOnlyError("it has been deleted")
        if self.db is None or self.error:  # The drive may have been out and in again.
            old, self.db = self.db, database.connect(self.path)
            if old:
                old.close()
            with self.transaction() as db:
                db.commit()
                db.execute("PRAGMA journal_mode = PERSIST")
                db.execute(f"PRAGMA synchronous = {'FULL' if self._sync else 'OFF'}")
                db.execute(f"PRAGMA user_version = {schema.VERSION}")  # A dump loses it.
        with self.transaction() as db:
            for table, row in changes:
                db.execute(table.replace, row)
        if changes:
            self.last_commit = changes[-1][1]
            del self.pending[: len(changes)]


class SyncThread(Thread):
    """It writes the backup and retries the save. When idle, it checks that both are still there."""

    def __init__(self, files: list[FileWriter]) -> None:
        super().__init__(name="sync", daemon=True)
        self._files, self._stopping, self.wake = files, False, Event()

    def run(self) -> None:
        while not self._stopping:
            failing = any(file.error and not file.abandoned for file in self._files)
            idle = not self.wake.wait(_RETRY_SECONDS if failing else _IDLE_SECONDS)
            self.wake.clear()
            for is_backup, file in enumerate(self._files[:]):
                if is_backup or file.error or idle:
                    file.write()

    def stop(self) -> None:
        self._stopping = True
        self.wake.set()
        if self.is_alive():
            self.join()
