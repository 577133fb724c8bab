"""How trips turned out. A result is the dollars won, so a loss is below 0."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from analysis.trips.plan import TripPlan
from analysis.wording import chance_name, rounded_dollars
from game.core import Rules

PERCENTILES = (5, 25, 50, 75, 95)


class Standing(NamedTuple):
    """The results after so many rounds, at each of `PERCENTILES`. An ended trip keeps its last."""

    rounds: int
    bad: float
    low: float
    median: float
    high: float
    good: float


@dataclass(frozen=True)
class TripResults:
    mean: float
    std_error: float
    """Of the mean."""
    std_dev: float
    """Of one trip's result."""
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
    rules: Rules = field(repr=False)
    standings: tuple[Standing, ...] = field(repr=False)
    """From the start of a trip to its end."""
    nets: NDArray[np.float64] = field(repr=False, compare=False)
    """Each trip's result."""

    @property
    def verdict(self) -> str:
        """The answer in a sentence."""
        mean = f"{'wins' if self.mean > 0 else 'costs'} {rounded_dollars(abs(self.mean))}"
        chance, good = (
            (self.goal, "reach the goal") if self.plan.goal else (self.ahead, "end ahead")
        )
        chances = [f"{chance_name(chance)} of trips {good}"]
        if self.plan.bankroll:
            chances.append(f"{chance_name(self.broke)} go broke")
        return f"On average this trip {mean}: {', and '.join(chances)}."
