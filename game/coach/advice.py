"""The chart's play for a decision, with the value of every choice."""

from functools import lru_cache
from typing import NamedTuple

from game import odds
from game.coach.cells import ChartCell, cell_at, row_of
from game.coach.next_card import bust_chance, hidden_natural_chance
from game.coach.reasons import figures, insurance_value, motive
from game.coach.situation import Situation
from game.core import Action, DealerResult, Table, View
from game.odds.chart import Chart
from game.odds.position import Position


class Advice(NamedTuple):
    action: Action
    """The chart's play, among those that are legal."""
    rule: str
    """The rule of thumb that says so, as a sentence."""
    reason: str
    """That rule, and then the figures."""
    values: dict[Action, float]
    """Each legal action's expected result in initial bets, if the chart is followed afterwards.

    It is empty unless every one of them is exact.
    """
    bust: float
    """The chance that one more card busts the hand."""
    dealer: dict[DealerResult, float]
    """The chance of each result if the hand stands. It is empty unless it is exact."""
    cell: ChartCell | None
    """Where the chart says so. Insurance has no cell."""
    shortfall: float
    """The value lost, in initial bets, when the chart's first choice cannot be afforded."""
    charts_play: Action | None = None
    """Set if `action` is a counter's, by an index. It then has no `cell`, if the count matters."""
    indexed: Situation | None = None
    """That index's hand and up card."""
    near: frozenset[Action] = frozenset()
    """The plays that a counter would make at a count one further off."""

    @property
    def priced(self) -> bool:
        return bool(self.values)


def advise(table: Table) -> Advice:
    """Advice on the decision that the table waits for."""
    return advice_for(table.view)


@lru_cache(maxsize=128)
def advice_for(view: View) -> Advice:
    from game.coach.quote import rule_to_quote  # Not before the game's first frame.

    rules, position, chart = view.rules, Position.of(view), odds.basic_chart(view.rules)
    action, first_choice = chart(view), chart.action(view.hand, view.up, view.allowed)
    dealer = odds.dealer_at(position, Action.STAND, chart, peeked=not view.is_insurance)
    if view.is_insurance:
        values, cell = _insurance_values(view, chart), None
        offer = "even money" if view.spot.even_money(rules) else "insurance"
        rule = f"Decline {offer} unless you are counting cards."
    else:
        values = odds.values_at(position, view.legal | {first_choice}, chart)
        cell = cell_at(rules, chart, row_of(view), view.up)
        best = max(values, key=values.__getitem__, default=None)
        rule = rule_to_quote(chart, view, motive(view, action) if best is action else "")
    priced = values.keys() >= view.legal | {first_choice}
    legal = {play: values[play] for play in Action if priced and play in view.legal}
    return Advice(
        action=action,
        rule=rule,
        reason=f"{rule} {figures(view, legal, action)}",
        values=legal,
        bust=bust_chance(view),
        dealer=dealer,
        cell=cell,
        shortfall=values[first_choice] - values[action] if priced else 0,
    )


def _insurance_values(view: View, chart: Chart) -> dict[Action, float]:
    """With no hole card, the card that settles insurance comes after the hand has been played."""
    if view.rules.hole_card:
        natural = hidden_natural_chance(view)
    else:
        legal = view.hand.legal_actions(view.rules, up=view.up) or {Action.STAND}
        action = chart.action(view.hand, view.up, legal)
        if not (dealer := odds.dealer_at(Position.of(view), action, chart, peeked=False)):
            return {}
        natural = dealer[DealerResult.NATURAL]
    return {Action.INSURE: insurance_value(natural), Action.DECLINE: 0.0}
