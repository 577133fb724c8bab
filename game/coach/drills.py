"""Practice hands and practice counts. They have their own cards, and no money."""

import random

from game.coach.cells import OPENING_HANDS, ChartCell, cell_at, row_of
from game.coach.knowledge import Knowledge, Streaks, knowledge
from game.core import DECK, Card, Hand, Rules, View, card_of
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
        values = [card.value for card in source.sample(source.choice(cells.pop(cell)).cards, 2)]
        views.append(_deal(rules, [*values, cell.up], source))
    return views


def counting_drill(source: random.Random) -> list[Card]:
    """Part of a deck. A whole one would always count 0."""
    return source.sample(DECK, source.choice(_COUNT_CARDS))


def _starting_hands(rules: Rules, chart: Chart) -> dict[ChartCell, list[Hand]]:
    """The hands that lead to each cell."""
    cells: dict[ChartCell, list[Hand]] = {}
    for hand in OPENING_HANDS:
        if not hand.is_finished(rules):
            row = row_of(View.alone(rules, hand, card_of(UPCARDS[0])))
            for up in UPCARDS:
                cells.setdefault(cell_at(rules, chart, row, up), []).append(hand)
    return cells


def _deal(rules: Rules, values: list[int], source: random.Random) -> View:
    cards: list[Card] = []
    for value in values:
        cards.append(source.choice([c for c in DECK if c.value == value and c not in cards]))
    return View.alone(rules, Hand.of(*cards[:2]), cards[2], bet=DRILL_BET)
