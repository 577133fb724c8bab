"""The plays and bets that a counter's plan calls for.

Nobody can tell exactly how many decks are left. An *honest* count is any that a fair estimate of
them gives, and its plays and bets are all accepted.
"""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple, Self

from game.coach.advice import Advice
from game.coach.count import Count, count_text
from game.coach.situation import Situation
from game.core import Action, Table, View, dollars
from game.counting import Index, departure
from game.counting.estimates import honest_counts
from game.counting.plan import Plan, Stake
from game.counting.plays import Plays
from game.counting.winnings import USUAL_RISK
from game.odds.chart import Chart

_TWO_HANDS_FOR_ONE = 1.5
"""Two hands that stake this many times as much as one carry about the same risk."""


class PlayCall(NamedTuple):
    """What the plan says about one decision."""

    action: Action
    """The play at the exact count."""
    right: dict[Action, Index | None]
    """Every play that an honest count leads to, with the index that it goes by."""
    near: frozenset[Action]
    """The extra plays of a count that is off by one more. Books differ by that much."""
    exact_count: int


def call_for(plays: Plays, view: View, chart: Chart, drift: float = 0) -> PlayCall:
    """The plan's play. `drift` is the known error of the player's count, which is allowed."""
    system, unseen = plays.system, sum(view.unseen)
    running = system.running_with(view.unseen)
    exact = system.count(running, unseen)
    counts = honest_counts(system, running, unseen, len(view.face_up), drift)
    right = plays.right((exact, *counts), view, chart)
    near = plays.right((counts.start - 1, counts.stop), view, chart).keys() - right.keys()
    return PlayCall(next(iter(right)), right, frozenset(near), exact)


def counters_advice(
    plays: Plays, view: View, chart: Chart, advice: Advice, played: Action | None = None
) -> Advice:
    """The chart's `advice`, changed by the indices. It names `played` if that is also right.

    An index's reason has no figures, since they depend on cards that a counter can't know.
    """
    call = call_for(plays, view, chart)
    action = played if played in call.right else call.action
    by_chart = {advice.action} == call.right.keys() | call.near
    changed = advice._replace(action=action, near=call.near, cell=advice.cell if by_chart else None)
    if (index := call.right[action]) is None:
        return changed
    rule = (
        f"{index_name(index)}: {departure(index, chart)}. "
        f"The {plays.system.count_name} is {count_text(call.exact_count)}."
    )
    return changed._replace(
        rule=rule, reason=rule, charts_play=advice.action, indexed=index_situation(index)
    )


def index_situation(index: Index) -> Situation:
    return Situation(index.row, index.up, by_count=True)


def index_name(index: Index) -> str:
    return index_situation(index).name if index.row else "Dealer's ace"


def rough_dollars(cents: float, *, signed: bool = False) -> str:
    """An estimate in dollars, rounded to the dollar from $3 up.

    >>> rough_dollars(1149), rough_dollars(-37)
    ('$11', '-$0.40')
    """
    digits = -2 if abs(cents) >= 3_00 else -1 if abs(cents) >= 10 else 0
    return dollars(round(cents, digits), signed=signed)


def risk_text(risk: float) -> str:
    """A risk as a percentage, which is never rounded to 0% or 100%."""
    return "under 1%" if risk < 0.01 else "over 99%" if 0.99 < risk < 1 else f"{risk:.0%}"


def outlook(plan: Plan) -> str:
    """What the plan's bets win."""
    hourly = rough_dollars(abs(plan.hourly))
    return {
        True: f"Played perfectly, these bets win about {hourly} an hour.",
        None: "Even played perfectly, these bets only about break even here.",
        False: f"Even played perfectly, these bets lose about {hourly} an hour here.",
    }[plan.winnings.wins]


