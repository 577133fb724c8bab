"""The totals of a run so far, and the standard error of their mean."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from analysis.simulator.kernel import tables
from analysis.simulator.results import Milestone
from game.core import UNIT

_ENOUGH_BATCHES = 100
_MILESTONE_GROWTH = 1.05


@dataclass(frozen=True, eq=False)
class Totals:
    counts: NDArray[np.int64]
    """Rounds, by two-card score and net result."""
    batch_sums: NDArray[np.float64]
    """Over batches of whole shoes, the sums of 1, net * net, net * rounds and rounds * rounds.
    Net results are in tenths."""
    earlier: tuple[Milestone, ...] = ()
    """Earlier milestones, at growing intervals so that they stay few."""

    def __add__(self, more: "Totals") -> "Totals":
        earlier = self.earlier
        if not earlier or self.rounds > earlier[-1].rounds * _MILESTONE_GROWTH:
            earlier = self.milestones
        counts, sums = self.counts + more.counts, self.batch_sums + more.batch_sums
        return Totals(counts, sums, earlier)

    @property
    def milestones(self) -> tuple[Milestone, ...]:
        return (*self.earlier, Milestone(self.rounds, self.mean, self.std_error))

    @cached_property
    def rounds(self) -> int:
        return int(self.counts.sum())

    @cached_property
    def mean(self) -> float:
        """The player's mean result for a round."""
        return self._sum(power=1) / self.rounds

    @property
    def std_dev(self) -> float | None:
        """The standard deviation of one round's result. One round has none."""
        if self.rounds < 2:
            return None
        squares = self._sum(power=2) - self.rounds * self.mean**2
        return math.sqrt(max(squares, 0) / (self.rounds - 1))

    @property
    def std_error(self) -> float | None:
        """The standard error of the mean.

        Rounds from one shoe depend on each other, so this goes by batches of whole shoes, which
        do not. Only a run too short to show their variance treats its rounds as independent.
        """
        batches, net_squared, net_by_rounds, rounds_squared = self.batch_sums.tolist()
        if batches < _ENOUGH_BATCHES:
            return None if self.std_dev is None else self.std_dev / math.sqrt(self.rounds)
        mean = self.mean * UNIT
        squares = net_squared - 2 * mean * net_by_rounds + mean**2 * rounds_squared
        return math.sqrt(max(squares, 0) * batches / (batches - 1)) / (UNIT * self.rounds)

    def _sum(self, power: int) -> float:
        """The sum of the rounds' net results, in bets, to some power."""
        return float(self.counts.sum(axis=0) @ (np.array(tables.NETS) / UNIT) ** power)
