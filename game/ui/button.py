"""Buttons: what they are, and how they look."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from pygame import Rect, Surface

from game.engine import Click, Colour, Key
from game.ui import art, paint
from sprites import catalog
from sprites.palette import (
    BLUE,
    BLUE_DARK,
    DUSK,
    GOLD,
    GOLD_DARK,
    INK,
    MIST,
    NAVY,
    NIGHT,
    PAPER,
    SHADE,
    SKIN,
    SLATE,
)


class ButtonStyle(NamedTuple):
    fill: Colour
    light: Colour
    dark: Colour
    ink: Colour


QUIET = ButtonStyle(DUSK, DUSK, NIGHT, SHADE)
PLAIN = ButtonStyle(BLUE_DARK, BLUE, NAVY, PAPER)
BRIGHT = ButtonStyle(GOLD, SKIN, GOLD_DARK, INK)
LIT = ButtonStyle(SHADE, PAPER, MIST, INK)
"""For a button that is switched on."""
_DISABLED = ButtonStyle(NIGHT, NIGHT, NIGHT, MIST)

_KEY_CAPS = {"escape": "Esc", "return": "Enter", "page up": "PgUp", "page down": "PgDn"}
_TALL = 30
"""A button of this height has its label in capitals, over its key and its note."""


class Button(NamedTuple):
    id: Hashable
    """Identifies it, whatever its label and place. It is unique on a screen."""
    label: str
    rect: Rect
    press: Callable[[], None]
    keys: tuple[str, ...] = ()
    """The keys that press it. The first is shown."""
    style: ButtonStyle = PLAIN
    note: str = ""
    """A figure under a tall button's label, or the value of a row."""
    refusal: str | None = None
    """Why it is disabled."""
    help: str = ""
    guarded: bool = False
    """Whether to ignore a press that may be accidental. For buttons that bet, quit or play."""
    marked: bool = False
    """Whether it is the coach's choice."""
    adjust: Callable[[int], None] | None = None
    """For a row with a value: left and right step it by -1 and 1."""
    look: Callable[[Surface, "Button", bool], None] | None = None
    """A custom drawing function. Its last argument is whether the button has the focus."""

    def pressed_by(self, event: Key | Click) -> bool:
        if isinstance(event, Key):
            return event.name in self.keys
        return self.rect.collidepoint(event.x, event.y)

    def draw(self, canvas: Surface, *, focused: bool) -> None:
        (self.look or _draw_plain)(canvas, self, focused)


def key_cap(canvas: Surface, key: str, x: int, middle: int, colour: Colour = PAPER) -> Rect:
    area = Rect(x, middle - 5, _cap_width(key), 11)
    paint.block(canvas, area, INK)
    paint.text(canvas, _key_name(key), area.centerx, area.y + 2, colour, "centre")
    return area


def _key_name(key: str) -> str:
    return _KEY_CAPS.get(key, key.capitalize())


def _cap_width(key: str) -> int:
    return max(11, art.font().width(_key_name(key)) + 6)


def focus_ring(canvas: Surface, area: Rect) -> None:
    paint.outline(canvas, area.inflate(2, 2), INK)
    paint.outline(canvas, area.inflate(4, 4), PAPER)


def _draw_plain(canvas: Surface, button: Button, focused: bool) -> None:
    style, area = _DISABLED if button.refusal else button.style, button.rect
    face = Rect(area.topleft, (area.width, area.height - (2 if area.height > 20 else 1)))
    paint.block(canvas, area, style.dark)
    paint.block(canvas, face, style.fill)
    canvas.fill(style.light, (area.x + 1, area.y, area.width - 2, 1))
    if button.refusal:
        paint.outline(canvas, area, SLATE if focused else DUSK)
    if focused:
        focus_ring(canvas, area)
    write = _write_tall if area.height >= _TALL else _write_low
    write(canvas, button, face, style.ink, MIST if button.refusal else PAPER)


def _write_low(canvas: Surface, button: Button, face: Rect, ink: Colour, key_ink: Colour) -> None:
    """Draw the label centred, or centred in the space beside the key cap."""
    x = face.centerx
    if button.keys:
        inset = min(4, (face.height - 11) // 2)
        cap = key_cap(canvas, button.keys[0], face.left + inset, face.centery, key_ink)
        if x - art.font().width(button.label) // 2 < cap.right + 10:
            x = (cap.right + face.right) // 2
    paint.text(canvas, button.label, x, face.centery - paint.CAPITALS // 2, ink, "centre")


def _write_tall(canvas: Surface, button: Button, face: Rect, ink: Colour, key_ink: Colour) -> None:
    paint.text(canvas, button.label, face.centerx, face.y + 4, ink, "centre", catalog.HEADING)
    if button.marked:
        paint.text(canvas, "▶", face.left + 3, face.y + 6, ink)
    cap = _cap_width(button.keys[0]) if button.keys else 0
    gap = 4 if cap and button.note else 0
    left = face.centerx - (cap + gap + art.font().width(button.note)) // 2
    if cap:
        key_cap(canvas, button.keys[0], left, face.bottom - 8, key_ink)
    paint.text(canvas, button.note, left + cap + gap, face.bottom - 11, ink)