def risk_warning(plan: Plan, bankroll: int) -> str:
    """The risk that the plan's bets run, and the bankroll that they need."""
    if (needed := plan.needed) is None:
        return "No bankroll is safe with them."
    risk, usual = risk_text(plan.risk(bankroll)), risk_text(USUAL_RISK)
    words = f"The risk of losing all of {dollars(bankroll)} is {risk}"
    enough = bankroll >= needed or risk == usual
    return f"{words}." if enough else f"{words}. A {usual} risk needs {dollars(needed)}."


def stake_text(bets: Sequence[int]) -> str:
    return " + ".join(map(dollars, bets)) or "sit out"


class BetMark(Enum):
    RIGHT = auto()
    NEAR = auto()
    """The bet of an honest count, or between two such bets, or sitting out a losing count."""
    CAUTIOUS = auto()
    """Less than the default ramp's bet, where that is too risky for the player's chips."""
    WRONG = auto()


class BetCall(NamedTuple):
    """What the plan says about the bet for one round. Money is in cents."""

    plan: Plan
    chips: int
    exact_count: int
    honest: range

    @classmethod
    def at(cls, plan: Plan, table: Table, drift: float = 0) -> Self:
        """The call between rounds, while the last round's cards are still on the felt."""
        shoe = table.shoe._replace(position=0) if table.shoe.finished else table.shoe
        on_table = max(0, shoe.position - table.opening_shoe.position) if table.round else 0
        count = Count.before(table.rules, shoe, plan.system)
        counts = honest_counts(plan.system, count.running, count.unseen, on_table, drift)
        return cls(plan, table.bankroll, plan.system.count(count.running, count.unseen), counts)

    @property
    def stake(self) -> Stake:
        """The stake at the exact count."""
        return self.plan.stake(self.exact_count, self.chips)

    @property
    def bets(self) -> list[int]:
        return [self.stake.each] * self.stake.hands

    @property
    def advice(self) -> str:
        count = f"The {self.plan.system.count_name} is {count_text(self.exact_count)}."
        return f"{count} The ramp says {stake_text(self.bets)}.{self._warning}"

    def mark(self, bets: Sequence[int]) -> BetMark:
        """The mark for these bets, one for each of the player's spots."""
        if list(bets) == self.bets:
            return BetMark.RIGHT
        stakes = (self.plan.stake(count, self.chips) for count in self.honest)
        totals = [total for stake in stakes for total in _equivalents(stake, len(bets))]
        losing = not bets and self.plan.estimate.edge(self.honest[0]) < 0
        if losing or min(totals) <= sum(bets) <= max(totals):
            return BetMark.NEAR
        excused = sum(bets) < min(totals) and not (self._affordable or self.plan.own_bets)
        return BetMark.CAUTIOUS if excused else BetMark.WRONG

    def comment(self, bets: Sequence[int]) -> str:
        """The comment on a bet, after the deal. It gives the count only if the bet was wrong."""
        says, made = f"the ramp says {stake_text(self.bets)}", stake_text(bets)
        match self.mark(bets):
            case BetMark.RIGHT:
                return f"Right: {says}."
            case BetMark.NEAR:
                return f"{made.capitalize()} is near enough; {says}."
            case BetMark.CAUTIOUS:
                return f"Not marked: {says}, too much for your chips.{self._warning}"
        count = f"The {self.plan.system.count_name} was {count_text(self.exact_count)}"
        return f"{count}, so {says}, not {made}.{self._warning * (sum(bets) < self.stake.total)}"

    @property
    def _affordable(self) -> bool:
        return self.chips >= (self.plan.needed or float("inf"))

    @property
    def _warning(self) -> str:
        """A risk warning, for a bet above the minimum that the player's chips can't support."""
        if self._affordable or self.stake.total <= self.plan.limits.minimum:
            return ""
        return f" {risk_warning(self.plan, self.chips)}"


def _equivalents(stake: Stake, hands: int) -> tuple[float, float]:
    """The totals on `hands` hands that match a stake: in money, and in risk."""
    change = hands - stake.hands if hands else 0
    return stake.total, stake.total * _TWO_HANDS_FOR_ONE**change
