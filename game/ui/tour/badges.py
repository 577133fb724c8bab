"""The small pictures that the tour's screens share: stars, trophies, prizes and meters."""

from collections.abc import Collection
from functools import cache

from pygame import SRCALPHA, Rect, Surface

from game.engine import Colour, load_png
from game.tour import ROOMS, YOU, Star
from game.tour.prizes import Prize
from game.ui import art, paint
from game.ui.cards import CardArt, Placed
from sprites import catalog
from sprites.palette import GOLD, INK, SLATE

STAR_PITCH = 12
_SWATCH = Rect(74, 118, 96, 66)
"""The part of a felt that shows its colours and its motif."""


def name_of(entrant: str) -> str:
    return "You" if entrant == YOU else entrant.capitalize()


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
    """A card back at both sizes, or a swatch of a felt."""
    picture = Surface(_SWATCH.size, SRCALPHA)
    if isinstance(prize.value, int):
        backs = [Placed(None, 7, 0), Placed(None, 61, 28, small=True)]
        CardArt(prize.value).draw(picture, backs)
    else:
        felt = load_png(art.FOLDER / f"felt_{prize.value}.png")
        picture.blit(felt, (0, 0), _SWATCH)
        paint.outline(picture, picture.get_rect(), INK)
    return picture
