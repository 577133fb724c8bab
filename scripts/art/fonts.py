"""The body font, the heading font and the marquee letters of the title."""

import numpy as np

from scripts.art.picture import Mask, Picture, blank, fill, pack, solid, stamp, tint
from scripts.art.shapes import coordinates, doubled, gradient, outlined, shifted
from scripts.art.source import drawings
from sprites.catalog import TITLE, Sheet

DEPTH = 4
"""How far the side of a marquee letter shows below its face."""
BULB = np.array([list(row) for row in (".OO.", "OwwO", "OwwO", ".OO.")])


def font_sheet(sheet: Sheet, source: str) -> Picture:
    glyphs = {" ": blank(1, 1), **drawings(source)}
    return pack(sheet, [glyphs[character] for character in sheet.characters], 16)


def words(text: str, source: str = "heading", gap: int = 2) -> Mask:
    """The shape of a line of lettering, for a sign."""
    height = len(drawings(source)["A"])
    glyphs = {" ": blank(3, height), **drawings(source)}
    return solid(np.hstack([part for c in text for part in (blank(gap, height), glyphs[c])][1:]))


def title_sheet() -> Picture:
    glyphs = {" ": blank(1, 1)} | {c: _marquee(grid) for c, grid in drawings("letters").items()}
    return pack(TITLE, [glyphs[character] for character in TITLE.characters], 5)


def _marquee(grid: Picture) -> Picture:
    face = np.pad(solid(doubled(tint(grid, "#"))), ((0, DEPTH), (0, 2)))
    letter = fill(face, "Y")
    for depth, colour in zip(range(DEPTH, 0, -1), "vrrR", strict=True):
        letter[shifted(face, depth // 2, depth)] = colour
    _, y = coordinates(face.shape[1], face.shape[0])
    letter[face] = gradient("Yy", (y - 20) // 2 * 4)[face]
    letter[face & ~shifted(face, -1, 0)] = "y"
    letter[face & ~shifted(face, 0, -1)] = "O"
    letter[face & ~shifted(face, 1, 0)] = "Y"
    letter[face & ~shifted(face, 0, 1)] = "w"
    for row, column in np.argwhere(grid == "w"):
        stamp(letter, BULB, 2 * column - 1, 2 * row - 1)
    return outlined(letter)
