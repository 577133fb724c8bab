"""What a split is worth, from one of its hands with the other pair cards dealt aside.

Write `z` for "some other hand's second card is of the pair's value", and `1 - z` for "it is not".
The ways to resplit then add up to a polynomial in `z`, whose term in `z ** k` says: price this hand
with `k` more pair cards aside. No other card of the other hands matters: they are played without
regard to this one, so on average they leave its odds as they were.
"""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from itertools import zip_longest

import numpy as np

from game.odds.method.chances import Deal
from game.odds.method.formula import Aside
from game.odds.method.holdings import Floats
from game.odds.method.split_hand import SplitHand, finishes_of

_WEAK_AND_STRONG = slice(5), slice(5, None)
"""Up cards 2 to 6 leave the dealer many ends, but few hands draw far against them. It is the other
way round from 7 to ace, so it is quicker to price the two apart."""


def split_worth(deal: Deal, hand: SplitHand, resplits: int) -> Floats:
    """[up]: the worth of all the hands that a pair splits into."""
    return _remembering(deal)(hand, resplits)


@lru_cache(maxsize=1)  # A deal is large, so only the latest is kept.
def _remembering(deal: Deal) -> Callable[[SplitHand, int], Floats]:
    return lru_cache(maxsize=64)(partial(_worth, deal))


def _worth(deal: Deal, hand: SplitHand, resplits: int) -> Floats:
    holdings, paid, orders = finishes_of(hand)
    # The pair's other half is always aside, which multiplies the polynomial by z.
    weights = tuple((0, *hands_kept(resplits, paired=paired)) for paired in (False, True))
    orders = orders.reshape(-1, len(deal.dealer.ups))  # A row for each finish, and each case.
    worth = np.zeros(len(deal.dealer.ups))
    for part in _WEAK_AND_STRONG:
        if ups := deal.dealer.ups[part]:
            rows = np.flatnonzero(orders[:, part] @ np.ones(len(ups)) > 0)
            finish, paired = np.divmod(rows, len(weights))
            chances = deal.showing(ups).chances(Aside(hand.value, weights))
            worths = chances.worths(holdings[finish], paid.take(finish, axis=0), paired)
            worth[part] = np.einsum("eu,eu->u", worths, orders.take(rows, axis=0)[:, part])
    return worth


@cache
def hands_kept(resplits: int, *, paired: bool, waiting: int = 2) -> tuple[int, ...]:
    """How many of the `waiting` hands, or of those split from them, would keep a second card.

    The card is `paired` if it has the pair's value; then it is kept only once no resplit is left.
    The result is the polynomial's coefficients, from `z ** 0` up.
    """
    if not waiting or not resplits:
        return (waiting,)
    kept = hands_kept(resplits, paired=paired, waiting=waiting - 1)
    resplit = hands_kept(resplits - 1, paired=paired, waiting=waiting + 1)
    # The next hand, plus (1 - z) * kept, plus z * resplit.
    terms = [0 if paired else 1], kept, [0, *(-weight for weight in kept)], [0, *resplit]
    return tuple(map(sum, zip_longest(*terms, fillvalue=0)))
