"""The hands that were missed, and the day on which each comes back."""

from collections.abc import Iterable, Mapping
from datetime import date
from typing import NamedTuple

from game.coach import Grade
from game.coach.cells import ChartCell
from game.coach.knowledge import Streaks
from game.coach.situation import INSURANCE, Situation
from game.odds.chart import parse_cell
from game.school.documents import read, written

KEY = "school/misses"
INTERVALS = (0, 1, 3, 7, 21)
"""The days until a miss is asked again, after so many right answers. One more, and it is gone."""


class Miss(NamedTuple):
    rights: int = 0
    """How often it has been answered rightly when it was due."""
    day: int = 0
    """When it was missed or last so answered."""

    def wait(self, today: int) -> int:
        """The days until it is due. A clock that has been put back cannot hold it up."""
        interval = INTERVALS[self.rights] if self.rights in range(len(INTERVALS)) else 0
        return max(0, self.day + interval - today) if self.day <= today else 0


class Misses(NamedTuple):
    by_name: Mapping[str, Miss] = {}

    def with_missed_cells(self, streaks: Streaks, today: int) -> "Misses":
        """With the cells that the chart marks as missed, if they have no day yet."""
        cells = {
            name_of(cell, barred=False): Miss(0, today)
            for cell, streak in streaks.items()
            if not streak and name_of(cell, barred=True) not in self.by_name
        }
        return Misses({**cells, **self.by_name})


def after(document: object, grades: Iterable[Grade], today: int) -> object:
    """The stored `Misses`, once these plays are made. Of its many entries, only theirs are read.

    A wrong play starts again. A right one counts only when it is due, and unhelped.
    """
    stored = document.get("by_name") if isinstance(document, dict) else None
    entries = dict(stored) if isinstance(stored, dict) else {}
    for graded in grades:
        if not (name := name_tested(graded)):
            continue
        miss = read(Miss, entries.get(name))
        if not graded.good:
            entries[name] = written(Miss(0, today))
        elif name in entries and not miss.wait(today) and not graded.helped:
            del entries[name]
            if (rights := max(0, miss.rights) + 1) < len(INTERVALS):
                entries[name] = written(Miss(rights, today))
    return {"by_name": entries}


def name_tested(graded: Grade) -> str | None:
    """The question that a decision asked. None if it has no price, or if the count decided it."""
    advice = graded.advice
    if not advice.priced:
        return None
    if graded.view.is_insurance:
        return None if advice.indexed else INSURANCE.id
    cell = advice.cell
    return cell and name_of(cell, barred=advice.action is not parse_cell(cell.code)[0])


def name_of(cell: ChartCell, *, barred: bool) -> str:
    """A cell asks two things: its first choice, and what to do when that is `barred`."""
    return f"{Situation(cell.row, cell.up).id}/{cell.code}/{cell.choices}{'/barred' * barred}"


def today() -> int:
    return date.today().toordinal()
