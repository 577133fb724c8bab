"""The save format. Money is in cents. Any change to it needs a step in `migrations`."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, Generic, NamedTuple, TypeVar
from zlib import crc32

VERSION = 3

ALL_TIME = "all"


class ContentsRow(NamedTuple):
    """What the file should hold. Every commit rewrites it, so it also identifies the last one."""

    id: int = 1
    sums: str = "{}"
    """JSON: for each of the other tables, the sum of its rows' checksums."""
    lost: str = "[]"
    """JSON: the spans of rounds, each [first, last], that damage has destroyed."""
    notice: str = ""
    """A message about a repair that the player has not seen yet."""
    format: int = VERSION
    stalled_at: int = 0
    """While save.sqlite3 cannot be written: the timestamp of the last commit that it took."""


class SessionRow(NamedTuple):
    """One run of the game. The row's timestamp is that of the last play in that run."""

    id: int


class PlayerRow(NamedTuple):
    id: int
    bankroll: int
    """Without the chips on the table."""
    opening: int | None
    """The bankroll before the round in progress; NULL between rounds."""
    rounds: int
    """The number of finished rounds. A round in progress has the next number."""
    graded: int
    last_rounds: str
    """JSON: the last finished round at each table. Its replay gives the table's shoe."""
    table_name: str
    custom_rules: str
    custom_minimum: int
    custom_maximum: int
    custom_side_bets: str
    """JSON: each side bet's name and odds."""
    settings: str
    """JSON. It must stay the last column. It has no checksum, so an edit is not damage."""

    @property
    def wealth(self) -> int:
        """The bankroll as the last finished round left it, with any rebuy since."""
        return self.bankroll if self.opening is None else self.opening


class RulesRow(NamedTuple):
    id: int
    rules: str


class RoundRow(NamedTuple):
    """A round: the inputs for its replay, then its result and grade, which are NULL until known."""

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
    """The bankroll before the bet."""
    bet: int
    """The sum on all the player's spots, without side bets; 0 if the round was sat out."""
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
    """The net result of this round and all before it."""
    player_cards: str | None = None
    dealer_cards: str | None = None
    house: float | None = None
    choices: float | None = None
    bets: float | None = None
    """In counting mode, the part of `house` that is owed to betting other than one minimum."""
    running_expected: float | None = None
    decisions: int | None = None
    mistakes: str | None = None
    """JSON: each mistake's situation, play, advice and cost. Format 1 lacked these."""
    wagers: str = ""
    """JSON: each spot's bet, with each side bet's name, odds and stake. Empty for just `bet`."""
    blackjacks: int = 0
    side_staked: int = 0
    side_net: int = 0
    side_house: float = 0.0
    """The parts of `net` and `house` that are owed to side bets. These are 0 until known."""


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
Stored = tuple[Any, ...]
"""A row as the file has it: its values, the session that wrote it, a timestamp and a checksum."""
SESSION, TIMESTAMP, CHECKSUM = -3, -2, -1
Values = dict[str, Any]
"""A row of any format, by column name."""
Tables = defaultdict[str, list[Values]]

_SQL_TYPES = {int: "INTEGER", float: "REAL", str: "TEXT", bytes: "BLOB"}
_NOT_PLAY = ("plan/", "company/")
"""Key prefixes of the documents that the game generates. They do not count as play."""


class TableSchema(Generic[Row]):
    """One SQL table: its columns, key and checksum. The first `keys` columns are the key."""

    def __init__(self, name: str, row: type[Row], keys: int = 1, unchecked: int = 0) -> None:
        self.name, self.row, self.keys = name, row, keys
        self.kinds = [getattr(kind, "__args__", [kind])[0] for kind in row.__annotations__.values()]
        self.columns = (*row._fields, "session", "timestamp", "checksum")
        self.replace = f"REPLACE INTO {name} VALUES ({', '.join('?' * len(self.columns))})"
        self._checked = SESSION - unchecked
        self._salt = crc32(name.encode())
        kinds = zip(self.columns, (*self.kinds, int, int, int), strict=True)
        columns = ", ".join(f"{column} {_SQL_TYPES[kind]}" for column, kind in kinds)
        key = ", ".join(self.columns[:keys])
        options = "" if key == "id" else " WITHOUT ROWID"
        self.definition = f"CREATE TABLE {name} ({columns}, PRIMARY KEY ({key})){options}"

    def pack(self, values: Iterable[Any], session: int, timestamp: int) -> Stored:
        """A row as stored, in the types that SQLite returns. Adding 0.0 turns -0.0 into 0.0."""
        plain = [
            None if value is None else float(value) + 0.0 if kind is float else kind(value)
            for kind, value in zip(self.kinds, values, strict=True)
        ]
        return (*plain, session, timestamp, self._checksum((*plain, session, timestamp, None)))

    def unpack(self, stored: Stored) -> Row:
        return self.row._make(stored[:SESSION])

    def is_sound(self, stored: Stored) -> bool:
        return bool(stored[CHECKSUM] == self._checksum(stored))

    def is_play(self, key: Any) -> bool:
        """Whether a row with this first value records play, and not just a setting or a seat."""
        if self is DOCUMENTS:
            return not key.startswith(_NOT_PLAY)
        return self not in (CONTENTS, PLAYER)

    def _checksum(self, stored: Stored) -> int:
        checked = stored[: self._checked], stored[SESSION], stored[TIMESTAMP]
        return crc32(ascii(checked).encode(), self._salt)


CONTENTS = TableSchema("contents", ContentsRow)
SESSIONS = TableSchema("sessions", SessionRow)
PLAYER = TableSchema("player", PlayerRow, unchecked=1)
RULES = TableSchema("rules", RulesRow)
ROUNDS = TableSchema("rounds", RoundRow)
TALLIES = TableSchema("tallies", TallyRow)
MISTAKES = TableSchema("mistakes", MistakeRow, keys=4)
CELLS = TableSchema("cells", CellRow, keys=5)
DOCUMENTS = TableSchema("documents", DocumentRow)

AnyTable = TableSchema[Any]
Change = tuple[AnyTable, Stored]
SMALL_TABLES: list[AnyTable] = [
    CONTENTS, SESSIONS, PLAYER, RULES, TALLIES, MISTAKES, CELLS, DOCUMENTS
]  # fmt: skip
ALL_TABLES: list[AnyTable] = [*SMALL_TABLES, ROUNDS]
TABLE_OF = {table.row: table for table in ALL_TABLES}
