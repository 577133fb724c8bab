"""The company's cards: the large cards' ranks, with one large pip or a single-headed court."""

import numpy as np

from scripts.art.cards import BACKS, RANKS, Suit
from scripts.art.picture import Picture, blank, fill, numbered, pack, stamp, stamp_centred, tint
from scripts.art.prize_backs import prize_backs
from scripts.art.shapes import coordinates, rounded, shifted, shrunk
from scripts.art.source import drawings
from scripts.art.stock import blank_card, empty_slot
from sprites.catalog import SMALL_CARDS

FACE = (SMALL_CARDS.width - 1, SMALL_CARDS.height - 1)


def card_sheet(suits: tuple[Suit, ...]) -> Picture:
    """Numbered like the large sheet, but without its digits and jokers."""
    tiles = [blank(1, 1), blank_card(SMALL_CARDS)]
    tiles += [_back(colours, patterned) for colours in BACKS for patterned in (False, True)]
    tiles += [empty_slot(SMALL_CARDS), *[blank(1, 1)] * 9]
    tiles += [_face(rank, suit) for suit in suits for rank in RANKS]
    tiles += [blank(1, 1), blank(1, 1), *prize_backs(SMALL_CARDS)]
    return pack(SMALL_CARDS, tiles, 10)


def back_design(width: int, height: int, colours: str, patterned: bool) -> Picture:
    """The print on a back of odd width and height. `colours` are two letters, the lighter first."""
    x, y = coordinates(width, height)
    across, down = np.abs(x - width // 2), np.abs(y - height // 2)
    shape = rounded(width, height, 1)
    design = fill(shape, "1")
    if patterned:
        design[((across + down) % 4 == 0) & (across % 2 == 0)] = "2"
        design[across + down < 6] = "2"
        stamp_centred(design, drawings("small")["medallion"], width // 2, height // 2)
    design[~shrunk(shape)] = fill(shape, "2")[~shrunk(shape)]
    return numbered(design, colours)


def _back(colours: str, patterned: bool) -> Picture:
    card = blank_card(SMALL_CARDS)
    stamp(card, back_design(FACE[0] - 6, FACE[1] - 6, colours, patterned), 3, 3)
    return card


def _face(rank: str, suit: Suit) -> Picture:
    indices, parts = drawings("indices"), drawings("small")
    picture = blank(*FACE)
    stamp(picture, tint(indices[rank], suit.ink[0]), 2, 3)
    corner = parts.get(f"corner-{suit.name}", indices[f"small-{suit.name}"])
    stamp(picture, tint(corner, suit.ink[0]), 2, 14)
    if rank in "JQK":
        frame = np.pad(blank(13, 23, "h"), 1, constant_values="y")
        stamp(frame, numbered(parts[rank], suit.costume), 1, 4)
        stamp(picture, frame, 10, 10)
        return picture
    shape = parts[suit.name] == "#"
    pip = fill(shape, suit.ink[0])
    pip[shape & ~shifted(shape, -1, -1)] = suit.ink[1]
    if rank == "A":
        stamp(picture, parts["flourish"], 11, 10)
        stamp(picture, parts["flourish"][::-1], 11, 30)
    stamp(picture, pip, 11, 15 if rank == "A" else 20)
    return picture
