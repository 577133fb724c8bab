"""The pages' backdrop, a board on the wall of the title's room, and the frames that hang on it."""

import numpy as np

from scripts.art import chips
from scripts.art.bar import bottle
from scripts.art.light import cast, darken, glow
from scripts.art.picture import (
    Picture,
    blank,
    fill,
    mirrored,
    pack,
    solid,
    stamp,
    stamp_centred,
)
from scripts.art.rail import rail
from scripts.art.shapes import coordinates, dither, gradient, outlined, rounded
from scripts.art.source import drawings
from scripts.art.title import wallpaper
from sprites.catalog import BOOTH, EMBLEM_NAMES, EMBLEMS, FRAMES
from sprites.stage import HEIGHT, WIDTH

BOARD_LEFT, BOARD_TOP = 11, 28
MOULDING = "kyOOoxyk"
"""The board's frame in section, from the wall inwards."""
RAIL_TOP = 319
RAIL = "krRrrvxkYyk"
SIGN = (188, 30)
SCONCES = (206, 434)
TIE = 214
"""The height at which the curtains are tied back."""
FRAME_SECTIONS = {
    "gilt": ("kYyk", "kyOk"),
    "wood": ("kyOok", "kxoOk"),
    "rail": ("kRrvy", "kvrvy"),
    "card": ("kwwy", "khwy"),
}
"""Each frame from the outside in: along its top and left, and along its bottom and right."""


def page_backdrop() -> Picture:
    page = _wall()
    stamp(page, _board(), BOARD_LEFT, BOARD_TOP)
    _furnish_the_ledge(page)
    hang_sign(page)
    curtain = _curtain()
    cast(page, curtain, -1, -1)
    stamp(page, curtain[:, ::-1], WIDTH + 1 - curtain.shape[1], -1)
    stamp(page, near_edge(), 0, RAIL_TOP)
    return page


def hang_sign(page: Picture) -> None:
    sign = _sign()
    cast(page, sign, (WIDTH - sign.shape[1]) // 2, 5)
    stamp_centred(page, mirrored(drawings("page")["crest"]), WIDTH // 2, 4)


def frame_sheet() -> Picture:
    return pack(FRAMES, [_frame(name) for name in FRAME_SECTIONS], len(FRAME_SECTIONS))


def emblem_sheet() -> Picture:
    return pack(EMBLEMS, [drawings("page")[name] for name in EMBLEM_NAMES], len(EMBLEM_NAMES))


def booth() -> Picture:
    """The rolled top and the buttoned back of a seat."""
    x, y = coordinates(BOOTH.width, BOOTH.height)
    strip: Picture = drawings("page")["buttoned"][(y + 4) % 16, x]
    strip[:8] = np.array(list("vrRrrvkW"))[:, None]
    return strip


def _wall() -> Picture:
    wall, (x, _) = wallpaper(), coordinates(WIDTH, HEIGHT)
    darken(wall, dither((np.abs(x - WIDTH // 2) - 150) // 3))
    for sconce in SCONCES:
        glow(wall, sconce, 9, 27)
        glow(wall, sconce, 9, 17)
        stamp(wall, mirrored(drawings("room")["sconce"]), sconce - 10, 2)
    return wall


def _board() -> Picture:
    width, height = WIDTH - 2 * BOARD_LEFT, HEIGHT - BOARD_TOP
    x, y = coordinates(width, height)
    side = np.minimum(x, width - 1 - x)
    depth = np.minimum(side, y)
    moulding = rail(depth, np.where(y < side, x, y), MOULDING)
    board = np.where(depth < len(MOULDING), moulding, "n")
    board[(depth == len(MOULDING)) & ((x + y) % 2 == 0)] = "k"
    board[(depth == 6) & (np.abs(x - width // 2) < 150)] = "Y"
    return board


def _furnish_the_ledge(page: Picture) -> None:
    """What has been left on top of the board."""
    for x, kind in ((52, "whisky yOY"), (66, "flask Ppq"), (83, "gin Bbi")):
        stamp(page, bottle(kind), x, BOARD_TOP + 1 - len(bottle(kind)))
    for denomination, x, count in ((3, 114, 6), (2, 127, 4), (5, 142, 2)):
        chip = chips.small(chips.DENOMINATIONS[denomination])
        for level in range(count):
            stamp(page, chip, x + level % 3 // 2, BOARD_TOP + 1 - len(chip) - 2 * level)


def _sign() -> Picture:
    """A marquee with a blank face, ringed with bulbs."""
    width, height = SIGN
    sign = fill(rounded(width, height, 3), "y")
    sign[0, 3:-3], sign[-1, 3:-3] = "Y", "O"
    stamp(sign, fill(rounded(width - 2, height - 2, 3), "r"), 1, 1)
    stamp(sign, fill(rounded(width - 12, height - 12, 1), "y"), 6, 6)
    stamp(sign, fill(rounded(width - 14, height - 14, 1), "W"), 7, 7)
    sign[7, 8:-8] = "k"
    bulb = np.array([list(row) for row in (".NN.", "NwLN", "NLYN", ".NN.")])
    for x in range(8, width - 8, 8):
        stamp(sign, bulb, x, 1)
        stamp(sign, bulb, x, height - 5)
    for y in (9, 17):
        stamp(sign, bulb, 1, y)
        stamp(sign, bulb, width - 5, y)
    return outlined(sign)


def _curtain() -> Picture:
    """The left one. Its folds gather at the tie."""
    x, y = coordinates(46, RAIL_TOP)
    above = np.maximum(TIE - y, 0)
    swag = np.maximum(56 - y, 0) ** 2 // 120
    width = 9 + np.minimum(above * 3, 60 + above // 2) // 18 + swag
    width += np.minimum(np.maximum(y - TIE - 4, 0) * 3, 60 + y - TIE) // 22
    folds = np.array(list("vrRRrvW"))[((2 * x + 1) * 7 // width + 4) % 7]
    cloth = np.where(x < width, folds, ".")
    darken(cloth, dither(10 - y) & solid(cloth))
    for row, colours in enumerate(("kk", "YL", "yY", "Oy", "kk")):
        cloth[TIE + row, :10] = [colours[(column + row) // 2 % 2] for column in range(10)]
    return outlined(cloth)


def near_edge() -> Picture:
    """The near edge of the page: a rail, and the cloth that the buttons lie on."""
    x, y = coordinates(WIDTH, HEIGHT - RAIL_TOP)
    across = np.abs(2 * x + 1 - WIDTH) // 2
    cloth = gradient("Ee", (len(RAIL) + 4 - y) * 5)
    return np.where(y < len(RAIL), rail(y, across, RAIL), cloth)


def _frame(name: str) -> Picture:
    """A frame whose middle row and column can be stretched to any size."""
    lit, shaded = FRAME_SECTIONS[name]
    frame = blank(FRAMES.width, FRAMES.height)
    for depth in reversed(range(len(lit))):
        span = slice(depth, FRAMES.width - depth)
        frame[depth, span] = frame[span, depth] = lit[depth]
        frame[-1 - depth, span] = frame[span, -1 - depth] = shaded[depth]
    corner = drawings("page")[name]
    rounding = np.logical_and.accumulate(~solid(corner), axis=1)
    rounding[len(lit) - 1 :] = False
    for view in (frame, frame[::-1], frame[:, ::-1], frame[::-1, ::-1]):
        stamp(view, corner, 0, 0)
        view[: len(corner), : len(corner)][rounding] = "."
    return frame
