"""One player's record in the school, saved as it changes."""

import random
from collections.abc import Mapping
from dataclasses import asdict
from enum import Enum
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from game.casino.venues import CLASSIC, ORDINARY, VENUES
from game.coach import Grade
from game.coach.thumb import RuleOfThumb
from game.core import IllegalAction, Rules
from game.core.money import DOLLAR
from game.core.shoe import SEEDS
from game.school import misses
from game.school.card import HOURS
from game.school.course import Course, course_at
from game.school.documents import read, written
from game.school.drills import GROUP_PASS, RULE_HANDS, Drill, DrillMaker
from game.school.exam import Answer, Exam, ExamRecord, ExamReport, ExamResult, report_on
from game.school.misses import Misses
from game.school.questions import Group

if TYPE_CHECKING:
    from game.seat import Seat

KEY = "school"
_BETS = tuple(dollars * DOLLAR for dollars in (5, 10, 15, 25, 50, 100, 200, 500))
_EXAM_SEEDS = SEEDS[: 10**9]


class Goal(Enum):
    """What the player has come to the school for."""

    LEARN = "learn"
    TRIP = "trip"
    COUNT = "count"


class Enrolment(NamedTuple):
    """The student's choices, and their progress in the first hands."""

    goal: Goal | None = None
    table: str = ""
    """The table to study. It is set on the first visit, and does not follow the seat."""
    bet: int = 0
    """The bet at which errors are priced. 0 means the player's last bet."""
    hours: int = 4
    """The hours of play on the trip."""
    first_hands: int = 0
    """How many of the first hands have been played."""
    skipped: bool = False
    """Whether the player has skipped the first hands."""


class Marks(NamedTuple):
    """How the student has done under one set of rules."""

    drills: Mapping[str, int] = {}
    """The best score in each subject."""
    paper: ExamRecord | None = None
    """The exam in progress."""
    last_paper: ExamRecord | None = None
    last: ExamResult | None = None
    passed: bool = False
    """Whether any exam was passed."""
    card: bool = False
    """Whether the trip card has been saved."""

    def knows(self, rule: RuleOfThumb) -> bool:
        return self.drills.get(rule.id, 0) >= RULE_HANDS

    def has_passed(self, group: Group) -> bool:
        return self.drills.get(group.value, 0) >= GROUP_PASS


