"""Indices: how they change a chart, how players learn them, and the published sets."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from statistics import median
from typing import Literal, NamedTuple

from game.core import ACE, TEN, Action, Hand, View
from game.core.cards import value_name
from game.counting.systems import HI_LO, System
from game.odds.chart import PAIR_ONLY_TOTALS, Cell, Chart, Row, code_of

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
"""Indices this far from the computed ones must be for a count that starts elsewhere."""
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
    """How a counter plays at one count. Counts with the same plays give equal strategies."""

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
    """Refuse running-count indices that seem to be for a count that starts elsewhere."""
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
    """One of the chart's cells, with the indices' `plays` applied."""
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


class Departure(NamedTuple):
    """An index as players learn it: when to depart from the chart, and with which play."""

    action: Action
    number: int
    rising: bool
    """Whether the play is made from `number` up. If not, it is made below `number`."""

    def __str__(self) -> str:
        return f"{self.action} {self.when}"

    @property
    def when(self) -> str:
        count = f"{self.number:+}" if self.number else "0"
        return f"at {count} and up" if self.rising else f"below {count}"

    @property
    def note(self) -> str:
        """For a chart's cell, such as "S4+" or "H<-1"."""
        letter = code_of((self.action,))
        return f"{letter}{self.number}+" if self.rising else f"{letter}<{self.number}"


def departure(index: Index, chart: Chart) -> Departure:
    """When an index departs from the chart, and with which play.

    An index for surrender always says when to surrender. Any other is for a hand that plays on.
    """
    if index.surrenders:
        return Departure(Action.SURRENDER, index.number, bool(index.at_or_above))
    cell = chart.cells[index.row, index.up] if index.row else (Action.DECLINE,)
    usual = next((action for action in cell if action is not Action.SURRENDER), Action.HIT)
    above, below = index.at_or_above[0], index.below[0]
    return Departure(below if above is usual else above, index.number, above is not usual)


def always_surrendered(indices: Iterable[Index], chart: Chart) -> dict[Row, list[int]]:
    """The up cards against which the chart surrenders each row, and no index says otherwise."""
    indexed = {(index.row, index.up) for index in indices if index.surrenders}
    ups: dict[Row, list[int]] = {}
    for (row, up), cell in chart.cells.items():
        total = Row.of(row.total), up
        with_total = row.kind == "pair" and Action.SPLIT not in cell
        if with_total and (total in indexed or Action.SURRENDER in chart.cells.get(total, ())):
            continue
        if cell[0] is Action.SURRENDER and (row, up) not in indexed:
            ups.setdefault(row, []).append(up)
    return ups


def indices_by_cell(indices: Iterable[Index], chart: Chart) -> dict[tuple[Row, int], list[Index]]:
    """The indices that affect each cell, with surrender's first."""
    placed: dict[tuple[Row, int], list[Index]] = {}
    for index in sorted(indices, key=lambda index: not index.surrenders):
        if index.row:
            placed.setdefault((index.row, index.up), []).append(index)
    for (row, up), cell in chart.cells.items():
        total = Row.of(row.total), up
        if Action.SPLIT not in cell and total in placed:  # An unsplit pair follows its total.
            placed.setdefault((row, up), placed[total])
    return placed


def chart_notes(indices: Iterable[Index], chart: Chart) -> dict[tuple[Row, int], str]:
    """The note for each cell that has an index."""
    return {
        place: " ".join(departure(index, chart).note for index in here)
        for place, here in indices_by_cell(indices, chart).items()
    }


_HIT, _STAND, _SURRENDER = (Action.HIT,), (Action.STAND,), (Action.SURRENDER,)
_DOUBLE, _SPLIT = (Action.DOUBLE, Action.HIT), (Action.SPLIT, Action.STAND)

ILLUSTRIOUS_18 = (
    Index(*INSURANCE, 3, (Action.INSURE,), (Action.DECLINE,)),
    Index("hard", 16, TEN, 0, _STAND, _HIT),
    Index("hard", 15, TEN, 4, _STAND, _HIT),
    Index("pair", TEN, 5, 5, _SPLIT, _STAND),
    Index("pair", TEN, 6, 4, _SPLIT, _STAND),
    Index("hard", 10, TEN, 4, _DOUBLE, _HIT),
    Index("hard", 12, 3, 2, _STAND, _HIT),
    Index("hard", 12, 2, 3, _STAND, _HIT),
    Index("hard", 11, ACE, 1, _DOUBLE, _HIT),
    Index("hard", 9, 2, 1, _DOUBLE, _HIT),
    Index("hard", 10, ACE, 4, _DOUBLE, _HIT),
    Index("hard", 9, 7, 3, _DOUBLE, _HIT),
    Index("hard", 16, 9, 5, _STAND, _HIT),
    Index("hard", 13, 2, -1, _STAND, _HIT),
    Index("hard", 12, 4, 0, _STAND, _HIT),
    Index("hard", 12, 5, -2, _STAND, _HIT),
    Index("hard", 12, 6, -1, _STAND, _HIT),
    Index("hard", 13, 3, -2, _STAND, _HIT),
)
"""Don Schlesinger's Illustrious 18, and his Fab 4 below: the best-known Hi-Lo indices."""
FAB_4 = (
    Index("surrender", 14, TEN, 3, _SURRENDER, ()),
    Index("surrender", 15, TEN, 0, _SURRENDER, ()),
    Index("surrender", 15, 9, 2, _SURRENDER, ()),
    Index("surrender", 15, ACE, 1, _SURRENDER, ()),
)


def published_indices(system: System = HI_LO) -> tuple[Index, ...]:
    """Both lists as they are printed, for a shoe game with a peek and a dealer who stands on 17."""
    if system.tags != HI_LO.tags:
        raise ValueError(f"the Illustrious 18 and Fab 4 are for Hi-Lo, not for {system}")
    return ILLUSTRIOUS_18 + FAB_4
