"""The one palette: every pixel of the game is one of these 32 colours."""

from typing import NamedTuple

Colour = tuple[int, int, int]

INK: Colour = (0x14, 0x11, 0x1F)
NIGHT: Colour = (0x22, 0x1C, 0x35)
DUSK: Colour = (0x30, 0x2A, 0x47)
SLATE: Colour = (0x3D, 0x38, 0x58)
MIST: Colour = (0x97, 0x93, 0xB4)
SHADE: Colour = (0xD9, 0xCD, 0xB0)
PAPER: Colour = (0xF6, 0xEF, 0xDD)

WOOD_DARK: Colour = (0x3B, 0x1F, 0x1C)
WOOD: Colour = (0x64, 0x34, 0x1F)
WOOD_LIGHT: Colour = (0x94, 0x56, 0x2B)
GOLD_DARK: Colour = (0xC0, 0x87, 0x2F)
GOLD: Colour = (0xF2, 0xC1, 0x4E)
SKIN: Colour = (0xF3, 0xC2, 0x9A)

WINE: Colour = (0x66, 0x1A, 0x2F)
RED_DARK: Colour = (0x85, 0x20, 0x35)
RED: Colour = (0xCF, 0x33, 0x38)
ROSE: Colour = (0xF5, 0x8C, 0x8C)

NAVY: Colour = (0x1F, 0x31, 0x6B)
BLUE_DARK: Colour = (0x27, 0x41, 0x8A)
BLUE: Colour = (0x3A, 0x6E, 0xCE)
SKY: Colour = (0x9C, 0xCB, 0xF5)
TEAL_DARK: Colour = (0x10, 0x47, 0x59)
TEAL: Colour = (0x12, 0x59, 0x69)

GREEN_DEEP: Colour = (0x0B, 0x36, 0x32)
GREEN_DARK: Colour = (0x0F, 0x4B, 0x3C)
GREEN: Colour = (0x13, 0x5E, 0x44)
GREEN_LIGHT: Colour = (0x23, 0x8A, 0x4B)
LIME: Colour = (0x7D, 0xDC, 0x6B)
CHALK: Colour = (0xA3, 0xD9, 0xAC)

PLUM: Colour = (0x43, 0x22, 0x5E)
PURPLE: Colour = (0x57, 0x2C, 0x76)
VIOLET: Colour = (0x96, 0x5A, 0xCC)

COLOURS: tuple[Colour, ...] = tuple(value for name, value in vars().items() if name.isupper())
"""All of the above."""


class Felt(NamedTuple):
    """The colours that go with one table's cloth."""

    shadow: Colour
    """Shadows that cards cast on it."""
    base: Colour
    """Its lightest large area."""
    print: Colour
    """Text printed on it."""


FELTS: dict[str, Felt] = {
    "classic": Felt(GREEN_DEEP, GREEN, CHALK),
    "strip": Felt(NIGHT, BLUE_DARK, SKY),
    "downtown": Felt(WOOD_DARK, RED_DARK, SKIN),
    "european": Felt(GREEN_DEEP, TEAL, SKY),
    "tourist": Felt(NIGHT, PURPLE, SKIN),
    "custom": Felt(NIGHT, SLATE, SHADE),
}
