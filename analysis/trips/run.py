"""Simulating trips, with rounds that are drawn from measured chances or dealt on real shoes."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from numpy.typing import NDArray

from analysis.counter.player import CardCounter
from analysis.counter.run import CounterJob, measure_counter
from analysis.simulator import chunks
from analysis.simulator.chunks import Follow, to_the_end
from analysis.simulator.explorer import explore_charts
from analysis.simulator.kernel.shoe import new_generator, new_run
from analysis.simulator.kernel.tables import NETS
from analysis.simulator.results import Z95
from analysis.simulator.run import FlatBetJob, Totals
from analysis.trips import kernel
from analysis.trips.kernel import TENTHS, TripBounds, TripOutput
from analysis.trips.plan import MAX_DOLLARS, TripPlan
from analysis.trips.results import BROKE_SHARES, PERCENTILES, Lifetime, TripPercentiles, TripResults
from game import odds
from game.core import Action, Rules, Strategy, View
from game.core.dealing import EXTRA_STAKES
from game.counting.winnings import USUAL_RISK
from game.odds import Chart, basic_chart
from game.odds.arguments import check_rules, checked_whole

_ENDLESS = 10**17
"""More than the longest trip can lose at the largest bets."""
_STOPS = 40
_PATHS_KEPT = 20_000
_CHUNKS_IN_A_BUDGET = 40
_PILOT_TRIPS = 100
_MIN_TRIPS_AT_RISK = 10
_TRIAL_DEALT, _TRIAL_PLAYED, _COUNTED = 100_000, 2_000_000, 1_000_000
_DEALT_FOR_EACH_ROUND = 60_000
_MIN_DEALT_FOR_A_RESERVE = 50_000

# These are ranges.
_TRIAL_TRIPS = (20, 2_000)
_DEALT = (4_000_000, 200_000_000)
_EXTRA_TRIPS = (1_000, 50_000)
"""The trips for each further question, such as the bankroll needed."""

_TRIAL_CARDS, _TRIAL_DRAWS, _TRIPS, _CARDS = 1, 2, 3, 4
_PILOT, _LIFETIMES, _NEEDS = 101, 102, 103
"""Streams of the seed. Each reserve has its own cards, from `_CARDS` on."""


class DrawnRounds:
    """Rounds drawn from a measured distribution, for a player who does not count."""

    budget = 40_000_000
    """About how many rounds to spend on one question."""
    trips = (20_000, 1_000_000)
    longest = 80_000
    """For how many rounds a bankroll is followed, unless the trip is longer."""

    def __init__(
        self, rules: Rules, chart: Chart, plan: TripPlan, seed: int, threads: int | None
    ) -> None:
        jobs = jobs_by_reserve(rules, chart, limited=plan.bankroll is not None)
        # A rough trial shows how long the trips last, and which reserves their money is bet with.
        self._draws = _draws([jobs[-1].measure(_TRIAL_DEALT, seed, _TRIAL_CARDS, 1)] * len(jobs))
        trips = _clamp(_TRIAL_PLAYED / plan.rounds, _TRIAL_TRIPS)
        trial = self.play(plan, *next(chunks.even(trips, seed, _TRIAL_DRAWS)))
        in_all = _clamp(_DEALT_FOR_EACH_ROUND * trial.rounds.mean(), _DEALT)
        dealt = np.maximum(in_all * trial.bets / trial.bets.sum(), _MIN_DEALT_FOR_A_RESERVE)
        by_reserve = [
            job.measure(int(dealt[reserve]), seed, _CARDS + reserve, threads)
            for reserve, job in enumerate(jobs)
        ]
        self._draws = _draws(by_reserve)
        self.errors = np.array([totals.std_error for totals in by_reserve], np.float64)
        """The standard error of a round's mean result, for each entry of `TripOutput.bets`."""

    def play(self, plan: TripPlan, trips: int, seed: np.random.SeedSequence) -> TripOutput:
        bounds, levels = _bounds(plan, None), np.array(plan.levels, np.int64)
        out = _new_output(trips, bounds, len(self._draws.means))
        kernel.play_drawn(new_generator(seed), self._draws, levels, bounds, out)
        return out


