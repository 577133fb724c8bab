"""The title screen's bar: a neon sign over shelves of bottles."""

import numpy as np

from scripts.art.fonts import words
from scripts.art.light import halo
from scripts.art.picture import Mask, Picture, blank, mirrored, numbered, solid, stamp
from scripts.art.shapes import coordinates, doubled, gradient, grown, outlined, shrunk
from scripts.art.source import drawings

SHELVES = (
    ("gin Bbi", "whisky yOY", "wine GEl", "wine rvq", "flask Ppq", "gin Ggl", "whisky Ooy"),
    ("wine GEl", "flask Rrq", "whisky yOY", "gin TtB", "wine rvq", "wine GEl", "flask yOY"),
)


def neon_sign() -> Picture:
    sign = blank(130, 110)
    spade = solid(doubled(mirrored(drawings("room")["neon"])))
    tubes = (
        (_placed(spade & ~shrunk(shrunk(spade)), 14), "iBa"),
        (_placed(words("21"), 33), "wBa"),
        (_placed(words("OPEN LATE", gap=3), 76), "qRv"),
    )
    for tube, colours in tubes:
        sign[halo(tube, (16, 16, 16, 12, 8, 8, 4, 2)) & ~solid(sign)] = colours[2]
    for tube, colours in tubes:
        sign[grown(tube)] = colours[1]
        sign[tube] = colours[0]
    return sign


def _placed(mask: Mask, top: int) -> Mask:
    height, width = mask.shape
    left = (130 - width) // 2
    return np.pad(mask, ((top, 110 - top - height), (left, 130 - left - width)))


def bottle(kind: str) -> Picture:
    """`kind` is its shape and its colour letters, such as "gin Bbi"."""
    shape, colours = kind.split()
    return outlined(numbered(drawings("room")[shape], colours))


def niche() -> Picture:
    _, y = coordinates(114, 29)
    return gradient("kxoO", y * 3 // 2 + 4)


def shelves() -> Picture:
    cabinet = blank(122, 71, "o")
    cabinet[0], cabinet[1], cabinet[1:, 0], cabinet[2:, -1] = "y", "O", "O", "x"
    for index, bottles in enumerate(SHELVES):
        shelf = niche()
        for place, drawing in enumerate(map(bottle, bottles)):
            stamp(shelf, drawing, 10 + place * 47 // 3 - drawing.shape[1] // 2, 6)
        stamp(cabinet, shelf, 4, 5 + 33 * index)
        cabinet[34 + 33 * index, 4:-4] = "Y"
        cabinet[35 + 33 * index, 4:-4] = "y"
    return outlined(cabinet)
