"""Card stock: the blank card, the backs and the empty slot."""

import numpy as np

from scripts.art.picture import Picture, blank, fill, mirrored, numbered, stamp, stamp_centred
from scripts.art.shapes import coordinates, edge, rounded, shifted, shrunk
from scripts.art.source import drawings
from sprites.catalog import CARDS, Sheet

FACE = (CARDS.width - 1, CARDS.height - 1)
"""The card less its 1 px of thickness. Odd sides give the design a centre pixel."""
CENTRE = (FACE[0] // 2, FACE[1] // 2)


def blank_card(sheet: Sheet = CARDS) -> Picture:
    shape = rounded(sheet.width, sheet.height, 2)
    inside = shrunk(shape)
    card = fill(shape, "k")
    card[inside] = "h"
    card[inside & shifted(inside, -1, 0) & shifted(inside, 0, -1)] = "w"
    return card


def back(colours: str, patterned: bool) -> Picture:
    """`colours` are two letters, the lighter first."""
    ornaments = drawings("ornaments")
    quarter = blank(21, 30, "2")
    if patterned:
        quarter[3:, 3:] = np.tile(numbered(ornaments["lattice"], "21"), (6, 4))[4:31, 1:19]
        stamp(quarter, ornaments["corner"], 1, 1)
        medallion = ornaments["medallion"]
        stamp(quarter, medallion, 21 - medallion.shape[1], 30 - medallion.shape[0])
    else:
        quarter[3:, 3:] = "1"
    quarter[1, 1:] = quarter[1:, 1] = "Y"
    quarter[0, 0] = "."
    card = blank_card()
    stamp_centred(card, numbered(mirrored(mirrored(quarter).T).T, colours), *CENTRE)
    return card


def empty_slot(sheet: Sheet = CARDS) -> Picture:
    x, y = coordinates(sheet.width, sheet.height)
    across, down = np.minimum(x, sheet.width - 1 - x), np.minimum(y, sheet.height - 1 - y)
    dashes = np.maximum(across, down) % 6 < 4
    return fill(edge(rounded(sheet.width, sheet.height, 2)) & dashes, "h")
