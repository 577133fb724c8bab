"""The kernel's inputs and outputs. This module does not load numba."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy import uint64 as u64
from numpy.typing import NDArray

# What the kernel has room for.
MAX_ENDINGS = 7
MAX_CARDS = 512
MAX_SPOTS = 8
VALUES = 10
"""How many kinds of card there are, at most."""
LABELS = 32
"""How many labels a payoff can give."""
NETS = range(-128, 128)
"""The net results that one spot can have."""

PAYOFF_BITS = 9
PAYOFF_MASK = 2**PAYOFF_BITS - 1
ENDING_BITS = 3
LAST_BYTE = 8 * MAX_ENDINGS
LOWEST_NET = NETS[0]
_NET_OFFSETS = 0x80_80_80_80_80_80_80  # Added to a round's payoffs, it leaves no byte negative.

FIELDS, FIELD_BITS, FIELD_MASK = 4, 16, 2**16 - 1
ROW_WORDS = 3
"""A number for each kind of card fits in the fields of this many words."""

OWN, OPEN, HIDE, LOOK, SHOW = range(5)
"""The kinds of stage. In OWN, each spot in turn draws or chooses. In the others, all spots move by
the same card: a new one face up (OPEN) or face down (HIDE), or that held card, still face down
(LOOK) or turned up (SHOW)."""

ROUNDS, WINS, SQUARES, POSITIONS = range(4)
"""The sums that a counter's run keeps for each label: of rounds, of their results less luck, of
their results squared, and of the positions before the cut card at which the label held."""

TRACED = np.dtype([(name, np.int64) for name in ("position", "cards", "label", "net")])
"""One round: the cards that were gone before it, how many it took, and what it was counted as."""

Cards = NDArray[np.uint8]
Moves = NDArray[np.uint32]
Words = NDArray[np.uint64]


class KernelShoe(NamedTuple):
    cards: Cards
    cut: int
    spare: Cards
    """What is added if one round takes every card."""


class SoloAutomaton(NamedTuple):
    """An automaton for one spot, with a card for every move and state 0 between rounds."""

    moves: Moves
    payoffs: Words


class StagedAutomaton(NamedTuple):
    """An automaton whose states are in order of stage, with each stage's choosers first."""

    moves: Moves
    payoffs: Words
    stages: Words
    """A row for each: its kind, the end of its states that choose, and the end of them all."""
    spots: u64
    """How many spots the player has."""
    others: u64
    """How many spots act before those, by the first strategy."""
    others_moves: Moves
    """Their next states, past any that choose or hide a card. A round's end leads to itself."""


class CountTables(NamedTuple):
    """The tables that turn a count key into a counter's label and strategy."""

    empty: u64
    """The key with no card unseen."""
    steps: Words
    labels: NDArray[np.uint16]
    strategies: NDArray[np.uint16]


class CardValues(NamedTuple):
    """The value of each card in each state of a `StagedAutomaton`, in whole steps from 0 up.

    They are control variates: any numbers leave the mean of luck at 0, and better ones remove more
    variance. They are packed `in_fields`, and no sum over a shoe may overflow a field.
    """

    step: float
    of_moves: Words
    """By move: the value of its payoff and of all that follow."""
    of_pending: Words
    """By pending payoff and shared move: that payoff's value."""
    possible: Words
    """By shared move: 0 where the state rules that card out, and otherwise 1."""
    pending: Words
    """By payoff number: where it starts in `of_pending`, or 0 if no ending changes its value."""
    offsets: Words
    """By stage: what to take from a move's number to get its number among the shared moves, which
    are those of all the stages but `OWN` ones."""
    pays: NDArray[np.bool_]
    """By stage: whether `of_moves` has anything but 0 there."""


def in_fields(numbers: NDArray[np.generic], *, backwards: bool = False) -> Words:
    """Whole numbers, packed four to a word from its lowest field up, or `backwards`."""
    shifts = np.arange(0, 64, FIELD_BITS, dtype=u64)[:: -1 if backwards else 1]
    return np.asarray((numbers.astype(u64).reshape(-1, FIELDS) << shifts).sum(axis=1))


class KernelOutput(NamedTuple):
    counts: NDArray[np.int64]
    """Rounds by label and by place in `NETS`. A counter's run leaves it empty."""
    rounds: NDArray[np.void]
    """The trace, which is empty unless each round is to be listed."""
    cards: Cards


def new_output(labels: int, traced_rounds: int = 0) -> KernelOutput:
    counts = np.zeros((labels, len(NETS)), np.int64)
    cards = np.empty(traced_rounds * MAX_CARDS, np.uint8)
    return KernelOutput(counts, np.zeros(traced_rounds, TRACED), cards)


def payoff(nets: Sequence[int] = (), ending: int | None = None, label: int = 0) -> int:
    """The word that adds `nets`, one for each ending, to a round. Payoffs add up as integers.

    Each round has one payoff with an ending.
    """
    if len(nets) > MAX_ENDINGS or (ending or 0) >= MAX_ENDINGS:
        raise ValueError(f"the simulator has room for {MAX_ENDINGS} ways for a round to end")
    packed = sum(net << 8 * place for place, net in enumerate(nets))
    packed += label << ENDING_BITS + LAST_BYTE
    return (packed if ending is None else packed + (ending << LAST_BYTE) + _NET_OFFSETS) % 2**64


def unpacked(payoffs: Words, ends: NDArray[np.bool_]) -> tuple[NDArray[np.int64], Words]:
    """The nets of payoffs, and their endings. `ends` says which of them have one."""
    words = np.where(ends, payoffs, payoffs + u64(_NET_OFFSETS))
    nets = words[..., None] >> np.arange(0, LAST_BYTE, 8, dtype=u64) & u64(0xFF)
    return nets.astype(np.int64) + LOWEST_NET, words >> u64(LAST_BYTE) & u64(2**ENDING_BITS - 1)
