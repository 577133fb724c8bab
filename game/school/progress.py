"""A student's progress, and the next thing to do."""

from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from game.school.counting.rungs import ALL_PASSED, Ladder
from game.school.course import Course
from game.school.drills import GROUP_HANDS, GROUP_PASS
from game.school.exam import EXAM_HANDS
from game.school.first_hands import LESSONS
from game.school.questions import Group
from game.school.student import Goal, Student

if TYPE_CHECKING:
    from game.seat import Seat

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


class SchoolProgress:
    """All that the school's menu shows about a student, read from the save once."""

    def __init__(self, seat: "Seat", course: Course) -> None:
        student, self.course = Student(seat), course
        enrolment, self.marks = student.enrolment, student.marks(course.rules)
        self.goal = enrolment.goal or Goal.LEARN
        self.first_hands = min(max(0, enrolment.first_hands), len(LESSONS))
        self.waits = list(student.waits(course).values())
        """The days until each miss is due, soonest first."""
        self.due = self.waits.count(0)
        self.ladder = Ladder(seat, seat.settings.count_system)
        experienced = len(seat.stats.streaks()) >= _EXPERIENCED or self.marks.drills
        self._beginner = self.first_hands < len(LESSONS) and not (enrolment.skipped or experienced)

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
                text = self.ladder.next_text
                step, last = text and NextStep(Task.COUNTING, text.step, text.why), ALL_PASSED
        return step or self._misses() or NextStep(Task.PLAY, "Take your seat", last)

    def _first_hands(self) -> NextStep | None:
        if not self._beginner:
            return None
        words = f"{'Finish' if self.first_hands else 'Play'} your first hands"
        return NextStep(Task.FIRST_HANDS, words, "I'll show you how it goes, in three minutes.")

    def _misses(self) -> NextStep | None:
        why = "Each time that you get a missed hand right, I ask it less often."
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
