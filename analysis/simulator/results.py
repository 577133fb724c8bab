"""What a run of rounds came to, and how sure that is."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from game.core import UNIT

Z95 = 1.959964
"""A 95% interval reaches this many standard errors to each side."""

_ENOUGH_BATCHES = 100


class BatchSums(NamedTuple):
    """Sums over batches of whole shoes, each with its net result and its number of rounds."""

    batches: int = 0
    net_squared: int = 0
    net_by_rounds: int = 0
    rounds_squared: int = 0


@dataclass(frozen=True)
class Results:
    counts: Mapping[tuple[int, int], int] = field(default_factory=dict)
    """Rounds by their score on the first two cards and their net result, in tenths of a bet."""
    sums: BatchSums = field(default_factory=BatchSums)

    def __add__(self, other: "Results") -> "Results":
        counts = Counter(self.counts)
        counts.update(other.counts)
        return Results(counts, BatchSums(*map(sum, zip(self.sums, other.sums, strict=True))))

    @property
    def rounds(self) -> int:
        return sum(self.counts.values())

    @property
    def spread(self) -> dict[float, int]:
        """Rounds by their net result, in initial bets, from the worst to the best."""
        rounds = Counter[int]()
        for (_, net), count in self.counts.items():
            rounds[net] += count
        return {net / UNIT: rounds[net] for net in sorted(rounds)}

    @property
    def house_edge(self) -> float:
        """The mean loss per round, as a fraction of the initial bet."""
        return -self._sum(power=1) / (UNIT * self.rounds)

    @property
    def std_dev(self) -> float | None:
        """The standard deviation of one round's result, in initial bets. One round has none."""
        rounds = self.rounds
        if rounds < 2:
            return None
        squares = rounds * self._sum(power=2) - self._sum(power=1) ** 2
        return math.sqrt(squares / (rounds * (rounds - 1))) / UNIT

    @property
    def std_error(self) -> float | None:
        """The standard error of the edge.

        Rounds from one shoe depend on each other, so this goes by batches of whole shoes, which
        do not. Only a run too short to show their variance treats its rounds as independent.
        """
        rounds, net = self.rounds, self._sum(power=1)
        batches, net_squared, net_by_rounds, rounds_squared = self.sums
        if batches < _ENOUGH_BATCHES:
            return None if self.std_dev is None else self.std_dev / math.sqrt(rounds)
        # The sum over batches of (net - mean * rounds) ** 2, kept in integers until the end.
        squares = (
            net_squared * rounds**2 - 2 * net_by_rounds * net * rounds + rounds_squared * net**2
        ) / rounds**2
        return math.sqrt(squares * batches / (batches - 1)) / (UNIT * rounds)

    @property
    def interval(self) -> tuple[float, float] | None:
        """The 95% interval of the edge."""
        if self.std_error is None:
            return None
        return self.house_edge - Z95 * self.std_error, self.house_edge + Z95 * self.std_error

    def _sum(self, power: int) -> int:
        return sum(int(net**power) * count for (_, net), count in self.counts.items())
