"""The exam: fifty hands, sampled so that their errors estimate the cost of the student's play.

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
from game.school.course import Course, chance_to_deal, chance_to_play, peeked_holes
from game.school.questions import Group, HandShape, Values

EXAM_HANDS = 50
_SHARES = {Group.HARD: 23, Group.SOFT: 12, Group.PAIRS: 11, Group.SURRENDER: 3, Group.INSURANCE: 1}
"""Hard hands take the share of a group that a table lacks."""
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

    def __init__(self, course: Course, paper: ExamRecord) -> None:
        self.course, self.seed, self._helped = course, paper.seed, paper.helped
        self.openings = openings(course, random.Random(paper.seed))
        self.decisions: list[ExamDecision] = []
        self.hand = 0
        """How many hands are finished."""
        self.table = self._deal()
        """The table of the current hand, or of the last one."""
        for answer in paper.answers:
            if self.finished or course.chart(self.table.view) is not answer.advised:
                raise IllegalAction("This paper was set by another version of the game.")
            self.answer(answer)

    @property
    def finished(self) -> bool:
        return self.hand == EXAM_HANDS

    @property
    def paper(self) -> ExamRecord:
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
        line = [each for row in rows for each in sorted(row, key=lambda _: source.random())]
        step = sum(size for size, _ in line) / shares[group]
        ahead = source.random() * step
        for size, opening in line:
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
    rows = defaultdict[tuple[Group, object], list[tuple[float, ExamHand]]](list)
    for question in course.questions:
        cell, group = question.cell, question.group
        for values in question.hands if question.shape is HandShape.DEALT else ():
            chance = chance_to_play(rules, values, cell.up)
            size = math.sqrt(chance) * (_BORDER_WEIGHT if cell in course.borders else 1)
            rows[group, cell.row].append((size, ExamHand(group, values, cell.up, chance)))
    for hand in OPENING_HANDS if rules.naturals else ():
        values = tuple(card.value for card in hand.cards)
        chance = chance_to_deal(rules, values, ACE)
        rows[Group.INSURANCE, None].append((chance, ExamHand(Group.INSURANCE, values, ACE, chance)))
    groups: dict[Group, list[list[tuple[float, ExamHand]]]] = {}
    for (group, _), row in rows.items():
        groups.setdefault(group, []).append(row)
    return groups
