"""Simulating one player, who makes the same bet in every round."""

import math
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate, islice, starmap

import numpy as np
from numpy.typing import NDArray

from analysis.simulator import chunks, played
from analysis.simulator.automaton import Automaton
from analysis.simulator.chunks import Follow, to_the_end
from analysis.simulator.explorer import UnsupportedStrategy, explore_charts, explore_function
from analysis.simulator.heads_up import HeadsUp
from analysis.simulator.kernel import tables
from analysis.simulator.kernel.shoe import new_run
from analysis.simulator.kernel.solo import play_solo
from analysis.simulator.kernel.staged import play_flat
from analysis.simulator.played import PlayedRound
from analysis.simulator.results import MAX_LISTED, Milestone, Results
from game.core import DECK, UNIT, VALUES, Rules, Strategy
from game.odds import Chart
from game.odds.arguments import check_rules, checked_whole

_LONG_RUN, _CHUNK_IN_PYTHON = 5_000_000, 10_000
_ENOUGH_BATCHES = 100
_MILESTONE_GROWTH = 1.05


@dataclass(frozen=True, eq=False)
class Totals:
    """The totals of a run so far."""

    counts: NDArray[np.int64]
    """Rounds, by two-card score and net result."""
    batch_sums: NDArray[np.float64]
    """Over batches of whole shoes, the sums of 1, net * net, net * rounds and rounds * rounds.
    Net results are in tenths."""
    earlier: tuple[Milestone, ...] = ()
    """Earlier milestones, at growing intervals so that they stay few."""

    def __add__(self, more: "Totals") -> "Totals":
        earlier = self.earlier
        if not earlier or self.rounds > earlier[-1].rounds * _MILESTONE_GROWTH:
            earlier = self.milestones
        counts, sums = self.counts + more.counts, self.batch_sums + more.batch_sums
        return Totals(counts, sums, earlier)

    @property
    def milestones(self) -> tuple[Milestone, ...]:
        return (*self.earlier, Milestone(self.rounds, self.mean, self.std_error))

    @cached_property
    def rounds(self) -> int:
        return int(self.counts.sum())

    @cached_property
    def mean(self) -> float:
        """The player's mean result for a round."""
        return self._sum(power=1) / self.rounds

    @property
    def std_dev(self) -> float | None:
        """The standard deviation of one round's result. One round has none."""
        if self.rounds < 2:
            return None
        squares = self._sum(power=2) - self.rounds * self.mean**2
        return math.sqrt(max(squares, 0) / (self.rounds - 1))

    @property
    def std_error(self) -> float | None:
        """The standard error of the mean.

        Rounds from one shoe are not independent, so this uses batches of whole shoes. A run with
        too few batches treats its rounds as independent.
        """
        batches, net_squared, net_by_rounds, rounds_squared = self.batch_sums.tolist()
        if batches < _ENOUGH_BATCHES:
            return None if self.std_dev is None else self.std_dev / math.sqrt(self.rounds)
        mean = self.mean * UNIT
        squares = net_squared - 2 * mean * net_by_rounds + mean**2 * rounds_squared
        return math.sqrt(max(squares, 0) * batches / (batches - 1)) / (UNIT * self.rounds)

    def _sum(self, power: int) -> float:
        """The sum of the rounds' net results, in bets, to some power."""
        return float(self.counts.sum(axis=0) @ (np.array(tables.NETS) / UNIT) ** power)


