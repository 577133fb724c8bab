"""A brick back room, with a cat asleep on the safe."""

import numpy as np

from scripts.art.bar import bottle
from scripts.art.fonts import words
from scripts.art.light import beam, dim_the_ends, glow, lighten
from scripts.art.picture import Picture, fill, stamp, stamp_centred
from scripts.art.rooms import decor
from scripts.art.rooms.decor import Look, Props, framed, hang, moulding, panel, post, stand
from scripts.art.shapes import coordinates, edge, ellipse, gradient, noise, outlined, rounded

LOOK = Look(cloth="gEeG", padding="Rrvx", trim="Yy", chair="OoRrv", chair_curve=8)
PROPS = Props("classic")
LAMPS = (116, 276, 364, 524)


def wall(tick: int) -> Picture:
    picture = _bricks()
    for x in LAMPS:
        beam(picture, x, 12, 10)
        glow(picture, x, 16, 20)
    hang(picture, moulding("ksSsdk"), decor.WIDTH // 2, -1)
    for x in range(46, decor.WIDTH, 91):
        stamp(picture, panel(5, 8, "S", "k"), x, -2)
    stand(picture, _door(), 62, decor.HEIGHT)
    stand(picture, PROPS.outlined("coat"), 96)
    hang(picture, PROPS.outlined("poster"), 124, 21)
    stand(picture, _crate(), 163)
    stand(picture, PROPS.outlined("radio"), 163, 36)
    hang(picture, _clock(tick), 202, 9)
    stand(picture, _safe(), 243)
    stand(picture, PROPS.outlined("cat"), 242, 28)
    stamp(picture, outlined(PROPS[f"tail-{int(tick == 2)}"])[1:], 247, 27)
    hang(picture, _window(), 406, 8)
    hang(picture, _dartboard(), 466, 15)
    for index, kind in enumerate(("wine GEl", "whisky yOY", "wine rvq", "gin Bbi")):
        stand(picture, bottle(kind), 503 + 14 * index, 47)
    hang(picture, outlined(moulding("yOo", 62)), 524, 46)
    for x, bottom in ((576, 55), (620, 66), (16, 66)):
        stand(picture, PROPS.outlined("barrel"), x, bottom)
    for x in LAMPS:
        stamp_centred(picture, PROPS.outlined("lamp"), x, 7)
    dim_the_ends(picture)
    return picture


def _bricks() -> Picture:
    x, y = decor.wall_coordinates()
    x = x + y // 5 % 2 * 6
    shade = noise(x // 12, y // 5)
    bricks = np.where(shade < 45, "W", "x")
    lighten(bricks, (y % 5 == 0) & (x % 12 < shade % 16 - 6))
    bricks[(y % 5 == 4) | (x % 12 == 11)] = "k"
    return bricks


def _door() -> Picture:
    """A steel door, with someone at the hatch."""
    door = panel(38, 62, "t", "Tkok")
    door[7::6, [6, 31]] = "D"
    stamp(door, panel(18, 8, "k", "Sk"), 10, 11)
    door[13:17, 12:26], door[13, [14, 15, 16, 17, 20, 21, 22, 23]] = "z", "k"
    door[14:16, [14, 15, 20, 21]], door[14:16, [16, 17, 22, 23]] = "w", "k"
    stamp(door, panel(18, 20, "t", "Te"), 10, 26)
    stamp(door, outlined(post("Yy", 5)), 29, 33)
    return door


def _crate() -> Picture:
    crate = framed(decor.tiled(post("JJJJJz", 1), 24, 14), "xOyk")
    crate[[2, 2, -3, -3], [2, -3, 2, -3]] = "k"
    stamp_centred(crate, fill(words("TEA", "font"), "x"), 16, 12)
    return crate


def _clock(tick: int) -> Picture:
    clock, swing = PROPS.outlined("clock"), (0, 2, 0, -2)[tick]
    clock[8:12, 9] = clock[11, 9:12] = "k"
    for row in range(9):
        clock[19 + row, 9 + round(swing * row / 9)] = "y"
    stamp(clock, fill(rounded(5, 4, 1), "Y"), 7 + swing, 27)
    clock[28, 8 + swing] = "w"
    return clock


def _safe() -> Picture:
    safe = panel(38, 32, "E", "yEgkgGk")
    dial = fill(ellipse(11, 11), "M")
    dial[ellipse(11, 11, 2)], dial[ellipse(11, 11, 4)], dial[1, 5] = "s", "w", "R"
    stamp(safe, outlined(dial), 8, 9)
    stamp(safe, outlined(post("Yy", 8)), 23, 11)
    safe[7:11, 2:5] = safe[20:24, 2:5] = "y"
    return safe


def _window() -> Picture:
    """A barred window at the level of the street."""
    x, y = coordinates(44, 11)
    view = gradient("ab", y * 2)
    view[(noise(x, y, 5) < 7) & (y < 8)] = "i"
    stamp(view, fill(ellipse(6, 6), "w"), 29, 2)
    view[x % 9 == 8] = "k"
    return framed(view, "kSk")


def _dartboard() -> Picture:
    x, y = (axis - 13 for axis in coordinates(27, 27))
    low, high = np.minimum(abs(x), abs(y)), np.maximum(abs(x), abs(y))
    light = (5 * low > high) & (3 * low < 2 * high)
    board = fill(ellipse(27, 27), "n")
    board[ellipse(27, 27, 3)] = np.where(light, "h", "k")[ellipse(27, 27, 3)]
    rings = edge(ellipse(27, 27, 2)) | edge(ellipse(27, 27, 7))
    board[rings] = np.where(light, "G", "R")[rings]
    board[12:15, 12:15], board[13, 13] = "G", "R"
    board[[10, 9, 8], [16, 17, 18]], board[6:8, 19:21] = "w", "B"
    return outlined(board)
