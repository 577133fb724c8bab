"""One player's progress through the school. It is kept as it changes, and it holds no money."""

import random
from collections.abc import Mapping
from dataclasses import asdict
from enum import Enum
from functools import lru_cache
from typing import Any, NamedTuple, Protocol

from game.casino.venues import CLASSIC, ORDINARY, VENUES
from game.coach import Grade
from game.coach.knowledge import Streaks
from game.coach.thumb import RuleOfThumb
from game.core import IllegalAction, Limits, Rules
from game.core.money import DOLLAR
from game.core.shoe import SEEDS
from game.documents import Documents
from game.school import misses
from game.school.card import HOURS
from game.school.course import Course, course_at
from game.school.documents import read, written
from game.school.drills import GROUP_PASS, RULE_HANDS, Drill, Setter
from game.school.exam import Answer, Exam, Paper
from game.school.misses import Misses
from game.school.questions import Group
from game.school.report import Report, Result, report_on

KEY = "school"
_BETS = tuple(dollars * DOLLAR for dollars in (5, 10, 15, 25, 50, 100, 200, 500))
_PAPER_SEEDS = SEEDS[: 10**9]


class _Casino(Protocol):
    def rules_of(self, table_name: str) -> Rules: ...

    def limits_of(self, table_name: str) -> Limits: ...


class _Stats(Protocol):
    def streaks(self) -> Streaks: ...


class Locker(Documents, Protocol):
    """What a student needs of a `Seat`."""

    @property
    def table_name(self) -> str: ...

    @property
    def repeat_bet(self) -> int: ...

    @property
    def casino(self) -> _Casino: ...

    @property
    def stats(self) -> _Stats: ...

    def note_drill(self, *grades: Grade) -> None: ...


class Goal(Enum):
    """What the player has come to the school for."""

    LEARN = "learn"
    TRIP = "trip"
    COUNT = "count"


class Enrolment(NamedTuple):
    goal: Goal | None = None
    table: str = ""
    """The one to study. It is set when the school is first opened, and kept if the seat moves."""
    bet: int = 0
    """At which weaknesses are priced. Until it is chosen, it is the player's last."""
    hours: int = 4
    """Of play on the trip."""
    first_hands: int = 0
    """How many of them have been played."""
    skipped: bool = False
    """The first hands are not to be suggested."""


class Marks(NamedTuple):
    """How the student has done under one set of rules."""

    drills: Mapping[str, int] = {}
    """The best score in each subject."""
    paper: Paper | None = None
    """The exam in progress."""
    last_paper: Paper | None = None
    last: Result | None = None
    passed: bool = False
    """Some exam was."""
    card: bool = False
    """The card to carry has been saved."""

    def knows(self, rule: RuleOfThumb) -> bool:
        return self.drills.get(rule.id, 0) >= RULE_HANDS

    def has_passed(self, group: Group) -> bool:
        return self.drills.get(group.value, 0) >= GROUP_PASS


