"""Exact odds, action values and strategy charts. NumPy is imported only when odds are asked for.

Glossary, beyond that of `game.core`:

- shoe: ten counts, of the aces, the twos and so on up to the tens.
- pips: the sum of some cards' values, with aces as 1.
- holding: a hand's values with their order forgotten. Those that do not bust are numbered.
- pile: the same for the cards of a hand and of the dealer together.
- long hand: one of three cards or more, which can only hit or stand.
- chance: of a holding's cards in one given order together with an up card.
- value of an action: its expected result in initial bets, given the cards seen.
- worth: a value times the chance of getting there. Worths add up, with nothing to divide by.
- house edge: the player's expected loss per initial bet.

An array's axes are named in brackets, such as [holding, up].
"""

from typing import TYPE_CHECKING

from game.lazy import load_on_first_use
from game.odds.chart import ROWS, UPCARDS, Chart, Row, parse_cell

__all__ = [
    "ROWS", "UPCARDS", "Chart", "Row", "Solution", "StandOdds", "action_values", "basic_chart",
    "chart_edge", "dealer_at", "dealer_odds", "parse_cell", "removal_effects", "solve",
    "stand_on_two", "values_at",
]  # fmt: skip

if TYPE_CHECKING:
    from game.odds.basic import basic_chart
    from game.odds.decisions import action_values, dealer_at, dealer_odds, values_at
    from game.odds.edges import Solution, StandOdds, chart_edge, solve, stand_on_two
    from game.odds.removal import removal_effects
else:
    __getattr__, __dir__ = load_on_first_use(
        __name__,
        basic=("basic_chart",),
        decisions=("action_values", "dealer_at", "dealer_odds", "values_at"),
        edges=("Solution", "StandOdds", "chart_edge", "solve", "stand_on_two"),
        removal=("removal_effects",),
    )
