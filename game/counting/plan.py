"""A counter's plan for one table: a system, a ramp to bet by, and indices to play by."""

import json
from functools import lru_cache
from typing import NamedTuple, Self

from game.core import Action, Limits, View
from game.counting.index import Index, indexed_play
from game.counting.index_file import from_csv, to_csv
from game.counting.ramp import Ramp
from game.counting.systems import System
from game.odds.chart import Chart


class Plan(NamedTuple):
    system: System
    ramp: Ramp
    """In units of the table's smallest bet."""
    taught: tuple[Index, ...]
    """The indices that are worth learning, best first."""
    minor: tuple[Index, ...] = ()
    """The rest. To follow one is right, and so is to keep to the chart."""
    yields: tuple[float, ...] = ()
    """For each step of the ramp, what every unit bet there adds to the average round's result."""

    @property
    def text(self) -> str:
        indices = [to_csv(each) if each else "" for each in (self.taught, self.minor)]
        parts = [self.system.tags, str(self.ramp), *indices, *self.yields]
        return json.dumps(parts, separators=(",", ":"))

    def against(self, up: int) -> Self:
        """All that a round with this up card needs."""
        taught, minor = (
            tuple(index for index in each if index.up == up) for each in (self.taught, self.minor)
        )
        return self._replace(taught=taught, minor=minor, yields=())

    def bet(self, count: int, limits: Limits, bankroll: int) -> int:
        """The ramp's, in cents, as far as the table and the bankroll allow."""
        return min(round(self.ramp.bet(count)) * limits.minimum, limits.largest(bankroll))

    def win(self, limits: Limits) -> float:
        """An estimate of the average round's result, in cents, by the ramp and taught indices."""
        bets = (self.bet(step.count, limits, limits.maximum) for step in self.ramp.steps)
        return sum(bet * each for bet, each in zip(bets, self.yields, strict=True))


@lru_cache(maxsize=32)
def read_plan(text: str) -> Plan | None:
    """From `Plan.text`. None if there is none, or if this version cannot read it."""
    try:
        tags, ramp, *rest = json.loads(text)
        taught, minor = (from_csv(str(each)) if each else () for each in rest[:2])
        system, yields = System.from_text(str(tags)), tuple(map(float, rest[2:]))
        return Plan(system, Ramp.from_text(str(ramp)), taught, minor, yields)
    except (ValueError, TypeError):
        return None


def play_at(count: int, view: View, chart: Chart, indices: tuple[Index, ...]) -> Action:
    """The play for a decision at this count."""
    return indexed_play(count, view.hand, view.up, view.legal, chart, indices)


def bears_on(index: Index, view: View, chart: Chart) -> bool:
    """Whether this decision is one that the index changes."""
    if index.up != view.up:
        return False
    below, above = (play_at(index.number + step, view, chart, (index,)) for step in (-1, 0))
    return below is not above
