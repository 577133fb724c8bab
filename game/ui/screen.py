"""What all screens share: buttons that mouse, keys and gamepad each reach, and a visible focus."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from pathlib import Path
from typing import Protocol

from pygame import BUTTON_LEFT, Rect, Surface

from game.engine import Click, Input, Key, Pointer
from game.seat import Seat
from game.ui.button import Button
from game.ui.cards import CardArt
from game.ui.places import Place
from game.ui.presses import PressTracker

NEW_PROMPT = 0.22
"""Seconds for which a new prompt ignores presses that stake, quit or decide."""
_EASY = "Easy! Let go for a moment, then press again."

STEPPER_WIDTH = 132
"""The right-hand part of a row that holds its value between two arrows."""

_DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_OFF_LINE = 4
"""When the focus moves, a pixel to the side counts as this many straight ahead."""


class Host(Protocol):
    """All that a screen may ask of the running game."""

    seat: Seat
    presses: PressTracker

    @property
    def cards(self) -> CardArt: ...

    @property
    def screen(self) -> "Screen":
        """The screen on top."""

    @property
    def full_screen_hint(self) -> str:
        """How to fill the screen, for a new player or a cramped window; else nothing."""

    def open(self, screen: "Screen") -> None: ...

    def visit(self, place: Place) -> None: ...

    def back(self) -> None: ...

    def go_to_table(self) -> None:
        """Close every screen but the title, and open the table."""

    def practise(self, seat: Seat) -> None:
        """Go to the table with another seat, which lasts until the player comes back from it."""

    def redraw(self, area: Rect) -> None:
        """Have a small area drawn again, at less cost than the whole picture."""

    def quit(self) -> None: ...

    def sound(self, name: str) -> None: ...


class Screen(ABC):
    """The base of all screens. A subclass builds `buttons` from its state, and paints."""

    def __init__(self, host: Host) -> None:
        self.host, self.seat = host, host.seat
        self.tip = ""
        """Why the button last pointed at or pressed is disabled, or else its help."""
        self._focus: Hashable = None
        self._pointed: Hashable = None
        self.new_prompt()

    @abstractmethod
    def buttons(self) -> list[Button]:
        """The buttons as they are now. The first has the focus until the player moves it."""

    @abstractmethod
    def paint(self, canvas: Surface) -> None: ...

    def on_key(self, name: str) -> None:
        """Handle a key that belongs to no button."""
        if name == "escape":
            self.host.back()

    def on_drop(self, path: Path) -> None:
        """A file has been dropped on the window."""
        self.refuse("To use an index file, drop it on My system, which is on the counting ladder.")

    def update(self, dt: float) -> bool:
        self._guard -= dt
        return False

    def draw(self, canvas: Surface) -> None:
        self.paint(canvas)
        buttons = self.buttons()
        focused, stale = self.focused(buttons), canvas.get_clip().inflate(4, 4)
        for button in sorted(buttons, key=lambda button: button is focused):
            if button.rect.colliderect(stale):
                button.draw(canvas, focused=button is focused)

    def handle(self, event: Input) -> None:
        buttons = self.buttons()
        if isinstance(event, Key):
            self._handle_key(event.name, buttons)
            return
        under = next((b for b in buttons if b.rect.collidepoint(event.x, event.y)), None)
        pointed = under.id if under else None
        if isinstance(event, Pointer) and pointed != self._pointed:
            self._pointed, self.tip = pointed, ""
            if under:
                self.focus_on(under)
        elif isinstance(event, Click) and event.button == BUTTON_LEFT and under:
            self.focus_on(under)
            on_left_arrow = STEPPER_WIDTH // 2 < under.rect.right - event.x <= STEPPER_WIDTH
            self._press(under, -1 if on_left_arrow else 1)

    def focused(self, buttons: list[Button]) -> Button | None:
        kept = (button for button in buttons if button.id == self._focus)
        return next(kept, buttons[0] if buttons else None)

    def focus_on(self, button: Button | None) -> None:
        """Move the focus; None sends it back to the first button."""
        self._focus = button.id if button else None
        self.tip = (button.refusal or button.help) if button else ""

    def new_prompt(self) -> None:
        """Ignore guarded buttons for a moment, and while the last press keeps repeating."""
        self._guard = NEW_PROMPT
        self._burst = self.host.presses.burst

    def _handle_key(self, name: str, buttons: list[Button]) -> None:
        focused = self.focused(buttons)
        if keyed := next((button for button in buttons if name in button.keys), None):
            self._press(keyed)
        elif focused and name == "return":
            self._press(focused)
        elif focused and focused.adjust and name in ("left", "right"):
            self._press(focused, _DIRECTIONS[name][0])
        elif focused and name in _DIRECTIONS:
            self.focus_on(_neighbour(focused, buttons, *_DIRECTIONS[name]))
        elif focused and name == "tab":
            self.focus_on(buttons[(buttons.index(focused) + 1) % len(buttons)])
        else:
            self.on_key(name)

    def _press(self, button: Button, step: int = 1) -> None:
        presses, meaning = self.host.presses, button.keys or button.id
        hurried = self._guard > 0 or presses.burst == self._burst or not presses.may_mean(meaning)
        if button.guarded and hurried:
            self.tip = _EASY if presses.repeats > 2 else self.tip
            return
        presses.mean(meaning)
        if button.refusal:
            self.refuse(button.refusal)
        else:
            self.tip = ""
            self.host.sound("click")
            if button.adjust:
                button.adjust(step)
            else:
                button.press()

    def refuse(self, reason: str) -> None:
        self.tip = reason
        self.host.sound("refuse")


def _neighbour(start: Button, buttons: list[Button], dx: int, dy: int) -> Button:
    """The nearest button in a direction, wrapping round if there is none.

    A row with a value keeps left and right for itself, so up and down always lead out of it.
    """

    def distance(button: Button) -> tuple[bool, int]:
        here, there = start.rect, button.rect
        across, down = there.centerx - here.centerx, there.centery - here.centery
        gap_x = max(there.left - here.right, here.left - there.right)
        gap_y = max(there.top - here.bottom, here.top - there.bottom)
        gap_ahead, gap_aside = (gap_x, gap_y) if dx else (gap_y, gap_x)
        ahead = across * dx + down * dy
        aside = abs(across * dy + down * dx) // _OFF_LINE + _OFF_LINE * max(0, gap_aside + 1)
        return ahead <= 0 or gap_ahead < 0, ahead + aside

    others = [button for button in buttons if button is not start or not start.adjust]
    return min(others, key=distance, default=start)
