"""The chance that a shoe deals a holding, an up card and a dealer result, all three.

Cards in a given order, with `k` of each value, come from a shoe with `n` of each with the chance

    product of falling(n, k) over the values / falling(sum of n, sum of k)

where `falling(n, k)` is n (n - 1) ... (n - k + 1). The order itself does not matter, so the dealer
may as well draw after the player has finished, hole card included.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from game.core import ACE, DealerResult, Hand, Rules
from game.odds.dealer import DealerHands, dealer_hands
from game.odds.holdings import BUSTED, COUNTS, SIZES, Floats, Ints, holding_of

_MOST_CARDS = 48
"""More than a holding, a dealer's hand and the other cards of a split can have together."""
_BATCH = 120_000
"""How many pairs of a holding and a dealer's hand to work on at once: few enough to stay in cache."""


class Deal(NamedTuple):
    """The rules, the shoe with no card dealt yet, and the up cards to consider side by side."""

    rules: Rules
    shoe: tuple[int, ...]
    ups: tuple[int, ...]


class Aside(NamedTuple):
    """Further cards of one value that are dealt elsewhere, as to the other hands of a split.

    A chance becomes the sum over `k` of `weights[k]` times the chance with `k` such cards as well.
    """

    value: int
    weights: Sequence[float]


_NOTHING_ASIDE = Aside(ACE, [1])


class Chances:
    """The chances of some holdings, in ascending order. Any other holding, and a bust, reads as 0."""

    def __init__(self, deal: Deal, holdings: Ints, aside: Aside = _NOTHING_ASIDE) -> None:
        self.deal = deal
        self.holdings = holdings
        self._places = np.full(BUSTED + 1, len(holdings))
        self._places[holdings] = np.arange(len(holdings))
        self._table = np.zeros((len(holdings) + 1, len(deal.ups), len(DealerResult)))
        _fill(self._table[:-1], dealer_hands(deal.rules, deal.ups), deal.shoe, holdings, aside)

    def __getitem__(self, holdings: int | Ints) -> Floats:
        """[holding, up, result]"""
        return self._table[self._places[holdings]]

    def of(self, hand: Hand) -> Floats:
        """[up, result]"""
        return self[holding_of(hand)]


def _falling(counts: Sequence[int]) -> Floats:
    """[count, k]: the ways to draw `k` of so many cards, in order."""
    ways = np.ones((len(counts), _MOST_CARDS))
    left = np.subtract.outer(counts, np.arange(_MOST_CARDS - 1.0))
    np.cumprod(np.maximum(left, 0), axis=1, out=ways[:, 1:])
    return ways


def _shifted(numbers: Floats) -> Floats:
    """[..., i, j] is `numbers[..., i + j]`, or 0 past the end."""
    padded = np.concatenate([numbers, np.zeros_like(numbers[..., 1:])], axis=-1)
    return sliding_window_view(padded, _MOST_CARDS, axis=-1)


def _fill(
    table: Floats, dealer: DealerHands, shoe: tuple[int, ...], holdings: Ints, aside: Aside
) -> None:
    """Sum the formula over the dealer's hands, into `table[holding, up, result]`."""
    ways = _falling([*shoe, sum(shoe)])
    ways[-1] = np.divide(1, ways[-1], out=np.zeros(_MOST_CARDS), where=ways[-1] > 0)
    *by_value, by_size = _shifted(ways)

    # Cards aside change only their own value's factor and the divisor, so these two go together:
    # one factor, looked up by the count of that value and the count of all cards.
    place, terms = aside.value - 1, len(aside.weights)
    mixed = (by_value[place][:, :terms] * aside.weights) @ by_size[:terms]
    by_value[place] = np.ones_like(by_size)
    dealer_keys, mixed_rows = np.unique(
        dealer.counts[:, place] * _MOST_CARDS + dealer.counts.sum(axis=1), return_inverse=True
    )
    needed = [
        factor[: most + 1].copy()
        for factor, most in zip(by_value, dealer.counts.max(axis=0), strict=True)
    ]

    step = _BATCH // len(dealer.counts)
    for start in range(0, len(holdings), step):
        batch = holdings[start : start + step]
        held = COUNTS[batch].T
        factors = [factor.take(count, axis=1) for factor, count in zip(needed, held, strict=True)]
        low, high = dealer.low.table(factors), dealer.high.table(factors)
        rest = mixed.take(np.add.outer(dealer_keys, held[place] * _MOST_CARDS + SIZES[batch]))
        for result, hands in enumerate(dealer.results):
            chance = low.take(dealer.low.rows[hands], axis=0)
            chance *= high.take(dealer.high.rows[hands], axis=0)
            chance *= rest.take(mixed_rows[hands], axis=0)
            table[start : start + step, :, result] = chance.T @ dealer.orders[:, hands].T

    # So far the place of a bust holds the chance of any result.
    others = table @ [result is not DealerResult.BUST for result in DealerResult]
    table[..., DealerResult.BUST] = np.maximum(table[..., DealerResult.BUST] - others, 0)
