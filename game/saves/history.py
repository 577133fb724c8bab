"""The stored rounds."""

import json
from typing import NamedTuple

from game.core import TABLES, Record, Rules, Shoe, Wager
from game.saves import codec
from game.saves.rows import Rows
from game.saves.schema import RULES, RoundRow

_LONGEST_GAP = 5000
"""The most lost or unreadable rounds to skip in search of older ones."""
_LONGEST_WAIT = 300
"""The most rounds sat out to skip in search of the last bet."""


class SavedRound(NamedTuple):
    """A finished round."""

    number: int
    played_at: str
    table_name: str
    net: int
    choices: float | None
    """None until the round is graded."""
    public_seed: str | None
    """The shoe's seed once the shoe is finished. Until then it would give the cards away."""
    record: Record


def record_of(save: Rows, row: RoundRow) -> Record | None:
    """A row's record, or None if it does not replay. Lost rules default to its table's."""
    stored = save.get(RULES, row.rules_id)
    if stored and (rules := codec.read_rules(stored.rules)):
        return codec.read_record(row, rules)
    rules = TABLES.get(row.table_name) or codec.read_rules(save.player.custom_rules)
    return codec.read_record(row, rules) if rules else None


def finished_record(save: Rows, number: int) -> Record | None:
    rows = save.rounds(number, number)
    return record_of(save, rows[0]) if rows else None


def last_wagers(save: Rows) -> tuple[Wager, ...]:
    """The wagers of the latest finished round that was not sat out, if it is recent."""
    last = save.player.rounds
    rows = (row for n in range(last, last - _LONGEST_WAIT, -1) for row in save.rounds(n, n))
    return next((codec.read_wagers(row.bet, row.wagers) for row in rows if row.bet), ())


def shoe_left(save: Rows, table_name: str) -> tuple[Rules, Shoe] | None:
    """The shoe as the last round at a table left it, and the rules that it was dealt under."""
    record = finished_record(save, json.loads(save.player.last_rounds).get(table_name, 0))
    return (record.rules, record.replay().shoe) if record else None


def live_seeds(save: Rows) -> set[str]:
    """The seeds of the shoes that are still in play."""
    left = (shoe_left(save, name) for name in json.loads(save.player.last_rounds))
    return {str(shoe.seed) for _, shoe in filter(None, left) if not shoe.finished}


def recent_rounds(save: Rows, count: int, skip: int = 0) -> list[SavedRound]:
    """The latest finished rounds that can be replayed, newest first, from `skip` rounds back."""
    secret, last = live_seeds(save), save.player.rounds - skip
    found: list[SavedRound] = []
    oldest = max(0, last - count - _LONGEST_GAP)
    while last > oldest and len(found) < count:
        for row in reversed(save.rounds(last - count + 1, last)):
            if record := record_of(save, row):
                seed = None if row.seed in secret else row.seed
                found.append(SavedRound(*row[:3], row.net or 0, row.choices, seed, record))
        last -= count
    return found[:count]
