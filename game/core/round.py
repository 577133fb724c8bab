"""One round as an immutable value that waits for a card or a decision, and steps to the next."""

from collections.abc import Hashable
from enum import Enum, auto
from typing import NamedTuple

from game.core.cards import ACE, TEN, Card
from game.core.hand import INSURANCE_ANSWERS, Action, Hand, IllegalAction
from game.core.outcomes import DealerResult, dealer_result
from game.core.rules import Rules
from game.core.spot import Spot

MOST_SPOTS = 7


class Phase(Enum):
    """What a round waits for."""

    PLAYER_CARD = auto()
    DEALER_CARD = auto()
    HOLE_CARD = auto()
    INSURANCE = auto()
    PEEK = auto()
    PLAY = auto()
    REVEAL = auto()
    OVER = auto()

    __hash__ = object.__hash__  # Enum's own hash is slow.


CARD_PHASES = (Phase.PLAYER_CARD, Phase.DEALER_CARD, Phase.HOLE_CARD)
DECISION_PHASES = (Phase.INSURANCE, Phase.PLAY)


class Round(NamedTuple):
    """`Round(rules)` waits for one spot's first card. It holds no shoe, money or random source."""

    rules: Rules
    phase: Phase = Phase.PLAYER_CARD
    spots: tuple[Spot, ...] = (Spot(),)
    """In the order of dealing and play."""
    turn: int = 0
    """The spot that is dealt to or asked. It passes the last when it is the dealer's turn."""
    dealer: Hand = Hand()
    """The dealer's face-up cards."""
    hole: Card | None = None
    """The dealer's face-down card, until it is turned."""

    @classmethod
    def for_spots(cls, rules: Rules, spots: int) -> "Round":
        """With no spots the dealer plays a hand alone, so that cards still leave the shoe."""
        if not 0 <= spots <= MOST_SPOTS:
            raise IllegalAction(f"A table has 1 to {MOST_SPOTS} spots, not {spots}.")
        return cls(rules, Phase.PLAYER_CARD if spots else Phase.DEALER_CARD, (Spot(),) * spots)

    @property
    def spot(self) -> Spot:
        """The spot whose turn it is."""
        return self.spots[self.turn]

    @property
    def hand(self) -> Hand:
        """The hand in play."""
        return self.spot.hand

    @property
    def up(self) -> int:
        """The value of the dealer's first card."""
        return self.dealer.cards[0].value

    @property
    def dealing(self) -> bool:
        """Whether the next card belongs to the opening deal."""
        dealt = self.spots[-1].is_dealt if self.spots else self.dealer.cards
        return self.phase is Phase.HOLE_CARD or not dealt

    @property
    def peeks(self) -> bool:
        """Whether the dealer looks for a natural before anybody plays."""
        return self.rules.hole_card and self._natural_is_possible()

    @property
    def hides_natural(self) -> bool:
        """Whether the hole card gives the dealer a natural."""
        return self.hole is not None and self.dealer.plus(self.hole).is_natural(self.rules)

    @property
    def dealer_result(self) -> DealerResult:
        """How the dealer's hand ended, once the round is over.

        A dealer who had no reason to finish is given 17: no bet depends on the result then.
        """
        result = dealer_result(self.rules, self.dealer.total, len(self.dealer.cards))
        return DealerResult.SEVENTEEN if result is None else result

    @property
    def legal_actions(self) -> frozenset[Action]:
        if self.phase is Phase.PLAY:
            return self.spot.legal_actions(self.rules, self.up)
        return frozenset(action for action in Action if self.refusal(action) is None)

    def refusal(self, action: Action) -> str | None:
        """Why the rules forbid `action` now; None if they allow it."""
        if self.phase is Phase.PLAY:
            return self.spot.refusal(action, self.rules, self.up)
        if self.phase is Phase.INSURANCE:
            return None if action in INSURANCE_ANSWERS else "Take or decline insurance first."
        return "There is nothing to decide now."

    def take(self, card: Card) -> "Round":
        """The round after `card` is dealt."""
        rules, phase, spots, turn, dealer, hole = self
        if phase is Phase.PLAYER_CARD:
            after = self._with_spot(self.spot.take(card))
        elif phase is Phase.DEALER_CARD:
            after = Round(rules, phase, spots, turn, dealer.plus(card), hole)
        elif phase is Phase.HOLE_CARD:
            after = Round(rules, phase, spots, turn, dealer, card)
        else:
            raise IllegalAction("The round is not waiting for a card.")
        return after._continue_deal() if self.dealing else after._continue_play()

    def play(self, action: Action) -> "Round":
        """The round after the decision of the spot whose turn it is."""
        if reason := self.refusal(action):
            raise IllegalAction(reason)
        after = self._with_spot(self.spot.play(action))
        if self.phase is Phase.INSURANCE:
            return after._offer_insurance(self.turn + 1)
        if action is Action.HIT or action is Action.DOUBLE:
            return after._waiting(Phase.PLAYER_CARD, self.turn)
        return after._continue_play()

    def peek(self) -> "Round":
        """The round after the dealer's look at the hole card. A natural ends all play."""
        if self.phase is not Phase.PEEK:
            raise IllegalAction("It is not the time to peek.")
        if self.hides_natural:
            return self._replace(spots=tuple(map(Spot.closed, self.spots)))._dealers_turn()
        return self._continue_play()

    def reveal(self) -> "Round":
        """The round after the dealer turns the hole card."""
        if self.phase is not Phase.REVEAL or self.hole is None:
            raise IllegalAction("It is not the time to turn the hole card.")
        return self._replace(dealer=self.dealer.plus(self.hole), hole=None)._dealers_turn()

    def reopened(self) -> "Round":
        """This finished round, set to deal the dealer a second card for a side bet."""
        return self._waiting(Phase.DEALER_CARD, len(self.spots))

    def key(self) -> Hashable:
        """All that can affect later play, apart from the face-down card.

        Given the same hole card, later cards and decisions, rounds with equal keys offer the same
        actions, finish hands that pay the same, and end together on the same dealer result.
        """
        rules, phase, spots, turn, dealer, _ = self
        drawing = turn if phase is Phase.PLAYER_CARD else None
        keys = tuple(spot.key(rules, drawing=place == drawing) for place, spot in enumerate(spots))
        return phase, turn, keys, dealer.total, len(dealer.cards) > 1, dealer.is_natural(rules)

    def _waiting(self, phase: Phase, turn: int) -> "Round":
        return Round(self.rules, phase, self.spots, turn, self.dealer, self.hole)

    def _with_spot(self, spot: Spot) -> "Round":
        rules, phase, spots, turn, dealer, hole = self
        return Round(rules, phase, (*spots[:turn], spot, *spots[turn + 1 :]), turn, dealer, hole)

    def _continue_deal(self) -> "Round":
        """The order is one card each, the up card, one more each, the hole card."""
        due = len(self.dealer.cards) + 1
        for turn, spot in enumerate(self.spots):
            if len(spot.hand.cards) < due:
                return self._waiting(Phase.PLAYER_CARD, turn)
        if not self.dealer.cards:
            return self._waiting(Phase.DEALER_CARD, 0)
        if self.rules.hole_card and self.hole is None:
            return self._waiting(Phase.HOLE_CARD, 0)
        return self._offer_insurance(0)

    def _offer_insurance(self, turn: int) -> "Round":
        """Under an ace every spot is asked, and only then does the dealer peek."""
        if self.rules.naturals and self.up == ACE and turn < len(self.spots):
            return self._waiting(Phase.INSURANCE, turn)
        first = self._waiting(Phase.PEEK, 0)
        return first if self.peeks else first._continue_play()

    def _continue_play(self) -> "Round":
        """Move on to the first hand that needs a card or a decision, or else to the dealer."""
        rules, phase, spots, first, dealer, hole = self
        for turn in range(first, len(spots)):
            spot = spots[turn].moved_on(rules)
            spots = (*spots[:turn], spot, *spots[turn + 1 :])
            if not spot.finished:
                phase = Phase.PLAYER_CARD if spot.wants_card else Phase.PLAY
                return Round(rules, phase, spots, turn, dealer, hole)
        return Round(rules, phase, spots, len(spots), dealer, hole)._dealers_turn()

    def _dealers_turn(self) -> "Round":
        if self.hole is not None:
            return self._waiting(Phase.REVEAL, len(self.spots))
        draws = not self.rules.dealer_stops(self.dealer.total) and (
            not self.spots or any(map(self._dealer_draws_for, self.spots))
        )
        return self._waiting(Phase.DEALER_CARD if draws else Phase.OVER, len(self.spots))

    def _dealer_draws_for(self, spot: Spot) -> bool:
        """Whether one of the spot's bets depends on the dealer's next card."""
        return spot.needs_dealers_total(self.rules) or (
            len(self.dealer.cards) == 1
            and self._natural_is_possible()
            and spot.needs_dealers_second_card(self.rules)
        )

    def _natural_is_possible(self) -> bool:
        return self.rules.naturals and self.up in (ACE, TEN)
