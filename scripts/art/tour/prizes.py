"""Stars, trophies and felts."""

import numpy as np

from scripts.art import bar
from scripts.art.picture import Picture, fill, mirrored, pack, recolour, solid
from scripts.art.rooms import furniture
from scripts.art.shapes import coordinates, outlined, shifted
from scripts.art.source import drawings
from sprites import catalog
from sprites.tour_map import STOPS

CLOTHS = {"clover": "EekG", "saddle": "oxky", "starlight": "ankB", "black_tie": "dnky"}
"""Each felt's three colours from under the lamp to the rail, and the thread of its motif."""

_SILVER = {"w": "w", "L": "w", "Y": "M", "y": "m", "O": "S"}
_STAR = ((0, -20), (6, -7), (20, -6), (10, 4), (12, 18), (0, 11))
"""The corners of the right half of a star, from its centre."""


def badge_sheet() -> Picture:
    names = ("star", "no-star", "lock", "life", "lost-life")
    badges = [drawings("tour")[name] for name in names]
    return pack(catalog.BADGES, badges, len(badges))


def big_star_sheet() -> Picture:
    """A faceted star, and the hollow that waits for it."""
    x, y = (axis - 20 for axis in coordinates(41, 39))
    corners = [*_STAR, *((-dx, dy) for dx, dy in reversed(_STAR[:-1]))]
    star = fill(np.zeros(x.shape, bool), ".")
    for (ax, ay), (bx, by), colour in zip(corners, corners[1:], "YLyYOyYyLL", strict=False):
        sides = (ax * y - ay * x, (bx - ax) * (y - ay) - (by - ay) * (x - ax), by * x - bx * y)
        star[np.all([side >= 0 for side in sides], axis=0)] = colour
    hollow = fill(solid(star), "n")
    hollow[solid(star) & ~shifted(solid(star), 2, 2)] = "k"
    return pack(catalog.BIG_STARS, [outlined(star), outlined(hollow, "S")], 2)


def trophy_sheet() -> Picture:
    """A row in silver for the first lap, and one in gold for the second."""
    parts = drawings("tour")
    gold = [_cast(np.vstack([parts[room], parts["plinth"]])) for room in STOPS]
    return pack(catalog.TROPHIES, [recolour(each, _SILVER) for each in gold] + gold, len(gold))


def grand_cup_sheet() -> Picture:
    gold = _cast(drawings("tour")["grand-cup"])
    return pack(catalog.GRAND_CUPS, [recolour(gold, _SILVER), gold], 2)


def _cast(half: Picture) -> Picture:
    """Polished metal, lit from the upper left."""
    whole = mirrored(half)
    x, _ = coordinates(*whole.shape[::-1])
    metal, shape, middle = whole == "Y", solid(whole), whole.shape[1] // 2
    whole[metal & (x > middle + middle // 4)] = "y"
    whole[metal & ~shifted(shape, -1, 0)] = "y"
    whole[metal & (x <= middle) & ~(shifted(shape, 1, 0) & shifted(shape, 0, 1))] = "L"
    whole[metal & (np.abs(x - middle * 3 // 5 - 1) <= middle // 16)] = "w"
    return outlined(whole)


def bare_shelf() -> Picture:
    """One of the bar's niches with its bottles cleared away, and dark enough to show silver."""
    return recolour(bar.niche(), {"k": "k", "x": "n", "o": "W", "O": "v"})


def felt(name: str) -> Picture:
    return furniture.loose_cloth(CLOTHS[name][:3], drawings("tour")[name], CLOTHS[name][3])
