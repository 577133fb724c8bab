"""One spot with a flat bet, dealt from four shoes at once, so that the processor never waits.

Each shoe is in a lane of its own, and hardly a branch depends on the cards.
"""

import numpy as np
from numpy import uint64 as u64
from numpy.typing import NDArray

from analysis.simulator.kernel import shoe
from analysis.simulator.kernel.compiling import cached, called, inlined
from analysis.simulator.kernel.shoe import LANE, LANES, Run
from analysis.simulator.kernel.tables import PAYOFF_BITS, PAYOFF_MASK, KernelOutput, SoloAutomaton

Cursor = tuple[u64, u64, u64]
"""What changes with each card of a lane: the last move, the sum of payoffs and the log's end."""


@cached
def play_solo(runs: NDArray[np.void], game: SoloAutomaton, out: KernelOutput) -> None:
    """Deal shoes until the run has counted the rounds that it wants.

    A lane is counted from its log. If it runs out of cards, has more rounds than are wanted or is
    to be traced, it is dealt again round by round instead.
    """
    run = runs[0]
    while run.wanted:
        wanted = run.wanted
        _deal_lanes(run, game)
        for lane in range(LANES):
            first, end = u64(lane * LANE), run.ends[lane]
            if end and end - first <= u64(run.wanted) and not len(out.rounds):
                before, lane_net = u64(0), 0
                for entry in range(first, end):
                    label, place = shoe.settle(run.log[entry] - before)
                    out.counts[label, place] += 1
                    before, lane_net = run.log[entry], lane_net + shoe.net_at(place)
                run.batch_net += lane_net
                run.wanted -= np.int64(end - first)
            elif run.wanted:
                _deal_again(run, first, game, out)
        shoe.end_batch(run, wanted)


@called
def _deal_lanes(run: Run, game: SoloAutomaton) -> None:
    """Deal the lanes until each has ended its last round.

    A lane that has ended goes on with the rest, in rounds that are not counted. One that is still
    in its last round when the cards run out is given an end of 0.
    """
    kept, ends, left = run.generator, run.ends, run.size
    generator, fresh = (kept[0], kept[1], kept[2], kept[3]), (u64(0), u64(0))
    firsts = u64(0), u64(LANE), u64(2 * LANE), u64(3 * LANE)
    a, b, c, d = (*fresh, firsts[0]), (*fresh, firsts[1]), (*fresh, firsts[2]), (*fresh, firsts[3])
    until = left - run.cut + u64(1)
    while True:
        while left > until:
            word, generator = shoe.random_word(generator)
            fair, places = shoe.pick_four(run, word, left)
            if fair:
                left -= u64(1)
                a = _step(run, _swap(run, firsts[0], places[0], left), a, game)
                b = _step(run, _swap(run, firsts[1], places[1], left), b, game)
                c = _step(run, _swap(run, firsts[2], places[2], left), c, game)
                d = _step(run, _swap(run, firsts[3], places[3], left), d, game)
        if left + run.cut > run.size:  # The round that the next card belongs to is the last.
            ends[0], ends[1], ends[2], ends[3] = a[2], b[2], c[2], d[2]
        over = a[2] > ends[0], b[2] > ends[1], c[2] > ends[2], d[2] > ends[3]
        if (over[0] & over[1] & over[2] & over[3]) or not left:
            break
        until = left - u64(1)
    for lane in range(LANES):
        ends[lane] = (ends[lane] + u64(1)) * u64(over[lane])
    kept[0], kept[1], kept[2], kept[3] = generator


@called
def _deal_again(run: Run, first: u64, game: SoloAutomaton, out: KernelOutput) -> None:
    """Deal a lane's cards in the same order, round by round."""
    shoe.begin_shoe(run)
    for place in range(run.size):
        run.cards[place] = run.lanes[first + place]
    goes_on = True
    while goes_on:
        shoe.begin_round(run)
        at, left, dealt = (u64(0), u64(0), first), run.left, run.dealt
        while at[2] == first:
            if not left:
                run.dealt = dealt
                shoe.refill(run)
                _shuffle(run)
                left = run.left
            left -= u64(1)
            run.history[dealt] = card = run.cards[left]
            at, dealt = _step(run, u64(card), at, game), dealt + u64(1)
        run.left, run.dealt = left, dealt
        goes_on = shoe.end_flat_round(run, at[1], out)


@called
def _shuffle(run: Run) -> None:
    cards, left = run.cards, run.left
    while left:
        fair, places = shoe.pick_four(run, shoe.next_word(run), left)
        if fair:
            for place in places:
                if place < left:  # A later pick may be of a card that an earlier one has placed.
                    left -= u64(1)
                    cards[place], cards[left] = cards[left], cards[place]


@inlined
def _swap(run: Run, first: u64, place: u64, top: u64) -> u64:
    """One step of a Fisher-Yates shuffle in a lane. Returns the card that comes to the top."""
    cards = run.lanes
    card = cards[first + place]
    cards[first + place], cards[first + top] = cards[first + top], card
    return u64(card)


@inlined
def _step(run: Run, card: u64, at: Cursor, game: SoloAutomaton) -> Cursor:
    move, collected, end = at
    move = u64(game.moves[(move >> u64(PAYOFF_BITS)) + card])
    collected += game.payoffs[move & u64(PAYOFF_MASK)]
    # A branch on the end of a round would be mispredicted, so each card writes to the log.
    run.log[end] = collected
    return move, collected, end + u64(move <= u64(PAYOFF_MASK))
