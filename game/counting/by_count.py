"""The edge and frequency of each count, computed without dealing, and what a ramp wins."""

from collections.abc import Callable
from typing import NamedTuple

from game.counting.ramp import USUAL_SPREAD, Ramp, RampStep
from game.counting.winnings import Winnings, rounds_an_hour

_MARGIN = 0.002
"""How far the mean of a round may be from the truth, in units."""
_SECOND_HAND_COVARIANCE = 0.37
"""Two hands share a dealer. This is their covariance over one hand's variance."""
_SIMPLE_BETS = (1, 2, 4, 8, USUAL_SPREAD)
_EDGE_FOR_A_STEP = 0.005


class Estimate(NamedTuple):
    """The edge and frequency of each count, for one table, system and set of indices."""

    lowest: int = 0
    """The count of the first entry in `chances` and `edges`."""
    chances: tuple[float, ...] = ()
    """The chance that a round starts at each count."""
    edges: tuple[float, ...] = ()
    """The player's edge at each count."""
    variance: float = 0
    """The variance of a round with a bet of one unit. It changes little with the count."""

    @property
    def counts(self) -> range:
        return range(self.lowest, self.lowest + len(self.chances))

    def edge(self, count: int) -> float:
        return self.edges[min(max(count - self.lowest, 0), len(self.edges) - 1)]

    def winnings(
        self, bet: Callable[[int], float], hands: Callable[[int], int] = lambda count: 1
    ) -> Winnings:
        """The winnings of a player who plays `hands(count)` hands of `bet(count)` units each."""
        mean = variance = 0.0
        for count, share in self._shares(hands):
            stake = hands(count) * bet(count)
            mean += share * stake * self.edge(count)
            variance += share * stake * bet(count) * self.variance_of(hands(count))
        return Winnings(mean, variance, _MARGIN)

    def variance_of(self, hands: int) -> float:
        """Each hand's share of a round's variance, with `hands` hands of one unit."""
        return self.variance * (1 + _SECOND_HAND_COVARIANCE * (hands - 1))

    def pace(self, hands: Callable[[int], int]) -> float:
        """Rounds an hour."""
        return 1 / sum(share / rounds_an_hour(hands(at)) for at, share in self._shares(hands))

    def best_ramp(self, spread: int = USUAL_SPREAD, *, sit_out: bool = False) -> Ramp:
        """The ramp from 1 to `spread` units that wins most for its risk."""
        import numpy as np

        from game.counting.best_ramp import best_ramp

        chances = np.array(self.chances)
        wins, squares = chances * self.edges, chances * self.variance
        return best_ramp(self.counts, wins, squares, spread, sit_out=sit_out)

    def simple_ramp(self) -> Ramp:
        """Bets of 1, 2, 4, 8 and 12 units at evenly spaced counts, from the first that wins.

        The commonest count, that of a fresh shoe, has one unit even if it wins.
        """
        losing = [count for count in self.counts if self.edge(count) <= 0]
        if not losing or losing[-1] == self.counts[-1]:
            return Ramp((RampStep(0, 1),))
        commonest = self.counts[self.chances.index(max(self.chances))]
        first = max(losing[-1], commonest) + 1
        rise = (self.edge(first + 3) - self.edge(first - 1)) / 4
        stride = max(1, round(_EDGE_FOR_A_STEP / rise)) if rise > 0 else 1
        counts = first - 1, *range(first, first + stride * (len(_SIMPLE_BETS) - 1), stride)
        return Ramp(tuple(map(RampStep, counts, _SIMPLE_BETS)))

    def _shares(self, hands: Callable[[int], int]) -> list[tuple[int, float]]:
        """The share of rounds at each count. A second hand uses cards, leaving fewer rounds."""
        rounds = [p / (1 + hands(at)) for at, p in zip(self.counts, self.chances, strict=True)]
        total = sum(rounds)
        return [(at, each / total) for at, each in zip(self.counts, rounds, strict=True)]
