"""How computer players choose a stake, in units of their smallest bet."""

from collections.abc import Callable
from typing import NamedTuple

_MOST_UNITS = 8


class Cues(NamedTuple):
    """What somebody knows as they bet."""

    units: int
    """Their last bet."""
    net: int
    """What came of it, in cents."""
    true_count: int
    """By Hi-Lo, of the shoe that will be dealt."""


Betting = Callable[[Cues], int]


def flat(_: Cues) -> int:
    return 1


def presses_wins(cues: Cues) -> int:
    return _progression(cues, goes_on=cues.net > 0)


def chases_losses(cues: Cues) -> int:
    return _progression(cues, goes_on=cues.net < 0)


def follows_the_count(cues: Cues) -> int:
    return min(max(1, 2 * (cues.true_count - 1)), _MOST_UNITS)


def _progression(cues: Cues, *, goes_on: bool) -> int:
    """Double the bet while the run goes on and the nerve holds. A push changes nothing."""
    if not cues.net:
        return cues.units
    return 2 * cues.units if goes_on and cues.units < _MOST_UNITS else 1
