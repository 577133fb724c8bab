"""Indices, and how a player who knows some plays at a given count."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from statistics import median
from typing import Literal, NamedTuple

from game.core import ACE, Action, Hand, View
from game.core.cards import value_name
from game.odds.chart import PAIR_ONLY_TOTALS, Cell, Chart, Row

Kind = Literal["insurance", "hard", "soft", "pair", "surrender", "surrender_pair"]
Place = tuple[Kind, int, int]
"""What an index decides: its kind, hand and up card."""
INSURANCE: Place = ("insurance", 0, ACE)
"""The `place` of the insurance index."""
ROW_KINDS: dict[Kind, Literal["hard", "soft", "pair"]] = {
    "hard": "hard",
    "soft": "soft",
    "pair": "pair",
    "surrender": "hard",
    "surrender_pair": "pair",
}
"""The kind of chart row that each kind of index but insurance belongs to."""

TOP = 24
"""How many indices make the set called "top"."""

_FURTHEST_FROM_OURS = 8
"""Running counts that lie further than this from the computed ones have another start."""
_SURRENDER: Cell = (Action.SURRENDER,)


class Index(NamedTuple):
    """One play from a count up, and another below it.

    A play is a chart's cell. For surrender it is SURRENDER or nothing, which means to play on,
    and for insurance it is INSURE or DECLINE.
    """

    kind: Kind
    hand: int
    """The total, or the value that is paired; 0 for insurance."""
    up: int
    number: int
    """The count at which the play changes."""
    at_or_above: Cell
    below: Cell

    @property
    def place(self) -> Place:
        """A set has at most one index in each place."""
        return self.kind, self.hand, self.up

    @property
    def row(self) -> Row | None:
        """The chart's row, or None for insurance."""
        return None if self.kind == "insurance" else Row(ROW_KINDS[self.kind], self.hand)

    @property
    def surrenders(self) -> bool:
        """Whether it decides between surrendering and playing on."""
        return self.kind.startswith("surrender")

    @property
    def situation(self) -> str:
        """Such as "hard 16 against T"."""
        return f"{self.row or 'any hand'} against {value_name(self.up)}"

    def play(self, count: int) -> Cell:
        return self.at_or_above if count >= self.number else self.below


@dataclass(frozen=True)
class RankedIndex:
    index: Index
    worth: float
    """What it adds to basic strategy, in smallest bets for each 100 rounds."""


@dataclass(frozen=True)
class IndexStrategy:
    """How a counter plays at one count. It is equal for counts at which the play is the same."""

    chart: Chart
    insures: bool

    def __call__(self, view: View) -> Action:
        """This is a `Strategy`."""
        return Action.INSURE if self.insures and Action.INSURE in view.legal else self.chart(view)

    @classmethod
    def at(cls, count: int, chart: Chart, indices: Iterable[Index]) -> "IndexStrategy":
        """`chart`, with the cells that `indices` decide set for this count.

        An index holds for any number of cards, and after splits. Surrender is decided first, by
        its index or else by the chart. A pair follows its total's indices unless it is split.
        """
        plays = {index.place: index.play(count) for index in indices}
        changed = {(row, up): indexed_cell(chart, row, up, plays) for row, up in chart.cells}
        return cls(Chart(changed), Action.INSURE in plays.get(INSURANCE, ()))


def check_start(indices: Iterable[Index], computed: Iterable[Index], start: float) -> None:
    """Refuse running-count indices that were made for a count with another `start`."""
    ours = {index.place: index.number for index in computed}
    gap = round(median([i.number - ours[i.place] for i in indices if i.place in ours] or [0]))
    if abs(gap) > _FURTHEST_FROM_OURS:
        raise ValueError(
            f"its running counts seem to start from about {start + gap:g}, and not from {start:g}"
        )


def indexed_play(
    count: int,
    hand: Hand,
    up: int,
    legal: Collection[Action],
    chart: Chart,
    indices: Iterable[Index],
) -> Action:
    """What `IndexStrategy` plays, without the cost of making a whole chart."""
    plays = {index.place: index.play(count) for index in indices}
    if Action.DECLINE in legal:
        cell = plays.get(INSURANCE, ())
    else:
        rows = (Chart.row(hand, legal), Row.of(hand.total))
        cell = sum((indexed_cell(chart, PAIR_ONLY_TOTALS.get(r, r), up, plays) for r in rows), ())
    return next((action for action in cell if action in legal), chart.action(hand, up, legal))


def indexed_cell(chart: Chart, row: Row, up: int, plays: Mapping[Place, Cell]) -> Cell:
    """One of the chart's cells, once the indices in some places have called for these plays."""
    cell = chart.cells[row, up]
    play = plays.get((row.kind, row.number, up), cell)
    surrender = _SURRENDER if cell[0] is Action.SURRENDER else ()
    total = row
    if row.kind == "pair" and Action.SPLIT not in play:
        total = Row.of(row.total)
        play = plays.get((total.kind, total.number, up), play)
    if total.kind == "hard":
        surrender = plays.get(("surrender", total.number, up), surrender)
    if row.kind == "pair":
        surrender = plays.get(("surrender_pair", row.number, up), surrender)
    # A bare R that is not to be taken leaves a hit, as it would on a hand of three cards.
    rest = tuple(action for action in play if action is not Action.SURRENDER) or (Action.HIT,)
    return surrender + rest
