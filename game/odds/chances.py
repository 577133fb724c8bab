"""The chance that a shoe deals a holding, an up card and a dealer result, all three.

Cards in a given order, `k` of each value, come from a shoe with `n` of each with the chance

    product over the values of falling(n, k)  /  falling(sum of n, sum of k)

where `falling(n, k)` is n (n - 1) ... (n - k + 1). Which order it is makes no difference, so the
dealer may as well draw every card after the player has finished, the hole card too.
"""

from typing import NamedTuple

import numpy as np

from game.core import ACE, BLACKJACK, DealerResult, Hand
from game.odds.dealer import Dealer
from game.odds.holdings import BUSTED, COUNTS, SIZES, Floats, Ints, holding_of

_SPAN = 2 * BLACKJACK
"""More cards than a holding, a dealer's hand and the cards aside can have together."""
_SUMS = np.add.outer(range(_SPAN), range(_SPAN)).clip(max=_SPAN - 1)
"""[i, j] is i + j, wherever that many cards can be dealt."""
_BATCH = 162_000
"""How many pairs of a holding and a dealer's hand to take at once, to stay in the CPU's cache."""


class Deal(NamedTuple):
    dealer: Dealer
    shoe: tuple[float, ...]
    """The shoe before any card of the round has left it. An average shoe has fractions."""


class Aside(NamedTuple):
    """Further cards of one value that are dealt elsewhere, as to the other hands of a split.

    A chance becomes the sum over `k` of `weights[k]` times the chance with `k` such cards as well.
    """

    value: int
    weights: tuple[int, ...]


_NOTHING_ASIDE = Aside(ACE, (1,))


class Chances:
    """The chances of some holdings. Any other holding, and `BUSTED`, reads as 0."""

    def __init__(self, deal: Deal, holdings: Ints, aside: Aside = _NOTHING_ASIDE) -> None:
        self.deal = deal
        possible = holdings[(COUNTS[holdings] <= deal.shoe).all(axis=1)]
        self._places = np.full(BUSTED + 1, len(possible))
        self._places[possible] = np.arange(len(possible))
        self._table = np.zeros((len(possible) + 1, len(deal.dealer.ups), len(DealerResult)))
        formula = _Formula(deal, aside)
        step = _BATCH // len(deal.dealer.counts)
        for start in range(0, len(possible), step):
            batch = possible[start : start + step]
            self._table[start : start + len(batch)] = formula.chances(batch)

    def __getitem__(self, holdings: int | Ints) -> Floats:
        """[holding, up, result]"""
        return self._table.take(self._places[holdings], axis=0)

    def of(self, hand: Hand) -> Floats:
        """[up, result]"""
        return self[holding_of(hand)]


class _Formula:
    """The formula's factors for one shoe, as tables of [the dealer's count, the player's count].

    Cards aside change only the factor of their own value and the divisor, so those two are kept
    together, in a table of [count of that value, count of all cards].
    """

    def __init__(self, deal: Deal, aside: Aside) -> None:
        self._dealer = dealer = deal.dealer
        self._place = place = aside.value - 1
        ways, all_ways = _falling(deal.shoe), _falling((sum(deal.shoe),))[0]
        per_way = np.divide(1, all_ways, out=np.zeros_like(all_ways), where=all_ways > 0)
        with_aside = _SUMS[: len(aside.weights)]
        self._mixed = (ways[place][with_aside].T * aside.weights) @ per_way[with_aside]
        self._mixed_keys, self._mixed_rows = np.unique(
            dealer.counts[:, place] * _SPAN + dealer.sizes, return_inverse=True
        )
        ways[place] = 1
        self._factors = [
            row[_SUMS[: most + 1]] for row, most in zip(ways, dealer.most, strict=True)
        ]

    def chances(self, holdings: Ints) -> Floats:
        """[holding, up, result]: the formula summed over the dealer's hands and their orders."""
        dealer, held = self._dealer, COUNTS[holdings].T
        factors = [
            table.take(count, axis=1) for table, count in zip(self._factors, held, strict=True)
        ]
        low, high = dealer.low.table(factors), dealer.high.table(factors)
        keys = held[self._place] * _SPAN + SIZES[holdings]
        mixed = self._mixed.take(np.add.outer(self._mixed_keys, keys))

        sums = np.empty((len(DealerResult), len(holdings), len(dealer.ups)))
        for result, hands in enumerate(dealer.results):
            terms = low.take(dealer.low.rows[hands], axis=0)
            terms *= high.take(dealer.high.rows[hands], axis=0)
            terms *= mixed.take(self._mixed_rows[hands], axis=0)
            np.matmul(terms.T, dealer.orders[hands], out=sums[result])
        any_result = sums[DealerResult.BUST].copy()
        sums[DealerResult.BUST] = 0
        sums[DealerResult.BUST] = any_result - sums.sum(axis=0)
        return sums.transpose(1, 2, 0)


def _falling(counts: tuple[float, ...]) -> Floats:
    """[count, k]: the ways to draw `k` of so many cards, in order."""
    ways = np.ones((len(counts), _SPAN))
    left = np.subtract.outer(counts, np.arange(_SPAN - 1.0))
    np.cumprod(np.maximum(left, 0), axis=1, out=ways[:, 1:])
    return ways
