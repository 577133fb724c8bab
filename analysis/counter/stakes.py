"""A counter's results in dollars: the unit, the bankroll and the pace."""

import math
from typing import NamedTuple

from analysis.counter.results import CounterResults, Figures
from game.core.money import DOLLAR, MIN_BET
from game.counting.winnings import USUAL_RISK

USUAL_BANKROLL = 10_000
LOWEST_MINIMUM = MIN_BET // DOLLAR
"""The smallest bet that a table is likely to take."""


class Stakes(NamedTuple):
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
        """The stakes. The default unit is the ramp's own, or the largest that is safe at `risk`.

        Bets that lose have no safe unit, so they start from the lowest table minimum.
        """
        unit = unit or results.ramp.unit or unit_for(results, bankroll, risk)
        least = min(LOWEST_MINIMUM, bankroll) / results.ramp.smallest
        return cls(unit or least, bankroll, pace or results.counter.pace, risk)

    def hourly(self, figures: Figures) -> float:
        return figures.dollars_per_hour(self.unit, self.pace)

    def risk_of_ruin(self, figures: Figures) -> float:
        return figures.risk_of_ruin(self.bankroll / self.unit)

    def bankroll_needed(self, figures: Figures) -> float | None:
        units = figures.bankroll_for(self.risk)
        return units and units * self.unit


def unit_for(results: CounterResults, bankroll: float, risk: float) -> float | None:
    """The largest safe unit, rounded down to whole dollars or two digits. None if no win."""
    if not results.wins or not (unit := results.winnings.unit_for(bankroll, risk)):
        return None
    digits = 0 if unit >= LOWEST_MINIMUM else 1 - math.floor(math.log10(unit))
    return float(math.floor(unit * 10**digits) / 10**digits)
