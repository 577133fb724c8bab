"""The stored rounds."""

from collections.abc import Iterator
from sqlite3 import Connection
from typing import Any, NamedTuple

from game.core import Record
from game.saves import codec
from game.saves.errors import DamageError, decoding

_SEED_IF_FINISHED = """
    CASE WHEN shoes.seed NOT IN (
        SELECT live.seed FROM tables JOIN shoes AS live ON live.id = tables.shoe_id
        WHERE tables.position < live.cut
    ) THEN shoes.seed END
"""


class SavedRound(NamedTuple):
    number: int
    played_at: str
    table_name: str
    net: int | None
    """None while the round is in progress."""
    choices: float | None
    """None until the round is graded."""
    public_seed: str | None
    """The shoe's seed once the shoe is finished. Until then it would give the cards away."""
    record: Record


class Line(NamedTuple):
    """A finished round as plain values, for export."""

    number: int
    played_at: str
    table_name: str
    public_seed: str | None
    position: int
    bet: int
    player_cards: str
    dealer_cards: str
    actions: str
    net: int
    house: float | None
    choices: float | None


def recent_rounds(db: Connection, count: int, skip: int = 0) -> list[SavedRound]:
    """The latest rounds, newest first."""
    return _rounds(db, "ORDER BY rounds.id DESC LIMIT ? OFFSET ?", count, skip)


def next_ungraded(db: Connection) -> SavedRound | None:
    """The oldest finished round that has no grade."""
    where = "WHERE rounds.id = (SELECT min(id) FROM rounds WHERE house IS NULL) AND net IS NOT NULL"
    return next(iter(_rounds(db, where)), None)


def lines(db: Connection) -> Iterator[Line]:
    """Every finished round, oldest first."""
    rows = db.execute(
        f"SELECT rounds.id, played_at, table_name, {_SEED_IF_FINISHED}, position, bet, "
        "player_cards, dealer_cards, actions, net, house, choices "
        "FROM rounds JOIN shoes ON shoes.id = shoe_id WHERE net IS NOT NULL ORDER BY rounds.id"
    )
    return map(Line._make, rows)


def _rounds(db: Connection, clause: str, *parameters: int) -> list[SavedRound]:
    rows = db.execute(
        f"SELECT rounds.id, played_at, table_name, net, choices, {_SEED_IF_FINISHED}, "
        f"bankroll, bet, actions, {codec.SHOE_COLUMNS} FROM rounds {codec.SHOE_JOIN} {clause}",
        parameters,
    )
    return [_read_round(row) for row in rows.fetchall()]


def _read_round(row: tuple[Any, ...]) -> SavedRound:
    """A round, once it is seen to replay to the result that was stored."""
    number, played_at, table_name, net, choices, seed, bankroll, bet, actions, *shoe = row
    record = Record(*codec.read_shoe(*shoe), bankroll, bet, codec.read_actions(actions))
    with decoding():
        table = record.replay()
    if net != (None if table.in_round else table.bankroll - bankroll):
        raise DamageError(f"round {number} does not replay to its result")
    return SavedRound(number, played_at, table_name, net, choices, seed, record)
