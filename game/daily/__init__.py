"""The daily: ten hands that are the same for everybody on a date, scored by decisions alone.

Glossary, beyond that of `game.core`:

- puzzle: the cards that start one of the hands, and the dealer's up card.
- attempt: the player's one try at a date's hands.
- score: what an attempt's decisions cost against the best play.
- mark: how well one hand was played.
- streak: the days running whose attempts were played on their own date.
"""

from game.daily.attempt import Attempt
from game.daily.deals import BET, HANDS, table_on
from game.daily.store import Calendar, CalendarEntry, DailyStore

__all__ = ["BET", "HANDS", "Attempt", "Calendar", "CalendarEntry", "DailyStore", "table_on"]
