"""The chart's play for a decision, with the value of every choice."""

from functools import lru_cache
from typing import NamedTuple

from game import odds
from game.coach.cells import ChartCell, cell_at, row_of
from game.coach.reasons import reason
from game.coach.situation import natural_chance, next_card_chance
from game.core import UNIT, Action, DealerResult, Rules, Table, View
from game.core.outcomes import insurance_payoff


class Advice(NamedTuple):
    action: Action
    """The chart's play, among those that are legal."""
    reason: str
    values: dict[Action, float]
    """Each legal action's expected result in initial bets, if the chart is followed afterwards."""
    bust: float
    """The chance that one more card busts the hand."""
    dealer: dict[DealerResult, float]
    cell: ChartCell | None
    """Where the chart says so. Insurance has no cell."""
    shortfall: float
    """The value lost, in initial bets, when the chart's first choice cannot be afforded."""

    @property
    def priced(self) -> bool:
        return bool(self.values)


def advise(table: Table) -> Advice:
    """Advice on the decision that the table waits for."""
    return advice_for(table.view)


@lru_cache(maxsize=64)
def advice_for(view: View) -> Advice:
    rules, hand, up = view.rules, view.hand, view.up
    dealer = odds.dealer_odds(rules, up, view.unseen, peeked=not view.is_insurance)
    if view.is_insurance:
        values = {Action.INSURE: _insurance_value(view), Action.DECLINE: 0.0}
        action = first_choice = Action.DECLINE
        cell = None
    else:
        chart = odds.basic_chart(rules)
        values = odds.action_values(rules, hand, up, view.unseen, chart, len(view.spot.hands))
        action = chart.action(hand, up, view.legal)
        first_choice = chart.action(hand, up, view.allowed)
        cell = cell_at(rules, chart, row_of(view), up)
    legal = {play: values[play] for play in Action if play in view.legal}
    return Advice(
        action=action,
        reason=reason(view, action, legal, dealer),
        values=legal,
        bust=next_card_chance(view, lambda total: total.bust),
        dealer=dealer,
        cell=cell,
        shortfall=values[first_choice] - values[action],
    )


@lru_cache(maxsize=64)
def table_edge(rules: Rules) -> float:
    """The house edge against the chart's play, on a fresh shoe."""
    return odds.chart_edge(rules, odds.basic_chart(rules))


def _insurance_value(view: View) -> float:
    natural = natural_chance(view)
    return (natural * insurance_payoff(True) + (1 - natural) * insurance_payoff(False)) / UNIT
