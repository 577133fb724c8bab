"""A game made ready for the kernel: the shoe, the automaton and any count."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from analysis.simulator import chunks
from analysis.simulator.automaton import Automaton
from analysis.simulator.choices import explore_charts
from analysis.simulator.chunks import Follow
from analysis.simulator.kernel import tables
from analysis.simulator.kernel.desk import new_desk
from analysis.simulator.kernel.sprint import sprint_shoes
from analysis.simulator.kernel.walk import walk_shoes
from analysis.simulator.totals import Totals
from game.core import DECK, VALUES, Rules
from game.counting import Index, IndexStrategy, System
from game.odds import Chart

_CROWDED_DECKS = 3
"""A crowded table may add fresh decks to a small shoe, but it can never hold this many."""


@dataclass(frozen=True, eq=False)
class Job:
    shoe: tables.Shoe
    table: tables.Sprint | tables.Walk
    tally: tables.Tally | None
    labels: range
    """What the rows of its totals stand for: scores on two cards, or else opening counts."""

    @classmethod
    def flat(cls, rules: Rules, automaton: Automaton) -> "Job":
        """One player, who bets 1 and follows the automaton's first band."""
        table = automaton.sprint(np.zeros(len(VALUES), np.uint64)) or automaton.walk()
        return cls(_shoe(rules), table, None, range(tables.LABELS))

    @classmethod
    def counting(
        cls, rules: Rules, chart: Chart, system: System, indices: Sequence[Index], others: int
    ) -> "Job":
        """A counter who bets 1, and acts after so many others who follow the chart."""
        shoe = _shoe(rules)
        decks = max(rules.decks, _CROWDED_DECKS if others else 1)
        origin, steps, counts = _counts_by_tally(system, decks)
        labels = range(int(counts.min()), int(counts.max()) + 1)

        numbers = sorted({index.number for index in indices if index.number in labels[1:]})
        bands = [IndexStrategy.at(count, chart, indices) for count in (labels[0], *numbers)]
        automaton = explore_charts(rules, (*bands, chart) if others else (*bands,))
        tally = tables.Tally(
            start=np.uint64(origin) + steps[shoe.cards].sum(),
            steps=steps,
            labels=(counts - labels[0]).astype(np.uint16),
            bands=np.searchsorted(numbers, counts, side="right").astype(np.uint16),
            stakes=np.ones(len(labels)),
        )
        sprint = None if others else automaton.sprint(steps, len(bands))
        return cls(shoe, sprint or automaton.walk(others, len(bands)), tally, labels)

    def betting(self, stakes: NDArray[np.float64]) -> "Job":
        """The same counter, with a bet for each label."""
        assert self.tally
        return replace(self, tally=self.tally._replace(stakes=stakes))

    def run(self, rounds: int, seed: int, threads: int | None, follow: Follow[Totals]) -> Totals:
        """The rounds that are reported."""
        return follow(chunks.running_sums(self.play, chunks.growing(rounds, seed), threads), rounds)

    def measure(self, rounds: int, seed: int, stream: int, threads: int | None) -> Totals:
        """Other rounds, from another `stream` of the seed."""
        parts = chunks.even(rounds, seed, stream)
        return chunks.to_the_end(chunks.running_sums(self.play, parts, threads))

    def play(self, rounds: int, seed: np.random.SeedSequence) -> Totals:
        """One chunk."""
        out = tables.new_output(len(self.labels))
        stakes = self.tally.stakes if self.tally else np.ones(len(self.labels))
        return Totals(out.counts, stakes, self._deal(rounds, seed, out))

    def tape(self, rounds: int, seed: np.random.SeedSequence) -> tables.Output:
        """The same rounds as `play` deals, one by one."""
        out = tables.new_output(len(self.labels), taped_rounds=rounds)
        self._deal(rounds, seed, out)
        return out

    def _deal(
        self, rounds: int, seed: np.random.SeedSequence, out: tables.Output
    ) -> NDArray[np.float64]:
        """Fills in `out`, and returns the sums over batches."""
        desk = new_desk(self.shoe, self.tally, rounds, seed)
        if isinstance(self.table, tables.Sprint):
            sprint_shoes(desk, self.table, self.tally, out)
        else:
            walk_shoes(desk, self.table, self.tally, out)
        return np.array(desk["batch_sums"][0])


def _shoe(rules: Rules) -> tables.Shoe:
    deck = np.array([VALUES.index(card.value) for card in DECK], np.uint8)
    return tables.Shoe(np.tile(deck, rules.decks), np.uint64(rules.cut), deck)


def _counts_by_tally(system: System, decks: int) -> tuple[int, tables.Words, NDArray[np.int64]]:
    """The tally with no card unseen, each value's step, and the count at each tally.

    A tally is a place in a table with a row for each number of unseen cards, and a column for
    each sum of their tags.
    """
    tags = np.array([system.tag(card) * system.scale for card in DECK * decks], np.int64)
    sums = np.arange(tags[tags < 0].sum(), tags[tags > 0].sum() + 1)
    unseen = np.arange(len(tags) + 1)[:, None]
    possible = sums.clip(tags.min() * unseen, tags.max() * unseen)
    counts = system.exact_count(system.imbalance - possible / system.scale, unseen.clip(1))
    steps = len(sums) + np.array(system.tags) * system.scale
    return -int(sums[0]), steps.astype(np.uint64), np.floor(counts).astype(np.int64).ravel()
