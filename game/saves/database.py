"""One SQLite file: connecting to it, reading checked rows from it, and keeping it up to date.

A file uses SQLite's rollback journal and no write-ahead log, so it is complete after every commit.
"""

import json
import os
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path, PurePath
from sqlite3 import Connection
from threading import RLock
from typing import Any
from urllib.parse import quote

from game.saves.errors import (
    DamageError,
    DiskError,
    LockedError,
    ReadOnlyError,
    SaveError,
    as_save_errors,
)
from game.saves.schema import (
    CONTENTS,
    PLAYER,
    ROUNDS,
    SESSION,
    SMALL_STORES,
    STORES,
    TIMESTAMP,
    VERSION,
    ContentsRow,
    PlayerRow,
    Stored,
    TableSchema,
)

SLICE = 200
"""How many rounds are read at a time, so that no reader locks a file for long."""
_BUSY_SECONDS = 0.05
"""How long a running game waits for another program's lock before it defers the write."""

Change = tuple[TableSchema[Any], Stored]


def uri(path: PurePath, options: str) -> str:
    """The SQLite URI of an absolute path. SQLite refuses `as_uri`'s form for a network drive."""
    name = quote(os.fsencode(path.as_posix()), safe="/:")
    return f"file://{name if name.startswith('/') else '/' + name}?{options}"


def connect(path: Path, options: str = "mode=rw", timeout: float = _BUSY_SECONDS) -> Connection:
    if not path.exists():
        raise DamageError(f"{path.name} is missing")
    name = uri(path.absolute(), options)
    return sqlite3.connect(name, timeout=timeout, uri=True, check_same_thread=False)


def temporary() -> Connection:
    """An empty save that lasts until it is closed. A large one spills to the disk."""
    db = sqlite3.connect("", uri=True, check_same_thread=False)
    for store in STORES:
        db.execute(store.definition)
    db.execute(f"PRAGMA user_version = {VERSION}")
    return db


def new_game(player: PlayerRow) -> Connection:
    """A temporary save with no play in it."""
    db, timestamp = temporary(), next_timestamp(0)
    db.execute(PLAYER.replace, PLAYER.pack(player, 0, timestamp))
    write_contents(db, ContentsRow(), timestamp)
    return db


def new_session() -> int:
    return int.from_bytes(os.urandom(6), signed=True)


