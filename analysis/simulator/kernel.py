"""The compiled loops that deal shuffled shoes into an automaton and count the results.

They know no blackjack, and are all in one file because numba's disk cache would not notice a change
in another. Indices are unsigned, which spares a test for a negative one at each look-up.

- move: one entry of an automaton, at `state + symbol`: the next state, and the number of a gain.
- gain: a word of eight one-byte sums, so that one addition adds to them all. Over a round, the
  first seven collect its net result under each possible ending. The last collects the ending that
  came about, and a label to group the round by.
- tally: a number that each card lowers by its own step once it is seen. Tables turn it into a
  round's label, and into a band, which is the symbol for a state that chooses.
- walk: to take any number of players through a round, one stage after another.
- sprint: to take one player through four shoes at once, each in its own lane, with hardly a branch
  that depends on the cards. Whatever a sprint cannot finish is walked.
- batch: the shoes of one sprint, or one walked shoe. Batches are independent of each other.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy import uint64 as u64
from numpy.typing import NDArray

from analysis.simulator.compiling import cached, called, inlined

LABELS = 32
"""How many labels a gain can give."""
NETS = range(-128, 128)
GAIN_BITS = 10
FORK = 2 ** (GAIN_BITS - 1)
"""The first gain number that marks a fork."""

OWN, OPEN, HIDE, LOOK, SHOW = range(5)
"""The kinds of stage. In the first, each player in turn draws or chooses. In the others, all the
players move by the same card: a new one that is seen, a new one that is held unseen, the held one,
or the held one as it is seen."""

_ENDING_BITS = 3
_LAST_BYTE = 56
_LOWEST_NET = NETS[0]
_NET_OFFSETS = 0x80_80_80_80_80_80_80  # Added to a round's gains, it leaves no byte negative.
_LOW_HALF = 2**32 - 1
_MOST_CARDS = 512
_MOST_PLAYERS = 8
_LANES = 4
_LANE = _MOST_CARDS + 8
_REFUSED = np.array([2**32 % max(left, 1) ** 2 for left in range(_MOST_CARDS + 1)], np.uint32)

DESK = np.dtype(
    [
        ("cards", np.uint8, _LANES * _LANE),  # A lane's are dealt from its last to its first.
        ("gained", np.uint64, _LANES * _LANE),  # The running sum of gains after each round.
        ("tallies", np.uint64, _LANES * _LANE),  # The tally after each round.
        ("ends", np.uint64, _LANES),  # Where each lane's entries in those two end.
        ("states", np.uint64, _MOST_PLAYERS),
        ("source", np.uint64, 4),
        ("length", np.uint64),  # Of the shoe that is being walked.
        ("begun", np.uint64),  # How many cards it had left when the round began.
        ("settled", np.uint64),  # How many it will have left when their order is still open.
        ("wanted", np.int64),  # Rounds still to count.
        ("taped", np.uint64, 2),  # Rounds and cards.
        ("batch_net", np.float64),
        ("batch_sums", np.float64, 4),  # Of 1, net * net, net * rounds and rounds * rounds.
    ],
    align=True,
)
TAPED = np.dtype([(name, np.int64) for name in ("position", "cards", "label", "net")])
"""One round: the cards that were gone before it, how many it took, and what it was counted as."""

Desk = Any
"""One record of type `DESK`."""
Generator = tuple[u64, u64, u64, u64]
Cursor = tuple[u64, u64, u64, u64]
"""What changes with each card of a lane: the last move, the gains, the tally and the log's end."""
Row = tuple[Generator, u64, Cursor, Cursor, Cursor, Cursor]
"""The random source, the cards left in each lane, and the four lanes' cursors."""
Cards = NDArray[np.uint8]
Moves = NDArray[np.uint32]
Words = NDArray[np.uint64]


class Walk(NamedTuple):
    """An automaton whose states are in order of stage, with each stage's choosers first."""

    moves: Moves
    gains: Words
    stages: Words
    """A row for each: its kind, the end of its states that choose, and the end of them all."""
    players: int
    """Only the last is counted, and only the last chooses by the band."""
    others_band: u64


