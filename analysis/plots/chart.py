"""A strategy chart as a page to print. It fits both A4 and US Letter."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from analysis import chart_key
from analysis.plots.canvas import GREY, MARGIN, heading, page
from analysis.wording import rule_lines
from game.core import Action, Rules
from game.core.cards import value_name
from game.odds import UPCARDS, Chart, Row

_PAGE = (8.2, 8.8)

# Lengths are in inches, from the top left corner.
_WIDTH, _HEIGHT = 0.32, 0.31
_BASELINE = 0.66  # Of a cell's height.
_LABEL = 0.4
_ABOVE_ROWS = 0.56
_TOP = 1.15
_GAP = 0.3
_LEGEND_COLUMNS = 3


def plot_chart(chart: Chart, rules: Rules, name: str) -> Figure:
    """A chart as a page to print."""
    with page(_PAGE) as figure:
        title = "Blackjack basic strategy" if name == "basic" else f"Blackjack strategy: {name}"
        heading(figure, title, rule_lines(rules, 110))
        axes = figure.add_axes((0, 0, 1, 1), xlim=(0, _PAGE[0]), ylim=(_PAGE[1], 0))
        axes.set_axis_off()
        hard, soft, pairs = chart_key.SECTIONS.items()
        right = _PAGE[0] - MARGIN - _LABEL - len(UPCARDS) * _WIDTH
        _legend(axes, chart, _section(axes, chart, *hard, MARGIN, _TOP) + _GAP)
        _section(axes, chart, *pairs, right, _section(axes, chart, *soft, right, _TOP) + _GAP)
    return figure


def _section(
    axes: Axes, chart: Chart, title: str, rows: Sequence[Row], left: float, top: float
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
        axes.text(grid_left - 0.08, baseline, chart_key.label(row), weight="bold", ha="right")
    cells = [[(chart.code(row, up), chart.cells[row, up][0]) for up in UPCARDS] for row in rows]
    _grid(axes, cells, grid_left, grid_top)
    return grid_top + len(rows) * _HEIGHT


def _legend(axes: Axes, chart: Chart, top: float) -> None:
    legend = chart_key.legend(chart)
    for index, (action, letter) in enumerate(legend.items()):
        line, column = divmod(index, _LEGEND_COLUMNS)
        x, y = MARGIN + _LABEL + column * 3.5 * _WIDTH, top + line * 1.25 * _HEIGHT
        _grid(axes, [[(letter, action)]], x, y)
        axes.text(x + _WIDTH + 0.08, y + _BASELINE * _HEIGHT, str(action), size=9)
    notes = "\n".join(chart_key.notes(chart))
    axes.text(MARGIN + _LABEL, y + 1.4 * _HEIGHT, notes, size=8.5, color=GREY, va="top")


def _grid(axes: Axes, cells: list[list[tuple[str, Action]]], left: float, top: float) -> None:
    """Draw rows of cells, each a code on the tint of its action."""
    xs = left + _WIDTH * np.arange(len(cells[0]) + 1)
    ys = top + _HEIGHT * np.arange(len(cells) + 1)
    tints = np.array([[chart_key.TINTS[action] for _, action in line] for line in cells])
    axes.pcolormesh(xs, ys, tints / 255, edgecolors=GREY, linewidth=0.4, antialiased=True)
    for y, line in zip(ys[:-1] + _BASELINE * _HEIGHT, cells, strict=True):
        for x, (code, _) in zip(xs[:-1] + _WIDTH / 2, line, strict=True):
            axes.text(x, y, code, size=min(10, 27 / len(code)), ha="center")
