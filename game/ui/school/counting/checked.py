"""A table at which the dealer may stop between rounds, and ask for the running count."""

from abc import abstractmethod

from game.core import Table, dollars
from game.school.counting.checks import Checks
from game.ui.button import Button
from game.ui.school.counting.dial import Dial
from game.ui.table.screen import TableScreen


def how_to_bet(table: Table) -> str:
    return f"Bet by the ramp. A unit is {dollars(table.limits.minimum)}."


class CheckedTable(TableScreen):
    checks: Checks
    dial: Dial
    said = ""
    """The dealer's last word on the count. It stands until the next deal."""

    @property
    @abstractmethod
    def asking(self) -> bool: ...

    @abstractmethod
    def mark(self, running: float) -> str:
        """Mark an answer, and give the dealer's reply."""

    @property
    def speech(self) -> str:
        return "What is the running count?" if self.asking else self.said

    def buttons(self) -> list[Button]:
        if self.asking:
            return self.dial.buttons(self, self._answer, self.tools())
        return super().buttons()

    def on_key(self, name: str) -> None:
        if self.asking and self.dial.type(name):
            self.focus_on(None)
        else:
            super().on_key(name)

    def deal(self, bet: int) -> None:
        self.said = ""
        super().deal(bet)

    def set_dial(self) -> None:
        """It steps on from the count that the player was last told."""
        self.dial = Dial(self.checks.known(self.game.table), 1 / self.checks.system.scale)

    def _answer(self, running: float) -> None:
        self.said = self.mark(running)
        self.host.sound("chip" if self.checks.counts[-1] else "lose")
        self.set_dial()
        self.focus_on(None)
        self.new_prompt()
