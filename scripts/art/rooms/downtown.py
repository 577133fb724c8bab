"""An old gambling hall, lit by its neon signs and slot machines."""

import numpy as np

from scripts.art.light import dim_the_ends, glow, neon
from scripts.art.picture import Picture, blank, fill, solid, stamp, stamp_centred
from scripts.art.rooms import decor
from scripts.art.rooms.decor import Look, Props, hang, moulding, post, stand
from scripts.art.shapes import coordinates, dither, ellipse, outlined, rounded

LOOK = Look(cloth="vxn", padding="CDTt", trim="wm", chair="Mm", chair_curve=6)
PROPS = Props("downtown")
PINK, AQUA, AMBER, LIME = "wHI", "wDt", "LAv", "lgE"
"""Colour letters: a tube's core, its edge and its halo."""
MACHINES = ((20, "Rrq"), (64, "DTC"), (92, "Rrq"), (120, "yOY"), (522, "Bbi"), (550, "Rrq"),
            (578, "DTC"), (622, "yOY"))  # fmt: skip
"""Where each slot machine stands, and its colour letters."""


def wall(tick: int) -> Picture:
    picture = decor.tiled(post("nnnnnudn", 1), decor.WIDTH, decor.HEIGHT)
    stamp(picture, moulding("kMSkvrvvvvvvvvvvvvvvxxk"), 0, 43)
    for x in (162, 240, 404, 476):
        glow(picture, x, 24, 40)
    stamp_centred(picture, _sunburst(), 320, 50)
    stamp(picture, _bulbs(), 0, 0)
    hang(picture, _marquee(tick), 245, 11)
    for x, y, tube, colours in (
        (162, 27, solid(PROPS["horseshoe"]), AMBER),
        (403, 18, decor.words("CASINO"), "qRv"),
        (476, 29, solid(PROPS["cocktail"]), AQUA),
        (481, 19, solid(PROPS["olive"]), LIME),
        (92, 15, decor.words("SLOTS", "font"), AQUA),
        (550, 15, decor.words("JACKPOT", "font"), PINK),
    ):
        stamp_centred(picture, neon(tube, colours), x, y)
    for x, colours in MACHINES:
        beside_the_table = not 40 < x < 600
        stand(picture, PROPS.outlined("slots", colours), x, 55 + 3 * beside_the_table)
    dim_the_ends(picture)
    return picture


def _bulbs() -> Picture:
    strip = moulding("rrrrryk", 8)
    stamp(strip, fill(rounded(4, 4, 1), "Y"), 2, 0)
    strip[1:3, 3:5] = "w"
    return decor.tiled(strip, decor.WIDTH, len(strip))


def _sunburst() -> Picture:
    """A gilt fan behind the dealer."""
    x, y = coordinates(77, 77)
    across, up = np.abs(x - 38), np.abs(y - 38)
    ray = 11 * across // np.maximum(across + up, 1) % 2 == 0
    fan = np.where(ellipse(77, 77), np.where(ray, "p", "u"), ".")
    fan[ray & dither((30 - across - up // 2) * 2)] = "I"
    return decor.rimmed(fan, "kYyk")


def _marquee(tick: int) -> Picture:
    """A sign with chasing bulbs, and one letter that has seen better days."""
    sign = blank(74, 38)
    stamp(sign, fill(rounded(74, 38, 3), "r"), 0, 0)
    stamp(sign, outlined(fill(rounded(62, 26, 1), "n"), "y"), 5, 5)
    top, side = [(x, 1) for x in range(6, 70, 6)], [(70, y) for y in range(6, 34, 6)]
    bulbs = [*top, *side, *((71 - x, 35 - y) for x, y in top + side)]
    for index, (x, y) in enumerate(bulbs):
        bulb = moulding("wL" if (index - tick) % 4 < 2 else "AA", 2)
        stamp(sign, bulb, x + (x < 2), y + (y < 2))
    word = decor.words("LUCKY")
    failing = coordinates(word.shape[1], len(word))[0] // (word.shape[1] // 5) == 3
    stamp_centred(sign, neon(word & ~(failing & (tick == 3)), "wHu"), 37, 17)
    stamp_centred(sign, fill(decor.words("7 7 7", "font"), "C"), 37, 28)
    return outlined(sign)
