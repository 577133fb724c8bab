"""Chips, stacked to the real amount."""

from pygame import Surface

from game.engine import Layer
from game.ui import art
from game.ui.table.layout import Point
from sprites import catalog

_RISE = 3
_TALLEST = 5


def chips_for(cents: int) -> list[int]:
    """The fewest chips that make an amount, largest first. Odd cents are one chip of change."""
    sprites: list[int] = []
    for sprite, worth in reversed(list(enumerate(catalog.CHIP_CENTS, 1))):
        count, cents = divmod(cents, worth)
        sprites += [sprite] * count
    return sprites + [1] * (cents > 0 and 1 not in sprites)


def draw_chips(canvas: Surface, cents: int, at: Point) -> int:
    """Draw short stacks side by side, centred on `at`, and give the `x` where they end."""
    sheet, sprites = art.sheet(catalog.CHIPS), chips_for(cents)
    width, height = sheet.tile
    stacks = [sprites[start : start + _TALLEST] for start in range(0, len(sprites), _TALLEST)]
    x = at[0] - width * len(stacks) // 2
    for index, stack in enumerate(stacks):
        origin = (x + index * width, at[1] - height // 2)
        Layer([[chip] for chip in stack], origin=origin, pitch=(0, -_RISE)).draw(canvas, sheet)
    return x + width * len(stacks)
