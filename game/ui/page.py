"""The base of every screen but the title and the table, and rows of options."""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import TypeVar

from pygame import Rect, Surface

from game.ui import art, paint
from game.ui.button import BRIGHT, QUIET, Button, focus_ring
from game.ui.screen import STEPPER_WIDTH, Screen
from sprites.palette import DUSK, GOLD, INK, MIST, PAPER, SHADE, SLATE

Value = TypeVar("Value")

BODY = Rect(24, 42, 592, 274)
_SIGN = (art.CENTRE, 15)
_WALL = Rect(452, 3, 156, 24)
_FOOTER = Rect(10, 334, 620, 22)
BACK = _FOOTER.move_to(width=64)
MAIN = _FOOTER.move_to(width=120, right=_FOOTER.right)
_FOOTER_GAP = 6


class Page(Screen):
    """A heading and a body. The footer has Back, a line of help, and the page's own buttons."""

    backdrop = "page"
    heading = ""
    subheading = ""
    """Up to two short lines, on the wall beside the heading."""
    footnote = ""
    """The footer's text when the focused button has no help."""

    @abstractmethod
    def paint_body(self, canvas: Surface) -> None: ...

    def paint(self, canvas: Surface) -> None:
        canvas.blit(art.backdrop(self.backdrop), (0, 0))
        paint.heading(canvas, self.heading, *_SIGN)
        _paint_centred(canvas, self.subheading, _WALL, "centre")
        self.paint_body(canvas)
        self._paint_help(canvas)

    def back_button(self) -> Button:
        return back_button(self.host.back)

    def _paint_help(self, canvas: Surface) -> None:
        buttons = self.buttons()
        focused = self.focused(buttons)
        words = self.tip or (focused and (focused.refusal or focused.help))
        left = BACK.right if any(button.rect == BACK for button in buttons) else _FOOTER.left
        taken = [b.rect.left for b in buttons if b.rect.top == _FOOTER.top and b.rect.left > left]
        area = _FOOTER.move_to(left=left, width=min(taken, default=_FOOTER.right) - left)
        _paint_centred(canvas, words or self.footnote, area.inflate(-20, 0), "left")


def _paint_centred(canvas: Surface, words: str, area: Rect, align: paint.Align) -> None:
    """Draw a line or two, vertically centred in `area`."""
    top = area.centery - (paint.height(words, area.width) - 3) // 2
    paint.paragraph(canvas, words, area.move_to(top=top), SHADE, align)


def back_button(press: Callable[[], None]) -> Button:
    """The Back button, which is in the same place on a page and at a table."""
    return Button("back", "Back", BACK, press, ("escape",), QUIET)


def main_button(
    label: str, press: Callable[[], None], area: Rect = MAIN, *keys: str, refusal: str | None = None
) -> Button:
    """The bright button that leads on. Space, the gamepad's X and any other `keys` press it."""
    keys = ("space", "pad x", *keys)
    return Button("main", label, area, press, keys, BRIGHT, refusal=refusal, guarded=True)


def draw_focus(canvas: Surface, button: Button, focused: bool) -> None:
    """The `look` of a button that the page paints itself: only its focus ring."""
    if focused:
        focus_ring(canvas, button.rect)


def explainer(screen: Screen, id: Hashable, area: Rect, words: str) -> Button:
    """A button over a picture, so that the pointer or the focus can ask what the picture is."""

    def explain() -> None:
        screen.tip = words

    return Button(id, "", area, explain, help=words, look=draw_focus)


def paging(
    labels: tuple[str, str], turn: Callable[[int], None], refusals: tuple[str | None, str | None]
) -> list[Button]:
    """The footer's last two buttons, which call `turn` with -1 and 1."""
    keys, places = ("page up", "page down"), footer(80, 80)
    return [
        Button(keys[n], labels[n], places[n], partial(turn, step), (keys[n],), QUIET, refusal=why)
        for n, (step, why) in enumerate(zip((-1, 1), refusals, strict=True))
    ]


def grid(first: Rect, index: int, across: int, gap: int) -> Rect:
    """The place of a tile, in rows of `across` tiles that start with `first`."""
    row, column = divmod(index, across)
    return first.move(column * (first.width + gap), row * (first.height + gap))


def footer(*widths: int) -> list[Rect]:
    """Places for buttons at the right of the footer."""
    x = _FOOTER.right - sum(widths) - _FOOTER_GAP * (len(widths) - 1)
    places = []
    for width in widths:
        places.append(Rect(x, _FOOTER.top, width, _FOOTER.height))
        x += width + _FOOTER_GAP
    return places


def option(
    id: Hashable,
    label: str,
    area: Rect,
    choices: Sequence[Value],
    value: Value,
    choose: Callable[[Value], None],
    name: Callable[[Value], str],
    help: str,
    refusal: str | None = None,
) -> Button:
    """A row that cycles through `choices`."""

    def adjust(step: int) -> None:
        choose(choices[(choices.index(value) + step) % len(choices)])

    return Button(
        id,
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
    canvas.fill(INK, (area.x + 1, area.bottom, area.width - 2, 1))
    if focused:
        paint.outline(canvas, area, PAPER)
    else:
        canvas.fill(SLATE, (area.x + 1, area.y, area.width - 2, 1))


def _draw_option(canvas: Surface, button: Button, focused: bool) -> None:
    area, y = button.rect, button.rect.centery - 3
    row_plate(canvas, area, focused)
    dimmed = SHADE if focused else MIST
    paint.text(canvas, button.label, area.left + 8, y, dimmed if button.refusal else PAPER)
    middle = area.right - STEPPER_WIDTH // 2
    if not button.refusal:
        well = Rect(0, 0, STEPPER_WIDTH - 36, 13).move_to(center=(middle, y + 3))
        paint.block(canvas, well, INK)
    paint.text(canvas, button.note, middle, y, dimmed if button.refusal else GOLD, "centre")
    if not button.refusal:
        paint.text(canvas, "◀", area.right - STEPPER_WIDTH + 8, y, dimmed)
        paint.text(canvas, "▶", area.right - 8, y, dimmed, "right")


def yes_no(value: bool) -> str:
    return "yes" if value else "no"


def with_space(screen: Screen, choices: list[Button], others: list[Button]) -> list[Button]:
    """All the buttons, with Space added as a key of the focused one in `choices`."""
    focused = screen.focused([*choices, *others])
    keyed = [
        each._replace(keys=(*each.keys, "space")) if each is focused else each for each in choices
    ]
    return [*keyed, *others]
