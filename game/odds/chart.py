"""Strategy charts: what to do with each total against each up card. Standard library only."""

import re
from collections.abc import Callable, Collection, Mapping
from types import MappingProxyType
from typing import Literal, NamedTuple

from game.core import ACE, BLACKJACK, PLAYS, VALUES, Action, Hand, Rules, Total, View
from game.core.cards import value_name

Cell = tuple[Action, ...]
"""Actions by preference: the first legal one is played."""


class Row(NamedTuple):
    kind: Literal["hard", "soft", "pair"]
    number: int
    """The total, or the value that is paired, with an ace as 1."""

    def __str__(self) -> str:
        return f"{self.kind} {value_name(self.number) if self.kind == 'pair' else self.number}"

    @classmethod
    def of(cls, total: Total) -> "Row":
        return cls("soft" if total.soft else "hard", total.points)


UPCARDS = (*VALUES[1:], ACE)
ROWS = (
    *(Row("hard", points) for points in range(5, BLACKJACK + 1)),
    *(Row("soft", points) for points in range(13, BLACKJACK + 1)),
    *(Row("pair", value) for value in UPCARDS),
)
"""The rows of a chart, in print order."""

_PAIR_ONLY_TOTALS = {Row("hard", 4): Row("pair", 2), Row("soft", 12): Row("pair", ACE)}
_LETTERS = {
    Action.HIT: "H",
    Action.STAND: "S",
    Action.DOUBLE: "D",
    Action.SPLIT: "P",
    Action.SURRENDER: "R",
}
_ACTIONS = {letter: action for action, letter in _LETTERS.items()}
_CELL = re.compile("[DPR]*[HS]?")  # Nothing follows H or S, so "SP" is not read as stand.
_LAST_RESORT = Rules(h17=True)


def parse_cell(text: str) -> Cell:
    """Read a cell's letters, in either case.

    >>> [str(action) for action in parse_cell("Rph")]
    ['surrender', 'split', 'hit']
    """
    letters = text.strip().upper()
    if not letters or not _CELL.fullmatch(letters) or len(set(letters)) < len(letters):
        raise ValueError(
            f"{text!r} is not a play: write H (hit), S (stand), D (double), P (split) or "
            "R (surrender), then what to do if that is not allowed, as in Dh"
        )
    return tuple(_ACTIONS[letter] for letter in letters)


class Chart:
    """A total-dependent strategy: a cell for each of `ROWS` against each of `UPCARDS`."""

    __slots__ = ("_cells", "_hash")

    def __init__(self, cells: Mapping[tuple[Row, int], Cell]) -> None:
        self._cells = {(row, up): tuple(cells.get((row, up), ())) for row in ROWS for up in UPCARDS}
        for (row, up), cell in self._cells.items():
            if not cell or not all(action in PLAYS for action in cell):
                raise ValueError(f"the chart needs a play for {row} against {value_name(up)}")
        if extra := cells.keys() - self._cells.keys():
            raise ValueError(f"a chart has no cell {extra.pop()!r}")
        self._hash = hash(tuple(self._cells.values()))

    @classmethod
    def from_rule(cls, rule: Callable[[Row, int], Cell]) -> "Chart":
        """The chart whose cells are `rule(row, up)`."""
        return cls({(row, up): rule(row, up) for row in ROWS for up in UPCARDS})

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Chart) and self._cells == other._cells

    def __hash__(self) -> int:
        return self._hash

    def __call__(self, view: View) -> Action:
        """A chart is a `Strategy`."""
        return self.action(view.hand, view.up, view.legal)

    @property
    def cells(self) -> Mapping[tuple[Row, int], Cell]:
        return MappingProxyType(self._cells)

    def code(self, row: Row, up: int) -> str:
        """A cell as charts print it, such as "H", "Ds" or "Rph"."""
        return "".join(_LETTERS[action] for action in self._cell(row, up)).capitalize()

    @staticmethod
    def row(hand: Hand, legal: Collection[Action]) -> Row:
        """The hand's row. A pair has its own only while it may be split."""
        if hand.pair is not None and Action.SPLIT in legal:
            return Row("pair", hand.pair)
        return Row.of(hand.total)

    def action(self, hand: Hand, up: int, legal: Collection[Action]) -> Action:
        """The chart's play, which is always one of `legal`. It declines insurance.

        If nothing in a pair's cell is legal, the cell of its total is tried. If nothing there is
        either, as with a bare "D" on three cards, the hand draws like a dealer who hits soft 17.
        """
        cells = self._cell(self.row(hand, legal), up) + self._cell(Row.of(hand.total), up)
        last_resort = Action.STAND if _LAST_RESORT.dealer_stops(hand.total) else Action.HIT
        for action in (*cells, last_resort, Action.STAND, Action.DECLINE):
            if action in legal:
                return action
        raise ValueError("the hand has nothing left to decide")

    def _cell(self, row: Row, up: int) -> Cell:
        """Only a pair makes hard 4 or soft 12, so these go by the rest of that pair's cell."""
        return self._cells[_PAIR_ONLY_TOTALS.get(row, row), up]
