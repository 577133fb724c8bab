"""The places and people of the game, with no screen. Every character is fiction.

Glossary, beyond that of `game.core`:

- venue: a room, with its table's rules and limits, and its dealer.
- companion: one of the cast who is sitting at the player's table. In a round they are a guest.
- chair: one of the four places beside the player's, numbered in the order of the deal.
- habit: how somebody plays a hand. Their betting is how they choose a stake.
"""

from game.casino.cast import CAST, Person
from game.casino.company import CHAIRS, Company
from game.casino.venues import CUSTOM, VENUES, Venue

__all__ = ["CAST", "CHAIRS", "CUSTOM", "VENUES", "Company", "Person", "Venue"]
