"""A number that the player gives: typed, or stepped with the arrows, the mouse or a gamepad."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface

from game.coach.count import count_text
from game.ui import paint
from game.ui.button import BRIGHT, Button, focus_ring
from game.ui.screen import STEPPER_WIDTH, Screen
from game.ui.table.controls import ROW
from sprites import catalog
from sprites.palette import GOLD, INK, PAPER, SLATE

_WINDOW = Rect(ROW.centerx - STEPPER_WIDTH - 4, ROW.y, STEPPER_WIDTH, 19)
_DOWN = Rect(_WINDOW.x, _WINDOW.bottom + 3, STEPPER_WIDTH // 2 - 2, 13)
_UP = _DOWN.move_to(right=_WINDOW.right)
ANSWER = Rect(ROW.centerx + 4, ROW.y, STEPPER_WIDTH, _DOWN.bottom - ROW.y)
HOW_TO_ANSWER = "Type the number, or step it with the arrows."
_SPACE_OR_ENTER = ("space", "return")
_LARGEST_COUNT = 199
_SIGNS = {"-": "-", "+": "+", "=": "+"}
"""On many keyboards, + is typed with Shift on the = key."""


class Dial:
    """It is blank until it is touched, so that the key that deals cannot answer by habit."""

    def __init__(
        self,
        value: float,
        step: float = 1,
        span: tuple[float, float] = (-_LARGEST_COUNT, _LARGEST_COUNT),
    ) -> None:
        self.value, self._step, self._span = value, step, span
        self._leap = 5 if span[1] - span[0] > 10 else 2
        self._typed = ""
        self.blank = True

    @property
    def text(self) -> str:
        if self.blank:
            return "?"
        if self._typed in _SIGNS or self._typed.endswith("."):
            return self._typed
        return count_text(self.value) if self._span[0] < 0 else f"{self.value:g}"

    def type(self, key: str) -> bool:
        """Take a key that is part of a number. One that does not fit starts another number."""
        key = "." if key == "," else key
        if key == "backspace":
            tries = [self._typed[:-1]]
        elif key in _SIGNS and self._span[0] < 0:
            tries = [_SIGNS[key]]
        elif key == "." and self._step < 1:
            tries = [f"{self._typed.partition('.')[0]}."]
        elif key.isdigit():
            tries = [self._typed + key, key]
        else:
            return False
        for typed in tries:
            value = float(typed) if typed.strip("+-.") else 0
            if abs(value) <= self._span[1] and value % self._step == 0:
                self._typed, self.value, self.blank = typed, value, not typed
                break
        return True

    def turn(self, by: float) -> None:
        self._typed, self.blank = "", False
        self.value = min(max(self.value + by, self._span[0]), self._span[1])

    def buttons(
        self, screen: Screen, answer: Callable[[float], None], others: list[Button]
    ) -> list[Button]:
        """All of a screen's. While the window has the focus, Enter gives the answer too."""
        window = Button(
            "Number",
            _WINDOW,
            lambda: None,
            note=self.text,
            adjust=lambda steps: self.turn(steps * self._step),
            look=_draw_window,
            guarded=True,
        )
        leaps = [
            Button(count_text(by), area, partial(self.turn, by), (key,), guarded=True)
            for by, area, key in ((-self._leap, _DOWN, "page up"), (self._leap, _UP, "page down"))
        ]
        give = Button(
            "Answer", ANSWER, lambda: answer(self.value), ("space",), BRIGHT, guarded=True
        )
        give = give._replace(refusal=HOW_TO_ANSWER if self.blank else None)
        if screen.focused([window, *leaps, *others]) is window:
            give = give._replace(keys=_SPACE_OR_ENTER)
        return [window, give, *leaps, *others]


def going_on(screen: Screen, label: str, press: Callable[[], None], back: Button) -> list[Button]:
    """After an answer. It has the same place and keys, so a quick player need not pause."""
    button = Button(label, ANSWER, press, ("space",), BRIGHT, guarded=True)
    if screen.focused([button, back]) is button:
        button = button._replace(keys=_SPACE_OR_ENTER)
    return [button, back]


def _draw_window(canvas: Surface, button: Button, focused: bool) -> None:
    area = button.rect
    paint.panel(canvas, area, INK, SLATE)
    paint.text(canvas, button.note, area.centerx, area.y + 4, GOLD, "centre", catalog.HEADING)
    paint.text(canvas, "◀", area.left + 9, area.y + 6, PAPER)
    paint.text(canvas, "▶", area.right - 9, area.y + 6, PAPER, "right")
    if focused:
        focus_ring(canvas, area)
