"""The chart's play for a decision, with the value of every choice."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from game import odds
from game.coach.cells import ChartCell, cell_at, row_of
from game.coach.reasons import figures, insurance_value, motive
from game.coach.situation import Situation
from game.core import DECK, VALUES, Action, DealerResult, Table, View, total_of
from game.core.cards import counts_of
from game.odds.chart import Chart
from game.odds.position import Position


class Advice(NamedTuple):
    """The advised play for one decision, with its reason and its odds."""

    action: Action
    """The chart's play, among those that are legal."""
    rule: str
    """The rule of thumb that gives this play, as a sentence."""
    reason: str
    """`rule`, followed by the figures."""
    values: dict[Action, float]
    """Each legal action's expected result in initial bets, if the chart is followed afterwards.

    It is empty unless every one of them is exact.
    """
    bust: float
    """The chance that one more card busts the hand."""
    dealer: dict[DealerResult, float]
    """The chance of each result if the hand stands. It is empty unless it is exact."""
    cell: ChartCell | None
    """The chart's cell for this decision. None for insurance."""
    shortfall: float
    """The value lost, in initial bets, when the chart's first choice cannot be afforded."""
    charts_play: Action | None = None
    """The chart's play, set only when an index decided `action`."""
    indexed: Situation | None = None
    """The hand and up card of that index."""
    near: frozenset[Action] = frozenset()
    """The plays that a counter would make if the count were off by one more."""

    @property
    def priced(self) -> bool:
        return bool(self.values)


def advise(table: Table) -> Advice:
    """Advice on the decision that the table waits for."""
    return advice_for(table.view)


@lru_cache(maxsize=128)
def advice_for(view: View) -> Advice:
    from game.coach.thumb import rule_to_quote  # Not before the game's first frame.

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
    """The values of insuring and declining. With no hole card they depend on the hand's play."""
    if view.rules.hole_card:
        natural = hidden_natural_chance(view)
    else:
        legal = view.hand.legal_actions(view.rules, up=view.up) or {Action.STAND}
        action = chart.action(view.hand, view.up, legal)
        if not (dealer := odds.dealer_at(Position.of(view), action, chart, peeked=False)):
            return {}
        natural = dealer[DealerResult.NATURAL]
    return {Action.INSURE: insurance_value(natural), Action.DECLINE: 0.0}


def hidden_natural_chance(view: View) -> float:
    """The chance, before any peek, that the hole card makes a natural."""
    return _share(view.unseen, lambda value: _makes_natural(view, value))


def bust_chance(view: View) -> float:
    """The chance that one more card busts the hand."""
    cards: Sequence[float] = view.unseen
    if sum(cards) == view.rules.hole_card:
        cards = view.discards if any(view.discards) else counts_of(DECK)
    elif view.rules.hole_card:
        holes = [count * _may_be_hole(view, v) for v, count in zip(VALUES, cards, strict=True)]
        cards = [count - hole / sum(holes) for count, hole in zip(cards, holes, strict=True)]
    return _share(cards, lambda value: view.total.plus(value).bust)


def _may_be_hole(view: View, value: int) -> bool:
    """Whether the hole card can have this value, after any peek."""
    if view.known_hole:
        return value == view.known_hole
    return view.is_insurance or not _makes_natural(view, value)


def _makes_natural(view: View, value: int) -> bool:
    """Whether a second card of this value would give the dealer a natural."""
    return view.rules.is_natural(total_of([view.up, value]), 2)


def _share(counts: Sequence[float], holds: Callable[[int], bool]) -> float:
    """The fraction of the cards in `counts` whose value satisfies `holds`."""
    found = sum(count for value, count in zip(VALUES, counts, strict=True) if holds(value))
    return found / sum(counts)
