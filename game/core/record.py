"""A round as the few facts from which it can be dealt again."""

from collections.abc import Iterator
from typing import NamedTuple, Self

from game.core import events
from game.core.hand import Action
from game.core.rules import Rules
from game.core.shoe import Shoe
from game.core.table import Table


class Record(NamedTuple):
    """A round, finished or not. The shoe and the bankroll are as they were before the deal."""

    rules: Rules
    shoe: Shoe
    bankroll: int
    bet: int
    actions: tuple[Action, ...]

    @classmethod
    def of(cls, table: Table) -> Self:
        """The table's round in progress, or else its last one."""
        played = (event.action for event in table.events if isinstance(event, events.Played))
        return cls(table.rules, table.opening_shoe, table.opening_bankroll, table.bet, (*played,))

    def replay(self, seeds: Iterator[int] | None = None) -> Table:
        """The table as the last action left it."""
        table = self._dealt(seeds)
        for action in self.actions:
            table.play(action)
        return table

    def decisions(self) -> Iterator[tuple[Table, Action]]:
        """Each action, with the one table as it stands just before it."""
        table = self._dealt(None)
        for action in self.actions:
            yield table, action
            table.play(action)

    def _dealt(self, seeds: Iterator[int] | None) -> Table:
        table = Table(self.rules, self.bankroll, self.shoe, seeds)
        table.deal(self.bet)
        return table
