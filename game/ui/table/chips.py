"""Chips, stacked to the real amount."""

from functools import lru_cache
from itertools import zip_longest

from pygame import Rect, Surface

from game.engine import Layer
from game.ui import art
from sprites import catalog
from sprites.stage import Point

_TALLEST = 5
_MOST_CHIPS = 3 * _TALLEST
"""A bet that needs more is shown by its largest chips, and its figure."""


def chips_for(cents: int) -> list[int]:
    """The fewest chips that make an amount, largest first. Odd cents are one chip of change."""
    sprites: list[int] = []
    for sprite, worth in reversed(list(enumerate(catalog.CHIP_CENTS, 1))):
        count, cents = divmod(cents, worth)
        sprites += [sprite] * count
    return sprites + [1] * (cents > 0 and 1 not in sprites)


@lru_cache(maxsize=32)
def stacks_of(cents: int) -> list[list[int]]:
    sprites = chips_for(cents)[:_MOST_CHIPS]
    return [sprites[start : start + _TALLEST] for start in range(0, len(sprites), _TALLEST)]


def draw_chips(canvas: Surface, cents: int, at: Point, *, small: bool = False) -> Rect:
    """Draw short stacks side by side, centred on `at`, and give the area of their bottom chips.

    A taller stack stands further forward, which keeps its top clear of the cards behind it.
    """
    layer, area = _pile(cents, at, small)
    layer.draw(canvas)
    return area


def draw_top_chips(canvas: Surface, cents: int, at: Point) -> None:
    """The two largest of an amount's small chips, which is all that a side bet's circle holds."""
    draw_chips(canvas, sum(catalog.CHIP_CENTS[n - 1] for n in chips_for(cents)[:2]), at, small=True)


@lru_cache(maxsize=32)
def _pile(cents: int, at: Point, small: bool) -> tuple[Layer, Rect]:
    sheet = art.sheet(catalog.SMALL_CHIPS if small else catalog.CHIPS)
    (width, height), rise, stacks = sheet.tile, 2 if small else 3, stacks_of(cents)
    levels = list(zip_longest(*stacks, fillvalue=0))
    area = Rect(0, 0, width * len(stacks), height).move_to(center=at)
    area.y += rise * max(0, len(levels) - 1) // 2
    return Layer(levels, origin=area.topleft, pitch=(width, -rise), sheet=sheet), area
