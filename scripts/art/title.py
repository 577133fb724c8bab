"""The title backdrop: a card room late at night."""

import numpy as np

from scripts.art import bar, cards, chips
from scripts.art.picture import Picture, blank, mirrored, recolour, solid, stamp, stamp_centred
from scripts.art.rail import rail
from scripts.art.shapes import coordinates, dither, gradient, noise, root
from scripts.art.source import drawings
from scripts.art.stock import back, blank_card
from scripts.art.window import window
from sprites.stage import HEIGHT, WIDTH

DADO = 184
"""Where the wallpaper ends and the panelling starts."""
SCONCES = (192, 448)
FAR_RAIL = "kvrRrrvvxkoOOokYykk"
"""The far rail in section, from the room to the cloth."""
CARDS = (("J", 2, 66, 279), ("Q", 1, 102, 276), ("K", 0, 138, 273), ("A", 3, 174, 270))
"""The cards that lie face up, as rank, suit, x and y."""
STACKS = ((4, 476, 284, 12), (5, 502, 281, 9), (2, 452, 292, 8), (3, 491, 297, 10),
          (2, 518, 292, 5), (1, 466, 308, 4), (5, 506, 315, 2), (2, 436, 322, 1),
          (3, 478, 330, 1), (2, 14, 314, 5), (4, 30, 328, 2))  # fmt: skip
"""Stacks of chips from back to front, as denomination, x, y and count."""


def backdrop() -> Picture:
    room = _wall()
    stamp(room, window(), 2, 14)
    stamp(room, bar.neon_sign(), 500, 4)
    stamp(room, bar.shelves(), 503, 112)
    stamp(room, mirrored(drawings("room")["lamp"]), 281, 0)
    for x in SCONCES:
        stamp_centred(room, mirrored(drawings("room")["sconce"]), x, 154)
    stamp(room, _table(), 0, 0)
    _lay_the_table(room)
    return room


def wallpaper() -> Picture:
    x, y = coordinates(WIDTH, HEIGHT)
    return np.where(solid(drawings("room")["wallpaper"])[y % 16, (x + 8) % 16], "d", "n")


def _wall() -> Picture:
    x, y = coordinates(WIDTH, HEIGHT)
    across = np.abs(x - WIDTH // 2)
    wall = np.where(y < DADO, wallpaper(), _panelling()[np.clip(y - DADO, 0, 99), (x + 32) % 64])
    gloom = dither((root(across**2 + (y - 150) ** 2 * 3) - 290) // 5)
    wall[gloom] = recolour(wall, {"n": "k", "d": "n"})[gloom]
    beam = np.where(y > 17, 34 + (y - 17) * 9 // 8 - across, 0)
    lit = dither(np.minimum(beam * 24 // (y + 8), 16))
    brighter = recolour(wall, {"k": "x", "n": "d", "x": "o", "o": "O", "O": "y"})
    wall[lit] = brighter[lit]
    for sconce in SCONCES:
        distance = root((x - sconce) ** 2 + (y - 148) ** 2)
        for radius, colour in ((32, "d"), (22, "s")):
            wall[dither((radius - distance) * 3 // 2)] = colour
    return wall


def _panelling() -> Picture:
    x, y = coordinates(64, 100)
    panel = blank(64, 100, "x")
    panel[:7] = np.array(list("kOoooxk"))[:, None]
    panel[13, 7:57] = panel[13:, 7] = panel[18:, 51] = "k"
    panel[14:, 56] = panel[18, 12:51] = panel[18:, 12] = "o"
    panel[(noise(x, (y + 7 * x) // 12) < 22) & (y > 20) & (np.abs(x - 32) < 18)] = "o"
    return panel


def _table() -> Picture:
    x, y = coordinates(WIDTH, HEIGHT)
    across = np.abs(2 * x + 1 - WIDTH) // 2
    depth = y - (352 - root(400**2 - 1 - across**2) * 140 // 400)
    reach = root(across**2 + (y - 300) ** 2 * 16)
    gloom = np.clip((reach - 205) // 3, 0, 16) + np.clip((reach - 295) // 3, 0, 16)
    cloth = gradient("gEe", gloom)
    cloth[depth == len(FAR_RAIL) + 8] = "G"
    cloth[depth < len(FAR_RAIL) + 3] = "e"
    table = np.where(depth < len(FAR_RAIL), rail(depth, across, FAR_RAIL), cloth)
    return np.where(depth < 0, ".", table)


def _lay_the_table(room: Picture) -> None:
    for rank, suit, x, y in CARDS:
        _place(room, _card(rank, cards.TWO_COLOUR[suit]), x, y)
    for index in range(5):
        _place(room, back("Rr", patterned=True), 554 + index * 2, 281 + index * 2)
    _place(room, drawings("room")["tumbler"], 420, 252)
    for denomination, x, y, count in STACKS:
        chip = chips.lying(chips.DENOMINATIONS[denomination])
        _place(room, chip, x, y)
        for level in range(1, count):
            stamp(room, chip, x + (level * level + x) % 3 // 2, y - chips.THICKNESS * level)


def _card(rank: str, suit: cards.Suit) -> Picture:
    card = blank_card()
    stamp(card, cards.face(rank, suit), 0, 0)
    return card


def _place(room: Picture, thing: Picture, x: int, y: int) -> None:
    """Put something on the cloth, with its shadow."""
    shadow = blank(WIDTH, HEIGHT)
    stamp(shadow, thing, x + (3 if x > WIDTH // 2 else -3), y + 2)
    room[solid(shadow)] = recolour(room, {"g": "e", "E": "e", "w": "h"})[solid(shadow)]
    stamp(room, thing, x, y)
