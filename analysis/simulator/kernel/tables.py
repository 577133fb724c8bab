"""What the kernel is given, and what it fills in."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy import uint64 as u64
from numpy.typing import NDArray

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

ENDING_BITS = 3
LAST_BYTE = 56
LOWEST_NET = NETS[0]
_NET_OFFSETS = 0x80_80_80_80_80_80_80  # Added to a round's gains, it leaves no byte negative.
LOW_HALF = 2**32 - 1
MOST_CARDS = 512
MOST_PLAYERS = 8
LANES = 4
LANE = MOST_CARDS + 8

DESK = np.dtype(
    [
        ("cards", np.uint8, LANES * LANE),  # A lane's are dealt from its last to its first.
        ("gained", np.uint64, LANES * LANE),  # The running sum of gains after each round.
        ("tallies", np.uint64, LANES * LANE),  # The tally after each round.
        ("ends", np.uint64, LANES),  # Where each lane's entries in those two end.
        ("states", np.uint64, MOST_PLAYERS),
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
    packed += label << ENDING_BITS + LAST_BYTE
    return (packed if ending is None else packed + (ending << LAST_BYTE) + _NET_OFFSETS) % 2**64


def new_generator(seed: np.random.SeedSequence) -> Generator:
    return tuple(np.random.SFC64(seed).state["state"]["state"])


def new_desk(shoe: Shoe, rounds: int, seed: np.random.SeedSequence) -> NDArray[np.void]:
    desk = np.zeros(1, DESK)
    desk["cards"].reshape(LANES, LANE)[:, : len(shoe.cards)] = shoe.cards
    desk["source"] = new_generator(seed)
    desk["wanted"] = rounds
    return desk


def new_output(labels: int, taped_rounds: int = 0) -> Output:
    counts = np.zeros((labels, len(NETS)), np.int64)
    cards = np.empty(taped_rounds * MOST_CARDS, np.uint8)
    return Output(counts, np.zeros(taped_rounds, TAPED), cards)
