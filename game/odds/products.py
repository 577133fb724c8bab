"""Many products of one factor per card value, computed with their common parts shared."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np

from game.odds.holdings import Floats, Ints

Grouping: TypeAlias = int | tuple["Grouping", "Grouping"]
"""Card values, bracketed in the order in which their factors are multiplied."""


class Products:
    """For each of many hands, the product over some values of `factors[value][count of value]`.

    Hands that agree in those values share a row of the table, and so it is within each bracket.
    """

    def __init__(self, counts: Ints, grouping: Grouping) -> None:
        self._grouping = grouping
        self._halves: list[tuple[Products, Ints]] = []
        self.rows: Ints
        """Each hand's row in the table."""
        if isinstance(grouping, int):
            self.rows = counts[:, grouping - 1]
        else:
            left, right = (Products(counts, half) for half in grouping)
            width = right.rows.max() + 1
            distinct, self.rows = np.unique(left.rows * width + right.rows, return_inverse=True)
            self._halves = [(left, distinct // width), (right, distinct % width)]

    def table(self, factors: Sequence[Floats]) -> Floats:
        """[row, column], given a table of [count, column] for each value from ace to ten."""
        if isinstance(self._grouping, int):
            return factors[self._grouping - 1]
        left, right = (half.table(factors).take(rows, axis=0) for half, rows in self._halves)
        left *= right
        return left
