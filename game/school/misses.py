"""The hands that were missed, and the day on which each comes back."""

from collections.abc import Iterable, Mapping
from datetime import date
from typing import NamedTuple

from game.coach import Grade
from game.coach.cells import ChartCell
from game.coach.knowledge import Streaks
from game.odds.chart import parse_cell

KEY = "school/misses"
INTERVALS = (0, 1, 3, 7, 21)
"""The days until a miss is asked again, after so many right answers. One more, and it is gone."""


class Miss(NamedTuple):
    rights: int
    """How often it has been answered rightly when it was due."""
    day: int
    """When it was missed or last so answered."""

    def wait(self, today: int) -> int:
        """The days until it is due. A clock that has been put back cannot hold it up."""
        interval = INTERVALS[self.rights] if self.rights in range(len(INTERVALS)) else 0
        return max(0, self.day + interval - today) if self.day <= today else 0


class Misses(NamedTuple):
    by_name: Mapping[str, Miss] = {}

    def after(self, grades: Iterable[Grade], today: int) -> "Misses":
        """A wrong play starts again. A right one counts only when it is due, and unhelped."""
        misses = dict(self.by_name)
        for graded in grades:
            cell = graded.advice.cell
            if cell is None or not graded.advice.priced:
                continue
            name = name_of(cell, barred=graded.advice.action is not parse_cell(cell.code)[0])
            if not graded.good:
                misses[name] = Miss(0, today)
            elif name in misses and not misses[name].wait(today) and not graded.helped:
                rights = max(0, misses.pop(name).rights) + 1
                if rights < len(INTERVALS):
                    misses[name] = Miss(rights, today)
        return Misses(misses)

    def with_missed_cells(self, streaks: Streaks, today: int) -> "Misses":
        """With the cells that the chart marks as missed, if they have no day yet."""
        cells = {
            name_of(cell, barred=False): Miss(0, today)
            for cell, streak in streaks.items()
            if not streak and name_of(cell, barred=True) not in self.by_name
        }
        return Misses({**cells, **self.by_name})


def name_of(cell: ChartCell, *, barred: bool) -> str:
    """A cell asks two things: its first choice, and what to do when that is `barred`."""
    return f"{cell.row} v {cell.up}: {cell.code} of {cell.choices}{', barred' if barred else ''}"


def today() -> int:
    return date.today().toordinal()
