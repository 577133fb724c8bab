"""Reading all that SQLite can still read of a file in any format, and comparing two files' play."""

import json
import os
import sqlite3
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from game.saves import codec, database, format_1, migrations, schema, spans
from game.saves.errors import DamageError, as_save_errors
from game.saves.schema import (
    CONTENTS,
    ROUNDS,
    SMALL_TABLES,
    VERSION,
    AnyTable,
    Stored,
    Tables,
    Values,
)

_UNREADABLE = (sqlite3.DatabaseError, UnicodeDecodeError, MemoryError)
_SMALLEST_ROUND = 100
"""The fewest bytes that a stored round takes."""
_REPLAYED = 2000
"""How many of a format 1 file's last rounds are replayed. If it is damaged, all are."""


class SalvagedFile:
    """The rows of one file that pass their checksums. Raises DiskError if it cannot be read."""

    def __init__(self, path: Path, *, thorough: bool = False) -> None:
        self.path, self.format, self.damaged = path, 0, False
        self.tables: Tables = defaultdict(list)
        """The rows of every table but the rounds."""
        self.whole: set[str] = set()
        """The names of the tables that lack no row."""
        self.round_count = 0
        """No round has a higher number."""
        self.sessions: dict[int, int] = {}
        """The timestamp of each session's last play. An older format counts as one session."""
        # Older formats kept a write-ahead log, which SQLite cannot open on a read-only disk.
        options = "mode=rw" if os.access(path.parent, os.W_OK) else "mode=ro&immutable=1"
        with as_save_errors():
            self._db = database.connect(path, options, timeout=1)
        try:
            with suppress(DamageError), as_save_errors():
                self._read()
                self.damaged |= thorough and self._fetch("PRAGMA quick_check(1)") != [("ok",)]
        except BaseException:
            self.close()
            raise
        self.damaged |= not self.whole >= self.tables.keys() or not self.format
        self.contents = next(iter(self.tables["contents"]), {})
        self.played, self.session = max(((t, s) for s, t in self.sessions.items()), default=(-1, 0))
        """The timestamp and the session of its last play."""

    def close(self) -> None:
        self._db.close()

    def rounds(self, numbers: range) -> list[Values]:
        query = f"{self._query(ROUNDS)} WHERE id BETWEEN ? AND ?"
        try:
            stored = self._db.execute(query, (numbers[0], numbers[-1])).fetchall()
        except _UNREADABLE:
            stored = [row for n in numbers for row in self._fetch(query, n, n)]
        rows = [row for row in self._sound(ROUNDS, stored) if row["id"] in numbers]
        if len(rows) < len(numbers):
            finished = max((row.get("rounds", 0) for row in self.tables["player"]), default=0)
            lost = json.loads(self.contents.get("lost", "[]"))
            absent = set(numbers) - {row["id"] for row in rows}
            self.damaged |= any(n <= finished and not spans.contains(lost, n) for n in absent)
        return rows

    def includes(self, other: "SalvagedFile") -> bool:
        """Whether this file is known to have all the play of another."""
        return self.sessions.get(other.session, -1) >= other.played

    def continues(self, other: "SalvagedFile") -> bool:
        """Whether this is the game of another file, at the same point or later.

        Between files of an older format that is a guess, so no file is deleted on it.
        """
        if not self.format == other.format < 3 or self.includes(other):
            return self.includes(other)
        damaged = self.damaged or other.damaged
        if self.played < other.played or self._game != other._game:
            return False
        if not damaged and self._documents != other._documents:
            return False
        for number in range(other.round_count, 0, -1)[: database.SLICE]:
            own, theirs = (file._finished(number) for file in (self, other))
            if theirs and (own or not damaged):
                return own == theirs
        return True

    def _finished(self, number: int) -> list[tuple[object, ...]]:
        rows = (row for row in self.rounds(range(number, number + 1)) if row["net"] is not None)
        return [(row["played_at"], row["seed"], row["position"], row["actions"]) for row in rows]

    def _read(self) -> None:
        self._db.execute("PRAGMA writable_schema = ON")  # So it reads a cut file, or a bad schema.
        self._db.execute("BEGIN")
        database.refuse_newer(*self._db.execute("PRAGMA user_version").fetchone())
        self._db.text_factory = lambda text: text.decode(errors="replace")
        self.format = self._find_format()
        for table in SMALL_TABLES if self.format else ():
            if table.name in format_1.COLUMNS or self.format > 1 + (table is schema.SESSIONS):
                self._read_table(table)
        last = self._sound(ROUNDS, self._fetch(f"{self._query(ROUNDS)} ORDER BY id DESC LIMIT 1"))
        if self.format == 1:
            self.whole -= format_1.doubtful_tables(self.tables, self._fetch(format_1.SUMS), last)
        else:
            self.whole = whole_tables(self.tables)
        for row in self.tables["player"]:
            if codec.json_object(row["settings"]) is None:
                row["settings"] = None
                self.whole.discard("player")
        counted = self.tables["tallies" if self.format == 1 else "player"]
        counts = [row["rounds"] for row in counted] + [row["id"] for row in last]
        self.round_count = 1 + max(counts, default=self.path.stat().st_size // _SMALLEST_ROUND)
        self._find_sessions(last, max(counts, default=0))
        self._db.text_factory = str

    def _find_format(self) -> int:
        """The columns tell, since a dump loses `user_version`. 0 if the file is no save."""
        found = str(self._fetch("SELECT sql FROM sqlite_master"))
        if "checksum INTEGER" not in found:
            return 2 if "seal INTEGER" in found else int("shoe_id" in found)
        rows = filter(CONTENTS.is_sound, self._fetch("SELECT * FROM contents"))
        format: int = next((row[CONTENTS.columns.index("format")] for row in rows), VERSION)
        database.refuse_newer(format)
        return format

    def _read_table(self, table: AnyTable) -> None:
        """Read a table, from both ends if it is damaged: SQLite stops at a bad page."""
        damaged, self.damaged = self.damaged, False
        stored = self._fetch(self._query(table))
        if self.damaged:
            backwards = ", ".join(f"{place + 1} DESC" for place in range(table.keys))
            stored += self._fetch(f"{self._query(table)} ORDER BY {backwards}")
        self.tables[table.name] = self._sound(table, list(dict.fromkeys(stored)))
        self.whole |= set() if self.damaged else {table.name}
        self.damaged |= damaged

    def _query(self, table: AnyTable) -> str:
        return format_1.query(table.name) if self.format == 1 else f"SELECT * FROM {table.name}"

    def _fetch(self, query: str, *values: object) -> list[Stored]:
        """The rows up to the first error. Python reads one ahead, and drops it with the error."""
        rows: list[Stored] = []
        try:
            rows.extend(self._db.execute(query, values))
        except _UNREADABLE:
            self.damaged = True
            with suppress(*_UNREADABLE):
                return self._db.execute(f"{query} LIMIT {len(rows) + 1}", values).fetchall()
        return rows

    def _sound(self, table: AnyTable, stored: list[Stored]) -> list[Values]:
        if self.format == 1:
            replay_from = 0 if self.damaged else self.round_count - _REPLAYED
            rows = format_1.sound_rows(table.name, stored, self.tables, replay_from)
        else:
            names = migrations.columns_in(self.format, table)
            sound = (row for row in stored if len(row) == len(names) and table.is_sound(row))
            rows = [dict(zip(names, row, strict=True)) for row in sound]
        self.damaged |= len(rows) < len(stored)
        return rows

    def _find_sessions(self, last_round: list[Values], count: int) -> None:
        """Every row of play counts, in case the table of sessions is lost."""
        every = [(table, row) for table in SMALL_TABLES for row in self.tables.get(table.name, ())]
        play = [row for table, row in every if table.is_play(row[table.columns[0]])] + last_round
        self._game = next((row.get("session") for _, row in every), None)
        self._documents = [row for row in play if "key" in row]
        if self.format >= 3:
            play.sort(key=lambda row: row["timestamp"])
            self.sessions = {row["session"]: row["timestamp"] for row in play}
        elif play:  # Format 1 has no timestamps, so the count of its rounds stands for one.
            timestamp = max((row.get("timestamp", count) for _, row in every), default=count)
            self.sessions = {crc32(ascii(play).encode()): timestamp}


def whole_tables(tables: Tables) -> set[str]:
    """The tables whose checksums add up to the sums in `contents`, if no row is newer."""
    for contents in tables.get("contents", []):
        if all(row["timestamp"] <= contents["timestamp"] for t in tables.values() for row in t):
            sums = json.loads(contents["sums"])
            found = {name: sum(row["checksum"] for row in rows) for name, rows in tables.items()}
            return {"contents"} | {name for name in found if found[name] == sums.get(name, 0)}
    return set()
