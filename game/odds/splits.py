"""What a split is worth, from one of its hands with the other pair cards dealt aside.

Write `z` for "some other hand's second card is of the pair's value", and `1 - z` for "it is not".
The ways to resplit then add up to a polynomial in `z`, whose term in `z ** k` says: price this hand
with `k` more pair cards aside. No other card of the other hands matters: they are played without
regard to this one, so on average they leave its odds as they were.
"""

from functools import cache, lru_cache, partial
from itertools import zip_longest

import numpy as np

from game.core import Action, Hand, Rules
from game.odds.chances import Aside, Chances, Deal
from game.odds.holdings import LONG, SIZES, Floats, holding_of, reachable
from game.odds.worths import Choices, Worths, chosen

Play = tuple[Hand, Choices]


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


@lru_cache(maxsize=24)  # A chart's edge needs the very splits that were priced to make the chart.
def split_worth(
    rules: Rules, deal: Deal, plays: tuple[Play, ...], hit_bytes: bytes, kept: tuple[int, ...]
) -> Floats:
    """[up]: the worth of two-card split hands, each `kept` so many times, and played as given.

    `hit_bytes` holds the flags of [holding, up] that say where a long hand hits.
    """
    hits = np.frombuffer(hit_bytes, dtype=bool).reshape(-1, len(deal.dealer.ups))
    draws = np.array(hits.any(axis=1))
    for hand, choices in plays:
        draws[holding_of(hand)] = set(choices) != {Action.STAND}
    holdings = reachable((holding_of(hand) for hand, _ in plays), draws)
    may_stop = (SIZES[holdings] <= LONG) | ~hits[holdings].all(axis=1)  # A double stops at LONG.
    # The pair's other half is always aside, which multiplies the polynomial by z.
    aside = Aside(plays[0][0].cards[0].value, (0, *kept))
    worths = Worths(rules, Chances(deal, holdings[may_stop], aside), holdings, hits)
    total: Floats = np.sum(
        [chosen(partial(worths.of, hand), choices) for hand, choices in plays], axis=0
    )
    return total
