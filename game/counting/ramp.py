"""Ramps: the bet for each count, and how people write one."""

import math
import re
from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from game.counting.systems import MAX_COUNT, number

USUAL_SPREAD = 12
MIN_UNITS, LARGEST_BET = 0.001, 1000
_EXAMPLE = '"0:1 1:2 2:4 3:8 4:12"'
_FILLER = r"^\W*?([tr]c)?\s*<=|\b[tr]c|>=|\s*units?\b"
"""Words to drop. The first bet holds below its count anyway, and each from its count up."""
_COLON = r"\s*(?::|(?<!<)=)\s*(\$?)\s*"
_THOUSANDS = r"(?<=\d),(?=\d{3}(?![\d+:]))"


class RampStep(NamedTuple):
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

    steps: tuple[RampStep, ...]
    unit: float | None = field(default=None, compare=False)
    """Its smallest bet in dollars, if it was written in dollars."""

    def __post_init__(self) -> None:
        if not self.steps:
            raise ValueError(f"a ramp needs a count and a bet, as in {_EXAMPLE}")
        for count, bet in self.steps:
            if count % 1:
                raise ValueError(f"a ramp's counts are whole numbers, not {count:g}")
            if abs(count) > MAX_COUNT:
                raise ValueError(f"no count is as far from 0 as {count:g}")
            if bet and not MIN_UNITS <= bet <= LARGEST_BET:
                raise ValueError(
                    f"a bet is 0, or from {MIN_UNITS} to {LARGEST_BET:,} units, not {bet:g}"
                )
        steps = sorted(
            RampStep(int(count), bet if bet % 1 else int(bet)) for count, bet in self.steps
        )
        for lower, higher in pairwise(steps):
            if lower.count == higher.count:
                raise ValueError(f"the ramp has two bets for a count of {lower.count}")
        if not any(step.bet for step in steps):
            raise ValueError("the ramp never bets. If it is in dollars, put it in single quotes")
        object.__setattr__(self, "steps", tuple(steps))

    def __str__(self) -> str:
        return " ".join(f"{count}:{bet:g}" for count, bet in self.steps)

    @classmethod
    def from_text(cls, text: str) -> "Ramp":
        """Read a ramp as people type it. A step may also be "4+:12", ">=4:12" or "TC 4 = 12".

        >>> ramp = Ramp.from_text("0:$250 2:$1,000")
        >>> str(ramp), ramp.unit
        ('0:1 2:4', 250.0)
        """
        plain = re.sub(_FILLER, "", text.replace("≥", ">=").replace("≤", "<=").lower())
        steps, plain = [], re.sub(_THOUSANDS, "", re.sub(_COLON, r":\1", plain))
        for word in re.findall(r"[^\s,;{}]+", plain):
            if re.fullmatch(r"[^:]+:(0\d+)?", word):  # What a shell leaves of "3:$5" or "3:$100".
                raise ValueError(f"{word!r} has no bet: put a ramp in dollars in single quotes")
            try:
                count, bet = map(number, re.sub(r"\+(?=:)|\$", "", word).split(":"))
            except ValueError:
                raise ValueError(f"{word!r} is not a count and its bet: write {_EXAMPLE}") from None
            if not 0 <= bet < math.inf and "$" in word:
                raise ValueError(f"{word!r} is not a bet of $0 or more")
            if bet and "$" in text and "$" not in word:
                raise ValueError(f"{word!r} is in units, and other bets are in dollars")
            steps.append(RampStep(count, bet))  # type: ignore[arg-type]
        unit = min((bet for _, bet in steps if bet > 0), default=None) if "$" in text else None
        return cls(tuple(RampStep(count, bet / (unit or 1)) for count, bet in steps), unit)

    @property
    def smallest(self) -> float:
        """The smallest bet above 0."""
        return min(step.bet for step in self.steps if step.bet)

    @classmethod
    def of(cls, bets: Mapping[int, float]) -> "Ramp":
        """The ramp with these bets by count. It has a step only where the bet changes."""
        rises = [RampStep(*now) for was, now in pairwise(sorted(bets.items())) if was[1] != now[1]]
        return cls((RampStep(rises[0].count - 1 if rises else 0, bets[min(bets)]), *rises))

    def at_most(self, units: float) -> "Ramp":
        return Ramp.of({count: min(bet, units) for count, bet in self.steps})

    def with_bet(self, count: int, units: float) -> "Ramp":
        """The ramp with a new bet from `count` to its step's end, adjusted so it never falls."""
        bets = {at: self.bet(at) for at in (count - 1, count, *(each[0] for each in self.steps))}
        old = bets[count]
        for at, bet in bets.items():
            bets[at] = min(bet, units) if at < count else units if bet == old else max(bet, units)
        return Ramp.of(bets)

    def bet(self, count: int) -> float:
        place = bisect_right(self.steps, count, key=lambda step: step.count)
        return self.steps[max(place - 1, 0)].bet
