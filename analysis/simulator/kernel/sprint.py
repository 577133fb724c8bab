"""Taking one player through four shoes at once, so that the processor is never left waiting."""

import numpy as np
from numpy import uint64 as u64
from numpy.typing import NDArray

from analysis.simulator.kernel.compiling import cached, called, inlined
from analysis.simulator.kernel.drawing import keep_source, load_source, pick_two, random_word, swap
from analysis.simulator.kernel.outcomes import end_batch, outcome
from analysis.simulator.kernel.tables import (
    FORK,
    GAIN_BITS,
    LANE,
    LANES,
    LOW_HALF,
    LOWEST_NET,
    Desk,
    Generator,
    Output,
    Shoe,
    Sprint,
    Tally,
    Walk,
)
from analysis.simulator.kernel.walk import walk_shoe

Cursor = tuple[u64, u64, u64, u64]
"""What changes with each card of a lane: the last move, the gains, the tally and the log's end."""
Row = tuple[Generator, u64, Cursor, Cursor, Cursor, Cursor]
"""The random source, the cards left in each lane, and the four lanes' cursors."""


@inlined
def _step(desk: Desk, card: u64, at: Cursor, sprint: Sprint, tally: Tally, tallied: bool) -> Cursor:
    move, gained, unseen, end = at
    move = u64(sprint.moves[(move >> u64(GAIN_BITS)) + card])
    if tallied:
        unseen -= tally.steps[card]
        desk.tallies[end] = unseen
        if move & u64(FORK):  # Few are, so a branch costs less than a look-up for every card.
            band = tally.bands[unseen + sprint.gains[move & u64(2**GAIN_BITS - 1)]]
            move = u64(sprint.moves[(move >> u64(GAIN_BITS)) + band])
    gained += sprint.gains[move & u64(2**GAIN_BITS - 1)]
    # A branch on the end of a round would be mispredicted, so each card writes to the log.
    desk.gained[end] = gained
    return move, gained, unseen, end + u64(move < u64(2**GAIN_BITS))


@inlined
def _deal_row(desk: Desk, row: Row, sprint: Sprint, tally: Tally, tallied: bool) -> Row:
    """Deal a card to each lane, unless the next random word is refused."""
    source, left, one, two, three, four = row
    word, source = random_word(source)
    low_is_fair, first, second = pick_two(word & u64(LOW_HALF), left)
    high_is_fair, third, fourth = pick_two(word >> u64(32), left)
    if low_is_fair and high_is_fair:
        left -= u64(1)
        first = swap(desk, first, left)
        second = swap(desk, second + u64(LANE), left + u64(LANE))
        third = swap(desk, third + u64(2 * LANE), left + u64(2 * LANE))
        fourth = swap(desk, fourth + u64(3 * LANE), left + u64(3 * LANE))
        one = _step(desk, first, one, sprint, tally, tallied)
        two = _step(desk, second, two, sprint, tally, tallied)
        three = _step(desk, third, three, sprint, tally, tallied)
        four = _step(desk, fourth, four, sprint, tally, tallied)
    return source, left, one, two, three, four


@inlined
def _sprint_shoes(desk: Desk, shoe: Shoe, sprint: Sprint, tally: Tally, tallied: bool) -> u64:
    """Deal the lanes until each has ended its last round. Returns how many cards each has left.

    A lane that has ended goes on with the rest, in rounds that are not counted. One that is still
    in its last round when the cards run out is given an end of 0.
    """
    size, fresh = u64(len(shoe.cards)), (u64(0), u64(0), tally.start)
    row = (
        load_source(desk),
        size,
        (*fresh, u64(0)),
        (*fresh, u64(LANE)),
        (*fresh, u64(2 * LANE)),
        (*fresh, u64(3 * LANE)),
    )
    while row[1] > size - shoe.cut + u64(1):
        row = _deal_row(desk, row, sprint, tally, tallied)
    # The round that the next card belongs to is the last.
    ends = desk.ends
    ends[0], ends[1], ends[2], ends[3] = row[2][3], row[3][3], row[4][3], row[5][3]
    while True:
        row = _deal_row(desk, row, sprint, tally, tallied)
        over = row[2][3] > ends[0], row[3][3] > ends[1], row[4][3] > ends[2], row[5][3] > ends[3]
        if (over[0] & over[1] & over[2] & over[3]) or not row[1]:
            break
    for lane in range(LANES):
        ends[lane] = (ends[lane] + u64(1)) * u64(over[lane])
    keep_source(desk, row[0])
    return row[1]


@called
def _sprint_tallied_shoes(desk: Desk, shoe: Shoe, sprint: Sprint, tally: Tally) -> u64:
    """With tallies the lanes need every register, and that saves more than the call costs."""
    return _sprint_shoes(desk, shoe, sprint, tally, True)


@inlined
def _count_lane(desk: Desk, first: u64, end: u64, tally: Tally, out: Output, tallied: bool) -> None:
    before, opening, columns, staked = u64(0), tally.start, u64(0), 0.0
    for index in range(first, end):
        label, column = outcome(desk.gained[index] - before)
        before = desk.gained[index]
        if tallied:
            label, opening = u64(tally.labels[opening]), desk.tallies[index]
            staked += tally.stakes[label] * (np.int64(column) + LOWEST_NET)
        out.counts[label, column] += 1
        columns += column
    rounds = np.int64(end - first)
    desk.batch_net += staked if tallied else np.int64(columns) + rounds * LOWEST_NET
    desk.wanted -= rounds


@inlined
def _sprint(
    desk: Desk, shoe: Shoe, sprint: Sprint, walk: Walk, tally: Tally, out: Output, tallied: bool
) -> None:
    while desk.wanted:
        wanted = desk.wanted
        if tallied:
            left = _sprint_tallied_shoes(desk, shoe, sprint, tally)
        else:
            left = _sprint_shoes(desk, shoe, sprint, tally, False)
        for lane in range(LANES):
            first, end = u64(lane * LANE), desk.ends[lane]
            if end and end - first <= u64(desk.wanted) and not len(out.rounds):
                _count_lane(desk, first, end, tally, out, tallied)
            else:
                desk.settled = left
                walk_shoe(desk, first, shoe, walk, tally, out)
        end_batch(desk, wanted)


@cached
def sprint_plain(
    desks: NDArray[np.void], shoe: Shoe, sprint: Sprint, walk: Walk, tally: Tally, out: Output
) -> None:
    """Like `walk_shoes` for one player with one band, a stake of 1, and labels from the gains."""
    _sprint(desks[0], shoe, sprint, walk, tally, out, False)


@cached
def sprint_tallied(
    desks: NDArray[np.void], shoe: Shoe, sprint: Sprint, walk: Walk, tally: Tally, out: Output
) -> None:
    """Like `walk_shoes` for one player."""
    _sprint(desks[0], shoe, sprint, walk, tally, out, True)
