"""Reading all that SQLite can still read of a file in any format, and comparing two files' play."""

import json
import os
import sqlite3
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from typing import Any
from zlib import crc32

from game.saves import codec, database, folder, format_1, migrations, spans
from game.saves.errors import DamageError, DiskError, SaveError, as_save_errors
from game.saves.format_1 import Tables, Values
from game.saves.schema import (
    CONTENTS,
    PLAYER,
    ROUNDS,
    SESSIONS,
    SMALL_STORES,
    VERSION,
    Stored,
    TableSchema,
)

_UNREADABLE = (sqlite3.DatabaseError, UnicodeDecodeError, MemoryError)
_REPLAYED = 2000
"""How many of a format 1 file's last rounds are replayed. If it is damaged, all are."""
_SMALLEST_ROUND = 100
"""The fewest bytes that a stored round takes."""


class SalvagedFile:
    """The rows of one file that pass their checksums, as they were when it was opened.

    `sessions` maps each session to the timestamp of its last play in the file. Session ids are
    unique, so a file that has another's last play has all the play before it. Formats 1 and 2 had
    no sessions: such a file counts as one session, whose id is a checksum of its state.
    """

    def __init__(self, path: Path) -> None:
        self.path, self.format, self.damaged = path, 0, False
        self.tables: Tables = defaultdict(list)
        """The rows of every table but the rounds."""
        self.whole: set[str] = set()
        """The names of the tables that lack no row."""
        self.last_round: Values | None = None
        self.round_count = 0
        """An upper bound on the rounds' numbers."""
        self._db = sqlite3.connect(":memory:")
        self.trouble: DiskError | None = None
        """Why it could not be read at all just now."""
        try:
            with suppress(DamageError), as_save_errors():
                self._open()
        except SaveError as error:
            self.close()
            if not isinstance(error, DiskError):
                raise
            self.trouble = error
        if self.format:
            self._read_tables()
        self.damaged |= not self.format
        self.sessions = self._sessions()
        self.last_play = max(self.sessions.items(), key=lambda pair: pair[1], default=(0, -1))
        """The session and the timestamp of its last play."""

    @property
    def is_rescue(self) -> bool:
        """Whether it is a rescue file, which may lack old rows without being damaged."""
        return self.path.name.startswith(folder.RESCUE)

    @property
    def contents(self) -> Values:
        return next(iter(self.tables["contents"]), {})

    def close(self) -> None:
        self._db.close()

    def check_structure(self) -> None:
        if self.format and self._fetch("PRAGMA quick_check(1)") != [("ok",)]:
            self.damaged = True

    def rounds(self, numbers: range) -> list[Values]:
        if not self.format:
            return []
        query = f"{self._query(ROUNDS)} WHERE id BETWEEN ? AND ?"
        try:
            stored = self._db.execute(query, (numbers[0], numbers[-1])).fetchall()
        except _UNREADABLE:
            stored = [row for n in numbers for row in self._fetch(query, n, n)]
        rows = [row for row in self._sound(ROUNDS, stored) if row["id"] in numbers]
        if len(rows) < len(numbers) and not self.is_rescue:
            finished = max((row.get("rounds", 0) for row in self.tables["player"]), default=0)
            gaps = spans.gaps((row["id"] for row in rows), numbers[0], min(numbers[-1], finished))
            self.damaged |= bool(spans.without(gaps, json.loads(self.contents.get("lost", "[]"))))
        return rows

    def includes(self, other: "SalvagedFile") -> bool:
        """Whether this file is known to have all the play of another."""
        session, timestamp = other.last_play
        return self.sessions.get(session, -1) >= timestamp

    def continues(self, other: "SalvagedFile") -> bool:
        """Whether this is the game of another file, at the same point or later.

        Between old files that is a judgement by their rows, so the game never deletes on it.
        """
        if self.includes(other):
            return True
        if not (self.format == other.format < 3 and self.last_play[1] >= other.last_play[1]):
            return False
        damaged = self.damaged or other.damaged
        if self._game != other._game or not (damaged or self._documents == other._documents):
            return False
        for number in range(min(self.round_count, other.round_count), 0, -1)[: database.SLICE]:
            own, theirs = (each.rounds(range(number, number + 1)) for each in (self, other))
            if own and theirs:
                later = damaged or self.round_count >= other.round_count
                return later and _follows(*own, *theirs)
        return damaged or not other.round_count

    def _open(self) -> None:
        # Older formats kept a write-ahead log, which SQLite cannot open on a read-only disk.
        options = "mode=rw" if os.access(self.path.parent, os.W_OK) else "mode=ro&immutable=1"
        self._db = db = database.connect(self.path, options, timeout=1)
        db.execute("PRAGMA writable_schema = ON")  # So it reads a cut file, and a bad schema.
        with suppress(DamageError), as_save_errors():
            database.check_format(db)
        db.execute("BEGIN")
        db.text_factory = lambda text: text.decode(errors="replace")
        schema = str(self._fetch("SELECT sql FROM sqlite_master"))
        if "checksum INTEGER" in schema:  # The columns tell, since a dump loses `user_version`.
            stored = self._fetch("SELECT * FROM contents")
            place = CONTENTS.columns.index("format")
            self.format = next((row[place] for row in stored if CONTENTS.is_sound(row)), VERSION)
        elif "seal INTEGER" in schema:
            self.format = 2
        elif "shoe_id" in schema:
            self.format = 1
        if self.format > VERSION:
            raise database.newer_format(self.format)

    def _read_tables(self) -> None:
        for store in SMALL_STORES:
            if store.name in format_1.COLUMNS or self.format > 1 + (store is SESSIONS):
                self._read_table(store)
        if self.format == 1:
            self._rules = format_1.stored_rules(self.tables)
        last = f"{self._query(ROUNDS)} ORDER BY id DESC LIMIT 1"
        self.last_round = next(iter(self._sound(ROUNDS, self._fetch(last))), None)
        if self.format == 1:
            self._check_format_1()
        else:
            self.whole = whole_tables(self.tables)
        self.whole -= {"player" for row in self.tables["player"] if row["settings"] is None}
        self.damaged |= not (self.is_rescue or self.whole >= self.tables.keys())
        counted = self.tables["tallies" if self.format == 1 else "player"]
        known = [row["rounds"] + 1 for row in counted]
        known += [self.last_round["id"]] if self.last_round else []
        self.round_count = max(known, default=self.path.stat().st_size // _SMALLEST_ROUND)
        self._db.text_factory = str

    def _read_table(self, store: TableSchema[Any]) -> None:
        """Read a table, from both ends if it is damaged: SQLite stops at a bad page."""
        damaged, self.damaged = self.damaged, False
        stored = self._fetch(self._query(store))
        if self.damaged:
            backwards = ", ".join(f"{place + 1} DESC" for place in range(store.keys))
            stored += self._fetch(f"{self._query(store)} ORDER BY {backwards}")
        self.tables[store.name] = self._sound(store, list(dict.fromkeys(stored)))
        self.whole |= set() if self.damaged else {store.name}
        self.damaged |= damaged

    def _check_format_1(self) -> None:
        ((count, net),) = self._fetch("SELECT count(net), total(net) FROM rounds") or [(-1, 0)]
        last = self.last_round
        opening = last["bankroll"] if last and last["net"] is None else None
        self.whole -= format_1.doubtful_tables(self.tables, count, net, opening)

    def _query(self, store: TableSchema[Any]) -> str:
        return format_1.query(store.name) if self.format == 1 else f"SELECT * FROM {store.name}"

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

    def _sound(self, store: TableSchema[Any], stored: list[Stored]) -> list[Values]:
        if self.format == 1:
            names = format_1.names(store.name)
            rows = [dict(zip(names, row, strict=False)) for row in stored if row[-1]]
            if store is ROUNDS:
                first = 0 if self.damaged else self.round_count - _REPLAYED
                rows = [r for r in rows if r["id"] < first or format_1.replays(r, self._rules)]
        else:
            names = migrations.columns_in(self.format, store)
            sound = (row for row in stored if len(row) == len(names) and store.is_sound(row))
            rows = [dict(zip(names, row, strict=True)) for row in sound]
        if store is PLAYER:
            for row in rows:
                if codec.json_object(row["settings"]) is None:
                    row["settings"], self.damaged = None, True
        self.damaged |= len(rows) < len(stored)
        return rows

    def _sessions(self) -> dict[int, int]:
        """Each session's last timestamp. All rows of play are used, in case `sessions` is lost."""
        rows = [
            row
            for store in SMALL_STORES
            for row in self.tables[store.name]
            if store.is_play(row[store.columns[0]])
        ]
        rows += filter(None, [self.last_round])
        if self.format >= 3:
            ordered = sorted((row["timestamp"], row["session"]) for row in rows)
            return {session: timestamp for timestamp, session in ordered}
        every = [*rows, *self.tables["player"], *self.tables["contents"]]
        self._game = next((row.get("session") for row in every), None)
        self._documents = [row for row in rows if "key" in row]
        if self.format == 1:  # It has no timestamps, so the number of its rounds stands for one.
            counts = [row["rounds" if "period" in row else "id"] for row in rows if "net" in row]
            return {crc32(ascii(rows).encode()): max(counts, default=0)} if rows else {}
        return {crc32(ascii(rows).encode()): max(row["timestamp"] for row in every)} if rows else {}


def whole_tables(tables: Tables) -> set[str]:
    """The tables whose checksums add up to the sums in `contents`, if no row is newer."""
    for contents in tables.get("contents", []):
        if all(row["timestamp"] <= contents["timestamp"] for t in tables.values() for row in t):
            sums = json.loads(contents["sums"])
            return {"contents"} | {
                name
                for name, rows in tables.items()
                if sum(row["checksum"] for row in rows) == sums.get(name, 0)
            }
    return set()


def _follows(own: Values, theirs: Values) -> bool:
    """Whether one round is the other, or is the other played further."""
    same = all(own[name] == theirs[name] for name in ("seed", "position", "bankroll", "bet"))
    if theirs["net"] is None:
        return same and bool(own["actions"].startswith(theirs["actions"]))
    return same and all(own[name] == theirs[name] for name in ("actions", "played_at"))
