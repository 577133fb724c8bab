"""Drills: a few hands on one subject, with their own cards and no money."""

import random
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.coach.cells import OPENING_HANDS, ChartCell
from game.coach.knowledge import Knowledge, Streaks, knowledge
from game.coach.situation import INSURANCE, Situation
from game.coach.thumb import RuleOfThumb
from game.core import ACE, TEN, Action, Hand, View
from game.odds.chart import parse_cell
from game.school.course import Course
from game.school.questions import ChartQuestion, Group, HandShape, cards_of, insurance_offer

GROUP_HANDS, GROUP_PASS = 20, 18
RULE_HANDS = 8
"""The hands of a rule's drill. All must be right to pass."""
_CELL_HANDS, _CELL_ITSELF, _CELL_UNLIKE = 8, 4, 2
"""A cell's drill: its hands in all, those in the cell, and those with another answer."""
_EXAMPLES = 3
_WEIGHTS = {Knowledge.MISSED: 40, Knowledge.UNSEEN: 6, Knowledge.LEARNING: 2, Knowledge.KNOWN: 1}
_BORDER_WEIGHT = 4
_UNUSUAL = 3
"""A group's drill has this many long hands, and as many whose first choice is not allowed."""


class Drill(NamedTuple):
    title: str
    hands: tuple[View, ...]
    subject: str = ""
    """The key of its best score, or "" if none is kept."""
    pass_mark: int = 0
    note: str = ""
    """The message shown with its first hand."""


