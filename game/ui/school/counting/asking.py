"""The screen for an attempt at one of the first seven rungs."""

from collections.abc import Callable

from pygame import Surface

from game.coach.count import count_text
from game.counting.ramp import USUAL_SPREAD
from game.engine import Input
from game.school.counting.questions import Answer, RungAttempt
from game.school.counting.rungs import Rung
from game.ui.button import Button
from game.ui.school.bars import paint_pips, paint_titles
from game.ui.school.counting import props, scenes
from game.ui.school.counting.room import LessonTable, main_button
from game.ui.school.counting.scenes import CardSequence
from game.ui.table.controls import view_buttons
from game.ui.table.number_line import HOW_TO_ANSWER, NumberLine
from game.ui.table.panels import Message
from sprites.palette import LIME, ROSE


class QuestionScreen(LessonTable):
    """Asks an attempt's questions. A wrong answer stays on the screen until it is read.

    `finish` is called at the last answer, so that leaving before the result loses nothing.
    """

    def __init__(
        self, lesson: LessonTable, attempt: RungAttempt, finish: Callable[[RungAttempt], None]
    ) -> None:
        super().__init__(lesson.host, lesson.syllabus.table_name)
        self.title, self.attempt, self._finish = lesson.title, attempt, finish
        self._ask()

    @property
    def takes_a_number(self) -> bool:
        return self.wrong is None and self.turning.over and self.question.view is None

    def main_buttons(self) -> list[Button]:
        view = self.question.view
        if self.wrong is not None:
            return [main_button("Go on", self._go_on)]
        if self.takes_a_number:
            return [self.line.button(self._answer)]
        if view is None:
            turn = main_button("Turn two cards", self._turn)._replace(guarded=False)
            wait = turn._replace(label="Answer", refusal="Count the cards first.")
            return [wait if self.turning.pace else turn]
        return view_buttons(view, self._answer)

    def handle(self, event: Input) -> None:
        if not (self.takes_a_number and self.line.takes(event, self)):
            super().handle(event)

    def update(self, dt: float) -> bool:
        changed, turned = super().update(dt), self.turning.turned
        if not self.turning.over:
            changed |= self.turning.update(dt)
            if self.turning.turned != turned:
                self._turned()
        return changed

    def speech(self) -> str:
        if self.wrong is not None:
            return self.attempt.verdict
        if self.turning.over:
            return self.question.ask
        start = f"Count from {count_text(self.question.start)}."
        if self.turning.pace:
            return f"{start} I'll ask after {len(self.question.cards)} cards."
        return f"{start} The clock starts with your first card."

    def face(self) -> str:
        return "calm" if self.wrong is None else "sour"

    def prompt(self) -> Message:
        marks = self.attempt.marks
        if self.wrong is not None:
            return Message(self.question.why, "WRONG", ROSE)
        if marks and marks[-1] and self.turning.turned <= 1:
            return Message(self.attempt.verdict, "RIGHT", LIME)
        return Message(HOW_TO_ANSWER if self.takes_a_number else "")

    def paint_top_bar(self, canvas: Surface) -> None:
        marks = self.attempt.marks
        current = len(marks) if self.wrong is None else -1
        paint_titles(canvas, self.title, "", "", "")
        paint_pips(canvas, marks, len(self.attempt.questions), current)

    def paint_felt(self, canvas: Surface) -> None:
        question, rung, marked = self.question, self.attempt.rung, self.wrong is not None
        shown = self.attempt.shown(question.right[0]) if marked else self.line.text
        if question.view:
            scenes.hand(canvas, self, question, question.view)
        elif question.cards and marked:
            (scenes.held_back if question.held else scenes.recount)(canvas, self, question)
        elif question.cards:
            scenes.running(canvas, self, question, self.turning, shown)
        elif rung is Rung.TRAY:
            scenes.decks_left(canvas, self, question, shown, self.wrong)
        elif rung is Rung.TRUE_COUNT:
            scenes.true_count(canvas, self, question, shown, marked)
        elif marked:
            props.ramp(canvas, self, question.given)
        else:
            scenes.bet(canvas, self, question, round(self.line.picked or 0))

    def _ask(self) -> None:
        self.question = question = self.attempt.question
        self.wrong: Answer | None = None
        paced = question.cards and not question.held
        self.turning = CardSequence(question.turns, self.seat.settings.drill_pace if paced else 0)
        if self.attempt.rung is Rung.TRAY:
            self.line = NumberLine(0, 0.5, (0.5, self.syllabus.shoe_rules.decks))
        elif self.attempt.rung is Rung.BETS and (plan := self.syllabus.plan):
            self.line = NumberLine(0, 1, (0, max(USUAL_SPREAD, plan.ramp.steps[-1].bet)))
        else:
            step = 1 / self.syllabus.system.scale if question.cards else 1
            self.line = NumberLine(question.start, step)
        self.prompt_afresh()

    def _turn(self) -> None:
        self.turning.turn()
        self._turned()

    def _turned(self) -> None:
        if self.turning.over:
            self.prompt_afresh()
        else:
            self.host.sound("card")

    def _answer(self, answer: Answer) -> None:
        right = self.attempt.answer(answer, self.turning.pace or self.turning.seconds)
        self.host.sound("chip" if right else "lose")
        if self.attempt.finished:
            self._finish(self.attempt)
        if right:
            self._go_on()
        else:
            self.wrong = answer
            self.prompt_afresh()

    def _go_on(self) -> None:
        if not self.attempt.finished:
            self._ask()
            return
        self.host.back()
        if self.attempt.result.passed:
            self.host.sound("win")
