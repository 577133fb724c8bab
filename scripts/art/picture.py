"""Pictures as arrays of colour letters, and the ways to combine them."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from sprites import palette
from sprites.catalog import Sheet

Picture = NDArray[np.str_]
Mask = NDArray[np.bool_]

CLEAR = "."
KEY = {
    "k": palette.INK,
    "n": palette.NIGHT,
    "d": palette.DUSK,
    "s": palette.SLATE,
    "S": palette.STEEL,
    "m": palette.MIST,
    "M": palette.SILVER,
    "h": palette.SHADE,
    "w": palette.PAPER,
    "#": palette.PAPER,
    "x": palette.WOOD_DARK,
    "o": palette.WOOD,
    "O": palette.WOOD_LIGHT,
    "y": palette.GOLD_DARK,
    "Y": palette.GOLD,
    "L": palette.LEMON,
    "A": palette.RUST,
    "N": palette.ORANGE,
    "z": palette.UMBER,
    "J": palette.BRONZE,
    "j": palette.TAN,
    "f": palette.SKIN,
    "F": palette.PEACH,
    "W": palette.MAROON,
    "v": palette.WINE,
    "r": palette.RED_DARK,
    "R": palette.RED,
    "q": palette.ROSE,
    "I": palette.MAGENTA,
    "H": palette.PINK,
    "a": palette.NAVY,
    "b": palette.BLUE_DARK,
    "B": palette.BLUE,
    "i": palette.SKY,
    "t": palette.TEAL_DARK,
    "T": palette.TEAL,
    "D": palette.LAGOON,
    "C": palette.AQUA,
    "e": palette.GREEN_DEEP,
    "E": palette.GREEN_DARK,
    "g": palette.GREEN,
    "G": palette.GREEN_LIGHT,
    "l": palette.LIME,
    "c": palette.CHALK,
    "U": palette.MOSS_DARK,
    "V": palette.MOSS,
    "u": palette.PLUM,
    "p": palette.PURPLE,
    "P": palette.VIOLET,
}


def blank(width: int, height: int, colour: str = CLEAR) -> Picture:
    return np.full((height, width), colour)


def solid(picture: Picture) -> Mask:
    return np.asarray(picture != CLEAR)


def fill(mask: Mask, colour: str) -> Picture:
    return np.where(mask, colour, CLEAR)


def tint(picture: Picture, colour: str) -> Picture:
    return fill(solid(picture), colour)


def recolour(picture: Picture, swaps: Mapping[str, str]) -> Picture:
    result = picture.copy()
    for old, new in swaps.items():
        result[picture == old] = new
    return result


def numbered(picture: Picture, colours: str) -> Picture:
    """Fill in the placeholders 1, 2, 3... with the letters of `colours`."""
    return recolour(picture, {str(n): colour for n, colour in enumerate(colours, 1)})


def mirrored(left: Picture) -> Picture:
    """Complete a symmetric picture from its left half and centre column."""
    return np.hstack([left, left[:, -2::-1]])


def paired(left: Picture) -> Picture:
    """Complete a symmetric picture of even width from its left half."""
    return np.hstack([left, left[:, ::-1]])


def stamp(canvas: Picture, picture: Picture, x: int, y: int) -> None:
    """Draw `picture` with its top left at (x, y), clipped to the canvas."""
    picture = picture[max(-y, 0) :, max(-x, 0) :]
    area = canvas[max(y, 0) :, max(x, 0) :][: picture.shape[0], : picture.shape[1]]
    picture = picture[: area.shape[0], : area.shape[1]]
    np.copyto(area, picture, where=solid(picture))


def stamp_centred(canvas: Picture, picture: Picture, x: int, y: int) -> None:
    stamp(canvas, picture, x - picture.shape[1] // 2, y - picture.shape[0] // 2)


def pack(sheet: Sheet, tiles: Sequence[Picture], columns: int) -> Picture:
    """Lay pictures out as a sheet, each at the top left of its tile."""
    across, down = sheet.width + 1, sheet.height + 1
    rows = -(-len(tiles) // columns)
    result = blank(columns * across - 1, rows * down - 1)
    for index, tile in enumerate(tiles):
        if tile.shape[0] > sheet.height or tile.shape[1] > sheet.width:
            raise ValueError(f"sprite {index + 1} does not fit a tile of {sheet.file}")
        stamp(result, tile, index % columns * across, index // columns * down)
    return result


def rgba(picture: Picture) -> NDArray[np.uint8]:
    pixels = np.zeros((*picture.shape, 4), np.uint8)
    for letter in np.unique(picture[solid(picture)]):
        if letter not in KEY:
            raise ValueError(f"'{letter}' is not a colour letter")
        pixels[picture == letter] = (*KEY[letter], 255)
    return pixels
