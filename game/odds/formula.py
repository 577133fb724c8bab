"""The chance that a shoe deals a pile.

Cards in a given order, `k` of each value, come from a shoe with `n` of each with the chance

    product over the values of falling(n, k)  /  falling(sum of n, sum of k)

where `falling(n, k)` is n (n - 1) ... (n - k + 1). Which order it is makes no difference, so the
dealer may as well draw every card after the player has finished, the hole card too.
"""

import numpy as np

from game.core import ACE, TEN, VALUES
from game.odds import piles
from game.odds.holdings import Floats, Ints
from game.odds.jobs import Schedule
from game.odds.layout import Level

_SPAN = 48
"""More cards than a hand, the dealer and the cards aside can have together."""
_SUMS = np.add.outer(range(_SPAN), range(_SPAN)).clip(max=_SPAN - 1)
"""[i, j] is i + j, wherever that many cards can be dealt."""
_KEYS = piles.COUNTS * np.int16(_SPAN) + piles.SIZES
"""[value, pile]: its place in a table of [count of that value, count of all cards]."""
_LAST_CARDS: Ints = (
    piles.LOWEST * _SPAN + piles.COUNTS[piles.LOWEST, np.arange(len(piles.SIZES))] - 1
)
"""[pile]: the card that its parent lacks, as a place in a table of [value, the parent's count]."""


class Formula:
    """The formula for the piles of some jobs, each with its base.

    Cards aside change only the factor of their own value and the divisor. So those two are kept
    together, as `mixed`, and apart from the product of the other values' factors.
    """

    def __init__(self, shoe: tuple[float, ...], schedule: Schedule) -> None:
        self._row_jobs = schedule.layout.jobs
        self._asides = np.array([job.aside.value - 1 for job in schedule.jobs])
        bases = schedule.bases
        ways, all_ways = _falling(shoe), _falling((sum(shoe),))[0]
        per_way = np.divide(1, all_ways, out=np.zeros_like(all_ways), where=all_ways != 0)
        self._mixed = np.empty((len(bases), _SPAN, _SPAN))
        for job, base, mixed in zip(schedule.jobs, bases.tolist(), self._mixed, strict=True):
            value, weights = job.aside
            counts, sizes = (_SUMS[held:][: len(weights)] for held in (base[value - 1], sum(base)))
            own_ways = ways[value - 1] if value else np.ones(_SPAN)
            np.matmul(own_ways[counts].T * weights, per_way[sizes], out=mixed)

        is_other = self._asides[:, None] != np.arange(len(VALUES))
        left = (shoe - bases) * is_other
        factors = np.where(is_other[..., None], left[..., None] - np.arange(_SPAN), 1)
        of_bases = np.where(is_other, ways[np.arange(len(VALUES)), bases], 1).prod(axis=1)
        self._others = _products(schedule, of_bases, factors.reshape(len(bases), -1))

        gains, is_other = schedule.layout.gains, is_other[self._row_jobs]
        self._aside_gains = np.einsum("rv,rv->r", gains, ~is_other)
        # A last card of another value has the factor n - k, which is linear in the pile's counts.
        constants = np.einsum("rv,rv->r", gains, left[self._row_jobs])
        self._other_gains = np.column_stack([-gains * is_other, constants])

    def chances(self, job: int, numbers: Ints) -> Floats:
        """Of the piles with these numbers."""
        keys = _KEYS[self._asides[job]].take(numbers)
        chances: Floats = self._others[job].take(numbers) * self._mixed[job].take(keys)
        return chances

    def set_last_cards(self, table: Floats, level: Level) -> None:
        """Set [row, pile] to the worth of the cards that would end the dealer's hand at once."""
        numbers, jobs = piles.LEVELS[level.pips], self._row_jobs[level.rows]
        keys = (
            _KEYS[self._asides[: level.jobs], numbers] + _SPAN**2 * np.arange(level.jobs)[:, None]
        )
        mixed, others = self._mixed.ravel(), self._others[: level.jobs, numbers]

        with_another = mixed[1:].take(keys, mode="wrap")
        with_another *= others
        np.matmul(self._other_gains[level.rows], piles.counts_and_one(level.pips), out=table)
        table *= with_another.take(jobs, axis=0) if level.jobs > 1 else with_another

        gains = self._aside_gains[level.rows]
        if len(rows := gains.nonzero()[0]):
            with_own = mixed[_SPAN + 1 :].take(keys, mode="wrap")
            with_own *= others
            own = with_own.take(jobs[rows], axis=0)
            own *= gains[rows, None]
            table[rows] += own


def _products(schedule: Schedule, of_bases: Floats, factors: Floats) -> Floats:
    """[job, pile]: each pile's is its parent's, times the factor of one more card."""
    beyond_hand = max(schedule.layout.levels[0].pips - max(schedule.firsts), ACE + TEN)
    highest = [one.lanes[-1][0] + beyond_hand for one in schedule.members]
    most_pips, jobs = highest[0], len(highest)
    products = np.empty((len(of_bases), piles.LEVELS[most_pips].stop))
    products[:, 0] = of_bases
    for pips in range(1, most_pips + 1):
        level = piles.LEVELS[pips]
        while highest[jobs - 1] < pips:
            jobs -= 1
        parents = products[:jobs].take(piles.PARENTS[level], axis=1, mode="wrap")
        last = factors[:jobs].take(_LAST_CARDS[level], axis=1, mode="wrap")
        np.multiply(parents, last, out=products[:jobs, level])
    return products


def _falling(counts: tuple[float, ...]) -> Floats:
    """[count, k]: the ways to draw `k` of so many cards, in order."""
    ways = np.ones((len(counts), _SPAN))
    np.cumprod(np.subtract.outer(counts, np.arange(_SPAN - 1.0)), axis=1, out=ways[:, 1:])
    return ways
