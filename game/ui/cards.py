"""Cards on the canvas, from any sheet in the retro_cards layout."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from pygame import SRCALPHA, Rect, Surface

from game.core import DECK, Card
from game.engine import Colour, EngineError, Layer, SpriteSheet
from game.saves.settings import CHOICES, FREE_BACKS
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
_BACKS = [
    FIRST_BACK + back if back < FREE_BACKS else catalog.FIRST_PRIZE_BACK + back - FREE_BACKS
    for back in CHOICES["card_back"]
]
_SIDEWAYS_PARTS = (((1, 1, 9, 22), (1, 1)), ((10, 11, 16, 25), (17, 1)))
"""A small face's index and its picture, and where each goes on a card that lies sideways."""
_OWN_RANK_SHOWS = 30
"""On a player's own sheet, the rank may be anywhere in this many pixels of width."""


class PlacedCard(NamedTuple):
    """A card, or None for its back, with its top left corner."""

    card: Card | None
    x: int
    y: int
    width: float = 1
    """The share of its width that shows. It is under 1 while the card turns over."""
    lift: int = 0
    """How far above the felt it flies."""
    small: bool = False
    sideways: bool = False

    @property
    def area(self) -> Rect:
        width, height = SMALL if self.small else LARGE
        return Rect(self.x, self.y, *((height, width) if self.sideways else (width, height)))

    def moved(self, dx: int, dy: int) -> "PlacedCard":
        card, x, y, width, lift, small, sideways = self
        return PlacedCard(card, x + dx, y + dy, width, lift, small, sideways)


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
def _shapes(sheet: SpriteSheet, colour: Colour) -> SpriteSheet:
    return sheet.tinted(colour)


@lru_cache(maxsize=2)
def _faces_across(small_cards: SpriteSheet) -> SpriteSheet:
    """Faces for small cards that lie sideways. They stay upright, so a 6 is not a 9."""

    def rearranged(face: Surface) -> Surface:
        picture = Surface(SMALL[::-1], SRCALPHA)
        for part, corner in _SIDEWAYS_PARTS:
            picture.blit(face, corner, part)
        return picture

    return small_cards.changed(SMALL[::-1], rearranged)


def _layer(
    sheet: SpriteSheet, sprites: tuple[int, ...], placed: PlacedCard, dx: int, dy: int
) -> Layer:
    """A card's sprites as one layer, turned as `placed` says and moved by `dx` and `dy`."""
    make = _new_layer if placed.lift or placed.width != 1 else _still_layer
    return make(sheet, sprites, placed, dx, dy)


def _new_layer(
    sheet: SpriteSheet, sprites: tuple[int, ...], placed: PlacedCard, dx: int, dy: int
) -> Layer:
    cell = Rect((0, 0), sheet.tile).move_to(center=placed.area.center)
    layer = Layer(*([sprite] for sprite in sprites), origin=cell.topleft, sheet=sheet)
    layer.move(0, 0, dx, dy, placed.width, placed.sideways)
    return layer


_still_layer = lru_cache(maxsize=256)(_new_layer)


class CardArt(NamedTuple):
    back: int
    """Which of the backs, from 0."""
    four_colour: bool = False
    own: SpriteSheet | None = None
    """The player's own sheet, which stands in for our large cards."""

    def layers(self, cards: Sequence[PlacedCard], shadow: Colour | None = None) -> Iterator[Layer]:
        """The cards' layers, bottom first. All shadows come first, so they fall only on felt."""
        for each in cards if shadow else ():
            shapes = _shapes(self._sheet(each), shadow)
            yield _layer(shapes, (BLANK,), each, 1 + each.lift, 1 if each.small else 2)
        for each in cards:
            sheet, face = self._sheet(each), _FACES[each.card] if each.card else _BACKS[self.back]
            if each.card and each.small and each.sideways and each.width == 1:
                yield _layer(sheet, (BLANK,), each, 0, -each.lift)
                yield art.layer(_faces_across(sheet), face, (each.x, each.y - each.lift))
            else:
                yield _layer(sheet, (BLANK, face), each, 0, -each.lift)

    def draw(
        self, canvas: Surface, cards: Sequence[PlacedCard], shadow: Colour | None = None
    ) -> None:
        art.draw_layers(canvas, self.layers(cards, shadow))
        if self.own:
            _name_covered_cards(canvas, cards, self.own)

    def draw_row(
        self, canvas: Surface, row: Sequence[Card | None], x: int, y: int, room: int, shadow: Colour
    ) -> list[tuple[int, int]]:
        """Draw a fan of cards that lie still, and give their corners."""
        places = fan(len(row), x, y, room)
        self.draw(
            canvas, [PlacedCard(card, *at) for card, at in zip(row, places, strict=True)], shadow
        )
        return places

    def draw_slot(self, canvas: Surface, x: int, y: int, colour: Colour) -> None:
        slot = PlacedCard(DECK[0], x, y)
        _layer(_shapes(self._sheet(slot), colour), (EMPTY_SLOT,), slot, 0, 0).draw(canvas)

    def _sheet(self, placed: PlacedCard) -> SpriteSheet:
        """The sheet to draw a card from. A player's own has no small cards or prize backs."""
        four = self.four_colour
        if placed.small:
            return art.sheet(catalog.SMALL_CARDS_FOUR_COLOUR if four else catalog.SMALL_CARDS)
        if self.own and (placed.card or self.back < FREE_BACKS):
            return self.own
        return art.sheet(catalog.CARDS_FOUR_COLOUR if four else catalog.CARDS)


def _name_covered_cards(canvas: Surface, cards: Sequence[PlacedCard], sheet: SpriteSheet) -> None:
    """Write the rank and suit on what shows of each card that the next one covers."""
    blank = sheet.sprite(BLANK)
    for under, over in pairwise(cards):
        shows = over.x - under.x
        flat = under.width == 1 and not (under.small or under.sideways)
        if (
            under.card
            and flat
            and 0 < shows < _OWN_RANK_SHOWS
            and under.area.colliderect(over.area)
        ):
            tile = blank.get_rect(center=under.area.center)
            strip = blank.get_bounding_rect().move(tile.topleft).move_to(width=shows)
            canvas.fill(INK, strip)
            canvas.fill(PAPER, (strip.x + 1, strip.y + 1, shows - 1, strip.height - 2))
            rank, suit = str(under.card.rank), under.card.suit.value
            for row, words in enumerate((rank, suit)):
                y = strip.y + 4 + row * paint.LINE
                paint.text(canvas, words, strip.x + 2, y, RED if suit in "♥♦" else INK)
