"""The totals on which a dealer draws, and where each card leads from them."""

from dataclasses import dataclass
from functools import cache, lru_cache

from game.core import ACE, TEN, VALUES, DealerResult, Rules, Total, dealer_result, total_of
from game.odds.holdings import LONG

Step = Total | DealerResult


@dataclass(frozen=True, eq=False)
class Dealer:
    """A natural is a 21 here. It is set apart afterwards, by its own chance."""

    ups: tuple[int, ...]
    steps: dict[Total, tuple[Step, ...]]
    """For each total that the dealer draws on, the next such total or the result, by value."""

    @property
    def lone_up(self) -> int:
        """The up card if there is only one, or else 0. It need not be in every pile."""
        return self.ups[0] if len(self.ups) == 1 else 0


def dealer_of(rules: Rules, ups: tuple[int, ...]) -> Dealer:
    """One shared object for all the rules under which the dealer draws alike."""
    return _dealer(_steps(rules, ups), ups)


def pips_of(total: Total) -> int:
    return total.points - (TEN if total.soft else 0)


@lru_cache(maxsize=64)
def naturals(rules: Rules, ups: tuple[int, ...]) -> tuple[bool, ...]:
    """[up]: whether it makes a natural with a ten or an ace."""
    holes = (TEN if up == ACE else ACE for up in ups)
    return tuple(rules.is_natural(total_of(two), cards=2) for two in zip(ups, holes, strict=True))


@lru_cache(maxsize=64)
def _steps(rules: Rules, ups: tuple[int, ...]) -> tuple[tuple[Total, tuple[Step, ...]], ...]:
    def step(total: Total) -> Step:
        result = dealer_result(rules, total, LONG)
        return total if result is None else result

    steps = {}
    waiting = [total_of([up]) for up in ups]
    for total in waiting:
        if total not in steps:
            steps[total] = tuple(step(total.plus(value)) for value in VALUES)
            waiting += [after for after in steps[total] if isinstance(after, Total)]
    return tuple(steps.items())


@cache  # A dealer draws in one of two ways, from one up card or from all ten.
def _dealer(steps: tuple[tuple[Total, tuple[Step, ...]], ...], ups: tuple[int, ...]) -> Dealer:
    return Dealer(ups, dict(steps))