class DealtRounds:
    """Rounds dealt from real shoes, for a counter. It has `DrawnRounds`' attributes."""

    budget = 24_000_000
    trips = (2_000, 40_000)  # The most gives any chance to half a percentage point.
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
        job, bounds = self._job, _bounds(plan, self._counter)
        bets = (job.bets * plan.bet).round().clip(job.bets > 0, plan.max_bet).astype(np.int64)
        runs, out = new_run(job.shoe, job.count, 0, seed), _new_output(trips, bounds, len(bets))
        kernel.play_dealt(runs, job.game, job.count, bets, self._means, bounds, out)
        return out


@dataclass(frozen=True)
class _NoReserve:
    """A chart's play for a player who can afford no double or split."""

    chart: Chart

    def __call__(self, view: View) -> Action:
        return self.chart(view._replace(legal=view.legal.difference(EXTRA_STAKES)))


def jobs_by_reserve(rules: Rules, chart: Chart, *, limited: bool) -> list[FlatBetJob]:
    """A job for each reserve from 0 up. The last can afford all that the chart may ask for."""
    if not limited:
        return [FlatBetJob.flat(rules, explore_charts(rules, (chart,)))]
    automaton = explore_charts(rules, (chart, _NoReserve(chart)))
    job = FlatBetJob.flat(rules, automaton)
    return [*(replace(job, game=game) for game in automaton.by_reserve()), job]


def _bounds(plan: TripPlan, counter: CardCounter | None) -> TripBounds:
    """A plan's bounds. Stops are denser at the start, where the spread changes fastest."""
    start, goal = plan.bankroll * TENTHS if plan.bankroll else _ENDLESS, 2 * _ENDLESS
    if plan.goal:
        goal = plan.goal * TENTHS + (0 if plan.bankroll else start)
    stops = sorted({round(plan.rounds * (n / _STOPS) ** 2) for n in range(_STOPS + 1)})
    return TripBounds(start, plan.least_stake(counter) * TENTHS, goal, np.array(stops, np.int64))


def _clamp(number: float, span: tuple[int, int]) -> int:
    return min(max(int(number), span[0]), span[1])


def _new_output(trips: int, bounds: TripBounds, kinds: int) -> TripOutput:
    rounds, needed = np.empty((2, trips), np.int64)
    paths: NDArray[np.int64] = np.empty((trips, len(bounds.stops)), np.int64)
    return TripOutput(paths, rounds, needed, np.empty(trips), np.zeros(kinds))


def _draws(by_reserve: Sequence[Totals]) -> kernel.ResultTable:
    counts = np.array([totals.counts.sum(axis=0) for totals in by_reserve])
    shares = counts.cumsum(axis=1) / counts.sum(axis=1, keepdims=True)
    bounds = np.round(shares * 2**kernel.SAMPLE_BITS).astype(np.int64)
    samples = np.arange(2**kernel.GUIDE_BITS) << kernel.SAMPLE_BITS - kernel.GUIDE_BITS
    guide = np.array([np.searchsorted(row, samples, side="right") for row in bounds], np.uint8)
    means = np.array([totals.mean for totals in by_reserve])
    return kernel.ResultTable(np.array(NETS, np.int64), bounds, guide, means)


_Source = DrawnRounds | DealtRounds


@dataclass(frozen=True)
class Trips:
    """The trips played so far."""

    trips: int
    parts: tuple[TripOutput, ...]

    def __add__(self, more: "Trips") -> "Trips":
        """Add more trips. Only the first keep their whole paths, which is enough to plot."""
        keep = slice(None) if self.trips < _PATHS_KEPT else [-1]
        added = (part._replace(paths=part.paths[:, keep]) for part in more.parts)
        return Trips(self.trips + more.trips, (*self.parts, *added))

    def each(self, figure: Callable[[TripOutput], NDArray[np.generic]]) -> NDArray[np.float64]:
        return np.concatenate([figure(part) for part in self.parts])