class Sprint(NamedTuple):
    """The same automaton for one player, with a card for every move and state 0 between rounds.

    A move that depends on the band is a fork. Its state is where the real moves start, one for
    each band, and its gain is the step of the card that is held unseen.
    """

    moves: Moves
    gains: Words


class Tally(NamedTuple):
    start: u64
    steps: Words
    labels: NDArray[np.uint16]
    """A round is labelled by its opening tally. If this is empty, its gains label it."""
    bands: NDArray[np.uint16]
    stakes: NDArray[np.float64]
    """By label, what a round weighs in the sums over batches."""


class Shoe(NamedTuple):
    cards: Cards
    cut: u64
    spare: Cards
    """What is added if one round takes every card."""


class Output(NamedTuple):
    counts: NDArray[np.int64]
    """Rounds by label and by place in `NETS`."""
    rounds: NDArray[np.void]
    """The tape, which is left empty unless each round is wanted."""
    cards: Cards


def gain(nets: Sequence[int] = (), ending: int | None = None, label: int = 0) -> int:
    """The word that adds `nets`, one for each ending, to a round. Gains add up as integers.

    Each round has one gain with an ending.
    """
    packed = sum(net << 8 * place for place, net in enumerate(nets))
    packed += label << _ENDING_BITS + _LAST_BYTE
    return (packed if ending is None else packed + (ending << _LAST_BYTE) + _NET_OFFSETS) % 2**64


def new_generator(seed: np.random.SeedSequence) -> Generator:
    return tuple(np.random.SFC64(seed).state["state"]["state"])


def new_desk(shoe: Shoe, rounds: int, seed: np.random.SeedSequence) -> NDArray[np.void]:
    desk = np.zeros(1, DESK)
    desk["cards"].reshape(_LANES, _LANE)[:, : len(shoe.cards)] = shoe.cards
    desk["source"] = new_generator(seed)
    desk["wanted"] = rounds
    return desk


def new_output(labels: int, taped_rounds: int = 0) -> Output:
    counts = np.zeros((labels, len(NETS)), np.int64)
    cards = np.empty(taped_rounds * _MOST_CARDS, np.uint8)
    return Output(counts, np.zeros(taped_rounds, TAPED), cards)


# Drawing cards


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
    left &= u64(_LOW_HALF)
    first = ticket * left
    second = (first & u64(_LOW_HALF)) * left
    return np.uint32(second) >= _REFUSED[left], first >> u64(32), second >> u64(32)


@inlined
def _swap(desk: Desk, place: u64, top: u64) -> u64:
    """One step of a Fisher-Yates shuffle. Returns the card that comes to the top."""
    card = desk.cards[place]
    desk.cards[place], desk.cards[top] = desk.cards[top], card
    return u64(card)


@inlined
def _source(desk: Desk) -> Generator:
    return desk.source[0], desk.source[1], desk.source[2], desk.source[3]


@inlined
def _keep(desk: Desk, source: Generator) -> None:
    desk.source[0], desk.source[1], desk.source[2], desk.source[3] = source


@inlined
def _shuffle(desk: Desk, first: u64, left: u64, until: u64) -> None:
    """Settle the next cards of the lane that starts at `first`, until so many are left."""
    source = _source(desk)
    while left > until:
        word, source = random_word(source)
        fair, place, _ = pick_two(word >> u64(32), left)
        if fair:
            left -= u64(1)
            _swap(desk, first + place, first + left)
    desk.settled = until
    _keep(desk, source)


@called
def _settle_more(desk: Desk, first: u64, left: u64, spare: Cards, steps: Words) -> tuple[u64, u64]:
    """Settle a few more cards. Returns how many are left, and what a refill adds to the tally.

    An empty shoe is refilled with its discards, or with the spare cards if there are none.
    """
    added = u64(0)
    if not left:
        in_play = desk.begun
        if in_play == desk.length:
            for card in spare:
                desk.cards[first + desk.length] = card
                desk.length += u64(1)
        left, desk.begun = desk.length - in_play, desk.length
        while in_play:  # The cards in play become the first ones dealt.
            in_play -= u64(1)
            _swap(desk, first + in_play, first + in_play + left)
        for place in range(first, first + left):
            added += steps[desk.cards[place]]
    _shuffle(desk, first, left, left - min(left, u64(4)))
    return left, added


