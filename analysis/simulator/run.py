"""Simulating one player, who makes the same bet in every round."""

import warnings
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, starmap

import numpy as np

from analysis.arguments import whole
from analysis.simulator import chunks, played
from analysis.simulator.choices import UnsupportedStrategy, explore_charts, explore_function
from analysis.simulator.chunks import Follow, to_the_end
from analysis.simulator.job import FlatBetJob
from analysis.simulator.kernel import tables
from analysis.simulator.played import PlayedRound
from analysis.simulator.results import MOST_LISTED, Results
from analysis.simulator.totals import Totals
from game.core import Rules, Strategy
from game.odds import Chart
from game.odds.arguments import check_rules

_LONG_RUN = 5_000_000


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
    rounds, seed = whole("rounds", rounds, 1), whole("seed", seed, 0)
    if job := _job(rules, strategy, rounds):
        totals = job.run(rounds, seed, threads, follow)
    else:
        parts = played.totals_card_by_card(rules, strategy, rounds, seed)
        totals = follow((so_far for so_far in accumulate(parts)), rounds)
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
    rounds, seed = whole("rounds", rounds, 1, MOST_LISTED), whole("seed", seed, 0)
    if job := _job(rules, strategy, rounds):
        return played.from_tapes(rules, strategy, starmap(job.tape, chunks.growing(rounds, seed)))
    return played.card_by_card(rules, strategy, rounds, seed)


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
