"""A counter's results. Money is in units, and every round counts, played or sat out."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from analysis.counter.player import CardCounter
from analysis.simulator.results import Z95, Interval
from game.core import Rules
from game.counting import Index, System
from game.counting.ramp import Ramp, RampStep
from game.counting.winnings import USUAL_RISK, Winnings

_FEWEST_BETS = 100
"""Fewer results may be so alike by chance that their interval is far too narrow."""
_HARDLY_EVER = 0.001


class AtCount(NamedTuple):
    """The rounds that began at one count."""

    count: int  # type: ignore[assignment]
    rounds: int
    frequency: float
    player_edge: float
    """The mean result, as a fraction of the initial bet."""
    std_dev: float
    """Of one round's result, with a bet of 1 on each spot."""
    bet: float
    frequency_margin: float | None
    edge_margin: float | None
    """None if the count came up too seldom to tell."""


@dataclass(frozen=True)
class Figures:
    """The main figures of some rounds. The win and deviation are for all spots together."""

    win_per_100: float
    std_dev: float | None
    """Of one round's result. One round has none."""
    mean_bet: float
    """On each spot, in the rounds that are played."""
    played: float
    """The share of rounds that are not sat out."""
    player_edge: float
    """The win, as a fraction of the initial bets."""

    @property
    def winnings(self) -> Winnings:
        return Winnings(self.win_per_100 / 100, (self.std_dev or 0) ** 2)

    @property
    def score(self) -> float:
        """1,000,000 times a round's squared mean over its variance; 0 for a counter who loses."""
        return self.winnings.score

    @property
    def n0(self) -> float | None:
        """The rounds after which the expected win is one standard deviation; None with no win."""
        return self.winnings.n0

    def dollars_per_hour(self, unit: float, pace: float) -> float:
        """The mean win, with a `unit` of so many dollars and `pace` rounds an hour."""
        return self.win_per_100 / 100 * pace * unit

    def risk_of_ruin(self, bankroll: float) -> float:
        """The chance of ever losing so many units, with the same ramp for ever."""
        return self.winnings.risk_of_ruin(bankroll)

    def bankroll_for(self, risk: float = USUAL_RISK) -> float | None:
        """The units that bring the risk of ruin down to `risk`; None if no bankroll does."""
        return self.winnings.bankroll_for(risk)


@dataclass(frozen=True)
class CounterResults(Figures):
    rounds: int
    seed: int
    counter: CardCounter = field(repr=False)
    rules: Rules = field(repr=False)
    by_count: tuple[AtCount, ...] = field(repr=False)
    """Every count that came up, from the lowest."""
    common_counts: tuple[AtCount, ...] = field(repr=False)
    """The same, with the rare counts at each end added to the last common one."""
    resamples: tuple[Figures, ...] = field(repr=False)
    """The figures with each group of shoes left out in turn; none if there were too few shoes."""

    @property
    def system(self) -> System:
        return self.counter.system

    @property
    def ramp(self) -> Ramp:
        return self.counter.ramp

    @property
    def indices(self) -> tuple[Index, ...]:
        return self.counter.indices

    @property
    def others(self) -> int:
        return self.counter.others

    def margin(self, figure: Callable[[Figures], float | None]) -> float | None:
        """The margin of any figure, such as `lambda each: each.score`."""
        return jackknife([figure(each) for each in self.resamples])

    @property
    def std_error(self) -> float | None:
        """Of the win per 100 rounds."""
        margin = self.margin(lambda each: each.win_per_100)
        return None if margin is None else margin / Z95

    @property
    def interval(self) -> Interval | None:
        """The 95% interval of the win per 100 rounds."""
        return Interval.around(self.win_per_100, self.std_error)

    @property
    def wins(self) -> bool | None:
        """Whether the counter wins in the long run; None if these rounds leave that open."""
        margin = self.margin(lambda each: each.winnings.mean)
        if margin is None or self.played * self.rounds < _FEWEST_BETS:
            return None
        return self.winnings._replace(margin=margin).wins

    @property
    def unreached(self) -> tuple[RampStep, ...]:
        """The steps of a given ramp that the count hardly ever reaches."""
        if self.counter.spread or not self.resamples:
            return ()
        first, *later = self.ramp.steps
        low = (first,) if later and self.share_from(later[0].count) > 1 - _HARDLY_EVER else ()
        return (*low, *(step for step in later if self.share_from(step.count) < _HARDLY_EVER))

    def share_from(self, count: int) -> float:
        """The share of rounds that begin at this count or above."""
        return sum(row.frequency for row in self.by_count if row.count >= count)


def jackknife(resampled: Sequence[float | None]) -> float | None:
    """The margin of a figure, from its values with each group left out in turn."""
    values = [value for value in resampled if value is not None]
    if not values or len(values) < len(resampled):
        return None
    mean = math.fsum(values) / len(values)
    squares = math.fsum((value - mean) ** 2 for value in values)
    student = Z95 * (1 + (Z95**2 + 1) / 4 / (len(values) - 1))  # Close to Student's t.
    return student * math.sqrt(squares * (len(values) - 1) / len(values))
