"""How often each decision comes at each count, with what bet, and how rich the shoe then is."""

import math
from typing import NamedTuple

import numpy as np

from game.counting.decision_values import IN_PLAY, DecisionValues
from game.counting.ramp import USUAL_SPREAD
from game.counting.richness import RICHNESSES, CountedShoe
from game.counting.systems import System
from game.odds.method.holdings import Floats, Ints

TOP_BET_ADVANTAGE = 0.02
"""Bets are in proportion to the player's edge, and reach the largest at this edge."""

_DEVIATIONS = 5.5
"""How far from its mean the running count is followed."""
_RAREST = 1e-7
_RICHEST = 0.31
"""No index is set at a count rarer or richer than these: about 13 either way for Hi-Lo."""


class CountWeights(NamedTuple):
    counts: Ints
    """[count]: the counts, in steps of 1."""
    within_reach: slice
    """The counts that come up often enough to have an index."""
    groups: Ints
    """[holding, up]: decisions with as many cards and the same sum of tags share a group."""
    weights: Floats
    """[group, richness, count]: turns a value at each of `RICHNESSES` into its mean at a count,
    times the chance of that count and the bet."""
    chances: Floats
    """[count]: that a round starts at it."""
    edges: Floats
    """[count]: the player's, for such a round."""


class _Dealt(NamedTuple):
    """Some cards of the round, as the count sees them."""

    cards: int
    tag_sum: int


class _Counted(NamedTuple):
    """Each is [state], for the states in which a round can start, once some cards are dealt."""

    chances: Floats
    """Given that those cards come next."""
    counts: Ints
    richnesses: Floats


def count_weights(
    shoe: CountedShoe, system: System, decks: int, values: DecisionValues
) -> CountWeights:
    states = _States(shoe, system, decks)
    in_play = np.stack([IN_PLAY.sum(axis=-1), IN_PLAY @ states.tags], axis=-1)
    dealt, samples, groups = np.unique(
        in_play.reshape(-1, 2), axis=0, return_index=True, return_inverse=True
    )
    solved_at = values.richnesses.reshape(-1, len(RICHNESSES))[samples]
    opening, *decisions = (states.after(_Dealt(*cards)) for cards in [(0, 0), *dealt])
    reached = np.concatenate([one.counts for one in (opening, *decisions)])
    counts = np.arange(reached.min(), reached.max() + 1)

    def by_count(one: _Counted, known: Floats, bets: Floats | float) -> Floats:
        """[richness, count]: each state is shared between the two nearest `known` richnesses."""
        below, part = np.divmod(np.interp(one.richnesses, known, range(len(known))), 1)
        sums = np.zeros((len(known) + 1, len(counts)))
        for step, share in enumerate((1 - part, part)):
            places = below.astype(int) + step, one.counts - counts[0]
            np.add.at(sums, places, share * one.chances * bets)
        return sums[:-1]

    unbet = by_count(opening, RICHNESSES, 1)
    edge_by_count = values.advantages @ unbet / unbet.sum(axis=0).clip(min=1e-300)
    ramp = (USUAL_SPREAD * edge_by_count / TOP_BET_ADVANTAGE).clip(1, USUAL_SPREAD)
    bets = ramp[opening.counts - counts[0]]
    weights = np.array([by_count(*pair, bets) for pair in zip(decisions, solved_at, strict=True)])

    first = weights[dealt[:, 0] == dealt[0, 0]].mean(axis=0)
    often = first.sum(axis=0)
    within = np.flatnonzero((often > _RAREST) & (abs(RICHNESSES @ first) < _RICHEST * often))
    within_reach = slice(within[0], within[-1] + 1)
    groups = groups.reshape(in_play.shape[:2])
    return CountWeights(counts, within_reach, groups, weights, unbet.sum(axis=0), edge_by_count)


class _States:
    """The states in which a round can start: a depth, and the sum of the tags seen.

    Tags are made whole here. Their sum is taken to be normal, on the steps that it can reach.
    """

    def __init__(self, shoe: CountedShoe, system: System, decks: int) -> None:
        self.tags: Ints = (np.array(system.tags) * system.scale).astype(int)
        self._system, self._start = system, system.start(decks)
        self._size, self._total = shoe.size, int(self.tags @ shoe.full)
        self._spread = shoe.tag_spread * system.scale
        step = math.gcd(*(self.tags - self.tags[0]))
        sums = []
        for depth, deviation in zip(shoe.depths, self._deviations(shoe.depths, 0), strict=True):
            mean, reach = depth * self._total / self._size, deviation * _DEVIATIONS + step
            near = np.arange(math.floor(mean - reach), math.ceil(mean + reach) + 1)
            sums.append(near[(near - depth * self.tags[0]) % step == 0])
        self._places = np.repeat(np.arange(len(sums)), list(map(len, sums)))
        self._depths, self._sums = shoe.depths[self._places], np.concatenate(sums)

    def after(self, dealt: _Dealt) -> _Counted:
        mean = self._depths * (self._total - dealt.tag_sum) / (self._size - dealt.cards)
        apart = (self._sums - mean) / self._deviations(self._depths, dealt.cards)
        density = np.exp(-0.5 * apart**2)
        at_depth = np.bincount(self._places, density)
        seen, unseen = self._sums + dealt.tag_sum, self._size - self._depths - dealt.cards
        counts = self._system.exact_count(self._start + seen / self._system.scale, unseen)
        return _Counted(
            chances=density / at_depth[self._places] / len(at_depth),
            counts=np.floor(counts).astype(int),
            richnesses=(self._total / self._size - (self._total - seen) / unseen) / self._spread,
        )

    def _deviations(self, depths: Ints, cards: int) -> Floats:
        """Of the sum of so many tags. They are kept above 0, which the top of the shoe gives."""
        size = self._size - cards
        deviations: Floats = self._spread * np.sqrt(depths * (size - depths) / (size - 1) + 0.01)
        return deviations
