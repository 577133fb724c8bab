"""The parts of a chart as it is shown, in a terminal or on paper."""

from itertools import groupby

from game.core import Action
from game.core.cards import value_name
from game.odds import ROWS, Chart, Row

SECTIONS = {
    {"hard": "Hard totals", "soft": "Soft totals", "pair": "Pairs"}[kind]: tuple(rows)
    for kind, rows in groupby(ROWS, key=lambda row: row.kind)
}

TINTS = {
    Action.HIT: (255, 255, 255),
    Action.STAND: (255, 215, 135),
    Action.DOUBLE: (175, 215, 255),
    Action.SPLIT: (175, 215, 175),
    Action.SURRENDER: (255, 175, 175),
}
"""Backgrounds for black letters, by a cell's first action. All are in xterm's 256 colours."""


def label(row: Row) -> str:
    """A row's name within its section."""
    return ",".join([value_name(row.number)] * 2) if row.kind == "pair" else str(row.number)


def legend(chart: Chart) -> dict[Action, str]:
    """The letter of each action that some cell of the chart puts first."""
    letters = {cell[0]: chart.code(*place)[0] for place, cell in chart.cells.items()}
    return {action: letters[action] for action in TINTS if action in letters}


def notes(chart: Chart) -> list[str]:
    """What to say under the legend."""
    longer = (place for place, cell in chart.cells.items() if len(cell) > 1)
    if place := next(longer, None):
        example = f"{chart.code(*place)} is {', else '.join(map(str, chart.cells[place]))}."
        return ["A small letter is the play if the first is not allowed:", example]
    return []
