"""The chances of each holding with each up card, and what standing on it is worth.

To the shoe it makes no difference who holds which card. So the dealer's draws are followed once
for each pile and total, from the largest piles down, and all the hands in a pile share that work.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core import ACE, DealerResult, Rules
from game.odds import memory, piles
from game.odds.dealer import Dealer, naturals
from game.odds.formula import Formula
from game.odds.holdings import EMPTY, SAMPLES, Floats, Ints
from game.odds.jobs import Job, Schedule, Scoring, schedule_of, scoring_of
from game.odds.layout import Level
from game.odds.payoffs import payoffs


class _Figures(NamedTuple):
    """One job's. The dealer's natural is a 21 here."""

    places: NDArray[np.int16]
    """[holding]: its place among the members, or -1."""
    dealt: Floats
    """[member, up]: the chance of these cards. A last column is for an ace and a ten."""
    gains: Floats
    """[member, up]: the worth of standing, less its worth if the dealer always went bust."""


class Chances(NamedTuple):
    """Those of one job's holdings. Any other holding, and `BUSTED`, has none."""

    figures: _Figures
    scoring: Scoring
    naturals: tuple[bool, ...]

    def worths(self, holdings: Ints, paid: Floats) -> Floats:
        """[holding, up]: the sum of chance times payoff, given [holding, result] or [result].

        But for a natural, a payoff must be a fixed amount and a multiple of the job's scoring.
        """
        places = self.figures.places[holdings]
        paid = paid * (places >= 0)[:, None]
        bust, at_21 = paid[:, DealerResult.BUST], paid[:, DealerResult.TWENTY_ONE]
        dealt = self.figures.dealt.take(places, axis=0)
        worths: Floats = self.figures.gains.take(places, axis=0)
        worths *= ((at_21 - bust) * _per_gain_at_21(self.scoring)[holdings])[:, None]
        worths += dealt[:, :-1] * bust[:, None]
        natural = dealt[:, -1] * (paid[:, DealerResult.NATURAL] - at_21)
        for column in np.flatnonzero(self.naturals):
            worths[:, column] += natural
        return worths


class Deal:
    """A dealer and a shoe. It keeps the jobs that it has done, which few rules bear on."""

    def __init__(self, dealer: Dealer, shoe: tuple[float, ...]) -> None:
        self.dealer = dealer
        self.shoe = shoe
        """Before any card of the round has left it. An average shoe has fractions."""
        self._done: dict[Job, _Figures] = {}

    def work_on(self, jobs: Iterable[Job]) -> None:
        """Do these side by side, which is quicker than one at a time, if there is room."""
        waiting = tuple(job for job in jobs if job not in self._done)
        for batch in [waiting] if memory.plenty and waiting else zip(waiting):
            schedule = schedule_of(self.dealer, batch)
            self._done.update(
                zip(schedule.jobs, _figures(self.dealer, self.shoe, schedule), strict=True)
            )

    def chances(self, rules: Rules, job: Job) -> Chances:
        self.work_on([job])
        return Chances(self._done[job], job.scoring, naturals(rules, self.dealer.ups))

    def results(self, rules: Rules) -> Floats:
        """[up, result]: the chances of each, when the player has no cards."""
        jobs = [Job(EMPTY, scoring, reach=0) for scoring in _each_total()]
        self.work_on(jobs)
        totals = np.array([self._done[job].gains[0] for job in jobs])
        dealt = self._done[jobs[0]].dealt[0]
        bust = dealt[:-1] - totals.sum(axis=0)
        natural = dealt[-1] * np.array(naturals(rules, self.dealer.ups))
        totals[DealerResult.TWENTY_ONE] -= natural
        return np.column_stack([*totals, bust, natural])


def sample_payoffs(rules: Rules) -> Floats:
    """[sample, result]: for a hand that is no natural."""
    hands = (hand._replace(from_split=hand.is_natural(rules)) for hand in SAMPLES)
    return np.array([payoffs(rules, hand) for hand in hands])


@lru_cache(maxsize=16)
def usual_scoring(rules: Rules) -> Scoring:
    return scoring_of(sample_payoffs(rules))


def _figures(dealer: Dealer, shoe: tuple[float, ...], schedule: Schedule) -> list[_Figures]:
    formula = Formula(shoe, schedule)
    strip = np.empty((len(dealer.ups), schedule.length))
    tables = _empty_tables(schedule.layout.levels)
    for level in schedule.layout.levels:
        table = tables[level.pips]
        formula.set_last_cards(table, level)
        for value, rows, later_rows in level.moves:
            block, later = table[rows], tables[level.pips + value][later_rows]
            if value == ACE:  # The piles with an ace come first in their level, and in order.
                block += later[:, : table.shape[1]]
            else:
                block += later.take(piles.after(level.pips, value), axis=1, mode="wrap")
        for column, pips, rows in level.starts:
            found = table[rows].take(piles.after(pips, level.pips - pips), axis=1).ravel()
            strip[column, schedule.firsts[pips] : schedule.firsts[pips] + len(found)] = found
    return [
        _Figures(one.places, formula.chances(job, one.with_dealers), strip.T[in_strip])
        for job, (one, in_strip) in enumerate(zip(schedule.members, schedule.in_strip, strict=True))
    ]


def _empty_tables(levels: list[Level]) -> dict[int, Floats]:
    """They share one block, which the allocator keeps for the next shoe, unlike many small ones."""
    sizes = [(level.rows.stop - level.rows.start) * piles.WIDTHS[level.pips] for level in levels]
    parts = np.split(np.empty(sum(sizes)), list(accumulate(sizes)))
    return {
        level.pips: part.reshape(-1, piles.WIDTHS[level.pips])
        for level, part in zip(levels, parts, strict=False)
    }


@cache
def _each_total() -> list[Scoring]:
    """Scorings that pay 1 for one of the dealer's totals."""
    ones = np.eye(len(DealerResult))[: DealerResult.BUST]
    return [scoring_of(np.tile(one, (len(SAMPLES), 1))) for one in ones]


@cache
def _per_gain_at_21(scoring: Scoring) -> Floats:
    """[holding], and a place for `BUSTED`."""
    gains = np.array(scoring.gains)[scoring.kinds, DealerResult.TWENTY_ONE]
    return np.append(np.divide(1, gains, out=np.zeros_like(gains), where=gains != 0), 0)
