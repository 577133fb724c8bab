"""What a student of counting is learning: one system, for one table."""

from typing import NamedTuple

from game.core import Limits, Rules
from game.counting import System
from game.counting.plan import Plan
from game.odds.chart import Chart

_USUAL_DECKS = 6


class Syllabus(NamedTuple):
    table_name: str
    rules: Rules
    limits: Limits
    system: System
    plan: Plan | None = None
    chart: Chart | None = None
    """These two take a while to work out, and only the last three rungs need them."""

    @property
    def shoe_rules(self) -> Rules:
        """For the rungs about a long shoe. One deck has too few halves to practise on."""
        return self.rules if self.rules.decks > 1 else Rules(decks=_USUAL_DECKS)
