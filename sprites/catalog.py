"""Names for the sheets and their sprites.

Tiles have a 1 px gap between them and no outer border. Sprites are numbered from 1, row by row.
"""

from typing import NamedTuple


class Sheet(NamedTuple):
    """A PNG in this package and its tile size. In a font, sprite n is `characters[n - 1]`."""

    file: str
    width: int
    height: int
    characters: str = ""


_ASCII = "".join(map(chr, range(32, 127)))
_CAPITALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

CARDS = Sheet("cards.png", 48, 66)
CARDS_FOUR_COLOUR = Sheet("cards_four_colour.png", 48, 66)

FONT = Sheet("font.png", 8, 10, _ASCII + "♠♥♦♣←→↑↓◀▶×½·±…−✓•")
HEADING = Sheet("heading.png", 12, 14, " " + _CAPITALS + "0123456789$+-−.,!?:'%/&")
TITLE = Sheet("letters.png", 38, 40, " ABCEHJKLNORTUY")

CHIPS = Sheet("chips.png", 24, 16)
CHIP_BUTTONS = Sheet("chip_buttons.png", 30, 30)
CHIP_CENTS = (50, 100, 500, 2500, 10000, 50000)
"""What sprites 1 to 6 of both chip sheets are worth."""

PROPS = Sheet("props.png", 64, 84)
SHOE_BACK = 1
SHOE_FRONT = 2
TRAY_BACK = 3
TRAY_FRONT = 4
CUT_CARD = 5
BET_CIRCLE = 6

ICONS = Sheet("icons.png", 9, 9)
LEARNED = 1
MISSED = 2
POINTER = 3
WARNING = 4
SPARKLES = (5, 6, 7, 8)
