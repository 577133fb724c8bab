"""The ways for a split hand to finish, found by following its play forward from its second card."""

from functools import cache
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from game.core import VALUES, Rules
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
from game.odds.method.payoffs import base_payoffs, gains_over_bust

SPLIT_HANDS = {
    value: Hands(hand_of(value, second, from_split=True) for second in VALUES) for value in VALUES
}
"""For each value that is split, the hand that each second card makes."""


class SplitHand:
    """How one hand of a split is played and paid.

    Many charts and rules agree in that. It compares by its contents, so they share one price.
    """

    def __init__(self, rules: Rules, value: int, choices: Ints, hits: Flags) -> None:
        self.value = value
        self.choices = choices
        """[second card, up]: each two-card hand's play."""
        self.hits = hits
        """[holding, up]: where a long hand hits."""
        self.base = base_payoffs(rules, SPLIT_HANDS[value])
        self.gains = gains_over_bust(rules, doubled=False)
        self.doubled_gains = gains_over_bust(rules, doubled=True)
        arrays = choices, np.packbits(hits), self.base, self.gains, self.doubled_gains
        self._contents = value, *(array.tobytes() for array in arrays)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, SplitHand) and self._contents == other._contents

    def __hash__(self) -> int:
        return hash(self._contents)


class Finishes(NamedTuple):
    """As in `Worths`, a hand that draws is paid for a bust at once, and gains when it stands."""

    holdings: Ints
    """[finish]"""
    paid: Floats
    """[finish, result]"""
    orders: Floats
    """[finish, paired, up]: in how many orders it comes up, as the second card pairs or not."""


class _Growth(NamedTuple):
    """The holdings that a split hand can grow into, numbered from 0, its two-card hands first."""

    holdings: Ints
    long_levels: list[slice]
    before: Ints
    """[card, number]: the numbers of the holdings with one card fewer, filled up with -1."""


def finishes_of(hand: SplitHand) -> Finishes:
    """The two-card hands by each first play, then those that doubled, then those that hit."""
    growth = _growth(hand.value)
    paired = np.array([[[second != hand.value], [second == hand.value]] for second in VALUES])
    hit, stand, double = ((hand.choices == play)[:, None] & paired for play in (HIT, STAND, DOUBLE))
    doubles = _one_more(growth, growth.long_levels[0], _padded(double, len(VALUES)))
    stands = _stands(growth, hit, hand.hits)
    two_cards, long = growth.holdings[: len(VALUES)], growth.holdings[len(VALUES) :]
    doubled, stood = long[: len(doubles)], long[: len(stands)]
    parts = [
        (two_cards, hand.base[:, HIT], hit),
        (two_cards, hand.base[:, STAND], stand),
        (two_cards, hand.base[:, DOUBLE], double),
        (doubled, hand.doubled_gains.take(KINDS[doubled], axis=0), doubles),
        (stood, hand.gains.take(KINDS[stood], axis=0), stands),
    ]
    return Finishes(*map(np.concatenate, zip(*parts, strict=True)))


def _stands(growth: _Growth, first_hits: Flags, hits: Flags) -> Floats:
    """[long hand, paired, up]: the orders in which hitting comes to it, if it then stands."""
    drawing, stands = _padded(first_hits, len(growth.holdings)), []
    goes_on = hits.take(growth.holdings, axis=0)[:, None].astype(float)
    for level in growth.long_levels:
        orders = _one_more(growth, level, drawing)
        np.multiply(orders, goes_on[level], out=drawing[level])
        stands.append(orders - drawing[level])
        if not drawing[level].any():
            break
    return np.concatenate(stands)


def _one_more(growth: _Growth, level: slice, drawing: Floats) -> Floats:
    """The orders that come to each holding of a level, from the orders that are `drawing`."""
    orders: Floats = drawing.take(growth.before[:, level], axis=0).sum(axis=0)
    return orders


def _padded(two_card_hands: Flags, holdings: int) -> Floats:
    """With noughts for the longer holdings, and a last row of them for -1 to find."""
    padded = np.zeros((holdings + 1, *two_card_hands.shape[1:]))
    padded[: len(VALUES)] = two_card_hands
    return padded


@cache
def _growth(value: int) -> _Growth:
    levels = levels_from(SPLIT_HANDS[value].holdings, draws=np.ones(BUSTED, dtype=bool))
    holdings = np.concatenate(levels)
    before = np.full((len(VALUES), BUSTED + 1), -1)
    for place, after in enumerate(AFTER[holdings].T):
        before[place, after] = np.arange(len(holdings))
    # No holding has all ten values, so sorting leaves whole rows of -1, which are dropped.
    before = np.sort(before[:, holdings], axis=0)
    long_levels = [slice(*pair) for pair in pairwise(accumulate(map(len, levels)))]
    return _Growth(holdings, long_levels, before[before.max(axis=1) >= 0])
