"""What the core pays against each dealer result, as arrays in initial bets."""

from functools import lru_cache

import numpy as np

from game.core import ACE, UNIT, DealerResult, Hand, Round, Rules, payoff
from game.odds.holdings import Floats, hand_of


def payoffs(rules: Rules, hand: Hand) -> Floats:
    """[result]: what the hand wins if it takes no more cards."""
    return np.array([payoff(rules, hand, result) / UNIT for result in DealerResult])


@lru_cache(maxsize=16)
def played_out(rules: Rules) -> Floats:
    """[result]: 1 if the player gets to play against it, 0 if the peek ends the round first."""
    peeks = Round(rules, dealer=hand_of(ACE)).peeks
    return np.array(
        [not (peeks and result is DealerResult.NATURAL) for result in DealerResult], float
    )


@lru_cache(maxsize=512)
def played_payoffs(rules: Rules, hand: Hand) -> Floats:
    """[result]: the same as `payoffs`, but 0 where the hand would never have been played."""
    return payoffs(rules, hand) * played_out(rules)
