"""The data needed to replay a round."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple, Self

from game.core import events
from game.core.hand import Action, IllegalAction
from game.core.money import USUAL_LIMITS, Limits
from game.core.rules import Rules
from game.core.shoe import Shoe
from game.core.table import Guest, Table
from game.core.wager import Wager


class Record(NamedTuple):
    """A round, finished or not. The shoe and the bankroll are as they were before the deal.

    It holds what every spot did, so it replays the same however the computer players change.
    """

    rules: Rules
    shoe: Shoe
    bankroll: int
    wagers: tuple[Wager, ...]
    """One for each of the player's spots, and none if the player sat the round out."""
    actions: tuple[Action, ...]
    """The player's own, at all their spots, in the order in which they were made."""
    limits: Limits = USUAL_LIMITS
    company: tuple[Guest, ...] = ()
    place: int = 0
    helped: frozenset[int] = frozenset()
    """The indices of the `actions` that were made while the answer was shown."""
    counted: str = ""
    """In counting mode, the `Plays` to grade by, as text. Otherwise empty."""

    @classmethod
    def of(cls, table: Table, helped: frozenset[int] = frozenset(), counted: str = "") -> Self:
        """The table's round in progress, or else its last one."""
        plays = [event for event in table.events if isinstance(event, events.Played)]

        def actions(*spots: int) -> tuple[Action, ...]:
            return tuple(play.action for play in plays if play.spot in spots)

        return cls(
            table.rules,
            table.opening_shoe,
            table.opening_bankroll,
            table.wagers,
            actions(*table.places),
            table.limits,
            tuple(guest._replace(actions=actions(spot)) for spot, guest in table.guests.items()),
            table.place,
            helped,
            counted,
        )

    @property
    def bet(self) -> int:
        """The initial bets on the player's spots together, without side bets."""
        return sum(wager.bet for wager in self.wagers)

    def replay(self, seeds: Iterator[int] | None = None) -> Table:
        """The table as the last action left it."""
        table = self._dealt(seeds)
        for _, action in self._turns(table):
            table.play(action)
        return table

    def decisions(self) -> Iterator[tuple[Table, Action]]:
        """Each of the player's actions, with the table just before it. The table is reused."""
        table = self._dealt(None)
        for spot, action in self._turns(table):
            if spot in table.places:
                yield table, action
            table.play(action)

    def _dealt(self, seeds: Iterator[int] | None) -> Table:
        side_bets = [side.pay_table for wager in self.wagers for side in wager.side]
        table = Table(self.rules, self.bankroll, self.shoe, seeds, self.limits, side_bets)
        table.deal(self.wagers, self.company, self.place)
        return table

    def _turns(self, table: Table) -> Iterator[tuple[int, Action]]:
        """The recorded actions in playing order, each with its spot."""
        queues = [deque(guest.actions) for guest in self.company]
        own = deque(self.actions)
        queues[self.place : self.place] = [own] * len(self.wagers)
        while table.round and table.in_round and queues[table.round.turn]:
            yield table.round.turn, queues[table.round.turn].popleft()
        if own or any(queues):
            raise IllegalAction("The record has an action that the round never asks for.")
