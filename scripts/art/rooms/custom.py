"""A pine-panelled den, with a fish tank and the game on television."""

import numpy as np

from scripts.art.light import dim_the_ends, glow
from scripts.art.picture import Picture, blank, stamp
from scripts.art.rooms import decor
from scripts.art.rooms.decor import Look, Props, framed, hang, moulding, panel, post, stand
from scripts.art.shapes import coordinates, gradient, noise, outlined

LOOK = Look(cloth="sdnS", padding="iBba", trim="Fj", chair="OoAox", chair_curve=3)
PROPS = Props("custom")


def wall(tick: int) -> Picture:
    x, y = decor.wall_coordinates()
    picture = decor.tiled(post("xooooooooooo", 1), decor.WIDTH, decor.HEIGHT)
    picture[(noise(x, (y + 5 * x) // 11) < 7) & (picture == "o") & (y % 11 > 2)] = "x"
    picture[(noise(x // 2, y // 2, 3) < 1) & (x % 12 > 2)] = "x"
    for centre, radius in ((320, 46), (150, 34), (242, 40), (516, 34)):
        glow(picture, centre, 30, radius)
    stamp(picture, moulding("khhmk"), 0, decor.HEIGHT - 5)
    stand(picture, _bookcase(), 76, decor.HEIGHT)
    hang(picture, PROPS.outlined("guitar"), 20, 16)
    for centre, width in ((152, 62), (252, 72)):
        stand(picture, panel(width, 12, "O", "oyk"), centre, 58)
    stand(picture, PROPS.outlined("television"), 142, 47)
    stand(picture, PROPS.outlined("bowl"), 171, 47)
    stand(picture, _fish_tank(tick), 243, 47)
    stand(picture, PROPS.outlined(f"lava-{tick}"), 279, 47)
    hang(picture, framed(PROPS["photo"], "wyk"), 194, 16)
    hang(picture, PROPS.outlined("pennant", "B"), 384, 14)
    hang(picture, PROPS.outlined("pennant", "R"), 414, 14)
    hang(picture, _window(), 470, 12)
    stand(picture, _fridge(), 556, decor.HEIGHT)
    stand(picture, PROPS.outlined("trophy"), 616, 30)
    hang(picture, outlined(moulding("yO", 30)), 616, 29)
    stand(picture, PROPS.outlined("lamp"), 516)
    stand(picture, PROPS.outlined("dog"), 619, decor.HEIGHT)
    _string_lights(picture)
    dim_the_ends(picture)
    return picture


def _string_lights(picture: Picture) -> None:
    for x in range(decor.WIDTH):
        y = 5 - ((x + 32) % 64 - 32) ** 2 // 200
        picture[y, x] = "e"
        if x % 16 == 8 and abs(x - 320) > 16:
            bulb = post(("qR", "LY", "iB", "lG")[x // 16 % 4], 3)
            stamp(picture, outlined(bulb, "x"), x - 1, y + 1)


def _fish_tank(tick: int) -> Picture:
    x, y = coordinates(48, 22)
    water = gradient("CDT", y + 9)
    water[0] = "w"
    gravel = y > 18 - np.abs(x - 30) // 14
    water[gravel] = np.array(list("hjJq"))[noise(x, y) % 4][gravel]
    for left, top in ((2, 9), (7, 11), (40, 8)):
        stamp(water, PROPS["weed"][:, :: 1 if (tick + left) % 4 < 2 else -1], left, top)
    stamp(water, PROPS["goldfish"], 14 + (0, 1, 2, 1)[tick], 5)
    stamp(water, PROPS["goldfish"][:, ::-1], 27 - (1, 2, 1, 0)[tick], 11)
    stamp(water, PROPS["angelfish"], 31, 3 + tick // 2)
    water[16 - 2 * tick : 0 : -8, 38 - tick % 2] = "w"
    return outlined(np.vstack([moulding("Ssn", 50), np.pad(water, ((0, 1), (1, 1)), "edge")]))


def _bookcase() -> Picture:
    shelves = blank(48, 52, "k")
    for shelf, bottom in enumerate((11, 24, 37, 50)):
        x, y = coordinates(48, 11)
        book = noise(x // 3, x * 0, shelf)
        spines = np.array(list("RbGyhTrP"))[book % 8]
        spines[(y == 7) | (y == book // 8 % 3 + 3)] = "Y" if shelf % 2 else "h"
        spines[(y <= book // 8 % 3) | (x % 3 == 2) & (book > 90) | (book < 20)] = "k"
        stamp(shelves, spines, 0, bottom - 11)
        stamp(shelves, moulding("yo", 48), 0, bottom)
    return framed(shelves, "Oyk")


def _window() -> Picture:
    """Snow falls on the house across the road."""
    x, y = coordinates(46, 28)
    view = gradient("ab", y)
    view[(y > 14) & (np.abs(x - 32) < 8)] = "n"
    view[(y > 8 + np.abs(x - 32) * 2 // 3) & (y < 16)] = "M"
    view[18:21, 27:30] = view[18:21, 34:37] = "Y"
    view[(y > 7 + 2 * np.abs(x - 12) + y % 4) & (y < 24)] = "e"
    view[y > 22 + np.abs(x - 20) // 12] = "M"
    view[noise(x, y, 7) < 9] = "w"
    view[:, 22:24] = "h"
    inward = np.minimum(x, 45 - x)
    curtains = np.where((inward // 2 + y // 2) % 2 == 0, "R", "q")
    return framed(np.where((inward < 7 - y // 6) | (y < 3), curtains, view), "hwk")


def _fridge() -> Picture:
    fridge = np.where(decor.arch(28, 52, 4), post("w" + "c" * 24 + "GGg", 52), ".")
    fridge[15], fridge[7:12, 3], fridge[19:28, 3] = "g", "S", "S"
    stamp(fridge, PROPS["photo"], 10, 21)
    fridge[20:22, 15], fridge[6:11, 14:19], fridge[5:7, 16] = "R", "L", "B"
    return outlined(fridge)
