"""The dealer's question between rounds: what is the running count?"""

from collections.abc import Callable

from pygame import Surface

from game.casino import VENUES
from game.casino.talk import Remark
from game.engine import Input
from game.school.counting.checks import Checks
from game.school.counting.questions import WHAT_IS_THE_COUNT
from game.ui.button import Button
from game.ui.table.number_line import HOW_TO_ANSWER, NumberLine
from game.ui.table.panels import Message
from game.ui.table.people import DEALER
from game.ui.table.screen import TableScreen
from game.ui.table.speech import draw_remark
from game.ui.table.view import Part


class CountCheck(Part):
    """The dealer asks between rounds when a check is `due`.

    `mark` takes the player's answer, and gives the dealer's reply.
    """

    def __init__(
        self,
        screen: TableScreen,
        checks: Checks,
        due: Callable[[], bool],
        mark: Callable[[float], str],
    ) -> None:
        self._screen, self._checks, self._due, self._mark = screen, checks, due, mark
        self.said = ""
        """The dealer's last word on the count. It stands until another card is dealt."""
        self.set_line()

    @property
    def asking(self) -> bool:
        return not (self._screen.moving or self._screen.game.table.in_round) and self._due()

    def set_line(self) -> None:
        """Its middle is the count that the player last knew for sure."""
        checks = self._checks
        self.line = NumberLine(checks.known(self._screen.game.table), 1 / checks.system.scale)

    def main_buttons(self, usual: list[Button]) -> list[Button]:
        return [self.line.button(self._answer)] if self.asking else usual

    def message(self, usual: Message) -> Message:
        news = usual.label or self._screen.board.refilled
        return Message(HOW_TO_ANSWER) if self.asking and not news else usual

    def takes(self, event: Input) -> bool:
        return self.asking and self.line.takes(event, self._screen)

    def paint(self, canvas: Surface) -> None:
        screen = self._screen
        if not screen.moving and (words := WHAT_IS_THE_COUNT if self.asking else self.said):
            dealer = VENUES[screen.show.venue].dealer
            draw_remark(canvas, Remark(dealer, words), DEALER, screen.board)

    def before_move(self) -> None:
        self.said, table = "", self._screen.game.table
        if table.shoe.finished and not table.in_round:
            self.set_line()

    def on_landed(self) -> None:
        if self.asking:
            self._screen.show.remark = None

    def _answer(self, running: float) -> None:
        self.said = self._mark(running)
        self._screen.host.sound("chip" if self._checks.counts[-1] else "lose")
        self.set_line()
        self._screen.prompt_afresh()
