"""The record that a run works on. Handing a loop one record, not many arrays, compiles faster."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from analysis.simulator.kernel.tables import MOST_CARDS, Generator, Shoe, Tally

LANES = 4
LANE = MOST_CARDS + 8
_MOST_OTHERS = 8
_MOST_VALUES = 16
_REFUSED = np.array([2**32 % max(left, 1) ** 2 for left in range(MOST_CARDS + 1)])

_DESK = np.dtype(
    [
        ("cards", np.uint8, LANES * LANE),
        ("source", np.uint64, 4),
        ("wanted", np.int64),  # Rounds still to count.
        ("batch_net", np.float64),
        ("batch_sums", np.float64, 4),  # Of 1, net * net, net * rounds and rounds * rounds.
        ("taped", np.uint64),  # How many cards are on the tape.
        # These never change.
        ("size", np.uint64),
        ("cut", np.uint64),
        ("spares", np.uint64),
        ("start", np.uint64),
        ("steps", np.uint64, _MOST_VALUES),
        ("refused", np.uint32, MOST_CARDS + 1),  # Tickets, by the number of cards left.
        ("fresh", np.uint8, 2 * MOST_CARDS),  # The shoe's cards, and then the spare ones.
        # These are of the one shoe that is being dealt round by round.
        ("first", np.uint64),  # Where its lane starts.
        ("length", np.uint64),  # With any spare cards that were added.
        ("settled", np.uint64),  # The cards below this place are still to be shuffled.
        ("begun", np.uint64),  # The cards from this place up are from earlier rounds.
        ("position", np.uint64),  # How many cards were gone when the round began.
        ("opening", np.uint64),  # The tally then.
        ("others", np.uint64, _MOST_OTHERS),  # Their states.
        # These are a sprint's logs.
        ("gained", np.uint64, LANES * LANE),  # The running sum of gains after each round.
        ("tallies", np.uint64, LANES * LANE),  # The tally after each round.
        ("ends", np.uint64, LANES),  # Where each lane's entries in those two end.
    ],
    align=True,
)

Desk = Any
"""One record of type `_DESK`."""


def new_generator(seed: np.random.SeedSequence) -> Generator:
    return tuple(np.random.SFC64(seed).state["state"]["state"])


def new_desk(
    shoe: Shoe, tally: Tally | None, rounds: int, seed: np.random.SeedSequence
) -> NDArray[np.void]:
    """An array of one desk, which is how numba takes a record that it may change."""
    desks = np.zeros(1, _DESK)
    desk, size, spares = desks[0], len(shoe.cards), len(shoe.spare)
    desk["cards"].reshape(LANES, LANE)[:, :size] = shoe.cards
    desk["fresh"][: size + spares] = np.append(shoe.cards, shoe.spare)
    desk["size"], desk["cut"], desk["spares"] = size, shoe.cut, spares
    desk["source"], desk["wanted"], desk["refused"] = new_generator(seed), rounds, _REFUSED
    if tally:
        desk["start"], desk["steps"][: len(tally.steps)] = tally.start, tally.steps
    return desks
