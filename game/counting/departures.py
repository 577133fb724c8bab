"""An index as players learn it: when to depart from the chart, and for what."""

from collections.abc import Iterable
from typing import NamedTuple

from game.core import Action
from game.counting.index import Index
from game.odds.chart import Chart, Row, code_of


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
    """The side of the index on which the play is not the chart's.

    An index for surrender always says when to surrender. Any other is for a hand that plays on.
    """
    if index.surrenders:
        return Departure(Action.SURRENDER, index.number, bool(index.at_or_above))
    cell = chart.cells[index.row, index.up] if index.row else (Action.DECLINE,)
    usual = next((action for action in cell if action is not Action.SURRENDER), Action.HIT)
    above, below = index.at_or_above[0], index.below[0]
    return Departure(below if above is usual else above, index.number, above is not usual)


def always_surrendered(indices: Iterable[Index], chart: Chart) -> dict[Row, list[int]]:
    """The up cards against which the chart surrenders each row, and no index says otherwise."""
    indexed = {(index.row, index.up) for index in indices if index.surrenders}
    ups: dict[Row, list[int]] = {}
    for (row, up), cell in chart.cells.items():
        total = Row.of(row.total), up
        with_total = row.kind == "pair" and Action.SPLIT not in cell
        if with_total and (total in indexed or Action.SURRENDER in chart.cells.get(total, ())):
            continue
        if cell[0] is Action.SURRENDER and (row, up) not in indexed:
            ups.setdefault(row, []).append(up)
    return ups


def indices_by_cell(indices: Iterable[Index], chart: Chart) -> dict[tuple[Row, int], list[Index]]:
    """Those that bear on each cell, with surrender's first."""
    placed: dict[tuple[Row, int], list[Index]] = {}
    for index in sorted(indices, key=lambda index: not index.surrenders):
        if index.row:
            placed.setdefault((index.row, index.up), []).append(index)
    for (row, up), cell in chart.cells.items():
        total = Row.of(row.total), up
        if Action.SPLIT not in cell and total in placed:  # An unsplit pair follows its total.
            placed.setdefault((row, up), placed[total])
    return placed


def chart_notes(indices: Iterable[Index], chart: Chart) -> dict[tuple[Row, int], str]:
    """The note for each cell that has an index."""
    return {
        place: " ".join(departure(index, chart).note for index in here)
        for place, here in indices_by_cell(indices, chart).items()
    }
