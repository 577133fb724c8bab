"""A save's rows by key, with the changes that are not on the disk laid over them."""

from collections.abc import Callable
from sqlite3 import Connection
from typing import Any, NamedTuple, cast

from game.saves import checks, database
from game.saves.schema import PLAYER, ROUNDS, STORE_OF, PlayerRow, RoundRow, Row, Sealed, Store

Key = tuple[Store[Any], tuple[Any, ...]]


class Rows:
    """All that the rest of the package needs of a save. By itself it never writes."""

    def __init__(self, db: Connection) -> None:
        self.db = db
        self.unsaved: dict[Key, NamedTuple] = {}
        self.blind = False
        """The disk has refused a read, so a row that was not found may yet exist."""
        self._known: dict[Key, Sealed | None] = {}
        """Rows as they were last read or written."""

    @property
    def player(self) -> PlayerRow:
        player = self.get(PLAYER, 1)
        assert player is not None
        return player

    def put(self, *rows: NamedTuple) -> None:
        for row in rows:
            store = STORE_OF[type(row)]
            self.unsaved[store, row[: store.keys]] = row

    def get(self, store: Store[Row], *key: object) -> Row | None:
        if (store, key) in self.unsaved:
            return cast(Row, self.unsaved[store, key])
        if (store, key) not in self._known:
            found = self._read(lambda db: database.select(db, store, store.where_key, *key))
            if found is None:
                return None
            self._known[store, key] = found[0] if found else None
        stored = self._known[store, key]
        return store.opened(stored) if stored else None

    def all(self, store: Store[Row], *first: object) -> list[Row]:
        """Every row of a small table, or those whose key begins with `first`."""
        clause = f"WHERE {store.columns[0]} = ?" if first else ""
        stored = self._read(lambda db: database.select(db, store, clause, *first)) or []
        rows = {row[: store.keys]: store.opened(row) for row in stored}
        for (owner, key), row in self.unsaved.items():
            if owner is store and key[: len(first)] == first:
                rows[key] = cast(Row, row)
        return list(rows.values())

    def rounds(self, first: int, last: int) -> list[RoundRow]:
        """The finished rounds from `first` to `last`, without any that are lost."""
        numbers = range(max(first, 1), last + 1)
        unsaved = [
            cast(RoundRow, row)
            for (store, key), row in self.unsaved.items()
            if store is ROUNDS and key[0] in numbers
        ]
        if not unsaved:
            return self._stored_rounds(numbers[0], last) if numbers else []
        rows = {row.id: row for row in unsaved}
        if on_disk := [number for number in numbers if number not in rows]:
            rows = {row.id: row for row in self._stored_rounds(on_disk[0], on_disk[-1])} | rows
        return [rows[number] for number in numbers if number in rows]

    def _stored_rounds(self, first: int, last: int) -> list[RoundRow]:
        stored = self._read(lambda db: checks.finished_rounds(db, first, last))
        return list(map(ROUNDS.opened, stored or []))

    def _read(self, query: Callable[[Connection], list[Sealed]]) -> list[Sealed] | None:
        """None if the disk refuses."""
        return query(self.db)
