"""The last rung's table: full, with its own chips and no aids."""

from collections.abc import Callable

from pygame import Surface

from game.coach.count import count_text
from game.core import dollars
from game.school.counting.trial import Trial
from game.ui.button import Button
from game.ui.dialog import Dialog
from game.ui.page import back_button
from game.ui.school.bars import paint_titles
from game.ui.school.counting.checked import CheckedTable
from game.ui.school.counting.number_line import HOW_TO_ANSWER
from game.ui.school.counting.room import Room, main_button
from game.ui.table.board import Chairs
from game.ui.table.panels import Message
from game.ui.table.screen import Aids


class TrialScreen(CheckedTable):
    def __init__(self, lesson: Room, trial: Trial, finish: Callable[[Trial], None]) -> None:
        self.trial, self._lesson, self._finish = trial, lesson, finish
        super().__init__(lesson.host, trial, lesson.syllabus.system)
        self.checks = trial.checks
        self.set_line()
        self.said = f"A fresh shoe. Count from {count_text(self.checks.known(trial.table))}."

    def chairs(self) -> Chairs:
        return self.trial.company.names

    def aids(self) -> Aids:
        return Aids()

    def tools(self) -> list[Button]:
        return [back_button(self._leave)]

    def buttons_between_rounds(self) -> list[Button]:
        if self.trial.finished:
            return [main_button("Go on", self._leave)]
        return [button for button in super().buttons_between_rounds() if button.id != "quit"]

    def prompt(self) -> Message:
        table = self.trial.table
        if table.in_round:
            return super().prompt()
        if self.asking:
            return Message(HOW_TO_ANSWER)
        if self.trial.finished:
            return Message("That was the last hand.")
        shuffle = "A shuffle comes next. " if table.round and table.shoe.finished else ""
        return Message(f"{shuffle}Bet by the ramp. A unit is {dollars(table.limits.minimum)}.")

    def paint_top_bar(self, canvas: Surface) -> None:
        lesson, hand = self._lesson, str(max(1, self.trial.rounds))
        paint_titles(canvas, lesson.title, lesson.subject, "Practice chips    Hand", hand)

    def paint_over(self, canvas: Surface) -> None:
        self.paint_speech(canvas)

    @property
    def asking(self) -> bool:
        return self.trial.asking and not self.moving

    def mark(self, running: float) -> str:
        reply = self.trial.answer(running)
        if self.trial.finished:
            self._finish(self.trial)
        return reply

    def _leave(self) -> None:
        if self.trial.rounds and not self.trial.finished:
            words = "A count cannot be picked up again, so this go would not be marked."
            self.host.open(
                Dialog(self.host, "Leave the shoe?", words, ("Yes, leave", self.host.back))
            )
            return
        self.host.back()
        if self.trial.result.passed:
            self.host.sound("win")
