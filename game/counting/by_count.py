"""The edge and frequency of each count, computed without dealing, and what a ramp wins."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.counting.ramp import USUAL_SPREAD, Ramp, RampStep
from game.counting.winnings import Winnings, rounds_an_hour

_MARGIN = 0.002
"""How far the mean of a round may be from the truth, in units."""
_SECOND_HAND_COVARIANCE = 0.37
"""Two hands share a dealer. This is their covariance over one hand's variance."""
_SIMPLE_BETS = (1, 2, 4, 8, USUAL_SPREAD)
_EDGE_FOR_A_STEP = 0.005
_SCALES_TRIED = 2000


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
        wins = [chance * edge for chance, edge in zip(self.chances, self.edges, strict=True)]
        squares = [chance * self.variance for chance in self.chances]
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


def best_ramp(
    counts: Sequence[int],
    wins: Sequence[float],
    squares: Sequence[float],
    spread: int,
    *,
    sit_out: bool = False,
) -> Ramp:
    """The rising ramp, in whole units from 1 to `spread`, that has the best SCORE.

    For each count, `wins` and `squares` are the sums of the results of one unit and of their
    squares. With `sit_out` it may also bet 0. If no ramp wins, it is the one that loses least
    while playing every round.
    """
    import numpy as np  # The game loads this module before NumPy.

    seen = [row for row in zip(counts, wins, squares, strict=True) if row[2] > 0]
    counts, wins, squares = zip(*seen, strict=True)
    # The best bets are these shares of some bankroll, rounded and held within the spread.
    shares = np.array(_rising([win / square for _, win, square in seen], squares))
    bets = np.ones(len(shares))
    if len(winning := shares[shares > 0]):
        scales = np.geomspace(1 / winning[-1], spread / winning[0], _SCALES_TRIED)
        ramps = np.outer(scales, shares).round().clip(0 if sit_out else 1, spread)
        if sit_out:
            ramps = ramps[(ramps == 1).any(axis=1)]  # So that the unit is the smallest bet.
        scores = ramps @ wins / np.sqrt(ramps**2 @ squares)
        bets = ramps[np.argmax(scores.round(9)) if scores.max() > 0 else -1]
    return Ramp.of(dict(zip(counts, bets.tolist(), strict=True)))


def _rising(values: Sequence[float], weights: Sequence[float]) -> list[float]:
    """The nearest non-decreasing values, found by pooling neighbours that decrease."""
    pools: list[tuple[float, float, int]] = []
    for value, weight in zip(values, weights, strict=True):
        total, size = value * weight, 1
        while pools and pools[-1][0] / pools[-1][1] >= total / weight:
            last_total, last_weight, last_size = pools.pop()
            total, weight, size = total + last_total, weight + last_weight, size + last_size
        pools.append((total, weight, size))
    return [total / weight for total, weight, size in pools for _ in range(size)]
