"""Connecting to a save, and reading rows that have passed their checksums."""

import json
import os
import sqlite3
import time
from collections.abc import Sequence
from pathlib import Path, PurePath
from sqlite3 import Connection
from urllib.parse import quote

from game.saves import schema
from game.saves.errors import DamageError, SaveError
from game.saves.schema import CONTENTS, PLAYER, ROUNDS, VERSION, AnyTable, ContentsRow, Stored

SLICE = 200
"""How many rounds are read at a time, so that no reader locks a file for long."""


def uri(path: PurePath, options: str) -> str:
    """The SQLite URI of an absolute path. SQLite refuses `as_uri`'s form for a network drive."""
    name = quote(os.fsencode(path.as_posix()), safe="/:")
    return f"file://{name if name.startswith('/') else '/' + name}?{options}"


def connect(path: Path, options: str = "mode=rw", timeout: float = 0.05) -> Connection:
    if not path.exists():
        raise DamageError(f"{path.name} is missing")
    name = uri(path.absolute(), options)
    return sqlite3.connect(name, timeout=timeout, uri=True, check_same_thread=False)


def temporary() -> Connection:
    """An empty save that lasts until it is closed. A large one spills to the disk."""
    db = sqlite3.connect("", uri=True, check_same_thread=False)
    for table in schema.ALL_TABLES:
        db.execute(table.definition)
    db.execute(f"PRAGMA user_version = {VERSION}")
    return db


def new_game(player: schema.PlayerRow) -> Connection:
    """A temporary save with no play in it."""
    db = temporary()
    db.execute(PLAYER.replace, PLAYER.pack(player, 0, 0))
    write_contents(db, ContentsRow(), 0)
    return db


def next_timestamp(last: int) -> int:
    """The time in microseconds, but always later than the last, whatever the clock does."""
    return max(last + 1, time.time_ns() // 1000)


def slices(first: int, last: int) -> list[range]:
    return [range(start, min(start + SLICE, last + 1)) for start in range(first, last + 1, SLICE)]


def refuse_newer(format: int) -> None:
    if VERSION < format < 256:  # Any larger number is damage.
        raise SaveError(
            f"the save is from a newer version of the game (format {format}; this one reads "
            f"{VERSION}). It is untouched. Upgrade, or use --data-dir for another save."
        )


def read_contents(db: Connection) -> Stored:
    """The row of `contents`. Raises DamageError unless the file is in today's format."""
    refuse_newer(*db.execute("PRAGMA user_version").fetchone())
    found = dict(db.execute("SELECT name, sql FROM sqlite_master"))
    if all(found.get(table.name) == table.definition for table in schema.ALL_TABLES):
        for row in select(db, CONTENTS):
            if CONTENTS.unpack(row).format == VERSION:
                return row
    raise DamageError("it is not a save of this format")


def write_contents(db: Connection, contents: ContentsRow, after: int) -> None:
    """Record the file's current sums of checksums as the correct ones, and commit."""
    sums = {table.name: _sum(db, table) for table in schema.ALL_TABLES if table is not CONTENTS}
    row = contents._replace(sums=json.dumps(sums))
    db.execute(CONTENTS.replace, CONTENTS.pack(row, new_session(), next_timestamp(after)))
    db.commit()


def new_session() -> int:
    return int.from_bytes(os.urandom(6), signed=True)


def select(db: Connection, table: AnyTable, clause: str = "", *values: object) -> list[Stored]:
    rows = db.execute(f"SELECT * FROM {table.name} {clause}", values).fetchall()
    if not all(map(table.is_sound, rows)):
        raise DamageError(f"a row of {table.name} has changed")
    return rows


def finished_rounds(db: Connection, numbers: Sequence[int]) -> list[Stored]:
    """The finished rounds with these numbers. Raises DamageError if one is missing."""
    marks = ", ".join("?" * len(numbers))  # With the numbers in it, each query would be cached.
    rows = select(db, ROUNDS, f"WHERE id IN ({marks}) AND net IS NOT NULL", *numbers)
    if {row[0] for row in rows} != set(numbers):
        raise DamageError("a round has gone")
    return rows


def check_sums(db: Connection) -> None:
    """Check each small table's sum of checksums, which reveals a missing or outdated row."""
    sums = json.loads(CONTENTS.unpack(read_contents(db)).sums)
    for table in schema.SMALL_TABLES:
        if table is not CONTENTS and _sum(db, table) != sums[table.name]:
            raise DamageError(f"{table.name} does not hold what it should")


def check_small_tables(db: Connection) -> None:
    check_sums(db)
    for table in schema.SMALL_TABLES:
        select(db, table)


def _sum(db: Connection, table: AnyTable) -> int:
    return int(db.execute(f"SELECT total(checksum) FROM {table.name}").fetchone()[0])
