"""Spaced repetition: the hands that were missed, and the day on which each comes back."""

from collections.abc import Iterable, Mapping
from datetime import date
from typing import NamedTuple

from game.coach import Grade
from game.coach.cells import ChartCell
from game.coach.knowledge import Streaks
from game.coach.situation import INSURANCE, Situation
from game.documents import Documents
from game.odds.chart import parse_cell
from game.school.documents import read, written

KEY = "school/misses"
INTERVALS = (0, 1, 3, 7, 21)
"""The days until a miss is asked again, after 0 to 4 right answers. A fifth removes it."""


class Miss(NamedTuple):
    rights: int = 0
    """How often it has been answered rightly when it was due."""
    day: int = 0
    """The day on which it was missed, or last answered rightly when due."""

    def wait(self, today: int) -> int:
        """The days until it is due. It is due at once if the clock has been put back."""
        interval = INTERVALS[self.rights] if self.rights in range(len(INTERVALS)) else 0
        return max(0, self.day + interval - today) if self.day <= today else 0


class Misses(NamedTuple):
    by_name: Mapping[str, Miss] = {}

    def with_missed_cells(self, streaks: Streaks, today: int) -> "Misses":
        """These misses, plus any cell whose streak is 0 and that is not listed yet."""
        cells = {
            name_of(cell, barred=False): Miss(0, today)
            for cell, streak in streaks.items()
            if not streak and name_of(cell, barred=True) not in self.by_name
        }
        return Misses({**cells, **self.by_name})


def after(document: object, grades: Iterable[Grade], today: int) -> object:
    """The stored `Misses` document, updated with these grades. Other entries are not parsed.

    A wrong play restarts its miss. A right one counts only if it was due and had no help.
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


def note(documents: Documents, grades: Iterable[Grade]) -> None:
    """Update the stored misses. They are written with the next change to the save."""
    before = documents.document(KEY)
    if (updated := after(before, grades, today())) != before:
        documents.keep(KEY, updated, now=False)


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
    """A question's key. Each cell has two: its first choice, and the play if that is barred."""
    return f"{Situation(cell.row, cell.up).id}/{cell.code}/{cell.choices}{'/barred' * barred}"


def today() -> int:
    return date.today().toordinal()
