"""Cards on the canvas, from any sheet in the retro_cards layout."""

import math
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from pygame import Surface

from game.core import DECK, Card
from game.engine import Colour, EngineError, Layer, SpriteSheet
from sprites import catalog

WIDTH, HEIGHT = catalog.CARDS.width, catalog.CARDS.height

BLANK = 2
FIRST_BACK = 3
EMPTY_SLOT = 11
FIRST_FACE = 21
_PITCHES = (WIDTH + 3, 36, 28, 23, 12)
"""The spacings at which a card ends between the pips of the one beneath it."""
_GRID = (10, 10)
_FACES = {card: number for number, card in enumerate(DECK, FIRST_FACE)}


class Placed(NamedTuple):
    """A card, or None for its back, with its top left corner."""

    card: Card | None
    x: int
    y: int
    width: float = 1
    """Under 1 while it turns over."""
    lift: int = 0
    """How far above the felt it flies."""


def fan(count: int, x: int, y: int, room: int) -> list[tuple[int, int]]:
    """The corners of a row of cards centred on `x`: side by side, or overlapping to fit `room`."""
    widest = (room - WIDTH) // max(1, count - 1)
    pitch = next((pitch for pitch in _PITCHES if pitch <= widest), widest)
    left = x - (WIDTH + pitch * (count - 1)) // 2
    return [(left + pitch * index, y) for index in range(count)]


def load_card_sheet(file: Path) -> SpriteSheet:
    """A player's own sheet, scaled up or down by a whole number so that its cards fit ours."""
    sheet = SpriteSheet.from_grid(file, *_GRID)
    for number in (BLANK, *_FACES.values()):
        if not sheet.sprite(number).get_bounding_rect():
            raise EngineError(f"{file} is not in the retro_cards layout: sprite {number} is empty")
    card = sheet.sprite(BLANK).get_bounding_rect()
    zoom = max(1, min(WIDTH // card.width, HEIGHT // card.height))
    shrink = math.ceil(max(card.width / WIDTH, card.height / HEIGHT))
    return sheet.resized(*(max(1, side * zoom // shrink) for side in sheet.tile))


@lru_cache(maxsize=8)
def _shadows(sheet: SpriteSheet, colour: Colour) -> SpriteSheet:
    return sheet.tinted(colour)


class CardArt(NamedTuple):
    sheet: SpriteSheet
    back: int
    """Which of the eight backs, from 0."""
    own: bool = False
    """The sheet is the player's own."""

    def draw(self, canvas: Surface, cards: Sequence[Placed], shadow: Colour | None = None) -> None:
        """Draw cards, bottom first, as two grids: blanks beneath, faces and backs above."""
        blanks = [BLANK] * len(cards)
        faces = [_FACES[each.card] if each.card else FIRST_BACK + self.back for each in cards]
        shadows, layer = self._layer(blanks), self._layer(blanks, faces)
        for column, each in enumerate(cards):
            shadows.move(0, column, each.x + 1 + each.lift, each.y + 2, each.width)
            layer.move(0, column, each.x, each.y - each.lift, each.width)
        if shadow:
            shadows.draw(canvas, _shadows(self.sheet, shadow))
        layer.draw(canvas, self.sheet)

    def draw_row(
        self, canvas: Surface, row: Sequence[Card | None], x: int, y: int, room: int, shadow: Colour
    ) -> list[tuple[int, int]]:
        """Draw a fan of cards that lie still, and give their corners."""
        places = fan(len(row), x, y, room)
        self.draw(canvas, [Placed(card, *at) for card, at in zip(row, places, strict=True)], shadow)
        return places

    def draw_slot(self, canvas: Surface, x: int, y: int, colour: Colour) -> None:
        layer = self._layer([EMPTY_SLOT])
        layer.move(0, 0, x, y)
        layer.draw(canvas, _shadows(self.sheet, colour))

    def _layer(self, *grids: list[int]) -> Layer:
        """Cells that all start centred on a card's place at the canvas's corner."""
        width, height = self.sheet.tile
        return Layer(*grids, origin=((WIDTH - width) // 2, (HEIGHT - height) // 2), pitch=(0, 0))
