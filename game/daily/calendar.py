"""The days that have been played, and the streak. It keeps dates, so no clock can confuse it."""

from datetime import date, timedelta
from typing import Any, NamedTuple, Self

_DAY = timedelta(days=1)


class Entry(NamedTuple):
    cost: int
    """The day's score, in cents."""
    on_the_day: bool


class Calendar(NamedTuple):
    days: dict[date, Entry]

    @classmethod
    def from_json(cls, stored: Any) -> Self:
        return cls({date.fromisoformat(day): Entry(*each) for day, each in (stored or {}).items()})

    def to_json(self) -> dict[str, Entry]:
        return {str(day): entry for day, entry in self.days.items()}

    def with_day(self, day: date, entry: Entry) -> Self:
        """A day keeps its first score."""
        return self._replace(days={day: entry} | self.days)

    def streak(self, today: date) -> int:
        """The days running that were played on the day. Today has until midnight to join them."""
        return self._run_to(today) or self._run_to(today - _DAY)

    @property
    def best_streak(self) -> int:
        ends = (day for day in self.days if not self._counts(day + _DAY))
        return max(map(self._run_to, ends), default=0)

    def _counts(self, day: date) -> bool:
        return day in self.days and self.days[day].on_the_day

    def _run_to(self, day: date) -> int:
        length = 0
        while self._counts(day - length * _DAY):
            length += 1
        return length
