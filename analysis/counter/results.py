"""A counter's results. Money is in units, and every round counts, played or sat out."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from analysis.counter.player import CardCounter
from analysis.simulator.results import Z95, Interval
from analysis.wording import format_with_margin
from game.core import Rules
from game.core.money import DOLLAR, MIN_BET
from game.counting import Index, System
from game.counting.ramp import Ramp, RampStep
from game.counting.winnings import USUAL_RISK, Winnings

USUAL_BANKROLL = 10_000
LOWEST_MINIMUM = MIN_BET // DOLLAR
"""The smallest bet that a table is likely to take, in dollars."""

_MIN_BETS = 100
"""With fewer bets than this, the interval may be far too narrow by chance."""
_HARDLY_EVER = 0.001


class AtCount(NamedTuple):
    """The rounds that began at one count."""

    count: int  # type: ignore[assignment]
    rounds: int
    frequency: float
    player_edge: float
    """The mean result, as a fraction of the initial bet."""
    std_dev: float
    """The standard deviation of one round's result, with a bet of 1 on each spot."""
    bet: float
    frequency_margin: float | None
    edge_margin: float | None
    """None if the count came up too seldom to tell."""


@dataclass(frozen=True)
class Figures:
    """The main figures of some rounds. The win and deviation are for all spots together."""

    win_per_100: float
    std_dev: float | None
    """The standard deviation of one round's result. None after a single round."""
    mean_bet: float
    """The mean bet on each spot, in the rounds that are played."""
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
        """The mean win, with `unit` in dollars and `pace` in rounds an hour."""
        return self.win_per_100 / 100 * pace * unit

    def risk_of_ruin(self, bankroll: float) -> float:
        """The chance of ever losing `bankroll` units, with the same ramp for ever."""
        return self.winnings.risk_of_ruin(bankroll)

    def bankroll_for(self, risk: float = USUAL_RISK) -> float | None:
        """The units that bring the risk of ruin down to `risk`; None if no bankroll does."""
        return self.winnings.bankroll_for(risk)


Statistic = Callable[[Figures], float | None]
"""Any figure that is computed from the main ones, such as `lambda each: each.score`."""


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

    def margin(self, figure: Statistic) -> float | None:
        return jackknife([figure(each) for each in self.resamples])

    def format(self, figure: Statistic, kind: str = "", times: float = 1) -> tuple[str, str]:
        """A multiple of a figure, and its margin, as `format_with_margin` gives them."""
        margin = self.margin(figure)
        return format_with_margin((figure(self) or 0) * times, margin and margin * times, kind)

    @property
    def std_error(self) -> float | None:
        """The standard error of the win per 100 rounds."""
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
        if margin is None or self.played * self.rounds < _MIN_BETS:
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

    def safe_unit(self, bankroll: float, risk: float) -> float | None:
        """The largest unit within `risk`, in whole dollars or two digits. None with no win."""
        if not self.wins or not (unit := self.winnings.unit_for(bankroll, risk)):
            return None
        unit = min(unit, bankroll)  # The formula allows more, for a risk near 100%.
        digits = 0 if unit >= LOWEST_MINIMUM else 1 - math.floor(math.log10(unit))
        return float(math.floor(unit * 10**digits) / 10**digits)

    def share_from(self, count: int) -> float:
        """The share of rounds that begin at this count or above."""
        return sum(row.frequency for row in self.by_count if row.count >= count)


def jackknife(resampled: Sequence[float | None]) -> float | None:
    """The 95% margin of a figure, from its values with each group left out in turn."""
    values = [value for value in resampled if value is not None]
    if not values or len(values) < len(resampled):
        return None
    mean = math.fsum(values) / len(values)
    squares = math.fsum((value - mean) ** 2 for value in values)
    student = Z95 * (1 + (Z95**2 + 1) / 4 / (len(values) - 1))  # Close to Student's t.
    return student * math.sqrt(squares * (len(values) - 1) / len(values))


class Stakes(NamedTuple):
    """What turns results in units into dollars."""

    unit: float
    bankroll: float
    pace: float
    """Rounds an hour."""
    risk: float
    """The risk of ruin that the counter would accept."""

    @classmethod
    def of(
        cls,
        results: CounterResults,
        unit: float | None = None,
        bankroll: float = USUAL_BANKROLL,
        pace: float | None = None,
        risk: float = USUAL_RISK,
    ) -> "Stakes":
        """The default unit is the ramp's own, or else the largest that is safe at `risk`.

        Bets that lose have no safe unit, so they start from the lowest table minimum.
        """
        for name, amount in (("unit", unit), ("bankroll", bankroll), ("pace", pace)):
            if amount is not None and not 0 < amount < math.inf:
                raise ValueError(f"{name} must be above 0, not {amount!r}")
        unit = unit or results.ramp.unit or results.safe_unit(bankroll, risk)
        least = min(LOWEST_MINIMUM, bankroll) / results.ramp.smallest
        return cls(unit or least, bankroll, pace or results.counter.pace, risk)

    def hourly(self, figures: Figures) -> float:
        return figures.dollars_per_hour(self.unit, self.pace)

    def risk_of_ruin(self, figures: Figures) -> float:
        return figures.risk_of_ruin(self.bankroll / self.unit)

    def bankroll_needed(self, figures: Figures) -> float | None:
        units = figures.bankroll_for(self.risk)
        return units and units * self.unit
