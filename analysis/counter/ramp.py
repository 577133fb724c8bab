"""Ramps: how people write one, and the best one for a spread."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.counting.systems import number

USUAL_SPREAD = 12
LARGEST_BET = 1000
_EXAMPLE = '"0:1 1:2 2:4 3:8 4:12"'
_SCALES_TRIED = 2000


class Step(NamedTuple):
    count: int  # type: ignore[assignment]
    bet: float
    """In units, from that count up. A bet of 0 sits the round out."""


@dataclass(frozen=True)
class Ramp:
    """Steps in order of count. The first bet also holds below its count.

    >>> ramp = Ramp.from_text("0:1, +2:4, +4:12")
    >>> [ramp.bet(count) for count in range(-1, 6)]
    [1, 1, 1, 4, 4, 12, 12]
    """

    steps: tuple[Step, ...]

    def __post_init__(self) -> None:
        if not self.steps:
            raise ValueError(f"a ramp needs a count and a bet, as in {_EXAMPLE}")
        for count, bet in self.steps:
            if count % 1:
                raise ValueError(f"a ramp's counts are whole numbers, not {count:g}")
            if not 0 <= bet <= LARGEST_BET:
                raise ValueError(f"a bet is from 0 to {LARGEST_BET:,} units, not {bet:g}")
        steps = sorted(Step(int(count), bet if bet % 1 else int(bet)) for count, bet in self.steps)
        for lower, higher in pairwise(steps):
            if lower.count == higher.count:
                raise ValueError(f"the ramp has two bets for a count of {lower.count}")
        if not any(step.bet for step in steps):
            raise ValueError("the ramp never bets")
        object.__setattr__(self, "steps", tuple(steps))

    def __str__(self) -> str:
        return " ".join(f"{count}:{bet:g}" for count, bet in self.steps)

    @classmethod
    def from_text(cls, text: str) -> "Ramp":
        steps = []
        for word in re.findall(r"[^\s,;]+", re.sub(r"\s*:\s*", ":", text)):
            try:
                count, bet = map(number, word.split(":"))
            except ValueError:
                raise ValueError(f"{word!r} is not a count and its bet: write {_EXAMPLE}") from None
            steps.append(Step(count, bet))  # type: ignore[arg-type]
        return cls(tuple(steps))

    def bet(self, count: int) -> float:
        place = bisect_right(self.steps, count, key=lambda step: step.count)
        return self.steps[max(place - 1, 0)].bet


def best_ramp(
    counts: Sequence[int], wins: NDArray[np.float64], squares: NDArray[np.float64], spread: int
) -> Ramp:
    """The rising ramp, in whole units from 1 to `spread`, that has the best SCORE.

    For each count, `wins` and `squares` are the sums of the results of one unit and of their
    squares. If no ramp wins, it is the one that loses least.
    """
    seen = squares > 0
    counts, wins, squares = np.array(counts)[seen].tolist(), wins[seen], squares[seen]
    # The best bets are these shares of some bankroll, rounded and held within the spread.
    shares = _rising(wins / squares, squares)
    bets = np.ones(len(shares))
    if len(winning := shares[shares > 0]):
        scales = np.geomspace(1 / winning[-1], spread / winning[0], _SCALES_TRIED)
        ramps = np.outer(scales, shares).round().clip(1, spread)
        merits = ramps @ wins / np.sqrt(ramps**2 @ squares)
        bets = ramps[np.argmax(merits.round(9)) if merits.max() > 0 else -1]
    rises = [Step(counts[place + 1], bets[place + 1]) for place in np.flatnonzero(np.diff(bets))]
    return Ramp((Step(rises[0].count - 1, bets[0]), *rises) if rises else (Step(0, 1),))


def _rising(values: NDArray[np.float64], weights: NDArray[np.float64]) -> NDArray[np.float64]:
    """The nearest values that never fall: neighbours that do are pooled into their mean."""
    pools: list[tuple[float, float, int]] = []
    for value, weight in zip(values, weights, strict=True):
        total, size = value * weight, 1
        while pools and pools[-1][0] / pools[-1][1] >= total / weight:
            last_total, last_weight, last_size = pools.pop()
            total, weight, size = total + last_total, weight + last_weight, size + last_size
        pools.append((total, weight, size))
    return np.array([total / weight for total, weight, size in pools for _ in range(size)])
