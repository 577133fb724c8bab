"""A glass room high above the city's lights."""

import numpy as np

from scripts.art.light import lighten
from scripts.art.picture import Picture, fill, stamp, stamp_centred
from scripts.art.rooms import decor
from scripts.art.rooms.decor import Look, Props, moulding, post
from scripts.art.shapes import (
    coordinates,
    dither,
    edge,
    ellipse,
    gradient,
    grown,
    noise,
    outlined,
    shifted,
)
from scripts.art.window import building

LOOK = Look(cloth="banB", padding="MmSs", trim="CD", chair="MSIpu", chair_curve=4, wood="sd")
PROPS = Props("strip")
SKYLINE = 33
HOTELS = ((4, 20, 26, "H"), (52, 14, 22, "C"), (70, 23, 30, "Y"), (128, 17, 25, "H"),
          (150, 26, 19, "C"), (196, 14, 27, "Y"), (270, 14, 20, "H"), (352, 14, 28, "C"),
          (380, 26, 31, "H"), (412, 14, 36, "Y"), (488, 23, 24, "C"), (515, 14, 32, "H"),
          (560, 26, 21, "Y"), (610, 17, 29, "C"))  # fmt: skip
"""Each hotel's left edge, width and height, and the colour of the neon on its roof."""


def wall(tick: int) -> Picture:
    x, y = decor.wall_coordinates()
    picture = _city()
    for foot, lean in ((112, 2), (176, -3), (452, -2), (544, 3)):
        spread = 2 * np.abs(x - foot - (46 - y) * lean // 4) - (46 - y) // 5
        lighten(picture, (y < SKYLINE) & (spread <= 1) & dither(y // 2 + 6))
    for left, width, height, light in HOTELS:
        stamp(picture, _hotel(width, height, light), left, 51 - height)
    stamp(picture, PROPS["tower"], 460, 15)
    stamp(picture, PROPS["aeroplane"], 142, 10)
    stamp_centred(picture, _big_wheel(tick), 243, 29)
    lighten(picture, np.isin((x + y) % 84, (46, 47, 48, 52)) & dither(14 - y // 3))
    for left in (24, 106, 188, 448, 530, 612):
        stamp(picture, post("kmSsk"), left, 0)
    stamp(picture, moulding("nsCDk"), 0, -1)
    stamp(picture, moulding("kSsdnnnnnnnnnDtk"), 0, 50)
    for left, drop in ((62, 0), (72, 4), (82, 0), (552, 0), (562, 4), (572, 0)):
        stamp(picture, PROPS["pendant"], left, drop - 1)
    for left, name in ((6, "plant"), (594, "champagne"), (620, "plant")):
        thing = PROPS.outlined(name)
        stamp(picture, thing, left, 52 - len(thing))
    return picture


def _city() -> Picture:
    """The last of the day behind far hills, and streets that run away towards them."""
    x, y = decor.wall_coordinates()
    view = gradient("nabpIq", y * y // 22 + y + np.maximum(90 - np.abs(x - 320), 0) // 8)
    view[(noise(x, y, 8) < 3) & (y < 16)] = "i"
    hills = np.abs(x % 97 - 48) // 10 + np.abs(x % 41 - 20) // 7
    view[y >= SKYLINE - hills] = "u"
    ground = gradient("un", (y - SKYLINE) * 3)
    chance = noise(x, y, 9)
    streets = ((x - 320) * 12 // np.maximum(y - SKYLINE + 9, 1) % 26 == 0) | np.isin(
        y, (35, 39, 45)
    )
    ground[chance < 8] = "P"
    ground[streets & (chance < 110)] = "A"
    ground[streets & (chance < 36)] = "Y"
    return np.where(y >= SKYLINE, ground, view)


def _hotel(width: int, height: int, light: str) -> Picture:
    """A tower with a stepped crown, edged in neon of one colour."""
    x, y = coordinates(width, height)
    inward = np.minimum(x, width - 1 - x)
    shape = y >= 3 * (inward < width // 3) + 3 * (inward < width // 7)
    hotel = np.where(shape, building(width, height, "naYi"), ".")
    hotel[shape & ~shifted(shape, 0, 1)] = light
    if width > 16:
        hotel[9:18, 1:4] = "k"
        hotel[10:17, 2] = list(f"w{light}" * 4)[:7]
    return outlined(hotel, "u")


def _big_wheel(tick: int) -> Picture:
    size = 43
    arms = decor.spokes(size, decor.turning(tick))
    wheel = fill(arms & ellipse(size, size, 3), "P")
    wheel[edge(ellipse(size, size, 11))] = "H"
    wheel[edge(ellipse(size, size, 3))] = "C"
    cars = arms & ellipse(size, size, 2) & ~ellipse(size, size, 4)
    wheel[grown(cars)], wheel[cars] = "Y", "w"
    for row in range(size // 2, size):
        reach = (row - size // 2) // 3
        wheel[row, [size // 2 - reach, size // 2 + reach]] = "M"
    wheel[ellipse(size, size, 19)] = "w"
    return wheel
