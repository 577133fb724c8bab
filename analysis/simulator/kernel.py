"""The compiled loop that deals shuffled shoes into an automaton and counts the results.

It knows no blackjack, and uses nothing from other files: numba's disk cache would not notice if
they changed. Its indices are unsigned, which spares a test for a negative one at each look-up.

- move: one entry of the automaton, at `state + card`. It holds the next state, which is 0 between
  rounds, and the number of a gain.
- gain: a word of eight one-byte sums, so that one addition adds to them all. Over a round, the
  first seven collect its net result under each possible ending. The last collects the ending that
  came about, and a label to group the round by.
- seat: a shoe and the record of its rounds. Two are dealt in turn, so that the processor has work
  while one of them waits for memory.
- batch: a few whole shoes. Their rounds are logged, then counted together.
"""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy import uint64 as u64
from numpy.typing import NDArray

LABELS = 32
NETS = range(-128, 128)
GAIN_BITS = 8

_ENDING_BITS = 3
_LAST_BYTE = 56
_LOWEST_NET = NETS[0]
_NET_OFFSETS = 0x80_80_80_80_80_80_80  # Added to a round's gains, it leaves no byte negative.
_TICKET_BITS = 16
_TICKETS = 1 << _TICKET_BITS
_MOST_CARDS = 512
_MOST_SHOES_IN_BATCH = 64

SEAT = np.dtype(
    [
        ("cards", np.uint8, _MOST_CARDS),  # Dealt from the last to the first.
        ("size", np.uint64),
        ("shoes_in_batch", np.int64),
        ("shoes_dealt", np.int64),  # In this batch.
        ("log", np.uint64, _MOST_CARDS + 1),  # The running sum of gains after each round.
        ("wanted", np.int64),  # Rounds still to count.
        ("counts", np.int64, (LABELS, len(NETS))),
        ("batch_sums", np.int64, 4),  # Of 1, net * net, net * rounds and rounds * rounds.
    ]
)

Seat = Any
"""One record of type `SEAT`."""
Cursor = tuple[u64, u64, u64, u64]
"""What changes with each card: the cards left, the state, and the batch's gains and rounds."""
Generator = tuple[u64, u64, u64, u64]
Moves = NDArray[np.uint32]
Gains = NDArray[np.uint64]

_Function = TypeVar("_Function", bound=Callable[..., Any])


def gain(nets: Sequence[int] = (), ending: int = 0, label: int = 0) -> int:
    """The word that adds `nets`, one for each ending, to a round. Gains add up as integers."""
    packed = sum(net << 8 * place for place, net in enumerate(nets))
    return packed + ((label << _ENDING_BITS | ending) << _LAST_BYTE)


