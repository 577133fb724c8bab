"""Cards on the canvas, from any sheet in the retro_cards layout."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from pathlib import Path
from typing import NamedTuple

from pygame import SRCALPHA, Rect, Surface, transform

from game.core import DECK, Card
from game.engine import Colour, EngineError, Layer, SpriteSheet
from game.engine.sheet import tint
from game.saves.settings import FREE_BACKS
from game.ui import art, paint
from sprites import catalog
from sprites.palette import INK, PAPER, RED

LARGE = WIDTH, HEIGHT = catalog.CARDS.width, catalog.CARDS.height
SMALL = catalog.SMALL_CARDS.width, catalog.SMALL_CARDS.height

BLANK = 2
FIRST_BACK = 3
EMPTY_SLOT = 11
FIRST_FACE = 21
PITCHES = (WIDTH + 3, 36, 28, 23, 12)
"""The spacings at which a card ends between the pips of the one beneath it."""
_GRID = (10, 10)
_FACES = {card: number for number, card in enumerate(DECK, FIRST_FACE)}
_SIDEWAYS_PARTS = (((1, 1, 9, 22), (1, 1)), ((10, 11, 16, 25), (17, 1)))
"""A small face's index and its picture, and where each goes on a card that lies sideways."""
_OWN_RANK_SHOWS = 30
"""A player's own sheet may have its ranks anywhere in this much of a card's width."""


class Placed(NamedTuple):
    """A card, or None for its back, with its top left corner."""

    card: Card | None
    x: int
    y: int
    width: float = 1
    """Under 1 while it turns over."""
    lift: int = 0
    """How far above the felt it flies."""
    small: bool = False
    sideways: bool = False

    @property
    def area(self) -> Rect:
        width, height = SMALL if self.small else LARGE
        return Rect(self.x, self.y, *((height, width) if self.sideways else (width, height)))


def fan(count: int, x: int, y: int, room: int) -> list[tuple[int, int]]:
    """The corners of a row of cards centred on `x`: side by side, or overlapping to fit `room`."""
    widest = (room - WIDTH) // max(1, count - 1)
    pitch = next((pitch for pitch in PITCHES if pitch <= widest), widest)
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
    back: int
    """Which of the backs, from 0."""
    four_colour: bool = False
    own: SpriteSheet | None = None
    """The player's own sheet, which stands in for our large cards."""

    def sheet(self, *, small: bool = False) -> SpriteSheet:
        if small:
            four = self.four_colour
            return art.sheet(catalog.SMALL_CARDS_FOUR_COLOUR if four else catalog.SMALL_CARDS)
        return self.own or art.sheet(
            catalog.CARDS_FOUR_COLOUR if self.four_colour else catalog.CARDS
        )

    def draw(self, canvas: Surface, cards: Sequence[Placed], shadow: Colour | None = None) -> None:
        """Draw cards, bottom first. Their shadows fall on the felt alone."""
        runs = [list(run) for _, run in groupby(cards, lambda each: (each.small, each.sideways))]
        for colour in (shadow, None) if shadow else (None,):
            for run in runs:
                if run[0].sideways:
                    self._draw_sideways(canvas, run, colour)
                else:
                    self._draw_upright(canvas, run, colour)
        if self.own:
            self._name_covered_cards(canvas, cards)

    def draw_row(
        self, canvas: Surface, row: Sequence[Card | None], x: int, y: int, room: int, shadow: Colour
    ) -> list[tuple[int, int]]:
        """Draw a fan of cards that lie still, and give their corners."""
        places = fan(len(row), x, y, room)
        self.draw(canvas, [Placed(card, *at) for card, at in zip(row, places, strict=True)], shadow)
        return places

    def draw_slot(self, canvas: Surface, x: int, y: int, colour: Colour) -> None:
        layer = self._layer(False, [EMPTY_SLOT])
        layer.move(0, 0, x, y)
        layer.draw(canvas, _shadows(self.sheet(), colour))

    @property
    def _back_sprite(self) -> int:
        if self.back < FREE_BACKS or self.own:  # A sheet of their own has no prizes on it.
            return FIRST_BACK + self.back % FREE_BACKS
        return catalog.FIRST_PRIZE_BACK + self.back - FREE_BACKS

    def _draw_upright(self, canvas: Surface, cards: list[Placed], shadow: Colour | None) -> None:
        """Cards of one size as two grids, blanks beneath and faces above; or their shadows."""
        small, blanks = cards[0].small, [BLANK] * len(cards)
        faces = [_FACES[each.card] if each.card else self._back_sprite for each in cards]
        layer = self._layer(small, blanks) if shadow else self._layer(small, blanks, faces)
        for column, each in enumerate(cards):
            dx, dy = (1 + each.lift, 2 - small) if shadow else (0, -each.lift)
            layer.move(0, column, each.x + dx, each.y + dy, each.width)
        sheet = self.sheet(small=small)
        layer.draw(canvas, _shadows(sheet, shadow) if shadow else sheet)

    def _draw_sideways(self, canvas: Surface, cards: list[Placed], shadow: Colour | None) -> None:
        for each in cards:
            picture = self._sideways(each)
            if shadow:
                canvas.blit(tint(picture, shadow), (each.x + 1, each.y + 2 - each.small))
            else:
                canvas.blit(picture, (each.x, each.y - each.lift))

    def _sideways(self, placed: Placed) -> Surface:
        """A small card keeps its face upright, since it has no pips to tell a 6 from a 9."""
        upright = Placed(placed.card, 0, 0, placed.width, small=placed.small)
        picture = Surface(upright.area.size, SRCALPHA)
        if placed.small and placed.card and placed.width == 1:
            sheet = self.sheet(small=True)
            picture = transform.rotate(sheet.sprite(BLANK), -90)
            for part, at in _SIDEWAYS_PARTS:
                picture.blit(sheet.sprite(_FACES[placed.card]), at, part)
            return picture
        self._draw_upright(picture, [upright], None)
        return transform.rotate(picture, -90)

    def _name_covered_cards(self, canvas: Surface, cards: Sequence[Placed]) -> None:
        """Write the rank and suit on what shows of each card that the next one covers."""
        layer = self._layer(False, [BLANK])
        blank = self.sheet().sprite(BLANK).get_bounding_rect().move(layer.origin)
        for under, over in pairwise(cards):
            shows = over.x - under.x
            plain = under.width == 1 and not (under.small or under.sideways)
            if (
                under.card
                and plain
                and 0 < shows < _OWN_RANK_SHOWS
                and under.area.colliderect(over.area)
            ):
                strip = blank.move(under.x, under.y)
                strip.width = shows
                canvas.fill(INK, strip)
                canvas.fill(PAPER, (strip.x + 1, strip.y + 1, shows - 1, strip.height - 2))
                rank = str(under.card.rank)
                suit = str(under.card).removeprefix(rank)
                colour = RED if suit in "♥♦" else INK
                for row, words in enumerate((rank, suit)):
                    paint.text(canvas, words, strip.x + 2, strip.y + 4 + row * paint.LINE, colour)

    def _layer(self, small: bool, *grids: list[int]) -> Layer:
        """Cells that all start centred on a card's place at the canvas's corner."""
        place, tile = SMALL if small else LARGE, self.sheet(small=small).tile
        origin = (place[0] - tile[0]) // 2, (place[1] - tile[1]) // 2
        return Layer(*grids, origin=origin, pitch=(0, 0))
