"""The win and the risk of a way of betting, for both the game and the `count` command."""

import math
from typing import NamedTuple

USUAL_RISK = 0.05


class Winnings(NamedTuple):
    """The result of one round, in units. A round that is sat out counts as a round.

    >>> winnings = Winnings(mean=0.02, variance=16, margin=0.002)
    >>> winnings.wins, round(winnings.bankroll_for(0.05)), round(winnings.risk_of_ruin(400), 2)
    (True, 1198, 0.37)
    """

    mean: float
    variance: float
    margin: float = 0
    """How far off the mean may be."""

    @property
    def wins(self) -> bool | None:
        """Whether these bets beat the table. None if the margin leaves that open."""
        return None if abs(self.mean) <= self.margin else self.mean > 0

    @property
    def n0(self) -> float | None:
        """The rounds after which the expected win is one standard deviation. None for a loser."""
        return self.variance / self.mean**2 if self.mean > 0 and self.variance else None

    @property
    def score(self) -> float:
        """Dollars won in 100 rounds with the best unit for $10,000. It is 0 for a loser."""
        return 1_000_000 / self.n0 if self.n0 else 0.0

    def risk_of_ruin(self, bankroll: float) -> float:
        """The chance of ever losing `bankroll` units, playing the same bets for ever."""
        if not bankroll >= 0:
            raise ValueError(f"a bankroll is 0 units or more, not {bankroll!r}")
        if not self.variance:
            return float(self.mean < 0)
        return math.exp(-2 * max(self.mean, 0) * bankroll / self.variance)

    def bankroll_for(self, risk: float = USUAL_RISK) -> float | None:
        """The units that bring the risk of ruin down to `risk`. None if no bankroll does."""
        if not 0 < risk < 1:
            raise ValueError(f"a risk is a fraction between 0 and 1, such as 0.05, not {risk!r}")
        return -math.log(risk) * self.variance / self.mean / 2 if self.n0 else None

    def unit_for(self, bankroll: float, risk: float = USUAL_RISK) -> float | None:
        """The largest unit that keeps the risk of ruin to `risk`, in the bankroll's money."""
        needed = self.bankroll_for(risk)
        return bankroll / needed if needed else None


def rounds_an_hour(hands: int = 1) -> int:
    """The pace of a table with `hands` spots in play: 100 for one, and 60 for five."""
    return round(600 / (5 + hands))