# Counting rounds


@inlined
def _outcome(gained: u64) -> tuple[u64, u64]:
    """The label in a round's gains, and the place of its net result in `NETS`."""
    ending = gained >> u64(_LAST_BYTE) & u64(2**_ENDING_BITS - 1)
    return gained >> u64(_LAST_BYTE + _ENDING_BITS), gained >> u64(8) * ending & u64(0xFF)


@inlined
def _end_batch(desk: Desk, wanted_before: int) -> None:
    net, rounds = desk.batch_net, float(wanted_before - desk.wanted)
    desk.batch_net = 0
    desk.batch_sums[0] += 1
    desk.batch_sums[1] += net * net
    desk.batch_sums[2] += net * rounds
    desk.batch_sums[3] += rounds * rounds


@inlined
def _tape(
    desk: Desk, out: Output, first: u64, left: u64, gone: u64, label: u64, net: np.int64
) -> None:
    taped = out.rounds[desk.taped[0]]
    taped.position, taped.cards, taped.label, taped.net = gone, desk.begun - left, label, net
    desk.taped[0] += u64(1)
    for number in range(desk.begun - left):
        out.cards[desk.taped[1]] = desk.cards[first + desk.begun - u64(number + 1)]
        desk.taped[1] += u64(1)


# Walking


@inlined
def _draw(
    desk: Desk, first: u64, left: u64, unseen: u64, shoe: Shoe, tally: Tally
) -> tuple[u64, u64, u64]:
    """The next card, how many are left after it, and the tally while it is still unseen."""
    if left == desk.settled:
        left, added = _settle_more(desk, first, left, shoe.spare, tally.steps)
        unseen += added
    left -= u64(1)
    return u64(desk.cards[first + left]), left, unseen


@inlined
def _walk_round(
    desk: Desk, first: u64, left: u64, unseen: u64, shoe: Shoe, walk: Walk, tally: Tally
) -> tuple[u64, u64, u64]:
    """The last player's gains, and then the cards left and the tally."""
    gained = held = earliest = u64(0)
    for player in range(_MOST_PLAYERS):
        desk.states[player] = 0
    for stage in range(len(walk.stages)):
        kind, choosers, end = walk.stages[stage, 0], walk.stages[stage, 1], walk.stages[stage, 2]
        while earliest < end:
            earliest, gains = u64(_LOW_HALF), u64(0)
            if kind == OWN:
                for player in range(walk.players):
                    state, gains = desk.states[player], u64(0)
                    while state < end:
                        if state >= choosers:
                            symbol, left, unseen = _draw(desk, first, left, unseen, shoe, tally)
                            unseen -= tally.steps[symbol]
                        elif player < walk.players - 1:
                            symbol = walk.others_band
                        else:
                            symbol = u64(tally.bands[unseen])
                        move = u64(walk.moves[state + symbol])
                        state = move >> u64(GAIN_BITS)
                        gains += walk.gains[move & u64(2**GAIN_BITS - 1)]
                    desk.states[player], earliest = state, min(earliest, state)
            else:
                card = held
                if kind < LOOK:
                    card, left, unseen = _draw(desk, first, left, unseen, shoe, tally)
                if kind == HIDE:
                    held = card
                elif kind != LOOK:
                    unseen -= tally.steps[card]
                move = u64(0)
                for player in range(walk.players):
                    state = desk.states[player]
                    move = u64(walk.moves[state + card]) if state < end else state << u64(GAIN_BITS)
                    state = move >> u64(GAIN_BITS)
                    desk.states[player], earliest = state, min(earliest, state)
                gains = walk.gains[move & u64(2**GAIN_BITS - 1)]
            gained += gains
    return gained, left, unseen


