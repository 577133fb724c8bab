"""A gilded salon with chandeliers and tall mirrors."""

import numpy as np

from scripts.art.light import darken, glow
from scripts.art.picture import Picture, stamp, stamp_centred
from scripts.art.rooms import decor
from scripts.art.rooms.decor import Look, Props, framed, hang, moulding, panel, post, stand
from scripts.art.shapes import coordinates, dither, gradient, noise, outlined
from scripts.art.source import drawings

LOOK = Look(cloth="TtnD", padding="whyO", trim="Yy", chair="YyRrv", chair_curve=16)
PROPS = Props("european")
GLINTS = (((-17, 18), (9, 21)), ((-6, 22), (19, 12)), ((14, 18), (-21, 11)), ((0, 25), (-10, 9)))
"""For each tick, where the crystal catches the light, from the top of a chandelier."""


def wall(tick: int) -> Picture:
    x, y = decor.wall_coordinates()
    picture = decor.tiled(PROPS["damask"], decor.WIDTH, decor.HEIGHT)
    stamp(picture, decor.tiled(panel(32, 20, "W", "yWx"), decor.WIDTH, 20), 0, 47)
    stamp(picture, moulding("kYyk"), 0, 44)
    for centre, radius in ((240, 38), (400, 38), (458, 13), (498, 13), (18, 13), (622, 13)):
        glow(picture, centre, 14, radius)
    hang(picture, _mirror(), 320, 3)
    for centre in (84, 556):
        hang(picture, _window(), centre, 4)
    for centre in (44, 124, 200, 280, 360, 440, 516, 596):
        hang(picture, _pilaster(), centre, 0)
    stamp(picture, moulding("hwYyk"), 0, -1)
    picture[(y == 1) & (x % 4 == 0)] = "O"
    hang(picture, framed(PROPS["landscape"], "oYyYk"), 162, 12)
    hang(picture, PROPS["scroll"], 162, 8)
    stand(picture, PROPS.outlined("bust"), 478)
    for centre in (458, 498, 18, 622):
        hang(picture, outlined(PROPS["sconce"], "W"), centre, 14)
    stand(picture, PROPS.outlined("roses"), 240)
    _hang_chandelier(picture, 240, tick)
    _hang_chandelier(picture, 400, 0)
    return picture


def _hang_chandelier(picture: Picture, x: int, tick: int) -> None:
    chandelier = PROPS["chandelier"]
    left = x - chandelier.shape[1] // 2
    stamp(picture, outlined(chandelier, "W"), left - 1, 2)
    candles = np.argwhere((chandelier[:-2] == "w") & (chandelier[2:] == "h"))
    for index, (row, column) in enumerate(candles):
        flame = moulding("NYL" if (index + tick) % 2 else ".YL", 1)
        stamp(picture, flame, left + column, row)
    for dx, y in GLINTS[tick]:
        stamp_centred(picture, drawings("icons")["sparkle-1"], x + dx, y)


def _pilaster() -> Picture:
    pilaster = post(".kwhwhwhjk.")
    capital = moulding("YyYy", 9)
    capital[1::2, ::2] = "L"
    stamp(pilaster, outlined(capital), 0, 3)
    stamp(pilaster, outlined(moulding("wYy", 9)), 0, 43)
    return pilaster


def _mirror() -> Picture:
    x, y = coordinates(56, 52)
    glass = gradient("Sm", 26 - np.abs(x - 28) // 2 - y // 5)
    glass[np.isin((x + y) % 44, (14, 15, 16, 19))] = "M"
    return decor.rimmed(np.where(decor.arch(56, 52, 14), glass, "."), "oYyk")


def _window() -> Picture:
    """The night outside, between drapes."""
    x, y = coordinates(52, 40)
    view = gradient("nab", y)
    view[noise(x, y, 6) < 4] = "i"
    view[(x % 9 == 3) | (y % 11 == 10)] = "m"
    inward = np.minimum(x, 51 - x)
    width = np.where(y < 27, 22 - y * y // 46, 6 + (y - 27) // 5)
    drapes = np.array(list("tTDTtTDDTt"))[np.minimum(inward * 10 // width, 9)]
    drapes[y == 27], drapes[inward == width - 1] = "Y", "y"
    darken(drapes, dither(12 - 3 * y))
    return outlined(np.vstack([moulding("Yy", 52), np.where(inward < width, drapes, view)[2:]]))
