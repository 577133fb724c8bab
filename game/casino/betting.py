"""How computer players choose a stake, in units of their smallest bet."""

from collections.abc import Callable
from typing import NamedTuple

_MOST_UNITS = 8


class Outlook(NamedTuple):
    """What somebody knows as they bet."""

    units: int
    """Their last bet."""
    net: int
    """What came of it, in cents."""
    true_count: int
    """By Hi-Lo, of the shoe that will be dealt."""


Betting = Callable[[Outlook], int]


def flat(_: Outlook) -> int:
    return 1


def presses_wins(outlook: Outlook) -> int:
    return _progression(outlook, goes_on=outlook.net > 0)


def chases_losses(outlook: Outlook) -> int:
    return _progression(outlook, goes_on=outlook.net < 0)


def follows_the_count(outlook: Outlook) -> int:
    return min(max(1, 2 * (outlook.true_count - 1)), _MOST_UNITS)


def _progression(outlook: Outlook, *, goes_on: bool) -> int:
    """Double the bet while the run goes on and the nerve holds. A push changes nothing."""
    if not outlook.net:
        return outlook.units
    return 2 * outlook.units if goes_on and outlook.units < _MOST_UNITS else 1
