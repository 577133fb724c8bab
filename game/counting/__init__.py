"""Card counting: the systems, and index plays. NumPy is imported only when it is needed.

Glossary, beyond those of `game.core` and `game.odds`:

- tag: what a system adds for one card seen.
- running count: the sum of the tags since the shuffle, from the system's starting count.
- true count: the running count for each deck still unseen, rounded down.
- count: what a counter bets and plays by. It is the true count if a deck's tags sum to 0, which
  makes the system balanced, and otherwise the running count.
- index: the count from which one play replaces another.
"""

from game.counting.index import INSURANCE, Index, IndexStrategy
from game.counting.index_file import read_indices, to_csv
from game.counting.systems import HI_LO, SYSTEMS, System, system_named

__all__ = [
    "HI_LO", "INSURANCE", "SYSTEMS", "Index", "IndexStrategy", "System", "read_indices",
    "system_named", "to_csv",
]  # fmt: skip
