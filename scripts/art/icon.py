"""The window icon: an ace in front of a card back."""

import numpy as np

from scripts.art.picture import Picture, blank, fill, numbered, stamp, stamp_centred, tint
from scripts.art.shapes import outlined, rounded
from scripts.art.source import drawings


def icon() -> Picture:
    behind = fill(rounded(20, 26, 1), "w")
    ace = behind.copy()
    behind[2:-2, 2:-2] = numbered(np.tile(drawings("ornaments")["lattice"], (4, 3)), "Rr")[:22, :16]
    stamp(ace, tint(drawings("indices")["A"], "k"), 2, 2)
    stamp_centred(ace, tint(drawings("indices")["spades"], "k"), 12, 18)
    picture = blank(32, 32)
    stamp(picture, outlined(behind), 10, 0)
    stamp(picture, outlined(ace), 0, 4)
    return picture
