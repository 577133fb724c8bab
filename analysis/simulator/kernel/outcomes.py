"""Reading a round's gains, and closing a batch."""

from numpy import uint64 as u64

from analysis.simulator.kernel.compiling import inlined
from analysis.simulator.kernel.tables import ENDING_BITS, LAST_BYTE, Desk


@inlined
def outcome(gained: u64) -> tuple[u64, u64]:
    """The label in a round's gains, and the place of its net result in `NETS`."""
    ending = gained >> u64(LAST_BYTE) & u64(2**ENDING_BITS - 1)
    return gained >> u64(LAST_BYTE + ENDING_BITS), gained >> u64(8) * ending & u64(0xFF)


@inlined
def end_batch(desk: Desk, wanted_before: int) -> None:
    net, rounds = desk.batch_net, float(wanted_before - desk.wanted)
    desk.batch_net = 0
    desk.batch_sums[0] += 1
    desk.batch_sums[1] += net * net
    desk.batch_sums[2] += net * rounds
    desk.batch_sums[3] += rounds * rounds
