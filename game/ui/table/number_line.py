"""The row of numbers from which an answer is picked: by a click, by typing or with the arrows."""

from collections.abc import Callable

from pygame import BUTTON_LEFT, Rect, Surface

from game.coach.count import count_text
from game.engine import Click, Input, Key, Pointer
from game.ui import art, paint
from game.ui.button import BRIGHT, PLAIN, QUIET, Button, focus_ring
from game.ui.screen import Screen
from game.ui.table.controls import ROW
from sprites import catalog

HOW_TO_ANSWER = "Click your answer. Or type it, or move to it with ← and →, and press Enter."
_COUNTS = -199, 199
_MOST_SHOWN, _SHOWN_BETWEEN_ARROWS = 16, 13
_STEPS = {"left": -1, "right": 1, "page up": -5, "page down": 5}
_SIGNS = {"-": "-", "+": "+", "=": "+"}
"""On many keyboards, + is typed with Shift on the = key."""


class NumberLine:
    """A row of answers. None is picked at first, so that the Deal key cannot answer.

    A line that is too long for the row shows the part `around` a number, between two arrows.
    """

    def __init__(self, around: float, step: float = 1, span: tuple[float, float] = _COUNTS) -> None:
        self._step, self._signed = step, span[0] < 0
        self._numbers = [n * step for n in range(round(span[0] / step), round(span[1] / step) + 1)]
        self._scrolls = len(self._numbers) > _MOST_SHOWN
        self._shown = _SHOWN_BETWEEN_ARROWS if self._scrolls else len(self._numbers)
        self._scroll_to(round((around - span[0]) / step) - self._shown // 2)
        self.picked: float | None = None
        self._typed, self._pointed = "", -1

    @property
    def text(self) -> str:
        return self._typed or ("?" if self.picked is None else self._label(self.picked))

    def button(self, answer: Callable[[float], None]) -> Button:
        """The Answer button, which must be its screen's first. It has no key, to avoid slips."""
        wait = "That is not one of the answers below." if self._typed else HOW_TO_ANSWER
        refusal = wait if self.picked is None else None
        give = Button("answer", "Answer", ROW, lambda: answer(self.picked or 0), refusal=refusal)
        return give._replace(guarded=True, look=self._draw)

    def takes(self, event: Input, screen: Screen) -> bool:
        """Handle an input; True if it is used up. A click picks a number, and is passed on."""
        if not isinstance(event, Key):
            return self._point(event)
        own, after, *_ = buttons = screen.buttons()
        focused = screen.focused(buttons) is own
        if focused and event.name in ("up", "down"):
            screen.focus_on(after)
            return True
        if focused and event.name in _STEPS:
            self._move(_STEPS[event.name])
        elif not self.type(event.name):
            return False
        screen.focus_on(None)
        return True

    def type(self, key: str) -> bool:
        """Take a key that is part of a number. A digit that does not fit starts another."""
        if key == "backspace":
            typed = self._typed[:-1]
        elif key in _SIGNS:
            typed = _SIGNS[key]
        elif key in (".", ","):
            typed = f"{self._typed.partition('.')[0]}."
        elif key.isdecimal():
            longer = self._typed.removeprefix("0") + key
            typed = longer if self._typed.endswith(".") or float(longer) in self._numbers else key
        else:
            return False
        number = float(typed) if typed.strip("+-.") else None
        self._pick(number if number in self._numbers else None)
        self._typed = typed
        return True

    def _move(self, by: int) -> None:
        middle = self._first + self._shown // 2
        place = middle if self.picked is None else self._numbers.index(self.picked)
        self._pick(self._numbers[min(max(place + by, 0), len(self._numbers) - 1)])

    def _point(self, event: Click | Pointer) -> bool:
        """Pick the number under the pointer, once as the pointer arrives and on each click."""
        cell = Rect(event.x, event.y, 1, 1).collidelist(self._cells)
        clicked = isinstance(event, Click) and event.button == BUTTON_LEFT
        arrived, self._pointed = cell != self._pointed, cell
        if 0 <= cell - self._scrolls < self._shown:
            if arrived or clicked:
                self._pick(self._numbers[self._first + cell - self._scrolls])
            return False
        if cell >= 0 and clicked:
            self._scroll_to(self._first + self._shown // 2 * (1 if cell else -1))
            self._pick(None)
        return cell >= 0

    def _pick(self, number: float | None) -> None:
        self.picked, self._typed = number, ""
        if number is not None:
            place = self._numbers.index(number)
            self._scroll_to(min(max(self._first, place + 1 - self._shown), place))

    def _scroll_to(self, first: int) -> None:
        self._first = min(max(first, 0), len(self._numbers) - self._shown)

    @property
    def _cells(self) -> list[Rect]:
        """The cells that fill the row, including any arrows at its ends."""
        cells = self._shown + 2 * self._scrolls
        edges = [ROW.x + ROW.width * cell // cells for cell in range(cells + 1)]
        return [ROW.move_to(x=edges[n], width=edges[n + 1] - edges[n]) for n in range(cells)]

    def _label(self, number: float) -> str:
        return count_text(number) if self._signed else f"{number:g}"

    def _draw(self, canvas: Surface, _: Button, focused: bool) -> None:
        numbers = self._numbers[self._first :][: self._shown]
        faces = [(self._label(each), BRIGHT if each == self.picked else PLAIN) for each in numbers]
        if self._scrolls:
            faces = [("◀", QUIET), *faces, ("▶", QUIET)]
        areas = [cell.inflate(-2, 0) for cell in self._cells]
        widest = max(art.font(catalog.HEADING).width(self._label(each)) for each in numbers)
        for area, (label, style) in zip(areas, faces, strict=True):
            paint.block(canvas, area, style.dark)
            paint.block(canvas, area.move_to(height=area.height - 2), style.fill)
            canvas.fill(style.light, (area.x + 1, area.y, area.width - 2, 1))
            large = widest < area.width and style is not QUIET
            font, y = (catalog.HEADING, area.y + 10) if large else (catalog.FONT, area.y + 12)
            paint.text(canvas, label, area.centerx, y, style.ink, "centre", font)
        if focused:
            focus_ring(canvas, ROW)
