"""What the player can do, and the names of keys."""

from string import ascii_lowercase, digits, punctuation
from typing import NamedTuple

import pygame


class Key(NamedTuple):
    """A key press such as "h", "7", "?", "space", "return" or "up". Holding it sends no more."""

    name: str


class Click(NamedTuple):
    """A mouse press at a canvas pixel. The button is 1 (left), 2 (middle) or 3 (right)."""

    x: int
    y: int
    button: int


class Pointer(NamedTuple):
    """The mouse has moved to this canvas pixel."""

    x: int
    y: int


Input = Key | Click | Pointer

_BY_PLACE = {
    getattr(pygame, f"KSCAN_{character.upper()}"): character
    for character in ascii_lowercase + digits
}
_MODIFIER_KEYS = range(pygame.KSCAN_LCTRL, pygame.KSCAN_RGUI + 1)
_SHORTCUT_MODIFIERS = pygame.KMOD_CTRL | pygame.KMOD_LALT | pygame.KMOD_GUI
_SYMBOLS = frozenset(digits + punctuation)


def key_name(event: pygame.Event) -> str:
    """The key's name, or the name of the US key in its place if it has no Latin one."""
    if (typed := getattr(event, "unicode", "")) in _SYMBOLS:
        return str(typed)
    name = pygame.key.name(event.key)
    if not name or not name.isascii():
        return _BY_PLACE.get(getattr(event, "scancode", 0), name)
    return "return" if name == "enter" else name


def is_shortcut(event: pygame.Event) -> bool:
    """Whether a key press is a modifier, or is meant for the desktop, as Alt-Tab is."""
    modifiers = getattr(event, "mod", 0)
    return getattr(event, "scancode", 0) in _MODIFIER_KEYS or bool(modifiers & _SHORTCUT_MODIFIERS)