class DrillMaker(NamedTuple):
    """Makes drills for one player, favouring missed cells and then unseen ones."""

    course: Course
    streaks: Streaks
    bet: int
    source: random.Random

    def group(self, group: Group) -> Drill:
        """A drill on a group. Surrender is mixed with similar hands, so that answers vary."""
        if group is Group.INSURANCE:
            return self.rule(self.course.rules_of_thumb[-1])._replace(title=group.title)
        course = self.course
        own, chosen = [each for each in course.questions if each.group is group], []
        if group is Group.SURRENDER:
            cells = {each.cell for each in own}
            around = self._asked_in(cells.union(*map(course.near, cells)))
            chosen = self._some(own, GROUP_HANDS // 2)
            own = [each for each in around if each.group is not group] or own
        chosen += self._some([q for q in own if q.barred or q.shape is HandShape.FULL], _UNUSUAL)
        chosen += self._some([q for q in own if q.shape is HandShape.LONG], _UNUSUAL)
        chosen += self._some(_as_dealt(own), GROUP_HANDS - len(chosen))
        return Drill(group.title, self._deal(chosen), group.value, GROUP_PASS)

    def rule(self, rule: RuleOfThumb) -> Drill:
        """A drill on a rule's hands, and some near them that an earlier rule has taught."""
        course = self.course
        number = course.rules_of_thumb.index(rule)
        if rule.id == INSURANCE.id:  # Among plays against an ace, or one key would pass.
            offers = self._offers(RULE_HANDS // 2)
            asked = [each for each in _as_dealt(list(course.questions)) if each.cell.up == ACE]
            hands = self._deal(self._some(asked, RULE_HANDS - len(offers)), offers)
            return Drill(f"Rule {number + 1}", hands, rule.id, RULE_HANDS)
        taught = [q for each in course.rules_of_thumb[:number] for q in course.taught_by(each)]
        own = course.taught_by(rule)
        cells, answers = {each.cell for each in own}, {each.answer for each in own}
        cells = cells.union(*map(course.near, cells))
        outside = [each for each in taught if each.cell in cells and each.answer not in answers]
        chosen = self._some(outside, RULE_HANDS // 3)
        by_answer = [[each for each in own if each.answer is play] for play in Action]
        chosen += [each for asked in by_answer for each in self._some(asked, 2)]
        first_choices = [each for each in own if not each.barred and each not in chosen]
        chosen += self._some(first_choices or own, RULE_HANDS - len(chosen))
        return Drill(f"Rule {number + 1}", self._deal(chosen[:RULE_HANDS]), rule.id, RULE_HANDS)

    def examples(self, rule: RuleOfThumb) -> list[View]:
        """An example hand for each of the rule's clauses, and at least three in all."""
        if rule.id == INSURANCE.id:
            return self._offers(_EXAMPLES)
        own = _as_dealt(self.course.taught_by(rule))
        by_clause = [
            [q for q in own if q.cell.row in each.rows and q.cell.up in each.ups]
            for each in rule.clauses
        ]
        chosen = [each for asked in by_clause for each in self._some(asked, 1)]
        chosen += self._some([q for q in own if q not in chosen], _EXAMPLES - len(chosen))
        return [each.deal(self.course.rules, self.bet, self.source) for each in chosen]

    def situation(self, situation: Situation) -> Drill:
        """A drill on a hand's cell and its neighbours, to teach where the play changes."""
        row, up, _ = situation
        if not (cell := row and self.course.cells.get((row, up))):
            return self.group(Group.HARD if row else Group.INSURANCE)
        own = self._asked_in([cell])
        chosen = self._some(_as_dealt(own), _CELL_ITSELF // 2)
        chosen += self._some(own, _CELL_ITSELF - len(chosen))
        around = self._asked_in(self.course.near(cell) or [cell])
        usual = parse_cell(cell.code)[0]
        chosen += self._some([each for each in around if each.answer is not usual], _CELL_UNLIKE)
        chosen += self._some(around, _CELL_HANDS - len(chosen))
        note = f"{situation.name} is mixed with its neighbours on the chart."
        return Drill(situation.name, self._deal(chosen), note=note)

    def misses(self, names: Sequence[str]) -> Drill:
        """A drill with one hand for each of the first few misses."""
        asked: dict[str, list[ChartQuestion]] = {name: [] for name in names[:GROUP_HANDS]}
        for each in self.course.questions:
            if each.miss_name in asked:
                asked[each.miss_name].append(each)
        chosen = (self.source.choice(_as_dealt(each)) for each in asked.values() if each)
        offers = self._offers(1) if INSURANCE.id in asked else []
        return Drill("My misses", self._deal(chosen, offers))

    def _offers(self, count: int) -> list[View]:
        """Insurance offers, starting with the most tempting: a 20 and a blackjack."""
        some = self.source.sample(OPENING_HANDS, count)
        hands = [[TEN, TEN], [ACE, TEN], *([card.value for card in hand.cards] for hand in some)]
        dealt = (cards_of([ACE, *values], self.source) for values in hands[:count])
        rules, bet = self.course.rules, self.bet
        return [
            insurance_offer(View.alone(rules, Hand.of(*two), up, bet=bet)) for up, *two in dealt
        ]

    def _asked_in(self, cells: Iterable[ChartCell]) -> list[ChartQuestion]:
        wanted = set(cells)
        return [each for each in self.course.questions if each.cell in wanted]

    def _some(self, questions: Sequence[ChartQuestion], count: int) -> list[ChartQuestion]:
        """A weighted sample of `count` questions. None repeats until all are used."""
        chosen: list[ChartQuestion] = []
        while questions and len(chosen) < count:
            chosen += sorted(questions, key=lambda q: self.source.expovariate(self._weight(q)))
        return chosen[:count]

    def _weight(self, question: ChartQuestion) -> int:
        border = _BORDER_WEIGHT if question.cell in self.course.borders else 1
        return border * _WEIGHTS[knowledge(self.streaks, question.cell)]

    def _deal(
        self, questions: Iterable[ChartQuestion], offers: Sequence[View] = ()
    ) -> tuple[View, ...]:
        views = [each.deal(self.course.rules, self.bet, self.source) for each in questions]
        return tuple(self.source.sample([*views, *offers], len(views) + len(offers)))


def _as_dealt(questions: list[ChartQuestion]) -> list[ChartQuestion]:
    """The questions about two-card hands, or all of them if there are none."""
    return [each for each in questions if each.shape is HandShape.DEALT] or questions
