"""Input events, the names of keys, and gamepads."""

import re
import sys
from string import ascii_lowercase, digits
from typing import NamedTuple

import pygame
from pygame._sdl2 import controller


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


_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "return",
    pygame.CONTROLLER_BUTTON_B: "escape",
    pygame.CONTROLLER_BUTTON_START: "escape",
    pygame.CONTROLLER_BUTTON_X: "pad x",
    pygame.CONTROLLER_BUTTON_Y: "pad y",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "page up",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "page down",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
}
_STICK = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
}
# A stick presses a direction beyond the first of these, and must come back within the second.
_PRESSED, _RELEASED = 20_000, 10_000


class Gamepads:
    """Reads gamepads as keys. They may be plugged in or out at any time."""

    def __init__(self) -> None:
        controller.init()
        self._tilted: set[int] = set()
        self._open_all()

    def read(self, event: pygame.Event) -> Key | None:
        """The key that a controller event stands for, if any."""
        if event.type in (pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED):
            self._open_all()
        elif event.type == pygame.CONTROLLERBUTTONDOWN and event.button in _BUTTONS:
            return Key(_BUTTONS[event.button])
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in _STICK:
            if abs(event.value) < _RELEASED:
                self._tilted.discard(event.axis)
            elif abs(event.value) > _PRESSED and event.axis not in self._tilted:
                self._tilted.add(event.axis)
                return Key(_STICK[event.axis][event.value > 0])
        return None

    def _open_all(self) -> None:
        """Open every controller, since SDL sends events only for open ones."""
        pads = []
        for index in range(controller.get_count()):
            try:
                pads.append(controller.Controller(index))
            except pygame.error:
                continue  # Some other kind of joystick, or one that has just been pulled out.
        self.pads = pads
