"""The rooms: each has a module here for its wall, and a source file for its props and patterns."""

from collections.abc import Callable
from functools import cache

from scripts.art import chips
from scripts.art.light import darken
from scripts.art.people import bust
from scripts.art.picture import Picture, blank, pack, solid, stamp
from scripts.art.rooms import (
    classic,
    custom,
    downtown,
    european,
    furniture,
    riverboat,
    strip,
    tourist,
)
from scripts.art.rooms.decor import Look, Props, tiled
from scripts.art.shapes import coordinates, dither, shifted
from sprites import catalog, stage

ROOMS: dict[str, tuple[Callable[[int], Picture], Look]] = {
    "classic": (classic.wall, classic.LOOK),
    "riverboat": (riverboat.wall, riverboat.LOOK),
    "downtown": (downtown.wall, downtown.LOOK),
    "tourist": (tourist.wall, tourist.LOOK),
    "european": (european.wall, european.LOOK),
    "strip": (strip.wall, strip.LOOK),
    "custom": (custom.wall, custom.LOOK),
}
"""Each room's wall at a tick of its idle motion, and the look of its furniture."""
PICTURE_LEFT = 212
"""Where a room's picture is cut from its backdrop."""


@cache
def backdrop(name: str) -> Picture:
    """The empty room, shared between callers: copy it before changing it."""
    (wall, look), props = ROOMS[name], Props(name)
    _, y = coordinates(stage.WIDTH, stage.HEIGHT)
    table = furniture.table(look, props["motif"])
    room = tiled(props["floor"], stage.WIDTH, stage.HEIGHT)
    darken(room, shifted(solid(table), 0, 8) | dither((stage.FELT_TOP + 8 - y) * 2))
    for start in (284, 300):
        darken(room, dither(y - start))
    room[dither((y - stage.TABLE_BOTTOM + 8) * 2) | (y < stage.WALL_TOP)] = "k"
    stamp(room, wall(0), 0, stage.WALL_TOP)
    furniture.add_chairs(room, look, props["upholstery"])
    stamp(room, table, 0, 0)
    furniture.add_sign(room, look)
    return room


def idle_sheet() -> Picture:
    left, top = stage.IDLE[0], stage.IDLE[1] - stage.WALL_TOP
    tiles = [
        ROOMS[name][0](tick)[top : top + catalog.IDLE.height, left : left + catalog.IDLE.width]
        for name in catalog.ROOM_NAMES
        for tick in range(catalog.IDLE_FRAMES)
    ]
    return pack(catalog.IDLE, tiles, catalog.IDLE_FRAMES)


def picture_sheet() -> Picture:
    tiles = list(map(_picture, catalog.ROOM_NAMES, catalog.DEALER_NAMES))
    return pack(catalog.ROOM_PICTURES, tiles, 1)


def _picture(name: str, dealer: str) -> Picture:
    """The dealer and the best of the room, over a stretch of rail and cloth with no rack on it."""
    sheet, wall = catalog.ROOM_PICTURES, stage.TABLE_TOP - stage.WALL_TOP
    picture, room = blank(sheet.width, sheet.height), backdrop(name)
    stamp(picture, room, -PICTURE_LEFT, -stage.WALL_TOP)
    stamp(picture, bust(dealer, "pleased"), stage.DEALER[0] - PICTURE_LEFT, 0)
    picture[wall:] = ROOMS[name][1].cloth[0]
    rail = room[[stage.TABLE_TOP + row for row in (0, 3, 5, 6, 7, 9, 10, 12)], 100:]
    stamp(picture, rail, 0, wall)
    for denomination, x, count in ((3, 19, 2), (2, 6, 4)):
        for level in range(count):
            stamp(picture, chips.small(chips.DENOMINATIONS[denomination]), x, 60 - 2 * level)
    return picture
