"""Buttons: what they are, and how they look."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect, Surface

from game.engine import Click, Colour, Key
from game.ui import art, paint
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


class Style(NamedTuple):
    fill: Colour
    light: Colour
    dark: Colour
    ink: Colour


QUIET = Style(DUSK, DUSK, NIGHT, SHADE)
PLAIN = Style(BLUE_DARK, BLUE, NAVY, PAPER)
BRIGHT = Style(GOLD, SKIN, GOLD_DARK, INK)
LIT = Style(SHADE, PAPER, MIST, INK)
"""Switched on."""
_DISABLED = Style(NIGHT, NIGHT, NIGHT, MIST)

_KEY_CAPS = {"escape": "Esc", "return": "Enter", "page up": "PgUp", "page down": "PgDn"}


class Button(NamedTuple):
    label: str
    rect: Rect
    press: Callable[[], None]
    keys: tuple[str, ...] = ()
    """The keys that press it. The first is shown."""
    style: Style = PLAIN
    note: str = ""
    """A second line."""
    refusal: str | None = None
    """Why it is disabled."""
    help: str = ""
    guarded: bool = False
    """It stakes, quits or decides, so a press that may be one too many is ignored."""
    adjust: Callable[[int], None] | None = None
    """For a row with a value: left and right step it by -1 and 1."""
    look: Callable[[Surface, "Button", bool], None] | None = None
    """Draws it in place of the usual look, given whether it has the focus."""

    def pressed_by(self, event: Key | Click) -> bool:
        if isinstance(event, Key):
            return event.name in self.keys
        return self.rect.collidepoint(event.x, event.y)

    def draw(self, canvas: Surface, *, focused: bool) -> None:
        (self.look or _draw_plain)(canvas, self, focused)


def key_cap(canvas: Surface, key: str, x: int, middle: int, colour: Colour = PAPER) -> Rect:
    name = _KEY_CAPS.get(key, key.capitalize())
    area = Rect(x, middle - 5, max(11, art.font().width(name) + 6), 11)
    paint.block(canvas, area, INK)
    paint.text(canvas, name, area.centerx, area.y + 2, colour, "centre")
    return area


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
    left = area.left
    if button.keys:
        inset = min(4, (face.height - 11) // 2)
        colour = MIST if button.refusal else PAPER
        left = key_cap(canvas, button.keys[0], left + inset, face.centery, colour).right
    lines = [button.label, button.note] if button.note else [button.label]
    y = face.centery - (paint.CAPITALS + paint.LINE * (len(lines) - 1)) // 2
    for index, line in enumerate(lines):
        x = (left + area.right) // 2
        paint.text(canvas, line, x, y + index * paint.LINE, style.ink, "centre")
