"""What the core pays against each dealer result, as arrays in initial bets."""

from collections.abc import Hashable
from functools import lru_cache

import numpy as np

from game.core import ACE, PLAYS, TEN, UNIT, DealerResult, Hand, Round, Rules, payoff
from game.odds.method.holdings import (
    DOUBLE,
    HIT,
    LONG,
    SAMPLES,
    STAND,
    SURRENDER,
    Floats,
    Hands,
    hand_of,
)

_RESULTS = tuple(DealerResult)
BUST_HAND = hand_of(TEN, TEN, TEN)
SURRENDERED_HAND = hand_of(TEN, 6)._replace(surrendered=True)


def payoffs(rules: Rules, hand: Hand) -> Floats:
    """[result]: what the hand wins if it takes no more cards."""
    known, key = _known(rules), hand.key()
    if key not in known:
        known[key] = np.array([payoff(rules, hand, result) / UNIT for result in _RESULTS])
    return known[key]


@lru_cache(maxsize=16)
def _known(rules: Rules) -> dict[Hashable, Floats]:
    """A cache of payoffs, by `Hand.key`."""
    return {}


@lru_cache(maxsize=16)
def played_out(rules: Rules) -> Floats:
    """[result]: 1 if the player gets to play against it, 0 if the peek ends the round first."""
    peeks = Round(rules, dealer=hand_of(ACE)).peeks
    return np.array(
        [not (peeks and result is DealerResult.NATURAL) for result in DealerResult], float
    )


def played_payoffs(rules: Rules, hand: Hand) -> Floats:
    """[result]: the same as `payoffs`, but 0 where the hand would never have been played."""
    return payoffs(rules, hand) * played_out(rules)


@lru_cache(maxsize=64)
def base_payoffs(rules: Rules, hands: Hands) -> Floats:
    """[hand, play, result]: what each play pays if any card that it takes is a bust.

    A split is priced elsewhere, and is 0 here.
    """
    paid = np.zeros((len(hands.each), len(PLAYS), len(DealerResult)))
    paid[:, HIT] = payoffs(rules, BUST_HAND)
    paid[:, DOUBLE] = payoffs(rules, BUST_HAND._replace(doubled=True))
    paid[:, STAND] = [payoffs(rules, hand) for hand in hands.each]
    paid[:, SURRENDER] = payoffs(rules, SURRENDERED_HAND)
    return paid * played_out(rules)


@lru_cache(maxsize=4)
def gains_over_bust(rules: Rules, *, doubled: bool) -> Floats:
    """[kind, result]: how much more a long hand wins by standing than it would by going bust."""
    hands = (hand if len(hand.cards) >= LONG else BUST_HAND for hand in (BUST_HAND, *SAMPLES))
    bust, *paid = (payoffs(rules, hand._replace(doubled=doubled)) for hand in hands)
    gains: Floats = (np.array(paid) - bust) * played_out(rules)
    return gains
