"""Where the cards come from: the shoe, then the discards, then a fresh deck if there are none."""

import numpy as np

from game.core import DECK
from game.core.cards import counts_of
from game.odds.method.holdings import Ints
from game.odds.position import Position

IN_SHOE = 0
"""In place of the hole card's value, while it could be any of the shoe's."""


class Supply:
    def __init__(self, position: Position) -> None:
        self._through = np.cumsum([position.unseen, position.discards, counts_of(DECK)], axis=0)
        self._ends = self._through.sum(axis=1)
        self.in_shoe = int(self._ends[self._ends > 0][0])
        """How many cards the hole card is one of."""

    def next_from(self, gone: Ints) -> Ints:
        """[..., value]: the cards that the next one comes from, once these are gone."""
        source = np.searchsorted(self._ends[:-1], gone.sum(axis=-1), side="right")
        left: Ints = self._through[source] - gone
        return left
