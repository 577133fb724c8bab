"""Parts for a counter's table: the dealer's question about the count, and casino conditions."""

from collections.abc import Callable

from pygame import Surface

from game.casino import VENUES
from game.casino.talk import Remark
from game.coach.count import Count, count_text
from game.counting import System
from game.engine import Input
from game.school.counting.questions import WHAT_IS_THE_COUNT
from game.ui.button import Button
from game.ui.table.number_line import HOW_TO_ANSWER, NumberLine
from game.ui.table.panels import Message
from game.ui.table.people import DEALER, draw_remark
from game.ui.table.picture import TableLook
from game.ui.table.screen import TableScreen
from game.ui.table.view import Part

_LINGER, _LINGER_A_CARD = 1.0, 0.1
"""Seconds for which a finished round's cards lie on the felt, while a real dealer would pay."""


class CountCheck(Part):
    """The dealer asks for the running count between rounds, when a check is `due`.

    `mark` takes the player's answer. It returns the right count, or None to keep that secret.
    """

    def __init__(
        self,
        screen: TableScreen,
        system: System,
        due: Callable[[], bool],
        mark: Callable[[float], float | None],
    ) -> None:
        self._screen, self._system, self._due, self._mark = screen, system, due, mark
        self.said = ""
        """The dealer's last remark on the count. It stays until another card is dealt."""
        self.start_from_the_table()

    @property
    def asking(self) -> bool:
        return not (self._screen.moving or self._screen.game.table.in_round) and self._due()

    def start_from_the_table(self) -> None:
        """Take the table's count as known, or a fresh shoe's if a shuffle comes next."""
        table = self._screen.game.table
        fresh = table.shoe.finished and not table.in_round
        start = self._system.start(table.rules.decks)
        self._know(start if fresh else Count.of(table, self._system).running)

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
            dealer = VENUES[screen.playback.venue].dealer
            draw_remark(canvas, Remark(dealer, words), DEALER, screen.board)

    def before_move(self) -> None:
        self.said, table = "", self._screen.game.table
        if table.shoe.finished and not table.in_round:
            self.start_from_the_table()

    def on_landed(self) -> None:
        if self.asking:
            self._screen.playback.remark = None

    def _know(self, running: float) -> None:
        """Set the known count, and centre the answers on it."""
        self.known, self.line = running, NumberLine(running, 1 / self._system.scale)

    def _answer(self, running: float) -> None:
        right, given = self._mark(running), count_text(running)
        if right is None:
            self.said = f"{given}, you say. Noted."
        elif right == running:
            self.said = f"Right: it is {given}."
        else:
            self.said = f"Running count: {count_text(right)}, not {given}."
        self._screen.host.sound("chip" if right in (None, running) else "lose")
        self._know(running if right is None else right)
        self._screen.prompt_afresh()


class AsInACasino(Part):
    """No totals, no marks on the tray, and cards that come and go at a dealer's pace."""

    def __init__(self, screen: TableScreen) -> None:
        self._screen = screen

    def switch(self, *, on: bool) -> None:
        self._screen.playback.speed = "normal" if on else None
        self._screen.playback.may_step = not on

    def look(self, usual: TableLook) -> TableLook:
        return usual._replace(totals=False, marks=False)

    def on_landed(self) -> None:
        """Pause, then sweep. The pause is its own step, so hurrying the deal keeps it."""
        playback, board = self._screen.playback, self._screen.board
        if board.cards and not self._screen.game.table.in_round:
            playback.slide_to(board, _LINGER + _LINGER_A_CARD * len(board.cards))
            playback.sweep()
