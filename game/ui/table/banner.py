"""The announcement of a round's result, and the celebration of a good one."""

import math
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from pygame import Rect, Surface

from game.core import DealerResult, Limits, Outcome, dollars
from game.engine import Layer, ease_out
from game.ui import art, paint
from sprites import catalog
from sprites.palette import GOLD, GOLD_DARK, INK, LIME, MIST, PAPER, RED, ROSE

_MIDDLE = 164
_BIG = 0.6
"""Where a big win starts between the minimum and maximum bets, on a log scale."""
_GOLDEN_ANGLE = 2.4
_THROWN_CHIPS = 44
_LOOKS = {
    "natural": (GOLD, GOLD),
    "win": (LIME, LIME),
    "push": (MIST, PAPER),
    "lose": (ROSE, ROSE),
    "bust": (RED, ROSE),
}
"""For each mood: the rim and the words."""


class WinSize(IntEnum):
    """How large a win is for this table. Anything but a win is small."""

    SMALL = 0
    BIG = 1
    HUGE = 2


class Banner(NamedTuple):
    heading: str
    parts: tuple[paint.Run, ...]
    """A second line, which splits the result by kind of bet."""
    net: int
    side: int
    """The part of `net` that side bets won or lost."""
    mood: str
    size: WinSize

    @property
    def celebrated(self) -> bool:
        return self.mood == "natural" or self.size > WinSize.SMALL

    @property
    def sound(self) -> str:
        if self.size is WinSize.HUGE:
            return "win_huge"
        return "win_big" if self.size is WinSize.BIG and self.mood == "win" else self.mood

    @property
    def area(self) -> Rect:
        width, height = art.font(catalog.HEADING).width(self.heading) + 44, 23
        if self.parts:
            line = art.font().width(" ".join(words for words, _ in self.parts))
            width, height = max(width, 180, line + 24), 28
        return Rect(0, 0, width, height).move_to(center=(art.CENTRE, _MIDDLE))


def size_of(net: int, limits: Limits) -> WinSize:
    """A win's size. The table's maximum is huge, and its minimum is always small."""
    lowest, highest = limits
    if net <= lowest:
        return WinSize.SMALL
    if net >= highest:
        return WinSize.HUGE
    return WinSize.BIG if net >= lowest * (highest / lowest) ** _BIG else WinSize.SMALL


def announce(
    outcomes: Sequence[Outcome],
    net: int,
    limits: Limits,
    dealer: DealerResult | None,
    insurance: int,
    side: Sequence[int],
) -> Banner:
    """The banner for a round, given each hand's outcome and each side bet's result.

    Its mood follows the net result, so that no loss is celebrated.
    """
    mood = "win" if net > 0 else "lose" if net < 0 else "push"
    kinds, amount = set(outcomes), dollars(net, signed=True)
    if kinds == {Outcome.NATURAL} and net > 0:
        heading, mood = f"Blackjack! {amount}", "natural"
    elif kinds == {Outcome.BUST} and net < 0:
        heading, mood = f"Bust {amount}", "bust"
    elif insurance > 0 and not side:
        heading = "Insurance pays"
    elif net > 0 and dealer is DealerResult.BUST and Outcome.WIN in kinds:
        heading = f"Dealer busts {amount}"
    elif net > 0:
        heading = f"You win {dollars(net)}"
    elif kinds == {Outcome.PUSH} and not side:
        heading = "Insurance loses" if net else "Push"
    elif net == 0:
        heading = "You break even"
    elif kinds == {Outcome.SURRENDER}:
        heading = f"Surrendered {amount}"
    elif dealer is DealerResult.NATURAL:
        heading = f"Dealer blackjack {amount}"
    else:
        heading = f"You lose {dollars(-net)}"

    parts = [("Hands" if len(outcomes) > 1 else "Hand", PAPER)]
    parts.append(paint.result(net - insurance - sum(side)))
    if insurance:
        parts += [("· Insurance", PAPER), paint.result(insurance)]
    if side:
        parts += [("· Side bets", PAPER), paint.result(sum(side))]
    if not (insurance or side):
        parts = [] if net else [("Your money comes back", PAPER)]
    return Banner(heading, tuple(parts), net, sum(side), mood, size_of(net, limits))


def draw_banner(canvas: Surface, banner: Banner) -> None:
    rim, colour = _LOOKS["natural" if banner.celebrated else banner.mood]
    area = banner.area
    paint.panel(canvas, area, INK, rim)
    if banner.size is WinSize.HUGE:
        paint.outline(canvas, area.inflate(2, 2), GOLD_DARK)
    top = area.y + (3 if banner.parts else 6)
    paint.text(canvas, banner.heading, art.CENTRE, top, colour, "centre", catalog.HEADING)
    paint.runs(canvas, banner.parts, art.CENTRE, area.y + 17, "centre")
    if banner.celebrated:
        for x in (area.left + 7, area.right - 16):
            paint.icon(canvas, catalog.SPARKLES[2], x, top + 1, GOLD)


def draw_celebration(canvas: Surface, banner: Banner, t: float) -> None:
    """Sparks fly from the banner, more for a bigger win. A huge one throws chips in the air."""
    area = banner.area
    for index in range(18 + 14 * banner.size):
        angle = index * _GOLDEN_ANGLE
        reach = 1 + ease_out(t) * (0.3 + index % (3 + banner.size) * 0.3)
        x = area.centerx + round(math.cos(angle) * area.width / 2 * reach)
        y = area.centery + round(math.sin(angle) * 28 * reach)
        frame = catalog.SPARKLES[(index + int(t * 8)) % len(catalog.SPARKLES)]
        paint.icon(canvas, frame, x - 4, y - 4, PAPER if index % 2 else GOLD)
    if banner.size is WinSize.HUGE:
        _throw_chips(canvas, area, t)


def _throw_chips(canvas: Surface, source: Rect, t: float) -> None:
    """Draw chips thrown in the air one after another. All have fallen by `t` = 1."""
    sheet = art.sheet(catalog.SMALL_CHIPS)
    for index in range(_THROWN_CHIPS):
        flown = (t - 0.35 * index / _THROWN_CHIPS) / 0.65
        if 0 < flown < 1:
            side, rise = math.cos(index * _GOLDEN_ANGLE), 520 + 60 * (index % 5)
            x = source.centerx + side * (source.width / 3 + 230 * flown)
            y = source.top - rise * flown + (rise + 200) * flown**2
            Layer([2 + index % 5], origin=(round(x), round(y))).draw(canvas, sheet)
