"""Card counting: the systems, and index plays. NumPy is imported only when it is needed.

Glossary, beyond those of `game.core` and `game.odds`:

- tag: what a system adds for one card seen.
- running count: the sum of the tags since the shuffle, from the system's starting count.
- true count: the running count for each deck still unseen, rounded down.
- count: what a counter bets and plays by. It is the true count if a deck's tags sum to 0, which
  makes the system balanced, and otherwise the running count.
- index: the count from which one play replaces another.
- ramp: the bet for each count, in units. A unit is the smallest bet.
- plan: a system, with the indices, ramp, unit and bankroll for one table.
"""

from typing import TYPE_CHECKING

from game.counting.systems import (
    HI_LO,
    SYSTEMS,
    System,
    betting_correlation,
    insurance_correlation,
    system_named,
)
from game.lazy import load_on_first_use

__all__ = [
    "HI_LO", "INSURANCE", "SYSTEMS", "TOP", "Departure", "Index", "IndexStrategy", "RankedIndex",
    "System", "all_indices", "betting_correlation", "chart_notes", "compute_indices", "departure",
    "insurance_correlation", "published_indices", "read_indices", "system_named", "to_csv",
    "top_indices",
]  # fmt: skip

if TYPE_CHECKING:
    from game.counting.compute import all_indices, compute_indices, top_indices
    from game.counting.index import (
        INSURANCE,
        TOP,
        Departure,
        Index,
        IndexStrategy,
        RankedIndex,
        chart_notes,
        departure,
        published_indices,
    )
    from game.counting.index_file import read_indices, to_csv
else:
    # The game needs only the systems before its first frame.
    __getattr__, __dir__ = load_on_first_use(
        __name__,
        compute=("all_indices", "compute_indices", "top_indices"),
        index=(
            "INSURANCE", "TOP", "Departure", "Index", "IndexStrategy", "RankedIndex", "chart_notes",
            "departure", "published_indices",
        ),
        index_file=("read_indices", "to_csv"),
    )  # fmt: skip
