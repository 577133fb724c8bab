"""Random numbers, and shuffling with them."""

import numpy as np
from numpy import uint64 as u64

from analysis.simulator.kernel.compiling import inlined
from analysis.simulator.kernel.tables import LOW_HALF, MOST_CARDS, Desk, Generator

_REFUSED = np.array([2**32 % max(left, 1) ** 2 for left in range(MOST_CARDS + 1)], np.uint32)


@inlined
def random_word(generator: Generator) -> tuple[u64, Generator]:
    """One step of SFC64, the same generator as `numpy.random.SFC64`."""
    a, b, c, counter = generator
    word = a + b + counter
    rotated = c << u64(24) | c >> u64(40)
    return word, (b ^ b >> u64(11), c + (c << u64(3)), rotated + word, counter + u64(1))


@inlined
def pick_two(ticket: u64, left: u64) -> tuple[bool, u64, u64]:
    """Whether a ticket of 32 random bits picks two places below `left`, and those places.

    This is Lemire's method: refusing 2**32 % left**2 of the tickets leaves each pair of places
    equally many.
    """
    left &= u64(LOW_HALF)
    first = ticket * left
    second = (first & u64(LOW_HALF)) * left
    return np.uint32(second) >= _REFUSED[left], first >> u64(32), second >> u64(32)


@inlined
def swap(desk: Desk, place: u64, top: u64) -> u64:
    """One step of a Fisher-Yates shuffle. Returns the card that comes to the top."""
    card = desk.cards[place]
    desk.cards[place], desk.cards[top] = desk.cards[top], card
    return u64(card)


@inlined
def load_source(desk: Desk) -> Generator:
    return desk.source[0], desk.source[1], desk.source[2], desk.source[3]


@inlined
def keep_source(desk: Desk, source: Generator) -> None:
    desk.source[0], desk.source[1], desk.source[2], desk.source[3] = source


@inlined
def shuffle(desk: Desk, first: u64, left: u64, until: u64) -> None:
    """Settle the next cards of the lane that starts at `first`, until so many are left."""
    source = load_source(desk)
    while left > until:
        word, source = random_word(source)
        fair, place, _ = pick_two(word >> u64(32), left)
        if fair:
            left -= u64(1)
            swap(desk, first + place, first + left)
    desk.settled = until
    keep_source(desk, source)
