"""The last rung's table: full, with its own chips and no aids."""

from pygame import Surface

from game.coach.count import count_text
from game.school.counting.checks import tally
from game.school.counting.questions import Syllabus
from game.school.counting.trial import Trial
from game.ui import art, paint
from game.ui.button import BRIGHT, QUIET, Button
from game.ui.dialog import Dialog
from game.ui.school.counting.asking import Finish
from game.ui.school.counting.checked import CheckedTable, how_to_bet
from game.ui.school.counting.dial import ANSWER, HOW_TO_ANSWER
from game.ui.school.counting.room import LEFT_CORNER, draw_speech, draw_title
from game.ui.screen import Host
from game.ui.table.board import Chairs
from game.ui.table.panels import TOP_BAR_Y, Message
from game.ui.table.screen import Aids
from sprites.palette import GOLD, MIST


class TrialScreen(CheckedTable):
    def __init__(self, host: Host, syllabus: Syllabus, trial: Trial, finish: Finish) -> None:
        self.trial, self._syllabus, self._finish = trial, syllabus, finish
        super().__init__(host, trial, syllabus.system)
        self.checks = trial.checks
        self.set_dial()
        self.said = f"A fresh shoe. Count from {count_text(self.dial.value)}."

    def chairs(self) -> Chairs:
        return self.trial.company.names

    def aids(self) -> Aids:
        return Aids()

    def tools(self) -> list[Button]:
        return [Button("Back", LEFT_CORNER, self._leave, ("escape",), QUIET)]

    def buttons_between_rounds(self) -> list[Button]:
        if self.trial.finished:
            return [Button("Finish", ANSWER, self._leave, ("space",), BRIGHT, guarded=True)]
        return [button for button in super().buttons_between_rounds() if button.label != "Quit"]

    def prompt(self) -> Message:
        table = self.trial.table
        if table.in_round:
            return super().prompt()
        if self.asking:
            return Message(HOW_TO_ANSWER)
        if self.trial.finished:
            return Message("That was the last hand.")
        shuffle = "A shuffle comes next. " if table.round and table.shoe.finished else ""
        return Message(f"{shuffle}{how_to_bet(table)}")

    def paint_top_bar(self, canvas: Surface) -> None:
        draw_title(canvas, "8. A full table", self._syllabus)
        hand = [("Practice chips    Hand", MIST), (str(max(1, self.trial.rounds)), GOLD)]
        paint.runs(canvas, hand, art.WIDTH - 6, TOP_BAR_Y, "right")

    def paint_over(self, canvas: Surface) -> None:
        if words := self.speech:
            draw_speech(canvas, words)

    @property
    def asking(self) -> bool:
        return self.trial.asking and not self.moving

    def mark(self, running: float) -> str:
        trial = self.trial
        reply = trial.answer(running)
        if trial.finished:
            figures = [(name, tally(marks)) for name, marks in trial.marks.items()]
            self._finish(trial.result, figures, trial.slips)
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
