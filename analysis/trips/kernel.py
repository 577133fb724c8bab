"""The compiled loop that strings rounds into trips. Money is in tenths of a dollar, or of a bet."""

from typing import NamedTuple

import numpy as np
from numpy import uint64 as u64
from numpy.typing import NDArray

from analysis.simulator.kernel.compiling import cached
from analysis.simulator.kernel.drawing import random_word
from analysis.simulator.kernel.tables import Generator

TICKET_BITS = 32
GUIDE_BITS = 10
TENTHS = 10

Numbers = NDArray[np.int64]


class Draws(NamedTuple):
    """A row for each purse, of which the last stands for any larger one too."""

    nets: Numbers
    """The results that a round may have. All rows share them."""
    bounds: Numbers
    """A random ticket draws the first result whose bound is above it."""
    guide: NDArray[np.uint8]
    """Where to start looking, by the ticket's highest bits."""
    means: NDArray[np.float64]


class Played(NamedTuple):
    """`paths` has a column for each stop, and the rest an entry for each trip."""

    paths: Numbers
    rounds: Numbers
    expected: NDArray[np.float64]
    """The sum of each bet times its round's mean result."""
    bets: NDArray[np.float64]
    """By purse, in dollars, over all the trips."""


@cached
def play(
    source: Generator,
    draws: Draws,
    levels: Numbers,
    start: int,
    goal: int,
    stops: Numbers,
    out: Played,
) -> None:
    """`levels` has a row for each `Level`. The bankroll is noted after the rounds in `stops`."""
    least, deepest = levels[0, 0] * TENTHS, len(draws.means) - 1
    for trip in range(len(out.rounds)):
        bankroll, level, rounds, expected, deep_bets = start, 0, 0, 0.0, 0
        for stop in range(len(stops)):
            while rounds < stops[stop] and least <= bankroll < goal:
                bet, purse = levels[u64(level), 0], u64(deepest)
                if bankroll < (deepest + 1) * bet * TENTHS:
                    bet = min(bet, bankroll // TENTHS)
                    purse = u64(min(bankroll // (bet * TENTHS) - 1, deepest))
                    out.bets[purse] += bet
                    expected += bet * draws.means[purse]
                else:
                    deep_bets += bet
                word, source = random_word(source)
                ticket = word >> u64(64 - TICKET_BITS)
                place = u64(draws.guide[purse, word >> u64(64 - GUIDE_BITS)])
                while u64(draws.bounds[purse, place]) <= ticket:
                    place += u64(1)
                net = draws.nets[place]
                bankroll += bet * net
                level = levels[u64(level), u64(1 + (net >= 0) + (net > 0))]
                rounds += 1
            out.paths[trip, stop] = bankroll
        out.rounds[trip] = rounds
        out.expected[trip] = expected + deep_bets * draws.means[deepest]
        out.bets[deepest] += deep_bets
