"""Random numbers, and drawing cards with them."""

import numpy as np
from numpy import uint64 as u64

from analysis.simulator.kernel.compiling import called, inlined
from analysis.simulator.kernel.desk import Desk
from analysis.simulator.kernel.tables import Generator


@inlined
def random_word(generator: Generator) -> tuple[u64, Generator]:
    """One step of SFC64, the same generator as `numpy.random.SFC64`."""
    a, b, c, counter = generator
    word = a + b + counter
    rotated = c << u64(24) | c >> u64(40)
    return word, (b ^ b >> u64(11), c + (c << u64(3)), rotated + word, counter + u64(1))


@inlined
def pick_four(desk: Desk, word: u64, left: u64) -> tuple[bool, tuple[u64, u64, u64, u64]]:
    """Whether a random word picks four places below `left`, and those places.

    Each half of the word is a ticket for two. This is Lemire's method: refusing 2**32 % left**2 of
    the tickets leaves each pair of places equally many.
    """
    half, low = u64(32), u64(2**32 - 1)
    refused, left = desk.refused[left], left & low
    first, third = (word & low) * left, (word >> half) * left
    second, fourth = (first & low) * left, (third & low) * left
    fair = np.uint32(second) >= refused and np.uint32(fourth) >= refused
    return fair, (first >> half, second >> half, third >> half, fourth >> half)


@inlined
def swap(desk: Desk, first: u64, place: u64, top: u64) -> u64:
    """One step of a Fisher-Yates shuffle in a lane. Returns the card that comes to the top."""
    cards = desk.cards
    card = cards[first + place]
    cards[first + place], cards[first + top] = cards[first + top], card
    return u64(card)


@inlined
def draw(desk: Desk, top: u64, unseen: u64) -> tuple[u64, u64, u64]:
    """The card below `top`, its place, and the tally while the card is still unseen."""
    if top == desk.settled:
        top, unseen = _settle_more(desk, top, unseen)
    return u64(desk.cards[top - u64(1)]), top - u64(1), unseen


@called
def _settle_more(desk: Desk, top: u64, unseen: u64) -> tuple[u64, u64]:
    """Shuffle on to the cut, or a little past it. Returns the top and the tally.

    An empty shoe is first refilled with its discards, or with the spare cards if there are none.
    """
    first, kept = desk.first, desk.source
    if top == first:
        in_play = desk.begun - first
        if in_play == desk.length:
            while desk.length < in_play + desk.spares:
                desk.cards[first + desk.length] = desk.fresh[desk.size + desk.length - in_play]
                desk.length += u64(1)
        discards, desk.begun = desk.length - in_play, first + desk.length
        while in_play:  # The cards in play become the first ones dealt.
            in_play -= u64(1)
            swap(desk, first, in_play, in_play + discards)
        while desk.start and top < first + discards:
            top, unseen = top + u64(1), unseen + desk.steps[desk.cards[top]]
        top = first + discards

    left, source = top - first, (kept[0], kept[1], kept[2], kept[3])
    until = min(left - u64(1), desk.length - desk.cut)
    while left > until:
        word, source = random_word(source)
        fair, places = pick_four(desk, word, left)
        if fair:
            for place in places:
                if place < left:  # A later pick may be of a card that an earlier one settled.
                    left -= u64(1)
                    swap(desk, first, place, left)
    desk.settled = first + left
    kept[0], kept[1], kept[2], kept[3] = source
    return top, unseen
