"""Sealed rows in and out of SQLite. Nothing is read without being checked."""

import json
import os
import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePath
from sqlite3 import Connection
from typing import Any, NamedTuple
from urllib.parse import quote

from game.saves import codec
from game.saves.errors import DamageError, DiskError, SaveError, diagnosed
from game.saves.schema import (
    CONTENTS,
    GAME,
    HELD_STORES,
    PLAYER,
    SEAL,
    STAMP,
    STORE_OF,
    STORES,
    VERSION,
    ContentsRow,
    PlayerRow,
    Row,
    Sealed,
    Store,
)

PAGE_SIZE = 4096
_FORMATS = range(1, 256)
"""Any other number in a file's header is damage, and no later version's."""

Found = tuple[Store[Any], Sealed]
Key = tuple[Store[Any], tuple[Any, ...]]


def uri(path: PurePath, options: str) -> str:
    """An absolute path for SQLite, which refuses the host that `as_uri` gives a network drive."""
    name = quote(os.fsencode(path.as_posix()), safe="/:")
    return f"file://{name if name.startswith('/') else '/' + name}?{options}"


def connect(path: Path, options: str = "mode=rw", timeout: float = 1) -> Connection:
    return sqlite3.connect(uri(path.absolute(), options), timeout=timeout, uri=True)


def scratch(*, large: bool = False) -> Connection:
    """An empty database that lasts until it is closed. A large one spills to the disk."""
    return sqlite3.connect("" if large else ":memory:", uri=True)


@contextmanager
def closed_on_failure(db: Connection) -> Iterator[Connection]:
    try:
        yield db
    except BaseException:
        db.close()
        raise


def read_format(db: Connection) -> int:
    """A file's format. Its tables say which, since a dump and a restore lose the number."""
    try:
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if VERSION < version <= _FORMATS[-1]:
            raise SaveError(
                f"the save is from a newer version of the game (format {version}; this one reads "
                f"{VERSION}). It is untouched. Upgrade, or use --data-dir for another save."
            )
        tables = dict(db.execute("SELECT name, sql FROM sqlite_master"))
    except UnicodeDecodeError as error:  # SQLite's complaint quotes the damaged text.
        raise DamageError("the schema is unreadable") from error
    except sqlite3.OperationalError as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_ERROR:
            raise DamageError(str(error)) from error
        raise
    if all(tables.get(store.name) == store.definition for store in STORES):
        return VERSION
    if "shoes" in tables:
        return 1
    raise DamageError("these are not the tables of any format")


def page_size(db: Connection) -> int:
    return int(db.execute("PRAGMA page_size").fetchone()[0])


def in_memory(db: Connection) -> Connection:
    with closed_on_failure(scratch()) as copy:
        db.backup(copy)
    return copy


def create_tables(db: Connection) -> None:
    db.execute(f"PRAGMA page_size = {PAGE_SIZE}")
    for store in STORES:
        db.execute(store.definition)
    db.execute(f"PRAGMA user_version = {VERSION}")


def new_game(player: PlayerRow | None = None) -> Connection:
    """A save with no play in it, in memory."""
    db, stamp = scratch(), next_stamp(0)
    create_tables(db)
    with db:
        insert(db, player or codec.new_player(), stamp, stamp)
        seal_contents(db, ContentsRow(), stamp, stamp)
    return db


def next_stamp(last: int) -> int:
    """The time in microseconds, but always later than the last, whatever the clock does."""
    return max(last + 1, time.time_ns() // 1000)


def select(db: Connection, store: Store[Any], clause: str = "", *values: object) -> list[Sealed]:
    rows = db.execute(f"SELECT * FROM {store.name} {clause}", values).fetchall()
    if not all(map(store.is_sound, rows)):
        raise DamageError(f"a row of {store.name} has changed")
    return rows


def find(db: Connection, store: Store[Row], *key: object) -> Row | None:
    return next(map(store.opened, select(db, store, store.where_key, *key)), None)


def the_only(db: Connection, store: Store[Any]) -> Sealed:
    if not (rows := select(db, store, store.where_key, 1)):
        raise DamageError(f"the row of {store.name} has gone")
    return rows[0]


def the_player(db: Connection) -> PlayerRow:
    player = PLAYER.opened(the_only(db, PLAYER))
    if codec.json_object(player.settings) is None:  # They are outside the seal.
        raise DamageError("the settings are unreadable")
    return player


def held_rows(db: Connection) -> dict[Key, Sealed]:
    return {(store, row[: store.keys]): row for store in HELD_STORES for row in select(db, store)}


def insert(db: Connection, row: NamedTuple, game: int, stamp: int) -> Sealed:
    store = STORE_OF[type(row)]
    stored = store.sealed(store.plain(row), game, stamp)
    db.execute(store.replace, stored)
    return stored


def sum_of_seals(db: Connection, store: Store[Any]) -> float:
    return float(db.execute(f"SELECT total(seal) FROM {store.name}").fetchone()[0])


def seal_contents(db: Connection, contents: ContentsRow, game: int, stamp: int) -> None:
    """Declare that what the file now holds is what it should hold."""
    sums = {store.name: int(sum_of_seals(db, store)) for store in STORES if store is not CONTENTS}
    insert(db, contents._replace(sums=codec.to_json(sums)), game, stamp)


def write(db: Connection, rows: Iterable[NamedTuple], notice: str) -> dict[Key, Sealed]:
    """Store rows in one transaction, with the notice that is still to be told."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        head = the_only(db, CONTENTS)
        contents, game, stamp = CONTENTS.opened(head), head[GAME], next_stamp(head[STAMP])
        sums, written = json.loads(contents.sums), {}
        for row in rows:
            store = STORE_OF[type(row)]
            old = select(db, store, store.where_key, *row[: store.keys])
            written[store, row[: store.keys]] = new = insert(db, row, game, stamp)
            sums[store.name] += new[SEAL] - (old[0][SEAL] if old else 0)
        contents = contents._replace(sums=codec.to_json(sums), notice=notice)
        return written | {(CONTENTS, (1,)): insert(db, contents, game, stamp)}


def checkpoint(db: Connection, mode: str) -> bool:
    """True if all that the log held is now in the file itself."""
    with suppress(DiskError), diagnosed():
        db.execute("PRAGMA synchronous = NORMAL")
        busy, written, moved = db.execute(f"PRAGMA wal_checkpoint({mode})").fetchone()
        return not busy and written == moved
    return False
