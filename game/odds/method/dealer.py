"""The holdings on which a dealer ends, and in how many orders each can be drawn."""

from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from game.core import DealerResult, Rules, dealer_result
from game.odds.assumptions import check_solvable
from game.odds.chart import UPCARDS
from game.odds.method.holdings import (
    AFTER,
    BUSTED,
    EMPTY,
    SAMPLES,
    Floats,
    Ints,
    levels_from,
    per_holding,
)

DRAWS = len(DealerResult)
"""The result code for a dealer who must still draw."""


@dataclass(frozen=True, eq=False)
class DealerEnds:
    """The holdings on which a dealer can end, from some up cards. An end includes its up card.

    There are too many busts to list, so the bare up cards are listed in their place. Their chance
    is that of any result, and subtracting the other results leaves the chance of a bust.
    """

    ups: tuple[int, ...]
    ends: list[Ints]
    """[result][end]: its holding."""
    orders: list[Floats]
    """[result][up, end]: in how many orders the dealer draws it from that up card."""


def dealer_of(rules: Rules, ups: tuple[int, ...]) -> DealerEnds:
    """One shared object for all the rules under which the dealer plays alike."""
    return showing(_dealer(sample_results(rules)), ups)


@cache  # A dealer plays in one of four ways, and shows one up card, five or all ten.
def showing(dealer: DealerEnds, ups: tuple[int, ...]) -> DealerEnds:
    """The same dealer with only some of the up cards."""
    orders = [each[list(map(dealer.ups.index, ups))] for each in dealer.orders]
    ends = [each[own.any(axis=0)] for each, own in zip(dealer.ends, orders, strict=True)]
    return DealerEnds(ups, ends, [own.compress(own.any(axis=0), axis=1) for own in orders])


@lru_cache(maxsize=16)
def sample_results(rules: Rules) -> tuple[int, ...]:
    """The dealer's result with each of `SAMPLES`, or `DRAWS`."""
    check_solvable(rules)  # Every answer of the solver needs the dealer.
    results = (dealer_result(rules, hand.total, len(hand.cards)) for hand in SAMPLES)
    return tuple(DRAWS if result is None else result for result in results)


@cache
def _dealer(sample_results: tuple[int, ...]) -> DealerEnds:
    results = per_holding(sample_results)
    draws = results == DRAWS
    up_cards = AFTER[EMPTY, np.subtract(UPCARDS, 1)]
    orders = np.zeros((BUSTED + 1, len(UPCARDS)))
    orders[up_cards] = np.eye(len(UPCARDS))
    for level in levels_from(up_cards, draws):
        drawing = level[draws[level]]
        for after in AFTER[drawing].T:
            orders[after] += orders[drawing]

    results[up_cards] = DealerResult.BUST
    ends = [np.flatnonzero(results == result) for result in DealerResult]
    return DealerEnds(UPCARDS, ends, [orders[each].T for each in ends])
