"""Who won, and what it pays."""

from enum import Enum, IntEnum

from game.core.hand import Hand
from game.core.rules import DEALER_STOP, Rules
from game.core.totals import Total

UNIT = 10
"""Payoffs are whole tenths of the initial bet, which is exact for halves and fifths."""

INSURANCE_STAKE = UNIT // 2
INSURANCE_ODDS = 2
INSURANCE_PAYS = f"{INSURANCE_ODDS} to 1"


class DealerResult(IntEnum):
    """How the dealer's hand ends. The values number the results from 0, to index arrays."""

    SEVENTEEN = 0
    EIGHTEEN = 1
    NINETEEN = 2
    TWENTY = 3
    TWENTY_ONE = 4
    BUST = 5
    NATURAL = 6

    def __str__(self) -> str:
        if self < DealerResult.BUST:
            return str(DEALER_STOP + self)
        return "bust" if self is DealerResult.BUST else "blackjack"


def dealer_result(rules: Rules, total: Total, cards: int) -> DealerResult | None:
    """The result of a dealer's hand of `cards` cards, or None if the dealer must draw."""
    if not rules.dealer_stops(total):
        return None
    if rules.is_natural(total, cards):
        return DealerResult.NATURAL
    return DealerResult.BUST if total.bust else DealerResult(total.points - DEALER_STOP)


class Outcome(Enum):
    NATURAL = "blackjack"
    WIN = "win"
    PUSH = "push"
    LOSE = "lose"
    BUST = "bust"
    SURRENDER = "surrender"


def forfeit(hand: Hand) -> Outcome | None:
    """The outcome of a hand that has lost whatever the dealer holds."""
    if hand.total.bust:
        return Outcome.BUST
    return Outcome.SURRENDER if hand.surrendered else None


def outcome(rules: Rules, hand: Hand, dealer: DealerResult) -> Outcome:
    """How a finished hand fares against the dealer's result."""
    if lost := forfeit(hand):
        return lost
    if hand.is_natural(rules):
        return Outcome.PUSH if dealer is DealerResult.NATURAL else Outcome.NATURAL
    if dealer is DealerResult.NATURAL:
        return Outcome.LOSE
    if dealer is DealerResult.BUST or hand.total.points > DEALER_STOP + dealer:
        return Outcome.WIN
    return Outcome.PUSH if hand.total.points == DEALER_STOP + dealer else Outcome.LOSE


def payoff(rules: Rules, hand: Hand, dealer: DealerResult) -> int:
    """A finished hand's net result, in tenths of the initial bet."""
    match outcome(rules, hand, dealer):
        case Outcome.NATURAL:
            won, staked = map(int, rules.pays.split(":"))
            return UNIT * won // staked
        case Outcome.WIN:
            return UNIT * hand.bets
        case Outcome.PUSH:
            return 0
        case Outcome.LOSE | Outcome.BUST:
            return -UNIT * hand.bets
        case Outcome.SURRENDER:
            return -UNIT // 2


def insurance_payoff(dealer_has_natural: bool) -> int:
    """The net result of the insurance bet, in tenths of the initial bet."""
    return INSURANCE_STAKE * (INSURANCE_ODDS if dealer_has_natural else -1)
