"""The discard tray and the shoe, each in layers so that the game can fill it card by card."""

import numpy as np

from scripts.art import prize_backs
from scripts.art.cards import BACKS
from scripts.art.picture import Picture, blank, fill, numbered, pack, stamp, stamp_centred, tint
from scripts.art.shapes import coordinates, noise, outlined, rounded, shifted
from scripts.art.small_cards import back_design
from scripts.art.source import drawings
from sprites.catalog import HOLDERS
from sprites.stage import DECK_HEIGHT, SHOE_CARDS_SPAN, TRAY_FLOOR

MOST_DECKS = 8
STACK_LEFT, STACK_WIDTH = 6, 32
STACK_TOP = TRAY_FLOOR - MOST_DECKS * DECK_HEIGHT
CARD_DEPTH = 5
"""How many rows a card takes when it lies flat in the tray."""
SHOE_TOP, SHOE_NEAR, SHOE_BOTTOM = 15, 36, 61
"""The rows of the shoe's far edge, its near edge and its foot."""


def holder_sheet() -> Picture:
    tray = [_tray(), _discards(), *map(_top_discard, BACKS), _tray_glass()]
    shoe = [_shoe(), _shoe_cards(), *map(_shoe_face, BACKS)]
    prizes = [*map(_top_discard, prize_backs.COLOURS), *map(_shoe_face, prize_backs.COLOURS)]
    return pack(HOLDERS, tray + shoe + prizes, 7)


def _tile() -> Picture:
    return blank(HOLDERS.width, HOLDERS.height)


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


def _tray() -> Picture:
    """A clear pane behind the cards, through which the felt shows, on a wooden foot."""
    tray = _tile()
    x, y = coordinates(STACK_WIDTH + 4, TRAY_FLOOR - 2)
    pane = fill(np.isin(x + y, (13, 14, 17, 62)) & (x > 2) & (y > 3) & (y < 44), "m")
    pane[:3] = np.array(list("kMS"))[:, None]
    pane[-CARD_DEPTH:], pane[-CARD_DEPTH - 1] = "o", "x"
    stamp(tray, pane, 4, 2)
    stamp(tray, _wood(STACK_WIDTH + 12, HOLDERS.height - TRAY_FLOOR, 1), 0, TRAY_FLOOR)
    return tray


def _discards() -> Picture:
    stack = _tile()
    for row in range(STACK_TOP, TRAY_FLOOR):
        left = STACK_LEFT + (row * row % 7 == 2)
        stack[row, left : left + STACK_WIDTH - 1] = "w" if row % 2 else "h"
        stack[row, left + STACK_WIDTH - 4 : left + STACK_WIDTH - 1] = "h" if row % 2 else "m"
    return stack


def _top_discard(colours: str) -> Picture:
    """It has no white border, which would read as more cards."""
    x, y = coordinates(STACK_WIDTH - 1, CARD_DEPTH)
    inward = np.minimum(x, STACK_WIDTH - 2 - x) - (CARD_DEPTH - 1 - y)
    card = fill(inward >= 0, "2")
    card[1:-1][inward[1:-1] >= 2] = "1"
    card[2, 13:18] = card[1:4, 15] = "Y"
    tile = _tile()
    stamp(tile, numbered(card, colours), STACK_LEFT, TRAY_FLOOR - CARD_DEPTH)
    return tile


def _tray_glass() -> Picture:
    """The two near posts, with a notch at the top of each deck and a gold one at every second."""
    glass = _tile()
    for left in (STACK_LEFT - 4, STACK_LEFT + STACK_WIDTH + 1):
        glass[2:TRAY_FLOOR, left - 1 : left + 4] = "k"
        glass[3:TRAY_FLOOR, left : left + 3] = list("mSs")
        glass[3, left : left + 3] = "M"
        for decks in range(1, MOST_DECKS + 1):
            glass[TRAY_FLOOR - decks * DECK_HEIGHT, left : left + 3] = "w" if decks % 2 else "Y"
    return glass


def _shoe() -> Picture:
    """The trough, seen from above, with the ribs of its floor."""
    shoe, left = _tile(), SHOE_CARDS_SPAN[0] - 3
    stamp(shoe, _wood(HOLDERS.width - left, SHOE_NEAR - SHOE_TOP + 4, 1), left, SHOE_TOP - 1)
    trough = shoe[SHOE_TOP + 2 : SHOE_NEAR, slice(*SHOE_CARDS_SPAN)]
    trough[:], trough[:6], trough[[10, 15]] = "x", "k", "o"
    return shoe


def _shoe_cards() -> Picture:
    cards = _tile()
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
    lip[7:-7, 2:] = False
    stamp(face, np.where(lip & ~shifted(lip, -1, 0), "O", fill(lip, "Y")), 0, 2)
    x, y = coordinates(HOLDERS.width - 2, HOLDERS.height - 2)
    side = (y >= SHOE_NEAR - 1 + np.maximum(slope - 1 - x, 0)) & (y < SHOE_BOTTOM)
    shoe = np.where(side, np.where(noise((x + 5 * y) // 9, y) < 14, "x", "o"), ".")
    shoe[side & np.isin(x + y, (84, 85, 86, 87, 90)) & (y < 44)] = "O"
    shoe[side & ~shifted(side, 0, 2)] = "y"
    shoe[side & (y >= SHOE_BOTTOM - 4)] = "x"
    shoe[side & (y == SHOE_BOTTOM - 3)] = "y"
    stamp_centred(shoe, tint(drawings("indices")["spades"], "Y"), 39, 47)
    shoe[47, 24:32] = shoe[47, 47:55] = "y"
    for column in range(slope):
        stamp(shoe, face[:, column : column + 1], column, SHOE_TOP + slope - 2 - column)
    return outlined(shoe)
