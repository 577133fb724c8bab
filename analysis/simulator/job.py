"""A game for one flat bet, made ready for the kernel."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from analysis.simulator import chunks
from analysis.simulator.automaton import Automaton
from analysis.simulator.chunks import Follow
from analysis.simulator.kernel import tables
from analysis.simulator.kernel.shoe import new_run
from analysis.simulator.kernel.solo import play_solo
from analysis.simulator.kernel.staged import play_flat
from analysis.simulator.totals import Totals
from game.core import DECK, VALUES, Rules


@dataclass(frozen=True, eq=False)
class Job:
    shoe: tables.Shoe
    game: tables.Solo | tables.Staged

    @classmethod
    def flat(cls, rules: Rules, automaton: Automaton) -> "Job":
        """One player, who bets 1 and follows the automaton's first strategy."""
        return cls(shoe_of(rules), automaton.solo() or automaton.staged())

    def run(self, rounds: int, seed: int, threads: int | None, follow: Follow[Totals]) -> Totals:
        """The rounds that are reported."""
        return follow(chunks.running_sums(self.play, chunks.growing(rounds, seed), threads), rounds)

    def measure(self, rounds: int, seed: int, stream: int, threads: int | None) -> Totals:
        """Other rounds, from another `stream` of the seed."""
        parts = chunks.even(rounds, seed, stream)
        return chunks.to_the_end(chunks.running_sums(self.play, parts, threads))

    def play(self, rounds: int, seed: np.random.SeedSequence) -> Totals:
        """One chunk."""
        out = tables.new_output(tables.LABELS)
        return Totals(out.counts, self._deal(rounds, seed, out))

    def tape(self, rounds: int, seed: np.random.SeedSequence) -> tables.Output:
        """The same rounds as `play` deals, one by one."""
        out = tables.new_output(tables.LABELS, taped_rounds=rounds)
        self._deal(rounds, seed, out)
        return out

    def _deal(
        self, rounds: int, seed: np.random.SeedSequence, out: tables.Output
    ) -> NDArray[np.float64]:
        """Fills in `out`, and returns the sums over batches."""
        runs = new_run(self.shoe, None, rounds, seed)
        if isinstance(self.game, tables.Solo):
            play_solo(runs, self.game, out)
        else:
            play_flat(runs, self.game, out)
        return np.array(runs["batch_sums"][0])


def shoe_of(rules: Rules) -> tables.Shoe:
    deck = np.array([VALUES.index(card.value) for card in DECK], np.uint8)
    return tables.Shoe(np.tile(deck, rules.decks), rules.cut, deck)
