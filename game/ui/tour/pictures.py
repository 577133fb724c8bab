"""The small pictures that the tour's screens share: stars, trophies, rooms and prizes."""

from collections.abc import Collection
from functools import cache

from pygame import SRCALPHA, Rect, Surface

from game.core.money import DOLLAR
from game.engine import Colour, load_png
from game.tour import ROOMS, Progress, Star
from game.tour.prizes import Prize
from game.tour.progress import CLEAN_RUN
from game.ui import art, fittings, paint
from game.ui.cards import CardArt, Placed
from game.ui.table.chips import draw_chips
from sprites import catalog
from sprites.palette import GOLD, INK, PAPER, PRIZE_FELTS, SLATE

_FELTS_BORDER = Rect(60, 107, 15, 58)
"""Two of the motifs at the side of a felt's picture."""


def badge(canvas: Surface, number: int, x: int, y: int) -> None:
    canvas.blit(art.sheet(catalog.BADGES).sprite(number), (x, y))


def stars(canvas: Surface, won: Collection[Star], x: int, y: int) -> None:
    """A room's three, centred on `x`."""
    for index, star in enumerate(Star):
        number = catalog.STAR if star in won else catalog.NO_STAR
        badge(canvas, number, x - 17 + 12 * index, y)


def star_section(canvas: Surface, words: str, area: Rect, *, won: bool) -> None:
    """The heading of the part of a page that tells of one star."""
    badge(canvas, catalog.STAR if won else catalog.NO_STAR, area.x, area.y - 1)
    fittings.section(canvas, words, area.x + 15, area.y + 2, area.width - 15)


def clean_play(canvas: Surface, area: Rect, progress: Progress, lap: int, room: str) -> None:
    """The star's heading, over a meter of the run toward it."""
    run, needed = progress.clean_run(lap, room), CLEAN_RUN[lap]
    meter = Rect(area.x, area.y + 15, area.width - 50, 11)
    star_section(canvas, "Clean play", area, won=run == needed)
    paint.block(canvas, meter, INK)
    paint.outline(canvas, meter, SLATE)
    canvas.fill(GOLD, (meter.x + 2, meter.y + 2, (meter.width - 4) * run // needed, 7))
    paint.text(canvas, f"{run} of {needed}", area.right, meter.y + 2, PAPER, "right")


def trophy(
    canvas: Surface, lap: int, room: str, x: int, bottom: int, tint: Colour | None = None
) -> None:
    number = (lap - 1) * len(ROOMS) + [each.name for each in ROOMS].index(room) + 1
    picture = art.sheet(catalog.TROPHIES, tint).sprite(number)
    canvas.blit(picture, picture.get_rect(midbottom=(x, bottom)))


def view_of(room: str) -> Surface:
    return art.sheet(catalog.ROOM_PICTURES).sprite(catalog.ROOM_NAMES.index(room) + 1)


@cache
def prize_picture(prize: Prize, *, locked: bool = False) -> Surface:
    """A card back at both sizes, or a piece of felt with a bet on it."""
    picture = Surface((96, 66), SRCALPHA)
    if isinstance(prize.value, int):
        backs = [Placed(None, 7, 0), Placed(None, 61, 28, small=True)]
        CardArt(prize.value).draw(picture, backs)
    else:
        cloth = load_png(art.FOLDER / f"felt_{prize.value}.png")
        inside = picture.get_rect().inflate(-8, -8)
        picture.fill(PRIZE_FELTS[prize.value].base, inside)
        for x in (inside.left, inside.right - _FELTS_BORDER.width):
            picture.blit(cloth, (x, inside.y), _FELTS_BORDER)
        draw_chips(picture, 15 * DOLLAR, (48, 34))
        fittings.frame(picture, picture.get_rect(), catalog.RAIL_FRAME)
    if locked:
        paint.dim(picture, picture.get_rect())
    return picture