class _Interrupted(Exception):  # noqa: N818
    """`follow` stopped before the last trip."""


def simulate_trips(
    rules: Rules,
    plan: TripPlan,
    strategy: Strategy | CardCounter | None = None,
    *,
    risk: float = USUAL_RISK,
    seed: int,
    threads: int | None = None,
    follow: Follow[Trips] = to_the_end,
) -> TripResults:
    """Play many trips, by default with basic strategy.

    `strategy` is any that a chart can express, or a counter, whose unit is the plan's bet. `risk`
    is the share of trips that may go broke with `bankroll_needed` or `lasting_bet`.
    """
    check_rules(rules)
    if not isinstance(plan, TripPlan):
        raise TypeError(f"plan must be a TripPlan, such as TripPlan(bet=25), not {plan!r}")
    seed = checked_whole("seed", seed, 0)
    plan.check(risk, strategy if isinstance(strategy, CardCounter) else None)
    if isinstance(strategy, CardCounter):
        source: _Source = DealtRounds(rules, strategy, seed, threads)
    else:
        chart = odds.Chart.from_strategy(strategy, rules) if strategy else odds.basic_chart(rules)
        source = DrawnRounds(rules, chart, plan, seed, threads)

    runner = _TripRunner(source, seed, threads, follow)
    length = runner.pilot(plan).mean()
    trips = _clamp(source.budget / length, source.trips)
    results = _results(rules, plan, source, seed, risk, runner.play(plan, trips, length, _TRIPS))
    try:
        if results.trips == trips:
            results = replace(results, bankroll_needed=runner.bankroll_needed(plan, risk))
        if results.bankroll_needed and plan.bankroll:
            bet = runner.lasting_bet(plan, plan.bankroll, results.bankroll_needed, risk)
            results = replace(results, lasting_bet=bet, lifetimes=runner.lifetimes(plan))
    except _Interrupted:
        pass
    return results


