"""An index as players learn it: when to depart from the chart, and for what."""

from collections.abc import Iterable
from typing import NamedTuple

from game.core import Action
from game.counting.index import Index
from game.odds.chart import Cell, Chart, Row, code_of


class Departure(NamedTuple):
    action: Action
    number: int
    rising: bool
    """Whether it is made from `number` up, or else below it."""

    def __str__(self) -> str:
        return f"{self.action} {self.when}"

    @property
    def when(self) -> str:
        count = f"{self.number:+}" if self.number else "0"
        return f"at {count} and up" if self.rising else f"below {count}"

    @property
    def note(self) -> str:
        """For a chart's cell, such as "S4+" or "H<-1"."""
        letter = code_of((self.action,))
        return f"{letter}{self.number}+" if self.rising else f"{letter}<{self.number}"


def departure(index: Index, chart: Chart) -> Departure:
    """The side of the index on which the play is not the chart's."""
    return _from(chart.cells[index.row, index.up] if index.row else (Action.DECLINE,), index)


def chart_notes(indices: Iterable[Index], chart: Chart) -> dict[tuple[Row, int], str]:
    """The note for each cell that has an index. Where it has two, surrender's comes first."""
    placed: dict[tuple[Row, int], list[Index]] = {}
    for index in sorted(indices, key=lambda index: not index.kind.startswith("surrender")):
        if index.row:
            placed.setdefault((index.row, index.up), []).append(index)
    for (row, up), cell in chart.cells.items():
        total = Row.of(row.total), up
        if Action.SPLIT not in cell and total in placed:  # An unsplit pair follows its total.
            placed.setdefault((row, up), placed[total])
    return {
        place: " ".join(_from(chart.cells[place], index).note for index in here)
        for place, here in placed.items()
    }


def _from(cell: Cell, index: Index) -> Departure:
    playing_on = next((action for action in cell if action is not Action.SURRENDER), Action.HIT)
    usual = cell[0] if index.kind.startswith("surrender") else playing_on
    above, below = (play[0] if play else playing_on for play in (index.at_or_above, index.below))
    return Departure(below if above is usual else above, index.number, above is not usual)
