"""Taking any number of players through a round, one stage after another."""

import numpy as np
from numpy import uint64 as u64
from numpy.typing import NDArray

from analysis.simulator.kernel.compiling import cached, inlined
from analysis.simulator.kernel.desk import Desk
from analysis.simulator.kernel.drawing import draw
from analysis.simulator.kernel.rounds import begin_shoe, end_batch, end_round
from analysis.simulator.kernel.tables import (
    GAIN_BITS,
    GAIN_MASK,
    HIDE,
    LOOK,
    OWN,
    Output,
    Tally,
    Walk,
)

_NOBODY = 2**32
"""Later than any state."""


@cached
def walk_shoes(desks: NDArray[np.void], walk: Walk, tally: Tally | None, out: Output) -> None:
    """Deal one shoe after another, until the desk has counted the rounds that it wants."""
    desk = desks[0]
    while desk.wanted:
        wanted, goes_on = desk.wanted, True
        top, unseen = begin_shoe(desk, u64(0), desk.size)
        while goes_on:
            gained, top, unseen = _walk_round(desk, top, unseen, walk, tally)
            goes_on = end_round(desk, gained, top, unseen, tally, out)
        end_batch(desk, wanted)


@inlined
def _walk_round(
    desk: Desk, top: u64, unseen: u64, walk: Walk, tally: Tally | None
) -> tuple[u64, u64, u64]:
    """The counted player's gains, and then the top and the tally."""
    state = gained = held = earliest = u64(0)
    for other in range(len(desk.others)):
        desk.others[other] = 0
    for stage in range(u64(len(walk.stages))):
        kind, choosers, end = walk.stages[stage, 0], walk.stages[stage, 1], walk.stages[stage, 2]
        if kind == OWN:
            if earliest < end:
                earliest, top, unseen = _others_draw(desk, end, top, unseen, walk)
            while state < end:
                if state < choosers:
                    symbol = u64(0) if tally is None else u64(tally.bands[unseen])
                else:
                    symbol, top, unseen = draw(desk, top, unseen)
                    unseen -= desk.steps[symbol]
                state, gained = _move(state + symbol, gained, walk)
            continue
        while min(state, earliest) < end:
            card = held
            if kind < LOOK:
                card, top, unseen = draw(desk, top, unseen)
            if kind == HIDE:
                held = card
            elif kind != LOOK:
                unseen -= desk.steps[card]
            if earliest < end:
                earliest = _others_see(desk, end, card, walk)
            if state < end:
                state, gained = _move(state + card, gained, walk)
    return gained, top, unseen


@inlined
def _move(entry: u64, gained: u64, walk: Walk) -> tuple[u64, u64]:
    move = u64(walk.moves[entry])
    return move >> u64(GAIN_BITS), gained + walk.gains[move & u64(GAIN_MASK)]


@inlined
def _others_draw(desk: Desk, end: u64, top: u64, unseen: u64, walk: Walk) -> tuple[u64, u64, u64]:
    """Take each in turn to the `end` of a stage. Returns their earliest state, top and tally."""
    earliest = u64(_NOBODY)
    for other in range(walk.others):
        state = desk.others[other]
        while state < end:
            card, top, unseen = draw(desk, top, unseen)
            state, unseen = u64(walk.others_moves[state + card]), unseen - desk.steps[card]
        desk.others[other], earliest = state, min(earliest, state)
    return earliest, top, unseen


@inlined
def _others_see(desk: Desk, end: u64, card: u64, walk: Walk) -> u64:
    """Move those who are not at the `end` of a stage by one card. Returns their earliest state."""
    earliest = u64(_NOBODY)
    for other in range(walk.others):
        state = desk.others[other]
        moved = u64(walk.others_moves[state + card])  # Looked up first, so as to need no branch.
        desk.others[other] = state = moved if state < end else state
        earliest = min(earliest, state)
    return earliest
