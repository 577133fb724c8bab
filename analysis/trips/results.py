"""How trips turned out. A result is the dollars won, so a loss is below 0."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from analysis.counter.results import CounterResults
from analysis.trips.plan import TripPlan
from analysis.wording import format_chance, format_estimate
from game.core import Rules

PERCENTILES = (5, 25, 50, 75, 95)
BROKE_SHARES = (0.05, 0.25, 0.5)


class TripPercentiles(NamedTuple):
    """The results after so many rounds, at each of `PERCENTILES`. An ended trip keeps its last."""

    rounds: int
    bad: float
    low: float
    median: float
    high: float
    good: float


class Lifetime(NamedTuple):
    """The rounds within which a share of players go broke, if they play on with no goal."""

    share: float
    rounds: float
    margin: float | None
    """None if fewer were broke after `rounds`, where the simulation stopped."""


@dataclass(frozen=True)
class TripResults:
    mean: float
    std_error: float
    std_dev: float
    """The standard deviation of one trip's result."""
    ahead: float
    broke: float
    goal: float
    """The chances of a result above 0, of going broke and of reaching the goal."""
    mean_rounds: float
    mean_staked: float
    """The sum of a trip's initial bets."""
    trips: int
    seed: int
    plan: TripPlan
    risk: float
    rules: Rules = field(repr=False)
    standings: tuple[TripPercentiles, ...] = field(repr=False)
    """From the start of a trip to its end."""
    nets: NDArray[np.float64] = field(repr=False, compare=False)
    """Each trip's result."""
    long_run: CounterResults | None = field(repr=False)
    """For a counter, the long-run results of the same bets."""
    # An interrupted run leaves the rest unset, and a plan with no bankroll the last two.
    bankroll_needed: float | None = None
    """The bankroll that covers every bet of the trip, in all but `risk` of trips."""
    lasting_bet: int | None = None
    """A bet for which the plan's bankroll does that, or 0 if even $1 is too much."""
    lifetimes: tuple[Lifetime, ...] = ()
    """One for each of `BROKE_SHARES`."""

    @property
    def description(self) -> str:
        """The bets and the plan, in words."""
        if not self.long_run:
            return str(self.plan)
        most = f", and bets of at most ${self.plan.max_bet:,}" if self.plan.max_bet else ""
        return f"A unit of ${self.plan.bet:,}{most}. {self.plan.terms}"

    @property
    def verdict(self) -> str:
        """The answer in a sentence."""
        mean = f"{'wins' if self.mean > 0 else 'costs'} {format_estimate(abs(self.mean))}"
        chance, good = (
            (self.goal, "reach the goal") if self.plan.goal else (self.ahead, "end ahead")
        )
        chances = [f"{format_chance(chance)} of trips {good}"]
        if self.plan.bankroll:
            chances.append(f"{format_chance(self.broke)} go broke")
        return f"On average this trip {mean}: {', and '.join(chances)}."
