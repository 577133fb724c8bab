"""The state of a run as one record, with its random numbers, shoe and results.

Handing a loop one record, and not many arrays, compiles faster.
"""

from typing import Any

import numpy as np
from numpy import uint64 as u64
from numpy.typing import NDArray

from analysis.simulator.kernel import tables
from analysis.simulator.kernel.compiling import called, inlined
from analysis.simulator.kernel.tables import MAX_CARDS, MAX_SPOTS, ROW_WORDS, VALUES

LANES = 4
LANE = MAX_CARDS + 8
MAX_PENDING = 16

_RUN = np.dtype(
    [
        # The shoes that `solo` deals side by side. They are fastest to reach at the start.
        ("lanes", np.uint8, LANES * LANE),
        ("log", u64, LANES * LANE),  # The running sum of payoffs after each round.
        ("ends", u64, LANES),  # Where each lane's entries in the log end.
        # The shoe that is being dealt. Its cards go from `cards[left - 1]` down.
        ("generator", u64, 4),
        ("counts", u64, ROW_WORDS),  # Of the cards left, by value, `in_fields` backwards.
        ("key", u64),  # Of the cards left, so without one that is held.
        ("left", u64),
        ("length", u64),  # With any spare cards that were added.
        ("cards", np.uint8, MAX_CARDS),
        ("refills", u64),  # Since the last shuffle.
        ("dealt", u64),  # The end of the history.
        ("history", np.uint8, 2 * MAX_CARDS),  # The shoe's first cards, then this round's.
        # The same, as they were when the round began.
        ("opening_left", u64),
        ("opening_key", u64),
        ("opening_counts", u64, ROW_WORDS),
        ("opening_dealt", u64),
        # The spots of a staged round: the states of others, and then the player's own.
        ("others", u64, MAX_SPOTS),
        ("states", u64, MAX_SPOTS),
        ("collected", u64, MAX_SPOTS),  # The sum of payoffs.
        ("pending_count", u64, MAX_SPOTS),
        ("pending", u64, (MAX_SPOTS, MAX_PENDING)),
        # What has been played.
        ("wanted", np.int64),  # Rounds still to count.
        ("batch_net", np.int64),
        ("batch_sums", np.float64, 4),  # Of 1, net * net, net * rounds and rounds * rounds.
        ("traced", u64),  # How many cards are in the trace.
        # These never change.
        ("size", u64),
        ("cut", u64),
        ("fresh", np.uint8, MAX_CARDS),
        ("fresh_counts", u64, ROW_WORDS),
        ("spare_counts", u64, ROW_WORDS),
        ("one_card", u64, (VALUES, ROW_WORDS)),  # The counts of one card of each value.
        ("empty_key", u64),
        ("fresh_key", u64),
        ("steps", u64, VALUES),
        ("rejected", np.uint32, MAX_CARDS + 1),  # For `pick_four`, by the number of cards left.
    ],
    align=True,
)
_REJECTED = np.array([2**32 % max(left, 1) ** 2 for left in range(MAX_CARDS + 1)])
_ONE_CARD = tables.in_fields(np.eye(VALUES, ROW_WORDS * tables.FIELDS), backwards=True).reshape(
    VALUES, -1
)

Run = Any
"""One record of type `_RUN`."""
Generator = tuple[u64, u64, u64, u64]


def new_generator(seed: np.random.SeedSequence) -> Generator:
    return tuple(np.random.SFC64(seed).state["state"]["state"])


