"""The best ramp for a spread, given what a round is worth at each count."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from game.counting.ramp import Ramp

_SCALES_TRIED = 2000


def best_ramp(
    counts: Sequence[int],
    wins: NDArray[np.float64],
    squares: NDArray[np.float64],
    spread: int,
    *,
    sit_out: bool = False,
) -> Ramp:
    """The rising ramp, in whole units from 1 to `spread`, that has the best SCORE.

    For each count, `wins` and `squares` are the sums of the results of one unit and of their
    squares. With `sit_out` it may also bet 0. If no ramp wins, it is the one that loses least
    while playing every round.
    """
    seen = squares > 0
    counts, wins, squares = np.array(counts)[seen].tolist(), wins[seen], squares[seen]
    # The best bets are these shares of some bankroll, rounded and held within the spread.
    shares = _rising(wins / squares, squares)
    bets = np.ones(len(shares))
    if len(winning := shares[shares > 0]):
        scales = np.geomspace(1 / winning[-1], spread / winning[0], _SCALES_TRIED)
        ramps = np.outer(scales, shares).round().clip(0 if sit_out else 1, spread)
        if sit_out:
            ramps = ramps[(ramps == 1).any(axis=1)]  # So that the unit is the smallest bet.
        merits = ramps @ wins / np.sqrt(ramps**2 @ squares)
        bets = ramps[np.argmax(merits.round(9)) if merits.max() > 0 else -1]
    return Ramp.of(dict(zip(counts, bets.tolist(), strict=True)))


def _rising(values: NDArray[np.float64], weights: NDArray[np.float64]) -> NDArray[np.float64]:
    """The nearest non-decreasing values, found by pooling neighbours that decrease."""
    pools: list[tuple[float, float, int]] = []
    for value, weight in zip(values, weights, strict=True):
        total, size = value * weight, 1
        while pools and pools[-1][0] / pools[-1][1] >= total / weight:
            last_total, last_weight, last_size = pools.pop()
            total, weight, size = total + last_total, weight + last_weight, size + last_size
        pools.append((total, weight, size))
    return np.array([total / weight for total, weight, size in pools for _ in range(size)])
