"""A spot: one bet's place at the table, with its hands and its insurance."""

from collections.abc import Hashable
from typing import NamedTuple

from game.core.cards import Card
from game.core.hand import Action, Hand
from game.core.outcomes import forfeit
from game.core.perks import NO_PERKS, Perks
from game.core.rules import Rules


class Spot(NamedTuple):
    hands: tuple[Hand, ...] = (Hand(),)
    active: int = 0
    """The index of the hand in play. It is `len(hands)` when all are finished."""
    insured: bool = False
    perks: Perks = NO_PERKS

    @property
    def hand(self) -> Hand:
        return self.hands[self.active]

    @property
    def finished(self) -> bool:
        return self.active == len(self.hands)

    @property
    def is_dealt(self) -> bool:
        """Whether it has had its first two cards."""
        first = self.hands[0]
        return len(first.cards) >= 2 or first.from_split or first.redrawn

    @property
    def wants_card(self) -> bool:
        """Whether the hand in play takes a card without being asked."""
        return self.hand.doubled or len(self.hand.cards) < 2

    def refusal(self, action: Action, rules: Rules, up: int) -> str | None:
        """Why the hand in play may not take `action`; None if it may."""
        reason = self.hand.refusal(action, rules, len(self.hands), up)
        return None if reason and action in self.perks.plays(self.hand, rules) else reason

    def legal_actions(self, rules: Rules, up: int | None = None) -> frozenset[Action]:
        """What the hand in play may do, whatever the bankroll."""
        hand = self.hand
        legal = hand.legal_actions(rules, len(self.hands), up)
        if not legal or self.perks is NO_PERKS:
            return legal
        return frozenset() if self.perks.is_charlie(hand) else legal | self.perks.plays(hand, rules)

    def has_natural(self, rules: Rules) -> bool:
        return self.hands[0].is_natural(rules)

    def even_money(self, rules: Rules) -> bool:
        """Whether insurance is called even money: the spot has a natural that pays 3:2."""
        return rules.pays == "3:2" and self.has_natural(rules)

    def needs_dealers_total(self, rules: Rules) -> bool:
        """Whether one of the finished hands can be settled only by the dealer's total."""
        for hand in self.hands[: self.active]:
            if not forfeit(hand) and not hand.is_natural(rules):
                return True
        return False

    def needs_dealers_second_card(self, rules: Rules) -> bool:
        """Whether a bet depends only on whether the dealer has a natural."""
        return self.insured or self.has_natural(rules)

    def take(self, card: Card) -> "Spot":
        return self._in_place_of_hand(self.hand.plus(card))

    def play(self, action: Action) -> "Spot":
        """The spot after a legal decision. A hit changes nothing until its card comes."""
        match action:
            case Action.HIT | Action.DECLINE:
                return self
            case Action.INSURE:
                return self._replace(insured=True)
            case Action.STAND:
                return Spot(self.hands, self.active + 1, self.insured, self.perks)
            case Action.DOUBLE:
                return self._in_place_of_hand(self.hand._replace(doubled=True))
            case Action.SURRENDER:
                return self._in_place_of_hand(self.hand._replace(surrendered=True))
            case Action.REDRAW:
                return self._in_place_of_hand(self.hand.redrawing())
            case Action.SPLIT:
                halves = (Hand.of(card, from_split=True) for card in self.hand.cards)
                return self._in_place_of_hand(*halves)

    def moved_on(self, rules: Rules) -> "Spot":
        """The spot with `active` moved past any finished hands."""
        hands, active, insured, perks = self
        while active < len(hands) and (
            hands[active].is_finished(rules, len(hands)) or perks.is_charlie(hands[active])
        ):
            active += 1
        return self if active == self.active else Spot(hands, active, insured, perks)

    def closed(self) -> "Spot":
        """The spot with nothing more to play, as after a dealer's natural."""
        return self._replace(active=len(self.hands))

    def key(self, rules: Rules, *, drawing: bool = False) -> Hashable:
        """All that can affect later play. `drawing` says that the hand in play awaits a card.

        Hands that are already finished matter only in what they need of the dealer.
        """
        hands, active, insured, perks = self
        if perks != NO_PERKS:
            raise ValueError("a spot with perks has no key: they look at more than its totals")
        needs = (insured, self.needs_dealers_total(rules), self.needs_dealers_second_card(rules))
        if self.finished:
            return needs
        hand = hands[active]
        # Split hands that still wait each hold one card of the pair's value.
        splitting = active + 1 < len(hands) or (
            hand.from_split and hand.has_few_cards(drawing=drawing)
        )
        splits = (len(hands), active, hands[-1].cards[0].value) if splitting else None
        return needs, hand.key(drawing=drawing), splits

    def _in_place_of_hand(self, *new: Hand) -> "Spot":
        hands, active, insured, perks = self
        return Spot((*hands[:active], *new, *hands[active + 1 :]), active, insured, perks)
