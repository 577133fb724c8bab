"""The announcement of a round's result."""

import math
from typing import NamedTuple

from pygame import Rect, Surface

from game.core import Outcome
from game.engine import ease_out
from game.ui import art, paint
from sprites import catalog
from sprites.palette import GOLD, INK, LIME, MIST, NIGHT, PAPER, RED, ROSE

_AREA = Rect(0, 117, 0, 39)
_SPARKS = 18
_GOLDEN_ANGLE = 2.4
_LOOKS = {
    "natural": (NIGHT, GOLD, GOLD),
    "win": (NIGHT, LIME, LIME),
    "push": (NIGHT, MIST, PAPER),
    "lose": (NIGHT, ROSE, ROSE),
    "bust": (NIGHT, RED, ROSE),
}
"""For each mood: the fill, the rim and the words."""


class Banner(NamedTuple):
    words: str
    net: int
    mood: str
    """It sets the look, and names the sound."""
    insurance: int = 0
    """The part of `net` that insurance won or lost."""

    @property
    def parts(self) -> list[paint.Run]:
        """The result, bet by bet."""
        if not self.insurance:
            return [paint.result(self.net) if self.net else ("Your money comes back", PAPER)]
        hand = paint.result(self.net - self.insurance)
        return [("Hand", PAPER), hand, ("· Insurance", PAPER), paint.result(self.insurance)]


def announce(
    outcomes: set[Outcome], net: int, *, dealer_bust: bool, dealer_natural: bool, insurance: int
) -> Banner:
    """The mood follows the net result, so that a net loss is never celebrated."""
    if outcomes == {Outcome.NATURAL}:
        return Banner("Blackjack!", net, "natural", insurance)
    if outcomes == {Outcome.BUST} and net < 0:
        return Banner("Bust", net, "bust", insurance)
    if insurance > 0:
        words = "Insurance pays"
    elif net > 0:
        words = "Dealer busts" if dealer_bust else "You win"
    elif outcomes == {Outcome.PUSH}:
        words = "Insurance loses" if net else "Push"
    elif net == 0:
        words = "You break even"
    elif outcomes == {Outcome.SURRENDER}:
        words = "Surrendered"
    else:
        words = "Dealer blackjack" if dealer_natural else "You lose"
    return Banner(words, net, "win" if net > 0 else "lose" if net < 0 else "push", insurance)


def draw_banner(canvas: Surface, banner: Banner, burst: float | None) -> None:
    """`burst` is how far a natural's sparks have flown, from 0 to 1."""
    fill, rim, colour = _LOOKS[banner.mood]
    area = _AREA.copy()
    area.width = max(180, art.font(catalog.HEADING).width(banner.words) + 44)
    area.centerx = art.CENTRE
    paint.panel(canvas, area, fill, rim)
    paint.text(canvas, banner.words, art.CENTRE, area.y + 7, colour, "centre", catalog.HEADING, INK)
    paint.runs(canvas, banner.parts, art.CENTRE, area.y + 25, "centre")
    if banner.mood == "natural":
        for x in (area.left + 7, area.right - 16):
            paint.icon(canvas, catalog.SPARKLES[2], x, area.y + 8, GOLD)
    if burst is not None:
        _draw_sparks(canvas, area, burst)


def _draw_sparks(canvas: Surface, area: Rect, t: float) -> None:
    for index in range(_SPARKS):
        angle, reach = index * _GOLDEN_ANGLE, 1 + ease_out(t) * (0.3 + index % 3 * 0.3)
        x = area.centerx + round(math.cos(angle) * area.width / 2 * reach)
        y = area.centery + round(math.sin(angle) * area.height * 0.8 * reach)
        frame = catalog.SPARKLES[(index + int(t * 8)) % len(catalog.SPARKLES)]
        paint.icon(canvas, frame, x - 4, y - 4, PAPER if index % 2 else GOLD)
