"""The card sheet: pips, indices and the order of the sprites."""

from typing import NamedTuple

import numpy as np

from scripts.art import courts
from scripts.art.picture import (
    Picture,
    blank,
    mirrored,
    numbered,
    pack,
    solid,
    stamp,
    stamp_centred,
    tint,
)
from scripts.art.prize_backs import prize_backs
from scripts.art.shapes import doubled, shifted
from scripts.art.source import drawings
from scripts.art.stock import CENTRE, FACE, back, blank_card, empty_slot
from sprites.catalog import CARDS

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
BACKS = ("Rr", "Bb", "Gg", "Pp")


class Suit(NamedTuple):
    name: str
    ink: str
    """Colour letters: the suit's own, its shadow and its glint."""
    costume: str
    """Colour letters: robe, its shadow and trim."""


TWO_COLOUR = (
    Suit("hearts", "Rrq", "RrB"),
    Suit("diamonds", "Rrq", "RrG"),
    Suit("clubs", "kkm", "GgR"),
    Suit("spades", "kkm", "BbR"),
)
FOUR_COLOUR = (
    Suit("hearts", "Rrq", "RrB"),
    Suit("diamonds", "Bbi", "BbR"),
    Suit("clubs", "Ggl", "GgR"),
    Suit("spades", "kkm", "snR"),
)


def _pairs(*heights: int) -> list[tuple[int, int]]:
    return [(x, y) for y in heights for x in (-6, 6)]


PIPS = {
    "2": [(0, -22), (0, 22)],
    "3": [(0, -22), (0, 0), (0, 22)],
    "4": _pairs(-22, 22),
    "5": [*_pairs(-22, 22), (0, 0)],
    "6": _pairs(-22, 0, 22),
    "7": [*_pairs(-22, 0, 22), (0, -11)],
    "8": [*_pairs(-22, 0, 22), (0, -11), (0, 11)],
    "9": [*_pairs(-24, -9, 9, 24), (0, 0)],
    "10": [*_pairs(-24, -6, 6, 24), (0, -15), (0, 15)],
}
"""Where each pip lies, measured from the centre of the face."""
CROWDED = ("9", "10")
"""The ranks with four rows of pips, which have room only for small ones."""


def card_sheet(suits: tuple[Suit, ...]) -> Picture:
    tiles = [blank(1, 1), blank_card()]
    tiles += [back(colours, patterned) for colours in BACKS for patterned in (False, True)]
    tiles += [empty_slot(), *map(_digit, "123456789")]
    tiles += [face(rank, suit) for suit in suits for rank in RANKS]
    tiles += [_joker("R", "RrB"), _joker("k", "snP"), *prize_backs(CARDS)]
    return pack(CARDS, tiles + [blank(1, 1)] * (100 - len(tiles)), 10)


def face(rank: str, suit: Suit) -> Picture:
    """What is printed on a card, to be drawn over the blank one."""
    stencils, (x, y) = drawings("indices"), CENTRE
    picture = blank(*FACE)
    if rank in PIPS:
        pip = tint(stencils[f"small-{suit.name}" if rank in CROWDED else suit.name], suit.ink[0])
        for dx, dy in PIPS[rank]:
            stamp_centred(picture, np.flip(pip) if dy > 0 else pip, x + dx, y + dy)
    elif rank == "A":
        stamp_centred(picture, _ace(suit), x, y)
    else:
        stamp_centred(picture, courts.court(rank, suit.name, suit.costume), x, y)
    corner = blank(*FACE)
    stamp(corner, stencils[rank], 3, 3)
    small = stencils[f"small-{suit.name}"]
    stamp(corner, small, 6 - small.shape[1] // 2, 13)
    _print_twice(picture, tint(corner, suit.ink[0]))
    return picture


def _print_twice(picture: Picture, corner: Picture) -> None:
    stamp(picture, corner, 0, 0)
    stamp(picture, np.flip(corner), 0, 0)


def _ace(suit: Suit) -> Picture:
    pip = numbered(mirrored(drawings("ornaments")[suit.name]), suit.ink)
    if suit.name != "spades":
        shape = solid(pip)
        inner = shape & shifted(shape, 1, 1) & shifted(shape, 0, 1) & shifted(shape, 1, 0)
        glint = inner & ~shifted(inner, 1, 1) & shifted(shape, -2, -2)
        glint[10:] = False
        pip[glint] = suit.ink[2]
        pip[shape & ~shifted(shape, -1, -1)] = suit.ink[1]
    return pip


def _joker(ink: str, costume: str) -> Picture:
    picture, corner = blank(*FACE), blank(*FACE)
    stamp_centred(picture, numbered(drawings("courts")["joker"], costume), *CENTRE)
    stamp_centred(corner, tint(drawings("indices")["star"], ink), 7, 7)
    _print_twice(picture, corner)
    return picture


def _digit(digit: str) -> Picture:
    picture = blank(*FACE)
    stamp_centred(picture, tint(doubled(drawings("heading")[digit][:12]), "k"), *CENTRE)
    return picture
