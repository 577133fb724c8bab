"""Exact odds, action values and strategy charts. NumPy is imported only when odds are asked for.

Glossary, beyond that of `game.core`:

- shoe: ten counts, of the aces, the twos and so on up to the tens.
- pips: the sum of some cards' values, with aces as 1.
- value of an action: its expected result in initial bets, given the cards seen.
- house edge: the player's expected loss per initial bet.

`edges`, `basic` and `differences` answer questions about a whole round, and `decisions` about a
`position` within one. Their figures come from `method`, or from `refill` if the shoe may run out.
`known` prices a hand for a player who knows something of the face-down cards, or who has perks.
"""

from typing import TYPE_CHECKING

from game.lazy import load_on_first_use
from game.odds.chart import ROWS, UPCARDS, Chart, Row, parse_cell

__all__ = [
    "ROWS", "UPCARDS", "Chart", "Row", "Solution", "StandOdds", "action_values", "basic_chart",
    "chart_edge", "dealer_at", "dealer_odds", "known_dealer", "known_values", "parse_cell",
    "removal_effects", "round_values", "solve", "stand_on_two", "values_at",
]  # fmt: skip

if TYPE_CHECKING:
    from game.odds.basic import basic_chart
    from game.odds.decisions import action_values, dealer_at, dealer_odds, values_at
    from game.odds.edges import (
        Solution,
        StandOdds,
        chart_edge,
        removal_effects,
        solve,
        stand_on_two,
    )
    from game.odds.known import known_dealer, known_values, round_values
else:
    __getattr__, __dir__ = load_on_first_use(
        __name__,
        basic=("basic_chart",),
        decisions=("action_values", "dealer_at", "dealer_odds", "values_at"),
        edges=("Solution", "StandOdds", "chart_edge", "removal_effects", "solve", "stand_on_two"),
        known=("known_dealer", "known_values", "round_values"),
    )
