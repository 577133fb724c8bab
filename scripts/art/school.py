"""The school: a classroom behind the card room, and the pages' board turned into a blackboard."""

import numpy as np

from scripts.art import chips, page
from scripts.art.fonts import words
from scripts.art.light import cast, darken, neon
from scripts.art.picture import (
    Picture,
    blank,
    mirrored,
    numbered,
    pack,
    solid,
    stamp,
    stamp_centred,
)
from scripts.art.rail import rail
from scripts.art.rooms.decor import framed, moulding, panel
from scripts.art.shapes import coordinates, dither, gradient, outlined, root
from scripts.art.source import drawings
from sprites import stage
from sprites.catalog import SIGNALS
from sprites.stage import HEIGHT, WIDTH

DADO = 226
SLATE = "e"
DESK_RAIL = "kvrRrrvxkoOokYyk"
BOOKS = ("Rrv", "Bba", "GgE", "Ppu", "NAo")
"""Each binding, from light to dark."""


def classroom() -> Picture:
    room = _wall()
    left, top, width, height = stage.BLACKBOARD
    cast(room, framed(blank(width, height, SLATE), "kyOOoxk"), left - 7, top - 7)
    tray = top + height + 4
    cast(room, outlined(moulding("yOOox", width + 18)), left - 10, tray)
    _lay_chalk(room, left + 30, tray + 1)
    _stand(room, _drawing("cat"), left + width - 34, tray + 1)
    _stand(room, _shelf_of_books(), 108, stage.DESK_TOP + 2)
    stamp(room, _desk(), 0, stage.DESK_TOP)
    _furnish_the_desk(room)
    return room


def blackboard() -> Picture:
    picture = page.page_backdrop()
    x, y = coordinates(WIDTH, HEIGHT)
    board = (picture == "n") & (y > page.BOARD_TOP + 7) & (y < page.RAIL_TOP)
    board &= np.abs(2 * x + 1 - WIDTH) < WIDTH - 2 * page.BOARD_LEFT
    return np.where(board, SLATE, picture)


def _drawing(name: str) -> Picture:
    return outlined(drawings("rooms/classic" if name == "cat" else "school")[name])


def _stand(picture: Picture, thing: Picture, x: int, bottom: int) -> None:
    cast(picture, thing, x, bottom - len(thing))


def _wall() -> Picture:
    x, y = coordinates(WIDTH, HEIGHT)
    wall = np.where(solid(drawings("room")["wallpaper"])[y % 16, (x + 8) % 16], "d", "n")
    darken(wall, dither((root((x - 90) ** 2 + (y - 110) ** 2) - 120) // 6))
    stamp(wall, blank(WIDTH, HEIGHT, "x"), 0, DADO)
    for left in range(-14, WIDTH, 56):
        stamp(wall, panel(44, 60, "x", "ok"), left, DADO + 12)
    stamp(wall, moulding("kOoooxk"), 0, DADO)
    stamp_centred(wall, neon(words("NIGHT SCHOOL"), "FHu"), 84, 14)
    return wall


def _lay_chalk(picture: Picture, x: int, bottom: int) -> None:
    for name, colours, along in (("eraser", "", 0), ("chalk", "wM", 34), ("chalk", "Yy", 49)):
        thing = outlined(numbered(drawings("school")[name], colours))
        stamp(picture, thing, x + along, bottom - len(thing))


def _shelf_of_books() -> Picture:
    """A low bookcase, with the school's owl on it."""
    case = framed(blank(42, 24, "k"), "oOk")
    x = 3
    for index, (width, height) in enumerate(((6, 21), (5, 18), (7, 22), (5, 19), (6, 20), (7, 17))):
        light, middle, dark = list(BOOKS[index % len(BOOKS)])
        book = blank(width, height, middle)
        book[:, 0], book[:, -1] = light, dark
        book[[2, -3]], book[6:9, 2:-2] = "y", "h"
        stamp(case, book, x, 27 - height)
        x += width + 1
    owl = outlined(mirrored(drawings("school")["owl"]))
    whole = blank(case.shape[1], len(case) + len(owl) - 1)
    stamp(whole, case, 0, len(owl) - 1)
    stamp(whole, owl, (case.shape[1] - owl.shape[1]) // 2, 0)
    return whole


def _desk() -> Picture:
    x, y = coordinates(WIDTH, HEIGHT - stage.DESK_TOP)
    across = np.abs(2 * x + 1 - WIDTH) // 2
    gloom = np.clip((root(across**2 + (y - 30) ** 2 * 64) - 190) // 3, 0, 16)
    cloth = gradient("gEe", gloom + np.clip((across - 290) // 2, 0, 16))
    cloth[y < len(DESK_RAIL) + 2] = "e"
    return np.where(y < len(DESK_RAIL), rail(y, across, DESK_RAIL), cloth)


def _furnish_the_desk(room: Picture) -> None:
    floor = stage.DESK_TOP + 46
    for level, (colours, x) in enumerate(zip(BOOKS, (26, 30, 24), strict=False)):
        book = outlined(numbered(drawings("school")["book"], colours))
        _stand(room, book, x, floor - level * (len(book) - 1))
    _stand(room, _drawing("apple"), 78, floor)
    _stand(room, _drawing("bell"), 112, floor - 3)
    for denomination, x, y, count in ((3, 566, -14, 4), (2, 540, -11, 3), (5, 590, -9, 2)):
        chip = chips.lying(chips.DENOMINATIONS[denomination])
        cast(room, chip, x, floor + y)
        for level in range(1, count):
            stamp(room, chip, x + level % 3 // 2, floor + y - chips.THICKNESS * level)


def signal_sheet() -> Picture:
    signals = [outlined(each) for each in drawings("signals").values()]
    return pack(SIGNALS, signals, len(signals))
