"""The chance that a shoe deals a holding, an up card and a dealer result, all three.

Cards in a given order, `k` of each value, come from a shoe with `n` of each with the chance

    product over the values of falling(n, k)  /  falling(sum of n, sum of k)

where `falling(n, k)` is n (n - 1) ... (n - k + 1). Which order it is makes no difference, so the
dealer may as well draw every card after the player has finished, the hole card too.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.core import ACE, DealerResult, Hand
from game.odds.dealer import SPAN, Dealer
from game.odds.holdings import BUSTED, COUNTS, SIZES, Floats, Ints, holding_of

_SUMS = np.add.outer(range(SPAN), range(SPAN)).clip(max=SPAN - 1)
"""[i, j] is i + j, wherever that many cards can be dealt."""
_BATCH = 250_000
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
    """The chances of some holdings. Any other holding, and `BUSTED`, reads as 0.

    Totals on which the dealer loses to a holding may be counted as busts, which pay the same.
    """

    def __init__(self, deal: Deal, holdings: Ints, aside: Aside = _NOTHING_ASIDE) -> None:
        self.deal, dealer = deal, deal.dealer
        holdings = holdings[dealer.beaten[holdings].argsort(kind="stable")]
        self._places = np.full(BUSTED + 1, len(holdings))
        self._places[holdings] = np.arange(len(holdings))
        table = np.zeros((len(DealerResult), len(holdings) + 1, len(dealer.ups)))
        formula = _Formula(deal, aside)
        step = _BATCH // len(dealer.counts)
        for start in range(0, len(holdings), step):
            batch = holdings[start : start + step]
            formula.fill(table[:, start : start + len(batch)], batch)
        table[DealerResult.BUST] -= table[: DealerResult.BUST].sum(axis=0)
        table[DealerResult.BUST] -= table[DealerResult.NATURAL]
        self._table = table

    def __getitem__(self, holdings: int | Ints) -> Floats:
        """[holding, up, result]"""
        return np.moveaxis(self._table.take(self._places[holdings], axis=1), 0, -1)

    def of(self, hand: Hand) -> Floats:
        """[up, result]"""
        return self[holding_of(hand)]

    def worths(self, holdings: Ints, payoffs: Floats) -> Floats:
        """[holding, up]: the sum of chance times payoff, given [holding, result]."""
        chances = self._table.take(self._places[holdings], axis=1)
        worths: Floats = np.einsum("rhu,hr->hu", chances, payoffs)
        return worths


class _Formula:
    """The formula's factors for one shoe, as tables of [the dealer's count, the player's count].

    Cards aside change only the factor of their own value and the divisor, so those two are kept
    together, in a table of [count of that value, count of all cards].
    """

    def __init__(self, deal: Deal, aside: Aside) -> None:
        self._dealer = deal.dealer
        self._place = place = aside.value - 1
        ways, per_way, factors = _factors(deal)
        with_aside = _SUMS[: len(aside.weights)]
        self._mixed = (ways[place][with_aside].T * aside.weights) @ per_way[with_aside]
        self._factors = [*factors]
        self._factors[place] = np.ones_like(factors[place])

    def fill(self, table: Floats, holdings: Ints) -> None:
        """Set [result, holding, up] to the formula, summed over the dealer's hands and orders."""
        dealer, held = self._dealer, COUNTS[holdings].T
        factors = [row.take(count, axis=1) for row, count in zip(self._factors, held, strict=True)]
        low, high = dealer.low.table(factors), dealer.high.table(factors)
        dealers_keys, mixed_rows = dealer.by_count_and_size[self._place]
        keys = held[self._place] * SPAN + SIZES[holdings]
        distinct, columns = np.unique(keys, return_inverse=True)
        mixed = self._mixed.take(np.add.outer(dealers_keys, distinct)).take(columns, axis=1)
        for result in range(dealer.beaten[holdings].min(), len(DealerResult)):
            hands = dealer.results[result]
            terms = low.take(dealer.low.rows[hands], axis=0)
            terms *= high.take(dealer.high.rows[hands], axis=0)
            terms *= mixed.take(mixed_rows[hands], axis=0)
            np.matmul(terms.T, dealer.orders[hands], out=table[result])


@lru_cache(maxsize=1)
def _factors(deal: Deal) -> tuple[Floats, Floats, list[Floats]]:
    """Each value's ways, one over the whole shoe's, and each value's table of factors."""
    ways, all_ways = _falling(deal.shoe), _falling((sum(deal.shoe),))[0]
    per_way = np.divide(1, all_ways, out=np.zeros_like(all_ways), where=all_ways > 0)
    factors = [row[_SUMS[: most + 1]] for row, most in zip(ways, deal.dealer.most, strict=True)]
    return ways, per_way, factors


def _falling(counts: tuple[float, ...]) -> Floats:
    """[count, k]: the ways to draw `k` of so many cards, in order."""
    ways = np.ones((len(counts), SPAN))
    left = np.subtract.outer(counts, np.arange(SPAN - 1.0))
    np.cumprod(np.maximum(left, 0), axis=1, out=ways[:, 1:])
    return ways
