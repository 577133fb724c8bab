"""Who sits beside the player: how they come and go, bet and play."""

import random
from functools import partial
from typing import Any, NamedTuple

from game.casino.cast import CAST
from game.casino.habits import BetContext
from game.core import Guest, Strategy, Table
from game.counting import HI_LO
from game.odds.chart import Chart

CHAIRS = 4
"""The first half are dealt before the player, and the rest after."""
SECOND_SPOT = CHAIRS // 2
"""The chair that the player takes for a second spot: the one that is dealt next."""

_NEAREST_FIRST = (1, 2, 0, 3)
_STAY = range(25, 70)
"""The rounds after which somebody leaves at the next shuffle."""
_BANKROLL_BETS = 9
"""A guest's bankroll in bets. It covers four doubled hands and insurance."""


class Companion(NamedTuple):
    name: str
    rounds_left: int
    units: int = 1
    """Their last bet, in units of their smallest."""
    net: int = 0
    """The result of their last round, in cents."""


class Company(NamedTuple):
    """The computer players at a table."""

    chairs: tuple[Companion | None, ...] = (None,) * CHAIRS
    """Who is in each chair while the player has one spot."""
    makes_room: bool = False
    """The player has a second spot, so those dealt later move one chair along. Whoever had the
    last chair waits until it is free again."""

    @classmethod
    def from_json(cls, stored: Any) -> "Company":
        """The stored company, without anybody who is no longer in the cast."""
        if not stored:
            return cls()
        return cls(tuple(Companion(*each) if each and each[0] in CAST else None for each in stored))

    def to_json(self) -> list[list[object] | None]:
        return [list(each) if each else None for each in self.chairs]

    @property
    def seated(self) -> tuple[Companion | None, ...]:
        chairs = self.chairs
        return (*chairs[:SECOND_SPOT], None, *chairs[SECOND_SPOT:-1]) if self.makes_room else chairs

    @property
    def names(self) -> tuple[str | None, ...]:
        """Who is in each chair."""
        return tuple(each.name if each else None for each in self.seated)

    @property
    def place(self) -> int:
        """How many of them are dealt before the player."""
        return sum(each is not None for each in self.chairs[: CHAIRS // 2])

    def beside(self, spots: int) -> "Company":
        """The seating when the player takes `spots` spots. With 0, nobody moves."""
        return self._replace(makes_room=spots > 1) if spots else self

    def of_size(self, size: int, source: random.Random) -> "Company":
        """A company of `size`, in the chairs nearest the player. Those seated stay."""
        chairs: list[Companion | None] = [None] * CHAIRS
        for chair in _NEAREST_FIRST[:size]:
            chairs[chair] = self.chairs[chair] or self._newcomer(chairs, source)
        return self._replace(chairs=tuple(chairs))

    def in_round(self, table: Table) -> "Company":
        """The seating of the table's round, rebuilt from the round if the two disagree."""
        names = [guest.name for guest in table.company]
        company = self.beside(len(table.wagers))
        if names == [name for name in company.names if name]:
            return company
        sitting = [Companion(name, 0) if name in CAST else None for name in names]
        before = [None] * (CHAIRS // 2 - table.place)
        return company._replace(chairs=(*before, *sitting, *[None] * CHAIRS)[:CHAIRS])

    def after_shuffle(self, source: random.Random) -> "Company":
        """Replace the first companion whose stay is over with somebody new."""
        chairs = list(self.chairs)
        for chair, each in enumerate(chairs):
            if each and each.rounds_left <= 0:
                chairs[chair] = self._newcomer(chairs, source)
                break
        return self._replace(chairs=tuple(chairs))

    def with_bets(self, table: Table) -> "Company":
        """The company with each one's bet chosen for the next round."""
        unseen = table.rules.counts if table.shoe.finished else table.unseen
        count = HI_LO.count_with(unseen)

        def betting(each: Companion) -> Companion:
            context = BetContext(each.units, each.net, count)
            return each._replace(units=CAST[each.name].betting(context))

        return self._replace(chairs=tuple(each and betting(each) for each in self.chairs))

    def guests(self, table: Table) -> list[Guest]:
        """Their bets, within the table's limits."""
        least, most = table.limits
        bets = {
            each.name: min(most, each.units * CAST[each.name].unit * least)
            for each in self.seated
            if each
        }
        return [Guest(name, bet, _BANKROLL_BETS * bet) for name, bet in bets.items()]

    def after_round(self, table: Table) -> "Company":
        """The company with each one's result of the finished round recorded."""
        nets = {
            guest.name: table.bankroll_at(spot) - guest.bankroll
            for spot, guest in table.guests.items()
        }

        def paid(each: Companion) -> Companion:
            return each._replace(rounds_left=each.rounds_left - 1, net=nets.get(each.name, 0))

        return self._replace(chairs=tuple(each and paid(each) for each in self.chairs))

    def _newcomer(self, chairs: list[Companion | None], source: random.Random) -> Companion:
        here = {each.name for each in (*self.chairs, *chairs) if each}
        return Companion(source.choice(sorted(CAST.keys() - here)), source.choice(_STAY))


def strategies(table: Table, chart: Chart) -> dict[str, Strategy]:
    """Each guest's strategy, by name. A guest who is not in the cast follows the chart."""
    return {
        guest.name: partial(CAST[guest.name].habit, chart=chart) if guest.name in CAST else chart
        for guest in table.company
    }
