"""Practice hands and practice counts. They have their own cards, and no money."""

import random
from itertools import combinations_with_replacement

from game.coach.advice import ChartCell
from game.coach.knowledge import Knowledge, Streaks, knowledge
from game.core import DECK, VALUES, Card, Hand, Rules, View, card_of
from game.core.money import DOLLAR
from game.odds.chart import UPCARDS, Chart

DRILL_HANDS = 20
DRILL_BET = 10 * DOLLAR
"""The bet in which a drill's mistakes are priced."""

_WEIGHTS = {Knowledge.MISSED: 40, Knowledge.UNSEEN: 6, Knowledge.LEARNING: 2, Knowledge.KNOWN: 1}
_COUNT_CARDS = range(20, 31)


def strategy_drill(
    rules: Rules, chart: Chart, streaks: Streaks, source: random.Random
) -> list[View]:
    """Hands from a fresh shoe, each in another cell, favouring missed cells and then new ones."""
    cells = _starting_hands(rules, chart)
    views = []
    for _ in range(DRILL_HANDS):
        weights = [_WEIGHTS[knowledge(streaks, cell)] for cell in cells]
        (cell,) = source.choices(list(cells), weights)
        values = source.sample(source.choice(cells.pop(cell)), 2)
        views.append(_deal(rules, [*values, cell.up], source))
    return views


def counting_drill(source: random.Random) -> list[Card]:
    """Part of a deck. A whole one would always count 0."""
    return source.sample(DECK, source.choice(_COUNT_CARDS))


def _starting_hands(rules: Rules, chart: Chart) -> dict[ChartCell, list[tuple[int, int]]]:
    """The pairs of values that lead to each cell."""
    cells: dict[ChartCell, list[tuple[int, int]]] = {}
    for values in combinations_with_replacement(VALUES, 2):
        hand = Hand.of(*map(card_of, values))
        if legal := hand.legal_actions(rules):
            row = chart.row(hand, legal)
            for up in UPCARDS:
                if (row, up) in chart.cells:
                    cells.setdefault(ChartCell(row, up, chart.code(row, up)), []).append(values)
    return cells


def _deal(rules: Rules, values: list[int], source: random.Random) -> View:
    cards: list[Card] = []
    for value in values:
        cards.append(source.choice([c for c in DECK if c.value == value and c not in cards]))
    return View.alone(rules, Hand.of(*cards[:2]), cards[2], bet=DRILL_BET)
