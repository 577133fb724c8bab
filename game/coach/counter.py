"""What a counter's plan calls for, in a play or a bet, and what else an honest count allows."""

from enum import Enum
from typing import NamedTuple, Self

from game.coach.advice import Advice
from game.coach.count import Count, count_text
from game.coach.reasons import figures
from game.coach.situation import Situation
from game.core import Action, Limits, Table, View, dollars
from game.counting import Index, System, departure
from game.counting.honest_counts import honest_counts
from game.counting.plan import Plan, bears_on, play_at
from game.odds.chart import Chart

_TOO_CLOSE_TO_CALL = -0.5, 1.0
"""In units for 100 rounds. A plan's estimate of its win tends to be on the high side."""


class Call(NamedTuple):
    """The plan's word on one decision."""

    action: Action
    """At the exact count."""
    right: dict[Action, Index | None]
    """Every play that an honest count leads to, with the index that it goes by."""
    near: frozenset[Action]
    """Those that a count one further off would add. Books differ by as much."""
    exact_count: int


def call_for(plan: Plan, view: View, chart: Chart) -> Call:
    system, unseen = plan.system, sum(view.unseen)
    running = system.running_with(view.unseen)
    counts = honest_counts(system, running, unseen, len(view.face_up))
    taught, minor = (
        tuple(index for index in each if bears_on(index, view, chart))
        for each in (plan.taught, plan.minor)
    )
    known = [taught, *((*taught, index) for index in minor), taught + minor]

    def deciding(count: int, indices: tuple[Index, ...]) -> Index | None:
        """The one without which the play would be another, or else the one that is worth most."""
        action = play_at(count, view, chart, indices)
        for place, index in enumerate(indices):
            if play_at(count, view, chart, indices[:place] + indices[place + 1 :]) is not action:
                return index
        return indices[0] if indices else None

    exact, right = system.count(running, unseen), dict[Action, Index | None]()
    for indices in known:
        for count in (exact, *counts):
            right.setdefault(play_at(count, view, chart, indices), deciding(count, indices))
    beyond = (counts.start - 1, counts.stop)
    near = {play_at(count, view, chart, indices) for count in beyond for indices in known}
    return Call(next(iter(right)), right, frozenset(near - right.keys()), exact)


def counters_advice(
    plan: Plan, view: View, chart: Chart, advice: Advice, played: Action | None = None
) -> Advice:
    """The chart's `advice`, as the plan changes it. If `played` is right, it is what is advised."""
    call = call_for(plan, view, chart)
    action = played if played in call.right else call.action
    by_chart = {advice.action} == call.right.keys() | call.near
    changed = advice._replace(action=action, near=call.near, cell=advice.cell if by_chart else None)
    if (index := call.right[action]) is None:
        return changed
    rule = (
        f"{index_name(index)}: {departure(index, chart)}. "
        f"The {plan.system.count_name} is {count_text(call.exact_count)}."
    )
    reason = f"{rule} {figures(view, advice.values, action)}"
    return changed._replace(
        rule=rule, reason=reason, charts_play=advice.action, indexed=index_situation(index)
    )


def index_situation(index: Index) -> Situation:
    return Situation(index.row, index.up, by_count=True)


def index_name(index: Index) -> str:
    return index_situation(index).name if index.row else "Dealer's ace"


class Prospect(Enum):
    """Whether the plan beats its table."""

    WINS = "Perfect counting beats this table, over many thousands of hands."
    EVEN = "Even perfect counting only about breaks even at this table."
    LOSES = "This table can't be beaten: even perfect counting loses here."

    @classmethod
    def of(cls, plan: Plan, limits: Limits) -> "Prospect":
        units, (low, high) = 100 * plan.win(limits) / limits.minimum, _TOO_CLOSE_TO_CALL
        return cls.LOSES if units < low else cls.WINS if units > high else cls.EVEN


class BetCall(NamedTuple):
    """The plan's word on the bet for one round. Money is in cents."""

    bet: int
    """At the exact count."""
    least: int
    most: int
    """An honest count leads to a bet between these."""
    system: System
    exact_count: int

    @classmethod
    def at(cls, plan: Plan, table: Table) -> Self:
        """Between rounds, while the last one's cards still lie on the felt and not in the tray."""
        system, limits, bankroll = plan.system, table.limits, table.bankroll
        shoe = table.shoe._replace(position=0) if table.shoe.finished else table.shoe
        on_table = max(0, shoe.position - table.opening_shoe.position) if table.round else 0
        count = Count.before(table.rules, shoe, system)
        counts = honest_counts(system, count.running, count.unseen, on_table)
        exact = system.count(count.running, count.unseen)
        bet, least, most = (plan.bet(at, limits, bankroll) for at in (exact, counts[0], counts[-1]))
        return cls(bet, least, most, system, exact)

    def allows(self, bet: int) -> bool:
        return self.least <= bet <= self.most

    @property
    def advice(self) -> str:
        count = f"The {self.system.count_name} is {count_text(self.exact_count)}."
        return f"{count} The ramp bets {dollars(self.bet)}."

    def comment(self, bet: int) -> str:
        """On a bet that has been dealt."""
        words = f"The {self.system.count_name} was {count_text(self.exact_count)}"
        if self.allows(bet):
            return f"{words}, and {dollars(bet)} was the right bet."
        return f"{words}, so the ramp bets {dollars(self.bet)}, not {dollars(bet)}."
