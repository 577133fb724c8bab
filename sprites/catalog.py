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
SMALL_CARDS = Sheet("small_cards.png", 28, 38)
SMALL_CARDS_FOUR_COLOUR = Sheet("small_cards_four_colour.png", 28, 38)
FIRST_PRIZE_BACK = 75
"""The backs that the tour wins follow the jokers, in each of the four."""

FONT = Sheet("font.png", 8, 10, _ASCII + "♠♥♦♣←→↑↓◀▶×½·±…−✓•")
HEADING = Sheet("heading.png", 12, 14, " " + _CAPITALS + "0123456789$+-−.,!?:'%/&")
TITLE = Sheet("letters.png", 38, 40, " ABCEHJKLNORTUY")

CHIPS = Sheet("chips.png", 24, 16)
SMALL_CHIPS = Sheet("small_chips.png", 14, 9)
CHIP_BUTTONS = Sheet("chip_buttons.png", 30, 30)
CHIP_CENTS = (50, 100, 500, 2500, 10000, 50000)
"""What sprites 1 to 6 of each chip sheet are worth."""

PROPS = Sheet("props.png", 44, 26)
BET_CIRCLE = 1

TRAY = Sheet("tray.png", 44, 94)
TRAY_FRAME = 1
PLAIN_TRAY_FRAME = 14
TRAY_CARDS = 2
"""These two hold eight decks: draw only as many rows as are needed, from the bottom."""
TRAY_RIM = 3
TRAY_TOPS = range(4, 14)
"""The top discard in each colour of back. It and the rim lie on the tray's floor: raise them."""

SHOE = Sheet("shoe.png", 60, 50)
SHOE_TROUGH = 1
SHOE_CARDS = 2
"""A full shoe: draw its columns from the left, up to a point in `stage.SHOE_CARDS_SPAN`."""
SHOE_FACES = range(3, 13)
"""The near side of the shoe and its next card, in each colour of back."""

ROOM_NAMES = ("classic", "riverboat", "downtown", "tourist", "european", "strip", "custom")
"""Each has a backdrop, `room_<name>.png`. The next two sheets follow this order."""
ROOM_PICTURES = Sheet("room_pictures.png", 140, 70)
IDLE = Sheet("idle.png", 96, 54)
IDLE_FRAMES = 4

DEALERS = Sheet("dealers.png", 56, 54)
DEALER_NAMES = ("otto", "delphine", "ray", "kiki", "anselm", "vivian", "sam")
PLAYERS = Sheet("players.png", 40, 40)
"""They face left."""
PLAYER_NAMES = ("mabel", "theo", "duke", "ines", "gus", "priya", "zelda", "kofi", "wen", "rosa")
AVATARS = Sheet("avatars.png", 40, 40)
"""The faces that the player chooses from on the tour. They face left."""
AVATAR_NAMES = ("alex", "nia", "jun", "lou", "samira", "dot")
FACES = ("calm", "pleased", "sour", "blink")
LARGE_AVATARS = Sheet("large_avatars.png", 80, 80)
"""The avatars close up, with the first three faces. They face right."""

CHAMPIONS = Sheet("champions.png", 112, 128)
"""They face left."""
CHAMPION_NAMES = ("rosa", "kofi", "mabel", "priya", "wen", "ines")
CHAMPION_FACES = (*FACES, "shocked")

FRAMES = Sheet("frames.png", 17, 17)
"""Stretch a frame's middle row and column to fit."""
GILT_FRAME = 1
WOOD_FRAME = 2
RAIL_FRAME = 3
CARD_FRAME = 4

BOOTH = Sheet("booth.png", 16, 56)
"""One strip of upholstery, which repeats sideways."""

EMBLEMS = Sheet("emblems.png", 13, 13)
EMBLEM_NAMES = ("play", "tour", "daily", "tables", "school", "statistics", "settings")

BUILDINGS = Sheet("buildings.png", 100, 112)
"""The tour's six rooms from outside, in its order: a row lit, and a row dark."""
TROPHIES = Sheet("trophies.png", 17, 24)
"""A row for each lap, with one for each room."""
GRAND_CUPS = Sheet("grand_cups.png", 41, 47)
SHELF = Sheet("shelf.png", 114, 29)
BIG_STARS = Sheet("big_stars.png", 43, 41)
BADGES = Sheet("badges.png", 11, 11)
STAR = 1
NO_STAR = 2
"""These two are on both sheets."""
LOCK = 3
LIFE = 4
LOST_LIFE = 5

ANGLES = Sheet("angles.png", 24, 24)
ANGLE_NAMES = (
    *("flash", "paint", "tell", "sorts", "daub", "glimpse", "shiner", "steer", "tracker"),
    *("last_bet", "high_limit", "coupon", "rebate", "two_to_one", "charlie", "ties", "rescue"),
    *("twenty_two", "redraw", "any_time"),
)
DEED = len(ANGLE_NAMES) + 1
LIFTED_CORNER = DEED + 1
"""It lies over the top left of a card's back, and has room for a rank."""
CARD_MARKS = Sheet("card_marks.png", 11, 11)
CARD_MARK_NAMES = ("high", "low", "ten", "not_ten", "stiff", "not_stiff")

STAMPS = Sheet("stamps.png", 11, 11)
STAMP_NAMES = ("best", "close", "mistake", "perfect", "streak", "unlit", "late")

SIGNALS = Sheet("signals.png", 24, 20)
"""A casino's hand signals, in the order of `game.core.PLAYS`."""

ICONS = Sheet("icons.png", 9, 9)
LEARNED = 1
MISSED = 2
POINTER = 3
WARNING = 4
SPARKLES = (5, 6, 7, 8)


def portrait(name: str, face: str = "calm") -> tuple[Sheet, int]:
    """The sheet and sprite that show a dealer, a player or an avatar with one of `FACES`."""
    for sheet, names in (DEALERS, DEALER_NAMES), (PLAYERS, PLAYER_NAMES), (AVATARS, AVATAR_NAMES):
        if name in names:
            return sheet, names.index(name) * len(FACES) + FACES.index(face) + 1
    raise ValueError(f"there is no portrait of {name!r}")


def champion(name: str, face: str = "calm") -> int:
    """The sprite of `CHAMPIONS` that shows a champion with one of `CHAMPION_FACES`."""
    return CHAMPION_NAMES.index(name) * len(CHAMPION_FACES) + CHAMPION_FACES.index(face) + 1


def idle_frame(room: str, tick: int) -> int:
    """The sprite of `IDLE` to draw over a room's backdrop, which itself shows tick 0."""
    return ROOM_NAMES.index(room) * IDLE_FRAMES + tick % IDLE_FRAMES + 1
