"""Input events, and the names of keys."""

import re
import sys
from string import ascii_lowercase, digits
from typing import NamedTuple

import pygame


class Key(NamedTuple):
    """A key press such as "h", "7", "?", "space", "return" or "up". Holding it sends no more.

    Ctrl-C and Cmd-C are "copy".
    """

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

_LETTERS = {getattr(pygame, f"KSCAN_{letter.upper()}"): letter for letter in ascii_lowercase}
_NUMBER_ROW = {getattr(pygame, f"KSCAN_{digit}"): digit for digit in digits}
_MODIFIER_KEYS = range(pygame.KSCAN_LCTRL, pygame.KSCAN_RGUI + 1)
_SHORTCUT_MODIFIERS = pygame.KMOD_CTRL | pygame.KMOD_LALT | pygame.KMOD_GUI
_SHIFTED = {"/": "?", ",": "?", "=": "+"}
"""With text input off, SDL does not say what Shift makes of a key. "?" is over "/" in English,
and over "," in French and Czech."""
_UNDER_QUESTION_MARK = ("ß", "'", "+")
"""The key after 0 in German, in Spanish and Italian, and in the Nordic languages."""

FULL_SCREEN_KEY = "Ctrl-Cmd-F" if sys.platform == "darwin" else "F11"
"""What to tell the player to press. macOS keeps F11 for showing the desktop."""


def key_name(event: pygame.Event) -> str:
    """The key's name. A key with no Latin name gets that of the US key in its place.

    The number row and the keypad give digits on every layout, whatever Shift and Num Lock say.
    """
    place, name = getattr(event, "scancode", 0), pygame.key.name(event.key)
    if place in _NUMBER_ROW:
        return _NUMBER_ROW[place]
    if _held(event, pygame.KMOD_SHIFT):
        after_zero = place == pygame.KSCAN_MINUS and event.key in map(ord, _UNDER_QUESTION_MARK)
        if after_zero or place == pygame.KSCAN_SLASH:
            return "?"
        name = _SHIFTED.get(name, name)
    if not name or not name.isascii():
        return _LETTERS.get(place, name)
    if on_keypad := re.fullmatch(r"\[(.)\]", name):
        return on_keypad[1]
    return "return" if name == "enter" else name


def is_shortcut(event: pygame.Event) -> bool:
    """Whether a key press is a modifier, or is meant for the desktop, as Alt-Tab is."""
    return getattr(event, "scancode", 0) in _MODIFIER_KEYS or _held(event, _SHORTCUT_MODIFIERS)


def switches_full_screen(event: pygame.Event) -> bool:
    """Whether a key press is F11, Alt-Enter or Ctrl-Cmd-F."""
    match key_name(event):
        case "f11":
            return not is_shortcut(event)
        case "return":
            return _held(event, pygame.KMOD_ALT)
        case "f":
            return _held(event, pygame.KMOD_CTRL) and _held(event, pygame.KMOD_GUI)
    return False


def _held(event: pygame.Event, modifiers: int) -> bool:
    return bool(getattr(event, "mod", 0) & modifiers)
