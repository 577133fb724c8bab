"""A plan for betting on a trip. Money is in whole dollars."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from analysis.counter.player import CardCounter
from analysis.wording import either
from game.core.money import DOLLAR, MAX_BET
from game.odds.arguments import checked_whole

USUAL_ROUNDS = 400
USUAL_PACE = 80
"""Rounds an hour, for a player who does not count."""
MAX_ROUNDS, MAX_DOLLARS = 1_000_000, 10**9
USUAL_MAXIMUM = MAX_BET // DOLLAR

_PAROLI_WINS = 3
_MIN_RISK = 0.0002


class Level(NamedTuple):
    """One bet of a progression, and the level that follows each kind of result."""

    bet: int
    after_loss: int
    after_push: int
    after_win: int


def _flat(bet: int, maximum: int) -> list[Level]:
    return [Level(bet, 0, 0, 0)]


def _martingale(bet: int, maximum: int) -> list[Level]:
    """Double after a loss, and start again after a win."""
    last = ((maximum - 1) // bet).bit_length()
    return [Level(min(bet << n, maximum), min(n + 1, last), n, 0) for n in range(last + 1)]


def _paroli(bet: int, maximum: int) -> list[Level]:
    """Double after a win, and start again after a loss or the third win in a row."""
    return [
        Level(min(bet << n, maximum), 0, n, (n + 1) % _PAROLI_WINS) for n in range(_PAROLI_WINS)
    ]


PROGRESSIONS: dict[str, Callable[[int, int], list[Level]]] = {
    "flat": _flat,
    "martingale": _martingale,
    "paroli": _paroli,
}


@dataclass(frozen=True)
class TripPlan:
    bet: int
    """The first bet and the smallest, or a counter's unit. A player with less is broke."""
    rounds: int = USUAL_ROUNDS
    bankroll: int | None = None
    """The money brought. None means that it never runs out."""
    goal: int | None = None
    """The bankroll at which to stop or, with no bankroll, the win."""
    progression: str = "flat"
    max_bet: int | None = None
    """The table's maximum. None is the usual one, which a flat bet may exceed."""

    def __post_init__(self) -> None:
        for name in ("rounds", "bet", "bankroll", "goal", "max_bet"):
            given, most = getattr(self, name), MAX_ROUNDS if name == "rounds" else MAX_DOLLARS
            if name in ("rounds", "bet") or given is not None:
                object.__setattr__(self, name, checked_whole(name, given, 1, most))
        if self.progression not in PROGRESSIONS:
            raise ValueError(
                f"a progression is {either([*PROGRESSIONS])}, not {self.progression!r}"
            )
        if self.bet > self.maximum:
            raise ValueError(
                f"a bet of ${self.bet:,} is over the table's maximum of ${self.maximum:,}: "
                "give a higher maximum"
            )
        if self.bankroll and self.bankroll < self.bet:
            raise ValueError(f"a bankroll of ${self.bankroll:,} can't cover a bet of ${self.bet:,}")
        if self.bankroll and self.goal and self.goal <= self.bankroll:
            raise ValueError(
                f"the goal is the bankroll to stop at, so it must be over ${self.bankroll:,}: "
                f"to win ${self.goal:,}, make it ${self.bankroll + self.goal:,}"
            )

    def check(self, risk: float, counter: CardCounter | None) -> None:
        """Refuse a risk that cannot be measured, or a plan that the counter cannot follow."""
        if not _MIN_RISK <= risk < 1:
            raise ValueError(f"a trip's risk is from 0.02% to under 100%, not {100 * risk:g}%")
        if counter and self.progression != "flat":
            raise ValueError("a counter bets by the count, and so follows no progression")
        if self.bankroll and self.bankroll < self.least_stake(counter):
            raise ValueError(f"a bankroll of ${self.bankroll:,} can't cover a bet on each spot")

    def least_stake(self, counter: CardCounter | None) -> int:
        """The dollars under which the player is broke."""
        if not counter:
            return self.bet
        return counter.spots * max(round(min(counter.ramp.smallest, 1) * self.bet), 1)

    def __str__(self) -> str:
        bets = f"Flat bets of ${self.bet:,}"
        if self.progression != "flat":
            bets = f"{self.progression.capitalize()} from ${self.bet:,}, at most ${self.maximum:,}"
        return f"{bets}. {self.terms}"

    @property
    def terms(self) -> str:
        """The length, the bankroll and the goal, in words."""
        bankroll = f"${self.bankroll:,}" if self.bankroll else "no limit"
        goal = f" Goal: {'' if self.bankroll else 'to win '}${self.goal:,}." if self.goal else ""
        return f"Rounds: {self.rounds:,}. Bankroll: {bankroll}.{goal}"

    @property
    def maximum(self) -> int:
        usual = max(USUAL_MAXIMUM, self.bet) if self.progression == "flat" else USUAL_MAXIMUM
        return self.max_bet or usual

    @property
    def levels(self) -> list[Level]:
        """The progression's levels. A trip starts at the first."""
        return PROGRESSIONS[self.progression](self.bet, self.maximum)
