"""The questions that can be asked about a table's chart, and the hands for each."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import Enum
from typing import NamedTuple

from game.coach.cells import OPENING_HANDS, ChartCell, cell_at, row_of
from game.coach.thumb import cell_of
from game.core import ACE, BLACKJACK, DECK, TEN, VALUES, Action, Card, Hand, Rules, Spot, View
from game.core.cards import card_of
from game.core.totals import total_of
from game.odds.chart import UPCARDS, Chart, Row
from game.school.misses import name_of

Values = tuple[int, ...]
"""A hand's cards, in the order of the deal."""

_MOST_CARDS = 5
_SUITS = 4
_TENS, _PER_CARD = 4, 6
"""Drill weights: each ten multiplies a hand's by `_TENS`, each card divides by `_PER_CARD`."""
_DRAWN_TO = 3
"""How many long hands of each total are hit again. Hitting all would make thousands."""


class Group(Enum):
    HARD = "hard"
    SOFT = "soft"
    PAIRS = "pair"
    SURRENDER = "surrender"
    INSURANCE = "insurance"

    @property
    def title(self) -> str:
        if self in (Group.HARD, Group.SOFT):
            return f"{self.value.capitalize()} hands"
        return self.name.capitalize()


class HandShape(Enum):
    DEALT = "the first two cards"
    LONG = "three cards or more"
    SPLIT = "a split hand that may not make its cell's first choice"
    FULL = "a pair that may not be split again"


class ChartQuestion(NamedTuple):
    """A cell of the chart, asked with hands of one shape."""

    cell: ChartCell
    shape: HandShape
    group: Group
    answer: Action
    barred: bool
    """Whether the cell's first choice is not allowed."""
    hands: tuple[Values, ...]

    @property
    def miss_name(self) -> str:
        return name_of(self.cell, barred=self.barred)

    def deal(self, rules: Rules, bet: int, source: random.Random) -> View:
        """One of its hands, from a fresh shoe."""
        likelihoods = [_TENS ** hand.count(TEN) / _PER_CARD ** len(hand) for hand in self.hands]
        (values,) = source.choices(self.hands, likelihoods)
        if self.shape is HandShape.DEALT:
            values = tuple(source.sample(values, 2))
        others = values[:1] * _other_hands(rules, self.shape)
        up, *cards = cards_of((self.cell.up, *values, *others), source)
        return _view(rules, cards[: len(values)], up, cards[len(values) :])._replace(bet=bet)


def group_of(view: View, answer: Action) -> Group:
    if view.is_insurance:
        return Group.INSURANCE
    if answer is Action.SURRENDER:
        return Group.SURRENDER
    return Group(Chart.row(view.hand, view.legal).kind)


def cards_of(values: Sequence[int], source: random.Random) -> list[Card]:
    """Cards with these values. They come from as few decks as they can."""
    cards: list[Card] = []
    for value in values:
        alike = [card for card in DECK if card.value == value]
        fewest = min(map(cards.count, alike))
        cards.append(source.choice([card for card in alike if cards.count(card) == fewest]))
    return cards


def insurance_offer(view: View) -> View:
    """The same cards, with insurance as the question."""
    offer = frozenset((Action.INSURE, Action.DECLINE))
    return view._replace(allowed=offer, legal=offer)


def questions_at(rules: Rules, chart: Chart) -> tuple[ChartQuestion, ...]:
    """Every question, using only hands that a player who follows the chart can hold."""
    questions = []
    for up in UPCARDS:
        alike = defaultdict[tuple[HandShape, object], list[Values]](list)
        for shape, kind, values in _hands(rules, chart, up):
            others = _other_hands(rules, shape)
            if _in_shoe(rules, (up, *values, *values[:1] * others)):
                alike[shape, kind].append(values)
        for (shape, _), hands in alike.items():
            cards = list(map(card_of, hands[0]))
            view = _view(rules, cards, card_of(up), cards[:1] * _other_hands(rules, shape))
            if not view.legal:
                continue
            row, answer = row_of(view), chart(view)
            barred = answer is not chart.cells[row, up][0]
            if barred or shape is not HandShape.SPLIT:
                group = Group.PAIRS if shape is HandShape.FULL else group_of(view, answer)
                cell = cell_at(rules, chart, row, up)
                questions.append(ChartQuestion(cell, shape, group, answer, barred, tuple(hands)))
    return tuple(questions)


def _hands(rules: Rules, chart: Chart, up: int) -> Iterator[tuple[HandShape, object, Values]]:
    """Each hand with its shape, and a key that is equal for hands of the same question."""
    hitting: list[Values] = []
    for hand in OPENING_HANDS:
        if legal := hand.legal_actions(rules, up=up):
            values = tuple(card.value for card in hand.cards)
            yield HandShape.DEALT, Chart.row(hand, legal), values
            action = chart.action(hand, up, legal)
            if action is Action.HIT:
                hitting.append(values)
            elif action is Action.SPLIT and hand.pair != ACE:
                for second in VALUES:
                    shape = HandShape.FULL if second == hand.pair else HandShape.SPLIT
                    yield shape, total_of([values[0], second]), (values[0], second)
    while hitting and len(hitting[0]) < _MOST_CARDS:
        longer = defaultdict[Row, list[Values]](list)
        for values in hitting:
            held = total_of(values)
            for value in VALUES:
                if (total := held.plus(value)).points < BLACKJACK:
                    longer[Row.of(total)].append((*values, value))
        hitting = []
        for row, hands in longer.items():
            few = hands[:: -(-len(hands) // _DRAWN_TO)]
            yield from ((HandShape.LONG, row, each) for each in (few if len(few[0]) > 3 else hands))
            if cell_of(chart, row, up)[-1] is Action.HIT:
                hitting += few


def _other_hands(rules: Rules, shape: HandShape) -> int:
    return {HandShape.SPLIT: 1, HandShape.FULL: rules.max_hands - 1}.get(shape, 0)


def _in_shoe(rules: Rules, values: Values) -> bool:
    return len(values) <= _SUITS or max(map(values.count, values)) <= _SUITS * rules.decks


def _view(rules: Rules, cards: Sequence[Card], up: Card, others: Sequence[Card]) -> View:
    """`others` are the first cards of the split hands that wait their turn."""
    hand = Hand.of(*cards, from_split=bool(others))
    spot = Spot((hand, *(Hand.of(card, from_split=True) for card in others)))
    legal = hand.legal_actions(rules, len(spot.hands), up.value)
    return View.alone(rules, hand, up, others)._replace(spots=(spot,), allowed=legal, legal=legal)
