"""Where a chart plays otherwise than basic strategy, and what each such cell costs."""

from collections.abc import Iterator
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

import numpy as np

from game.core import VALUES, Action, Hand, Rules
from game.odds.basic import basic_chart
from game.odds.chart import PAIR_ONLY_TOTALS, ROWS, UPCARDS, Chart, Row
from game.odds.edges import round_player
from game.odds.holdings import LONG, SAMPLES, Floats, hand_of
from game.odds.player import OPENINGS
from game.odds.worths import chosen


class Difference(NamedTuple):
    row: Row
    up: int
    play: str
    """The chart's cell, in letters."""
    basic: str
    cost: float
    """What the house edge rises by if basic strategy takes this one cell from the chart."""


def differences_from_basic(rules: Rules, chart: Chart) -> list[Difference]:
    """The cells in which some hand is played otherwise under these rules, dearest first."""
    basic = basic_chart(rules)
    columns = [_differing_rows(rules, chart, basic, up) for up in UPCARDS]
    base = _worths(rules, basic)
    found = []
    # A round has one up card, so one cell of each column can be priced at the same time.
    for rows in zip_longest(*columns):
        places = [(row, up) for row, up in zip(rows, UPCARDS, strict=True) if row]
        mixed = Chart({**basic.cells, **{place: chart.cells[place] for place in places}})
        costs = dict(zip(UPCARDS, (base - _worths(rules, mixed)).tolist(), strict=True))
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


def _worths(rules: Rules, chart: Chart) -> Floats:
    """[up]: the worth of the rounds that are played out."""
    player = round_player(rules, chart)
    total = np.zeros(len(UPCARDS))
    for hand, orders in OPENINGS.items():
        legals = (hand.legal_actions(rules, up=up) or {Action.STAND} for up in UPCARDS)
        choices = tuple(map(partial(chart.action, hand), UPCARDS, legals))
        total += orders * chosen(partial(player.worth, hand), choices)
    return total
