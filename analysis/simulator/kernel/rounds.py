"""The bookkeeping of shoes, rounds and batches, which a walk and a sprint share."""

import numpy as np
from numpy import uint64 as u64

from analysis.simulator.kernel.compiling import inlined
from analysis.simulator.kernel.desk import Desk
from analysis.simulator.kernel.tables import ENDING_BITS, LAST_BYTE, LOWEST_NET, Output, Tally


@inlined
def begin_shoe(desk: Desk, first: u64, unshuffled: u64) -> tuple[u64, u64]:
    """Make ready to deal a lane round by round. Returns its top and its tally."""
    desk.first, desk.length, desk.settled = first, desk.size, first + unshuffled
    desk.begun, desk.position, desk.opening = first + desk.size, 0, desk.start
    return desk.begun, desk.opening


@inlined
def count(gained: u64, opening: u64, tally: Tally | None, out: Output) -> tuple[u64, int, float]:
    """Count one round. Returns its label, its net result, and that times its stake."""
    ending = gained >> u64(LAST_BYTE) & u64(2**ENDING_BITS - 1)
    column = gained >> u64(8) * ending & u64(0xFF)
    net = int(np.int64(column)) + LOWEST_NET
    if tally is None:
        label, staked = gained >> u64(LAST_BYTE + ENDING_BITS), net
    else:
        label = u64(tally.labels[opening])
        staked = tally.stakes[label] * net
    out.counts[label, column] += 1
    return label, net, staked


@inlined
def end_round(
    desk: Desk, gained: u64, top: u64, unseen: u64, tally: Tally | None, out: Output
) -> bool:
    """Count a round of the shoe that was begun. Returns whether it is to have another."""
    label, net, staked = count(gained, desk.opening, tally, out)
    if len(out.rounds):
        taped = out.rounds[u64(len(out.rounds) - desk.wanted)]
        taped.position, taped.cards = desk.position, desk.begun - top
        taped.label, taped.net = label, net
        while desk.begun > top:
            desk.begun -= u64(1)
            out.cards[desk.taped] = desk.cards[desk.begun]
            desk.taped += u64(1)
    desk.batch_net += staked
    desk.wanted -= 1
    desk.begun, desk.position, desk.opening = top, desk.first + desk.length - top, unseen
    if desk.position < desk.cut:
        return bool(desk.wanted)
    if desk.length > desk.size:  # The spare cards go out again.
        for place in range(desk.size):
            desk.cards[desk.first + place] = desk.fresh[place]
    return False


@inlined
def end_batch(desk: Desk, wanted_before: int) -> None:
    net, rounds, sums = desk.batch_net, float(wanted_before - desk.wanted), desk.batch_sums
    desk.batch_net = 0
    sums[0], sums[1] = sums[0] + 1, sums[1] + net * net
    sums[2], sums[3] = sums[2] + net * rounds, sums[3] + rounds * rounds
