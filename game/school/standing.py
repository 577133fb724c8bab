"""Where a student stands, and the one thing to do next."""

from enum import Enum, auto
from typing import NamedTuple

from game.school import counting
from game.school.course import Course
from game.school.drills import GROUP_HANDS, GROUP_PASS
from game.school.exam import EXAM_HANDS
from game.school.first_hands import LESSONS
from game.school.questions import Group
from game.school.student import Locker, Marks, Student

_SEASONED = 30
"""One who has met this many cells of a chart needs no first hands."""


class Task(Enum):
    FIRST_HANDS = auto()
    MISSES = auto()
    RULES = auto()
    EXAM = auto()
    COUNTING = auto()
    PLAY = auto()


class NextStep(NamedTuple):
    task: Task | Group
    words: str
    why: str


class Standing(NamedTuple):
    course: Course
    marks: Marks
    first_hands: int
    beginner: bool
    """The first hands are still to be suggested."""
    waits: tuple[int, ...]
    """The days until each miss is due, soonest first."""
    ladder: counting.Standing

    @property
    def due(self) -> int:
        return self.waits.count(0)

    @property
    def next_step(self) -> NextStep:
        """What has been begun, then what is due, then the first thing that is not yet passed."""
        marks = self.marks
        if marks.paper:
            return NextStep(Task.EXAM, "Finish the exam", "Your cards are just as you left them.")
        if self.beginner and self.first_hands:
            why = "Welcome back! Let's go on from where we stopped."
            return NextStep(Task.FIRST_HANDS, "Finish your first hands", why)
        if self.beginner:
            why = "New to the game? Let me show you how it goes. It takes three minutes."
            return NextStep(Task.FIRST_HANDS, "Play your first hands", why)
        if self.due:
            hands = "A hand that you missed is" if self.due == 1 else "Hands that you missed are"
            why = f"{hands} due again. Each time you get one right, it stays away for longer."
            return NextStep(Task.MISSES, "Review your misses", why)
        if not marks.passed:
            return self._towards_the_exam()
        if self.ladder.next_step:
            return NextStep(Task.COUNTING, self.ladder.next_step, self.ladder.why)
        return NextStep(Task.PLAY, "Take your seat", "I have nothing left to teach you here.")

    def _towards_the_exam(self) -> NextStep:
        for number, rule in enumerate(self.course.rules_of_thumb, 1):
            if not self.marks.knows(rule):
                count = len(self.course.rules_of_thumb)
                why = f"The best play for every hand at this table comes down to {count} rules."
                return NextStep(Task.RULES, f"Learn rule {number}", why)
        for group in self.course.groups:
            if not self.marks.has_passed(group):
                why = f"You know the rules. Now mix them up: {GROUP_PASS} of {GROUP_HANDS} passes."
                return NextStep(group, f"Drill {group.title.lower()}", why)
        why = f"{EXAM_HANDS} hands with no help. Then I'll tell you what your errors cost an hour."
        return NextStep(Task.EXAM, "Sit the exam", why)


def standing_of(locker: Locker, course: Course, count_system: str) -> Standing:
    student = Student(locker)
    enrolment, marks = student.enrolment, student.marks(course.rules)
    played = min(max(0, enrolment.first_hands), len(LESSONS))
    seasoned = len(locker.stats.streaks()) >= _SEASONED or bool(marks.drills)
    return Standing(
        course,
        marks,
        played,
        played < len(LESSONS) and not (enrolment.skipped or seasoned),
        tuple(student.waits(course).values()),
        counting.standing(locker.document(counting.KEY), count_system),
    )
