"""The title screen's window: a moonlit skyline, a cat and velvet curtains."""

import numpy as np

from scripts.art.picture import Picture, blank, fill, solid, stamp, stamp_centred
from scripts.art.shapes import coordinates, ellipse, gradient, noise, outlined, root, shifted
from scripts.art.source import drawings

WIDTH, HEIGHT = 100, 140
FAR = ((0, 13, 52), (15, 10, 64), (27, 14, 46), (44, 11, 58), (55, 25, 5), (80, 11, 50))
NEAR = ((0, 12, 30), (13, 15, 44), (29, 17, 66), (47, 10, 24), (85, 15, 34))
"""Buildings as left edge, width and height."""


def window() -> Picture:
    picture = blank(148, 186)
    stamp(picture, outlined(_framed(_view())), 19, 12)
    sill = np.array(list("yOOox"))[:, None].repeat(122, axis=1)
    stamp(picture, outlined(sill), 12, 157)
    stamp(picture, drawings("room")["cat"], 83, 135)
    curtain = _curtain()
    stamp(picture, curtain, 0, 6)
    stamp(picture, np.fliplr(curtain), 148 - curtain.shape[1], 6)
    stamp(picture, _valance(), 0, 0)
    return picture


def _view() -> Picture:
    x, y = coordinates(WIDTH, HEIGHT)
    view = gradient("nabpPqf", y * y // 400 + y // 3)
    halo = gradient("b.", np.clip((root((x - 68) ** 2 + (y - 38) ** 2) - 14) * 2, 0, 16))
    stamp(view, halo, 0, 0)
    view[(noise(x, y, 3) < 2) & (y < 72)] = "i"
    for star in ((32, 28), (59, 68)):
        stamp_centred(view, drawings("icons")["sparkle-1"], *star)
    stamp_centred(view, drawings("room")["moon"], 68, 38)
    for left, width, height in FAR:
        stamp(view, building(width, height, "up.P"), left, HEIGHT - height)
    for left, width, height in NEAR:
        stamp(view, building(width, height, "ndYy"), left, HEIGHT - height)
    for half, top in ((5, 68), (3, 63), (1, 59), (0, 51)):
        view[top:74, 37 - half : 38 + half] = "n"
    view[50, 37], view[70:73, 35:40:2], view[65:67, 37] = "R", "Y", "Y"
    return view


def building(width: int, height: int, colours: str) -> Picture:
    """`colours` are the wall, its moonlit edge and two kinds of lit window."""
    x, y = coordinates(width, height)
    building = blank(width, height, colours[0])
    building[0] = building[:, -1] = colours[1]
    panes = (x % 3 == 2) & (x < width - 2) & (y % 4 >= 2) & (y > 3)
    chance = noise(x, y // 4, height)
    stamp(building, fill(panes & (chance < 120), colours[2]), 0, 0)
    building[panes & (chance < 45)] = colours[3]
    return building


def _framed(view: Picture) -> Picture:
    frame = blank(WIDTH + 8, HEIGHT + 4, "o")
    glass = np.zeros(frame.shape, bool)
    glass[4:, 4:-4] = True
    glass[4:44, 4:-4] = ellipse(WIDTH, 80)[:40]
    glass[:, 53:55] = glass[62:64] = False
    frame[shifted(glass, 0, 1) | shifted(glass, 1, 0)] = "O"
    frame[shifted(glass, 0, -1)] = "x"
    frame[glass] = np.pad(view, ((4, 0), (4, 4)))[glass]
    return frame


def _curtain() -> Picture:
    """Folds that gather towards a gold tie, and fall loose below it."""
    x, y = coordinates(44, 176)
    tie = 112
    width = np.where(y < tie, 42 - 25 * y**3 // tie**3, 17 + root(np.maximum(y - tie, 0) * 2))
    folds = np.array(list("xvvrrrvv" * 2 + "xvrrRrvv" * 2))[np.minimum(x * 32 // width, 31)]
    hem = 172 + np.abs(x % 7 - 3) // 2
    curtain = np.where((x < width) & (y < hem), folds, ".")
    band = solid(curtain) & (np.abs(y - tie + 2 - x // 6) < 2)
    curtain[band] = np.where((x + y) % 3 == 0, "y", "Y")[band]
    return outlined(curtain)


def _valance() -> Picture:
    x, y = coordinates(146, 24)
    sag = 21 - ((x + 1) % 37 - 18) ** 2 // 36
    valance = np.array(list("xvvrrvxvrrRrvvrrrv"))[np.minimum(y * 18 // sag, 17)]
    valance[y == sag] = "y"
    valance[y > sag] = "."
    valance[(y == sag + 1) & (x % 2 == 0)] = "Y"
    valance[0], valance[1], valance[2] = "Y", "y", "k"
    return outlined(valance)
