"""A shoe's chances, computed on demand and cached."""

from threading import Lock

import numpy as np

from game.core import DealerResult
from game.odds.method.dealer import DealerEnds, showing
from game.odds.method.formula import BEATEN, NOTHING_ASIDE, CardsAside, Formula
from game.odds.method.holdings import BUSTED, Floats, Ints

_RANKED = BEATEN.argsort(kind="stable")
"""The holdings in the order in which the formula takes them."""
_RANKS = _RANKED.argsort()


class Chances:
    """The chances of any holdings, for each case of `aside`."""

    def __init__(self, formula: Formula, aside: CardsAside) -> None:
        self._formula, self._aside = formula, aside
        self._table: Floats = np.empty((0, len(DealerResult), len(formula.dealer.ups)))
        self._rows = np.full(BUSTED * len(aside.weights), -1, dtype=np.int16)
        """For each holding by rank, and each case: its row of the table, or -1 if none yet."""
        self._adding = Lock()

    def of(self, holdings: Ints, cases: Ints | int = 0) -> Floats:
        """[holding, result, up]. A total that the holding beats may be counted as a bust."""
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