@dataclass(frozen=True, eq=False)
class FlatBetJob:
    """A game with a flat bet, prepared for the kernel."""

    shoe: tables.KernelShoe
    game: tables.SoloAutomaton | tables.StagedAutomaton

    @classmethod
    def flat(cls, rules: Rules, automaton: Automaton) -> "FlatBetJob":
        """One player, who bets 1 and follows the automaton's first strategy."""
        return cls(shoe_of(rules), automaton.solo() or automaton.staged())

    def measure(self, rounds: int, seed: int, stream: int, threads: int | None) -> Totals:
        """Play extra rounds, from another `stream` of the seed."""
        parts = chunks.even(rounds, seed, stream)
        return chunks.to_the_end(chunks.running_sums(self.play, parts, threads))

    def play(self, rounds: int, seed: np.random.SeedSequence) -> Totals:
        """Play one chunk."""
        out = tables.new_output(tables.LABELS)
        return Totals(out.counts, self._deal(rounds, seed, out))

    def trace(self, rounds: int, seed: np.random.SeedSequence) -> tables.KernelOutput:
        """Play the same rounds as `play`, recording each."""
        out = tables.new_output(tables.LABELS, traced_rounds=rounds)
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


def simulate(
    rules: Rules,
    strategy: Strategy,
    rounds: int,
    seed: int,
    threads: int | None = None,
    *,
    follow: Follow[Totals] = to_the_end,
) -> Results:
    """Play `rounds` rounds. The result depends on the seed, but not on the threads.

    `strategy` is a `Chart`, or any function from a `View` to an `Action`.
    """
    rounds, seed = checked_whole("rounds", rounds, 1), checked_whole("seed", seed, 0)
    if job := _job(rules, strategy, rounds):
        so_far = chunks.running_sums(job.play, chunks.growing(rounds, seed), threads)
    else:
        so_far = (each for each in accumulate(_card_by_card(rules, strategy, rounds, seed)))
    totals = follow(so_far, rounds)
    counts = {
        (score, tables.NETS[column]): int(totals.counts[score, column])
        for score, column in np.argwhere(totals.counts).tolist()
    }
    edge = 0 - totals.mean  # A bare minus would make -0.0.
    figures = totals.rounds, edge, totals.std_error, totals.std_dev
    return Results(*figures, seed, rules, counts, totals.milestones)


def played_rounds(
    rules: Rules, strategy: Strategy, rounds: int, seed: int
) -> Iterator[PlayedRound]:
    """The same rounds that `simulate` plays with these arguments, one by one."""
    rounds, seed = checked_whole("rounds", rounds, 1, MAX_LISTED), checked_whole("seed", seed, 0)
    if job := _job(rules, strategy, rounds):
        return played.from_traces(rules, strategy, starmap(job.trace, chunks.growing(rounds, seed)))
    return played.card_by_card(rules, strategy, rounds, seed)


def _card_by_card(rules: Rules, strategy: Strategy, rounds: int, seed: int) -> Iterator[Totals]:
    """The totals of each chunk of rounds dealt in Python, with each shoe as a batch."""
    dealt = (each[:3] for each in HeadsUp(rules, seed).rounds(strategy, rounds))
    while chunk := list(islice(dealt, _CHUNK_IN_PYTHON)):
        shoes, scores, tenths = np.array(chunk).T
        shoes -= shoes[0]
        counts = tables.new_output(tables.LABELS).counts
        np.add.at(counts, (scores, tenths - tables.NETS[0]), 1)
        nets, sizes = np.bincount(shoes, tenths), np.bincount(shoes)
        yield Totals(
            counts, np.array([len(sizes), nets @ nets, nets @ sizes, sizes @ sizes], float)
        )


def _job(rules: Rules, strategy: Strategy, rounds: int) -> FlatBetJob | None:
    """The kernel's job for a strategy, or None if the kernel cannot follow it."""
    check_rules(rules)
    if type(strategy) is Chart:
        return _chart_job(rules, strategy)
    try:
        automaton = explore_function(rules, strategy)
    except UnsupportedStrategy as reason:
        if rounds > _LONG_RUN:
            warnings.warn(
                f"this strategy must be dealt card by card, since {reason}. It is some hundred "
                "times faster to go by view.total, view.hand.pair, "
                "len(view.hand.cards), view.up and view.legal alone",
                stacklevel=3,
            )
        return None
    return FlatBetJob.flat(rules, automaton)


@lru_cache(maxsize=4)
def _chart_job(rules: Rules, chart: Chart) -> FlatBetJob:
    return FlatBetJob.flat(rules, explore_charts(rules, (chart,)))
