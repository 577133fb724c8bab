"""An old gambling hall, lit by its neon signs and slot machines."""

import numpy as np

from scripts.art.fonts import words
from scripts.art.light import dim_the_ends, glow, neon
from scripts.art.picture import Picture, blank, fill, solid, stamp, stamp_centred
from scripts.art.rooms import decor
from scripts.art.rooms.decor import Look, Props, hang, moulding, panel, post, stand
from scripts.art.shapes import coordinates, gradient, outlined, rounded

LOOK = Look(cloth="vWkI", padding="CDTt", trim="wm", chair="mSDTt", chair_curve=6, wood="Ss")
PROPS = Props("downtown")
PINK, AQUA, AMBER, LIME = "qIu", "wDt", "LAv", "lgE"
"""Colour letters: a tube's core, its edge and its halo."""
MACHINES = ((20, "Rrq"), (64, "DTC"), (92, "Rrq"), (120, "yOY"), (522, "Bbi"), (550, "Rrq"),
            (578, "DTC"), (622, "yOY"))  # fmt: skip
"""Where each slot machine stands, and its colour letters."""


def wall(tick: int) -> Picture:
    picture = decor.tiled(post("nnnnnudn", 1), decor.WIDTH, decor.HEIGHT)
    stamp(picture, moulding("kMSkvrvvvvvvvvvvvvvvWWk"), 0, 43)
    for x in (162, 240, 404, 476):
        glow(picture, x, 24, 40)
    hang(picture, _sunburst(), 320, 7)
    stamp(picture, _bulbs(), 0, 0)
    hang(picture, _marquee(tick), 249, 10)
    for x, y, tube, colours in (
        (163, 27, solid(PROPS["horseshoe"]), AMBER),
        (403, 18, words("CASINO"), "qRv"),
        (196, 25, solid(PROPS["die"]), LIME),
        (476, 29, solid(PROPS["cocktail"]), AQUA),
        (481, 19, solid(PROPS["olive"]), LIME),
        (92, 15, words("SLOTS", "font"), AQUA),
        (550, 15, words("JACKPOT", "font"), PINK),
    ):
        stamp_centred(picture, neon(tube, colours), x, y)
    for x, colours in MACHINES:
        stand(picture, panel(22, 12, "n", "sk"), x - 2, decor.HEIGHT)
        stand(picture, PROPS.outlined("slots", colours), x)
    dim_the_ends(picture)
    return picture


def _bulbs() -> Picture:
    strip = moulding("rrrrryk", 8)
    stamp(strip, fill(rounded(4, 4, 1), "Y"), 2, 0)
    strip[1:3, 3:5] = "w"
    return decor.tiled(strip, decor.WIDTH, len(strip))


def _sunburst() -> Picture:
    """A stepped niche of rays behind the dealer."""
    x, y = coordinates(54, 50)
    across, up = np.abs(2 * x - 53) // 2, np.abs(y - 42)
    ray = 9 * across // np.maximum(across + up, 1) % 2 == 0
    fan = np.where(ray, gradient("Dt", across + up // 2 - 18), "n")
    fan[y < 5 * ((across > 13).astype(int) + (across > 20))] = "."
    return decor.rimmed(fan, "kYyk")


def _marquee(tick: int) -> Picture:
    """A sign with chasing bulbs, and one letter that has seen better days."""
    sign = blank(68, 38)
    stamp(sign, fill(rounded(68, 38, 3), "r"), 0, 0)
    stamp(sign, outlined(fill(rounded(56, 26, 1), "n"), "y"), 5, 5)
    top, side = [(x, 2) for x in range(6, 66, 6)], [(64, y) for y in range(6, 34, 6)]
    bulbs = [*top, *side, *((66 - x, 36 - y) for x, y in top + side)]
    for index, (x, y) in enumerate(bulbs):
        bulb = moulding("wL" if (index - tick) % 4 < 2 else "AA", 2)
        stamp(sign, bulb, x, y)
    word = words("LUCKY")
    failing = np.zeros(word.shape, bool)
    failing[:, words("LUC").shape[1] : words("LUCK").shape[1]] = tick == 3
    stamp_centred(sign, fill(word & failing, "p"), 34, 15)
    stamp_centred(sign, neon(word & ~failing, "wIu"), 34, 15)
    stamp_centred(sign, fill(words("♠♥♣♦", "font", 6), "C"), 34, 27)
    return outlined(sign)
