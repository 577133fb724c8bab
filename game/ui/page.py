"""The frame of every screen that is not the title or the table, and its rows of options."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import TypeVar

from pygame import Rect, Surface

from game.ui import art, paint
from game.ui.button import QUIET, Button
from game.ui.screen import STEPPER_WIDTH, Screen
from sprites import catalog
from sprites.palette import DUSK, GOLD, INK, MIST, PAPER, SHADE, SLATE

Value = TypeVar("Value")

PAGE = Rect(10, 8, 620, 316)
BODY = Rect(24, 42, 592, 274)
_FOOTER = Rect(10, 332, 620, 22)
_BACK_WIDTH = 64
_FOOTER_GAP = 6


class Page(Screen):
    """A heading and a body. The footer has Back, a line of help, and the page's own buttons."""

    heading = ""
    subheading = ""

    @abstractmethod
    def paint_body(self, canvas: Surface) -> None: ...

    def paint(self, canvas: Surface) -> None:
        canvas.fill(INK)
        paint.panel(canvas, PAGE)
        paint.text(canvas, self.heading, BODY.left, 17, GOLD, font=catalog.HEADING, shadow=INK)
        paint.text(canvas, self.subheading, BODY.right, 21, MIST, "right")
        canvas.fill(SLATE, (BODY.left, 34, BODY.width, 1))
        self.paint_body(canvas)
        self._paint_help(canvas)

    def back_button(self) -> Button:
        area = Rect(_FOOTER.topleft, (_BACK_WIDTH, _FOOTER.height))
        return Button("Back", area, self.host.back, ("escape",), QUIET)

    def _paint_help(self, canvas: Surface) -> None:
        buttons = self.buttons()
        focused = self.focused(buttons)
        words = self.tip or (focused.help if focused else "")
        left = _FOOTER.left + _BACK_WIDTH
        taken = [b.rect.left for b in buttons if b.rect.top == _FOOTER.top and b.rect.left > left]
        area = Rect(left, 0, min(taken, default=_FOOTER.right) - left, 0).inflate(-20, 0)
        lines = len(art.font().wrap(words, area.width))
        area.top = _FOOTER.centery - (lines * paint.LINE - 3) // 2
        paint.paragraph(canvas, words, area, SHADE)


def footer(*widths: int) -> list[Rect]:
    """Places for buttons at the right of the footer."""
    x = _FOOTER.right - sum(widths) - _FOOTER_GAP * (len(widths) - 1)
    places = []
    for width in widths:
        places.append(Rect(x, _FOOTER.top, width, _FOOTER.height))
        x += width + _FOOTER_GAP
    return places


def option(
    label: str,
    area: Rect,
    choices: Sequence[Value],
    value: Value,
    choose: Callable[[Value], None],
    name: Callable[[Value], str],
    help: str,
    refusal: str | None = None,
) -> Button:
    """A row that steps through `choices`, round and round."""

    def adjust(step: int) -> None:
        choose(choices[(choices.index(value) + step) % len(choices)])

    return Button(
        label,
        area,
        lambda: adjust(1),
        note=name(value),
        refusal=refusal,
        help=help,
        adjust=adjust,
        look=_draw_option,
    )


def row_plate(canvas: Surface, area: Rect, focused: bool) -> None:
    paint.block(canvas, area, SLATE if focused else DUSK)
    if focused:
        paint.outline(canvas, area, PAPER)


def _draw_option(canvas: Surface, button: Button, focused: bool) -> None:
    area, y = button.rect, button.rect.centery - 3
    row_plate(canvas, area, focused)
    dimmed = SHADE if focused else MIST
    paint.text(canvas, button.label, area.left + 8, y, dimmed if button.refusal else PAPER)
    middle = area.right - STEPPER_WIDTH // 2
    paint.text(canvas, button.note, middle, y, dimmed if button.refusal else GOLD, "centre")
    if not button.refusal:
        paint.text(canvas, "◀", area.right - STEPPER_WIDTH + 8, y, dimmed)
        paint.text(canvas, "▶", area.right - 8, y, dimmed, "right")


def yes_no(value: bool) -> str:
    return "yes" if value else "no"
