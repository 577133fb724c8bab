"""The stored rounds."""

from collections.abc import Iterator
from contextlib import suppress
from sqlite3 import Connection, Cursor
from typing import Any, NamedTuple

from game.core import Record
from game.saves import codec
from game.saves.errors import DamageError, decoding, is_sound
from game.saves.schema import TABLE_NAMES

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


def last_round(db: Connection) -> SavedRound | None:
    """The round in progress, or else the last one played."""
    row = _select(db, "ORDER BY rounds.id DESC LIMIT 1").fetchone()
    return _read_round(row) if row else None


def recent_rounds(db: Connection, count: int, skip: int = 0) -> list[SavedRound]:
    """The latest rounds, newest first. An unreadable one is left out: the game can do without."""
    rounds = []
    for row in _select(db, "ORDER BY rounds.id DESC LIMIT ? OFFSET ?", count, skip).fetchall():
        with suppress(DamageError):
            rounds.append(_read_round(row))
    return rounds


def ungraded(db: Connection) -> list[SavedRound]:
    """The finished rounds that have no grade yet, oldest first."""
    where = "WHERE rounds.id IN (SELECT id FROM rounds WHERE house IS NULL) AND net IS NOT NULL"
    return [_read_round(row) for row in _select(db, f"{where} ORDER BY rounds.id").fetchall()]


def lines(db: Connection, day: str = "") -> Iterator[Line]:
    """Every finished round, or those of one day, oldest first."""
    rows = db.execute(
        f"SELECT rounds.id, played_at, table_name, {_SEED_IF_FINISHED}, position, bet, "
        "player_cards, dealer_cards, actions, net, house, choices "
        "FROM rounds JOIN shoes ON shoes.id = shoe_id "
        "WHERE net IS NOT NULL AND played_at LIKE ? ORDER BY rounds.id",
        (f"{day}%",),
    )
    return map(Line._make, rows)


def _select(db: Connection, clause: str, *parameters: int) -> Cursor:
    return db.execute(
        f"SELECT rounds.id, played_at, table_name, net, choices, {_SEED_IF_FINISHED}, "
        f"bankroll, bet, actions, {codec.SHOE_COLUMNS} FROM rounds {codec.SHOE_JOIN} {clause}",
        parameters,
    )


def _read_round(row: tuple[Any, ...]) -> SavedRound:
    """A round, once it is seen to replay to the result that was stored."""
    number, played_at, table_name, net, choices, seed, bankroll, bet, actions, *shoe = row
    record = Record(*codec.read_shoe(*shoe), bankroll, bet, codec.read_actions(actions))
    with decoding():
        table = record.replay()
    if table_name not in TABLE_NAMES or not is_sound(
        (played_at, seed or "", choices or 0.0), str, str, float
    ):
        raise DamageError(f"round {number} is unreadable")
    if net != (None if table.in_round else table.bankroll - bankroll):
        raise DamageError(f"round {number} does not replay to its result")
    return SavedRound(number, played_at, table_name, net, choices, seed, record)
