"""What a split is worth, from one of its hands with the other pair cards dealt aside.

Write `z` for "some other hand's second card is of the pair's value", and `1 - z` for "it is not".
The ways to resplit then add up to a polynomial in `z`, whose term in `z ** k` says: price this hand
with `k` more pair cards aside. No other card of the other hands matters: they are played without
regard to this one, so on average they leave its odds as they were.
"""

from functools import cache
from itertools import accumulate, pairwise, zip_longest
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core import VALUES, Rules
from game.odds.method.chances import CardsAside, DealChances
from game.odds.method.holdings import (
    AFTER,
    BUSTED,
    DOUBLE,
    HIT,
    KINDS,
    STAND,
    Flags,
    Floats,
    Hands,
    Ints,
    hand_of,
    levels_from,
)
from game.odds.method.rule_arrays import base_payoffs, gains_over_bust

SPLIT_HANDS = {
    value: Hands(hand_of(value, second, from_split=True) for second in VALUES) for value in VALUES
}
"""For each value that is split, the hand that each second card makes."""


class _SplitHand(NamedTuple):
    """How one hand of a split is played and paid."""

    value: int
    choices: Ints
    """[second card, up]: each two-card hand's play."""
    hits: Flags
    """[holding, up]: where a long hand hits."""
    base: Floats
    gains: Floats
    doubled_gains: Floats


class _Finishes(NamedTuple):
    """The ways for a split hand to finish. Draws are paid as in `PlayWorths`."""

    holdings: Ints
    """[finish]"""
    paid: Floats
    """[finish, result]"""
    orders: Floats
    """[finish, paired, up]: in how many orders it comes up, as the second card pairs or not."""


class _Reachable(NamedTuple):
    """The holdings that a split hand can grow into, numbered from 0, its two-card hands first."""

    holdings: Ints
    long_levels: list[slice]
    before: Ints
    """[card, number]: the numbers of the holdings with one card fewer, filled up with -1."""


def _finishes(hand: _SplitHand) -> _Finishes:
    """The two-card hands by each first play, then those that doubled, then those that hit."""
    reachable = _reachable(hand.value)
    paired = np.array([[[second != hand.value], [second == hand.value]] for second in VALUES])
    hit, stand, double = ((hand.choices == play)[:, None] & paired for play in (HIT, STAND, DOUBLE))
    doubles = _one_more(reachable, reachable.long_levels[0], _padded(double, len(VALUES)))
    stands = _stands(reachable, hit, hand.hits)
    two_cards, long = reachable.holdings[: len(VALUES)], reachable.holdings[len(VALUES) :]
    doubled, stood = long[: len(doubles)], long[: len(stands)]
    parts = [
        (two_cards, hand.base[:, HIT], hit),
        (two_cards, hand.base[:, STAND], stand),
        (two_cards, hand.base[:, DOUBLE], double),
        (doubled, hand.doubled_gains.take(KINDS[doubled], axis=0), doubles),
        (stood, hand.gains.take(KINDS[stood], axis=0), stands),
    ]
    return _Finishes(*map(np.concatenate, zip(*parts, strict=True)))


def _stands(reachable: _Reachable, first_hits: Flags, hits: Flags) -> Floats:
    """[long hand, paired, up]: the number of orders in which it is reached and then stands."""
    drawing, stands = _padded(first_hits, len(reachable.holdings)), []
    goes_on = hits.take(reachable.holdings, axis=0)[:, None].astype(float)
    for level in reachable.long_levels:
        orders = _one_more(reachable, level, drawing)
        np.multiply(orders, goes_on[level], out=drawing[level])
        stands.append(orders - drawing[level])
        if not drawing[level].any():
            break
    return np.concatenate(stands)


def _one_more(reachable: _Reachable, level: slice, drawing: Floats) -> Floats:
    """The number of orders that reach each holding of a level, from those that are `drawing`."""
    orders: Floats = drawing.take(reachable.before[:, level], axis=0).sum(axis=0)
    return orders


def _padded(two_card_hands: Flags, holdings: int) -> Floats:
    """Add zeros for the longer holdings, and a last row of zeros for the index -1."""
    padded = np.zeros((holdings + 1, *two_card_hands.shape[1:]))
    padded[: len(VALUES)] = two_card_hands
    return padded


@cache
def _reachable(value: int) -> _Reachable:
    levels = levels_from(SPLIT_HANDS[value].holdings, draws=np.ones(BUSTED, dtype=bool))
    holdings = np.concatenate(levels)
    before = np.full((len(VALUES), BUSTED + 1), -1)
    for place, after in enumerate(AFTER[holdings].T):
        before[place, after] = np.arange(len(holdings))
    # No holding has all ten values, so sorting leaves whole rows of -1, which are dropped.
    before = np.sort(before[:, holdings], axis=0)
    long_levels = [slice(*pair) for pair in pairwise(accumulate(map(len, levels)))]
    return _Reachable(holdings, long_levels, before[before.max(axis=1) >= 0])


_MAX_CACHED = 64
_WEAK_AND_STRONG = slice(5), slice(5, None)
"""Up cards 2 to 6 leave the dealer many ends, but few hands draw far against them. It is the other
way round from 7 to ace, so it is quicker to price the two apart."""


def split_worth(
    rules: Rules, deal: DealChances, value: int, choices: Ints, hits: Flags, resplits: int
) -> Floats:
    """[up]: the worth of all the hands that a pair of `value` splits into."""
    gains = (gains_over_bust(rules, doubled=doubled) for doubled in (False, True))
    payoffs = base_payoffs(rules, SPLIT_HANDS[value]), *gains
    # Charts and rules that agree on these arrays share one cached result.
    arrays: list[NDArray[Any]] = [choices, np.packbits(hits), *payoffs]
    key = value, resplits, *(each.tobytes() for each in arrays)
    if (worth := deal.split_worths.get(key)) is None:
        if len(deal.split_worths) >= _MAX_CACHED:
            deal.split_worths.clear()
        hand = _SplitHand(value, choices, hits, *payoffs)
        worth = deal.split_worths[key] = _worth(deal, hand, resplits)
    return worth


def _worth(deal: DealChances, hand: _SplitHand, resplits: int) -> Floats:
    holdings, paid, orders = _finishes(hand)
    # The pair's other half is always aside, which multiplies the polynomial by z.
    weights = tuple((0, *hands_kept(resplits, paired=paired)) for paired in (False, True))
    orders = orders.reshape(-1, len(deal.dealer.ups))  # A row for each finish, and each case.
    worth = np.zeros(len(deal.dealer.ups))
    for part in _WEAK_AND_STRONG:
        if ups := deal.dealer.ups[part]:
            rows = np.flatnonzero(orders[:, part] @ np.ones(len(ups)) > 0)
            finish, paired = np.divmod(rows, len(weights))
            chances = deal.showing(ups).chances(CardsAside(hand.value, weights))
            worths = chances.worths(holdings[finish], paid.take(finish, axis=0), paired)
            worth[part] = np.einsum("eu,eu->u", worths, orders.take(rows, axis=0)[:, part])
    return worth


@cache
def hands_kept(resplits: int, *, paired: bool, waiting: int = 2) -> tuple[int, ...]:
    """The mean number of hands that keep a second card, of `waiting` hands and their resplits.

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
