"""Decoration for pages: frames, felt, light panels, portraits and views of the rooms."""

from functools import lru_cache
from itertools import pairwise, product

from pygame import SRCALPHA, Rect, Surface, transform

from game.casino import VENUES
from game.core import Limits
from game.engine import Colour
from game.ui import art, paint
from game.ui.table.felt import backdrop
from sprites import catalog, palette, stage
from sprites.palette import FELTS, GOLD, GOLD_DARK, INK, NIGHT, PAPER, RED_DARK, SHADE, SLATE

_CORNER = catalog.FRAMES.width // 2
NOTICE_MARGIN = 18
_BOOTHS_ROLL = 8
"""The height of the roll at the top of the booth's sprite. The rest of it repeats downward."""
ROOM_WIDTH = 252
"""A view of a room this wide has the dealer and the whole of the sign."""


@lru_cache(maxsize=16)
def _stretched(number: int, width: int, height: int) -> Surface:
    def cuts(size: int) -> list[tuple[int, int]]:
        return list(pairwise((0, _CORNER, size - _CORNER, size)))

    tile, whole = art.sheet(catalog.FRAMES).sprite(number), Surface((width, height), SRCALPHA)
    parts = product(cuts(tile.width), cuts(tile.height))
    places = product(cuts(width), cuts(height))
    for ((a, b), (c, d)), ((left, right), (top, bottom)) in zip(parts, places, strict=True):
        part = tile.subsurface(a, c, b - a, d - c)
        whole.blit(transform.scale(part, (right - left, bottom - top)), (left, top))
    return whole


def frame(canvas: Surface, area: Rect, number: int, fill: Colour | None = None) -> None:
    """One of the catalog's frames, just inside `area`."""
    if fill:
        canvas.fill(fill, area.inflate(-6, -6))
    canvas.blit(_stretched(number, *area.size), area)


def notice(canvas: Surface, area: Rect, heading: str, words: str) -> None:
    """A heading and a few lines in a gilt frame, with room for buttons under them."""
    frame(canvas, area, catalog.GILT_FRAME, NIGHT)
    paint.heading(canvas, heading, area.centerx, area.y + 15)
    paint.paragraph(canvas, words, area.inflate(-2 * NOTICE_MARGIN, -76), align="centre")


def felt(canvas: Surface, area: Rect, table_name: str) -> None:
    """A table's cloth, inside a padded rail that casts a shadow on it."""
    colours, cloth = FELTS[table_name], area.inflate(-10, -10)
    canvas.fill(colours.shadow, area.inflate(-6, -6))
    paint.block(canvas, Rect(cloth.x + 1, cloth.y + 2, cloth.w - 1, cloth.h - 2), colours.base)
    frame(canvas, area, catalog.RAIL_FRAME)


def card(canvas: Surface, area: Rect, heading: str = "") -> Rect:
    """A light panel, for dark text. Returns the space inside its margins and under any heading."""
    frame(canvas, area, catalog.CARD_FRAME, PAPER)
    inside = area.inflate(-26, -24)
    if not heading:
        return inside
    section(canvas, heading, *inside.topleft, inside.width, on_card=True)
    return inside.move_to(height=inside.height - 15, bottom=inside.bottom)


def section(
    canvas: Surface, words: str, x: int, y: int, width: int, *, on_card: bool = False
) -> None:
    """A small heading, followed by a rule that ends in a diamond."""
    left = paint.text(canvas, words, x, y, RED_DARK if on_card else GOLD).right + 5
    right = x + width
    canvas.fill(SHADE if on_card else SLATE, (left, y + 3, right - left - 7, 1))
    for reach in range(3):
        canvas.fill(GOLD_DARK, (right - 3 - reach, y + 1 + reach, 2 * reach + 1, 5 - 2 * reach))


def portrait(canvas: Surface, name: str, x: int, bottom: int, face: str = "calm") -> None:
    """A dealer or a player, centred on `x`."""
    sheet, number = catalog.portrait(name, face)
    paint.sprite(canvas, sheet, number, midbottom=(x, bottom))


def booth(canvas: Surface, area: Rect) -> None:
    """The leather seat back behind portraits."""
    tile = art.sheet(catalog.BOOTH).sprite(1)
    rows = range(area.top, area.bottom, tile.height - _BOOTHS_ROLL)
    for x, y in product(range(area.left, area.right, tile.width), reversed(rows)):
        canvas.blit(tile, (x, y), (0, 0, area.right - x, area.bottom - y))


def ledge(canvas: Surface, area: Rect) -> None:
    """The wooden counter in front of portraits."""
    canvas.fill(palette.WOOD_DARK, area)
    for row, colour in enumerate((INK, GOLD_DARK, palette.WOOD_LIGHT, palette.WOOD)):
        canvas.fill(colour, (area.x, area.y + row, area.width, 1))
    canvas.fill(INK, (area.x, area.bottom - 1, area.width, 1))


def room(
    canvas: Surface, area: Rect, table_name: str, limits: Limits, cloth: str | None = None
) -> None:
    """The middle of a room in a gilt frame: its dealer, its sign, and felt from 72 px down."""
    inside = area.inflate(-8, -8)
    part = inside.move_to(midtop=(art.CENTRE, stage.WALL_TOP))
    canvas.blit(backdrop(table_name, cloth, limits), inside, part)
    table_edge = inside.top + stage.TABLE_TOP - stage.WALL_TOP
    portrait(canvas, VENUES[table_name].dealer, inside.centerx, table_edge)
    frame(canvas, area, catalog.GILT_FRAME)
