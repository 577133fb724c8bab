"""The discard tray and the shoe, each in layers so that the game can fill it card by card."""

import numpy as np

from scripts.art import prize_backs
from scripts.art.cards import BACKS
from scripts.art.picture import (
    Picture,
    blank,
    fill,
    numbered,
    pack,
    paired,
    stamp,
    stamp_centred,
    tint,
)
from scripts.art.shapes import coordinates, noise, outlined, rounded, shifted
from scripts.art.small_cards import back_design
from scripts.art.source import drawings
from sprites.catalog import SHOE, TRAY
from sprites.stage import DECK_HEIGHT, SHOE_CARDS_SPAN, TRAY_FLOOR

ALL_BACKS = (*BACKS, *prize_backs.COLOURS)
STACK_LEFT, STACK_WIDTH = 8, 28
STACK_TOP = TRAY_FLOOR - 8 * DECK_HEIGHT
SHOE_TOP, SHOE_NEAR, SHOE_BOTTOM = 7, 29, 47
"""The rows of the shoe's far edge, its near edge and its foot."""


def tray_sheet() -> Picture:
    marked, plain = _tray_frame(marks=True), _tray_frame(marks=False)
    return pack(TRAY, [marked, _discards(), _tray_rim(), *map(_top_discard, ALL_BACKS), plain], 14)


def shoe_sheet() -> Picture:
    return pack(SHOE, [_shoe_trough(), _shoe_cards(), *map(_shoe_face, ALL_BACKS)], 6)


def _wood(width: int, height: int, cut: int) -> Picture:
    """A bevelled, outlined board, lit from the upper left."""
    shape = rounded(width - 2, height - 2, cut)
    x, y = coordinates(width - 2, height - 2)
    grain = noise(x, (y + 5 * x) // 9) if height > width else noise((x + 5 * y) // 9, y)
    board = fill(shape, "O")
    board[shape & (grain < 50)] = "o"
    board[shape & ~(shifted(shape, -1, 0) & shifted(shape, 0, -1))] = "o"
    board[shape & ~(shifted(shape, 1, 0) & shifted(shape, 0, 1))] = "y"
    return outlined(board)


def _tray_frame(*, marks: bool) -> Picture:
    """Smoked glass between two posts, with a long mark at each deck and a short one between.

    A mark is level with the top card of a stack that is exactly so high.
    """
    tray = blank(TRAY.width, TRAY.height)
    half = np.tile(list("kOooxkkn" + "d" * 13), (TRAY_FLOOR - STACK_TOP, 1))
    if marks:
        half[::DECK_HEIGHT, 1:6], half[::DECK_HEIGHT, 8::2] = "Y", "S"
        half[DECK_HEIGHT // 2 :: DECK_HEIGHT, 4:6] = "h"
    stamp(tray, paired(half), 1, STACK_TOP)
    x, y = coordinates(TRAY.width, TRAY.height)
    tray[(tray == "d") & np.isin((x + y) % 48, (0, 1, 2, 3, 4, 7, 8))] = "s"
    tray[(tray == "d") & ((x + y) % 2 == 0)] = "."
    stamp(tray, _wood(TRAY.width, TRAY.height - TRAY_FLOOR, 1), 0, TRAY_FLOOR)
    stamp(tray, drawings("table")["tray-plate"], 16, TRAY_FLOOR + 3)
    return tray


def _tray_rim() -> Picture:
    rim, half = blank(TRAY.width, TRAY_FLOOR), drawings("table")["tray-rim"]
    stamp(rim, paired(half), 0, TRAY_FLOOR - len(half))
    return rim


def _discards() -> Picture:
    stack = blank(TRAY.width, TRAY.height)
    for row in range(STACK_TOP, TRAY_FLOOR):
        lit, shaded = ("h", "m") if row % 2 else ("w", "h")
        left, right = STACK_LEFT + (row * row % 7 == 2), STACK_LEFT + STACK_WIDTH
        stack[row, left:right], stack[row, right - 3 : right] = lit, shaded
    return stack


def _top_discard(colours: str) -> Picture:
    """It has no white border, which would read as more cards."""
    tile, card = blank(TRAY.width, TRAY_FLOOR), drawings("table")["top-discard"]
    stamp(tile, numbered(card, colours), STACK_LEFT, TRAY_FLOOR - len(card))
    return tile


def _shoe_trough() -> Picture:
    """The trough, seen from above, with the ribs of its floor."""
    shoe, left = blank(SHOE.width, SHOE.height), SHOE_CARDS_SPAN[0] - 3
    stamp(shoe, _wood(SHOE.width - left, SHOE_NEAR - SHOE_TOP + 4, 1), left, SHOE_TOP - 1)
    trough = shoe[SHOE_TOP + 2 : SHOE_NEAR, slice(*SHOE_CARDS_SPAN)]
    trough[:], trough[:6], trough[[10, 15]] = "x", "k", "o"
    return shoe


def _shoe_cards() -> Picture:
    cards = blank(SHOE.width, SHOE.height)
    for column in range(*SHOE_CARDS_SPAN):
        top = SHOE_TOP + 3 + (column * column % 7 == 2)
        cards[top:SHOE_NEAR, column] = "w" if column % 2 else "h"
        cards[SHOE_NEAR - 2 : SHOE_NEAR, column] = "h" if column % 2 else "m"
    return cards


def _shoe_face(colours: str) -> Picture:
    """The near side, and the slope down which the next card waits under a brass lip."""
    slope, depth = SHOE_CARDS_SPAN[0] - 2, SHOE_NEAR - SHOE_TOP
    face = blank(slope, depth + 2, "y")
    face[1], face[2:-2, 1:-1] = "O", "w"
    stamp(face, back_design(slope - 3, depth - 6, colours, patterned=True), 1, 4)
    lip = rounded(10, depth - 2, 1)[:, 5:]
    lip[5:-5, 2:] = False
    stamp(face, np.where(lip & ~shifted(lip, -1, 0), "O", fill(lip, "Y")), 0, 2)
    x, y = coordinates(SHOE.width - 2, SHOE.height - 2)
    side = (y >= SHOE_NEAR - 1 + np.maximum(slope - 1 - x, 0) // 2) & (y < SHOE_BOTTOM)
    shoe = np.where(side, np.where(noise((x + 5 * y) // 9, y) < 14, "x", "o"), ".")
    shoe[side & ~shifted(side, 0, 2)] = "y"
    shoe[side & (y >= SHOE_BOTTOM - 4)] = "x"
    shoe[side & (y == SHOE_BOTTOM - 3)] = "y"
    stamp_centred(shoe, tint(drawings("indices")["small-spades"], "Y"), 39, 36)
    shoe[36, 25:33] = shoe[36, 46:54] = "y"
    for column in range(slope):
        stamp(shoe, face[:, column : column + 1], column, SHOE_TOP - 1 + (slope - 1 - column) // 2)
    return outlined(shoe)
