"""Every pile that a player's hand and a dealer who still draws can make together, numbered.

A pile is some card values with their order, and whose they are, forgotten. The piles of so many
pips make a level. They are numbered level by level, and within one those with most aces first.
"""

from functools import cache
from itertools import accumulate, pairwise

import numpy as np
from numpy.typing import NDArray

from game.core import BLACKJACK, VALUES
from game.core.rules import DEALER_STOP
from game.odds import memory
from game.odds.holdings import Floats, Ints

MOST_PIPS = BLACKJACK + DEALER_STOP - 1

# A pile's code has a digit for each value's count. A pip outweighs them all, and an ace the rest.
_BASES = np.array([MOST_PIPS // value + 1 for value in VALUES], dtype=np.int64)
_DIGITS = _BASES.prod() // _BASES.cumprod()
_STEPS = np.array(VALUES) * _BASES.prod() - _DIGITS


def _build() -> tuple[list[slice], Ints, Ints, NDArray[np.uint8]]:
    """Make each pile from the one that lacks its lowest card."""
    counts = [np.zeros((len(VALUES), 1), dtype=np.uint8)]
    lowest, parents, starts = [np.array([len(VALUES) - 1])], [np.array([0])], [0]
    for pips in range(1, MOST_PIPS + 1):
        starts.append(starts[-1] + len(lowest[-1]))
        blocks, numbers = [], []
        for place, value in enumerate(VALUES[:pips]):
            first = lowest[pips - value].searchsorted(place)
            blocks.append(counts[pips - value][:, first:].copy())
            blocks[-1][place] += 1
            numbers.append(starts[pips - value] + np.arange(first, len(lowest[pips - value])))
        counts.append(np.hstack(blocks))
        lowest.append(np.repeat(np.arange(len(blocks)), list(map(len, numbers))))
        parents.append(np.concatenate(numbers))
    levels = [slice(*ends) for ends in pairwise(accumulate(map(len, lowest), initial=0))]
    return levels, np.concatenate(parents), np.concatenate(lowest), np.hstack(counts)


# LEVELS[pips] holds the numbers of a level. PARENTS[pile] is the pile without one of its lowest
# cards, whose place among the values is LOWEST[pile]. COUNTS[value, pile] is how many it has.
LEVELS, PARENTS, LOWEST, COUNTS = _build()
WIDTHS = [level.stop - level.start for level in LEVELS]
SIZES = COUNTS.sum(axis=0, dtype=np.uint8)
_CODES: Ints = np.einsum("v,vp->p", _STEPS, COUNTS)  # Unlike @, it makes no wide copy.


def code_of(counts: Ints) -> Ints:
    """The codes of the piles with these counts of [..., value]. Codes add up as piles do."""
    codes: Ints = counts @ _STEPS
    return codes


def numbers(codes: Ints) -> Ints:
    found: Ints = _CODES.searchsorted(codes)
    return found


def to_keep(places: Ints) -> Ints:
    """Narrow places take less memory, but are widened again each time that they are used."""
    return places if memory.plenty else places.astype(np.min_scalar_type(places.max()))


@cache
def after(pips: int, value: int) -> Ints:
    """For each pile of a level, the place in its own level of that pile with one more card.

    A value of 0 is no card.
    """
    codes = _CODES[LEVELS[pips]] + (_STEPS[value - 1] if value else 0)
    return to_keep(numbers(codes) - LEVELS[pips + value].start)


@memory.cached(with_plenty=len(LEVELS), with_little=0)
def counts_and_one(pips: int) -> Floats:
    """[value, pile]: the counts of a level, over a last row of ones."""
    rows = np.ones((len(VALUES) + 1, WIDTHS[pips]))
    rows[:-1] = COUNTS[:, LEVELS[pips]]
    return rows