class Student:
    """Every property reads the save, so a screen asks when it opens and not while it paints."""

    def __init__(self, locker: Locker, source: random.Random | None = None) -> None:
        self._locker, self._source = locker, source or random.SystemRandom()

    @property
    def enrolment(self) -> Enrolment:
        return read(Enrolment, self._locker.document(KEY))

    @property
    def table_name(self) -> str:
        """Until one is kept: one with marks, or the player's own if it has the casino plays."""
        if (chosen := self.enrolment.table) in VENUES:
            return chosen
        seated, rules_of = self._locker.table_name, self._locker.casino.rules_of
        studied = (name for name in (seated, *VENUES) if self.marks(rules_of(name)) != Marks())
        return next(studied, ORDINARY if seated == CLASSIC else seated)

    @property
    def bet(self) -> int:
        """It is always one that the studied table allows."""
        limits = self._locker.casino.limits_of(self.table_name)
        chosen = self.enrolment.bet or self._locker.repeat_bet
        return min(max(chosen, limits.minimum), limits.maximum)

    @property
    def bets(self) -> list[int]:
        """Those to choose from."""
        limits = self._locker.casino.limits_of(self.table_name)
        allowed = (bet for bet in _BETS if limits.minimum <= bet <= limits.maximum)
        return sorted({self.bet, limits.minimum, *allowed})

    @property
    def hours(self) -> int:
        chosen = self.enrolment.hours
        return min(HOURS, key=lambda hours: abs(hours - chosen))

    def enrol(self, **changes: Any) -> None:
        before = self.enrolment
        if (after := before._replace(**changes)) != before:
            self._locker.keep(KEY, written(after))

    def marks(self, rules: Rules) -> Marks:
        return read(Marks, self._locker.document(_key_of(rules)))

    # Drills

    def setter(self, course: Course) -> Setter:
        return Setter(course, self._locker.stats.streaks(), self.bet, self._source)

    def note(self, *grades: Grade) -> None:
        """Let answers mark their cells, and bring back those that were missed."""
        before = self._locker.document(misses.KEY)
        if (after := misses.after(before, grades, misses.today())) != before:
            self._locker.keep(misses.KEY, after, now=False)
        self._locker.note_drill(*grades)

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
        """The misses that are due, or with none, those that are next. Each now has its day."""
        self._locker.keep(misses.KEY, written(self._misses()), now=False)
        waits = self.waits(course)
        return self.setter(course).misses([n for n in waits if not waits[n]] or list(waits))

    # Exams

    def exam(self, course: Course) -> Exam:
        """The one in progress, or else a new one."""
        exam = _replayed(course, self.marks(course.rules).paper)
        if exam and not exam.finished:
            return exam
        return Exam(course, Paper(self._source.choice(_PAPER_SEEDS)))

    def answer(self, exam: Exam, graded: Grade) -> None:
        """No answer marks the chart or comes back as a miss until the exam is over."""
        exam.answer(Answer(graded.played, graded.advice.action, graded.gain))
        rules = exam.course.rules
        if exam.finished:
            last = report_on(exam).result
            passed = last.passed or self.marks(rules).passed
            self._mark(
                rules, now=False, paper=None, last_paper=exam.paper, last=last, passed=passed
            )
            self.note(*(each.grade for each in exam.decisions))
        else:
            self._mark(rules, paper=exam.paper)

    def give_up(self, rules: Rules) -> None:
        exam = _replayed(course_at(rules), self.marks(rules).paper)
        self._mark(rules, now=False, paper=None)
        self.note(*(each.grade for each in (exam.decisions if exam else ())))

    def note_help(self) -> None:
        """Answers are on show, so the decision that any exam waits for earns no credit."""
        for rules in map(self._locker.casino.rules_of, VENUES):
            if (paper := self.marks(rules).paper) and len(paper.answers) not in paper.helped:
                self._mark(rules, paper=paper._replace(helped=(*paper.helped, len(paper.answers))))

    def note_card(self, rules: Rules) -> None:
        self._mark(rules, card=True)

    def last_report(self, course: Course) -> Report | None:
        return report_on_paper(course, self.marks(course.rules).last_paper)

    def _misses(self) -> Misses:
        stored = read(Misses, self._locker.document(misses.KEY))
        return stored.with_missed_cells(self._locker.stats.streaks(), misses.today())

    def _mark(self, rules: Rules, *, now: bool = True, **changes: Any) -> None:
        self._locker.keep(_key_of(rules), written(self.marks(rules)._replace(**changes)), now=now)


@lru_cache(maxsize=2)
def report_on_paper(course: Course, paper: Paper | None) -> Report | None:
    """The replay takes longer than a frame, so a screen has the worker call this beforehand."""
    exam = _replayed(course, paper)
    return report_on(exam) if exam and exam.finished else None


def _key_of(rules: Rules) -> str:
    """It names only what is unusual, so that a rule added in a later version leaves it as it is."""
    usual, own = (asdict(each.without_cut_card()) for each in (Rules(), rules))
    unusual = (f"{name}={own[name]}" for name in sorted(own) if own[name] != usual[name])
    return f"{KEY}/marks/{' '.join(unusual)}"


def _replayed(course: Course, paper: Paper | None) -> Exam | None:
    try:
        return Exam(course, paper) if paper else None
    except IllegalAction:
        return None
