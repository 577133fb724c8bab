"""Several games side by side, in dollars an hour. This module does not load numba."""

import math
from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from analysis.counter.results import USUAL_BANKROLL, CounterResults, Figures, Stakes
from analysis.wording import format_dollars, format_percent, format_roughly
from game.counting.winnings import USUAL_RISK


class ComparedGame(NamedTuple):
    name: str
    results: CounterResults
    stakes: Stakes
    counts: bool
    """False for a player who always makes the same bet."""

    @classmethod
    def counted(
        cls,
        name: str,
        results: CounterResults,
        bankroll: float = USUAL_BANKROLL,
        pace: float | None = None,
        risk: float = USUAL_RISK,
    ) -> "ComparedGame":
        """A counter's game. Its unit is 0 with no win, and unrounded so that risks are equal."""
        stakes = Stakes.of(results, None, bankroll, pace, risk)
        unit = results.wins and results.winnings.unit_for(bankroll, risk)
        return cls(name, results, stakes._replace(unit=unit or 0), counts=True)

    @property
    def hourly(self) -> float:
        return self._hourly(self.results)

    @property
    def margin(self) -> float | None:
        return self.results.margin(self._hourly)

    def _hourly(self, figures: Figures) -> float:
        """The win an hour. A counter's unit comes from the same figures, so it varies too."""
        stakes = self.stakes
        if self.counts and stakes.unit:
            unit = figures.winnings.unit_for(stakes.bankroll, stakes.risk)
            stakes = stakes._replace(unit=unit or 0)
        return stakes.hourly(figures)


def ranked(games: Iterable[ComparedGame]) -> list[ComparedGame]:
    """The games, best first. Those that lose are ordered by the player's edge."""
    return sorted(games, key=lambda game: (-game.hourly, -game.results.player_edge))


def too_close(games: Sequence[ComparedGame]) -> list[tuple[ComparedGame, ComparedGame]]:
    """The pairs of games worth playing whose difference is within its own margin."""
    return [
        (one, other)
        for one, other in combinations([game for game in games if game.stakes.unit], 2)
        if one.margin is None
        or other.margin is None
        or abs(one.hourly - other.hourly) <= math.hypot(one.margin, other.margin)
    ]


def verdict(games: Sequence[ComparedGame]) -> str:
    """The answer in a sentence, for games that are `ranked`."""
    best, stakes = games[0], games[0].stakes
    if any(game.results.std_error is None for game in games):
        return "These are too few rounds to tell the games apart."
    if not stakes.unit:
        return "None of these is a clear win for the counter."
    amount = format_roughly(abs(best.hourly), best.margin)
    result = f"{'wins' if best.hourly > 0 else 'costs'} {amount} an hour"
    if best.counts:
        risk = format_percent(stakes.risk)
        result += f", with a risk of {risk} of losing all {format_dollars(stakes.bankroll)}"
    if level := [f'"{other.name}"' for one, other in too_close(games) if one is best]:
        return f'"{best.name}" can\'t be told apart from {" or ".join(level)}. It {result}.'
    return f'"{best.name}" is the best. It {result}.'
