"""One of the player's hands, and what it may do."""

from collections.abc import Hashable
from enum import Enum
from typing import NamedTuple

from game.core.cards import ACE, Card
from game.core.rules import Rules
from game.core.totals import BLACKJACK, Total


class Action(Enum):
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    DECLINE = "decline"
    REDRAW = "redraw"

    __hash__ = object.__hash__  # Enum's own hash is slow.

    def __str__(self) -> str:
        return self.value


PLAYS = (Action.HIT, Action.STAND, Action.DOUBLE, Action.SPLIT, Action.SURRENDER)
"""The actions that house rules allow on a hand. A redraw needs a perk."""
INSURANCE_ANSWERS = (Action.INSURE, Action.DECLINE)


class IllegalAction(ValueError):  # noqa: N818
    """A bet or a play that the table refuses. The message says why."""


class Hand(NamedTuple):
    cards: tuple[Card, ...] = ()
    total: Total = Total()
    from_split: bool = False
    doubled: bool = False
    surrendered: bool = False
    redrawn: bool = False

    @classmethod
    def of(cls, *cards: Card, from_split: bool = False) -> "Hand":
        hand = cls(from_split=from_split)
        for card in cards:
            if not isinstance(card, Card):
                raise TypeError(f"a hand is made of cards, such as card_of(8), not of {card!r}")
            hand = hand.plus(card)
        return hand

    def plus(self, card: Card) -> "Hand":
        cards, total, split, doubled, surrendered, redrawn = self
        return Hand((*cards, card), total.plus(card.value), split, doubled, surrendered, redrawn)

    def redrawing(self) -> "Hand":
        """The hand after a redraw has taken its lower card away."""
        return Hand.of(max(self.cards, key=lambda card: card.value))._replace(redrawn=True)

    @property
    def as_dealt(self) -> bool:
        """Whether it is just the two cards that the spot was first dealt."""
        return len(self.cards) == 2 and not (self.from_split or self.redrawn)

    @property
    def bets(self) -> int:
        """The stake on this hand, in initial bets."""
        return 2 if self.doubled else 1

    @property
    def pair(self) -> int | None:
        """The value that the hand is a pair of. Any two cards of equal value are a pair."""
        cards = self.cards
        return cards[0].value if len(cards) == 2 and cards[0].value == cards[1].value else None

    @property
    def split_ace(self) -> bool:
        return self.from_split and self.cards[0].value == ACE

    def has_few_cards(self, *, drawing: bool = False) -> bool:
        """Whether it has at most two cards. With more, only its total matters."""
        return len(self.cards) + drawing <= 2

    def key(self, *, drawing: bool = False) -> Hashable:
        """A value that is equal for hands with the same legal actions and payoffs."""
        opening = None
        if self.has_few_cards(drawing=drawing):
            opening = (len(self.cards), self.pair, self.from_split, self.split_ace, self.redrawn)
        return self.total, self.doubled, self.surrendered, opening

    def is_natural(self, rules: Rules) -> bool:
        return rules.is_natural(self.total, len(self.cards)) and self.as_dealt

    def is_finished(self, rules: Rules, hands: int = 1) -> bool:
        """Whether there is nothing left to decide. The spot has `hands` hands."""
        if len(self.cards) < 2:
            return False
        if self.total.points >= BLACKJACK or self.surrendered:
            return True
        if self.doubled:
            return len(self.cards) > 2
        return self.gets_one_card(rules) and self.refusal(Action.SPLIT, rules, hands) is not None

    def refusal(
        self, action: Action, rules: Rules, hands: int = 1, up: int | None = None
    ) -> str | None:
        """Why `action` is illegal for this unfinished hand, or None if it is legal.

        The spot has `hands` hands. If `up` is None, any up card is assumed possible.
        """
        if action is Action.STAND:
            return None
        if action is Action.SPLIT:
            return self._split_refusal(rules, hands)
        if action is Action.SURRENDER:
            return self._surrender_refusal(rules, up)
        if action is Action.REDRAW:
            return "This hand has no redraw."
        if action in INSURANCE_ANSWERS:
            return "Insurance is offered only when the dealer has just dealt an ace."
        if self.gets_one_card(rules):
            return "Split aces get one card each."
        return self._double_refusal(rules) if action is Action.DOUBLE else None

    def legal_actions(
        self, rules: Rules, hands: int = 1, up: int | None = None
    ) -> frozenset[Action]:
        """The actions that the rules allow, ignoring money. The spot has `hands` hands."""
        if self.is_finished(rules, hands):
            return frozenset()
        return frozenset(play for play in PLAYS if self.refusal(play, rules, hands, up) is None)

    def gets_one_card(self, rules: Rules) -> bool:
        return self.split_ace and not rules.play_split_aces

    def _double_refusal(self, rules: Rules) -> str | None:
        if rules.double == "none":
            return "This table has no doubling."
        if len(self.cards) > 2:
            return "You can double only on your first two cards."
        if self.from_split and not rules.das:
            return "This table has no doubling after a split."
        if not rules.doubles_on(self.total):
            return f"This table doubles only on hard {rules.double}."
        return None

    def _split_refusal(self, rules: Rules, hands: int) -> str | None:
        if rules.max_hands == 1:
            return "This table has no splitting."
        if self.pair is None:
            return "You can split only two cards of equal value."
        if self.redrawn:
            return "You can't split after a redraw."
        if hands >= rules.max_hands:
            return f"This table splits to {rules.max_hands} hands at most."
        if self.split_ace and not rules.resplit_aces:
            return "This table splits aces only once."
        return None

    def _surrender_refusal(self, rules: Rules, up: int | None) -> str | None:
        if not rules.surrender:
            return "This table has no surrender."
        if self.from_split:
            return "You can't surrender after a split."
        if len(self.cards) > 2 or self.redrawn:
            return "You can surrender only on your first two cards."
        if up == ACE and not rules.surrender_ace:
            return "This table has no surrender against an ace."
        return None
