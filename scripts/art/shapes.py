"""Masks, dithering and resampling, all in whole numbers so that every platform agrees."""

import numpy as np
from numpy.typing import NDArray

from scripts.art.picture import Mask, Picture, fill, solid, stamp

Field = NDArray[np.int64]

BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]])


def coordinates(width: int, height: int) -> tuple[Field, Field]:
    y, x = np.indices((height, width), dtype=np.int64)
    return x, y


def root(squares: Field) -> Field:
    """The square root, rounded down. IEEE 754 makes it exact at these sizes."""
    return np.asarray(np.sqrt(squares), dtype=np.int64)


def noise(x: Field, y: Field, seed: int = 0) -> Field:
    """A fixed scatter of numbers from 0 to 255."""
    mixed = (x * 374761393 + y * 668265263 + seed * 1442695041) & 0x7FFFFFFF
    mixed = ((mixed ^ (mixed >> 13)) * 1274126177) & 0x7FFFFFFF
    return (mixed ^ (mixed >> 16)) & 255


def dither(sixteenths: Field) -> Mask:
    """An ordered pattern that covers none of the area at 0 and all of it at 16."""
    x, y = coordinates(sixteenths.shape[1], sixteenths.shape[0])
    return np.asarray(sixteenths > BAYER[y % 4, x % 4])


def gradient(colours: str, sixteenths: Field) -> Picture:
    """Dither through `colours`, reaching the next one every 16."""
    step = sixteenths // 16 + dither(sixteenths % 16)
    return np.array(list(colours))[np.clip(step, 0, len(colours) - 1)]


def ellipse(width: int, height: int, margin: int = 0) -> Mask:
    """The ellipse that fills a box, or stays `margin` inside it."""
    x, y = coordinates(width, height)
    a, b = width - 2 * margin, height - 2 * margin
    return ((2 * x + 1 - width) * b) ** 2 + ((2 * y + 1 - height) * a) ** 2 <= (a * b) ** 2


def rounded(width: int, height: int, cut: int) -> Mask:
    """A rectangle that lacks `cut` pixels along each side of each corner."""
    x, y = coordinates(width, height)
    return np.asarray(np.minimum(x, width - 1 - x) + np.minimum(y, height - 1 - y) >= cut)


def shifted(mask: Mask, dx: int, dy: int) -> Mask:
    height, width = mask.shape
    pad = max(abs(dx), abs(dy))
    return np.pad(mask, pad)[pad - dy : pad - dy + height, pad - dx : pad - dx + width]


def grown(mask: Mask) -> Mask:
    sideways = shifted(mask, 1, 0) | shifted(mask, -1, 0)
    return mask | sideways | shifted(mask, 0, 1) | shifted(mask, 0, -1)


def shrunk(mask: Mask) -> Mask:
    sideways = shifted(mask, 1, 0) & shifted(mask, -1, 0)
    return mask & sideways & shifted(mask, 0, 1) & shifted(mask, 0, -1)


def edge(mask: Mask) -> Mask:
    return mask & ~shrunk(mask)


def outlined(picture: Picture, colour: str = "k") -> Picture:
    """The picture inside a 1 px line, so 2 px wider and higher."""
    result = fill(grown(np.pad(solid(picture), 1)), colour)
    stamp(result, picture, 1, 1)
    return result


def doubled(picture: Picture) -> Picture:
    """Twice the size, with stair steps smoothed by the Scale2x rule."""
    padded = np.pad(picture, 1, constant_values=".")
    above, below = padded[:-2, 1:-1], padded[2:, 1:-1]
    left, right = padded[1:-1, :-2], padded[1:-1, 2:]
    corner = (above != below) & (left != right)
    result = picture.repeat(2, axis=0).repeat(2, axis=1)
    for row, vertical in enumerate((above, below)):
        for column, horizontal in enumerate((left, right)):
            smooth = corner & (vertical == horizontal)
            result[row::2, column::2] = np.where(smooth, vertical, picture)
    return result
