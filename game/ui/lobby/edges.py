"""A table's house edge, as the picker and the custom table show it."""

from pygame import Rect, Surface

from game.core import Limits, dollars
from game.ui import paint
from sprites.palette import PAPER

_HANDS = 100


def paint_edge(canvas: Surface, area: Rect, edge: float | None, limits: Limits) -> None:
    """The edge, and what it comes to at the smallest bet. It goes on felt, atop `area`."""
    paint.heading(canvas, paint.edge_text(edge).replace("…", "..."), area.centerx, area.y)
    words = "Working out the share of each bet that the house keeps…"
    if edge is not None:
        who = "the house keeps" if edge >= 0 else "you win"
        money = dollars(abs(edge) * _HANDS * limits.minimum, exact=True)
        words = (
            f"The share of each bet that {who} on average, if you play by the chart. "
            f"Over {_HANDS} hands of {dollars(limits.minimum)}, that is {money}."
        )
    paint.paragraph(canvas, words, area.move(0, 17), PAPER, "centre")
