"""What the player has been shown so far. It is built from events alone, so it can leak nothing."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.coach.count import Count
from game.core import Card, Outcome, PayTable, Total, total_of
from game.ui.table.banner import Banner

Chairs = Sequence[str | None]
"""Who sits in each chair, in the order of the deal. The player comes after the first half."""


class ShownCard(NamedTuple):
    """A card on the felt, or None if face down. Its number identifies it as it moves."""

    number: int
    card: Card | None


class ShownHand(NamedTuple):
    """One hand and its chips. Its number identifies it through splits."""

    number: int = 0
    cards: tuple[ShownCard, ...] = ()
    chips: int = 0
    doubled: bool = False
    """Whether its last card came from a double."""
    outcome: Outcome | None = None
    net: int = 0
    redrawn: bool = False


class ShownSideBet(NamedTuple):
    name: str
    chips: int
    net: int = 0
    """It is 0 until the bet is settled."""
    line: str | None = None
    """The line of the pay table that won."""


class ShownSpot(NamedTuple):
    """A companion's spot, or one of the player's if it has no chair."""

    chair: int | None = None
    name: str = ""
    hands: tuple[ShownHand, ...] = (ShownHand(),)
    insurance: int = 0
    """The chips on the insurance bet."""
    insurance_net: int = 0
    sits_out: bool = False
    side: tuple[ShownSideBet, ...] = ()
    """The side bets that have been made."""

    @property
    def settled(self) -> bool:
        return all(hand.outcome for hand in self.hands)

    @property
    def net(self) -> int:
        """The result of the hands and insurance, without side bets."""
        return self.insurance_net + sum(hand.net for hand in self.hands)

    def cleared(self) -> "ShownSpot":
        return ShownSpot(self.chair, self.name, sits_out=self.sits_out)


class HandIndex(NamedTuple):
    """The position of a hand: its spot, and its index there."""

    spot: int
    hand: int = 0


class Board(NamedTuple):
    """Everything on the table at one moment, as the player sees it."""

    live_count: Count
    bankroll: int = 0
    today: int = 0
    left: int = 0
    """Cards in the shoe."""
    discards: int = 0
    cut_card_out: bool = False
    refilled: bool = False
    """The shoe ran out in this round, and the discards were shuffled."""
    spots: tuple[ShownSpot, ...] = (ShownSpot(),)
    """Numbered as the table's events number them. Any who sit the round out come last."""
    active: HandIndex | None = None
    dealer: tuple[ShownCard, ...] = ()
    banner: Banner | None = None
    side_bets: tuple[PayTable, ...] = ()
    """The side bets on offer."""

    @property
    def places(self) -> list[int]:
        """Which spots are the player's. There is always one, even if they sit the round out."""
        return [index for index, spot in enumerate(self.spots) if spot.chair is None]

    @property
    def place(self) -> int:
        """The player's first spot."""
        return self.places[0]

    @property
    def own(self) -> list[ShownSpot]:
        return [spot for spot in self.spots if spot.chair is None]

    @property
    def company(self) -> list[ShownSpot]:
        return [spot for spot in self.spots if spot.chair is not None]

    @property
    def cards(self) -> list[ShownCard]:
        hands = (hand for spot in self.spots for hand in spot.hands)
        return [*self.dealer, *(laid for hand in hands for laid in hand.cards)]

    def hand(self, at: HandIndex) -> ShownHand:
        return self.spots[at.spot].hands[at.hand]

    def with_spot(self, index: int, spot: ShownSpot) -> "Board":
        return self._replace(spots=(*self.spots[:index], spot, *self.spots[index + 1 :]))

    def with_hand(self, at: HandIndex, *new: ShownHand) -> "Board":
        """The board with one hand replaced by another, or by the two that it splits into."""
        spot = self.spots[at.spot]
        hands = (*spot.hands[: at.hand], *new, *spot.hands[at.hand + 1 :])
        return self.with_spot(at.spot, spot._replace(hands=hands))

    def with_side(self, index: int, bet: ShownSideBet) -> "Board":
        """The board with a spot's side bet added, or put in place of the one of that name."""
        spot = self.spots[index]
        side = (*(other for other in spot.side if other.name != bet.name), bet)
        return self.with_spot(index, spot._replace(side=side))

    def with_chips(self, at: HandIndex, cents: int) -> "Board":
        return self.with_hand(at, self.hand(at)._replace(chips=cents))


def empty_spots(chairs: Chairs, own: int = 1) -> tuple[ShownSpot, ...]:
    spots = [ShownSpot(chair, name) for chair, name in enumerate(chairs) if name]
    before = sum(map(bool, chairs[: len(chairs) // 2]))
    return (*spots[:before], *[ShownSpot()] * own, *spots[before:])


@lru_cache(maxsize=32)
def showing(cards: tuple[ShownCard, ...]) -> Total:
    """The total of the cards that are face up."""
    return total_of(laid.card.value for laid in cards if laid.card)
