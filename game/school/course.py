"""Everything to learn at one table. It runs the solver, so screens build it on the worker."""

import random
from collections import defaultdict
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from game import odds
from game.coach import advice_for, table_edge
from game.coach.cells import ChartCell
from game.coach.situation import INSURANCE
from game.coach.thumb import RuleOfThumb, clause_for, rules_of_thumb
from game.core import VALUES, Action, Hand, Rules, View, total_of
from game.odds.chart import ROWS, Row
from game.school.questions import ChartQuestion, Group, HandShape, Values, cards_of, questions_at
from game.school.why import why

ROUNDS_AN_HOUR = 80
_NEIGHBOURS = ((-1, 0), (1, 0), (0, -1), (0, 1))


class Course:
    """One table's chart, rules of thumb and questions."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.chart, self.edge = rules, odds.basic_chart(rules), table_edge(rules)
        self.rules_of_thumb = rules_of_thumb(rules)
        self.whys = [why(rules, rule) for rule in self.rules_of_thumb]
        self.questions = questions_at(rules, self.chart)
        self.cells = {(each.cell.row, each.cell.up): each.cell for each in self.questions}
        """The cells that can be asked: no 21, and few pairs if the table has no splitting."""
        asked = [row for row in ROWS if any((row, up) in self.cells for up in VALUES)]
        self.rows = {kind: tuple(rows) for kind, rows in groupby(asked, lambda row: row.kind)}
        """The rows of those cells, by kind: hard, soft and pair."""
        self.groups = [group for group in Group if any(q.group is group for q in self.questions)]
        self.miss_names = {each.miss_name for each in self.questions}
        if rules.naturals:
            self.miss_names.add(INSURANCE.id)
        self._answered = defaultdict[str, list[ChartQuestion]](list)
        for each in self.questions:
            self._answered[self.rule_for(*each.cell[:2], each.answer).id].append(each)
        self.borders = {
            cell for cell in self.cells.values() for by in self.near(cell) if by.code != cell.code
        }
        """The cells at which the play changes, which are the ones that people miss."""

    def rule_for(self, row: Row, up: int, answer: Action) -> RuleOfThumb:
        """The rule that gives this answer in a cell."""
        thumbs = self.rules_of_thumb
        for rule in reversed(thumbs):
            if rule.cells.get((row, up), ())[:1] == (answer,):
                return rule
        if second_choice := clause_for(thumbs, answer, (row, Row.of(row.total)), up):
            return second_choice[0]
        return self.rule_for(row, up, self.chart.cells[row, up][0])

    def taught_by(self, rule: RuleOfThumb) -> list[ChartQuestion]:
        """The questions that a rule answers, or those it names if later rules override all."""
        own = self._answered[rule.id]
        if any(clause.rows[0].kind != "pair" for clause in rule.clauses):
            own = [each for each in own if each.group is not Group.PAIRS] or own
        named = {(row, up) for each in rule.clauses for row in each.rows for up in each.ups}
        return own or [q for q in self.questions if q.cell[:2] in named | rule.cells.keys()]

    def near(self, cell: ChartCell) -> list[ChartCell]:
        """The cell's neighbours on the chart."""
        order = odds.UPCARDS
        places = (
            (Row(cell.row.kind, cell.row.number + down), order[column])
            for down, across in _NEIGHBOURS
            if (column := order.index(cell.up) + across) in range(len(order))
        )
        return [self.cells[place] for place in places if place in self.cells]


class CellPrices(NamedTuple):
    """What the chart screen shows about one cell."""

    example: View
    """The commonest hand in the cell."""
    rule: str
    values: dict[Action, float]
    """Each play's average over the cell's hands, in initial bets."""
    chance: float
    """The chance that a round starts in the cell. 0 if it takes three or more cards."""


@lru_cache(maxsize=8)
def course_at(rules: Rules) -> Course:
    return Course(rules)


def hourly(cost: float, bet: int) -> float:
    """A cost in initial bets a round, as cents an hour."""
    return cost * bet * ROUNDS_AN_HOUR


def cell_prices(rules: Rules, cell: ChartCell) -> CellPrices:
    """A cell's values, averaged over its two-card hands by how often each is dealt."""
    asked = (each for each in course_at(rules).questions if each.cell == cell)
    question = min(asked, key=lambda each: each.shape is not HandShape.DEALT)
    dealt = question.shape is HandShape.DEALT
    hands = question.hands if dealt else question.hands[:1]
    chances = [chance_to_play(rules, values, cell.up) for values in hands]
    cards = (cards_of((cell.up, *values), random.Random(0)) for values in hands)
    views = [View.alone(rules, Hand.of(*held), up) for up, *held in cards]
    advice = [advice_for(view) for view in views]
    commonest = chances.index(max(chances))
    values = {
        play: sum(c * a.values[play] for c, a in zip(chances, advice, strict=True)) / sum(chances)
        for play in advice[commonest].values
    }
    return CellPrices(
        views[commonest], advice[commonest].rule, values, sum(chances) if dealt else 0
    )


def chance_to_deal(rules: Rules, values: Values, up: int) -> float:
    """The chance of these two cards, in either order, and this up card."""
    counts, chance = list(rules.counts), 1.0 if values[0] == values[1] else 2.0
    for value in (*values, up):
        chance *= counts[value - 1] / sum(counts)
        counts[value - 1] -= 1
    return chance


def chance_to_play(rules: Rules, values: Values, up: int) -> float:
    """The chance that these cards are dealt and the peek finds no blackjack."""
    seen = (*values, up)
    naturals = sum(rules.counts[hole - 1] - seen.count(hole) for hole in peeked_holes(rules, up))
    return chance_to_deal(rules, values, up) * (1 - naturals / (sum(rules.counts) - len(seen)))


@lru_cache(maxsize=len(VALUES))
def peeked_holes(rules: Rules, up: int) -> list[int]:
    """The values of a hole card that would end the round at the peek."""
    naturals = (hole for hole in VALUES if rules.is_natural(total_of([up, hole]), 2))
    return list(naturals) if rules.hole_card else []
