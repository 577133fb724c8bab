"""The top bar and the corner button of the school's tables."""

from collections.abc import Callable, Sequence

from pygame import Rect, Surface

from game.ui import art, paint
from game.ui.button import QUIET, Button
from game.ui.page import footer
from game.ui.school import blackboard
from game.ui.table.panels import TOP_BAR_Y
from sprites.palette import GOLD, MIST, SLATE

_PIP = 12


def paint_titles(canvas: Surface, title: str, subject: str, label: str, figure: str) -> None:
    """Draw `title` and `subject` at the left, and `label` and `figure` at the right."""
    paint.runs(canvas, [(title.upper(), GOLD), (f" {subject}", MIST)], 6, TOP_BAR_Y)
    paint.runs(canvas, [(label, MIST), (figure, GOLD)], art.WIDTH - 6, TOP_BAR_Y, "right")


def paint_pips(canvas: Surface, right: Sequence[bool], hands: int, current: int) -> None:
    """A tick or a cross for each hand that is over, and a block for each of the rest."""
    for index in range(hands):
        x = art.CENTRE - _PIP * hands // 2 + _PIP * index + 2
        if index < len(right):
            blackboard.mark(canvas, x, 3, right=right[index])
        else:
            paint.block(canvas, Rect(x + 1, 3, 6, 9), GOLD if index == current else SLATE)


def corner_button(label: str, press: Callable[[], None], *keys: str) -> Button:
    return Button("corner", label, footer(84)[0], press, keys, QUIET)
