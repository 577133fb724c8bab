"""A strategy chart as a page to print. It fits both A4 and US Letter."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from analysis.plots import canvas
from analysis.plots.canvas import GREY, page
from game.coach.thumb import never_insure
from game.core import Action, Rules
from game.core.cards import value_name
from game.odds import UPCARDS, Chart, Row, chart_edge
from game.odds.arguments import check_rules
from game.odds.chart import display
from game.odds.chart.display import Notes

_PAGE = (8.5, 11)
"""US Letter. A4 is longer, and narrower by less than a margin, so it needs no shrinking."""

# Lengths are in inches, from the top left corner.
_MARGIN = 0.6
_WIDTH, _HEIGHT = 0.315, 0.39
_BASELINE = 0.63  # Of a cell's height.
_LINES = (((_BASELINE, 10),), ((0.46, 10), (0.86, 7.5)), ((0.33, 8.5), (0.63, 7), (0.92, 7)))
"""The baseline and font size of each line in a cell that has one, two or three."""
_LABEL = 0.38
_ABOVE_ROWS = 0.56
_TOP = 1.6
_GAP = 0.3
_KEY = 0.26
_LEGEND_COLUMNS = 3


class _Box(NamedTuple):
    code: str
    action: Action
    note: str = ""


def plot_chart(
    chart: Chart,
    rules: Rules,
    title: str = "Blackjack strategy",
    notes: Notes | None = None,
    footnote: Sequence[str] = (),
) -> Figure:
    """A chart as a page to print, headed by the rules and by its house edge under them.

    `notes` go under the play in their cells, a word to a line, and `footnote` may explain them.
    """
    check_rules(rules)
    play = "this chart, but not its notes," if notes else "this chart,"
    edge = canvas.with_minus(
        f"House edge with {play} from a fresh shoe: {chart_edge(rules, chart):.2%}"
    )
    boxes = {
        place: _Box(chart.printed(*place), cell[0], (notes or {}).get(place, ""))
        for place, cell in chart.cells.items()
    }
    if rules.naturals and not notes:
        footnote = [never_insure(rules), *footnote]
    hard, soft, pairs = display.SECTIONS.items()
    right = _PAGE[0] - _MARGIN - _LABEL - len(UPCARDS) * _WIDTH
    with page(_PAGE, title, [edge], rules, _MARGIN) as figure:
        figure.set_layout_engine("none")
        axes = figure.add_axes((0, 0, 1, 1), xlim=(0, _PAGE[0]), ylim=(_PAGE[1], 0))
        axes.set_axis_off()
        _legend(axes, chart, footnote, _section(axes, boxes, *hard, _MARGIN, _TOP) + _GAP)
        _section(axes, boxes, *pairs, right, _section(axes, boxes, *soft, right, _TOP) + _GAP)
    return figure


def _section(
    axes: Axes,
    boxes: Mapping[tuple[Row, int], _Box],
    title: str,
    rows: Sequence[Row],
    left: float,
    top: float,
) -> float:
    """Draw one grid under its title. Returns where it ends."""
    grid_left, grid_top = left + _LABEL, top + _ABOVE_ROWS
    axes.text(left, top + 0.2, title, weight="bold", size=11)
    grid_right = grid_left + len(UPCARDS) * _WIDTH
    axes.text(grid_right, top + 0.2, "dealer's up card", color=GREY, size=9, ha="right")
    for column, up in enumerate(UPCARDS):
        middle = grid_left + (column + 0.5) * _WIDTH
        axes.text(middle, grid_top - 0.08, value_name(up), weight="bold", ha="center")
    for line, row in enumerate(rows):
        baseline = grid_top + (line + _BASELINE) * _HEIGHT
        axes.text(grid_left - 0.08, baseline, display.label(row), weight="bold", ha="right")
    _grid(axes, [[boxes[row, up] for up in UPCARDS] for row in rows], grid_left, grid_top, _HEIGHT)
    return grid_top + len(rows) * _HEIGHT


def _legend(axes: Axes, chart: Chart, footnote: Sequence[str], top: float) -> None:
    for index, (action, letter) in enumerate(display.legend(chart).items()):
        line, column = divmod(index, _LEGEND_COLUMNS)
        x, y = _MARGIN + _LABEL + column * 3.5 * _WIDTH, top + line * 1.25 * _KEY
        _grid(axes, [[_Box(letter, action)]], x, y, _KEY)
        axes.text(x + _WIDTH + 0.08, y + _BASELINE * _KEY, str(action), size=9)
    words = "\n".join([*display.footnote(chart), *footnote])
    axes.text(_MARGIN + _LABEL, y + 1.4 * _KEY, words, size=8.5, color=GREY, va="top")


def _grid(axes: Axes, boxes: list[list[_Box]], left: float, top: float, height: float) -> None:
    """Draw rows of boxes, each a code on the tint of its action."""
    xs = left + _WIDTH * np.arange(len(boxes[0]) + 1)
    ys = top + height * np.arange(len(boxes) + 1)
    tints = np.array([[display.TINTS[box.action] for box in line] for line in boxes])
    axes.pcolormesh(xs, ys, tints / 255, edgecolors=GREY, linewidth=0.4, antialiased=True)
    for y, line in zip(ys[:-1], boxes, strict=True):
        for x, (code, _, note) in zip(xs[:-1] + _WIDTH / 2, line, strict=True):
            texts = [code, *note.split(maxsplit=1)]
            for place, (baseline, largest) in enumerate(_LINES[len(texts) - 1]):
                text, weight = texts[place], "bold" if place else "normal"
                size = min(largest, 29 / (len(text) + 0.6))
                axes.text(x, y + baseline * height, text, size=size, weight=weight, ha="center")
