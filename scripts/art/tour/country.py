"""The country of the tour by night, from the harbour to the desert, and the view from its end."""

import numpy as np

from scripts.art.light import darken, glow
from scripts.art.page import RAIL_TOP, hang_sign, near_edge
from scripts.art.picture import Mask, Picture, blank, fill, solid, stamp, stamp_centred
from scripts.art.rooms.decor import Props, moulding
from scripts.art.shapes import (
    Field,
    coordinates,
    dither,
    ellipse,
    gradient,
    grown,
    noise,
    root,
    shifted,
)
from scripts.art.source import drawings
from scripts.art.window import building
from sprites.stage import HEIGHT, WIDTH
from sprites.tour_map import HORIZON, STOPS, road

ACROSS, DOWN = coordinates(WIDTH, HEIGHT)
MOON = (58, 34)
COAST = {84: 176, 96: 168, 108: 150, 120: 128, 130: 70, 142: 34, 166: 22, 186: 38, 200: 84,
         210: 96, 222: 52, 240: 18, 280: 10, 320: 22}  # fmt: skip
"""The column at which the land begins, at some rows. The next two are the river's likewise."""
RIVER = {84: 372, 100: 352, 120: 362, 146: 340, 176: 320, 204: 330, 240: 304, 280: 300, 320: 316}
RIVER_REACH = {84: 1, 120: 5, 176: 10, 210: 19, 240: 52, 270: 60, 320: 56}
PEAKS = ((420, 30, "pu"), (300, 26, "pu"), (226, 20, "pu"), (362, 38, "sd"), (484, 22, "sd"),
         (268, 17, "sd"), (622, 18, "pu"))  # fmt: skip
"""From back to front: the column, the height, and the colours of the lit and the dark side."""


