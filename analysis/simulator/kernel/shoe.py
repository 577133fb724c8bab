"""The record that a run works on, and the random numbers, cards and results that pass through it.

Handing a loop one record, and not many arrays, compiles faster.
"""

from typing import Any

import numpy as np
from numpy import uint64 as u64
from numpy.typing import NDArray

from analysis.simulator.kernel.compiling import called, inlined
from analysis.simulator.kernel.tables import (
    ENDING_BITS,
    LAST_BYTE,
    LOWEST_NET,
    MOST_CARDS,
    MOST_SPOTS,
    VALUES,
    Count,
    Output,
    Shoe,
)

LANES = 4
LANE = MOST_CARDS + 8
MOST_CLAIMS = 16

_RUN = np.dtype(
    [
        # The shoe that is being dealt. Its cards go from `cards[left - 1]` down.
        ("generator", u64, 4),
        ("left", u64),
        ("unshuffled", u64),  # The cards below this place are shuffled only as they are drawn.
        ("length", u64),  # With any spare cards that were added.
        ("key", u64),  # Of the cards left, so without one that is held.
        ("counts", np.float32, VALUES),  # Of the cards left, by value.
        ("cards", np.uint8, MOST_CARDS),
        ("refills", u64),  # Since the last shuffle.
        ("dealt", u64),  # The end of the history.
        ("history", np.uint8, 2 * MOST_CARDS),  # The shoe's first cards, then this round's.
        # The same, as they were when the round began.
        ("opening_left", u64),
        ("opening_key", u64),
        ("opening_counts", np.float32, VALUES),
        ("opening_dealt", u64),
        # The spots of a staged round: the states of others, and then the player's own.
        ("others", u64, MOST_SPOTS),
        ("states", u64, MOST_SPOTS),
        ("collected", u64, MOST_SPOTS),  # The sum of payoffs.
        ("claimed", u64, MOST_SPOTS),
        ("claims", u64, (MOST_SPOTS, MOST_CLAIMS)),
        # What has been played.
        ("wanted", np.int64),  # Rounds still to count.
        ("batch_net", np.int64),
        ("batch_sums", np.float64, 4),  # Of 1, net * net, net * rounds and rounds * rounds.
        ("taped", u64),  # How many cards are on the tape.
        # These never change.
        ("size", u64),
        ("cut", u64),
        ("fresh", np.uint8, MOST_CARDS),
        ("fresh_counts", np.float32, VALUES),
        ("spare_counts", np.float32, VALUES),
        ("fresh_key", u64),
        ("steps", u64, VALUES),
        ("refused", np.uint32, MOST_CARDS + 1),  # For `pick_four`, by the number of cards left.
        # The shoes that `solo` deals side by side.
        ("lanes", np.uint8, LANES * LANE),
        ("log", u64, LANES * LANE),  # The running sum of payoffs after each round.
        ("ends", u64, LANES),  # Where each lane's entries in the log end.
    ],
    align=True,
)
_REFUSED = np.array([2**32 % max(left, 1) ** 2 for left in range(MOST_CARDS + 1)])

Run = Any
"""One record of type `_RUN`."""
Generator = tuple[u64, u64, u64, u64]


def new_generator(seed: np.random.SeedSequence) -> Generator:
    return tuple(np.random.SFC64(seed).state["state"]["state"])


def new_run(
    shoe: Shoe, count: Count | None, rounds: int, seed: np.random.SeedSequence
) -> NDArray[np.void]:
    """An array of one run, which is how numba takes a record that it may change."""
    runs = np.zeros(1, _RUN)
    run, size = runs[0], len(shoe.cards)
    run["generator"] = new_generator(seed)
    run["size"], run["cut"], run["wanted"], run["refused"] = size, shoe.cut, rounds, _REFUSED
    run["fresh"][:size] = run["cards"][:size] = shoe.cards
    run["lanes"].reshape(LANES, LANE)[:, :size] = shoe.cards
    run["fresh_counts"] = np.bincount(shoe.cards, minlength=VALUES)
    run["spare_counts"] = np.bincount(shoe.spare, minlength=VALUES)
    if count:
        run["steps"], run["fresh_key"] = count.steps, count.empty + count.steps[shoe.cards].sum()
    return runs


@inlined
def random_word(generator: Generator) -> tuple[u64, Generator]:
    """One step of SFC64, the same generator as `numpy.random.SFC64`."""
    a, b, c, counter = generator
    word = a + b + counter
    rotated = c << u64(24) | c >> u64(40)
    return word, (b ^ b >> u64(11), c + (c << u64(3)), rotated + word, counter + u64(1))


@inlined
def next_word(run: Run) -> u64:
    """The next word of the run's own generator."""
    kept = run.generator
    word, (kept[0], kept[1], kept[2], kept[3]) = random_word((kept[0], kept[1], kept[2], kept[3]))
    return word


