"""The daily: ten hands that are the same for everybody on a date, scored by decisions alone.

Glossary, beyond that of `game.core`:

- puzzle: the cards that start one of the hands, and the dealer's up card.
- attempt: the player's one try at a date's hands.
- score: what an attempt's decisions cost against the best play.
"""

from game.daily.attempt import Attempt
from game.daily.calendar import Calendar, Entry
from game.daily.deals import HANDS, table_on
from game.daily.scoring import HandScore, Score, score

__all__ = ["HANDS", "Attempt", "Calendar", "Entry", "HandScore", "Score", "score", "table_on"]
