"""The small pictures that the tour's screens share: stars, trophies, prizes and meters."""

from collections.abc import Collection
from functools import cache

from pygame import BLEND_RGB_MULT, SRCALPHA, Rect, Surface, draw

from game.core.money import DOLLAR
from game.engine import Colour, load_png
from game.tour import ROOMS, Star
from game.tour.prizes import Prize
from game.ui import art, paint
from game.ui.cards import CardArt, Placed
from game.ui.table.chips import draw_chips
from sprites import catalog
from sprites.palette import GOLD, GOLD_DARK, INK, MAROON, PRIZE_FELTS, RED, RED_DARK, SLATE

STAR_PITCH = 12
_SWATCH = Rect(62, 112, 96, 66)
"""The part of a felt that shows its colours and its motif."""
_RAIL = (INK, RED_DARK, RED, RED_DARK, MAROON, GOLD_DARK, INK)
"""From the outside in, a pixel each."""
_STAKE = 15 * DOLLAR


def badge(canvas: Surface, number: int, x: int, y: int) -> None:
    canvas.blit(art.sheet(catalog.BADGES).sprite(number), (x, y))


def stars(canvas: Surface, won: Collection[Star], x: int, y: int) -> None:
    """A room's three, centred on `x`."""
    for index, star in enumerate(Star):
        number = catalog.STAR if star in won else catalog.NO_STAR
        badge(canvas, number, x - 17 + STAR_PITCH * index, y)


def trophy(
    canvas: Surface, lap: int, room: str, x: int, bottom: int, tint: Colour | None = None
) -> None:
    number = (lap - 1) * len(ROOMS) + [each.name for each in ROOMS].index(room) + 1
    picture = art.sheet(catalog.TROPHIES, tint).sprite(number)
    canvas.blit(picture, picture.get_rect(midbottom=(x, bottom)))


def meter(canvas: Surface, area: Rect, share: float, colour: Colour = GOLD) -> None:
    paint.block(canvas, area, INK)
    paint.outline(canvas, area, SLATE)
    inside = area.inflate(-4, -4)
    canvas.fill(colour, inside.move_to(width=round(inside.width * min(1, share))))


@cache
def prize_picture(prize: Prize) -> Surface:
    """A card back at both sizes, or a felt on a little table."""
    picture = Surface(_SWATCH.size, SRCALPHA)
    if isinstance(prize.value, int):
        backs = [Placed(None, 7, 0), Placed(None, 61, 28, small=True)]
        CardArt(prize.value).draw(picture, backs)
    else:
        _draw_little_table(picture, prize.value)
    return picture


def _draw_little_table(picture: Surface, cloth: str) -> None:
    """The felt inside a padded rail, with a bet on it."""
    area, felt = picture.get_rect(), PRIZE_FELTS[cloth]
    for inset, colour in enumerate(_RAIL):
        _draw_table_shape(picture, colour, inset)
    inside = Surface(area.size, SRCALPHA)
    _draw_table_shape(inside, (255, 255, 255), len(_RAIL))
    inside.blit(load_png(art.FOLDER / f"felt_{cloth}.png"), (0, 0), _SWATCH, BLEND_RGB_MULT)
    picture.blit(inside, area)
    circle = Rect(0, 0, 24, 15).move_to(center=(area.centerx + 14, area.bottom - 24))
    draw.ellipse(picture, felt.print, circle, 1)
    draw_chips(picture, _STAKE, circle.center, small=True)


def _draw_table_shape(picture: Surface, colour: Colour, inset: int) -> None:
    top, bottom = max(1, 7 - inset), 34 - inset
    area = picture.get_rect().inflate(-2 * inset, -2 * inset)
    draw.rect(picture, colour, area, 0, top, top, top, bottom, bottom)
