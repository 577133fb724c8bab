"""A table's house edge, as the picker and the custom table show it."""

from pygame import Rect, Surface

from game.core import Limits, dollars
from game.ui import paint
from sprites.palette import PAPER

_HANDS = 100


def meaning(edge: float | None, limits: Limits) -> str:
    """What an edge comes to at the table's smallest bet.

    >>> meaning(0.005, Limits(25_00, 500_00)).partition(". ")[2]
    'Over 100 hands of $25, that is $12.50.'
    """
    if edge is None:
        return "Working out the share of each bet that the house keeps…"
    who = "the house keeps" if edge >= 0 else "you win"
    money = dollars(abs(edge) * _HANDS * limits.minimum, exact=True)
    return (
        f"The share of each bet that {who} on average, if you play by the chart. "
        f"Over {_HANDS} hands of {dollars(limits.minimum)}, that is {money}."
    )


def paint_edge(canvas: Surface, area: Rect, edge: float | None, limits: Limits) -> None:
    """On felt, from the top of `area`."""
    headline = paint.edge_text(edge).replace("…", "...")
    paint.heading(canvas, headline, area.centerx, area.y)
    paint.paragraph(canvas, meaning(edge, limits), area.move(0, 17), PAPER, "centre")
