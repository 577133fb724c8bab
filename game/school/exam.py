"""The exam and its report: fifty hands, whose errors estimate the cost of the student's play.

A strategy's loss against the chart is the sum, over the decisions that it reaches, of what each
play gives up with the chart followed afterwards. So each hand is played out as the student plays
it. Only the first two cards are sampled, with known chances, and the hand's `weight` corrects for
that sampling.
"""

import math
import random
from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from game.coach import Grade, grade
from game.coach.cells import OPENING_HANDS
from game.coach.reasons import TIE
from game.core import ACE, DECK, Action, Card, IllegalAction, Limits, Shoe, Table, View
from game.core.money import DOLLAR
from game.core.shoe import shuffled
from game.english import listed
from game.school.course import Course, chance_to_deal, chance_to_play, peeked_holes
from game.school.questions import Group, HandShape, Values, group_of

EXAM_HANDS, PASS_HANDS = 50, 48
PASS_COST = 0.005
"""In initial bets a round: about what the house takes at a good table."""
_SHARES = {Group.HARD: 23, Group.SOFT: 12, Group.PAIRS: 11, Group.SURRENDER: 3, Group.INSURANCE: 1}
"""The hands from each group. If a table lacks a group, it gets more hard hands."""
_BORDER_WEIGHT = 2.5
_BET = 10 * DOLLAR


class ExamHand(NamedTuple):
    """The first two cards and the up card of one exam hand."""

    group: Group
    values: Values
    up: int
    weight: float
    """The share of all rounds that it stands for."""


class Answer(NamedTuple):
    played: Action
    advised: Action
    gain: float
    """The value of the play less that of the advice, in initial bets."""

    @property
    def good(self) -> bool:
        return self.played is self.advised or self.gain > TIE


class ExamRecord(NamedTuple):
    """An exam as it is saved."""

    seed: int
    answers: tuple[Answer, ...] = ()
    helped: tuple[int, ...] = ()
    """The indices of the decisions during which the student looked up plays."""


class ExamDecision(NamedTuple):
    hand: int
    """Which of the exam's hands, from 0."""
    view: View
    answer: Answer
    helped: bool

    @property
    def good(self) -> bool:
        return self.answer.good and not self.helped

    @property
    def grade(self) -> Grade:
        return grade(self.view, self.answer.played, helped=self.helped)


class Exam:
    """An exam, replayed from its record. Raises IllegalAction if the record does not replay."""

    def __init__(self, course: Course, record: ExamRecord) -> None:
        self.course, self.seed, self._helped = course, record.seed, record.helped
        self.openings = openings(course, random.Random(record.seed))
        self.decisions: list[ExamDecision] = []
        self.hand = 0
        """How many hands are finished."""
        self.table = self._deal()
        """The table of the current hand, or of the last one."""
        for answer in record.answers:
            if self.finished or course.chart(self.table.view) is not answer.advised:
                raise IllegalAction("This exam was set by another version of the game.")
            self.answer(answer)

    @property
    def finished(self) -> bool:
        return self.hand == EXAM_HANDS

    @property
    def record(self) -> ExamRecord:
        return ExamRecord(self.seed, tuple(each.answer for each in self.decisions), self._helped)

    def answer(self, answer: Answer) -> None:
        view = self.table.view
        self.table.play(answer.played)
        self.decisions.append(
            ExamDecision(self.hand, view, answer, len(self.decisions) in self._helped)
        )
        if view.is_insurance or not self.table.in_round:
            self.hand += 1
            self.table = self.table if self.finished else self._deal()

    def _deal(self) -> Table:
        """Deal the current hand. Insurance is declined, unless it is the question."""
        rules, opening, seed = self.course.rules, self.openings[self.hand], self.seed
        source, rest = random.Random(f"{seed} {self.hand}"), list(DECK * rules.decks)

        def take(cards: list[Card]) -> Card:
            rest.remove(card := cards[int(source.random() * len(cards))])
            return card

        first, second = opening.values[:: 1 if source.random() < 0.5 else -1]
        top = [take([c for c in rest if c.value == value]) for value in (first, opening.up, second)]
        if rules.hole_card:
            ending = peeked_holes(rules, opening.up)
            top.append(take([card for card in rest if card.value not in ending]))
        shoe = Shoe((*top, *shuffled(rest, f"{seed} {self.hand} rest")), seed, rules.cut)
        table = Table(rules, shoe=shoe, limits=Limits(_BET, _BET))
        table.deal(_BET)
        if opening.group is not Group.INSURANCE and Action.DECLINE in table.legal_actions:
            table.play(Action.DECLINE)
        return table