@called
def _walk_shoe(desk: Desk, first: u64, shoe: Shoe, walk: Walk, tally: Tally, out: Output) -> None:
    """Play and count the shoe in the lane that starts at `first`."""
    desk.length = left = u64(len(shoe.cards))
    unseen = tally.start
    while desk.length - left < shoe.cut and desk.wanted:
        opening, gone, desk.begun = unseen, desk.length - left, left
        gained, left, unseen = _walk_round(desk, first, left, unseen, shoe, walk, tally)
        label, column = _outcome(gained)
        if len(tally.labels):
            label = u64(tally.labels[opening])
        net = np.int64(column) + _LOWEST_NET
        out.counts[label, column] += 1
        desk.batch_net += tally.stakes[label] * net
        desk.wanted -= 1
        if len(out.rounds):
            _tape(desk, out, first, left, gone, label, net)
    if desk.length > len(shoe.cards):
        for place in range(len(shoe.cards)):
            desk.cards[first + u64(place)] = shoe.cards[place]


@cached
def walk_shoes(desks: NDArray[np.void], shoe: Shoe, walk: Walk, tally: Tally, out: Output) -> None:
    """Deal one shoe after another, until the desk has counted the rounds that it wants."""
    desk, size = desks[0], u64(len(shoe.cards))
    while desk.wanted:
        wanted = desk.wanted
        _shuffle(desk, u64(0), size, size - shoe.cut)
        _walk_shoe(desk, u64(0), shoe, walk, tally, out)
        _end_batch(desk, wanted)


# Sprinting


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
    low_is_fair, first, second = pick_two(word & u64(_LOW_HALF), left)
    high_is_fair, third, fourth = pick_two(word >> u64(32), left)
    if low_is_fair and high_is_fair:
        left -= u64(1)
        first = _swap(desk, first, left)
        second = _swap(desk, second + u64(_LANE), left + u64(_LANE))
        third = _swap(desk, third + u64(2 * _LANE), left + u64(2 * _LANE))
        fourth = _swap(desk, fourth + u64(3 * _LANE), left + u64(3 * _LANE))
        one = _step(desk, first, one, sprint, tally, tallied)
        two = _step(desk, second, two, sprint, tally, tallied)
        three = _step(desk, third, three, sprint, tally, tallied)
        four = _step(desk, fourth, four, sprint, tally, tallied)
    return source, left, one, two, three, four


@called
def _sprint_shoes(desk: Desk, shoe: Shoe, sprint: Sprint, tally: Tally, tallied: bool) -> u64:
    """Deal the lanes until each has ended its last round. Returns how many cards each has left.

    A lane that has ended goes on with the rest, in rounds that are not counted. One that is still
    in its last round when the cards run out is given an end of 0.
    """
    size, fresh = u64(len(shoe.cards)), (u64(0), u64(0), tally.start)
    row = (
        _source(desk),
        size,
        (*fresh, u64(0)),
        (*fresh, u64(_LANE)),
        (*fresh, u64(2 * _LANE)),
        (*fresh, u64(3 * _LANE)),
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
    for lane in range(_LANES):
        ends[lane] = (ends[lane] + u64(1)) * u64(over[lane])
    _keep(desk, row[0])
    return row[1]


@inlined
def _count_lane(desk: Desk, first: u64, end: u64, tally: Tally, out: Output, tallied: bool) -> None:
    before, opening, columns, staked = u64(0), tally.start, u64(0), 0.0
    for index in range(first, end):
        label, column = _outcome(desk.gained[index] - before)
        before = desk.gained[index]
        if tallied:
            label, opening = u64(tally.labels[opening]), desk.tallies[index]
            staked += tally.stakes[label] * (np.int64(column) + _LOWEST_NET)
        out.counts[label, column] += 1
        columns += column
    rounds = np.int64(end - first)
    desk.batch_net += staked if tallied else np.int64(columns) + rounds * _LOWEST_NET
    desk.wanted -= rounds


@inlined
def _sprint(
    desk: Desk, shoe: Shoe, sprint: Sprint, walk: Walk, tally: Tally, out: Output, tallied: bool
) -> None:
    while desk.wanted:
        wanted = desk.wanted
        left = _sprint_shoes(desk, shoe, sprint, tally, tallied)
        for lane in range(_LANES):
            first, end = u64(lane * _LANE), desk.ends[lane]
            if end and end - first <= u64(desk.wanted) and not len(out.rounds):
                _count_lane(desk, first, end, tally, out, tallied)
            else:
                desk.settled = left
                _walk_shoe(desk, first, shoe, walk, tally, out)
        _end_batch(desk, wanted)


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
