"""Every set of card values that does not bust, numbered, and where one more card leads."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.core import VALUES, Hand, Total, card_of

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Flags = NDArray[np.bool_]

LONG = 3
"""From this many cards on, the rules look only at a hand's total."""


def hand_of(*values: int, from_split: bool = False) -> Hand:
    return Hand.of(*map(card_of, values), from_split=from_split)


@cache
def _safe_draws(total: Total) -> list[tuple[int, Total]]:
    """The values that do not bust a total, each with the total that it makes."""
    return [(value, after) for value in VALUES if not (after := total.plus(value)).bust]


def _explore() -> tuple[Ints, Ints, Ints, list[Hand]]:
    """Deal every card to every holding, breadth first, so that small holdings come first."""
    found: list[tuple[tuple[int, ...], Total]] = [((), Total())]
    numbers: dict[tuple[int, ...], int] = {(): 0}
    steps: list[int] = []
    for values, total in found:
        row = [-1] * len(VALUES)
        for value, new_total in _safe_draws(total):
            new_values = tuple(sorted((*values, value)))
            row[value - 1] = numbers.setdefault(new_values, len(found))
            if len(numbers) > len(found):
                found.append((new_values, new_total))
        steps += row
    after = np.array(steps).reshape(len(found), len(VALUES)) % (len(found) + 1)
    counts = np.array([values.count(value) for values, _ in found for value in VALUES])
    samples = {(total, min(len(values), LONG)): values for values, total in found}
    kind_numbers = {kind: number for number, kind in enumerate(samples)}
    kinds = np.array([kind_numbers[total, min(len(values), LONG)] for values, total in found])
    return (
        counts.reshape(after.shape),
        after,
        kinds,
        [hand_of(*cards) for cards in samples.values()],
    )


COUNTS, AFTER, _KINDS, _SAMPLES = _explore()
"""`COUNTS[holding]` is its ten counts; `AFTER[holding]` is what each of the ten values makes it."""

SIZES: Ints = COUNTS.sum(axis=1)
EMPTY = 0
BUSTED = len(COUNTS)
"""Where `AFTER` leads when the card busts the hand: one past the last holding."""


def holding_of(hand: Hand) -> int:
    holding = EMPTY
    for card in hand.cards:
        holding = AFTER.item(holding, card.value - 1)
    return holding


def ask(question: Callable[[Hand], object]) -> NDArray[Any]:
    """The answer for every holding, asking once for all that are alike in total and length."""
    return np.array([question(hand) for hand in _SAMPLES]).take(_KINDS, axis=0)


def by_size(holdings: Ints) -> list[Ints]:
    """Ascending holdings in groups of one size, the smallest first."""
    return np.split(holdings, np.flatnonzero(np.diff(SIZES[holdings])) + 1)


def reachable(starts: Iterable[int], draws: Flags) -> Ints:
    """The `starts`, all of one size, and what they can become by drawing wherever `draws` is set."""
    reached = np.zeros(BUSTED + 1, dtype=bool)
    frontier = np.fromiter(starts, dtype=np.intp)
    levels = [np.sort(frontier)]
    while len(frontier):
        reached[:] = False
        reached[AFTER[frontier[draws[frontier]]]] = True
        frontier = np.flatnonzero(reached[:BUSTED])
        levels.append(frontier)
    return np.concatenate(levels)


def extensions(hand: Hand) -> Ints:
    """The holdings that contain all the cards of `hand`."""
    return np.flatnonzero((COUNTS[holding_of(hand)] <= COUNTS).all(axis=1))