def next_timestamp(last: int) -> int:
    """The time in microseconds, but always later than the last, whatever the clock does."""
    return max(last + 1, time.time_ns() // 1000)


def slices(first: int, last: int) -> list[range]:
    return [range(start, min(start + SLICE, last + 1)) for start in range(first, last + 1, SLICE)]


def newer_format(number: int) -> SaveError:
    return SaveError(
        f"the save is from a newer version of the game (format {number}; this one reads "
        f"{VERSION}). It is untouched. Upgrade, or use --data-dir for another save."
    )


def check_format(db: Connection) -> None:
    """Raise DamageError unless the file has today's tables, and SaveError if it is newer."""
    try:
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if VERSION < version < 256:  # Any larger number is damage.
            raise newer_format(version)
        tables = dict(db.execute("SELECT name, sql FROM sqlite_master"))
    except UnicodeDecodeError as error:  # SQLite's complaint quotes the damaged text.
        raise DamageError("the schema is unreadable") from error
    except sqlite3.OperationalError as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_ERROR:
            raise DamageError(str(error)) from error
        raise
    if any(tables.get(store.name) != store.definition for store in STORES):
        raise DamageError("these are not the tables of this format")


def check_length(db: Connection, path: Path) -> None:
    """Raise DamageError if the last page is truncated. SQLite would pad it with zeros."""
    if path.stat().st_size % db.execute("PRAGMA page_size").fetchone()[0]:
        raise DamageError("the file ends in the middle of a page")


def select(
    db: Connection, store: TableSchema[Any], clause: str = "", *values: object
) -> list[Stored]:
    rows = db.execute(f"SELECT * FROM {store.name} {clause}", values).fetchall()
    if not all(map(store.is_sound, rows)):
        raise DamageError(f"a row of {store.name} has changed")
    return rows


def read_contents(db: Connection) -> Stored:
    check_format(db)
    rows = select(db, CONTENTS)
    if len(rows) != 1 or CONTENTS.unpack(rows[0]).format != VERSION:
        raise DamageError("the list of contents is not of this format")
    return rows[0]


def finished_rounds(db: Connection, numbers: Sequence[int]) -> list[Stored]:
    """The finished rounds with these numbers. Raises DamageError if one is missing."""
    marks = ", ".join("?" * len(numbers))  # With the numbers in it, each query would be cached.
    rows = select(db, ROUNDS, f"WHERE id IN ({marks}) AND net IS NOT NULL", *numbers)
    if {row[0] for row in rows} != set(numbers):
        raise DamageError("a round has gone")
    return rows


def sum_of_checksums(db: Connection, store: TableSchema[Any]) -> int:
    return int(db.execute(f"SELECT total(checksum) FROM {store.name}").fetchone()[0])


def check_sums(db: Connection) -> None:
    """Check each table's sum of checksums, which reveals a missing or outdated row."""
    sums = json.loads(CONTENTS.unpack(read_contents(db)).sums)
    for store in SMALL_STORES:
        if store is not CONTENTS and sum_of_checksums(db, store) != sums[store.name]:
            raise DamageError(f"{store.name} does not hold what it should")


def check_small_tables(db: Connection) -> None:
    check_sums(db)
    for store in SMALL_STORES:
        select(db, store)


def write_contents(db: Connection, contents: ContentsRow, timestamp: int) -> None:
    """Record the file's current sums of checksums as the correct ones, and commit."""
    sums = {store.name: sum_of_checksums(db, store) for store in STORES if store is not CONTENTS}
    row = contents._replace(sums=json.dumps(sums))
    db.execute(CONTENTS.replace, CONTENTS.pack(row, new_session(), timestamp))
    db.commit()


class Database:
    """A file that a running game keeps up to date: the save, the backup, or a rescue file.

    Another program may replace the file at any time. It is therefore used only while its row of
    `contents` is the one that this game last wrote or found there.
    """

    def __init__(self, path: Path, contents: Stored, db: Connection | None = None) -> None:
        self.path, self.contents = path, contents
        self.pending: list[Change] = []
        """Whole commits that are not yet in the file. Each ends with a row of `contents`."""
        self.trouble: DiskError | None = None
        """Why the last write failed, if it is worth trying again."""
        self.abandoned: SaveError | None = None
        """Why it must not be written again. It can still be read, unless it is damaged."""
        self.partial = False
        """Whether it has only the rows that the game held in memory."""
        self._db, self._lock = db, RLock()
        self._inode: int | None = None

    def catch_up_with(self, save: Connection) -> None:
        """Queue the commits that a kill kept from the backup. Other differences are damage."""
        if not self.path.exists():
            self.abandoned = SaveError("it is missing")
            return
        with as_save_errors():
            self._db = db = connect(self.path)
            own, latest = read_contents(db), self.contents
            if own == latest:
                return
            if own[SESSION] != latest[SESSION] or own[TIMESTAMP] > latest[TIMESTAMP]:
                raise DamageError("the backup is not of this save")
            graded = max((PLAYER.unpack(row).graded for row in select(db, PLAYER)), default=0)
        for store in reversed(STORES):
            clause = "WHERE timestamp > ?" + (f" AND id > {graded}" if store is ROUNDS else "")
            self.pending += [(store, row) for row in select(save, store, clause, own[TIMESTAMP])]
        self.contents = own

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        """A transaction, for one thread at a time. Any damage found abandons the file."""
        try:
            with as_save_errors(), self._lock:
                if self._db is None or isinstance(self.abandoned, DamageError):
                    raise DiskError("it is not open")
                with self._db as db:
                    # SQLite trusts its cache while the file's change counter stays the same, and
                    # a file that was copied over this one can have the same counter.
                    db.execute("PRAGMA shrink_memory")
                    db.execute("BEGIN")
                    if read_contents(db) != self.contents:
                        raise DamageError("another file has taken its place")
                    yield db
        except DiskError:
            raise
        except SaveError as error:
            self.abandoned = DamageError(str(error))
            raise

    def write(self, *, sync: bool) -> None:
        """Write what is pending; with `sync`, wait for the disk. A failure is only recorded."""
        if self.abandoned:
            return
        try:
            with as_save_errors():
                first = self._open()
            with self._lock:
                self._write(self.pending[:], first=first, sync=sync)
            self.trouble = None
        except SaveError as error:
            if isinstance(error, DiskError) and not isinstance(error, ReadOnlyError):
                self.trouble = error
            else:
                self.abandoned = self.abandoned or error

    def close(self) -> None:
        with self._lock:
            if self._db:
                if self._inode and not self.abandoned:
                    with suppress(sqlite3.Error):  # This removes the journal, which is not in use.
                        self._db.execute("PRAGMA journal_mode = DELETE")
                self._db.close()
            self._db, self.abandoned = None, self.abandoned or SaveError("it is closed")

    def _open(self) -> bool:
        """Check that the path still names the open file. True if this is its first write."""
        known = self._inode
        try:
            self._inode = self.path.stat().st_ino
        except (FileNotFoundError, NotADirectoryError):
            raise SaveError("it has been deleted") from None
        if known not in (None, self._inode):
            raise SaveError("another file has taken its place")
        if self._db is None or (self.trouble and not isinstance(self.trouble, LockedError)):
            new = connect(self.path)  # The drive may have been out and in again.
            with self._lock:
                if self._db:
                    self._db.close()
                self._db = new
        return known is None or self.trouble is not None

    def _write(self, changes: list[Change], *, first: bool, sync: bool) -> None:
        if first:
            with self.transaction() as db:
                db.commit()
                db.execute("PRAGMA journal_mode = PERSIST")
                db.execute(f"PRAGMA synchronous = {'FULL' if sync else 'OFF'}")
        with self.transaction() as db:
            if first:  # A dump loses the number, and a write shows at once if writing can work.
                db.execute(f"PRAGMA user_version = {VERSION}")
            for store, row in changes:
                db.execute(store.replace, row)
        if changes:
            self.contents = changes[-1][1]
            del self.pending[: len(changes)]
