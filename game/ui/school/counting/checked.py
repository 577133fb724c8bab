"""A table at which the dealer may stop between rounds, and ask for the running count."""

from abc import abstractmethod

from pygame import Surface

from game.casino import VENUES
from game.casino.talk import Remark
from game.core import Action
from game.engine import Input
from game.school.counting.checks import Checks
from game.school.counting.questions import WHAT_IS_THE_COUNT
from game.ui.button import Button
from game.ui.school.counting.number_line import NumberLine
from game.ui.table.people import DEALER
from game.ui.table.screen import TableScreen
from game.ui.table.speech import draw_remark


class CheckedTable(TableScreen):
    checks: Checks
    line: NumberLine
    said = ""
    """The dealer's last word on the count. It stands until another card is dealt."""

    @property
    @abstractmethod
    def asking(self) -> bool: ...

    @abstractmethod
    def mark(self, running: float) -> str:
        """Mark an answer, and give the dealer's reply."""

    def paint_speech(self, canvas: Surface) -> None:
        if words := WHAT_IS_THE_COUNT if self.asking else self.said:
            dealer = VENUES[self.game.table_name].dealer
            draw_remark(canvas, Remark(dealer, words), DEALER, self.board)

    def buttons(self) -> list[Button]:
        if self.asking:
            return [self.line.button(self._answer), *self.tools()]
        return super().buttons()

    def handle(self, event: Input) -> None:
        if not (self.asking and self.line.takes(event, self)):
            super().handle(event)

    def deal(self, bet: int) -> None:
        self.said = ""
        if self.game.table.shoe.finished:
            self.set_line()
        super().deal(bet)

    def play(self, action: Action) -> None:
        self.said = ""
        super().play(action)

    def set_line(self) -> None:
        """Its middle is the count that the player last knew for sure."""
        self.line = NumberLine(self.checks.known(self.game.table), 1 / self.checks.system.scale)

    def _answer(self, running: float) -> None:
        self.said = self.mark(running)
        self.host.sound("chip" if self.checks.counts[-1] else "lose")
        self.set_line()
        self.focus_on(None)
        self.new_prompt()