def backdrop() -> Picture:
    land = _sky(HORIZON)
    _raise_mountains(land)
    sea = (DOWN >= HORIZON) & (_course(COAST) > ACROSS)
    river = (DOWN >= HORIZON) & (np.abs(ACROSS - _course(RIVER)) <= _course(RIVER_REACH))
    desert = dither((ACROSS - _course(RIVER) - _course(RIVER_REACH) - 34 + _waves(DOWN, 23, 9)) * 2)
    land[HORIZON:] = _ground(desert)[HORIZON:]
    _flood(land, sea, river)
    paved = _pave(land, river)
    for x, y in STOPS.values():
        glow(land[HORIZON:], x, y - HORIZON - 6, 44)
    _lay_forecourts(land)
    _plant(land, desert, taken=_spread(sea | river | paved, 5))
    stamp(land, drawings("tour")["sailboat"], 112, 92)
    stamp(land, drawings("tour")["sailboat"][:, ::-1], 30, 196)
    stamp(land, drawings("tour")["lighthouse"], 150, 96)
    darken(land, dither((root((ACROSS - 320) ** 2 + (DOWN - 150) ** 2 * 2) - 352) // 2))
    hang_sign(land)
    stamp(land, near_edge(), 0, RAIL_TOP)
    return land


def ending() -> Picture:
    """The Skyline's roof: the city far below, and a long table for everybody to stand behind."""
    view = _sky(250)
    behind_the_title = view[66:90, 220:420]
    behind_the_title[behind_the_title == "i"] = "a"
    for colours, low, seed in (("up.P", 50, 1), ("ndYy", 26, 2)):
        left = -4
        while left < WIDTH:
            chance = int(noise(np.array(left), np.array(seed)))
            width, height = 14 + chance % 13, low + chance % 47
            stamp(view, building(width, height, colours), left, 250 - height)
            left += width + chance % 3
    stamp(view, moulding("kMmSk"), 0, 228)
    view[233:][ACROSS[233:] % 32 < 2] = "S"
    cloth = gradient("ban", root((ACROSS - 320) ** 2 + (DOWN - 280) ** 2 * 9) // 5 - 44)
    view[250:] = cloth[250:]
    stamp(view, moulding("kmMMmmSSkCDkn"), 0, 250)
    stamp(view, Props("classic").outlined("cat"), 14, 284)
    stamp(view, near_edge(), 0, RAIL_TOP)
    return view


def _sky(horizon: int) -> Picture:
    height = DOWN * 84 // horizon
    sky = gradient("knabpPq", 10 + height // 2 + height * height // 190)
    sky[(noise(ACROSS, DOWN, 5) == 0) & (noise(ACROSS, DOWN, 6) < 190) & (height < 58)] = "i"
    for star in ((130, 20), (186, 44), (452, 16), (500, 40), (616, 22)):
        stamp_centred(sky, drawings("icons")["sparkle-1"], *star)
    sky[dither((21 - root((ACROSS - MOON[0]) ** 2 + (DOWN - MOON[1]) ** 2)) * 2)] = "b"
    stamp_centred(sky, drawings("room")["moon"], *MOON)
    return sky


def _course(bends: dict[int, int]) -> Field:
    """A line down the map through `bends`, with its corners rounded."""
    rows = np.interp(np.arange(HEIGHT + 12) - 6, list(bends), list(bends.values())).astype(np.int64)
    return np.asarray(np.convolve(rows, np.ones(13, np.int64), "valid")[DOWN] // 13)


def _waves(along: Field, length: int, height: int) -> Field:
    """A smooth line that wanders between 0 and `height`, with a bend every `length`."""
    knot, t = along // length, along % length
    here, there = noise(knot, knot, length), noise(knot + 1, knot + 1, length)
    eased = t * t * (3 * length - 2 * t)
    line: Field = (here * length**3 + (there - here) * eased) * height // (255 * length**3)
    return line


def _raise_mountains(land: Picture) -> None:
    for peak, height, colours in PEAKS:
        below = DOWN - (HORIZON - height) - np.abs(ACROSS - peak) * 3 // 5 + _waves(ACROSS, 7, 4)
        lit = ACROSS - peak < _waves(DOWN, 4, 7) - 3 + (DOWN - HORIZON + height) // 4
        rock = np.where(lit, colours[0], colours[1])
        snow = (HORIZON - 27 + _waves(ACROSS, 3, 5) > DOWN) & (height > 28)
        rock[snow] = np.where(lit, "M", "m")[snow]
        land[below >= 0] = rock[below >= 0]
    cone = (DOWN >= HORIZON - 20) & (np.abs(ACROSS - 122) < 4 + (DOWN - HORIZON + 20) ** 2 // 14)
    land[cone] = np.where(120 + _waves(DOWN, 3, 4) > ACROSS, "d", "n")[cone]
    land[HORIZON - 20, 119:126], land[HORIZON - 21, 120:125] = "N", "Y"
    for drop in range(9):
        land[HORIZON - 19 + drop, 121 + drop // 3 + drop % 2] = "R"


def _ground(desert: Mask) -> Picture:
    """Hills in rows, each with a moonlit brow."""
    grass, sand = blank(WIDTH, HEIGHT, "e"), blank(WIDTH, HEIGHT, "x")
    for row, top in enumerate((82, 94, 114, 142, 178, 222, 272)):
        below = DOWN - top - _waves(ACROSS + 97 * row, 50 + 9 * row, 8 + 3 * row)
        shade = below * 32 // (22 + 9 * row)
        for ground, colours, brow in ((grass, "Ee", "g"), (sand, "Wx", "o")):
            ground[below >= 0] = gradient(colours, shade - 8)[below >= 0]
            ground[below == 0] = brow
    tufts = (noise(ACROSS, DOWN, 2) < 2) & (DOWN > 110)
    grass[tufts | shifted(tufts, 2, 0) | shifted(tufts, 1, 1)] = "g"
    sand[tufts | shifted(tufts, 1, 0)] = "o"
    return np.where(desert, sand, grass)


def _spread(mask: Mask, pixels: int) -> Mask:
    for _ in range(pixels):
        mask = grown(mask)
    return mask


def _flood(land: Picture, sea: Mask, river: Mask) -> None:
    shore = (DOWN >= HORIZON) & ~sea
    land[_spread(sea, 7) & shore & dither(np.full(ACROSS.shape, 8))] = "z"
    land[_spread(sea, 5) & shore] = "z"
    land[_spread(sea, 3) & shore] = "J"
    land[grown(river) & (DOWN >= HORIZON)] = "k"
    water = sea | river
    deep = gradient("ban", (DOWN - HORIZON) // 2 + 6)
    deep[DOWN > 104] = "a"
    deep[_spread(shore, 8) & sea] = "t"
    deep[_spread(shore, 4) & sea] = "T"
    ripples = (noise((ACROSS + 3 * DOWN) // 5, DOWN, 4) < 26) & (DOWN % 2 == 0)
    deep[ripples] = "b"
    moonlight = (
        (np.abs(ACROSS - MOON[0]) < 5 + (DOWN - HORIZON) // 3) & (DOWN < 126) & (DOWN % 2 == 0)
    )
    deep[moonlight & (noise((ACROSS + 5 * DOWN) // 4, DOWN) < 130)] = "i"
    deep[grown(shore) & sea] = "D"
    deep[river & ~shifted(river, 1, 1)] = "b"
    land[water] = deep[water]


def _pave(land: Picture, river: Mask) -> Mask:
    """The road, on planks where it is over the water."""
    middle = np.zeros(ACROSS.shape, bool)
    for leg in range(len(STOPS) - 1):
        for x, y in road(leg):
            middle[y - 1 : y + 2, x - 1 : x + 2] = True
    paved = _spread(middle, 2)
    land[grown(paved) | shifted(paved, 0, 2)] = "k"
    land[paved] = np.where(river, np.where(ACROSS % 3, "o", "x"), "d")[paved]
    kerb = paved & ~shifted(paved, 0, 1)
    land[kerb] = np.where(river, "O", "S")[kerb]
    return paved


def _lay_forecourts(land: Picture) -> None:
    """Sand for the hut to stand on, and paving for the others but the boat."""
    for name, (x, y) in STOPS.items():
        if name != "riverboat":
            colours = "Jz" if name == "tourist" else "sn"
            for drop, colour in ((2, colours[1]), (0, colours[0])):
                stamp_centred(land, fill(ellipse(112, 22), colour), x, y - 3 + drop)


def _plant(land: Picture, desert: Mask, taken: Mask) -> None:
    """Woods, houses and cacti, from the back to the front, clear of every room and its sign."""
    parts = drawings("tour")
    for x, y in STOPS.values():
        taken = taken | (np.abs(ACROSS - x) < 60) & (y - 40 < DOWN) & (y + 36 > DOWN)
    woods = _waves(ACROSS + DOWN, 40, 128) + _waves(2 * DOWN - ACROSS + 999, 50, 128)
    for y in range(HORIZON + 12, RAIL_TOP + 6, 5):
        for column in range(0, WIDTH - 12, 9):
            chance = int(noise(np.array(column), np.array(y), 7))
            x = column + chance % 7
            if taken[y, x] or taken[y - 6, x]:
                continue
            if desert[y, x]:
                name = "cactus" if chance < 9 else "rock" if chance < 15 else None
            elif woods[y, x] > 140:
                name = ("pine" if y < 200 else "oak") if chance < 190 else None
            else:
                name = ("cottage", "barn", "bush", "oak")[chance % 4] if chance < 30 else None
            if name:
                thing = parts[name][solid(parts[name]).any(axis=1)]
                height, width = thing.shape
                stamp_centred(land, fill(ellipse(width + 2, 3), "n"), x + 2, y)
                stamp(land, thing, x - width // 2, y - height + 1)
                if name in ("cottage", "barn"):
                    taken = taken | (np.abs(ACROSS - x) < 14) & (np.abs(DOWN - y) < 9)