def new_run(
    shoe: tables.KernelShoe,
    count: tables.CountTables | None,
    rounds: int,
    seed: np.random.SeedSequence,
) -> NDArray[np.void]:
    """A run in an array of one, which is how numba takes a record that it may change."""
    runs = np.zeros(1, _RUN)
    run, size = runs[0], len(shoe.cards)
    run["generator"] = new_generator(seed)
    run["size"], run["cut"], run["wanted"], run["rejected"] = size, shoe.cut, rounds, _REJECTED
    run["fresh"][:size] = run["cards"][:size] = shoe.cards
    run["lanes"].reshape(LANES, LANE)[:, :size] = shoe.cards
    run["one_card"] = _ONE_CARD
    run["fresh_counts"], run["spare_counts"] = (
        _ONE_CARD[cards].sum(axis=0) for cards in (shoe.cards, shoe.spare)
    )
    if count:
        run["steps"], run["empty_key"] = count.steps, count.empty
        run["fresh_key"] = count.empty + count.steps[shoe.cards].sum()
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

    Each half of the word picks two. This is Lemire's method: rejecting 2**32 % left**2 of a half's
    values leaves each pair of places equally many.
    """
    half, low = u64(32), u64(2**32 - 1)
    rejected, left = run.rejected[left], left & low
    first, third = (word & low) * left, (word >> half) * left
    second, fourth = (first & low) * left, (third & low) * left
    fair = np.uint32(second) >= rejected and np.uint32(fourth) >= rejected
    return fair, (first >> half, second >> half, third >> half, fourth >> half)


@inlined
def draw(run: Run) -> u64:
    """The next card, by one step of a Fisher-Yates shuffle."""
    if not run.left:
        refill(run)
    cards, top, fair = run.cards, run.left - u64(1), False
    while not fair:
        fair, (place, _, _, _) = pick_four(run, next_word(run), run.left)
    card = cards[place]
    cards[place], cards[top] = cards[top], card
    run.left, run.key = top, run.key - run.steps[card]
    _take(run, card)
    run.history[run.dealt] = card
    run.dealt += u64(1)
    return u64(card)


@inlined
def _take(run: Run, card: np.uint8) -> None:
    for word in range(ROW_WORDS):
        run.counts[word] -= run.one_card[card, word]


@inlined
def _copy(counts: tables.Words, to: tables.Words) -> None:
    for word in range(ROW_WORDS):
        to[word] = counts[word]


@called
def refill(run: Run) -> None:
    """Fill the empty shoe with its discards, or with the spare cards if there are none.

    The discards are found from the round's history, and are left unshuffled.
    """
    if run.dealt - run.opening_dealt == run.length:
        _copy(run.spare_counts, run.counts)
        _lay_out(run)
        run.length += run.left
    else:
        _copy(run.fresh_counts, run.counts)
        for place in range(run.opening_dealt, run.dealt):
            _take(run, run.history[place])
        _lay_out(run)
    run.refills += u64(1)


@called
def _lay_out(run: Run) -> None:
    """Put the cards of `counts` in the shoe, unshuffled, and work out their key."""
    left, key = u64(0), run.empty_key
    for value in range(VALUES):
        shift = u64(tables.FIELD_BITS * (tables.FIELDS - 1 - value % tables.FIELDS))
        cards = run.counts[value // tables.FIELDS] >> shift & u64(tables.FIELD_MASK)
        for place in range(left, left + cards):
            run.cards[place] = value
        left, key = left + cards, key + cards * run.steps[value]
    run.left, run.key = left, key


@inlined
def begin_shoe(run: Run) -> None:
    """Take all the cards back, to be shuffled as they are drawn."""
    if run.refills:
        for place in range(run.size):
            run.cards[place] = run.fresh[place]
    _copy(run.fresh_counts, run.counts)
    run.left = run.length = run.size
    run.key, run.dealt, run.refills = run.fresh_key, 0, 0


@inlined
def shoe_goes_on(run: Run) -> bool:
    """Whether another round may begin before the shuffle."""
    return bool(run.length - run.left < run.cut)


@inlined
def begin_round(run: Run) -> None:
    run.dealt = run.opening_dealt = min(run.dealt, run.size)
    run.opening_left, run.opening_key = run.left, run.key
    _copy(run.counts, run.opening_counts)


@inlined
def take_back_round(run: Run) -> None:
    """Return the round's cards to the shoe, so that it can be dealt afresh."""
    _copy(run.opening_counts, run.counts)
    if run.refills:
        _lay_out(run)
    run.left, run.length = run.opening_left, run.size
    run.key, run.dealt = run.opening_key, run.opening_dealt


@inlined
def settle(collected: u64) -> tuple[u64, u64]:
    """From the sum of a spot's payoffs: its label, and its net result's place in `NETS`."""
    ending = collected >> u64(tables.LAST_BYTE) & u64(2**tables.ENDING_BITS - 1)
    return collected >> u64(tables.LAST_BYTE + tables.ENDING_BITS), collected >> u64(
        8
    ) * ending & u64(0xFF)


@inlined
def net_at(place: u64) -> int:
    return int(np.int64(place)) + tables.LOWEST_NET


@inlined
def end_round(run: Run, label: u64, net: int, out: tables.KernelOutput) -> bool:
    """Record the round in the trace, if there is one. Returns whether the shoe goes on."""
    if len(out.rounds):
        traced = out.rounds[u64(len(out.rounds) - run.wanted)]
        traced.position, traced.cards = run.size - run.opening_left, run.dealt - run.opening_dealt
        traced.label, traced.net = label, net
        for place in range(run.opening_dealt, run.dealt):
            out.cards[run.traced] = run.history[place]
            run.traced += u64(1)
    run.wanted -= 1
    return shoe_goes_on(run) and run.wanted > 0


@inlined
def end_flat_round(run: Run, collected: u64, out: tables.KernelOutput) -> bool:
    """`end_round`, for one spot whose results are counted one by one."""
    label, place = settle(collected)
    out.counts[label, place] += 1
    run.batch_net += net_at(place)
    return end_round(run, label, net_at(place), out)


@inlined
def end_batch(run: Run, wanted_before: int) -> None:
    """A batch is one or more whole shoes, so batches are independent of each other."""
    net, rounds, sums = float(run.batch_net), float(wanted_before - run.wanted), run.batch_sums
    run.batch_net = 0
    sums[0], sums[1] = sums[0] + 1, sums[1] + net * net
    sums[2], sums[3] = sums[2] + net * rounds, sums[3] + rounds * rounds
