"""The daily in the save: a document for each day's moves, and one for the calendar."""

from datetime import date

from game.daily.attempt import Attempt
from game.daily.calendar import Calendar, CalendarEntry
from game.documents import Documents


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
        if news := self.calendar.days.get(attempt.day) != entry:
            self._enter(attempt.day, entry)
        return news

    def _enter(self, day: date, entry: CalendarEntry) -> None:
        self._rows[str(day)] = self.calendar.days[day] = entry
        self._documents.keep(self._key, self._rows)
