"""The hands on which a dealer ends, and in how many orders each can be drawn."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.core import DealerResult, Hand, Rules, dealer_result
from game.odds.holdings import AFTER, BUSTED, COUNTS, EMPTY, Floats, Ints, ask, by_size, reachable
from game.odds.products import Grouping, Products

_DRAWS = -1
_LOW_VALUES: Grouping = ((1, 2), 3)
_HIGH_VALUES: Grouping = ((4, 5), ((6, 7), (8, (9, 10))))


class DealerHands(NamedTuple):
    """The dealer's final hands, up card included, sorted by result.

    There are far too many ways to bust to list them. Their place is taken by the bare up cards,
    whose chance is that of all results together: a bust is what the others leave of it.
    """

    counts: Ints
    """[hand, value]"""
    orders: Floats
    """[up, hand]: the orders that start with that up card and in which the dealer draws it all."""
    results: list[slice]
    """The hands of each `DealerResult`."""
    low: Products
    high: Products


@lru_cache(maxsize=32)
def dealer_hands(rules: Rules, ups: tuple[int, ...]) -> DealerHands:
    def result_of(hand: Hand) -> int:
        result = dealer_result(rules, hand.total, len(hand.cards))
        return _DRAWS if result is None else result

    results = ask(result_of)
    up_cards = AFTER[EMPTY, np.subtract(ups, 1)]
    draws = results == _DRAWS
    reached = reachable(up_cards, draws)

    orders = np.zeros((BUSTED + 1, len(ups)))
    orders[up_cards, range(len(ups))] = 1
    for level in by_size(reached[draws[reached]]):
        for after in AFTER[level].T:
            orders[after] += orders[level]

    results[up_cards] = DealerResult.BUST
    groups = [reached[results[reached] == result] for result in DealerResult]
    ends = np.cumsum([len(group) for group in groups]).tolist()
    hands = np.concatenate(groups)
    counts = COUNTS[hands]
    return DealerHands(
        counts,
        orders[hands].T.copy(),
        list(map(slice, [0, *ends], ends)),
        Products(counts, _LOW_VALUES),
        Products(counts, _HIGH_VALUES),
    )
