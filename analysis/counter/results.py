"""What a counter's rounds came to. Money is in units, and every round counts, played or not."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from analysis.simulator.results import Interval
from game.core import Rules
from game.counting import Index, System
from game.counting.ramp import Ramp

USUAL_RISK = 0.05
_RARE = 0.002
_FEWEST_BETS = 100
"""Fewer results may be so alike by chance that their interval is far too narrow."""


class AtCount(NamedTuple):
    """The rounds that began at one count."""

    count: int  # type: ignore[assignment]
    rounds: int
    frequency: float
    player_edge: float
    """The mean result, as a fraction of the initial bet."""
    std_dev: float
    """Of one round's result, in initial bets."""
    bet: float

    @property
    def std_error(self) -> float:
        return self.std_dev / math.sqrt(self.rounds)


@dataclass(frozen=True)
class CounterResults:
    rounds: int
    win_per_100: float
    std_error: float | None
    """Of that win. One round has none."""
    std_dev: float | None
    """Of one round's result."""
    mean_bet: float
    score: float
    """1,000,000 times a round's squared mean over its variance; 0 for a counter who loses."""
    n0: float | None
    """The rounds after which the expected win is one standard deviation; None with no win."""
    ramp: Ramp
    others: int
    seed: int
    system: System = field(repr=False)
    rules: Rules = field(repr=False)
    indices: tuple[Index, ...] = field(repr=False)
    by_count: tuple[AtCount, ...] = field(repr=False)
    """Every count that came up, from the lowest."""

    @property
    def interval(self) -> Interval | None:
        """The 95% interval of the win per 100 rounds."""
        return Interval.around(self.win_per_100, self.std_error)

    @property
    def wins(self) -> bool | None:
        """Whether the counter wins in the long run; None if these rounds leave that open."""
        interval, bets = self.interval, sum(row.rounds for row in self.by_count if row.bet)
        if interval is None or bets < _FEWEST_BETS or interval.low <= 0 <= interval.high:
            return None
        return interval.low > 0

    def dollars_per_hour(self, unit: float, pace: float) -> float:
        """The mean win, with a `unit` of so many dollars and `pace` rounds an hour."""
        return self.win_per_100 / 100 * pace * unit

    def risk_of_ruin(self, bankroll: float) -> float:
        """The chance of ever losing so many units, with the same ramp for ever."""
        if not bankroll >= 0:
            raise ValueError(f"a bankroll is 0 units or more, not {bankroll!r}")
        if not self.mean_bet:
            return 0.0
        return 1.0 if self.n0 is None else math.exp(-bankroll / self._bankroll_scale(self.n0))

    def bankroll_for(self, risk: float = USUAL_RISK) -> float | None:
        """The units that bring the risk of ruin down to `risk`; None if no bankroll does."""
        if not 0 < risk < 1:
            raise ValueError(f"a risk is a fraction between 0 and 1, such as 0.05, not {risk!r}")
        return None if self.n0 is None else -math.log(risk) * self._bankroll_scale(self.n0)

    def common_counts(self) -> list[AtCount]:
        """`by_count`, with the rare counts at each end added to the last common one."""
        rows = list(self.by_count)
        common = [place for place, row in enumerate(rows) if row.frequency >= _RARE]
        first, last = common[0], common[-1]
        if first == last:
            return [_pooled(rows[first].count, rows)]
        low, high = rows[: first + 1], rows[last:]
        return [_pooled(low[-1].count, low), *rows[first + 1 : last], _pooled(high[0].count, high)]

    def _bankroll_scale(self, n0: float) -> float:
        """A round's variance over twice its mean."""
        return n0 * self.win_per_100 / 100 / 2


def _pooled(count: int, rows: list[AtCount]) -> AtCount:
    rounds = sum(row.rounds for row in rows)
    edge = sum(row.rounds * row.player_edge for row in rows) / rounds
    squares = sum(row.rounds * (row.std_dev**2 + (row.player_edge - edge) ** 2) for row in rows)
    bet = sum(row.rounds * row.bet for row in rows) / rounds
    frequency = sum(row.frequency for row in rows)
    return AtCount(count, rounds, frequency, edge, math.sqrt(squares / rounds), bet)
