"""A student's progress, and the next thing to do."""

from enum import Enum, auto
from typing import NamedTuple

from game.school import counting
from game.school.course import Course
from game.school.drills import GROUP_HANDS, GROUP_PASS
from game.school.exam import EXAM_HANDS
from game.school.first_hands import LESSONS
from game.school.questions import Group
from game.school.student import Goal, Marks, Student, StudentSeat

_EXPERIENCED = 30
"""A player who has met this many cells of a chart is not offered the first hands."""


class Task(Enum):
    FIRST_HANDS = auto()
    MISSES = auto()
    RULES = auto()
    EXAM = auto()
    CARD = auto()
    COUNTING = auto()
    PLAY = auto()


class NextStep(NamedTuple):
    task: Task | Group
    words: str
    why: str


class SchoolProgress(NamedTuple):
    goal: Goal
    course: Course
    marks: Marks
    first_hands: int
    beginner: bool
    """Whether to suggest the first hands."""
    waits: tuple[int, ...]
    """The days until each miss is due, soonest first."""
    ladder: counting.LadderProgress

    @property
    def due(self) -> int:
        return self.waits.count(0)

    @property
    def next_step(self) -> NextStep:
        """An unfinished exam, or else the first thing that the goal still needs."""
        if self.marks.paper:
            return NextStep(Task.EXAM, "Finish the exam", "Your cards are just as you left them.")
        match self.goal:
            case Goal.LEARN:
                step = self._first_hands() or self._misses() or self._rule()
                last = "You know every rule. Come back if you plan a trip, or want to count."
            case Goal.TRIP:
                step = self._card() if self.marks.passed else self._towards_the_exam()
                last = "You are ready. A few hands a day will keep you so until you go."
            case Goal.COUNT:
                ladder = self.ladder
                step = NextStep(Task.COUNTING, ladder.next_step, ladder.why)
                step, last = step if ladder.next_step else None, ladder.why
        return step or self._misses() or NextStep(Task.PLAY, "Take your seat", last)

    def _first_hands(self) -> NextStep | None:
        if not self.beginner:
            return None
        words = f"{'Finish' if self.first_hands else 'Play'} your first hands"
        return NextStep(Task.FIRST_HANDS, words, "I'll show you how it goes, in three minutes.")

    def _misses(self) -> NextStep | None:
        why = "Get a missed hand right, and it stays away for longer."
        return NextStep(Task.MISSES, "Review your misses", why) if self.due else None

    def _rule(self) -> NextStep | None:
        rules = self.course.rules_of_thumb
        why = f"The best play at this table comes down to {len(rules)} rules."
        if self.goal is Goal.TRIP and not self.marks.last:
            why += " If you know them, just sit the exam."
        unknown = (number for number, rule in enumerate(rules, 1) if not self.marks.knows(rule))
        return next((NextStep(Task.RULES, f"Learn rule {number}", why) for number in unknown), None)

    def _towards_the_exam(self) -> NextStep:
        """The next step to passing. Group drills are suggested only after a failure."""
        if step := self._misses() or self._rule():
            return step
        for group in self.course.groups if self.marks.last else ():
            if not self.marks.has_passed(group):
                why = f"Now mix the rules up: {GROUP_PASS} of {GROUP_HANDS} passes."
                return NextStep(group, f"Drill {group.title.lower()}", why)
        return NextStep(Task.EXAM, "Sit the exam", f"{EXAM_HANDS} hands, with no help.")

    def _card(self) -> NextStep | None:
        why = "You passed! Here is a card to take with you."
        return None if self.marks.card else NextStep(Task.CARD, "Save your card", why)


def progress_of(seat: StudentSeat, course: Course, count_system: str) -> SchoolProgress:
    student = Student(seat)
    enrolment, marks = student.enrolment, student.marks(course.rules)
    played = min(max(0, enrolment.first_hands), len(LESSONS))
    seasoned = len(seat.stats.streaks()) >= _EXPERIENCED or bool(marks.drills)
    return SchoolProgress(
        enrolment.goal or Goal.LEARN,
        course,
        marks,
        played,
        played < len(LESSONS) and not (enrolment.skipped or seasoned),
        tuple(student.waits(course).values()),
        counting.ladder_progress(seat.document(counting.KEY), count_system),
    )
