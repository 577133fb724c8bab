"""Exceptions to the house rules that one spot enjoys, such as a coupon or a five-card Charlie."""

from typing import NamedTuple

from game.core.hand import Action, Hand
from game.core.outcomes import UNIT, DealerResult, Outcome, outcome, payoff
from game.core.rules import Rules
from game.core.totals import BLACKJACK

CHARLIE = 5
REDRAWN_TOTALS = range(14, 17)
_NO_PLAYS: frozenset[Action] = frozenset()


class Perks(NamedTuple):
    two_to_one: bool = False
    """A winning 21 in the two cards first dealt pays 2 to 1."""
    charlie: bool = False
    """Five cards that have not bust finish the hand, and win 3 to 1."""
    ties_win: bool = False
    push_22: bool = False
    """A hand that busts with exactly 22 is a push."""
    coupon: bool = False
    """A winning hand is paid one more initial bet."""
    rebate: int = 0
    """The tenths of a lost stake that are given back."""
    rescue: int = 0
    """The tenths of an initial bet that are given back when a double loses."""
    redraw: bool = False
    """Two cards that make hard 14 to 16 may swap the lower one for a new card, once."""
    any_time: bool = False
    """A hand may double or surrender with any cards, at any table."""

    def plays(self, hand: Hand, rules: Rules) -> frozenset[Action]:
        """What these perks let an unfinished hand do, whatever the rules say."""
        plays = _NO_PLAYS
        if self.any_time and not hand.gets_one_card(rules):
            plays |= {Action.DOUBLE, Action.SURRENDER}
        if self.redraw and hand.as_dealt and not hand.total.soft:
            plays |= {Action.REDRAW} if hand.total.points in REDRAWN_TOTALS else _NO_PLAYS
        return plays

    def is_charlie(self, hand: Hand) -> bool:
        return self.charlie and len(hand.cards) >= CHARLIE and not hand.total.bust

    def settle(self, rules: Rules, hand: Hand, dealer: DealerResult) -> tuple[Outcome, int]:
        """A finished hand's outcome, and its net result in tenths of the initial bet."""
        result, net = outcome(rules, hand, dealer), payoff(rules, hand, dealer)
        if self.is_charlie(hand):
            result, net = Outcome.WIN, 3 * UNIT * hand.bets
        elif self.ties_win and result is Outcome.PUSH:
            result, net = Outcome.WIN, UNIT * hand.bets
        elif self.push_22 and hand.total.points == BLACKJACK + 1:
            result, net = Outcome.PUSH, 0
        elif self.two_to_one and net > 0 and hand.as_dealt and hand.total.points == BLACKJACK:
            net = 2 * UNIT
        if net > 0:
            net += UNIT * self.coupon
        elif result in (Outcome.LOSE, Outcome.BUST):
            net += self.rebate * hand.bets + self.rescue * hand.doubled
        return result, net


NO_PERKS = Perks()
