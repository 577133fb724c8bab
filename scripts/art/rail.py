"""A table's padded rail."""

import numpy as np

from scripts.art.picture import Picture
from scripts.art.shapes import Field, noise


def rail(depth: Field, along: Field, section: str) -> Picture:
    """`section` swept along a curve, with wood grain and the seams of the padding."""
    picture = np.array(list(section))[np.clip(depth, 0, len(section) - 1)]
    picture[(picture == "O") & (noise((along + 7 * depth) // 11, depth) < 60)] = "o"
    from_seam = np.abs((along + 32) % 64 - 32)
    picture[(picture == "R") & (from_seam > 26)] = "r"
    padding = np.isin(picture, ("r", "v"))
    picture[padding & (from_seam == 32)] = "x"
    return picture
