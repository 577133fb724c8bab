"""How a counter at a table is checked: the dealer's questions, and a mark for each bet."""

import random

from game.coach.count import Count, count_text
from game.coach.counter import BetCall
from game.core import Table
from game.counting import System


class Checks:
    """`every` is how many rounds may pass between two questions."""

    def __init__(self, system: System, every: range, source: random.Random) -> None:
        self.system, self._every, self._source = system, every, source
        self._rounds_to_go = source.choice(every)
        self.counts: list[bool] = []
        self.bets: list[bool] = []
        self.bet_comment = ""
        """On the last bet."""

    @property
    def due(self) -> bool:
        """Whether the dealer will ask, once the round is over."""
        return self._rounds_to_go <= 0

    def note_deal(self, call: BetCall, bet: int) -> None:
        self.bets.append(call.allows(bet))
        self.bet_comment = call.comment(bet)
        self._rounds_to_go -= 1

    def known(self, table: Table) -> float:
        """The running count to go on from: a fresh shoe's, if a shuffle comes next."""
        if table.shoe.finished and not table.in_round:
            return self.system.start(table.rules.decks)
        return Count.of(table, self.system).running

    def ask_now(self) -> None:
        self._rounds_to_go = 0

    def pass_over(self) -> None:
        self._rounds_to_go = self._source.choice(self._every)

    def answer(self, table: Table, running: float) -> str:
        """Mark the count that the player gives, and say what it is."""
        count = Count.of(table, self.system).running
        self.counts.append(running == count)
        self.pass_over()
        if running == count:
            return f"Right: it is {count_text(count)}."
        return f"Running count: {count_text(count)}, not {count_text(running)}."


def tally(marks: list[bool]) -> str:
    return f"{sum(marks)} of {len(marks)}"
