"""The days that have been played, and the streak."""

from contextlib import suppress
from datetime import date
from typing import NamedTuple, Self

from game.daily.deals import HANDS


class CalendarEntry(NamedTuple):
    """How far one day has been played."""

    hands: int
    """How many hands are finished."""
    on_the_day: bool
    cost: int | None = None
    """The day's score in cents, once it has been worked out."""

    @property
    def over(self) -> bool:
        return self.hands == HANDS


class Calendar(NamedTuple):
    days: dict[date, CalendarEntry]

    @classmethod
    def from_json(cls, stored: dict[str, object]) -> Self:
        """The stored calendar, without any rows that this version cannot read."""
        days = {}
        for day, row in stored.items():
            match row:
                case [int(hands), bool(on_the_day), int() | None as cost, *_]:
                    with suppress(ValueError):
                        if 0 <= hands <= HANDS:
                            days[date.fromisoformat(day)] = CalendarEntry(hands, on_the_day, cost)
        return cls(days)

    def streak(self, today: date) -> int:
        """The current run of days played on their own date. Today may still be unplayed.

        A traveller's date can go back by up to two days, so the days just ahead count too.
        """
        runs, number = self._runs(), today.toordinal()
        return max(runs.get(day, 0) for day in range(number - 1, number + 3))

    def run_to(self, day: date) -> int:
        """The length of the streak that ends on `day`."""
        return self._runs().get(day.toordinal(), 0)

    @property
    def best_streak(self) -> int:
        return max(self._runs().values(), default=0)

    def _runs(self) -> dict[int, int]:
        """The streak's length on each day that counts, by the day's ordinal."""
        runs: dict[int, int] = {}
        for day, entry in sorted(self.days.items()):
            if entry.over and entry.on_the_day:
                runs[day.toordinal()] = runs.get(day.toordinal() - 1, 0) + 1
        return runs
