"""How the dealer ends, for many sets of cards gone at once, while the supply may change."""

from functools import lru_cache

import numpy as np

from game.core import DealerResult, Rules
from game.odds.method.dealer import DRAWS, sample_results
from game.odds.method.holdings import (
    AFTER,
    COUNTS,
    Floats,
    Ints,
    distinct_rows,
    hand_of,
    holding_of,
    per_holding,
)
from game.odds.refill.supply import IN_SHOE, Supply

_BATCH = 1024


def dealer_chances(rules: Rules, up: int, supply: Supply, gone: Ints, holes: Ints) -> Floats:
    """[state, result], for states with these cards `gone` and these hole cards."""
    states, places = distinct_rows(np.column_stack([gone, holes]))
    gone, holes = states[:, :-1], states[:, -1]
    chances = np.empty((len(gone), len(DealerResult)))
    for hole in np.unique(holes).tolist():
        held = holding_of(hand_of(up) if hole == IN_SHOE else hand_of(up, hole))
        alike = np.flatnonzero(holes == hole)
        for start in range(0, len(alike), _BATCH):
            batch = alike[start : start + _BATCH]
            chances[batch] = _dealer_from(held, _results(rules), supply, gone[batch]).T
    return chances[places]


def _dealer_from(held: int, results: Ints, supply: Supply, gone: Ints) -> Floats:
    """[result, shoe], for a dealer with one holding and each of some shoes."""
    ended = np.zeros((len(DealerResult), len(gone)))
    holdings, chances = np.array([held]), np.ones((1, len(gone)))
    while True:
        ended += (results[holdings] == np.arange(len(DealerResult))[:, None]) @ chances
        draws = (results[holdings] == DRAWS) & chances.any(axis=1)
        holdings, chances = holdings[draws], chances[draws]
        if not len(holdings):
            return ended
        drawn = COUNTS[holdings] - COUNTS[held]
        # These holdings have all drawn as many cards, so any one of them finds the source.
        left = supply.next_from(gone + drawn[0]) + drawn[0]
        chances = chances / (left.sum(axis=1) - drawn[0].sum())
        reached, places = np.unique(AFTER[holdings], return_inverse=True)
        after = np.zeros((len(reached), len(gone)))
        for place, to in enumerate(places.reshape(drawn.shape).T):
            flow = chances * (left[:, place] - drawn[:, place, None])
            busts = results[reached[to]] == DealerResult.BUST
            ended[DealerResult.BUST] += busts @ flow
            after[to[~busts]] += flow[~busts]
        holdings, chances = reached, after


@lru_cache(maxsize=4)
def _results(rules: Rules) -> Ints:
    """[holding]: how a dealer with it has ended, or `DRAWS`. The last is for `BUSTED`."""
    return np.append(per_holding(sample_results(rules)), DealerResult.BUST)
