"""The compiled loops that play trips. Money is in tenths of a dollar, or of a bet."""

from typing import NamedTuple

import numpy as np
from numpy import uint64 as u64
from numpy.typing import NDArray

from analysis.simulator.kernel import shoe
from analysis.simulator.kernel.compiling import cached
from analysis.simulator.kernel.staged import play_round
from analysis.simulator.kernel.tables import CountTables, StagedAutomaton

SAMPLE_BITS = 32
GUIDE_BITS = 10
TENTHS = 10

Numbers = NDArray[np.int64]


class TripBounds(NamedTuple):
    """A trip goes on while its bankroll is at least `least`, and under `goal`."""

    start: int
    least: int
    goal: int
    stops: Numbers
    """The rounds after which the bankroll is noted. The last is the trip's length."""


class ResultTable(NamedTuple):
    """The distribution of a round's result, by reserve. The last row serves any larger one."""

    nets: Numbers
    """The results that a round may have. All rows share them."""
    bounds: Numbers
    """The cumulative chances. A random sample gives the first result whose bound is above it."""
    guide: NDArray[np.uint8]
    """Where to start looking, by the sample's highest bits."""
    means: NDArray[np.float64]


class TripOutput(NamedTuple):
    """The kernel's output. All but `bets` have a row per trip, and `paths` a column per stop."""

    paths: Numbers
    rounds: Numbers
    needed: Numbers
    """The least bankroll at the start that would have covered each of its initial bets."""
    expected: NDArray[np.float64]
    """The sum of each bet times its round's mean result."""
    bets: NDArray[np.float64]
    """In dollars, over all the trips: by reserve, or for a counter by label."""


@cached
def play_drawn(
    generator: shoe.Generator,
    draws: ResultTable,
    levels: Numbers,
    bounds: TripBounds,
    out: TripOutput,
) -> None:
    """Draw each round's result from its chances. `levels` has a row for each `Level`."""
    (start, least, goal, stops), top = bounds, len(draws.means) - 1
    for trip in range(len(out.rounds)):
        bankroll, lowest, level, rounds, expected, covered_bets = start, start, 0, 0, 0.0, 0
        for stop in range(len(stops)):
            while rounds < stops[stop] and least <= bankroll < goal:
                bet, reserve = levels[u64(level), 0], u64(top)
                lowest = min(lowest, bankroll - bet * TENTHS)
                if bankroll < (top + 1) * bet * TENTHS:
                    bet = min(bet, bankroll // TENTHS)
                    reserve = u64(min(bankroll // (bet * TENTHS) - 1, top))
                    out.bets[reserve] += bet
                    expected += bet * draws.means[reserve]
                else:
                    covered_bets += bet
                word, generator = shoe.random_word(generator)
                sample = word >> u64(64 - SAMPLE_BITS)
                place = u64(draws.guide[reserve, word >> u64(64 - GUIDE_BITS)])
                while u64(draws.bounds[reserve, place]) <= sample:
                    place += u64(1)
                net = draws.nets[place]
                bankroll += bet * net
                level = levels[u64(level), u64(1 + (net >= 0) + (net > 0))]
                rounds += 1
            out.paths[trip, stop] = bankroll
        out.rounds[trip], out.needed[trip] = rounds, start - lowest
        out.expected[trip] = expected + covered_bets * draws.means[top]
        out.bets[top] += covered_bets


@cached
def play_dealt(
    runs: NDArray[np.void],
    game: StagedAutomaton,
    count: CountTables,
    bets: Numbers,
    means: NDArray[np.float64],
    bounds: TripBounds,
    out: TripOutput,
) -> None:
    """Deal a counter's trips, each from a fresh shoe. `bets` and `means` are by label."""
    run, (start, least, goal, stops), spots = runs[0], bounds, np.int64(game.spots)
    for trip in range(len(out.rounds)):
        bankroll, lowest, rounds, expected = start, start, 0, 0.0
        for stop in range(len(stops)):
            while rounds < stops[stop] and least <= bankroll < goal:
                if not (rounds and shoe.shoe_goes_on(run)):
                    shoe.begin_shoe(run)
                shoe.begin_round(run)
                label = count.labels[run.key]
                bet = bets[label]
                lowest = min(lowest, bankroll - spots * bet * TENTHS)
                if bankroll < spots * bet * TENTHS:
                    bet = bankroll // (spots * TENTHS)
                bankroll += bet * play_round(run, game, count, None)[0]
                out.bets[label] += spots * bet
                expected += spots * bet * means[label]
                rounds += 1
            out.paths[trip, stop] = bankroll
        out.rounds[trip], out.needed[trip], out.expected[trip] = rounds, start - lowest, expected
