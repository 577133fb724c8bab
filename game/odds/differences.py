"""The cells in which a chart differs from basic strategy, and what each costs."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from game.core import VALUES, Hand, Rules, Strategy
from game.odds.basic import basic_chart
from game.odds.chart import PAIR_ONLY_TOTALS, ROWS, UPCARDS, Chart, Row
from game.odds.edges import round_player
from game.odds.method.holdings import LONG, SAMPLES, hand_of
from game.odds.method.player import OPENINGS


class Difference(NamedTuple):
    row: Row
    up: int
    play: str
    """The chart's cell, in letters."""
    basic: str
    cost: float
    """How much the house edge rises if only this cell of basic strategy is changed."""


def differences_from_basic(rules: Rules, chart: Strategy) -> list[Difference]:
    """The cells that play some hand differently from basic, costliest first."""
    basic, chart = basic_chart(rules), Chart.from_strategy(chart, rules)
    columns = [_differing_rows(rules, chart, basic, up) for up in UPCARDS]
    base = round_player(rules, basic).round_worths()
    found = []
    # A round has one up card, so one cell of each column can be priced at the same time.
    for rows in zip_longest(*columns):
        places = [(row, up) for row, up in zip(rows, UPCARDS, strict=True) if row]
        mixed = Chart({**basic.cells, **{place: chart.cells[place] for place in places}})
        losses = base - round_player(rules, mixed).round_worths()
        costs = dict(zip(UPCARDS, losses.tolist(), strict=True))
        for row, up in places:
            show = Chart.printed if chart.printed(row, up) != basic.printed(row, up) else Chart.code
            found.append(Difference(row, up, show(chart, row, up), show(basic, row, up), costs[up]))
    return sorted(found, key=lambda difference: -difference.cost)


def _differing_rows(rules: Rules, chart: Chart, basic: Chart, up: int) -> list[Row]:
    rows = set()
    for hand, hands in _hands(rules):
        legal = hand.legal_actions(rules, hands, up)
        if legal and chart.action(hand, up, legal) is not basic.action(hand, up, legal):
            row = Chart.row(hand, legal)
            rows.add(PAIR_ONLY_TOTALS.get(row, row))
    return [row for row in ROWS if row in rows and chart.cells[row, up] != basic.cells[row, up]]


def _hands(rules: Rules) -> Iterator[tuple[Hand, int]]:
    """A hand of each sort that a chart is asked about, with how many hands its spot has."""
    yield from ((hand, 1) for hand in OPENINGS)
    yield from ((hand, 1) for hand in SAMPLES if len(hand.cards) >= LONG)
    for hands in {2, rules.max_hands} if rules.max_hands > 1 else ():
        for first in VALUES:
            yield from ((hand_of(first, second, from_split=True), hands) for second in VALUES)
