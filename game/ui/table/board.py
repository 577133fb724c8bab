"""What the player has been shown so far. It is built from events alone, so it can leak nothing."""

from typing import NamedTuple

from game.core import Card, Outcome, Total, total_of
from game.ui.table.banner import Banner


class Laid(NamedTuple):
    """A card on the felt, None if face down. Its number follows it as it moves."""

    number: int
    card: Card | None


class ShownHand(NamedTuple):
    """One hand and the chips before it."""

    number: int = 0
    cards: tuple[Laid, ...] = ()
    chips: int = 0
    outcome: Outcome | None = None
    net: int = 0


class Board(NamedTuple):
    bankroll: int = 0
    today: int = 0
    left: int = 0
    """Cards in the shoe."""
    discards: int = 0
    running_count: int = 0
    cut_card_out: bool = False
    refilled: bool = False
    """The shoe ran out in this round, and the discards were shuffled."""
    hands: tuple[ShownHand, ...] = (ShownHand(),)
    active: int | None = None
    dealer: tuple[Laid, ...] = ()
    insurance: int = 0
    banner: Banner | None = None

    @property
    def cards(self) -> list[Laid]:
        return [*self.dealer, *(laid for shown in self.hands for laid in shown.cards)]

    @property
    def unseen(self) -> int:
        return self.left + sum(laid.card is None for laid in self.dealer)

    def with_hand(self, index: int, shown: ShownHand) -> "Board":
        return self._replace(hands=(*self.hands[:index], shown, *self.hands[index + 1 :]))


def showing(cards: tuple[Laid, ...]) -> Total:
    """The total of the cards that are face up."""
    return total_of(laid.card.value for laid in cards if laid.card)