def new_seats(cards: NDArray[np.integer], cut: int, wanted: tuple[int, int]) -> NDArray[np.void]:
    """Two seats with `cards` in their shoes, each to count so many rounds."""
    seats = np.zeros(len(wanted), SEAT)
    seats["cards"][:, : len(cards)] = cards
    seats["size"] = len(cards)
    # At most `cut` rounds start in a shoe, so the log has room for these.
    seats["shoes_in_batch"] = min(_MOST_CARDS // cut, _MOST_SHOES_IN_BATCH)
    seats["wanted"] = wanted
    return seats


# Nothing here allocates, and with its runtime on numba would count references at every card.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def _inlined(function: _Function) -> _Function:
    return cast(_Function, numba.njit(forceinline=True, **_OPTIONS)(function))


def _cached(function: _Function) -> _Function:
    try:
        return cast(_Function, numba.njit(nogil=True, cache=True, **_OPTIONS)(function))
    except RuntimeError:  # No folder is writable, so every run compiles.
        return cast(_Function, numba.njit(nogil=True, **_OPTIONS)(function))


@_inlined
def random_word(generator: Generator) -> tuple[u64, Generator]:
    """One step of SFC64, the same generator as `numpy.random.SFC64`."""
    a, b, c, counter = generator
    word = a + b + counter
    rotated = c << u64(24) | c >> u64(40)
    return word, (b ^ b >> u64(11), c + (c << u64(3)), rotated + word, counter + u64(1))


@_inlined
def pick(bits: u64, left: u64) -> tuple[bool, u64]:
    """Whether the lowest 16 random bits pick a place below `left`, and that place.

    This is Lemire's method: refusing 65536 % left of the tickets leaves each place equally many.
    The first comparison nearly always spares the division.
    """
    product = (bits & u64(_TICKETS - 1)) * left
    rest = product & u64(_TICKETS - 1)
    fair = rest > left or (left > 0 and rest >= u64(_TICKETS) % left)
    return bool(fair), product >> u64(_TICKET_BITS)


@_inlined
def _deal(
    bits: u64, cursor: Cursor, seat: Seat, moves: Moves, gains: Gains, reserve: u64
) -> Cursor:
    """Draw a card by one step of a Fisher-Yates shuffle. A finished batch has no cards left."""
    left, state, gained, rounds = cursor
    fair, place = pick(bits, left)
    if not fair:
        return cursor
    left -= u64(1)
    card = seat.cards[place]
    seat.cards[place], seat.cards[left] = seat.cards[left], card
    move = u64(moves[state + card])
    state = move >> u64(GAIN_BITS)
    gained += gains[move & u64(2**GAIN_BITS - 1)]
    # A branch on the end of a round would be mispredicted, so each card writes to the log.
    seat.log[rounds] = gained
    rounds += u64(state == 0)
    if left <= reserve and state == 0:
        seat.shoes_dealt += 1
        left = seat["size"] if seat.shoes_dealt < seat.shoes_in_batch else u64(0)
    return left, state, gained, rounds


@_inlined
def _count_batch(seat: Seat, logged: u64) -> None:
    rounds = min(np.int64(logged), seat.wanted)
    net, before = 0, u64(0)
    for index in range(rounds):
        word = seat.log[index] - before + u64(_NET_OFFSETS)
        before = seat.log[index]
        last_byte = word >> u64(_LAST_BYTE)
        ending = last_byte & u64(2**_ENDING_BITS - 1)
        column = word >> u64(8) * ending & u64(0xFF)
        seat.counts[last_byte >> u64(_ENDING_BITS), column] += 1
        net += int(np.int64(column)) + _LOWEST_NET
    seat.wanted -= rounds
    seat.batch_sums[0] += rounds > 0
    seat.batch_sums[1] += net * net
    seat.batch_sums[2] += net * rounds
    seat.batch_sums[3] += rounds * rounds


@_inlined
def _refill(seat: Seat, moves: Moves) -> u64:
    """Put the discards back in a shoe that ran out in mid-round. Returns how many they are."""
    cards, size = seat.cards, int(np.int64(seat["size"]))
    in_play, state = 0, u64(0)
    for place in range(size - 1, -1, -1):  # Follow the shoe again, to find its last round.
        state = u64(moves[state + cards[place]]) >> u64(GAIN_BITS)
        in_play = in_play + 1 if state else 0
    discards = size - in_play
    for place in range(in_play - 1, -1, -1):  # The cards in play become the first ones dealt.
        cards[place], cards[place + discards] = cards[place + discards], cards[place]
    return u64(discards)


@_inlined
def _next_batch(cursor: Cursor, seat: Seat, moves: Moves) -> Cursor:
    """If the seat has no cards left, count its batch and shuffle for another."""
    left, state, gained, rounds = cursor
    if left:
        return cursor
    _count_batch(seat, rounds)
    seat.shoes_dealt = 0
    if state == 0 or not seat.wanted:
        return seat["size"], u64(0), u64(0), u64(0)
    finished = seat.log[rounds - u64(1)] if rounds else u64(0)
    return _refill(seat, moves), state, gained - finished, u64(0)


@_cached
def play(seats: NDArray[np.void], moves: Moves, gains: Gains, cut: u64, source: Generator) -> None:
    """Deal until both seats have counted the rounds that they want.

    The seat that finishes last is left with the cards of its last shoe in the order dealt.
    """
    one, two = seats[0], seats[1]
    reserve = one["size"] - cut
    at_one = at_two = (one["size"], u64(0), u64(0), u64(0))
    while one["wanted"] or two["wanted"]:
        while at_one[0] and at_two[0]:
            word, source = random_word(source)
            for _ in range(2):
                at_one = _deal(word, at_one, one, moves, gains, reserve)
                at_two = _deal(word >> u64(_TICKET_BITS), at_two, two, moves, gains, reserve)
                word >>= u64(2 * _TICKET_BITS)
        at_one = _next_batch(at_one, one, moves)
        at_two = _next_batch(at_two, two, moves)
