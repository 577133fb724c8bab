"""The results of a simulation."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from game.core import UNIT, Rules

Z95 = 1.959964
"""A 95% interval reaches this many standard errors to each side."""
MAX_LISTED = 1_000_000
"""The most rounds that can be listed one by one, which is about what a spreadsheet holds."""
MIN_FOR_AN_INTERVAL = 1_000
"""The commands show no interval for fewer rounds than this."""


class Interval(NamedTuple):
    low: float
    high: float

    @classmethod
    def around(cls, mean: float, std_error: float | None) -> "Interval | None":
        """The 95% interval."""
        return None if std_error is None else cls(mean - Z95 * std_error, mean + Z95 * std_error)


class Milestone(NamedTuple):
    """A run's mean after some number of rounds."""

    rounds: int
    mean: float
    """The player's mean result for a round."""
    std_error: float | None


@dataclass(frozen=True)
class Results:
    rounds: int
    house_edge: float
    """The mean loss per round, as a fraction of the initial bet."""
    std_error: float | None
    """The standard error of the edge. None after a single round."""
    std_dev: float | None
    """The standard deviation of one round's result, in initial bets."""
    seed: int
    rules: Rules = field(repr=False)
    counts: Mapping[tuple[int, int], int] = field(repr=False)
    """Rounds by their score on the first two cards and their net result, in tenths of a bet."""
    milestones: tuple[Milestone, ...] = field(repr=False)

    @property
    def interval(self) -> Interval | None:
        """The 95% interval of the edge."""
        return Interval.around(self.house_edge, self.std_error)

    @property
    def spread(self) -> dict[float, int]:
        """Rounds by their net result, in initial bets, from the worst to the best."""
        rounds = Counter[int]()
        for (_, net), count in self.counts.items():
            rounds[net] += count
        return {net / UNIT: rounds[net] for net in sorted(rounds)}