@inlined
def pick_four(run: Run, word: u64, left: u64) -> tuple[bool, tuple[u64, u64, u64, u64]]:
    """Whether a random word picks four places below `left`, and those places.

    Each half of the word picks two. This is Lemire's method: refusing 2**32 % left**2 of a half's
    values leaves each pair of places equally many.
    """
    half, low = u64(32), u64(2**32 - 1)
    refused, left = run.refused[left], left & low
    first, third = (word & low) * left, (word >> half) * left
    second, fourth = (first & low) * left, (third & low) * left
    fair = np.uint32(second) >= refused and np.uint32(fourth) >= refused
    return fair, (first >> half, second >> half, third >> half, fourth >> half)


@inlined
def draw(run: Run) -> u64:
    """The next card. If it is not shuffled yet, this is one step of a Fisher-Yates shuffle."""
    if not run.left:
        _refill(run)
    cards, top = run.cards, run.left - u64(1)
    place, fair = top, top >= run.unshuffled
    while not fair:
        fair, (place, _, _, _) = pick_four(run, next_word(run), run.left)
    card = cards[place]
    cards[place], cards[top] = cards[top], card
    run.left, run.key = top, run.key - run.steps[card]
    run.counts[card] -= np.float32(1)
    run.history[run.dealt] = card
    run.dealt += u64(1)
    return u64(card)


@called
def _refill(run: Run) -> None:
    """Fill the empty shoe with its discards, or with the spare cards if there are none."""
    counts = run.counts
    for value in range(VALUES):
        counts[value] = run.fresh_counts[value]
    for place in range(run.opening_dealt, run.dealt):
        counts[run.history[place]] -= np.float32(1)
    if run.dealt - run.opening_dealt == run.length:
        for value in range(VALUES):
            counts[value] = run.spare_counts[value]
            run.length += u64(counts[value])
    for value in range(VALUES):
        run.key += u64(counts[value]) * run.steps[value]
    run.refills += u64(1)
    _lay_out(run)


@called
def _lay_out(run: Run) -> None:
    """Put the cards of `counts` in the shoe, unshuffled."""
    left = u64(0)
    for value in range(VALUES):
        for _ in range(int(run.counts[value])):
            run.cards[left] = value
            left += u64(1)
    run.left, run.unshuffled = left, MOST_CARDS


@inlined
def begin_shoe(run: Run) -> None:
    """Take all the cards back, to be shuffled as they are drawn."""
    if run.refills:
        for place in range(run.size):
            run.cards[place] = run.fresh[place]
    for value in range(VALUES):
        run.counts[value] = run.fresh_counts[value]
    run.left = run.length = run.unshuffled = run.size
    run.key, run.dealt, run.refills = run.fresh_key, 0, 0


@inlined
def shoe_goes_on(run: Run) -> bool:
    """Whether another round may begin before the shuffle."""
    return bool(run.length - run.left < run.cut)


@inlined
def begin_round(run: Run) -> None:
    run.dealt = run.opening_dealt = min(run.dealt, run.size)
    run.opening_left, run.opening_key = run.left, run.key
    for value in range(VALUES):
        run.opening_counts[value] = run.counts[value]


@inlined
def take_back_round(run: Run) -> None:
    """Return the round's cards to the shoe, so that it can be dealt afresh."""
    for value in range(VALUES):
        run.counts[value] = run.opening_counts[value]
    if run.refills:
        _lay_out(run)
    run.left, run.length = run.opening_left, run.size
    run.key, run.dealt = run.opening_key, run.opening_dealt


@inlined
def settle(collected: u64) -> tuple[u64, int]:
    """The label and the net result in the sum of a spot's payoffs."""
    ending = collected >> u64(LAST_BYTE) & u64(2**ENDING_BITS - 1)
    net = int(np.int64(collected >> u64(8) * ending & u64(0xFF))) + LOWEST_NET
    return collected >> u64(LAST_BYTE + ENDING_BITS), net


@inlined
def end_round(run: Run, label: u64, net: int, out: Output) -> bool:
    """Tape the round, if there is a tape. Returns whether the shoe is to have another."""
    if len(out.rounds):
        taped = out.rounds[u64(len(out.rounds) - run.wanted)]
        taped.position, taped.cards = run.size - run.opening_left, run.dealt - run.opening_dealt
        taped.label, taped.net = label, net
        for place in range(run.opening_dealt, run.dealt):
            out.cards[run.taped] = run.history[place]
            run.taped += u64(1)
    run.wanted -= 1
    return shoe_goes_on(run) and run.wanted > 0


@inlined
def end_flat_round(run: Run, collected: u64, out: Output) -> bool:
    """`end_round`, for one spot whose results are counted one by one."""
    label, net = settle(collected)
    out.counts[label, u64(net - LOWEST_NET)] += 1
    run.batch_net += net
    return end_round(run, label, net, out)


@inlined
def end_batch(run: Run, wanted_before: int) -> None:
    """A batch is one or more whole shoes, so batches are independent of each other."""
    net, rounds, sums = float(run.batch_net), float(wanted_before - run.wanted), run.batch_sums
    run.batch_net = 0
    sums[0], sums[1] = sums[0] + 1, sums[1] + net * net
    sums[2], sums[3] = sums[2] + net * rounds, sums[3] + rounds * rounds
