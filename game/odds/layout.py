"""How the worths of standing are laid out in one table for each level of piles.

A table has a column for each pile. It has a row for each way to share the pile's pips between a
lane and a total on which the dealer draws. One more card for the dealer leads to the same lane in
a higher level, and the rows are ordered so that whole blocks of them move together.
"""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from game.core import VALUES, DealerResult, Total, total_of
from game.odds import memory
from game.odds.dealer import Dealer, pips_of
from game.odds.holdings import Floats, Ints


class Lane(NamedTuple):
    """The player's hands that have drawn so many pips in one job, and that are paid alike."""

    pips: int
    job: int
    gains: tuple[float, ...]
    """[result]: how much more they win than if the dealer busts."""


class Move(NamedTuple):
    """A card that leaves the dealer drawing, for a block of rows."""

    value: int
    rows: slice
    later_rows: slice
    """Where they lead, in the level of `value` more pips."""


class Start(NamedTuple):
    """The rows in which the dealer has only the up card."""

    column: int
    """The up card's place."""
    pips: int
    """Of the lanes."""
    rows: slice


class Level(NamedTuple):
    pips: int
    rows: slice
    """Its part of the rows of all the levels."""
    jobs: int
    """No row is of a later job than so many."""
    moves: list[Move]
    starts: list[Start]


class Layout(NamedTuple):
    levels: list[Level]
    """From the highest down."""
    jobs: Ints
    """[row]"""
    gains: Floats
    """[row, value]: the lane's gain if that card ends the dealer's hand, and otherwise 0."""


_Blocks = dict[Total, slice]
"""The rows of each of the dealer's totals, within one level."""


# A hand's lanes go by its total, so there are some 400 in play.
@memory.cached(with_plenty=512, with_little=1)
def layout_of(dealer: Dealer, lanes: tuple[Lane, ...]) -> Layout:
    """`lanes` are in ascending order."""
    lanes_by_pips: defaultdict[int, list[int]] = defaultdict(list)
    for number, lane in enumerate(lanes):
        lanes_by_pips[lane.pips].append(number)
    totals = sorted(dealer.steps, key=lambda total: (total.soft, -total.points))
    dealers_pips = [pips_of(total) - dealer.lone_up for total in totals]
    blocks: dict[int, _Blocks] = {}
    levels: list[Level] = []
    row_lanes: list[int] = []
    row_totals: list[int] = []
    for pips in range(lanes[-1].pips + max(dealers_pips), -1, -1):
        first, blocks[pips] = len(row_lanes), {}
        for number, total in enumerate(totals):
            if here := lanes_by_pips.get(pips - dealers_pips[number]):
                start = len(row_lanes) - first
                blocks[pips][total] = slice(start, start + len(here))
                row_lanes += here
                row_totals += [number] * len(here)
        if blocks[pips]:
            jobs = 1 + max(lanes[lane].job for lane in row_lanes[first:])
            moves, starts = _moves(dealer, blocks, pips), _starts(dealer, blocks[pips], pips)
            levels.append(Level(pips, slice(first, len(row_lanes)), jobs, moves, starts))

    # A card that does not end the dealer's hand gains nothing yet, and nor does a bust.
    ends = [
        [DealerResult.BUST if isinstance(step, Total) else step for step in dealer.steps[total]]
        for total in totals
    ]
    _, jobs_of_lanes, gains = map(np.array, zip(*lanes, strict=True))
    row_gains = np.take_along_axis(gains[row_lanes], np.array(ends)[row_totals], axis=1)
    return Layout(levels, jobs_of_lanes[row_lanes], row_gains)


def _starts(dealer: Dealer, blocks: _Blocks, pips: int) -> list[Start]:
    return [
        Start(column, pips - up + dealer.lone_up, blocks[total])
        for column, up in enumerate(dealer.ups)
        if (total := total_of([up])) in blocks
    ]


def _moves(dealer: Dealer, blocks: dict[int, _Blocks], pips: int) -> list[Move]:
    """Blocks that lie together in both levels make one move."""
    moves: list[Move] = []
    for value in VALUES:
        stops = None
        for total, rows in blocks[pips].items():
            if isinstance(step := dealer.steps[total][value - 1], Total):
                later = blocks[pips + value][step]
                if stops == (rows.start, later.start):
                    _, last_rows, last_later = moves.pop()
                    rows = slice(last_rows.start, rows.stop)
                    later = slice(last_later.start, later.stop)
                moves.append(Move(value, rows, later))
                stops = rows.stop, later.stop
    return moves
