"""The last rung's table: full, with its own chips and no aids."""

from collections.abc import Callable
from functools import partial

from pygame import Surface

from game.coach.count import count_text
from game.core import dollars
from game.school.counting.trial import Trial
from game.ui.button import Button
from game.ui.dialog import Dialog
from game.ui.page import back_button
from game.ui.school.bars import paint_titles
from game.ui.school.counting.room import Room, main_button
from game.ui.table.betting import Betting
from game.ui.table.board import Chairs
from game.ui.table.checks import CountCheck
from game.ui.table.panels import Message
from game.ui.table.screen import TableScreen

_NOT_HERE = ("quit", "spots", "sit out")


class TrialScreen(TableScreen):
    def __init__(self, lesson: Room, trial: Trial, finish: Callable[[Trial], None]) -> None:
        self.trial, self._lesson, self._finish = trial, lesson, finish
        super().__init__(lesson.host, trial.table_name, trial, lesson.syllabus.system)
        self.betting = Betting(self, lambda bets: self._deal(bets[0].bet), lambda: trial.repeat_bet)
        self.check = CountCheck(self, trial.checks, lambda: trial.asking, self._mark)
        self.check.said = f"A fresh shoe. Count from {count_text(trial.checks.known(trial.table))}."
        self.parts = [self.check]

    def chairs(self) -> Chairs:
        return self.trial.company.names

    def tools(self) -> list[Button]:
        return [back_button(self._leave)]

    def buttons_between_rounds(self) -> list[Button]:
        if self.trial.finished:
            return [main_button("Go on", self._leave)]
        return [button for button in self.betting.buttons() if button.id not in _NOT_HERE]

    def prompt(self) -> Message:
        table = self.trial.table
        if table.in_round or self.check.asking:
            return super().prompt()
        if self.trial.finished:
            return Message("That was the last hand.")
        shuffle = "A shuffle comes next. " if table.round and table.shoe.finished else ""
        return Message(f"{shuffle}Bet by the ramp. A unit is {dollars(table.limits.minimum)}.")

    def paint_top_bar(self, canvas: Surface) -> None:
        lesson, hand = self._lesson, str(max(1, self.trial.rounds))
        paint_titles(canvas, lesson.title, lesson.subject, "Practice chips    Hand", hand)

    def _deal(self, bet: int) -> None:
        self.move(partial(self.trial.deal, bet))

    def _mark(self, running: float) -> str:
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
