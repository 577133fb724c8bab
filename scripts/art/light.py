"""Light and shadow, made by stepping each colour along its ramp in the palette."""

from itertools import pairwise

import numpy as np

from scripts.art.picture import Mask, Picture, blank, fill, recolour, solid, stamp
from scripts.art.shapes import coordinates, dither, grown, root

RAMPS = ("kndsSmMw", "kxoOyYLw", "ozJjfFw", "nWvrRq", "oANY", "nabBiw", "ntTDC", "keEgGlc",
         "nUV", "nupP", "uIHq", "mhw")  # fmt: skip
"""Colour letters from dark to light. A colour steps along the first ramp that takes it further."""
LIGHTER = {dark: light for ramp in reversed(RAMPS) for dark, light in pairwise(ramp)}
DARKER = {light: dark for ramp in reversed(RAMPS) for dark, light in pairwise(ramp)}


def lighten(picture: Picture, where: Mask) -> None:
    """Ink stays as it is, so that outlines keep their edge."""
    picture[where] = recolour(picture[where], LIGHTER | {"k": "k"})


def darken(picture: Picture, where: Mask) -> None:
    picture[where] = recolour(picture[where], DARKER)


def glow(picture: Picture, x: int, y: int, radius: int) -> None:
    """A round pool of light with a dithered edge."""
    across, down = coordinates(picture.shape[1], picture.shape[0])
    distance = root((across - x) ** 2 + (down - y) ** 2)
    lighten(picture, dither((radius - distance) * 40 // radius))


def beam(picture: Picture, x: int, y: int, mouth: int) -> None:
    """The cone of light under a lampshade whose opening reaches `mouth` to each side."""
    across, down = coordinates(picture.shape[1], picture.shape[0])
    inside = mouth + 2 + (down - y) - np.abs(across - x)
    lighten(picture, (down >= y) & dither(inside * 60 // np.maximum(down - y + 12, 1)))


def dim_the_ends(picture: Picture) -> None:
    """Let a room fall into shadow far from the dealer."""
    x, _ = coordinates(picture.shape[1], picture.shape[0])
    darken(picture, dither((np.abs(x - picture.shape[1] // 2) - 296) * 2 // 3))


def cast(canvas: Picture, thing: Picture, x: int, y: int) -> None:
    """Draw something with its shadow, which falls down and to the right."""
    shadow = blank(canvas.shape[1], canvas.shape[0])
    stamp(shadow, thing, x + 2, y + 2)
    darken(canvas, solid(shadow))
    stamp(canvas, thing, x, y)


def halo(tube: Mask, strengths: tuple[int, ...]) -> Mask:
    """A ring round `tube` for each strength, which is how many sixteenths of the ring are lit."""
    lit = tube
    for strength in strengths:
        tube = grown(tube)
        lit = lit | tube & dither(np.full(tube.shape, strength))
    return lit


def neon(tube: Mask, colours: str) -> Picture:
    """A tube with a 5 px margin for its glow. `colours` are its core, its edge and its halo."""
    tube = np.pad(tube, 5)
    sign = fill(halo(tube, (16, 16, 16, 8, 4)), colours[2])
    sign[grown(tube)] = colours[1]
    sign[tube] = colours[0]
    return sign
