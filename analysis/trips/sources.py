"""Where a trip's rounds come from: drawn from measured chances, or dealt on real shoes."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from analysis.counter.job import CounterJob
from analysis.counter.player import CardCounter
from analysis.counter.run import measure_counter
from analysis.simulator import chunks
from analysis.simulator.choices import explore_charts
from analysis.simulator.job import FlatBetJob
from analysis.simulator.kernel.shoe import new_generator, new_run
from analysis.simulator.kernel.tables import NETS
from analysis.simulator.results import Z95
from analysis.simulator.totals import Totals
from analysis.trips import kernel
from analysis.trips.kernel import TENTHS, TripBounds, TripOutput
from analysis.trips.plan import TripPlan
from game.core import Action, Rules, View
from game.core.dealing import EXTRA_STAKES
from game.odds import Chart, basic_chart

_ENDLESS = 10**17
"""More than the longest trip can lose at the largest bets."""
_STOPS = 40

# A pair is the fewest and the most.
_TRIAL_DEALT, _TRIAL_PLAYED = 100_000, 2_000_000
_TRIAL_TRIPS = (20, 2_000)
_DEALT_FOR_EACH_ROUND = 60_000
_DEALT = (4_000_000, 200_000_000)
_LEAST_DEALT_FOR_A_RESERVE = 50_000
_COUNTED = 1_000_000

_TRIAL_CARDS, _TRIAL_DRAWS, _CARDS = 1, 2, 4
"""Streams of the seed. Each reserve has its own cards, from the last of these on."""


class DrawnRounds:
    """Rounds drawn from a measured distribution, for a player who does not count."""

    budget = 40_000_000
    """About how many rounds to spend on one question."""
    trips = (20_000, 1_000_000)
    longest = 80_000
    """How far a bankroll is followed, unless the trip is longer."""

    def __init__(
        self, rules: Rules, chart: Chart, plan: TripPlan, seed: int, threads: int | None
    ) -> None:
        jobs = jobs_by_reserve(rules, chart, limited=plan.bankroll is not None)
        # A rough trial shows how long the trips last, and which reserves their money is bet with.
        self._draws = _draws([jobs[-1].measure(_TRIAL_DEALT, seed, _TRIAL_CARDS, 1)] * len(jobs))
        trips = within(_TRIAL_PLAYED / plan.rounds, _TRIAL_TRIPS)
        trial = self.play(plan, *next(chunks.even(trips, seed, _TRIAL_DRAWS)))
        in_all = within(_DEALT_FOR_EACH_ROUND * trial.rounds.mean(), _DEALT)
        dealt = np.maximum(in_all * trial.bets / trial.bets.sum(), _LEAST_DEALT_FOR_A_RESERVE)
        by_reserve = [
            job.measure(int(dealt[reserve]), seed, _CARDS + reserve, threads)
            for reserve, job in enumerate(jobs)
        ]
        self._draws = _draws(by_reserve)
        self.errors = np.array([totals.std_error for totals in by_reserve], np.float64)
        """The standard error of a round's mean result, for each entry of `TripOutput.bets`."""

    def play(self, plan: TripPlan, trips: int, seed: np.random.SeedSequence) -> TripOutput:
        bounds, levels = bounds_of(plan, plan.bet), np.array(plan.levels, np.int64)
        out = _new_output(trips, bounds, len(self._draws.means))
        kernel.play_drawn(new_generator(seed), self._draws, levels, bounds, out)
        return out

    def least(self, plan: TripPlan) -> int:
        """The dollars under which the player is broke."""
        return plan.bet


class DealtRounds:
    """Rounds dealt from real shoes, for a counter. It has `DrawnRounds`' attributes."""

    budget = 24_000_000
    trips = (2_000, 200_000)
    longest = 20_000

    def __init__(self, rules: Rules, counter: CardCounter, seed: int, threads: int | None) -> None:
        self.long_run = measure_counter(rules, counter, rounds=_COUNTED, seed=seed, threads=threads)
        self._counter, self._job = counter, CounterJob.of(rules, basic_chart(rules), counter)
        self._means, self.errors = np.zeros((2, len(self._job.counts)))
        for row in self.long_run.by_count:
            label = self._job.counts.index(row.count)
            self._means[label] = row.player_edge
            self.errors[label] = (row.edge_margin or row.std_dev / row.rounds**0.5) / Z95

    def play(self, plan: TripPlan, trips: int, seed: np.random.SeedSequence) -> TripOutput:
        job, bounds = self._job, bounds_of(plan, self.least(plan))
        bets = (job.bets * plan.bet).round().clip(job.bets > 0, plan.max_bet).astype(np.int64)
        runs, out = new_run(job.shoe, job.count, 0, seed), _new_output(trips, bounds, len(bets))
        kernel.play_dealt(runs, job.game, job.count, bets, self._means, bounds, out)
        return out

    def least(self, plan: TripPlan) -> int:
        return self._counter.spots * max(round(min(self._counter.ramp.smallest, 1) * plan.bet), 1)


def jobs_by_reserve(rules: Rules, chart: Chart, *, limited: bool) -> list[FlatBetJob]:
    """A job for each reserve from 0 up. The last can afford all that the chart may ask for."""
    if not limited:
        return [FlatBetJob.flat(rules, explore_charts(rules, (chart,)))]

    def penniless(view: View) -> Action:
        return chart(view._replace(legal=view.legal.difference(EXTRA_STAKES)))

    automaton = explore_charts(rules, (chart, penniless))
    job = FlatBetJob.flat(rules, automaton)
    return [*(replace(job, game=game) for game in automaton.by_reserve()), job]


def bounds_of(plan: TripPlan, least: int) -> TripBounds:
    """A plan's bounds. Stops are denser at the start, where the spread changes fastest."""
    start, goal = plan.bankroll * TENTHS if plan.bankroll else _ENDLESS, 2 * _ENDLESS
    if plan.goal:
        goal = plan.goal * TENTHS + (0 if plan.bankroll else start)
    stops = sorted({round(plan.rounds * (n / _STOPS) ** 2) for n in range(_STOPS + 1)})
    return TripBounds(start, least * TENTHS, goal, np.array(stops, np.int64))


def within(number: float, span: tuple[int, int]) -> int:
    return min(max(int(number), span[0]), span[1])


def _new_output(trips: int, bounds: TripBounds, kinds: int) -> TripOutput:
    rounds, needed = np.empty((2, trips), np.int64)
    paths: NDArray[np.int64] = np.empty((trips, len(bounds.stops)), np.int64)
    return TripOutput(paths, rounds, needed, np.empty(trips), np.zeros(kinds))


def _draws(by_reserve: Sequence[Totals]) -> kernel.ResultTable:
    counts = np.array([totals.counts.sum(axis=0) for totals in by_reserve])
    shares = counts.cumsum(axis=1) / counts.sum(axis=1, keepdims=True)
    bounds = np.round(shares * 2**kernel.TICKET_BITS).astype(np.int64)
    tickets = np.arange(2**kernel.GUIDE_BITS) << kernel.TICKET_BITS - kernel.GUIDE_BITS
    guide = np.array([np.searchsorted(row, tickets, side="right") for row in bounds], np.uint8)
    means = np.array([totals.mean for totals in by_reserve])
    return kernel.ResultTable(np.array(NETS, np.int64), bounds, guide, means)
