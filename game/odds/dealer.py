"""The hands on which a dealer ends, and in how many orders each can be drawn."""

from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate, pairwise

import numpy as np

from game.core import BLACKJACK, DealerResult, Hand, Rules, dealer_result, payoff
from game.odds.holdings import (
    AFTER,
    BUSTED,
    COUNTS,
    EMPTY,
    SAMPLES,
    SIZES,
    Floats,
    Ints,
    by_size,
    per_holding,
    reachable,
)
from game.odds.products import Grouping, Products

SPAN = 2 * BLACKJACK
"""More cards than a holding, a dealer's hand and the cards aside can have together."""

_DRAWS = -1
_LOW_VALUES: Grouping = ((1, 2), 3)
_HIGH_VALUES: Grouping = ((4, 5), ((6, 7), (8, (9, 10))))


@dataclass(frozen=True, eq=False)
class Dealer:
    """The dealer's final hands from some up cards, those included, sorted by result.

    There are too many ways to bust to list them. Their place is taken by the bare up cards, whose
    chance is that of all results together: a bust is what the other results leave of it.
    """

    ups: tuple[int, ...]
    counts: Ints
    """[hand, value]"""
    by_count_and_size: list[tuple[Ints, Ints]]
    """For each value, the hands' distinct `SPAN * count of it + size`, and each hand's place."""
    most: Ints
    """[value]: its highest count in any hand."""
    orders: Floats
    """[hand, up]: the orders that begin with that up card, and that the dealer draws to the end."""
    results: list[slice]
    """The hands of each `DealerResult`."""
    low: Products
    high: Products
    beaten: Ints
    """[holding]: how many of the first results pay a player's hand as a bust would."""


@lru_cache(maxsize=32)
def dealer_of(rules: Rules, ups: tuple[int, ...]) -> Dealer:
    """One shared object for all the rules under which the dealer plays alike."""
    results = (dealer_result(rules, hand.total, len(hand.cards)) for hand in SAMPLES)
    ends = tuple(_DRAWS if result is None else result for result in results)
    return _dealer(ends, tuple(_beaten(rules, hand) for hand in SAMPLES), ups)


def _beaten(rules: Rules, hand: Hand) -> int:
    split = hand._replace(from_split=True)  # These cards may be no natural, and then beat less.
    won = payoff(rules, split, DealerResult.BUST)
    differ = (result for result in DealerResult if payoff(rules, split, result) != won)
    return min(next(differ, DealerResult.BUST), DealerResult.BUST)


@cache  # A dealer plays in one of four ways, from one up card or from all ten.
def _dealer(
    sample_results: tuple[int, ...], beaten: tuple[int, ...], ups: tuple[int, ...]
) -> Dealer:
    results = per_holding(sample_results)
    draws = results == _DRAWS
    up_cards = AFTER[EMPTY, np.subtract(ups, 1)]
    reached = reachable(up_cards, draws)

    orders = np.zeros((BUSTED + 1, len(ups)))
    orders[up_cards, range(len(ups))] = 1
    for level in by_size(reached[draws[reached]]):
        for after in AFTER[level].T:
            orders[after] += orders[level]

    results[up_cards] = DealerResult.BUST
    groups = [reached[results[reached] == result] for result in DealerResult]
    slices = [slice(*ends) for ends in pairwise(accumulate(map(len, groups), initial=0))]
    hands = np.concatenate(groups)
    counts = COUNTS[hands]
    low, high = Products(counts, _LOW_VALUES), Products(counts, _HIGH_VALUES)
    keys = [np.unique(count * SPAN + SIZES[hands], return_inverse=True) for count in counts.T]
    most = counts.max(axis=0)
    return Dealer(ups, counts, keys, most, orders[hands], slices, low, high, per_holding(beaten))