class Student:
    """Reads and writes the school's progress. Each property reads the save."""

    def __init__(self, seat: "Seat", source: random.Random | None = None) -> None:
        self._seat, self._source = seat, source or random.SystemRandom()

    @property
    def enrolment(self) -> Enrolment:
        return read(Enrolment, self._seat.document(KEY))

    @property
    def table_name(self) -> str:
        """The table to study: the chosen one, or one with marks, or the player's own."""
        if (chosen := self.enrolment.table) in VENUES:
            return chosen
        seated, rules_of = self._seat.table_name, self._seat.casino.rules_of
        studied = (name for name in (seated, *VENUES) if self.marks(rules_of(name)) != Marks())
        return next(studied, ORDINARY if seated == CLASSIC else seated)

    @property
    def bet(self) -> int:
        """The student's bet, within the studied table's limits."""
        limits = self._seat.casino.limits_of(self.table_name)
        chosen = self.enrolment.bet or self._seat.repeat_bet
        return min(max(chosen, limits.minimum), limits.maximum)

    @property
    def bets(self) -> list[int]:
        """The bets to choose from."""
        limits = self._seat.casino.limits_of(self.table_name)
        allowed = (bet for bet in _BETS if limits.minimum <= bet <= limits.maximum)
        return sorted({self.bet, limits.minimum, *allowed})

    @property
    def hours(self) -> int:
        chosen = self.enrolment.hours
        return min(HOURS, key=lambda hours: abs(hours - chosen))

    def enrol(self, **changes: Any) -> None:
        before = self.enrolment
        if (after := before._replace(**changes)) != before:
            self._seat.keep(KEY, written(after))

    def marks(self, rules: Rules) -> Marks:
        return read(Marks, self._seat.document(_key_of(rules)))

    # Drills

    def drill_maker(self, course: Course) -> DrillMaker:
        return DrillMaker(course, self._seat.stats.streaks(), self.bet, self._source)

    def note(self, *grades: Grade) -> None:
        """Record answers in the chart's streaks and in the misses."""
        misses.note(self._seat, grades)
        self._seat.note_drill(*grades)

    def finish(self, rules: Rules, drill: Drill, score: int) -> None:
        drills = self.marks(rules).drills
        if drill.subject and score > drills.get(drill.subject, -1):
            self._mark(rules, drills={**drills, drill.subject: score})

    def waits(self, course: Course) -> dict[str, int]:
        """The misses that this table can ask, with the days until each is due, soonest first."""
        missed, today = self._misses().by_name, misses.today()
        asked = missed.keys() & course.miss_names
        order = sorted((missed[name].wait(today), missed[name].day, name) for name in asked)
        return {name: wait for wait, _, name in order}

    def review(self, course: Course) -> Drill:
        """A drill of the misses that are due, or of the next ones if none is."""
        self._seat.keep(misses.KEY, written(self._misses()), now=False)
        waits = self.waits(course)
        return self.drill_maker(course).misses([n for n in waits if not waits[n]] or list(waits))

    # Exams

    def exam(self, course: Course) -> Exam:
        """The exam in progress, or else a new one."""
        exam = _replayed(course, self.marks(course.rules).paper)
        if exam and not exam.finished:
            return exam
        return Exam(course, ExamRecord(self._source.choice(_EXAM_SEEDS)))

    def answer(self, exam: Exam, graded: Grade) -> None:
        """Record an answer. The chart and the misses are updated only when the exam ends."""
        exam.answer(Answer(graded.played, graded.advice.action, graded.gain))
        rules = exam.course.rules
        if not exam.finished:
            self._mark(rules, paper=exam.record)
            return
        last = report_on(exam).result
        passed = last.passed or self.marks(rules).passed
        self._mark(rules, now=False, paper=None, last_paper=exam.record, last=last, passed=passed)
        self.note(*(each.grade for each in exam.decisions))

    def give_up(self, rules: Rules) -> None:
        exam = _replayed(course_at(rules), self.marks(rules).paper)
        self._mark(rules, now=False, paper=None)
        self.note(*(each.grade for each in (exam.decisions if exam else ())))

    def note_help(self) -> None:
        """Mark the current decision of every unfinished exam as helped."""
        for rules in map(self._seat.casino.rules_of, VENUES):
            if (paper := self.marks(rules).paper) and len(paper.answers) not in paper.helped:
                self._mark(rules, paper=paper._replace(helped=(*paper.helped, len(paper.answers))))

    def note_card(self, rules: Rules) -> None:
        self._mark(rules, card=True)

    def last_report(self, course: Course) -> ExamReport | None:
        return report_on_record(course, self.marks(course.rules).last_paper)

    def _misses(self) -> Misses:
        stored = read(Misses, self._seat.document(misses.KEY))
        return stored.with_missed_cells(self._seat.stats.streaks(), misses.today())

    def _mark(self, rules: Rules, *, now: bool = True, **changes: Any) -> None:
        self._seat.keep(_key_of(rules), written(self.marks(rules)._replace(**changes)), now=now)


@lru_cache(maxsize=2)
def report_on_record(course: Course, paper: ExamRecord | None) -> ExamReport | None:
    """The report on a saved exam. It is slow, so screens call it on the worker first."""
    exam = _replayed(course, paper)
    return report_on(exam) if exam and exam.finished else None


def _key_of(rules: Rules) -> str:
    """The key of a table's marks. It omits default rules, so adding a rule changes no key."""
    usual, own = (asdict(each.without_cut_card()) for each in (Rules(), rules))
    unusual = (f"{name}={own[name]}" for name in sorted(own) if own[name] != usual[name])
    return f"{KEY}/marks/{' '.join(unusual)}"


def _replayed(course: Course, paper: ExamRecord | None) -> Exam | None:
    try:
        return Exam(course, paper) if paper else None
    except IllegalAction:
        return None
