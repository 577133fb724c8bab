"""Simulating trips."""

import math
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray

from analysis.arguments import whole
from analysis.simulator import chunks
from analysis.simulator.chunks import Follow, to_the_end
from analysis.simulator.kernel.desk import new_generator
from analysis.trips import chances, kernel
from analysis.trips.kernel import TENTHS
from analysis.trips.plan import TripPlan
from analysis.trips.results import PERCENTILES, Standing, TripResults
from game import odds
from game.core import Rules, Strategy
from game.odds.arguments import check_rules

_ENDLESS = 10**17
"""More than the longest trip can lose at the largest bets."""
_STOPS = 40
_PATHS_KEPT = 20_000

# A round is "dealt" from a shoe, or "played" in a trip. A pair is the fewest and the most.
_TRIAL_DEALT, _TRIAL_PLAYED = 100_000, 2_000_000
_TRIAL_TRIPS = (20, 2_000)
_DEALT_FOR_EACH_ROUND = 60_000
_DEALT = (4_000_000, 200_000_000)
_LEAST_DEALT_FOR_A_PURSE = 50_000
_PLAYED, _PLAYED_IN_CHUNK = 40_000_000, 4_000_000
_TRIPS = (20_000, 1_000_000)

_TRIAL_CARDS, _TRIAL_DRAWS, _DRAWS, _CARDS = 1, 2, 3, 4
"""Streams of the seed. Each purse has its own cards, from the last of these on."""


@dataclass(frozen=True)
class Trips:
    """Those played so far."""

    trips: int
    parts: tuple[kernel.Played, ...]

    def __add__(self, more: "Trips") -> "Trips":
        """The first trips are enough to show how a bankroll goes, so later ones keep their ends."""
        keep = slice(None) if self.trips < _PATHS_KEPT else [-1]
        added = (part._replace(paths=part.paths[:, keep]) for part in more.parts)
        return Trips(self.trips + more.trips, (*self.parts, *added))

    @property
    def bets(self) -> NDArray[np.float64]:
        """What a trip stakes with each purse, on average."""
        return np.asarray(sum(part.bets for part in self.parts) / self.trips, np.float64)

    @property
    def mean_rounds(self) -> float:
        return sum(int(part.rounds.sum()) for part in self.parts) / self.trips


def simulate_trips(
    rules: Rules,
    plan: TripPlan,
    strategy: Strategy | None = None,
    *,
    seed: int,
    threads: int | None = None,
    follow: Follow[Trips] = to_the_end,
) -> TripResults:
    """Play many trips by basic strategy, or by any `strategy` that a chart can express."""
    check_rules(rules)
    if not isinstance(plan, TripPlan):
        raise TypeError(f"plan must be a TripPlan, such as TripPlan(bet=25), not {plan!r}")
    seed = whole("seed", seed, 0)
    chart = odds.Chart.from_strategy(strategy, rules) if strategy else odds.basic_chart(rules)
    jobs = chances.jobs_by_purse(rules, chart, limited=plan.bankroll is not None)

    # A rough trial shows how long the trips last, and which purses their money is bet with.
    rough = chances.draws([jobs[-1].measure(_TRIAL_DEALT, seed, _TRIAL_CARDS, 1)] * len(jobs))
    size = _within(_TRIAL_PLAYED / plan.rounds, _TRIAL_TRIPS)
    trial = _play(plan, rough, *next(chunks.even(size, seed, _TRIAL_DRAWS)))
    in_all = _within(_DEALT_FOR_EACH_ROUND * trial.mean_rounds, _DEALT)
    dealt = np.maximum(in_all * trial.bets / trial.bets.sum(), _LEAST_DEALT_FOR_A_PURSE)
    by_purse = [
        job.measure(int(dealt[purse]), seed, _CARDS + purse, threads)
        for purse, job in enumerate(jobs)
    ]

    trips = _within(_PLAYED / trial.mean_rounds, _TRIPS)
    size = _within(_PLAYED_IN_CHUNK / trial.mean_rounds, (1, _PATHS_KEPT))
    play = partial(_play, plan, chances.draws(by_purse))
    played = follow(
        chunks.running_sums(play, chunks.even(trips, seed, _DRAWS, size), threads), trips
    )
    edge_errors = np.array([totals.std_error for totals in by_purse]) * played.bets
    return _results(rules, plan, seed, played, math.hypot(*edge_errors))


def _within(number: float, span: tuple[int, int]) -> int:
    return min(max(int(number), span[0]), span[1])


def _ends(plan: TripPlan) -> tuple[int, int]:
    """The kernel's bankroll at the start, and at the goal."""
    start = plan.bankroll * TENTHS if plan.bankroll else _ENDLESS
    if plan.goal is None:
        return start, 2 * _ENDLESS
    return start, plan.goal * TENTHS + (0 if plan.bankroll else start)


def _stops(plan: TripPlan) -> kernel.Numbers:
    """Closer together at the start, where a bankroll's spread changes fastest."""
    return np.array(
        sorted({round(plan.rounds * (n / _STOPS) ** 2) for n in range(_STOPS + 1)}), np.int64
    )


def _play(plan: TripPlan, draws: kernel.Draws, trips: int, seed: np.random.SeedSequence) -> Trips:
    stops = _stops(plan)
    paths, rounds = np.empty((trips, len(stops)), np.int64), np.empty(trips, np.int64)
    out = kernel.Played(paths, rounds, np.empty(trips), np.zeros(len(draws.means)))
    kernel.play(
        new_generator(seed), draws, np.array(plan.levels, np.int64), *_ends(plan), stops, out
    )
    return Trips(trips, (out,))


def _results(
    rules: Rules, plan: TripPlan, seed: int, played: Trips, edge_error: float
) -> TripResults:
    (start, goal), stops = _ends(plan), _stops(plan)
    ends = np.concatenate([part.paths[:, -1] for part in played.parts])
    paths = np.concatenate([p.paths for p in played.parts if p.paths.shape[1] == len(stops)])
    nets = (ends - start) / TENTHS
    table = np.percentile((paths - start) / TENTHS, PERCENTILES, axis=0, method="inverted_cdf").T
    table[-1] = np.percentile(nets, PERCENTILES, method="inverted_cdf")
    # Luck is 0 in the long run, so taking out as much of it as shows in the results only steadies
    # their mean. An error in the edge shows in them as much as luck does.
    luck = nets - np.concatenate([part.expected for part in played.parts])
    shows = float(np.mean((nets - nets.mean()) * luck) / (luck.var() or 1))
    steadied = nets - shows * luck
    return TripResults(
        mean=float(steadied.mean()),
        std_error=math.hypot(shows * edge_error, steadied.std() / math.sqrt(len(nets))),
        std_dev=float(nets.std()),
        ahead=float(np.mean(ends > start)),
        broke=float(np.mean(ends < plan.bet * TENTHS)),
        goal=float(np.mean(ends >= goal)),
        mean_rounds=played.mean_rounds,
        mean_staked=float(played.bets.sum()),
        trips=played.trips,
        seed=seed,
        plan=plan,
        rules=rules,
        standings=tuple(
            Standing(n, *row) for n, row in zip(stops.tolist(), table.tolist(), strict=True)
        ),
        nets=nets,
    )
