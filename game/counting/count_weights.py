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
"""No index is set at a count rarer or richer than these: about ±13 for Hi-Lo."""


class _AfterCards(NamedTuple):
    """Arrays of [state]: each state in which a round can start, after some cards are dealt."""

    chances: Floats
    """The chance of each state, given that those cards come next."""
    counts: Ints
    richnesses: Floats

    def between(self, known: Floats) -> list[tuple[Ints, Floats]]:
        """The places of the two nearest `known` richnesses, each with its part of the chances."""
        place = np.interp(self.richnesses, known, range(len(known)))
        below = place.astype(int).clip(max=len(known) - 2)
        part = place - below
        return [(below, (1 - part) * self.chances), (below + 1, part * self.chances)]


class CountWeights:
    """The weights that turn values by richness into values by count."""

    def __init__(
        self, shoe: CountedShoe, system: System, decks: int, values: DecisionValues
    ) -> None:
        states = _RoundStarts(shoe, system, decks)
        in_play = np.stack([IN_PLAY.sum(axis=-1), IN_PLAY @ states.tags], axis=-1)
        dealt, samples, groups = np.unique(
            in_play.reshape(-1, 2), axis=0, return_index=True, return_inverse=True
        )
        self.groups: Ints = groups.reshape(in_play.shape[:2])
        """[holding, up]: decisions with as many cards and the same sum of tags share a group."""
        self._solved_at = values.richnesses.reshape(-1, len(RICHNESSES))[samples]
        opening, *self._decisions = (states.after(*cards) for cards in [(0, 0), *dealt])
        reached = np.concatenate([one.counts for one in (opening, *self._decisions)])
        self.counts: Ints = np.arange(reached.min(), reached.max() + 1)
        """[count]: the counts, in steps of 1."""
        self._openings = opening.counts - self.counts[0]
        self.chances = self._by_opening(opening.chances)
        """[count]: the chance that a round starts at that count."""
        self.wins = self._by_opening(states.wins(opening, values.advantages))
        """[count]: that chance, times the edge of a player who keeps to the chart."""

        edges = self.wins / self.chances.clip(min=1e-300)
        bets = (USUAL_SPREAD * edges / TOP_BET_ADVANTAGE).clip(1, USUAL_SPREAD)[self._openings]
        self.flat = np.zeros((len(dealt), len(RICHNESSES), len(self.counts)))
        """[group, richness, count]: turns a value at each of `RICHNESSES` into its mean at a
        count, times the chance of that count."""
        self.staked = np.zeros_like(self.flat)
        """Like `flat`, times the bet."""
        for group, (one, known) in enumerate(zip(self._decisions, self._solved_at, strict=True)):
            for places, chances in one.between(known):
                np.add.at(self.flat[group], (places, one.counts - self.counts[0]), chances)
                np.add.at(self.staked[group], (places, one.counts - self.counts[0]), chances * bets)

        first = self.staked[dealt[:, 0] == dealt[0, 0]].mean(axis=0)
        often = first.sum(axis=0)
        within = np.flatnonzero((often > _RAREST) & (abs(RICHNESSES @ first) < _RICHEST * often))
        self.within_reach = slice(within[0], within[-1] + 1)
        """The counts that come up often enough to have an index."""

    def gains_by_opening(self, gains: Floats) -> Floats:
        """What to add to `wins`, given the worths that other plays gain: [group, count, richness].

        A bet goes by the count before the deal, and a play by the count after it.
        """
        by_state = np.zeros(len(self._openings))
        for gain, one, known in zip(gains, self._decisions, self._solved_at, strict=True):
            for places, chances in one.between(known):
                by_state += chances * gain[one.counts - self.counts[0], places]
        return self._by_opening(by_state)

    def _by_opening(self, by_state: Floats) -> Floats:
        return np.bincount(self._openings, by_state, len(self.counts)).astype(float)


class _RoundStarts:
    """The states in which a round can start: a depth, and the sum of the tags seen.

    Tags are scaled to whole numbers. Their sum is taken to be normally distributed.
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

        # Low cards make long rounds, so fewer rounds start where many have gone. That is the
        # cut card's effect.
        surplus = self._depths * self._total / self._size - self._sums
        self._rates = np.exp(-shoe.lengthening * surplus / self._depths.clip(1) / self._spread)
        self._rates *= shoe.rounds[self._places]
        self._rates /= self._rates @ self._at_depth(0, 0)

    def after(self, cards: int, tag_sum: int) -> _AfterCards:
        """The states once `cards` cards of the round are seen, whose tags sum to `tag_sum`."""
        seen, unseen = self._sums + tag_sum, self._size - self._depths - cards
        counts = self._system.exact_count(self._start + seen / self._system.scale, unseen)
        return _AfterCards(
            chances=self._at_depth(cards, tag_sum) * self._rates,
            counts=self._system.rounded(counts).astype(int),
            richnesses=(self._total / self._size - (self._total - seen) / unseen) / self._spread,
        )

    def wins(self, opening: _AfterCards, advantages: Floats) -> Floats:
        """[state]: its chance times the chart's edge, given that edge at each of `RICHNESSES`.

        Those edges are for shoes of the full size. A chart's mean edge over all the states of one
        depth is exactly its edge in a fresh shoe, so each depth's edges are shifted to match.
        """
        at_depth = self._at_depth(0, 0)
        beyond = opening.richnesses - opening.richnesses.clip(RICHNESSES[0], RICHNESSES[-1])
        slope = (advantages[-1] - advantages[0]) / (RICHNESSES[-1] - RICHNESSES[0])
        edges = np.interp(opening.richnesses, RICHNESSES, advantages) + slope * beyond
        shifts = advantages[len(advantages) // 2] - np.bincount(self._places, at_depth * edges)
        wins: Floats = opening.chances * (edges + shifts[self._places])
        return wins

    def _at_depth(self, cards: int, tag_sum: int) -> Floats:
        """[state]: its chance among those of its depth, given that such cards come next."""
        mean = self._depths * (self._total - tag_sum) / (self._size - cards)
        density = np.exp(-0.5 * ((self._sums - mean) / self._deviations(self._depths, cards)) ** 2)
        chances: Floats = density / np.bincount(self._places, density)[self._places]
        return chances

    def _deviations(self, depths: Ints, cards: int) -> Floats:
        """The standard deviation of the tag sum at each depth, kept just above 0."""
        size = self._size - cards
        deviations: Floats = self._spread * np.sqrt(depths * (size - depths) / (size - 1) + 0.01)
        return deviations
