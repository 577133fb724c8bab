"""Chart cells, as the units in which a player's knowledge is tracked."""

from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from game.core import PLAYS, VALUES, Action, Hand, Rules, View, card_of
from game.odds.chart import PAIR_ONLY_TOTALS, Chart, Row

OPENING_HANDS = [
    Hand.of(*map(card_of, values)) for values in combinations_with_replacement(VALUES, 2)
]


class ChartCell(NamedTuple):
    """One cell of a chart. It is equal across tables with the same choices and answer."""

    row: Row
    up: int
    code: str
    choices: str
    """The plays that the table offers there."""


def cell_at(rules: Rules, chart: Chart, row: Row, up: int) -> ChartCell:
    return ChartCell(row, up, chart.code(row, up), choices_at(rules, row, up))


@lru_cache(maxsize=1024)
def choices_at(rules: Rules, row: Row, up: int) -> str:
    """The legal plays of a two-card hand in this row.

    >>> choices_at(Rules(surrender=True), Row("hard", 16), 10)
    'hit stand double surrender'
    """
    for hand in OPENING_HANDS:
        if row in (Row.of(hand.total), ("pair", hand.pair)):
            legal = hand.legal_actions(rules, up=up)
            plays = legal if row.kind == "pair" else legal - {Action.SPLIT}
            return " ".join(str(play) for play in PLAYS if play in plays)
    return ""


def row_of(view: View) -> Row:
    """The chart row for a hand. 2 2 and A A always use their pair's row."""
    row = Chart.row(view.hand, view.legal)
    return PAIR_ONLY_TOTALS.get(row, row)