def openings(course: Course, source: random.Random) -> list[ExamHand]:
    """Pick the exam's hands, evenly spaced through each group so that all rows come up."""
    groups, chosen = _candidates(course), []
    shares = {group: _SHARES[group] for group in groups}
    shares[Group.HARD] += EXAM_HANDS - sum(shares.values())
    for group, rows in groups.items():
        ordered = [each for row in rows for each in sorted(row, key=lambda _: source.random())]
        step = sum(size for size, _ in ordered) / shares[group]
        ahead = source.random() * step
        for size, opening in ordered:
            while ahead < size:
                chosen.append(opening._replace(weight=opening.weight * step / size))
                ahead += step
            ahead -= size
    return sorted(chosen, key=lambda _: source.random())


@lru_cache(maxsize=2)
def _candidates(course: Course) -> dict[Group, list[list[tuple[float, ExamHand]]]]:
    """Every opening as (sampling weight, opening), by group and row.

    Rare hands and those at a border of the chart are asked more often than they are dealt.
    """
    rules = course.rules
    groups = defaultdict[Group, dict[object, list[tuple[float, ExamHand]]]](dict)

    def add(row: object, size: float, opening: ExamHand) -> None:
        groups[opening.group].setdefault(row, []).append((size, opening))

    for question in course.questions:
        cell, group = question.cell, question.group
        for values in question.hands if question.shape is HandShape.DEALT else ():
            chance = chance_to_play(rules, values, cell.up)
            size = math.sqrt(chance) * (_BORDER_WEIGHT if cell in course.borders else 1)
            add(cell.row, size, ExamHand(group, values, cell.up, chance))
    for hand in OPENING_HANDS if rules.naturals else ():
        values = tuple(card.value for card in hand.cards)
        chance = chance_to_deal(rules, values, ACE)
        add(None, chance, ExamHand(Group.INSURANCE, values, ACE, chance))
    return {group: list(rows.values()) for group, rows in groups.items()}


class ExamResult(NamedTuple):
    right: int
    """The hands in which every play was right."""
    cost: float
    """What the student's play loses against the chart's, in initial bets a round."""
    insured: bool = False
    """Whether the student took insurance, which is asked once and fails the exam."""

    @property
    def passed(self) -> bool:
        return self.right >= PASS_HANDS and self.cost <= PASS_COST and not self.insured


class GroupScore(NamedTuple):
    right: int
    asked: int
    cost: float


class ExamError(NamedTuple):
    """A play that was wrong, or looked up."""

    grade: Grade
    cost: float
    """Its share of the result's cost."""


class ExamReport(NamedTuple):
    result: ExamResult
    groups: dict[Group, GroupScore]
    """The score of each group, counted in decisions and not in hands."""
    errors: tuple[ExamError, ...]
    """Every error, the costliest first."""

    @property
    def verdict(self) -> str:
        weak = [group.title.lower() for group, s in self.groups.items() if s.right < s.asked]
        if not weak:
            return "You made no error. You are ready for this table."
        where = f"All your errors were in {listed(weak, 'and')}."
        if len(weak) > 2:
            costliest = max(self.groups, key=lambda group: self.groups[group].cost)
            where = f"Your costliest errors were in {costliest.title.lower()}."
        if self.result.passed:
            return f"You are ready for this table. {where}"
        if self.result._replace(insured=False).passed:
            return "Not ready yet: you took insurance, which loses whatever you hold."
        if self.result.right >= PASS_HANDS:
            return f"Not ready yet: your errors were few, but costly. {where}"
        return f"Not ready yet: the pass mark is {PASS_HANDS}. {where}"


def report_on(exam: Exam) -> ExamReport:
    """The report on an exam. A play that beats the chart for its cards counts as a gain."""

    def cost(decisions: list[ExamDecision]) -> float:
        return -sum(exam.openings[each.hand].weight * each.answer.gain for each in decisions)

    groups = defaultdict[Group, list[ExamDecision]](list)
    for each in exam.decisions:
        groups[group_of(each.view, each.answer.advised)].append(each)
    wrong = [each for each in exam.decisions if not each.good]
    errors = (ExamError(each.grade, cost([each])) for each in wrong)
    insured = any(each.answer.played is Action.INSURE for each in exam.decisions)
    return ExamReport(
        ExamResult(EXAM_HANDS - len({each.hand for each in wrong}), cost(exam.decisions), insured),
        {
            group: GroupScore(sum(each.good for each in asked), len(asked), cost(asked))
            for group in Group
            if (asked := groups[group])
        },
        tuple(sorted(errors, key=lambda each: -each.cost)),
    )
