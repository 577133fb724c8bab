"""The save format. Money is in cents. Any change to it needs a new VERSION and a migration."""

from collections.abc import Sequence
from typing import Any, Generic, NamedTuple, TypeVar
from zlib import crc32

VERSION = 2

ALL_TIME = "all"


class ContentsRow(NamedTuple):
    """What the file should hold, so that a row which has gone or gone back is missed."""

    id: int = 1
    sums: str = "{}"
    """JSON: for each of the other tables, the sum of its rows' seals."""
    lost: str = "[]"
    """JSON: the spans of rounds, each [first, last], that damage has taken for good."""
    notice: str = ""
    """What the player has yet to be told of a mending."""


class PlayerRow(NamedTuple):
    id: int
    bankroll: int
    """Not counting what is on the table."""
    opening: int | None
    """The bankroll before the round in progress; NULL between rounds."""
    rounds: int
    """How many are finished. A round in progress has the next number."""
    graded: int
    last_rounds: str
    """JSON: the last round finished at each table, which left its shoe as it now stands."""
    table_name: str
    custom_rules: str
    custom_minimum: int
    custom_maximum: int
    settings: str
    """JSON, and outside the seal, so that no key or value in it is ever damage."""

    @property
    def wealth(self) -> int:
        """The bankroll as the last finished round left it, with any rebuy since."""
        return self.bankroll if self.opening is None else self.opening


class RulesRow(NamedTuple):
    id: int
    rules: str


class RoundRow(NamedTuple):
    """A round: all that replays it, then its result and its grade, which are NULL until known."""

    id: int
    played_at: str
    """When it ended, in local time, ISO 8601."""
    table_name: str
    rules_id: int
    seed: str
    cut: int
    cards: bytes | None
    """A byte for each card of the shoe, 13 * suit + rank - 1; NULL where the seed gives them."""
    position: int
    minimum: int
    maximum: int
    bankroll: int
    """Before the bet."""
    bet: int
    actions: str
    helped: str
    """Which of the actions, counted from 0, were made with the answer on show."""
    company: str
    """JSON: each guest's name, bet, bankroll and actions."""
    place: int
    counted: str = ""
    """JSON: in counting mode, the system, the ramp and the indices against the round's up card."""
    net: int | None = None
    running_net: int | None = None
    """Of this round and all before it."""
    player_cards: str | None = None
    dealer_cards: str | None = None
    house: float | None = None
    choices: float | None = None
    bets: float | None = None
    """In counting mode, the part of `house` that is owed to betting more than the minimum."""
    running_expected: float | None = None
    decisions: int | None = None
    mistakes: str | None = None
    """JSON: each one's situation, play, advice and cost. Format 1 did not keep them by round."""


class TallyRow(NamedTuple):
    period: str
    """ALL_TIME, or a day such as 2027-01-31."""
    spans: str = "[]"
    """JSON: its rounds. A day has more than one span if the date has gone back."""
    tally: str = "{}"


class MistakeRow(NamedTuple):
    period: str
    situation: str
    played: str
    advised: str
    times: int = 0
    cost: float = 0.0


class CellRow(NamedTuple):
    kind: str
    number: int
    up: int
    code: str
    choices: str
    streak: int = 0


class DocumentRow(NamedTuple):
    key: str
    value: str


Row = TypeVar("Row", bound=NamedTuple)
Sealed = tuple[Any, ...]
"""A row as it is stored: its values, then its game, its stamp and its seal."""
GAME, STAMP, SEAL = -3, -2, -1

_SQL_TYPES = {int: "INTEGER", float: "REAL", str: "TEXT", bytes: "BLOB"}


class Store(Generic[Row]):
    """One table of the file. The first `keys` columns of a row are its key.

    Every row names its game, which starting over changes. Its stamp says when it was written,
    so that the later of two copies is known, and its seal is a checksum of all the rest.
    """

    def __init__(self, name: str, row: type[Row], keys: int = 1, unsealed: int = 0) -> None:
        self.name, self.row, self.keys = name, row, keys
        self.kinds = [getattr(kind, "__args__", [kind])[0] for kind in row.__annotations__.values()]
        self.fractions = [place for place, kind in enumerate(self.kinds) if kind is float]
        self.columns = (*row._fields, "game", "stamp", "seal")
        self.where_key = "WHERE " + " AND ".join(f"{key} = ?" for key in row._fields[:keys])
        self.replace = f"REPLACE INTO {name} VALUES ({', '.join('?' * len(self.columns))})"
        self._covered = len(row._fields) - unsealed
        self._salt = crc32(name.encode())

    @property
    def definition(self) -> str:
        kinds = zip(self.columns, (*self.kinds, int, int, int), strict=True)
        columns = ", ".join(f"{column} {_SQL_TYPES[kind]}" for column, kind in kinds)
        key = ", ".join(self.columns[: self.keys])
        options = "" if key == "id" else " WITHOUT ROWID"
        return f"CREATE TABLE {self.name} ({columns}, PRIMARY KEY ({key})){options}"

    def plain(self, values: Sequence[Any]) -> tuple[Any, ...]:
        """Values as SQLite will give them back. Adding 0.0 takes the sign off a zero."""
        return tuple(
            None if value is None else float(value) + 0.0 if kind is float else kind(value)
            for kind, value in zip(self.kinds, values, strict=True)
        )

    def sealed(self, plain: tuple[Any, ...], game: int, stamp: int) -> Sealed:
        return (*plain, game, stamp, self.seal(plain, game, stamp))

    def is_sound(self, stored: Sealed) -> bool:
        return bool(stored[SEAL] == self.seal(stored, stored[GAME], stored[STAMP]))

    def opened(self, stored: Sealed) -> Row:
        return self.row._make(stored[:GAME])

    def seal(self, values: tuple[Any, ...], game: int, stamp: int) -> int:
        return crc32(ascii((values[: self._covered], game, stamp)).encode(), self._salt)


CONTENTS = Store("contents", ContentsRow)
PLAYER = Store("player", PlayerRow, unsealed=1)
RULES = Store("rules", RulesRow)
ROUNDS = Store("rounds", RoundRow)
TALLIES = Store("tallies", TallyRow)
MISTAKES = Store("mistakes", MistakeRow, keys=4)
CELLS = Store("cells", CellRow, keys=5)
DOCUMENTS = Store("documents", DocumentRow)

SMALL_STORES: tuple[Store[Any], ...] = (PLAYER, RULES, TALLIES, MISTAKES, CELLS, DOCUMENTS)
STORES: tuple[Store[Any], ...] = (CONTENTS, *SMALL_STORES, ROUNDS)
HELD_STORES: tuple[Store[Any], ...] = (CONTENTS, PLAYER, RULES, TALLIES, DOCUMENTS)
"""A game holds these whole in memory, since a change to any of them builds on what was there."""
STORE_OF = {store.row: store for store in STORES}
