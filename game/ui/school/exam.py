"""The exam's screen: fifty hands, with no totals and no feedback."""

from pygame import Surface

from game.coach import Grade
from game.core import Action
from game.school.course import Course
from game.school.exam import EXAM_HANDS, Exam
from game.school.report import report_on
from game.ui import art
from game.ui.button import Button
from game.ui.dialog import Dialog
from game.ui.school import bars
from game.ui.school.quiz import INSURANCE_OFFER, Quiz
from game.ui.school.report import ReportScreen
from game.ui.table.panels import Message
from game.ui.table.picture import TableLook
from sprites.palette import GOLD, PAPER, SLATE

_LAST_CARD_SECONDS = 0.6
_PIP = 5
_RULES = (
    "No totals and no hints, as in a casino. If you leave, your place is kept, but looking up "
    "any play then counts as an error."
)
_GIVING_UP = (
    "You will get no report, and the next exam starts afresh. If you only leave the exam, your "
    "place is kept."
)


class ExamScreen(Quiz):
    exam: Exam | None = None
    _answered = False

    def begin(self, course: Course) -> None:
        self.exam = self.student.exam(course)
        self.ask(self.exam.table.view)

    def on_answer(self, graded: Grade) -> None:
        assert self.exam is not None
        exam, table = self.exam, self.exam.table
        self.student.answer(exam, graded)
        self._answered = True
        self.host.sound("card")
        if exam.finished:
            self.host.back()
            self.host.open(ReportScreen(self.host, self.table_name, exam.course, report_on(exam)))
            return
        over = exam.table is not table
        if over and graded.played in (Action.HIT, Action.DOUBLE, Action.SPLIT):
            self.lay(table.spot, graded.view.up_card, _LAST_CARD_SECONDS)
        self.ask(exam.table.view, new_hand=over)

    def tools(self) -> list[Button]:
        return [*super().tools(), bars.corner_button("Give up", self._ask_to_give_up, "x")]

    def look(self) -> TableLook:
        return super().look()._replace(totals=False)

    def prompt(self) -> Message:
        if not self._answered or self.view is None:
            return Message(_RULES, "EXAM")
        if self.moving:
            return Message("")
        if self.view.is_insurance:
            return Message(f"{INSURANCE_OFFER} This hand asks nothing else.")
        spot = self.view.spot
        if len(spot.hands) > 1:
            return Message(f"Split hand {spot.active + 1} of {len(spot.hands)}. Your play?")
        return Message("And now?" if len(spot.hand.cards) > 2 else "A new hand. Your play?")

    def paint_top_bar(self, canvas: Surface) -> None:
        done = self.exam.hand if self.exam else 0
        bars.paint_titles(canvas, "Exam", self.room, "Hand", f"{done + 1} of {EXAM_HANDS}")
        for index in range(EXAM_HANDS):
            colour = PAPER if index < done else GOLD if index == done else SLATE
            canvas.fill(colour, (art.CENTRE + _PIP * (index - EXAM_HANDS // 2), 4, _PIP - 1, 7))

    def _ask_to_give_up(self) -> None:
        self.host.open(Dialog(self.host, "Give up?", _GIVING_UP, ("Give up", self._give_up)))

    def _give_up(self) -> None:
        self.student.give_up(self.seat.casino.rules_of(self.table_name))
        self.host.back()
