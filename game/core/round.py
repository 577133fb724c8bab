"""One round as an immutable value that waits for a card or a decision, and steps to the next."""

from collections.abc import Hashable
from enum import Enum, auto
from typing import NamedTuple

from game.core.cards import ACE, TEN, Card
from game.core.hand import PLAYS, Action, Hand, IllegalAction
from game.core.outcomes import DealerResult, dealer_result, forfeit
from game.core.rules import Rules


class Phase(Enum):
    """What a round waits for."""

    PLAYER_CARD = auto()
    DEALER_CARD = auto()
    HOLE_CARD = auto()
    INSURANCE = auto()
    PLAY = auto()
    REVEAL = auto()
    OVER = auto()


CARD_PHASES = (Phase.PLAYER_CARD, Phase.DEALER_CARD, Phase.HOLE_CARD)


class Round(NamedTuple):
    """`Round(rules)` waits for its first card. It holds no shoe, money or random source."""

    rules: Rules
    phase: Phase = Phase.PLAYER_CARD
    hands: tuple[Hand, ...] = (Hand(),)
    active: int = 0
    """The hand in play. Those before it are finished; it passes the last for the dealer's turn."""
    dealer: Hand = Hand()
    """The dealer's face-up cards."""
    hole: Card | None = None
    """The dealer's face-down card, until it is turned."""
    insured: bool = False

    @property
    def hand(self) -> Hand:
        return self.hands[self.active]

    @property
    def up(self) -> int:
        """The value of the dealer's first card."""
        return self.dealer.cards[0].value

    @property
    def peeks(self) -> bool:
        """Whether the dealer looks for a natural before the player plays."""
        return self.rules.hole_card and self._natural_is_possible()

    @property
    def hides_natural(self) -> bool:
        """What a peek finds."""
        return self.hole is not None and self.dealer.plus(self.hole).is_natural(self.rules)

    @property
    def even_money(self) -> bool:
        """Whether insurance goes by that name: on a natural at 3:2 it makes a sure win of 1:1."""
        return self.rules.pays == "3:2" and self.hands[0].is_natural(self.rules)

    @property
    def dealer_result(self) -> DealerResult:
        """How the dealer's hand ended, once the round is over.

        A dealer who had no reason to finish is given 17: no bet depends on the result then.
        """
        result = dealer_result(self.rules, self.dealer.total, len(self.dealer.cards))
        return DealerResult.SEVENTEEN if result is None else result

    @property
    def legal_actions(self) -> frozenset[Action]:
        return frozenset(action for action in Action if self.refusal(action) is None)

    def refusal(self, action: Action) -> str | None:
        """Why the rules forbid `action` now; None if they allow it."""
        if self.phase is Phase.PLAY:
            return self.hand.refusal(action, self.rules, len(self.hands))
        if self.phase is Phase.INSURANCE:
            return "Take or decline insurance first." if action in PLAYS else None
        return "There is nothing to decide now."

    def take(self, card: Card) -> "Round":
        """The round after the card that it waits for."""
        rules, phase, hands, active, dealer, hole, insured = self
        if phase is Phase.PLAYER_CARD:
            hands = (*hands[:active], hands[active].plus(card), *hands[active + 1 :])
        elif phase is Phase.DEALER_CARD:
            dealer = dealer.plus(card)
        elif phase is Phase.HOLE_CARD:
            hole = card
        else:
            raise IllegalAction("The round is not waiting for a card.")
        after = Round(rules, phase, hands, active, dealer, hole, insured)
        return after._continue_deal() if self._dealing() else after._continue_play()

    def play(self, action: Action) -> "Round":
        """The round after the player's decision."""
        if reason := self.refusal(action):
            raise IllegalAction(reason)
        match action:
            case Action.INSURE | Action.DECLINE:
                return self._replace(insured=action is Action.INSURE)._peek()
            case Action.HIT:
                return self._waiting(Phase.PLAYER_CARD, self.active)
            case Action.STAND:
                return self._continue_play(skip=1)
            case Action.DOUBLE:
                changed = [self.hand._replace(doubled=True)]
            case Action.SURRENDER:
                changed = [self.hand._replace(surrendered=True)]
            case Action.SPLIT:
                changed = [Hand.of(card, from_split=True) for card in self.hand.cards]
        hands = (*self.hands[: self.active], *changed, *self.hands[self.active + 1 :])
        return self._replace(hands=hands)._continue_play()

    def reveal(self) -> "Round":
        """The round after the dealer turns the hole card."""
        if self.phase is not Phase.REVEAL or self.hole is None:
            raise IllegalAction("It is not the time to turn the hole card.")
        return self._replace(dealer=self.dealer.plus(self.hole), hole=None)._dealers_turn()

    def key(self) -> Hashable:
        """All that can affect later play, apart from the face-down card.

        Given the same hole card, later cards and decisions, rounds with equal keys offer the same
        actions, finish hands that pay the same, and end together on the same dealer result. Hands
        that are already finished matter only in whether the dealer must draw against them.
        """
        rules, phase, hands, active, dealer, _, insured = self
        must_finish = self._dealer_must_finish(active)
        table = (phase, dealer.total, len(dealer.cards) > 1, insured, must_finish)
        if active == len(hands):
            return table, dealer.is_natural(rules)
        hand = hands[active]
        # From the moment that a hand asks for a third card, its first two no longer matter.
        young = len(hand.cards) + (phase is Phase.PLAYER_CARD) <= 2
        opening = (len(hand.cards), hand.pair) if young else None
        # Split hands that still wait each hold one card of the pair's value.
        splitting = active + 1 < len(hands) or (young and hand.from_split)
        splits = (len(hands), active, hands[-1].cards[0].value) if splitting else None
        return table, hand.total, hand.doubled, opening, splits

    def _waiting(self, phase: Phase, active: int) -> "Round":
        return Round(self.rules, phase, self.hands, active, self.dealer, self.hole, self.insured)

    def _dealing(self) -> bool:
        """Whether the card awaited is one of the opening deal."""
        first = self.hands[0]
        return self.phase is Phase.HOLE_CARD or (len(first.cards) < 2 and not first.from_split)

    def _continue_deal(self) -> "Round":
        """The order is player, dealer up, player, dealer hole."""
        if not self.dealer.cards:
            return self._waiting(Phase.DEALER_CARD, 0)
        if len(self.hand.cards) < 2:
            return self._waiting(Phase.PLAYER_CARD, 0)
        if self.rules.hole_card and self.hole is None:
            return self._waiting(Phase.HOLE_CARD, 0)
        if self.rules.naturals and self.up == ACE:
            return self._waiting(Phase.INSURANCE, 0)
        return self._peek()

    def _peek(self) -> "Round":
        if self.hides_natural:
            return self._waiting(Phase.REVEAL, len(self.hands))
        return self._continue_play()

    def _continue_play(self, skip: int = 0) -> "Round":
        """Move on to the first hand that needs a card or a decision, or else to the dealer."""
        for active in range(self.active + skip, len(self.hands)):
            hand = self.hands[active]
            if not hand.is_finished(self.rules, len(self.hands)):
                wants_card = hand.doubled or len(hand.cards) < 2
                return self._waiting(Phase.PLAYER_CARD if wants_card else Phase.PLAY, active)
        return self._dealers_turn()

    def _dealers_turn(self) -> "Round":
        if self.hole is not None:
            return self._waiting(Phase.REVEAL, len(self.hands))
        draws = self._wants_second_card() or (
            not self.rules.dealer_stops(self.dealer.total)
            and self._dealer_must_finish(len(self.hands))
        )
        return self._waiting(Phase.DEALER_CARD if draws else Phase.OVER, len(self.hands))

    def _dealer_must_finish(self, finished: int) -> bool:
        """Whether one of the first `finished` hands can be settled only by the dealer's total."""
        for hand in self.hands[:finished]:
            if not forfeit(hand) and not hand.is_natural(self.rules):
                return True
        return False

    def _wants_second_card(self) -> bool:
        """Whether a bet turns on the dealer's second card making a natural."""
        return (
            len(self.dealer.cards) == 1
            and self._natural_is_possible()
            and (self.insured or self.hands[0].is_natural(self.rules))
        )

    def _natural_is_possible(self) -> bool:
        return self.rules.naturals and self.up in (ACE, TEN)
