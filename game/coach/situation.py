"""The name of a decision, under which its mistakes are listed."""

from game.coach.cells import row_of
from game.core import View, card_of
from game.odds.chart import Row

INSURANCE = "Insurance"


def situation_name(view: View) -> str:
    return INSURANCE if view.is_insurance else cell_name(row_of(view), view.up)


def cell_name(row: Row, up: int) -> str:
    """A hand against an up card, as players say it.

    >>> cell_name(Row("soft", 18), 1), cell_name(Row("pair", 10), 6)
    ('Soft 18 v A', 'Pair of 10s v 6')
    """
    hand = f"Pair of {card_of(row.number).rank}s" if row.kind == "pair" else str(row).capitalize()
    return f"{hand} v {card_of(up).rank}"
