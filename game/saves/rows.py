"""A save's rows in memory, by key. This is the interface for the rest of the game."""

import json
from collections.abc import Callable, Iterable
from datetime import date, timedelta
from sqlite3 import Connection
from typing import Any, NamedTuple, cast

from game.saves import codec, database, schema, spans
from game.saves.errors import DamageError
from game.saves.schema import CHECKSUM, CONTENTS, MISTAKES, PLAYER, ROUNDS, TIMESTAMP, Row, Stored

Key = tuple[Any, ...]
Query = Callable[[Connection], list[Stored]]
_RECENT = 100
"""How many of the latest rounds are checked at the start, and then held in memory."""


class Rows:
    """Old rounds and past days' mistakes are read on demand. A row that is `put` is read back."""

    def load(self, db: Connection) -> None:
        """Begin a new session with the rows of a database."""
        self.db, self._session = db, database.new_session()
        self.unsaved: dict[tuple[schema.AnyTable, Key], NamedTuple] = {}
        self._held: dict[schema.AnyTable, dict[Key, Stored]] = {t: {} for t in schema.ALL_TABLES}
        for table in schema.SMALL_TABLES:
            if table is not MISTAKES:
                self._hold(table, database.select(db, table))
        first = min(self.player.graded, self.player.rounds - _RECENT)
        self._hold(ROUNDS, database.select(db, ROUNDS, "WHERE id > ?", first))
        # Days sort before ALL_TIME. A change of time zone can bring yesterday back.
        self._first_day = str(date.fromisoformat(codec.now()[:10]) - timedelta(1))
        self._hold(MISTAKES, database.select(db, MISTAKES, "WHERE period >= ?", self._first_day))
        self._lost = json.loads(self.contents.lost)

    def load_checked(self, db: Connection) -> None:
        """The same, or DamageError if a row that belongs in memory is missing or outdated."""
        db.execute("BEGIN")
        database.check_sums(db)
        self.load(db)
        player, rounds = self.player, self._held[ROUNDS]
        recent = self.not_lost(range(player.rounds, max(0, player.rounds - _RECENT), -1))
        in_progress = [row.id for row in self.all(ROUNDS) if row.net is None]
        if (
            any((number,) not in rounds for number in recent)
            or any(row[TIMESTAMP] > self.last_commit[TIMESTAMP] for row in rounds.values())
            or (player.opening is not None and in_progress != [player.rounds + 1])
            or codec.json_object(player.settings) is None
        ):
            raise DamageError("the last rounds and the player do not agree")

    @property
    def player(self) -> schema.PlayerRow:
        return cast(schema.PlayerRow, self.get(PLAYER, 1))

    @property
    def contents(self) -> schema.ContentsRow:
        return cast(schema.ContentsRow, self.get(CONTENTS, 1))

    @property
    def last_commit(self) -> Stored:
        """The stored row of `contents`, which no two commits share."""
        return self._held[CONTENTS][1,]

    def put(self, *rows: NamedTuple) -> None:
        for row in rows:
            table = schema.TABLE_OF[type(row)]
            self.unsaved[table, row[: table.keys]] = row

    def get(self, table: schema.TableSchema[Row], *key: object) -> Row | None:
        if (table, key) in self.unsaved:
            return cast(Row, self.unsaved[table, key])
        if table is MISTAKES:
            self._hold_mistakes(str(key[0]))
        stored = self._held[table].get(key)
        return table.unpack(stored) if stored else None

    def all(self, table: schema.TableSchema[Row]) -> list[Row]:
        """Every row of a table that is in memory."""
        rows: dict[Key, Any] = {key: table.unpack(row) for key, row in self._held[table].items()}
        rows |= {key: row for (owner, key), row in self.unsaved.items() if owner is table}
        return list(rows.values())

    def mistakes(self, period: str) -> list[schema.MistakeRow]:
        self._hold_mistakes(period)
        return [row for row in self.all(MISTAKES) if row.period == period]

    def rounds(self, first: int, last: int) -> list[schema.RoundRow]:
        """The finished rounds from `first` to `last`, without any that are lost."""
        return self.rounds_numbered(range(first, last + 1))

    def rounds_numbered(self, numbers: Iterable[int]) -> list[schema.RoundRow]:
        last = self.player.rounds
        held = {n: self.get(ROUNDS, n) for n in self.not_lost(numbers) if 0 < n <= last}
        if old := [number for number, row in held.items() if row is None]:
            stored = self._read(lambda db: database.finished_rounds(db, old))
            held |= {row[0]: ROUNDS.unpack(row) for row in stored}
        return sorted(filter(None, held.values()))

    def not_lost(self, numbers: Iterable[int]) -> list[int]:
        return [n for n in numbers if not (self._lost and spans.contains(self._lost, n))]

    def take_changes(self) -> list[schema.Change]:
        """Turn the rows that were `put` into one commit, which ends with `contents`."""
        timestamp = database.next_timestamp(self.last_commit[TIMESTAMP])
        if any(table.is_play(key[0]) for table, key in self.unsaved):
            self.put(schema.SessionRow(self._session))
        contents, changes = self.contents, []
        self.unsaved.pop((CONTENTS, (1,)), None)
        sums = json.loads(contents.sums)
        for (table, key), row in self.unsaved.items():
            old = self._held[table].get(key)
            new = self._held[table][key] = table.pack(row, self._session, timestamp)
            sums[table.name] += new[CHECKSUM] - (old[CHECKSUM] if old else 0)
            changes.append((table, new))
        self.unsaved.clear()
        contents = contents._replace(sums=codec.to_json(sums))
        self._held[CONTENTS][1,] = CONTENTS.pack(contents, self._session, timestamp)
        return [*changes, (CONTENTS, self.last_commit)]

    def held(self) -> list[schema.Change]:
        """Every committed row that is in memory."""
        return [(table, row) for table, rows in self._held.items() for row in rows.values()]

    def _hold(self, table: schema.AnyTable, rows: Iterable[Stored]) -> None:
        for row in rows:
            self._held[table].setdefault(row[: table.keys], row)

    def _hold_mistakes(self, period: str) -> None:
        if period < self._first_day:
            rows = self._read(lambda db: database.select(db, MISTAKES, "WHERE period = ?", period))
            self._hold(MISTAKES, rows)

    def _read(self, query: Query) -> list[Stored]:
        return query(self.db)
