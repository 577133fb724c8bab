"""What a counter chooses under "My system", and the plan that it makes at one table."""

import math
from dataclasses import replace
from enum import Enum
from typing import NamedTuple, Self

from game.core import Limits
from game.core.money import DOLLAR
from game.counting.by_count import Estimate
from game.counting.plays import Plays
from game.counting.ramp import Ramp
from game.counting.systems import HI_LO, ROUNDINGS, SYSTEMS, System
from game.counting.winnings import Winnings

BEST_RAMP = "best"
_UNITS_WITH_NO_EDGE = 1000
"""The default bankroll, in units, for bets that do not win."""


class IndexSet(Enum):
    PUBLISHED = "published"
    """The Illustrious 18 and Fab 4. Systems other than Hi-Lo use the computed ones instead."""
    COMPUTED = "computed"
    NONE = "none"
    FILE = "file"


class MySystem(NamedTuple):
    """A counter's choices. One is stored for each counting system. Money is in cents."""

    count_name: str = "hi-lo"
    """A key of `SYSTEMS`."""
    rounding: str = "down"
    indices: IndexSet = IndexSet.PUBLISHED
    file_name: str = ""
    file: str = ""
    """The indices of the player's own file, as CSV."""
    ramp: str = ""
    """A ramp's text, or `BEST_RAMP`. With none, it is each table's `Estimate.simple_ramp`."""
    two_hands_from: int | None = None
    """The count from which the ramp's bet goes on each of two spots."""
    unit: int = 0
    """The betting unit. It is raised to a table's minimum if it is lower."""
    bankroll: int = 0
    """The bankroll. 0 means whatever the bets need at each table."""
    as_in_a_casino: bool = False
    """Whether counting mode hides all aids."""

    @property
    def system(self) -> System:
        rounding = next((each for each in ROUNDINGS if each == self.rounding), ROUNDINGS[0])
        return replace(SYSTEMS[self.count_name], rounding=rounding)

    @property
    def index_sets(self) -> list[IndexSet]:
        """The index sets that can be chosen."""
        barred = {IndexSet.PUBLISHED: self.system.tags != HI_LO.tags, IndexSet.FILE: not self.file}
        return [each for each in IndexSet if not barred.get(each)]

    @property
    def index_set(self) -> IndexSet:
        return self.indices if self.indices in self.index_sets else IndexSet.COMPUTED


class Stake(NamedTuple):
    """A bet of `each` cents on each of `hands` hands. 0 hands means sitting out."""

    hands: int
    each: int

    @property
    def total(self) -> int:
        return self.hands * self.each


class Plan(NamedTuple):
    """A counter's plays and bets at one table. Money is in cents."""

    plays: Plays
    estimate: Estimate
    limits: Limits
    ramp: Ramp
    """The ramp, capped at the first whole unit that reaches the table's maximum."""
    two_hands_from: int | None
    unit: int
    bankroll: int
    own_bets: bool
    """Whether the player chose the bankroll, and so the risk."""

    @classmethod
    def of(cls, mine: MySystem, plays: Plays, estimate: Estimate, limits: Limits) -> Self:
        unit = min(max(mine.unit // DOLLAR * DOLLAR, limits.minimum), limits.maximum)
        try:
            ramp = estimate.best_ramp() if mine.ramp == BEST_RAMP else Ramp.from_text(mine.ramp)
        except ValueError:
            ramp = estimate.simple_ramp()
        ramp = ramp.at_most(math.ceil(limits.maximum / unit))
        own = mine.bankroll > 0
        plan = cls(plays, estimate, limits, ramp, mine.two_hands_from, unit, mine.bankroll, own)
        return plan if own else plan._replace(bankroll=plan.needed or _UNITS_WITH_NO_EDGE * unit)

    @property
    def system(self) -> System:
        return self.plays.system

    @property
    def winnings(self) -> Winnings:
        return self.estimate.winnings(self.units, self.hands)

    @property
    def pace(self) -> float:
        """Rounds an hour."""
        return self.estimate.pace(self.hands)

    @property
    def hourly(self) -> float:
        """The mean win."""
        return self.winnings.mean * self.unit * self.pace

    @property
    def needed(self) -> int | None:
        """The bankroll for the usual risk, rounded up to two figures. None without a clear win."""
        winnings = self.winnings
        if not (winnings.wins and (units := winnings.bankroll_for())):
            return None
        step: int = 10 ** (len(str(round(units * self.unit))) - 2)
        return math.ceil(units * self.unit / step) * step

    def risk(self, bankroll: int) -> float:
        return self.winnings.risk_of_ruin(bankroll / self.unit)

    def cents(self, units: float) -> int:
        """A bet of `units` in cents, capped at the table's maximum."""
        return min(round(units) * self.unit, self.limits.maximum)

    def units(self, count: int) -> float:
        """The bet on each hand."""
        return self.cents(self.ramp.bet(count)) / self.unit

    def hands(self, count: int) -> int:
        """How many hands are dealt. It is 1 when sitting out, since another plays the spot."""
        wanted = self.two_hands_from is not None and count >= self.two_hands_from
        return 2 if wanted and self.ramp.bet(count) else 1

    def stake(self, count: int, chips: int) -> Stake:
        """The ramp's bet, limited by the table and by the player's `chips`."""
        bet = self.cents(self.ramp.bet(count))
        hands = self.hands(count) if 2 * bet <= chips else 1
        return Stake(hands, min(bet, self.limits.largest(chips))) if bet else Stake(0, 0)
