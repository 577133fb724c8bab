"""Every holding that does not bust, numbered, and where one more card leads."""

from collections.abc import Hashable, Iterable, Sequence
from functools import cache
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.core import ACE, PLAYS, VALUES, Action, Hand, Total, card_of

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Flags = NDArray[np.bool_]

HIT, STAND, DOUBLE, SPLIT, SURRENDER = (
    PLAYS.index(Action[name]) for name in ("HIT", "STAND", "DOUBLE", "SPLIT", "SURRENDER")
)
"""Each play's place along an array's axis of plays."""


def hand_of(*values: int, from_split: bool = False) -> Hand:
    return Hand.of(*map(card_of, values), from_split=from_split)


LONG = next(cards for cards in count() if not hand_of(*[ACE] * cards).has_few_cards())
"""From this many cards on, a hand can only hit or stand."""


@cache
def _safe_draws(total: Total) -> list[int]:
    """The values that do not bust a total."""
    return [value for value in VALUES if not total.plus(value).bust]


def _explore() -> tuple[Ints, Ints, Ints, list[Hand]]:
    """Deal every card to every holding, breadth first, so that small holdings come first."""
    found: list[tuple[tuple[int, ...], Hand]] = [((), Hand())]
    numbers: dict[tuple[int, ...], int] = {(): 0}
    steps: list[int] = []
    for values, hand in found:
        row = [-1] * len(VALUES)
        for value in _safe_draws(hand.total):
            new_values = tuple(sorted((*values, value)))
            row[value - 1] = numbers.setdefault(new_values, len(found))
            if len(numbers) > len(found):
                found.append((new_values, hand.plus(card_of(value))))
        steps += row
    after = np.array(steps).reshape(len(found), len(VALUES))
    after[after < 0] = len(found)
    counts = np.array([values.count(value) for values, _ in found for value in VALUES])

    samples: dict[Hashable, tuple[int, Hand]] = {}
    kinds = [samples.setdefault(hand.key(), (len(samples), hand))[0] for _, hand in found]
    hands = [hand for _, hand in samples.values()]
    return counts.reshape(after.shape), after, np.array(kinds), hands


# COUNTS[holding, value] is how many such cards it has; AFTER[holding, value] is what one more
# makes it. Holdings with the same `Hand.key` are of one kind, KINDS[holding], and SAMPLES has
# one hand of each kind, to ask the core about.
COUNTS, AFTER, KINDS, SAMPLES = _explore()
SIZES: Ints = COUNTS.sum(axis=1)
EMPTY = 0
BUSTED = len(COUNTS)
"""Where `AFTER` leads when the card busts the hand: one past the last holding."""


def holding_of(hand: Hand) -> int:
    holding = EMPTY
    for card in hand.cards:
        holding = AFTER.item(holding, card.value - 1)
    return holding


class Hands:
    """A group of hands that are priced together. It hashes by identity, for caches."""

    def __init__(self, hands: Iterable[Hand]) -> None:
        self.each = tuple(hands)
        self.holdings: Ints = np.array([holding_of(hand) for hand in self.each])


def per_holding(answers: Sequence[object] | NDArray[Any]) -> NDArray[Any]:
    """[holding, ...], from one answer for each of `SAMPLES`."""
    return np.array(answers).take(KINDS, axis=0)


def by_size(holdings: Ints) -> list[Ints]:
    """Ascending holdings as levels, which are groups of one size, the smallest first."""
    return np.split(holdings, np.flatnonzero(np.diff(SIZES[holdings])) + 1)


def levels_from(first: Ints, draws: Flags) -> list[Ints]:
    """`first`, then each level that is reached by drawing to the holdings in `draws`."""
    levels = [first]
    while True:
        reached = np.zeros(BUSTED + 1, dtype=bool)
        reached[AFTER.take(levels[-1][draws[levels[-1]]], axis=0)] = True
        if not len(level := reached[:BUSTED].nonzero()[0]):
            return levels
        levels.append(level)


def distinct_rows(table: Ints) -> tuple[Ints, Ints]:
    """A table of counts without its repeated rows, and each row's place in that."""
    keys = np.ravel_multi_index(tuple(table.T), (table.max(axis=0, initial=0) + 1).tolist())
    _, firsts, places = np.unique(keys, return_index=True, return_inverse=True)
    return table[firsts], places
