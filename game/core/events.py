"""What happens at a table, in the order that a player sees it. No event shows a face-down card."""

from typing import NamedTuple

from game.core.cards import Card
from game.core.hand import Action
from game.core.outcomes import Outcome


class Shuffled(NamedTuple):
    """A shuffle. `in_play` cards stay on the table if the shoe ran out in mid-round."""

    in_play: int


class BetPlaced(NamedTuple):
    stake: int


class Played(NamedTuple):
    """The player's decision on a hand, and the extra cents that it put on the table."""

    action: Action
    hand: int
    stake: int


class Dealt(NamedTuple):
    """A card for a player's hand, or for the dealer if `hand` is None. A hole card is None."""

    card: Card | None
    hand: int | None


class Peeked(NamedTuple):
    natural: bool


class Revealed(NamedTuple):
    card: Card


class InsuranceSettled(NamedTuple):
    stake: int
    net: int


class HandSettled(NamedTuple):
    hand: int
    outcome: Outcome
    stake: int
    net: int


class RoundOver(NamedTuple):
    """The end of the round, with the net result of all its bets."""

    net: int


Event = (
    Shuffled
    | BetPlaced
    | Played
    | Dealt
    | Peeked
    | Revealed
    | InsuranceSettled
    | HandSettled
    | RoundOver
)