@dataclass(frozen=True)
class _TripRunner:
    """Runs the simulations for each question about a trip."""

    source: _Source
    seed: int
    threads: int | None
    follow: Follow[Trips]

    def pilot(self, plan: TripPlan) -> NDArray[np.int64]:
        """The lengths of a few trips, to size a run by."""
        rounds = np.zeros(0, np.int64)
        for chunk in chunks.even(_PILOT_TRIPS, self.seed, _PILOT, _PILOT_TRIPS // 10):
            if rounds.sum() < self.source.budget / 10:
                rounds = np.append(rounds, self.source.play(plan, *chunk).rounds)
        return rounds

    def play(self, plan: TripPlan, trips: int, length: float, stream: int) -> Trips:
        """`length` is about how many rounds a trip has."""
        size = _clamp(self.source.budget / _CHUNKS_IN_A_BUDGET / length, (1, _PATHS_KEPT))
        parts = chunks.even(trips, self.seed, stream, size)
        played = self.follow(
            chunks.running_sums(partial(self._chunk, plan), parts, self.threads), trips
        )
        if played.trips < trips and stream != _TRIPS:
            raise _Interrupted
        return played

    def bankroll_needed(self, plan: TripPlan, risk: float) -> float:
        """The dollars that cover every bet of the whole trip, in all but `risk` of trips."""
        trips = max(self._extra_trips(plan.rounds), math.ceil(_MIN_TRIPS_AT_RISK / risk))
        played = self.play(replace(plan, bankroll=None, goal=None), trips, plan.rounds, _NEEDS)
        needed = played.each(lambda part: part.needed)
        return float(np.quantile(needed, 1 - risk, method="higher")) / TENTHS

    def lasting_bet(self, plan: TripPlan, bankroll: int, needed: float, risk: float) -> int:
        """A bet for which `bankroll` is enough, or 0."""
        # The bankroll needed is proportional to the bet, unless a maximum caps the larger bets.
        capped = plan.max_bet or plan.progression != "flat"
        bet = min(int(plan.bet * bankroll / needed), plan.maximum if capped else MAX_DOLLARS)
        while capped and bet and bet != plan.bet:
            plan = replace(plan, bet=bet, bankroll=None, goal=None)
            bet = min(bet, int(bet * bankroll / self.bankroll_needed(plan, risk)))
        return bet

    def lifetimes(self, plan: TripPlan) -> tuple[Lifetime, ...]:
        """Play on, with no goal, until the money is gone or most other trips have lost theirs."""
        plan = replace(plan, goal=None, rounds=max(plan.rounds, self.source.longest))
        pilot = self.pilot(plan)
        plan = replace(plan, rounds=min(int(np.quantile(pilot, 0.75)) + 1, plan.rounds))
        length = pilot.clip(max=plan.rounds).mean()
        played = self.play(plan, self._extra_trips(length), length, _LIFETIMES)
        rounds, found = played.each(lambda part: part.rounds), []
        for share in BROKE_SHARES:
            margin = Z95 * math.sqrt(share * (1 - share) / len(rounds))
            low, middle, high = np.quantile(
                rounds, [share - margin, share, share + margin]
            ).tolist()
            known = high < plan.rounds
            lifetime = (middle, (high - low) / 2) if known else (round(low), None)
            found.append(Lifetime(share, *lifetime))
        return tuple(found)

    def _extra_trips(self, length: float) -> int:
        return _clamp(min(self.source.budget / length, self.source.trips[1]) / 2, _EXTRA_TRIPS)

    def _chunk(self, plan: TripPlan, trips: int, seed: np.random.SeedSequence) -> Trips:
        return Trips(trips, (self.source.play(plan, trips, seed),))


def _results(
    rules: Rules, plan: TripPlan, source: _Source, seed: int, risk: float, played: Trips
) -> TripResults:
    long_run = source.long_run if isinstance(source, DealtRounds) else None
    start, least, goal, stops = _bounds(plan, long_run.counter if long_run else None)
    ends = played.each(lambda part: part.paths[:, -1])
    paths = np.concatenate([p.paths for p in played.parts if p.paths.shape[1] == len(stops)])
    nets, bets = (ends - start) / TENTHS, sum(part.bets for part in played.parts) / played.trips
    table = np.percentile((paths - start) / TENTHS, PERCENTILES, axis=0, method="inverted_cdf").T
    table[-1] = np.percentile(nets, PERCENTILES, method="inverted_cdf")
    # Luck has a mean of 0, so it is a control variate for the mean result. An error in the edge
    # enters with the same slope.
    luck = nets - played.each(lambda part: part.expected)
    slope = float(np.mean((nets - nets.mean()) * luck) / (luck.var() or 1))
    adjusted, edge_error = nets - slope * luck, math.hypot(*(source.errors * bets))
    return TripResults(
        mean=float(adjusted.mean()),
        std_error=math.hypot(slope * edge_error, adjusted.std() / math.sqrt(len(nets))),
        std_dev=float(nets.std()),
        ahead=float(np.mean(ends > start)),
        broke=float(np.mean(ends < least)),
        goal=float(np.mean(ends >= goal)),
        mean_rounds=float(played.each(lambda part: part.rounds).mean()),
        mean_staked=float(np.sum(bets)),
        trips=played.trips,
        seed=seed,
        plan=plan,
        risk=risk,
        rules=rules,
        standings=tuple(
            TripPercentiles(n, *row) for n, row in zip(stops.tolist(), table.tolist(), strict=True)
        ),
        nets=nets,
        long_run=long_run,
    )
