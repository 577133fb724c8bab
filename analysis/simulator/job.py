"""A game with a flat bet, prepared for the kernel."""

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
class FlatBetJob:
    shoe: tables.KernelShoe
    game: tables.SoloAutomaton | tables.StagedAutomaton

    @classmethod
    def flat(cls, rules: Rules, automaton: Automaton) -> "FlatBetJob":
        """One player, who bets 1 and follows the automaton's first strategy."""
        return cls(shoe_of(rules), automaton.solo() or automaton.staged())

    def run(self, rounds: int, seed: int, threads: int | None, follow: Follow[Totals]) -> Totals:
        """Play the rounds of a simulation."""
        return follow(chunks.running_sums(self.play, chunks.growing(rounds, seed), threads), rounds)

    def measure(self, rounds: int, seed: int, stream: int, threads: int | None) -> Totals:
        """Play extra rounds, from another `stream` of the seed."""
        parts = chunks.even(rounds, seed, stream)
        return chunks.to_the_end(chunks.running_sums(self.play, parts, threads))

    def play(self, rounds: int, seed: np.random.SeedSequence) -> Totals:
        """Play one chunk."""
        out = tables.new_output(tables.LABELS)
        return Totals(out.counts, self._deal(rounds, seed, out))

    def tape(self, rounds: int, seed: np.random.SeedSequence) -> tables.KernelOutput:
        """Play the same rounds as `play`, recording each."""
        out = tables.new_output(tables.LABELS, taped_rounds=rounds)
        self._deal(rounds, seed, out)
        return out

    def _deal(
        self, rounds: int, seed: np.random.SeedSequence, out: tables.KernelOutput
    ) -> NDArray[np.float64]:
        """Fills in `out`, and returns the sums over batches."""
        runs = new_run(self.shoe, None, rounds, seed)
        if isinstance(self.game, tables.SoloAutomaton):
            play_solo(runs, self.game, out)
        else:
            play_flat(runs, self.game, out)
        return np.array(runs["batch_sums"][0])


def shoe_of(rules: Rules) -> tables.KernelShoe:
    deck = np.array([VALUES.index(card.value) for card in DECK], np.uint8)
    return tables.KernelShoe(np.tile(deck, rules.decks), rules.cut, deck)
