"""The exam: fifty hands, chosen so that their errors give a fair price for a whole evening's.

What a strategy loses against the chart is the sum of what its plays give up, each priced with the
chart followed afterwards, over the decisions that *it* comes to. So a hand is played out as the
student plays it. Only the first two cards are chosen, each with a known chance, and the hand's
`weight` undoes that choice.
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
from game.school.questions import Group, Shape, Values

EXAM_HANDS = 50
_SHARES = {Group.HARD: 23, Group.SOFT: 12, Group.PAIRS: 11, Group.SURRENDER: 3, Group.INSURANCE: 1}
"""Hard hands take the share of a group that a table lacks."""
_BORDER_WEIGHT = 2.5
_BET = 10 * DOLLAR


class Opening(NamedTuple):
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


class Paper(NamedTuple):
    """All that is kept of an exam."""

    seed: int
    answers: tuple[Answer, ...] = ()
    helped: tuple[int, ...] = ()
    """Which decisions, from 0, were waiting while the school showed its answers."""


class Decision(NamedTuple):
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
    """A paper, replayed as far as it has been answered. One that does not replay is refused."""

    def __init__(self, course: Course, paper: Paper) -> None:
        self.course, self.seed, self._helped = course, paper.seed, paper.helped
        self.openings = openings(course, random.Random(paper.seed))
        self.decisions: list[Decision] = []
        self.hand = 0
        """How many hands are finished."""
        self.table = self._deal()
        """Of the hand in play, or else of the last."""
        for answer in paper.answers:
            if self.finished or course.chart(self.table.view) is not answer.advised:
                raise IllegalAction("This paper was set by another version of the game.")
            self.answer(answer)

    @property
    def finished(self) -> bool:
        return self.hand == EXAM_HANDS

    @property
    def paper(self) -> Paper:
        return Paper(self.seed, tuple(each.answer for each in self.decisions), self._helped)

    def answer(self, answer: Answer) -> None:
        view = self.table.view
        self.table.play(answer.played)
        self.decisions.append(
            Decision(self.hand, view, answer, len(self.decisions) in self._helped)
        )
        if view.is_insurance or not self.table.in_round:
            self.hand += 1
            self.table = self.table if self.finished else self._deal()

    def _deal(self) -> Table:
        """Insurance is a hand of its own. In any other it has been declined, rightly."""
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


def openings(course: Course, source: random.Random) -> list[Opening]:
    """Evenly spaced through each group, from a random start, so that every row gets its turn."""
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
def _candidates(course: Course) -> dict[Group, list[list[tuple[float, Opening]]]]:
    """Every opening with its true chance, by group and row, after how much it is to be favoured.

    Rare hands and those at a border of the chart are asked more often than they are dealt.
    """
    rules = course.rules
    rows = defaultdict[tuple[Group, object], list[tuple[float, Opening]]](list)
    for question in course.questions:
        cell, group = question.cell, question.group
        for values in question.hands if question.shape is Shape.DEALT else ():
            chance = chance_to_play(rules, values, cell.up)
            size = math.sqrt(chance) * (_BORDER_WEIGHT if cell in course.borders else 1)
            rows[group, cell.row].append((size, Opening(group, values, cell.up, chance)))
    for hand in OPENING_HANDS if rules.naturals else ():
        values = tuple(card.value for card in hand.cards)
        chance = chance_to_deal(rules, values, ACE)
        rows[Group.INSURANCE, None].append((chance, Opening(Group.INSURANCE, values, ACE, chance)))
    groups: dict[Group, list[list[tuple[float, Opening]]]] = {}
    for (group, _), row in rows.items():
        groups.setdefault(group, []).append(row)
    return groups
