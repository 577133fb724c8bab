"""The joint chance that a shoe deals a holding, an up card and a dealer's result.

Cards in a given order, `k` of each value, come from a shoe with `n` of each with the chance

    product over the values of falling(n, k)  /  falling(sum of n, sum of k)

where `falling(n, k)` is n (n - 1) ... (n - k + 1). The order makes no difference, so the
dealer may as well draw every card after the player has finished, the hole card too.

For each holding that is summed over the dealer's ends, which makes millions of terms. So the
formula is cut into three factors: the low values, the high values and the divisor. Each looks at
only a few counts, in which many hands agree, so it fits a small table. A term is three look-ups.
"""

from collections.abc import Hashable, Sequence
from functools import cache
from itertools import accumulate
from threading import Lock
from typing import NamedTuple

import numpy as np

from game.core import BLACKJACK, VALUES, DealerResult
from game.core.rules import DEALER_STOP
from game.odds.method.dealer import DealerEnds, showing
from game.odds.method.holdings import (
    BUSTED,
    COUNTS,
    SAMPLES,
    SIZES,
    Floats,
    Ints,
    distinct_rows,
    per_holding,
)

BEATEN: Ints = per_holding([max(0, hand.total.points - DEALER_STOP) for hand in SAMPLES])
"""[holding]: how many of the dealer's totals it beats."""

_LOW, _HIGH = tuple(VALUES[:3]), tuple(VALUES[3:])
_ANY = 0
"""In place of a value, to count the cards of all values."""
_CARD_COUNTS = np.column_stack([SIZES, COUNTS])
"""[holding, `_ANY` or a value]: how many such cards it has."""
_SPAN = 2 * BLACKJACK + 1
"""More cards than two hands have together, even with the cards aside."""
_SUMS = np.add.outer(range(BLACKJACK + 1), range(_SPAN)).clip(max=_SPAN - 1)
"""[i, j] is i + j, wherever that many cards can be dealt."""
_BATCH = 24_000
"""About how many terms to take at once, to stay in the CPU's cache."""


class CardsAside(NamedTuple):
    """Extra cards of one value that are dealt elsewhere, as to the other hands of a split.

    A chance becomes the sum over `k` of a weight times the chance with `k` such cards as well.
    """

    value: int
    weights: tuple[tuple[int, ...], ...]
    """[case][k]: there may be several cases, each with its own weights."""


NOTHING_ASIDE = CardsAside(VALUES[0], ((1,),))


class Formula:
    """The factors' tables for one dealer and one shoe."""

    def __init__(self, dealer: DealerEnds, shoe: tuple[float, ...]) -> None:
        self.dealer, self._shoe = dealer, shoe
        self._ways = falling([sum(shoe), *shoe], _SPAN)
        """[`_ANY` or a value, k]"""
        all_ways = self._ways[_ANY]
        self._per_way = np.divide(1, all_ways, out=np.zeros(_SPAN), where=all_ways != 0)
        self._low, self._high = self._product(_LOW), self._product(_HIGH)

    def chances(self, holdings: Ints, aside: CardsAside, cases: Ints) -> Floats:
        """[holding, result, up], for holdings in order of `BEATEN`, each with its case.

        To save work, a total that a holding beats may be counted as a bust, which pays the same.
        """
        dealer, counted = self.dealer, (aside.value, _ANY)
        low_rows, high_rows = (_of_holdings(values)[1][holdings] for values in (_LOW, _HIGH))
        low_ends, high_ends = (_of_ends(dealer, values)[1] for values in (_LOW, _HIGH))
        counts, divisor_ends = _of_ends(dealer, counted)
        # Places in the flattened divisors add up, as the counts do.
        divisors, drawn = self._divisors(aside), counts @ (_SPAN, 1)
        held = (cases * _SPAN + COUNTS[holdings, aside.value - 1]) * _SPAN + SIZES[holdings]

        sums = np.zeros((len(DealerResult), len(dealer.ups), len(holdings)))
        step = _BATCH // max(map(len, dealer.ends))
        for start in range(0, len(holdings), step):
            batch = slice(start, start + step)
            low = self._low.take(low_rows[batch], axis=0).T.copy()
            high = self._high.take(high_rows[batch], axis=0).T.copy()
            divisor = divisors.take(np.add.outer(drawn, held[batch]))
            for result in range(BEATEN[holdings[start]], len(DealerResult)):
                terms = low.take(low_ends[result], axis=0)
                terms *= high.take(high_ends[result], axis=0)
                terms *= divisor.take(divisor_ends[result], axis=0)
                np.matmul(dealer.orders[result], terms, out=sums[result, :, batch])
        sums[DealerResult.BUST] -= sums[: DealerResult.BUST].sum(0) + sums[DealerResult.NATURAL]
        return sums.transpose(2, 0, 1)

    def _product(self, values: tuple[int, ...]) -> Floats:
        """[a holding's counts, an end's counts]: the product of `falling(n, k)` over `values`."""
        (holdings, _), (ends, _) = _of_holdings(values), _of_ends(self.dealer, values)
        table = np.ones((len(holdings), len(ends)))
        for value, held, drawn in zip(values, holdings.T, ends.T, strict=True):
            table *= self._ways[value].take(_SUMS).take(drawn, axis=1).take(held, axis=0)
        return table

    def _divisors(self, aside: CardsAside) -> Floats:
        """[case, k of the value aside, sum of k]: the ways to deal those aside, over all ways."""
        weights, most = np.array(aside.weights), len(aside.weights[0])
        ways_aside = falling([self._shoe[aside.value - 1] - k for k in range(_SPAN)], most)
        divisors: Floats = ways_aside * weights[:, None] @ self._per_way[_SUMS[:most]]
        return divisors


