"""A counter's game prepared for the kernel, and the sums that the kernel returns."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from math import comb

import numpy as np
from numpy.typing import NDArray

from analysis.counter.player import CardCounter
from analysis.simulator.choices import explore_charts
from analysis.simulator.job import shoe_of
from analysis.simulator.kernel import tables
from analysis.simulator.kernel.shoe import new_run
from analysis.simulator.kernel.staged import play_counter
from game.core import DECK, Rules
from game.core.cards import counts_of
from game.counting import IndexStrategy, System
from game.odds import Chart

Floats = NDArray[np.float64]

GROUPS = 100
"""Shoes are summed in so many groups, whose differences give the margins."""
_MOST_DEALS = 16
_CROWDED_DECKS = 3
"""A crowded table may add fresh decks to a small shoe, but it can never hold this many."""


@dataclass(frozen=True, eq=False)
class CounterSums:
    sums: Floats
    """[group, count, sum], where a sum is `tables.ROUNDS`, `WINS`, `SQUARES` or `POSITIONS`."""
    rounds: int

    def __add__(self, more: "CounterSums") -> "CounterSums":
        return CounterSums(self.sums + more.sums, self.rounds + more.rounds)


@dataclass(frozen=True, eq=False)
class CounterJob:
    shoe: tables.KernelShoe
    game: tables.StagedAutomaton
    count: tables.CountTables
    worths: tables.CardValues
    counts: range
    """The count that each label stands for."""
    bets: Floats
    """By label."""
    shares: Floats
    """By label, its exact share of the positions before the cut card, over all shuffles."""

    @classmethod
    @lru_cache(maxsize=8)
    def of(cls, rules: Rules, chart: Chart, counter: CardCounter) -> "CounterJob":
        """Other players follow `chart`, and so does the counter wherever no index applies."""
        decks = max(rules.decks, _CROWDED_DECKS if counter.hands > 1 else 1)
        empty, steps, by_key = _counts_by_key(counter.system, decks)
        by_key += counter.shift
        counts = range(int(by_key.min()), int(by_key.max()) + 1)

        numbers = sorted({index.number for index in counter.indices if index.number in counts[1:]})
        plays = [IndexStrategy.at(count, chart, counter.indices) for count in (counts[0], *numbers)]
        automaton, shoe = explore_charts(rules, (chart, *plays)), shoe_of(rules)
        labels = (by_key - counts[0]).astype(np.uint16)
        strategies = 1 + np.searchsorted(numbers, by_key, side="right").astype(np.uint16)
        chances = _chances_by_key(shoe, int(empty), steps, labels.shape)
        bets = np.array([counter.ramp.bet(count) for count in counts], np.float64)
        return cls(
            shoe,
            automaton.staged(counter.spots, counter.others),
            tables.CountTables(empty, steps, labels.ravel(), strategies.ravel()),
            automaton.worths(
                _usual_mix(counter.system, int(empty), chances * bets[labels]), len(shoe.cards)
            ),
            counts,
            bets,
            np.bincount(labels.ravel(), chances.ravel()) / shoe.cut,
        )

    def play(
        self, rounds: int, seed: np.random.SeedSequence, tape: tables.KernelOutput | None = None
    ) -> CounterSums:
        """Play one chunk. Rounds with larger bets are dealt more often, as they add more noise."""
        least = max(self.bets.min(), self.bets.max() / _MOST_DEALS) or 1
        deals = (self.bets / least).round().clip(1).astype(np.int64)
        sums, runs = np.zeros((GROUPS, len(deals), 4)), new_run(self.shoe, self.count, rounds, seed)
        out = tape or tables.new_output(0)
        play_counter(runs, self.game, self.count, self.worths, deals, sums, out)
        return CounterSums(sums, rounds)


def _counts_by_key(system: System, decks: int) -> tuple[np.uint64, tables.Words, NDArray[np.int64]]:
    """The count key with no card unseen, each value's step, and the count at each key.

    A key is a place in a table with a row for each number of unseen cards, and a column for each
    sum of their tags.
    """
    tags = np.array([system.tag(card) * system.scale for card in DECK * decks], np.int64)
    sums = np.arange(tags[tags < 0].sum(), tags[tags > 0].sum() + 1)
    unseen = np.arange(len(tags) + 1)[:, None]
    possible = sums.clip(tags.min() * unseen, tags.max() * unseen)
    counts = system.exact_count(system.imbalance - possible / system.scale, unseen.clip(1))
    steps = len(sums) + np.array(system.tags) * system.scale
    return np.uint64(-sums[0]), steps.astype(np.uint64), system.rounded(counts).astype(np.int64)


def _chances_by_key(
    shoe: tables.KernelShoe, empty: int, steps: tables.Words, shape: tuple[int, ...]
) -> Floats:
    """The chance of each key, given its row; 0 in the rows that are past the cut card."""
    sets = np.ones(1)  # How many sets of the shoe's cards there are, by the sum of their steps.
    for step, cards in Counter(steps[shoe.cards].tolist()).most_common():
        fewer, sets = sets, np.zeros(len(sets) + cards * step)
        for taken in range(cards + 1):
            sets[taken * step :][: len(fewer)] += float(comb(cards, taken)) * fewer
    chances = np.zeros(shape)
    chances.flat[empty : empty + len(sets)] = sets
    size = len(shoe.cards)
    chances[: size - shoe.cut + 1] = 0
    chances[: size + 1] /= np.array([[float(comb(size, unseen))] for unseen in range(size + 1)])
    return chances


def _usual_mix(system: System, empty: int, staked: Floats) -> Floats:
    """The typical mix of cards left, weighted by the money bet at each key.

    Card values for this mix remove more luck than those for a full shoe.
    """
    unseen, sums = np.indices(staked.shape)
    tags, deck = np.array(system.tags) * system.scale, np.array(counts_of(DECK))
    usual = np.average(tags, weights=deck)
    tilt = (staked * ((sums - empty) / unseen.clip(1) - usual)).sum() / (staked.sum() or 1)
    more = tilt * (tags - usual) / np.average((tags - usual) ** 2, weights=deck)
    return np.asarray(deck * (1 + more.clip(-0.5, 0.5)))
