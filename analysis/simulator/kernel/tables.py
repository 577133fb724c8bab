"""What the kernel is given, and what it fills in."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy import uint64 as u64
from numpy.typing import NDArray

LABELS = 32
"""How many labels a gain can give."""
NETS = range(-128, 128)
GAIN_BITS = 10
GAIN_MASK = 2**GAIN_BITS - 1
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
MOST_CARDS = 512

TAPED = np.dtype([(name, np.int64) for name in ("position", "cards", "label", "net")])
"""One round: the cards that were gone before it, how many it took, and what it was counted as."""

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
    others: u64
    """How many players act before the one who is counted."""
    others_moves: Moves
    """Their next states, past any that choose or hide a card. A round's end leads to itself."""


class Sprint(NamedTuple):
    """The same automaton for one player, with a card for every move and state 0 between rounds.

    A move that depends on the band is a fork. Its state is where the real moves start, one for
    each band, and its gain is the step of the card that is held unseen.
    """

    moves: Moves
    gains: Words


class Tally(NamedTuple):
    """With none, a round is labelled by its gains, weighs 1, and goes by the first band."""

    start: u64
    steps: Words
    labels: NDArray[np.uint16]
    """A round is labelled by its opening tally."""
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


def new_output(labels: int, taped_rounds: int = 0) -> Output:
    counts = np.zeros((labels, len(NETS)), np.int64)
    cards = np.empty(taped_rounds * MOST_CARDS, np.uint8)
    return Output(counts, np.zeros(taped_rounds, TAPED), cards)
