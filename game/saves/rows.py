"""A save's rows by key, with the changes that are not on the disk laid over them."""

from collections.abc import Callable
from functools import cached_property
from sqlite3 import Connection
from typing import Any, NamedTuple, cast

from game.saves import checks, database
from game.saves.database import Key
from game.saves.schema import (
    HELD_STORES,
    PLAYER,
    ROUNDS,
    STORE_OF,
    PlayerRow,
    RoundRow,
    Row,
    Sealed,
    Store,
)

_PLAYER_KEY = PLAYER, (1,)


class Rows:
    """All that the rest of the package needs of a save. By itself it never writes."""

    def __init__(self, db: Connection) -> None:
        self.db = db
        self.unsaved: dict[Key, NamedTuple] = {}
        self.blind = False
        """The disk refuses to be read, so a round, a mistake or a cell may exist unseen."""

    @property
    def player(self) -> PlayerRow:
        return cast(PlayerRow, self.unsaved.get(_PLAYER_KEY, self._stored_player))

    def put(self, *rows: NamedTuple) -> None:
        for row in rows:
            store = STORE_OF[type(row)]
            self.unsaved[store, row[: store.keys]] = row

    def get(self, store: Store[Row], *key: object) -> Row | None:
        if (store, key) in self.unsaved:
            return cast(Row, self.unsaved[store, key])
        if store in HELD_STORES:
            stored = self._held.get((store, key))
            return store.opened(stored) if stored else None
        found = self._read(lambda db: database.select(db, store, store.where_key, *key))
        return store.opened(found[0]) if found else None

    def all(self, store: Store[Row], clause: str = "", *values: object) -> list[Row]:
        """The stored rows that some SQL picks from a table, and every unsaved row of that table."""
        return self._overlaid(store, lambda db: database.select(db, store, clause, *values))

    def rounds(self, first: int, last: int) -> list[RoundRow]:
        """The finished rounds from `first` to `last`, without any that are lost."""
        last_stored = min(last, self._stored_player.rounds)
        rows = self._overlaid(ROUNDS, lambda db: checks.finished_rounds(db, first, last_stored))
        return sorted(row for row in rows if first <= row.id <= last and row.net is not None)

    @cached_property
    def _held(self) -> dict[Key, Sealed]:
        return database.held_rows(self.db)

    @cached_property
    def _stored_player(self) -> PlayerRow:
        return PLAYER.opened(self._held[_PLAYER_KEY])

    def _overlaid(
        self, store: Store[Row], query: Callable[[Connection], list[Sealed]]
    ) -> list[Row]:
        rows: dict[Any, Any] = {row[: store.keys]: store.opened(row) for row in self._read(query)}
        rows |= {key: row for (owner, key), row in self.unsaved.items() if owner is store}
        return list(rows.values())

    def _read(self, query: Callable[[Connection], list[Sealed]]) -> list[Sealed]:
        return query(self.db)
