"""How many hands a split ends with, in terms of the pair cards that other hands drew.

Write `z` for "some other hand's second card is of the pair's value", and `1 - z` for "it is not".
Every way to resplit is then a polynomial in `z`, and its term in `z ** k` says: price one hand
with `k` more pair cards dealt aside. No other card of the other hands matters, since on average
cards that are drawn regardless of this hand leave its odds as they were.
"""

from functools import cache
from itertools import zip_longest


@cache
def hands_kept(resplits: int, *, paired: bool, waiting: int = 2) -> tuple[int, ...]:
    """How many of the `waiting` hands, or of those split from them, keep a given second card.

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