@cache
def _of_holdings(values: tuple[int, ...]) -> tuple[Ints, Ints]:
    """The distinct counts of these values among the holdings, and each holding's place in them."""
    return distinct_rows(_CARD_COUNTS[:, values])


@cache
def _of_ends(dealer: DealerEnds, values: tuple[int, ...]) -> tuple[Ints, list[Ints]]:
    """Like `_of_holdings`, for a dealer's ends. The places are [result][end]."""
    counts, places = distinct_rows(_CARD_COUNTS[:, values][np.concatenate(dealer.ends)])
    return counts, np.split(places, list(accumulate(map(len, dealer.ends))))


def falling(counts: Sequence[float], span: int) -> Floats:
    """[count, k]: the ways to draw `k` of `count` cards, in order."""
    ways = np.ones((len(counts), span))
    np.cumprod(np.subtract.outer(counts, np.arange(span - 1.0)), axis=1, out=ways[:, 1:])
    return ways


_RANKED = BEATEN.argsort(kind="stable")
"""The holdings in the order in which the formula takes them."""
_RANKS = _RANKED.argsort()


class Chances:
    """The chances of any holdings for each case of `aside`, computed on demand and cached."""

    def __init__(self, formula: Formula, aside: CardsAside) -> None:
        self._formula, self._aside = formula, aside
        self._table: Floats = np.empty((0, len(DealerResult), len(formula.dealer.ups)))
        self._rows = np.full(BUSTED * len(aside.weights), -1, dtype=np.int16)
        """For each holding by rank, and each case: its row of the table, or -1 if none yet."""
        self._adding = Lock()

    def of(self, holdings: Ints, cases: Ints | int = 0) -> Floats:
        """[holding, result, up]: their chances. A total that loses may be counted as a bust."""
        keys = _RANKS[holdings] * len(self._aside.weights) + cases
        if len(missing := keys[self._rows[keys] < 0]):
            self._add(np.flatnonzero(np.bincount(missing) > 0))
        rows: Ints = self._rows[keys]
        return self._table.take(rows, axis=0)

    def worths(self, holdings: Ints, paid: Floats, cases: Ints | int = 0) -> Floats:
        """[holding, up]: the sum of chance times payoff, given [holding, result] or [result]."""
        worths: Floats = np.einsum("...ru,...r->...u", self.of(holdings, cases), paid)
        return worths

    def _add(self, keys: Ints) -> None:
        ranks, cases = np.divmod(keys, len(self._aside.weights))
        rows = self._formula.chances(_RANKED[ranks], self._aside, cases)
        with self._adding:  # Threads that ask about the same shoe share this object.
            self._table = np.concatenate([self._table, rows])
            self._rows[keys] = np.arange(len(self._table) - len(rows), len(self._table))


class DealChances:
    """The chances for one dealer and one shoe. They depend on no other rule, so are shared."""

    def __init__(self, dealer: DealerEnds, shoe: tuple[float, ...]) -> None:
        """`shoe` is from before the round's first card. An average shoe may have fractions."""
        self.dealer, self.shoe = dealer, shoe
        self._formula = Formula(dealer, shoe)
        self._chances: dict[CardsAside, Chances] = {}
        self.split_worths: dict[Hashable, Floats] = {}
        """The cache of `splits.split_worth`, kept here so that it is freed with the deal."""
        self._parts: dict[tuple[int, ...], DealChances] = {}

    def chances(self, aside: CardsAside = NOTHING_ASIDE) -> Chances:
        if aside not in self._chances:
            self._chances[aside] = Chances(self._formula, aside)
        return self._chances[aside]

    def showing(self, ups: tuple[int, ...]) -> "DealChances":
        """The same deal with only some of its up cards."""
        if ups != self.dealer.ups and ups not in self._parts:
            self._parts[ups] = DealChances(showing(self.dealer, ups), self.shoe)
        return self._parts.get(ups, self)
