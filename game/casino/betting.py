"""How computer players choose a stake, in units of their smallest bet."""

from collections.abc import Callable
from typing import NamedTuple

_MOST_UNITS = 8


class BetContext(NamedTuple):
    """What a computer player knows when choosing a bet."""

    units: int
    """Their last bet."""
    net: int
    """The result of that bet, in cents."""
    true_count: int
    """By Hi-Lo, of the shoe that will be dealt."""


BettingStyle = Callable[[BetContext], int]


def flat(_: BetContext) -> int:
    return 1


def presses_wins(cues: BetContext) -> int:
    return _progression(cues, goes_on=cues.net > 0)


def chases_losses(cues: BetContext) -> int:
    return _progression(cues, goes_on=cues.net < 0)


def follows_the_count(cues: BetContext) -> int:
    return min(max(1, 2 * (cues.true_count - 1)), _MOST_UNITS)


def _progression(cues: BetContext, *, goes_on: bool) -> int:
    """Double the bet while the streak lasts, up to `_MOST_UNITS`. A push keeps the bet."""
    if not cues.net:
        return cues.units
    return 2 * cues.units if goes_on and cues.units < _MOST_UNITS else 1
