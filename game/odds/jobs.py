"""Jobs: which holdings are to be priced, and where their figures lie among the piles."""

from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core import ACE, BLACKJACK, TEN, VALUES, DealerResult
from game.odds import memory, piles
from game.odds.dealer import Dealer
from game.odds.holdings import BUSTED, COUNTS, PIPS, Floats, Ints, per_holding
from game.odds.layout import Lane, Layout, layout_of

_CARDS = np.eye(len(VALUES) + 1, len(VALUES), k=-1, dtype=int)
"""[value, value]: the counts of one card, or for 0 of none."""
_LEVEL_STARTS = np.array([level.start for level in piles.LEVELS])


@dataclass(frozen=True, eq=False)
class Scoring:
    """How much more a hand wins by standing against each total than against a bust."""

    gains: list[tuple[float, ...]]
    """[kind, result]"""
    kinds: Ints
    """[holding]"""


class Aside(NamedTuple):
    """Further cards of one value that are dealt elsewhere, as to the other hands of a split.

    A chance becomes the sum over `k` of `weights[k]` times the chance with `k` such cards as well.
    """

    value: int = 0
    """0 if there are none."""
    weights: tuple[int, ...] = (1,)


class Job(NamedTuple):
    """The holdings that have the cards of a `base` holding, and up to `reach` pips more.

    Its piles have only the cards beyond the base, and beyond a lone up card.
    """

    base: int
    scoring: Scoring
    reach: int = BLACKJACK
    aside: Aside = Aside()


class Members(NamedTuple):
    """A job's holdings."""

    places: NDArray[np.int16]
    """[holding]: its place among them, or -1."""
    with_dealers: Ints
    """[member, up]: its pile with that up card, and last with an ace and a ten."""
    lanes: list[tuple[int, tuple[float, ...]]]
    """Their distinct pips and gains, in ascending order."""
    lane_of: Ints
    pile_in_level: Ints


class Schedule(NamedTuple):
    """Some jobs side by side. Their figures come in one strip: lane by lane, and pile by pile."""

    jobs: list[Job]
    """The longest first."""
    bases: Ints
    """[job, value]: the cards that its piles leave out."""
    members: list[Members]
    layout: Layout
    firsts: dict[int, int]
    """Where the lanes of so many pips begin in the strip."""
    in_strip: list[Ints]
    """[job][member]"""
    length: int


def scoring_of(payoffs: Floats) -> Scoring:
    """One shared object for equal payoffs, which are [sample, result]."""
    gains = payoffs[:, : DealerResult.NATURAL] - payoffs[:, DealerResult.BUST, None]
    return _scoring(tuple(map(tuple, gains.tolist())))


@cache  # Hardly any rule changes it.
def _scoring(gains: tuple[tuple[float, ...], ...]) -> Scoring:
    distinct = sorted(set(gains))
    return Scoring(distinct, per_holding(list(map(distinct.index, gains))))


@memory.cached(with_plenty=512, with_little=22)  # A whole round has 21 jobs.
def schedule_of(dealer: Dealer, unsorted: tuple[Job, ...]) -> Schedule:
    jobs = sorted(unsorted, key=lambda job: -min(job.reach, BLACKJACK - PIPS[job.base]))
    members = [_members(job.base, job.scoring, job.reach, dealer) for job in jobs]
    own_lanes = [
        [Lane(pips, job, gains) for pips, gains in one.lanes] for job, one in enumerate(members)
    ]
    lanes = tuple(sorted(lane for own in own_lanes for lane in own))
    widths = [piles.WIDTHS[lane.pips] for lane in lanes]
    offsets = dict(zip(lanes, accumulate(widths, initial=0), strict=False))
    firsts = {lane.pips: offsets[lane] for lane in reversed(lanes)}
    in_strip = [
        np.array([offsets[lane] for lane in own])[one.lane_of] + one.pile_in_level
        for own, one in zip(own_lanes, members, strict=True)
    ]
    bases = COUNTS[[job.base for job in jobs]] + _CARDS[dealer.lone_up]
    return Schedule(jobs, bases, members, layout_of(dealer, lanes), firsts, in_strip, sum(widths))


@memory.cached(with_plenty=32, with_little=1)
def _members(base: int, scoring: Scoring, reach: int, dealer: Dealer) -> Members:
    held, drawn = np.flatnonzero(COUNTS[base]), PIPS - PIPS[base]
    holdings = np.flatnonzero((COUNTS[:, held] >= COUNTS[base, held]).all(1) & (drawn <= reach))
    places = np.full(BUSTED + 1, -1, dtype=np.int16)
    places[holdings] = np.arange(len(holdings))

    counts, drawn, kinds = COUNTS[holdings] - COUNTS[base], drawn[holdings], len(scoring.gains)
    keys, lane_of = np.unique(drawn * kinds + scoring.kinds[holdings], return_inverse=True)
    lanes = [(key // kinds, scoring.gains[key % kinds]) for key in keys.tolist()]
    dealers = np.vstack([_CARDS[list(dealer.ups)], _CARDS[ACE] + _CARDS[TEN]])
    dealers = (dealers - _CARDS[dealer.lone_up]).clip(min=0)
    codes = piles.code_of(counts)
    with_dealers = piles.to_keep(piles.numbers(piles.code_of(dealers)[:, None] + codes).T.copy())
    return Members(
        places, with_dealers, lanes, lane_of, piles.numbers(codes) - _LEVEL_STARTS[drawn]
    )
