"""What happens at a table, in the order that a player sees it. No event shows a face-down card."""

from dataclasses import dataclass

from game.core.cards import Card
from game.core.hand import Action
from game.core.outcomes import Outcome


@dataclass
class Shuffled:
    """A shuffle. `in_play` cards stay on the table if the shoe ran out in mid-round."""

    in_play: int


@dataclass
class BetPlaced:
    """A spot's initial bet."""

    stake: int
    spot: int


@dataclass
class SideBetPlaced:
    """A side bet, by its name. These follow the last initial bet."""

    name: str
    stake: int
    spot: int


@dataclass
class Played:
    """A decision on a hand, and the extra cents that it put on the table."""

    action: Action
    hand: int
    stake: int
    spot: int


@dataclass
class Dealt:
    """A card for a spot's hand, or for the dealer if both are None. A hole card is None."""

    card: Card | None
    hand: int | None
    spot: int | None
    opening: bool
    """It is part of the deal that starts the round."""


@dataclass
class CutCardOut:
    """The last card dealt has reached the cut card, so a shuffle follows this round."""


@dataclass
class Peeked:
    """The dealer has looked for a natural."""

    natural: bool


@dataclass
class Revealed:
    """The hole card is turned."""

    card: Card


@dataclass
class InsuranceSettled:
    """An insurance bet is paid or taken."""

    stake: int
    net: int
    spot: int


@dataclass
class SideBetSettled:
    """A side bet is paid or taken: after the opening deal, or once the dealer's hand decides it."""

    name: str
    line: str | None
    """The line of the pay table that won, if any."""
    stake: int
    net: int
    spot: int


@dataclass
class HandSettled:
    """A hand is paid or taken: a bust at once, and the others at the end."""

    hand: int
    outcome: Outcome
    stake: int
    net: int
    spot: int


@dataclass
class RoundOver:
    """The end of the round, with the net result of all the player's bets and side bets."""

    net: int


Event = (
    Shuffled
    | BetPlaced
    | SideBetPlaced
    | Played
    | Dealt
    | CutCardOut
    | Peeked
    | Revealed
    | InsuranceSettled
    | SideBetSettled
    | HandSettled
    | RoundOver
)
