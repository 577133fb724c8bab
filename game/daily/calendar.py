"""The days that have been played, and the streak. It keeps dates, so no clock can confuse it."""

from contextlib import suppress
from datetime import date
from typing import NamedTuple, Self

from game.daily.deals import HANDS


class Entry(NamedTuple):
    hands: int
    """How many are finished."""
    on_the_day: bool
    cost: int | None = None
    """The day's score in cents, once it has been worked out."""

    @property
    def over(self) -> bool:
        return self.hands == HANDS


class Calendar(NamedTuple):
    days: dict[date, Entry]

    @classmethod
    def from_json(cls, stored: dict[str, object]) -> Self:
        """What this version can read of it."""
        days = {}
        for day, row in stored.items():
            match row:
                case [int(hands), bool(on_the_day), int() | None as cost, *_]:
                    with suppress(ValueError):
                        if 0 <= hands <= HANDS:
                            days[date.fromisoformat(day)] = Entry(hands, on_the_day, cost)
        return cls(days)

    def streak(self, today: date) -> int:
        """The days running that were played on the day. Today has until midnight to join them.

        A traveller's date can go back by up to two days, so the days just ahead count too.
        """
        runs, number = self._runs(), today.toordinal()
        return max(runs.get(day, 0) for day in range(number - 1, number + 3))

    def run_to(self, day: date) -> int:
        """The streak that a day made."""
        return self._runs().get(day.toordinal(), 0)

    @property
    def best_streak(self) -> int:
        return max(self._runs().values(), default=0)

    def _runs(self) -> dict[int, int]:
        """The length of the streak at each day that counts, by the day's number."""
        runs: dict[int, int] = {}
        for day, entry in sorted(self.days.items()):
            if entry.over and entry.on_the_day:
                runs[day.toordinal()] = runs.get(day.toordinal() - 1, 0) + 1
        return runs
