"""Simulating a card counter."""

import math
import reprlib
from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from analysis.arguments import whole
from analysis.counter.results import AtCount, CounterResults
from analysis.simulator.chunks import Follow, to_the_end
from analysis.simulator.job import Job
from analysis.simulator.totals import Totals
from game import counting, odds
from game.core import Rules
from game.core.round import MOST_SPOTS
from game.counting import HI_LO, Index, System
from game.counting.best_ramp import best_ramp
from game.counting.ramp import LARGEST_BET, USUAL_SPREAD, Ramp
from game.counting.systems import check_system

_WANTED_ERROR = 0.05 / 100
_SAFETY = 1.04
"""A trial only estimates the variance, and rounds of one shoe depend a little on each other."""
_MILLION = 1_000_000
_FEWEST, _MOST = 10 * _MILLION, 1000 * _MILLION
_TO_SIZE_A_RUN, _TO_CHOOSE_A_RAMP = 4 * _MILLION, 20 * _MILLION
_TRIAL = 0, 1
"""The seed and stream of the rounds that are not reported. Ramps that are nearly as good as each
other win different amounts, so a ramp that changed with the seed would unsettle every figure."""


def simulate_counter(
    rules: Rules,
    system: System = HI_LO,
    *,
    ramp: Ramp | str | None = None,
    spread: int | None = None,
    indices: Iterable[Index] | None = None,
    others: int = 0,
    rounds: int | None = None,
    seed: int,
    threads: int | None = None,
    follow: Follow[Totals] = to_the_end,
) -> CounterResults:
    """Play by basic strategy and `indices`, which are the top ones unless given, after `others`.

    With no `ramp`, the best one for the `spread` is chosen on rounds that are not reported. With
    no `rounds`, they are enough for a standard error of 0.05 units in the win per 100.
    """
    if ramp is not None and spread is not None:
        raise ValueError("give a ramp or a spread, not both")
    check_system(system)
    if not isinstance(ramp, Ramp | str | None):
        raise TypeError(f'ramp must be text, such as "0:1 2:4 4:12", not {ramp!r}')
    ramp = Ramp.from_text(ramp) if isinstance(ramp, str) else ramp
    spread = whole("spread", USUAL_SPREAD if spread is None else spread, 1, LARGEST_BET)
    others, seed = whole("others", others, 0, MOST_SPOTS - 1), whole("seed", seed, 0)
    rounds = None if rounds is None else whole("rounds", rounds, 1)
    indices = counting.top_indices(rules, system) if indices is None else _checked_indices(indices)
    job = Job.counting(rules, odds.basic_chart(rules), system, indices, others)

    if ramp is None or rounds is None:
        trial = job.measure(_TO_SIZE_A_RUN if ramp else _TO_CHOOSE_A_RAMP, *_TRIAL, threads)
        ramp = ramp or best_ramp(job.labels, trial.sums(1), trial.sums(2), spread)
    bets = np.array([ramp.bet(count) for count in job.labels], np.float64)
    rounds = rounds or _enough(replace(trial, stakes=bets))
    totals = job.betting(bets).run(rounds, seed, threads, follow)

    by_count = _by_count(job.labels, totals, ramp)
    n0 = (totals.std_dev / totals.mean) ** 2 if totals.std_dev and totals.mean > 0 else None
    return CounterResults(
        rounds=totals.rounds,
        win_per_100=100 * totals.mean,
        std_error=None if totals.std_error is None else 100 * totals.std_error,
        std_dev=totals.std_dev,
        mean_bet=math.fsum(row.rounds * row.bet for row in by_count) / totals.rounds,
        score=_MILLION / n0 if n0 else 0.0,
        n0=n0,
        ramp=ramp,
        others=others,
        seed=seed,
        system=system,
        rules=rules,
        indices=indices,
        by_count=by_count,
    )


def _checked_indices(given: Iterable[Index]) -> tuple[Index, ...]:
    indices = tuple(given) if isinstance(given, Iterable) else (given,)
    if not all(isinstance(index, Index) for index in indices):
        raise TypeError(
            "indices must be those of top_indices, all_indices or read_indices, or () for none, "
            f"not {reprlib.repr(given)}"
        )
    return indices


def _enough(trial: Totals) -> int:
    rounds = _SAFETY * ((trial.std_dev or 0) / _WANTED_ERROR) ** 2
    return min(max(math.ceil(rounds / _MILLION) * _MILLION, _FEWEST), _MOST)


def _by_count(counts: range, totals: Totals, ramp: Ramp) -> tuple[AtCount, ...]:
    rounds, wins, squares = totals.counts.sum(axis=1), totals.sums(1), totals.sums(2)
    rows = []
    for place in np.flatnonzero(rounds).tolist():
        count, seen = counts[place], int(rounds[place])
        edge = float(wins[place]) / seen
        std_dev = math.sqrt(max(squares[place] / seen - edge**2, 0))
        rows.append(AtCount(count, seen, seen / totals.rounds, edge, std_dev, ramp.bet(count)))
    return tuple(rows)
