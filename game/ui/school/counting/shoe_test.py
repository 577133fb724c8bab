"""The last rung's table: full, with its own chips, as in a casino."""

from collections.abc import Callable
from functools import partial

from pygame import Surface

from game.coach.count import count_text
from game.core import Bets, dollars
from game.school.counting.shoe_test import ShoeTest
from game.ui.button import Button
from game.ui.dialog import Dialog
from game.ui.page import back_button
from game.ui.school.bars import paint_titles
from game.ui.school.counting.report import ShoeReportScreen
from game.ui.school.counting.room import LessonTable, main_button
from game.ui.table.betting import Betting
from game.ui.table.board import Chairs
from game.ui.table.checks import AsInACasino, CountCheck
from game.ui.table.panels import Message
from game.ui.table.screen import TableScreen


class ShoeTestScreen(TableScreen):
    def __init__(
        self, lesson: LessonTable, trial: ShoeTest, finish: Callable[[ShoeTest], None]
    ) -> None:
        self.trial, self._lesson, self._finish = trial, lesson, finish
        super().__init__(lesson.host, trial.table_name, trial, trial.plan.system)
        self.betting = Betting(
            self,
            self._deal,
            lambda: trial.repeat_wagers,
            lambda spots: trial.company.beside(spots).names,
        )
        self.check = CountCheck(self, trial.plan.system, lambda: trial.asking, self._mark)
        self.check.said = f"A fresh shoe. Count from {count_text(self.check.known)}."
        casino = AsInACasino(self)
        casino.switch(on=True)
        self.parts = [casino, self.check]

    def chairs(self) -> Chairs:
        return self.trial.company.names

    def tools(self) -> list[Button]:
        return [back_button(self._leave)]

    def buttons_between_rounds(self) -> list[Button]:
        if self.trial.finished:
            return [main_button("Report", self._leave)]
        return [button for button in self.betting.buttons() if button.id != "quit"]

    def prompt(self) -> Message:
        table = self.trial.table
        if table.in_round or self.check.asking:
            return super().prompt()
        if self.trial.finished:
            return Message("That was the last hand.")
        shuffle = "A shuffle comes next. " if table.round and table.shoe.finished else ""
        return Message(f"{shuffle}Bet by your ramp. A unit is {dollars(self.trial.plan.unit)}.")

    def paint_top_bar(self, canvas: Surface) -> None:
        lesson, hand = self._lesson, str(max(1, len(self.trial.report.rounds)))
        paint_titles(canvas, lesson.title, lesson.subject, "Practice chips    Hand", hand)

    def _deal(self, bets: Bets) -> None:
        self.move(partial(self.trial.deal, bets))

    def _mark(self, running: float) -> None:
        self.trial.answer(running)
        if self.trial.finished:
            self._finish(self.trial)

    def _leave(self) -> None:
        if self.trial.report.rounds and not self.trial.finished:
            words = "A count cannot be picked up again, so this go would not be marked."
            self.host.open(
                Dialog(self.host, "Leave the shoe?", words, ("Yes, leave", self.host.back))
            )
            return
        self.host.back()
        if self.trial.finished:
            self.host.open(ShoeReportScreen(self.host))
        if self.trial.result.passed:
            self.host.sound("win")
