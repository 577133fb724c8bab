"""Taking one player through four shoes at once, so that the processor is never left waiting."""

import numpy as np
from numpy import uint64 as u64
from numpy.typing import NDArray

from analysis.simulator.kernel.compiling import cached, called, inlined
from analysis.simulator.kernel.desk import LANE, LANES, Desk
from analysis.simulator.kernel.drawing import draw, pick_four, random_word, swap
from analysis.simulator.kernel.rounds import begin_shoe, count, end_batch, end_round
from analysis.simulator.kernel.tables import FORK, GAIN_BITS, GAIN_MASK, Output, Sprint, Tally

Cursor = tuple[u64, u64, u64, u64]
"""What changes with each card of a lane: the last move, the gains, the tally and the log's end."""


@cached
def sprint_shoes(desks: NDArray[np.void], sprint: Sprint, tally: Tally | None, out: Output) -> None:
    """Like `walk_shoes`, for one player.

    A lane is counted from its log. If it runs out of cards, has more rounds than are wanted or is
    to be taped, it is dealt again round by round instead.
    """
    desk = desks[0]
    while desk.wanted:
        wanted, left = desk.wanted, _deal_lanes(desk, sprint, tally)
        for lane in range(LANES):
            first, end = u64(lane * LANE), desk.ends[lane]
            if end and end - first <= u64(desk.wanted) and not len(out.rounds):
                before, opening = u64(0), desk.start
                staked: float = 0  # With no tally it stays an integer, which adds faster.
                for entry in range(first, end):
                    staked += count(desk.gained[entry] - before, opening, tally, out)[2]
                    before, opening = desk.gained[entry], desk.tallies[entry]
                desk.batch_net += staked
                desk.wanted -= np.int64(end - first)
                continue
            (top, unseen), goes_on = begin_shoe(desk, first, left), bool(desk.wanted)
            while goes_on:
                move, gained, end = u64(0), u64(0), first
                while end == first:
                    card, top, unseen = draw(desk, top, unseen)
                    at = move, gained, unseen, first
                    move, gained, unseen, end = _step(desk, card, at, sprint, tally)
                goes_on = end_round(desk, gained, top, unseen, tally, out)
        end_batch(desk, wanted)


@called
def _deal_lanes(desk: Desk, sprint: Sprint, tally: Tally | None) -> u64:
    """Deal the lanes until each has ended its last round. Returns how many cards each has left.

    A lane that has ended goes on with the rest, in rounds that are not counted. One that is still
    in its last round when the cards run out is given an end of 0.
    """
    kept, ends, left = desk.source, desk.ends, desk.size
    source, fresh = (kept[0], kept[1], kept[2], kept[3]), (u64(0), u64(0), desk.start)
    firsts = u64(0), u64(LANE), u64(2 * LANE), u64(3 * LANE)
    a, b, c, d = (*fresh, firsts[0]), (*fresh, firsts[1]), (*fresh, firsts[2]), (*fresh, firsts[3])
    until = left - desk.cut + u64(1)
    while True:
        while left > until:
            word, source = random_word(source)
            fair, places = pick_four(desk, word, left)
            if fair:
                left -= u64(1)
                a = _step(desk, swap(desk, firsts[0], places[0], left), a, sprint, tally)
                b = _step(desk, swap(desk, firsts[1], places[1], left), b, sprint, tally)
                c = _step(desk, swap(desk, firsts[2], places[2], left), c, sprint, tally)
                d = _step(desk, swap(desk, firsts[3], places[3], left), d, sprint, tally)
        if left + desk.cut > desk.size:  # The round that the next card belongs to is the last.
            ends[0], ends[1], ends[2], ends[3] = a[3], b[3], c[3], d[3]
        over = a[3] > ends[0], b[3] > ends[1], c[3] > ends[2], d[3] > ends[3]
        if (over[0] & over[1] & over[2] & over[3]) or not left:
            break
        until = left - u64(1)
    for lane in range(LANES):
        ends[lane] = (ends[lane] + u64(1)) * u64(over[lane])
    kept[0], kept[1], kept[2], kept[3] = source
    return u64(left)


@inlined
def _step(desk: Desk, card: u64, at: Cursor, sprint: Sprint, tally: Tally | None) -> Cursor:
    move, gained, unseen, end = at
    move = u64(sprint.moves[(move >> u64(GAIN_BITS)) + card])
    if tally is not None:
        unseen -= desk.steps[card]
        desk.tallies[end] = unseen
        if move & u64(FORK):  # Few are, so a branch costs less than a look-up for every card.
            band = tally.bands[unseen + sprint.gains[move & u64(GAIN_MASK)]]
            move = u64(sprint.moves[(move >> u64(GAIN_BITS)) + band])
    gained += sprint.gains[move & u64(GAIN_MASK)]
    # A branch on the end of a round would be mispredicted, so each card writes to the log.
    desk.gained[end] = gained
    return move, gained, unseen, end + u64(move <= u64(GAIN_MASK))
