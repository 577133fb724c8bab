"""What a finished exam shows, and what it cannot."""

import math
from collections import defaultdict
from typing import NamedTuple

from game.coach.clause import listed
from game.coach.thumb import RuleOfThumb
from game.core import Action
from game.school.exam import EXAM_HANDS, Decision, Exam
from game.school.questions import Group, group_of

ROUNDS_AN_HOUR = 80
PASS_HANDS = 48
PASS_COST = 0.005
"""In initial bets a round: about what the house takes at a good table."""
_TO_STUDY = 3
_DOUBT = 0.05
"""The chance that the verdict's range is allowed to miss the truth."""


class Result(NamedTuple):
    right: int
    """The hands in which every play was right."""
    cost: float
    """What the student's play loses against the chart's, in initial bets a round."""
    insured: bool = False
    """Insurance is asked only once, and that one answer stands for a habit."""

    @property
    def passed(self) -> bool:
        return self.right >= PASS_HANDS and self.cost <= PASS_COST and not self.insured


class Score(NamedTuple):
    right: int
    asked: int
    cost: float


class Weakness(NamedTuple):
    rule: RuleOfThumb
    cost: float
    errors: tuple[Decision, ...]


class Report(NamedTuple):
    result: Result
    groups: dict[Group, Score]
    """By decisions, of which a hand may have several."""
    to_study: tuple[Weakness, ...]
    """The costliest first."""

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

    @property
    def doubt(self) -> str:
        """How little fifty hands can show."""
        low, high = likely_range(self.result.right)
        if self.result.right == EXAM_HANDS:
            return (
                "Fifty hands show only so much: one who misses 1 hand in "
                f"{math.ceil(1 / (1 - low))} can still get them all. Sit it again to be surer."
            )
        return (
            f"Fifty hands show only so much: your true score may be {low:.0%} to {high:.0%}, "
            "and the cost is only a rough figure."
        )


def report_on(exam: Exam) -> Report:
    """A play that beats the chart for the very cards held counts as a gain, as it is one."""

    def cost(decisions: list[Decision]) -> float:
        return -sum(exam.openings[each.hand].weight * each.answer.gain for each in decisions)

    groups = defaultdict[Group, list[Decision]](list)
    errors = defaultdict[int, list[Decision]](list)
    rules = exam.course.rules_of_thumb
    for each in exam.decisions:
        view, answer = each.view, each.answer
        groups[group_of(view, answer.advised)].append(each)
        if not each.good:
            errors[rules.index(exam.course.rule_broken(view, answer.played))].append(each)
    weaknesses = (
        Weakness(rules[number], cost(made), tuple(made)) for number, made in errors.items()
    )
    spoilt = {each.hand for made in errors.values() for each in made}
    insured = any(each.answer.played is Action.INSURE for each in exam.decisions)
    return Report(
        Result(EXAM_HANDS - len(spoilt), cost(exam.decisions), insured),
        {
            group: Score(sum(each.good for each in asked), len(asked), cost(asked))
            for group in Group
            if (asked := groups[group])
        },
        tuple(sorted(weaknesses, key=lambda each: -each.cost)[:_TO_STUDY]),
    )


def hourly(cost: float, bet: int) -> float:
    """A cost in initial bets a round, as cents an hour."""
    return cost * bet * ROUNDS_AN_HOUR


def likely_range(right: int, asked: int = EXAM_HANDS) -> tuple[float, float]:
    """The true shares of right answers that a score fits: Clopper and Pearson's interval.

    >>> [round(end, 3) for end in likely_range(45)]
    [0.782, 0.967]
    """

    def lowest(count: int) -> float:
        low, high = 0.0, 1.0
        for _ in range(20):
            p = (low + high) / 2
            as_many = sum(
                math.comb(asked, n) * p**n * (1 - p) ** (asked - n) for n in range(count, asked + 1)
            )
            low, high = (p, high) if as_many < _DOUBT / 2 else (low, p)
        return low

    return lowest(right), 1 - lowest(asked - right)
