"""Simulating trips."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from numpy.typing import NDArray

from analysis.arguments import MOST_DOLLARS, whole
from analysis.counter.player import CardCounter
from analysis.simulator import chunks
from analysis.simulator.chunks import Follow, to_the_end
from analysis.simulator.results import Z95
from analysis.trips.kernel import TENTHS, TripOutput
from analysis.trips.plan import TripPlan
from analysis.trips.results import BROKE_SHARES, PERCENTILES, Lifetime, TripPercentiles, TripResults
from analysis.trips.sources import DealtRounds, DrawnRounds, bounds_of, within
from game import odds
from game.core import Rules, Strategy
from game.counting.winnings import USUAL_RISK
from game.odds.arguments import check_rules

_PATHS_KEPT = 20_000
_CHUNKS_IN_A_BUDGET = 40
_PILOT_TRIPS = 100
_TRIPS_ASIDE = (1_000, 50_000)
"""The fewest and the most trips for a side question, such as the bankroll needed."""
_LEAST_TRIPS_AT_RISK = 10

_TRIPS, _PILOT, _LIFETIMES, _NEEDS = 3, 101, 102, 103
"""Streams of the seed, apart from those of the sources."""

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


class _CutShort(Exception):  # noqa: N818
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
    """Play many trips by basic strategy, by any `strategy` that a chart can express, or by a
    counter whose unit is the plan's bet.

    `risk` is the share of trips that may go broke, for the bet and the bankroll that last.
    """
    check_rules(rules)
    if not isinstance(plan, TripPlan):
        raise TypeError(f"plan must be a TripPlan, such as TripPlan(bet=25), not {plan!r}")
    seed = whole("seed", seed, 0)
    if not _LEAST_TRIPS_AT_RISK / _TRIPS_ASIDE[1] <= risk < 1:
        raise ValueError(f"a trip's risk is from 0.02% to under 100%, not {100 * risk:g}%")
    if isinstance(strategy, CardCounter):
        if plan.progression != "flat":
            raise ValueError("a counter bets by the count, and so follows no progression")
        source: _Source = DealtRounds(rules, strategy, seed, threads)
    else:
        chart = odds.Chart.from_strategy(strategy, rules) if strategy else odds.basic_chart(rules)
        source = DrawnRounds(rules, chart, plan, seed, threads)
    if plan.bankroll and plan.bankroll < source.least(plan):
        raise ValueError(f"a bankroll of ${plan.bankroll:,} can't cover a bet on each spot")

    runner = _TripRunner(source, seed, threads, follow)
    length = runner.pilot(plan).mean()
    trips = within(source.budget / length, source.trips)
    results = _results(rules, plan, source, seed, risk, runner.play(plan, trips, length, _TRIPS))
    try:
        if results.trips == trips:
            results = replace(results, bankroll_needed=runner.bankroll_needed(plan, risk))
        if results.bankroll_needed and plan.bankroll:
            bet = runner.lasting_bet(plan, plan.bankroll, results.bankroll_needed, risk)
            results = replace(results, lasting_bet=bet, lifetimes=runner.lifetimes(plan))
    except _CutShort:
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
        """The rounds of a few trips, and of fewer if they are long."""
        rounds = np.zeros(0, np.int64)
        for chunk in chunks.even(_PILOT_TRIPS, self.seed, _PILOT, _PILOT_TRIPS // 10):
            if rounds.sum() < self.source.budget / 10:
                rounds = np.append(rounds, self.source.play(plan, *chunk).rounds)
        return rounds

    def play(self, plan: TripPlan, trips: int, length: float, stream: int) -> Trips:
        """`length` is about how many rounds a trip has."""
        size = within(self.source.budget / _CHUNKS_IN_A_BUDGET / length, (1, _PATHS_KEPT))
        parts = chunks.even(trips, self.seed, stream, size)
        played = self.follow(
            chunks.running_sums(partial(self._chunk, plan), parts, self.threads), trips
        )
        if played.trips < trips and stream != _TRIPS:
            raise _CutShort
        return played

    def bankroll_needed(self, plan: TripPlan, risk: float) -> float:
        """The dollars that cover every bet of the whole trip, in all but `risk` of trips."""
        trips = max(self._trips_aside(plan.rounds), math.ceil(_LEAST_TRIPS_AT_RISK / risk))
        played = self.play(replace(plan, bankroll=None, goal=None), trips, plan.rounds, _NEEDS)
        needed = played.each(lambda part: part.needed)
        return float(np.quantile(needed, 1 - risk, method="higher")) / TENTHS

    def lasting_bet(self, plan: TripPlan, bankroll: int, needed: float, risk: float) -> int:
        """A bet for which `bankroll` is enough, or 0. What is needed grows in step with the bet,
        unless a maximum holds the larger bets back."""
        capped = plan.max_bet or plan.progression != "flat"
        bet = min(int(plan.bet * bankroll / needed), plan.maximum if capped else MOST_DOLLARS)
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
        played = self.play(plan, self._trips_aside(length), length, _LIFETIMES)
        rounds, found = played.each(lambda part: part.rounds), []
        for share in BROKE_SHARES:
            doubt = Z95 * math.sqrt(share * (1 - share) / len(rounds))
            low, middle, high = np.quantile(rounds, [share - doubt, share, share + doubt]).tolist()
            known = high < plan.rounds
            found.append(
                Lifetime(
                    share, middle if known else round(low), (high - low) / 2 if known else None
                )
            )
        return tuple(found)

    def _trips_aside(self, length: float) -> int:
        return within(self.source.budget / 2 / length, _TRIPS_ASIDE)

    def _chunk(self, plan: TripPlan, trips: int, seed: np.random.SeedSequence) -> Trips:
        return Trips(trips, (self.source.play(plan, trips, seed),))


def _results(
    rules: Rules, plan: TripPlan, source: _Source, seed: int, risk: float, played: Trips
) -> TripResults:
    start, least, goal, stops = bounds_of(plan, source.least(plan))
    ends = played.each(lambda part: part.paths[:, -1])
    paths = np.concatenate([p.paths for p in played.parts if p.paths.shape[1] == len(stops)])
    nets, bets = (ends - start) / TENTHS, sum(part.bets for part in played.parts) / played.trips
    table = np.percentile((paths - start) / TENTHS, PERCENTILES, axis=0, method="inverted_cdf").T
    table[-1] = np.percentile(nets, PERCENTILES, method="inverted_cdf")
    # Luck is 0 in the long run, so taking out as much of it as shows in the results only steadies
    # their mean. An error in the edge shows in them as much as luck does.
    luck = nets - played.each(lambda part: part.expected)
    shows = float(np.mean((nets - nets.mean()) * luck) / (luck.var() or 1))
    steadied, edge_error = nets - shows * luck, math.hypot(*(source.errors * bets))
    return TripResults(
        mean=float(steadied.mean()),
        std_error=math.hypot(shows * edge_error, steadied.std() / math.sqrt(len(nets))),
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
        long_run=source.long_run if isinstance(source, DealtRounds) else None,
    )
