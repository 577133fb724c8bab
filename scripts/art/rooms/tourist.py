"""A resort's thatched veranda, open to a moonlit lagoon."""

import numpy as np

from scripts.art.light import darken
from scripts.art.picture import Picture, fill, stamp, stamp_centred
from scripts.art.rooms import decor
from scripts.art.rooms.decor import Look, Props, post
from scripts.art.shapes import coordinates, ellipse, gradient, noise, outlined

LOOK = Look(cloth="punI", padding="YyOo", trim="Lj", chair="YyyOo", chair_curve=19)
PROPS = Props("tourist")
SHORE = 35
MOON, VOLCANO = 404, 254


def wall(tick: int) -> Picture:
    picture = _lagoon()
    for x, y, lean in ((70, 12, 1), (96, 19, -1), (142, 12, 1), (452, 13, -1), (556, 11, 1)):
        stamp(picture, PROPS["palm"][:, ::lean], x, y)
        stamp_centred(picture, fill(ellipse(46, 9), "e"), x + 14, 46)
    stamp(picture, decor.tiled(_bamboo(30)[:, 1:-1], decor.WIDTH, 19), 0, 49)
    for _ in range(2):
        darken(picture, decor.wall_coordinates()[1] >= 49)
    stamp(picture, _bamboo(decor.WIDTH).T, 0, 45)
    for x in (40, 138, 196, 440, 498, 596):
        stamp(picture, _bamboo(decor.HEIGHT), x, 0)
    stamp(picture, _thatch(), 0, 0)
    for index, x in enumerate(range(17, decor.WIDTH, 38)):
        if not 200 < x < 450:
            colours = ("HIq", "NAY", "GgL")[index % 3]
            picture[7:12, x] = "x"
            stamp_centred(picture, PROPS.outlined("lantern", colours), x, 14 + index % 2 * 2)
    for x, frame in ((224, tick), (283, tick + 2)):
        stamp_centred(picture, PROPS.outlined("torch"), x, 43)
        stamp_centred(picture, PROPS[f"flame-{frame % 4}"], x, 22)
    for x, name, colours, bottom in (
        (176, "parrot", "", 53),
        (118, "drink", "", 47),
        (518, "surfboard", "NAw", 57),
        (533, "surfboard", "CDH", 59),
        (470, "leaves", "", 55),
        (68, "leaves", "", 55),
        (18, "leaves", "", 66),
        (620, "leaves", "", 66),
    ):
        thing = PROPS.outlined(name, colours)
        stamp(picture, thing, x - thing.shape[1] // 2, bottom - len(thing))
    return picture


def _lagoon() -> Picture:
    x, y = decor.wall_coordinates()
    view = gradient("abDC", (y - 8) * 7 // 4)
    view[(noise(x, y, 4) < 3) & (y < 22)] = "w"
    stamp_centred(view, fill(ellipse(13, 13), "w"), MOON, 19)
    view[17:19, MOON - 3 : MOON - 1] = view[21:23, MOON + 1 : MOON + 4] = "h"
    slope = np.maximum(np.abs(x - VOLCANO) - 4, 0)
    cone = y >= 18 + 30 * slope // (slope + 22)
    view[cone] = np.where(x - VOLCANO > noise(y, y) % 5 + (y - 18) // 2, "a", "n")[cone]
    view[18, VOLCANO - 4 : VOLCANO + 5], view[17, VOLCANO - 2 : VOLCANO + 3] = "N", "Y"
    for row, drift in enumerate((0, 0, -1, -1, -2, -1, -2, -3, -3, -4), 19):
        view[row, VOLCANO + drift] = "N" if row < 23 else "R"
    sea = gradient("tT", (y - SHORE) * 2)
    ripples = noise((x + 7 * y) // 6, y)
    sea[(ripples < 60) & (y % 2 == 0)] = "D"
    sea[(ripples < 14) & (y % 2 == 0)] = "C"
    return np.where(y >= SHORE, sea, view)


def _bamboo(length: int) -> Picture:
    cane = post("kYyyOk", length)
    cane[7::13, 1:-1], cane[8::13, 1:-1] = "o", list("LYYy")
    return cane


def _thatch() -> Picture:
    x, y = coordinates(decor.WIDTH, 11)
    thatch = np.array(list("OyOyYo"))[noise(x, (y + x * 3) // 4) % 6]
    hem = 6 + noise(x, x * 0, 1) % 3 + np.abs(x % 10 - 5) // 3
    darken(thatch, y < 2)
    return outlined(np.where(y < hem, thatch, "."), "x")[1:, 1:-1]
