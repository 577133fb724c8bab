"""The daily in the save: a document for each day's moves, and the calendar with its streaks."""

from contextlib import suppress
from datetime import date
from typing import NamedTuple, Self

from game.daily.attempt import Attempt
from game.daily.deals import HANDS
from game.documents import Documents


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
        """The current streak of days played on their own date. Today may still be unplayed.

        A traveller's date can go back by up to two days, so the days just ahead count too.
        """
        streaks, number = self._streaks(), today.toordinal()
        return max(streaks.get(day, 0) for day in range(number - 1, number + 3))

    def streak_to(self, day: date) -> int:
        """The length of the streak that ends on `day`."""
        return self._streaks().get(day.toordinal(), 0)

    @property
    def best_streak(self) -> int:
        return max(self._streaks().values(), default=0)

    def _streaks(self) -> dict[int, int]:
        """The streak's length on each day that counts, by the day's ordinal."""
        streaks: dict[int, int] = {}
        for day, entry in sorted(self.days.items()):
            if entry.over and entry.on_the_day:
                streaks[day.toordinal()] = streaks.get(day.toordinal() - 1, 0) + 1
        return streaks


class DailyStore:
    """Loads and stores daily attempts. A seat with a seed gets practice hands instead."""

    def __init__(self, documents: Documents) -> None:
        self._documents = documents
        self.practice = documents.seed
        self._key = "daily" if self.practice is None else f"daily practice {self.practice}"
        stored = documents.document(self._key)
        self._rows = stored if isinstance(stored, dict) else {}
        """The calendar as stored, so that rows of another version are written back unchanged."""
        self.calendar = Calendar.from_json(self._rows)

    def attempt(self, day: date, today: date) -> Attempt | None:
        """A day's attempt as it was left, or a new one. None if it is stored but unreadable."""
        stored = self._documents.document(f"{self._key}/{day}")
        if stored is None and str(day) not in self._rows:
            return Attempt(day, on_the_day=day == today, practice=self.practice)
        attempt = Attempt.from_json(day, stored, self.practice)
        if attempt and not attempt.over and today > day:
            attempt.on_the_day = False
        return attempt

    def note_help(self) -> None:
        """Mark every attempt that waits for a decision as helped."""
        for day in [day for day, entry in self.calendar.days.items() if not entry.over]:
            attempt = self.attempt(day, day)
            if attempt and attempt.table.in_round and not attempt.helped:
                attempt.helped = True
                self.keep(attempt)

    def keep(self, attempt: Attempt) -> None:
        """Store the moves so far and the calendar, in one commit."""
        self._documents.keep(f"{self._key}/{attempt.day}", attempt.to_json(), now=False)
        self._enter(attempt.day, CalendarEntry(len(attempt.records), attempt.on_the_day))

    def keep_score(self, attempt: Attempt, cost: int) -> bool:
        """Store an attempt's score. True if the calendar did not have it yet."""
        entry = CalendarEntry(len(attempt.records), attempt.on_the_day, cost)
        if is_new := self.calendar.days.get(attempt.day) != entry:
            self._enter(attempt.day, entry)
        return is_new

    def _enter(self, day: date, entry: CalendarEntry) -> None:
        self._rows[str(day)] = self.calendar.days[day] = entry
        self._documents.keep(self._key, self._rows)
