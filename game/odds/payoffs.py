"""What the core pays against each dealer result, as arrays in initial bets."""

from collections.abc import Hashable
from functools import lru_cache

import numpy as np

from game.core import ACE, UNIT, DealerResult, Hand, Round, Rules, payoff
from game.odds.holdings import Floats, hand_of

_RESULTS = tuple(DealerResult)


def payoffs(rules: Rules, hand: Hand) -> Floats:
    """[result]: what the hand wins if it takes no more cards."""
    known, key = _known(rules), hand.key()
    if key not in known:
        known[key] = np.array([payoff(rules, hand, result) / UNIT for result in _RESULTS])
    return known[key]


@lru_cache(maxsize=16)
def _known(rules: Rules) -> dict[Hashable, Floats]:
    """The payoffs so far, by `Hand.key`."""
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
