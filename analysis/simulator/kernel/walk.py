"""Taking any number of players through a round, one stage after another."""

import numpy as np
from numpy import uint64 as u64
from numpy.typing import NDArray

from analysis.simulator.kernel.compiling import cached, called, inlined
from analysis.simulator.kernel.drawing import shuffle, swap
from analysis.simulator.kernel.outcomes import end_batch, outcome
from analysis.simulator.kernel.tables import (
    GAIN_BITS,
    HIDE,
    LOOK,
    LOW_HALF,
    LOWEST_NET,
    MOST_PLAYERS,
    OWN,
    Desk,
    Output,
    Shoe,
    Tally,
    Walk,
    Words,
)


@called
def _settle_more(desk: Desk, first: u64, left: u64, shoe: Shoe, steps: Words) -> tuple[u64, u64]:
    """Settle the cards up to the cut, and at least a few.

    Returns how many are left, and what a refill adds to the tally.
    An empty shoe is refilled with its discards, or with the spare cards if there are none.
    """
    added = u64(0)
    if not left:
        in_play = desk.begun
        if in_play == desk.length:
            for card in shoe.spare:
                desk.cards[first + desk.length] = card
                desk.length += u64(1)
        left, desk.begun = desk.length - in_play, desk.length
        while in_play:  # The cards in play become the first ones dealt.
            in_play -= u64(1)
            swap(desk, first + in_play, first + in_play + left)
        for place in range(first, first + left):
            added += steps[desk.cards[place]]
    shuffle(desk, first, left, min(left - min(left, u64(4)), desk.length - shoe.cut))
    return left, added


@inlined
def _tape(
    desk: Desk, out: Output, first: u64, left: u64, gone: u64, label: u64, net: np.int64
) -> None:
    taped = out.rounds[desk.taped[0]]
    taped.position, taped.cards, taped.label, taped.net = gone, desk.begun - left, label, net
    desk.taped[0] += u64(1)
    for number in range(desk.begun - left):
        out.cards[desk.taped[1]] = desk.cards[first + desk.begun - u64(number + 1)]
        desk.taped[1] += u64(1)


@inlined
def _draw(
    desk: Desk, first: u64, left: u64, unseen: u64, shoe: Shoe, tally: Tally
) -> tuple[u64, u64, u64]:
    """The next card, how many are left after it, and the tally while it is still unseen."""
    if left == desk.settled:
        left, added = _settle_more(desk, first, left, shoe, tally.steps)
        unseen += added
    left -= u64(1)
    return u64(desk.cards[first + left]), left, unseen


@inlined
def _walk_round(
    desk: Desk, first: u64, left: u64, unseen: u64, shoe: Shoe, walk: Walk, tally: Tally
) -> tuple[u64, u64, u64]:
    """The last player's gains, and then the cards left and the tally."""
    gained = held = earliest = u64(0)
    for player in range(MOST_PLAYERS):
        desk.states[player] = 0
    for stage in range(len(walk.stages)):
        kind, choosers, end = walk.stages[stage, 0], walk.stages[stage, 1], walk.stages[stage, 2]
        while earliest < end:
            earliest, gains = u64(LOW_HALF), u64(0)
            if kind == OWN:
                for player in range(walk.players):
                    state, gains = desk.states[player], u64(0)
                    while state < end:
                        if state >= choosers:
                            symbol, left, unseen = _draw(desk, first, left, unseen, shoe, tally)
                            unseen -= tally.steps[symbol]
                        elif player < walk.players - 1:
                            symbol = walk.others_band
                        else:
                            symbol = u64(tally.bands[unseen])
                        move = u64(walk.moves[state + symbol])
                        state = move >> u64(GAIN_BITS)
                        gains += walk.gains[move & u64(2**GAIN_BITS - 1)]
                    desk.states[player], earliest = state, min(earliest, state)
            else:
                card = held
                if kind < LOOK:
                    card, left, unseen = _draw(desk, first, left, unseen, shoe, tally)
                if kind == HIDE:
                    held = card
                elif kind != LOOK:
                    unseen -= tally.steps[card]
                move = u64(0)
                for player in range(walk.players):
                    state = desk.states[player]
                    move = u64(walk.moves[state + card]) if state < end else state << u64(GAIN_BITS)
                    state = move >> u64(GAIN_BITS)
                    desk.states[player], earliest = state, min(earliest, state)
                gains = walk.gains[move & u64(2**GAIN_BITS - 1)]
            gained += gains
    return gained, left, unseen


@called
def walk_shoe(desk: Desk, first: u64, shoe: Shoe, walk: Walk, tally: Tally, out: Output) -> None:
    """Play and count the shoe in the lane that starts at `first`."""
    desk.length = left = u64(len(shoe.cards))
    unseen = tally.start
    while desk.length - left < shoe.cut and desk.wanted:
        opening, gone, desk.begun = unseen, desk.length - left, left
        gained, left, unseen = _walk_round(desk, first, left, unseen, shoe, walk, tally)
        label, column = outcome(gained)
        if len(tally.labels):
            label = u64(tally.labels[opening])
        net = np.int64(column) + LOWEST_NET
        out.counts[label, column] += 1
        desk.batch_net += tally.stakes[label] * net
        desk.wanted -= 1
        if len(out.rounds):
            _tape(desk, out, first, left, gone, label, net)
    if desk.length > len(shoe.cards):
        for place in range(len(shoe.cards)):
            desk.cards[first + u64(place)] = shoe.cards[place]


@cached
def walk_shoes(desks: NDArray[np.void], shoe: Shoe, walk: Walk, tally: Tally, out: Output) -> None:
    """Deal one shoe after another, until the desk has counted the rounds that it wants."""
    desk, size = desks[0], u64(len(shoe.cards))
    while desk.wanted:
        wanted = desk.wanted
        shuffle(desk, u64(0), size, size - shoe.cut)
        walk_shoe(desk, u64(0), shoe, walk, tally, out)
        end_batch(desk, wanted)
