"""The six rooms from the street, each lit when it is open and dark when it is not."""

import numpy as np

from scripts.art.fonts import words
from scripts.art.light import glow, neon
from scripts.art.picture import Picture, blank, fill, pack, recolour, solid, stamp, stamp_centred
from scripts.art.rooms.decor import Props, arch, moulding, post, spokes, turning
from scripts.art.shapes import (
    coordinates,
    edge,
    ellipse,
    gradient,
    noise,
    outlined,
    rounded,
    shifted,
    shrunk,
)
from scripts.art.source import drawings
from scripts.art.window import building
from sprites.catalog import BUILDINGS
from sprites.tour_map import STOPS

_UNLIT = dict(zip("LYNHqCwhMmjyORAGlirIB", "nndupTSSSszoorWEgbWua", strict=True))
"""With the lamps out, only the moon shows a building."""


def building_sheet() -> Picture:
    builders = (_back_room, _tiki_hut, _salon, _steamer, _neon_hall, _tower)
    lit = [_on_its_foot(build()) for build, _ in zip(builders, STOPS, strict=True)]
    return pack(BUILDINGS, lit + [recolour(each, _UNLIT) for each in lit], len(lit))


def _on_its_foot(picture: Picture) -> Picture:
    tile, (height, width) = blank(BUILDINGS.width, BUILDINGS.height), picture.shape
    stamp(tile, picture, (BUILDINGS.width - width) // 2, BUILDINGS.height - height)
    return tile


def _window(width: int, height: int, curve: int = 0) -> Picture:
    shape = arch(width, height, curve) if curve else np.ones((height, width), bool)
    _, y = coordinates(width, height)
    return np.where(shape, np.where(y < height // 2, "L", "Y"), ".")


def _back_room() -> Picture:
    street = blank(84, 68)
    stamp(street, outlined(building(19, 36, "dsYy")), 0, 30)
    stamp(street, outlined(building(17, 28, "dsYy")), 65, 38)
    x, y = coordinates(46, 52)
    wall = np.where((y % 3 == 2) | ((x + y // 3 * 3) % 6 == 0), "W", "r")
    wall[(noise((x + y // 3 * 3) // 6, y // 3) < 50) & (wall == "r")] = "A"
    glow(wall, 23, 38, 17)
    stamp(wall, moulding("MmSk", 46), 0, 0)
    for row, top in enumerate((8, 21)):
        for column, left in enumerate((5, 19, 33)):
            pane = _window(6, 7) if (row + column) % 2 == 0 else blank(6, 7, "a")
            pane[3] = "x"
            stamp(wall, outlined(pane, "x"), left, top - 1)
            stamp(wall, moulding("m", 8), left, top + 8)
    door = blank(8, 12, "g")
    door[2:4, 2:6], door[7, 6], door[:, 0] = "L", "Y", "G"
    stamp(wall, outlined(door), 18, 39)
    awning = np.where(coordinates(18, 4)[0] // 2 % 2, "w", "G")
    awning[3] = np.where(awning[3] == "w", "h", "g")
    stamp(wall, outlined(awning), 13, 33)
    for left in (4, 34):
        stamp(wall, outlined(_window(6, 5), "x"), left, 42)
    stamp(street, outlined(wall), 19, 14)
    stamp(street, drawings("tour")["tank"], 24, 2)
    stamp(street, drawings("tour")["kitten"], 52, 3)
    return street


def _tiki_hut() -> Picture:
    beach, parts = blank(96, 58), drawings("tour")
    stamp(beach, outlined(parts["palm"]), 0, 28)
    stamp(beach, outlined(parts["palm"][:, ::-1]), 73, 24)
    stamp(beach, post("kOok", 8), 82, 50)
    wall = np.tile(post("yOo", 16), 14)
    wall[[5, 11]] = "o"
    stamp(wall, outlined(_window(10, 13, 4), "x"), 15, 2)
    for left in (3, 31):
        stamp(wall, outlined(_window(6, 5), "x"), left, 4)
    stamp(beach, outlined(wall), 26, 36)
    x, y = coordinates(63, 38)
    across = np.abs(x - 31)
    shape = (across <= 2 + y // 3 + y * y // 76) & (y < 35 + noise(x, x) % 3)
    straw = gradient("LYyO", (x - 31 + y) * 2 // 3 + 16 + noise(x, y // 4) // 22)
    straw[(y + noise(x, x) % 2) % 9 == 8] = "O"
    roof = np.where(shape, straw, ".")
    gable = (across <= (y - 14) // 2) & (y < 32)
    roof[gable] = np.where(edge(gable), "x", "A")[gable]
    roof[24:26, [28, 29, 33, 34]], roof[28, 28:35], roof[29, 29:34] = "C", "w", "x"
    stamp(beach, outlined(roof), 15, 0)
    stamp(beach, outlined(moulding("jOo", 56)), 19, 53)
    for left in (17, 74):
        stamp(beach, outlined(parts["flame"]), left - 2, 38)
    return beach


def _salon() -> Picture:
    palace = blank(95, 68)
    for left, size, top in ((31, 31, 8), (4, 15, 27), (74, 15, 27)):
        x, _ = coordinates(size, size)
        dome = np.where(ellipse(size, size), gradient("LYyO", x * 52 // size), ".")[: size * 3 // 5]
        dome[:, size // 2] = "y"
        stamp(palace, outlined(post("Y", 6)), left + size // 2, top - 5)
        stamp(palace, outlined(dome), left, top)
    front = blank(91, 26, "h")
    stamp(front, moulding("wwYm", 91), 0, 0)
    front[-4:] = moulding("mMmS", 91)
    for left in (4, 14, 72, 82):
        stamp(front, outlined(_window(3, 11, 1), "O"), left, 7)
    stamp(palace, outlined(front), 1, 36)
    porch = blank(43, 22, "O")
    for left in range(4, 40, 10):
        stamp(porch, _window(5, 16, 2), left, 4)
    for left in range(0, 43, 10):
        stamp(porch, post("wwm", 22), left, 0)
    stamp(palace, outlined(porch), 25, 37)
    x, y = coordinates(49, 13)
    gable = np.abs(x - 24) <= 4 + y * 2
    pediment = np.where(shrunk(shrunk(gable)), "r", fill(gable, "w"))
    pediment[5:9, 23:26] = pediment[6:8, 22:27] = "Y"
    stamp(palace, outlined(pediment), 22, 24)
    for step, width in enumerate((47, 53, 59)):
        stair = moulding("wm", width)
        stair[:, width // 2 - 6 : width // 2 + 7] = moulding("Rr", 13)
        outlined_stair = np.pad(stair, ((0, 1), (1, 1)), constant_values="k")
        stamp(palace, outlined_stair, 46 - width // 2, 61 + 2 * step)
    return palace


def _steamer() -> Picture:
    boat = blank(100, 62)
    for left in (58, 69):
        for puff, size in enumerate((5, 7, 9)):
            cloud = fill(ellipse(size + 2, size - 2), "mSs"[puff])
            stamp_centred(boat, cloud, left - 1 - 8 * puff, 9 - 3 * puff + (left > 60))
        stack = post("Ssn", 24)
        stack[4:6] = list("Rrv")
        stamp(boat, outlined(stack), left, 13)
        stamp(boat, outlined(moulding("Yy", 5)), left - 1, 11)
    for left, top, width in ((40, 22, 14), (28, 31, 50), (22, 41, 64)):
        deck = blank(width, 9, "w")
        deck[-1], deck[0] = "m", "M"
        for window in range(2, width - 3, 5):
            stamp(deck, outlined(_window(2, 3), "h"), window - 1, 1)
            deck[2:6, window : window + 2] = np.array(list("NYYN"))[:, None]
        deck[6], deck[7, ::2] = "S", "S"
        stamp(boat, outlined(deck), left, top)
        stamp(boat, outlined(moulding("R", width + 4)), left - 2, top - 1)
    x, y = coordinates(82, 7)
    stamp(boat, outlined(np.where(x < 82 - 2 * y, moulding("YwwMaan", 82), ".")), 15, 50)
    rim = ellipse(25, 25)
    wheel = fill(rim, "W")
    wheel[spokes(25, turning(0)) & rim | rim & ~ellipse(25, 25, 2)] = "R"
    wheel[ellipse(25, 25, 10)] = "Y"
    stamp(boat, outlined(wheel), 1, 33)
    stamp(boat, post("M", 14), 92, 36)
    stamp(boat, moulding("RwR", 6), 86, 36)
    x, y = coordinates(100, 5)
    foam = (noise(x // 3, y) < 150 - 25 * y) & (y % 2 == 0)
    stamp(boat, np.where(foam, np.where(x < 30, "w", np.where(y, "y", "i")), "."), 0, 57)
    return boat


def _neon_hall() -> Picture:
    hall = blank(88, 72)
    board = fill(rounded(37, 32, 6), "n")
    stamp_centred(board, neon(solid(Props("downtown")["horseshoe"]), "wDt"), 18, 14)
    stamp(hall, outlined(outlined(board, "y")), 24, 0)
    wall = np.tile(post("TTTt", 26), 21)
    for left in (5, 17, 59, 71):
        stamp(wall, outlined(moulding("qqqHHHHII", 6)), left, 12)
    doors = _window(20, 14)
    doors[:, [6, 13]], doors[7] = "O", "y"
    stamp(wall, outlined(doors), 31, 11)
    stamp(hall, outlined(wall), 1, 44)
    sign = fill(rounded(64, 23, 2), "r")
    x, y = coordinates(64, 23)
    sign[edge(shrunk(solid(sign))) & ((x + y) % 3 == 0)] = "L"
    sign[3:-3, 3:-3] = "n"
    letters = np.pad(words("SPUR", gap=3)[:11], 1)
    tube = fill(letters | shifted(letters, 1, 1), "I")
    tube[letters] = "q"
    stamp_centred(sign, tube, 32, 12)
    stamp(hall, outlined(sign), 11, 28)
    return hall


def _tower() -> Picture:
    city = blank(100, 112)
    for left, width, height in ((66, 17, 52), (82, 15, 32), (26, 14, 40)):
        stamp(city, outlined(building(width, height, "abiY")), left, 110 - height)
    rim = ellipse(31, 31)
    wheel = fill(spokes(31, turning(0)) & rim, "p")
    wheel[edge(rim)] = "H"
    wheel[edge(rim) & spokes(31, turning(2))] = "L"
    x, y = coordinates(31, 22)
    stamp(city, fill(np.abs(np.abs(x - 15) - y // 3) == 0, "M"), 0, 90)
    stamp(city, wheel, 0, 74)
    x, y = coordinates(27, 76)
    shaft = np.where((x % 4 == 2) | (y % 5 == 0), "a", gradient("iBba", x * 2 + y // 8))
    shaft[(noise((x + 1) // 4, y // 5) < 70) & (x % 4 != 2) & (y % 5 > 1)] = "L"
    shaft[np.abs(x - 13) > 8 + y // 14] = "."
    stamp(shaft, outlined(_window(9, 8, 3), "C"), 8, 67)
    stamp(city, outlined(shaft), 38, 34)
    x, y = coordinates(45, 21)
    saucer = moulding("MMmmHkLLLYYYkCDSsssdd", 45)
    saucer[6:12, 2::5] = "O"
    reach = np.array([8, 14, 18, 21, 22, *[20] * 8, 22, 21, 19, 17, 15, 13, 11, 9])
    stamp(city, outlined(post("M", 14)), 51, 2)
    stamp(city, outlined(np.where(np.abs(x - 22) <= reach[y], saucer, ".")), 29, 15)
    stamp_centred(city, drawings("icons")["sparkle-1"], 52, 2)
    return city
