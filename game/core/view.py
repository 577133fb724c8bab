"""What a player can see when deciding, and the type of a strategy."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.core.cards import VALUES, Card, counts_of
from game.core.hand import Action, Hand
from game.core.money import DOLLAR
from game.core.rules import Rules
from game.core.spot import Spot
from game.core.totals import Total

ANY_VALUE = frozenset(VALUES)

Marks = tuple[frozenset[int], ...]
"""The card values, in the groups that a player can tell apart face down."""
UNMARKED: Marks = (ANY_VALUE,)


class Known(NamedTuple):
    """What a player knows of the face-down cards, as the possible values of each."""

    hole: frozenset[int] = ANY_VALUE
    next: frozenset[int] = ANY_VALUE
    """The next card dealt: the hand's if it draws, or else the next hand's or the dealer's."""
    marks: Marks = UNMARKED
    """What the player will know about each later card when it comes to the top."""


NOTHING_KNOWN = Known()


class View(NamedTuple):
    """One decision as the player sees it, without the hole card or the order of the shoe."""

    rules: Rules
    spots: tuple[Spot, ...]
    turn: int
    """Which of the spots is to decide."""
    up_card: Card
    unseen: tuple[int, ...]
    """How many cards of each value, ace to ten, are in the shoe or face down."""
    allowed: frozenset[Action]
    """What the rules allow."""
    legal: frozenset[Action]
    """The `allowed` actions that the player can afford."""
    bet: int
    known_hole: int | None = None
    """The hole card's value, if the shoe has run out since it was dealt: all others were seen."""

    @classmethod
    def alone(
        cls,
        rules: Rules,
        hand: Hand,
        up_card: Card,
        seen: Iterable[Card] = (),
        bet: int = 10 * DOLLAR,
    ) -> "View":
        """An unsplit hand at an empty table, after any peek. `seen` cards are discards."""
        unseen = _without(rules.counts, counts_of((*hand.cards, up_card, *seen)))
        legal = hand.legal_actions(rules, up=up_card.value)
        return cls(rules, (Spot((hand,)),), 0, up_card, unseen, legal, legal, bet)

    @property
    def spot(self) -> Spot:
        return self.spots[self.turn]

    @property
    def hand(self) -> Hand:
        return self.spot.hand

    @property
    def total(self) -> Total:
        return self.hand.total

    @property
    def up(self) -> int:
        """The value of the dealer's card, with an ace as 1."""
        return self.up_card.value

    @property
    def is_insurance(self) -> bool:
        """Whether the question is to insure or decline."""
        return Action.DECLINE in self.allowed

    @property
    def face_up(self) -> tuple[Card, ...]:
        """Every card that shows on the table."""
        hands = (hand for spot in self.spots for hand in spot.hands)
        return (*(card for hand in hands for card in hand.cards), self.up_card)

    @property
    def discards(self) -> tuple[int, ...]:
        """How many cards of each value are in the tray, to refill the shoe if it runs out."""
        return _without(_without(self.rules.counts, self.unseen), counts_of(self.face_up))


Strategy = Callable[[View], Action]
"""Any function that chooses one of a view's `legal` actions."""


def _without(counts: tuple[int, ...], gone: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(max(0, count - less) for count, less in zip(counts, gone, strict=True))
