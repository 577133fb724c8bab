"""The rooms: one for each named table, from the worst odds to the best, and the custom table's."""

from typing import NamedTuple

from game.core import SIDE_BETS, TABLES, Limits, PayTable, Rules
from game.core.money import USUAL_LIMITS

CUSTOM = "custom"
MOST_SIDE_BETS = 2
"""The felt has room for no more."""
ORDINARY = "strip"
"""The table where a new player starts and is taught. It has every play."""
CLASSIC = "classic"
"""Where a game with a seed starts."""


class Venue(NamedTuple):
    name: str
    """Its key in a save, and the name of its pictures. A named table has it in `TABLES` too."""
    title: str
    blurb: str
    dealer: str
    welcome: str
    """What the dealer says to a player who sits down."""
    limits: Limits = USUAL_LIMITS
    has_company: bool = True
    side_bets: tuple[PayTable, ...] = ()

    @property
    def rules(self) -> Rules:
        """For the custom table, these are the defaults, which the player may change."""
        return Rules() if self.name == CUSTOM else TABLES[self.name]


def _offer(name: str, pay_table: int = 0) -> PayTable:
    return SIDE_BETS[name].pay_tables[pay_table]


_VENUES = (
    Venue(
        CLASSIC,
        "The Back Room",
        "The classic game, alone: only hit or stand, so it is simple but costly.",
        "otto",
        "Just you and me. Hit or stand.",
        has_company=False,
    ),
    Venue(
        "tourist",
        "The Tiki Lagoon",
        "One deck looks generous. The 6:5 payout is the catch.",
        "kiki",
        "Welcome! Blackjack pays 6 to 5 here.",
    ),
    Venue(
        "european",
        "The Gold Salon",
        "No hole card: a dealer blackjack comes after you have doubled.",
        "anselm",
        "Good evening. I take my card last.",
        side_bets=(_offer("pairs"), _offer("21+3")),
    ),
    Venue(
        "riverboat",
        "The Evening Star",
        "The commonest American game: six decks, and the dealer hits soft 17.",
        "delphine",
        "Welcome aboard. I hit soft 17.",
        side_bets=(_offer("21+3", 1), _offer("ladies")),
    ),
    Venue(
        "downtown",
        "The Neon Spur",
        "Only two decks, but the dealer hits soft 17.",
        "ray",
        "Two decks, no frills. Pull up a chair.",
        side_bets=(_offer("ladies", 1),),
    ),
    Venue(
        ORDINARY,
        "The Skyline",
        "Every option and a fair payout: the kindest big shoe.",
        "vivian",
        "Enjoy the view. You may surrender here.",
        side_bets=(_offer("pairs"),),
    ),
    Venue(
        CUSTOM,
        "Sam's Den",
        "Set every rule and the limits yourself, and watch the house edge change.",
        "sam",
        "My house, your rules.",
    ),
)
VENUES = {venue.name: venue for venue in _VENUES}
