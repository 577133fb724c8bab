"""A save's rows by key, which is the interface for the rest of the game."""

import json
from collections.abc import Callable, Iterable
from datetime import date, timedelta
from sqlite3 import Connection
from typing import Any, NamedTuple, cast

from game.saves import codec, database
from game.saves.errors import DamageError
from game.saves.schema import (
    ALL_TIME,
    CONTENTS,
    MISTAKES,
    PLAYER,
    ROUNDS,
    SMALL_STORES,
    STORE_OF,
    STORES,
    TIMESTAMP,
    ContentsRow,
    MistakeRow,
    PlayerRow,
    RoundRow,
    Row,
    Stored,
    TableSchema,
)

Key = tuple[Any, ...]
_RECENT = 100
"""How many of the latest rounds are checked at the start, and then held in memory."""


class Rows:
    """A save's rows, in memory. Old rounds and past days' mistakes are read on demand.

    A row that is `put` can be read at once. This class never writes to a file.
    """

    def __init__(self, db: Connection) -> None:
        self.db = db
        self.unsaved: dict[tuple[TableSchema[Any], Key], NamedTuple] = {}
        self._held: dict[TableSchema[Any], dict[Key, Stored]] = {store: {} for store in STORES}
        for store in SMALL_STORES:
            if store is not MISTAKES:
                self._hold(store, database.select(db, store))
        if not (self._held[CONTENTS] and self._held[PLAYER]):
            raise DamageError("the player or the list of contents has gone")
        first = min(self.player.graded, self.player.rounds - _RECENT)
        self._hold(ROUNDS, database.select(db, ROUNDS, "WHERE id > ?", first))
        # Days sort before ALL_TIME. A change of time zone can bring yesterday back.
        self._first_day = str(date.fromisoformat(codec.now()[:10]) - timedelta(1))
        self._hold(MISTAKES, database.select(db, MISTAKES, "WHERE period >= ?", self._first_day))
        self._lost = [range(a, b + 1) for a, b in json.loads(self.contents.lost)]

    @property
    def player(self) -> PlayerRow:
        return cast(PlayerRow, self.get(PLAYER, 1))

    @property
    def contents(self) -> ContentsRow:
        return cast(ContentsRow, self.get(CONTENTS, 1))

    def put(self, *rows: NamedTuple) -> None:
        for row in rows:
            store = STORE_OF[type(row)]
            self.unsaved[store, row[: store.keys]] = row

    def get(self, store: TableSchema[Row], *key: object) -> Row | None:
        if (store, key) in self.unsaved:
            return cast(Row, self.unsaved[store, key])
        if store is MISTAKES:
            self._hold_mistakes(str(key[0]))
        stored = self._held[store].get(key)
        return store.unpack(stored) if stored else None

    def all(self, store: TableSchema[Row]) -> list[Row]:
        """Every row of a table that is in memory."""
        rows: dict[Key, Any] = {key: store.unpack(row) for key, row in self._held[store].items()}
        rows |= {key: row for (owner, key), row in self.unsaved.items() if owner is store}
        return list(rows.values())

    def mistakes(self, period: str) -> list[MistakeRow]:
        self._hold_mistakes(period)
        return [row for row in self.all(MISTAKES) if row.period == period]

    def rounds(self, first: int, last: int) -> list[RoundRow]:
        """The finished rounds from `first` to `last`, without any that are lost."""
        return self.rounds_numbered(range(first, last + 1))

    def rounds_numbered(self, numbers: Iterable[int]) -> list[RoundRow]:
        last = self.player.rounds
        held = {n: self.get(ROUNDS, n) for n in self.not_lost(numbers) if 0 < n <= last}
        if old := [number for number, row in held.items() if row is None]:
            stored = self._read(lambda db: database.finished_rounds(db, old))
            held |= {row[0]: ROUNDS.unpack(row) for row in stored}
        return sorted(filter(None, held.values()))

    def not_lost(self, numbers: Iterable[int]) -> list[int]:
        lost = self._lost
        return [n for n in numbers if not (lost and any(n in span for span in lost))]

    def check(self) -> None:
        """Raise DamageError if a row that belongs in memory is missing or outdated."""
        database.check_sums(self.db)
        player = self.player
        rounds, latest = self._held[ROUNDS], self._held[CONTENTS][1,][TIMESTAMP]
        recent = self.not_lost(range(player.rounds, max(0, player.rounds - _RECENT), -1))
        in_progress = [row.id for row in self.all(ROUNDS) if row.net is None]
        if (
            any((number,) not in rounds for number in recent)
            or any(row[TIMESTAMP] > latest for row in rounds.values())
            or (player.opening is not None and in_progress != [player.rounds + 1])
        ):
            raise DamageError("the last rounds and the player do not agree")
        if codec.json_object(player.settings) is None:
            raise DamageError("the settings are unreadable")

    def _hold(self, store: TableSchema[Any], rows: Iterable[Stored]) -> None:
        for row in rows:
            self._held[store].setdefault(row[: store.keys], row)

    def _hold_mistakes(self, period: str) -> None:
        if period != ALL_TIME and period < self._first_day:
            rows = self._read(lambda db: database.select(db, MISTAKES, "WHERE period = ?", period))
            self._hold(MISTAKES, rows)

    def _read(self, query: Callable[[Connection], list[Stored]]) -> list[Stored]:
        return query(self.db)
