"""The report on a finished exam."""

from collections import defaultdict
from typing import NamedTuple

from game.coach import Grade
from game.coach.clause import listed
from game.core import Action
from game.school.exam import EXAM_HANDS, Exam, ExamDecision
from game.school.questions import Group, group_of

ROUNDS_AN_HOUR = 80
PASS_HANDS = 48
PASS_COST = 0.005
"""In initial bets a round: about what the house takes at a good table."""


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
    spoilt = {each.hand for each in wrong}
    insured = any(each.answer.played is Action.INSURE for each in exam.decisions)
    return ExamReport(
        ExamResult(EXAM_HANDS - len(spoilt), cost(exam.decisions), insured),
        {
            group: GroupScore(sum(each.good for each in asked), len(asked), cost(asked))
            for group in Group
            if (asked := groups[group])
        },
        tuple(sorted(errors, key=lambda each: -each.cost)),
    )


def hourly(cost: float, bet: int) -> float:
    """A cost in initial bets a round, as cents an hour."""
    return cost * bet * ROUNDS_AN_HOUR
