"""Jacks, queens and kings, put together from a head, a body and something to hold."""

import numpy as np

from scripts.art.picture import Picture, blank, mirrored, numbered, stamp
from scripts.art.source import drawings

HAIR = {
    "K": {"hearts": "yO", "diamonds": "Oo", "clubs": "ox", "spades": "ms"},
    "Q": {"hearts": "Yy", "diamonds": "Oo", "clubs": "ox", "spades": "sn"},
    "J": {"hearts": "Oo", "diamonds": "Yy", "clubs": "Oo", "spades": "sn"},
}
"""Colour letters: the hair and its shadow."""


def court(rank: str, suit: str, costume: str) -> Picture:
    """A double-headed figure in a frame that leaves two corners free for the indices."""
    parts = drawings("courts")
    half = blank(41, 30)
    half[:, 10:] = half[20:] = "h"
    half[0, 10:] = half[:, -1] = half[20:, 0] = "y"
    half[20, :10] = half[:21, 9] = "y"
    stamp(half, mirrored(parts[f"{rank}-body"]), 2, 17)
    stamp(half, parts[f"{rank}-{suit}"], 10, 1)
    stamp(half, parts[f"{rank}-{suit}-holds"], 32, 2)
    return numbered(np.vstack([half, np.flip(half[:-1])]), costume + HAIR[rank][suit])
