"""The card backs that the tour wins: a small scene of each room's, drawn at both sizes."""

from collections.abc import Callable

import numpy as np

from scripts.art.light import neon
from scripts.art.picture import Picture, blank, fill, mirrored, solid, stamp, stamp_centred, tint
from scripts.art.rooms.decor import Props, spokes, turning
from scripts.art.shapes import coordinates, edge, ellipse, gradient, noise, outlined, rounded
from scripts.art.source import drawings
from scripts.art.stock import blank_card
from scripts.art.window import building
from sprites.catalog import Sheet

_SMALL = 30
"""A scene narrower than this is a small card's."""


def _alley_cat(width: int, height: int) -> Picture:
    x, y = coordinates(width, height)
    scene, wall = gradient("abB", y * 40 // height), height * 3 // 4
    scene[noise(x, y, 1) < 5] = "i"
    moon = fill(ellipse(width - 6, width - 6), "L")
    moon[solid(moon) & ~np.roll(solid(moon), (-1, -2), (0, 1))] = "Y"
    stamp(scene, moon, 3, wall - width + 3)
    scene[wall:] = np.where((y % 3 == 0) | ((x + y // 3 * 3) % 6 == 0), "W", "r")[wall:]
    scene[wall] = "m"
    if width < _SMALL:
        stamp(scene, drawings("tour")["kitten"], 6, wall - 11)
    else:
        stamp(scene, drawings("room")["cat"], 10, wall - 23)
    return scene


def _lagoon(width: int, height: int) -> Picture:
    x, y = coordinates(width, height)
    sea, sun = height * 2 // 3, width // 2 | 1
    scene = gradient("IHNY", y * 50 // sea)
    stamp_centred(scene, fill(ellipse(sun, sun), "w"), width * 2 // 3 - 1, sea - 2)
    scene[sea:] = gradient("DTt", (y - sea) * 32 // (height - sea))[sea:]
    glint = (np.abs(x - width * 2 // 3 + 1) < sun // 2 - noise(y, y) % 4) & (y % 2 == 0) & (y > sea)
    scene[glint] = "Y"
    palm = drawings("tour")["palm"] if width < _SMALL else Props("tourist")["palm"]
    stamp(scene, tint(palm, "n"), -3, height - len(palm) - height // 9)
    stamp_centred(scene, fill(ellipse(width + 4, height // 3), "n"), 4, height)
    return scene


def _gilded(width: int, height: int) -> Picture:
    x, y = coordinates(width, height)
    across, down = np.abs(x - width // 2), np.abs(y - height // 2)
    size = max(width, height)
    rays = spokes(size, turning(0) + turning(2) * (width > _SMALL))
    scene = np.where(rays[:, (size - width) // 2 :][:, :width], "y", "k")
    reach = across * 3 // 2 + down - height // 3
    scene[reach <= 1], scene[np.isin(reach, (0, 1))] = "k", "Y"
    scene[reach < -2] = "r"
    if width > _SMALL:
        stamp_centred(scene, outlined(mirrored(drawings("tour")["european"][2:15])), 19, 26)
    else:
        stamp_centred(scene, drawings("icons")["sparkle-1"], width // 2, height // 2)
    return scene


def _paddle_wheel(width: int, height: int) -> Picture:
    x, y = coordinates(width, height)
    swell = (y + np.abs((x - width // 2) % 8 - 4) ** 2 // 6) % 6
    scene, size = np.array(list("CDTTtt"))[swell], width - 4
    rim, thick = ellipse(size, size), 1 + (width > _SMALL)
    wheel = fill(rim, "w")
    wheel[spokes(size, turning(0)[:: 1 if width > _SMALL else 3]) & rim] = "r"
    wheel[rim & ~ellipse(size, size, thick + 1) | edge(ellipse(size, size, 8))] = "R"
    wheel[ellipse(size, size, size // 2 - thick - 1)] = "Y"
    stamp_centred(scene, outlined(wheel), width // 2, height // 2)
    return np.asarray(scene)


def _neon(width: int, height: int) -> Picture:
    x, y = coordinates(width, height)
    scene = np.where((y % 4 == 0) | ((x + y // 4 * 4) % 8 == 0), "k", "n")
    large, small = edge(solid(mirrored(drawings("room")["neon"]))), drawings("indices")["spades"]
    tube = large if width > _SMALL else solid(small)
    stamp_centred(scene, neon(tube, "wHu"), width // 2, height // 2)
    for row in (height // 10, height - 1 - height // 10):
        scene[row - 1 : row + 2, 3:-3], scene[row, 3:-3] = "T", "C"
    return scene


def _skyline(width: int, height: int) -> Picture:
    x, y = coordinates(width, height)
    scene = gradient("nupPq", y * 72 // height)
    scene[(noise(x, y, 3) < 6) & (y < height // 2)] = "i"
    star = drawings("icons")["sparkle-2" if width > _SMALL else "sparkle-1"]
    stamp_centred(scene, star, width // 5 + 1, height // 6)
    for left in range(-2, width, 7):
        tall = height // 5 + int(noise(np.array(left), np.array(3))) % (height // 4)
        stamp(scene, building(7, tall, "ndYy"), left, height - tall)
    middle, top, reach = width * 3 // 5, height // 4, width // 6
    scene[top - reach : top, middle], scene[top - reach - 1, middle] = "M", "R"
    scene[top:, middle - reach // 3 : middle + reach // 3 + 1] = "k"
    saucer = fill(ellipse(2 * reach + 3, reach + 1), "k")
    saucer[reach // 2, 1:-1] = "L"
    stamp_centred(scene, saucer, middle, top + reach // 2)
    return scene


_SCENES: tuple[Callable[[int, int], Picture], ...] = (
    _alley_cat, _lagoon, _gilded, _paddle_wheel, _neon, _skyline,
)  # fmt: skip
COLOURS = ("Ba", "NI", "yk", "Dt", "Hn", "Pu")
"""Two for each, the lighter first: all that shows of it in the shoe and the tray."""


def prize_backs(sheet: Sheet) -> list[Picture]:
    cards = []
    margin = 3 if sheet.width > _SMALL else 2
    width, height = sheet.width - 1 - 2 * margin, sheet.height - 1 - 2 * margin
    for scene in _SCENES:
        print_ = blank(width, height)
        print_[rounded(width, height, 1)] = "y" if sheet.width > _SMALL else "."
        stamp(print_, scene(width - 2, height - 2), 1, 1)
        card = blank_card(sheet)
        stamp(card, print_, margin, margin)
        cards.append(card)
    return cards
