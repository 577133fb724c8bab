"""Strategy charts: what to do with each total against each up card. Standard library only."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from types import MappingProxyType
from typing import Literal, NamedTuple

from game.core import (
    ACE,
    BLACKJACK,
    PLAYS,
    VALUES,
    Action,
    Hand,
    Rules,
    Strategy,
    Total,
    View,
    total_of,
)
from game.core.cards import value_name

Cell = tuple[Action, ...]
"""Actions by preference: the first legal one is played."""


class Row(NamedTuple):
    """A line of a chart: a hard total, a soft total, or a pair.

    A pair's `number` is one of its cards, so a rule that goes by totals should ask for `total`.

    >>> tens = Row("pair", 10)
    >>> tens.number, tens.total.points, tens.total.soft
    (10, 20, False)
    """

    kind: Literal["hard", "soft", "pair"]
    number: int
    """The total, or the value that is paired, with an ace as 1."""

    def __str__(self) -> str:
        return f"{self.kind} {value_name(self.number) if self.kind == 'pair' else self.number}"

    @property
    def total(self) -> Total:
        """The total of the row's hands. A pair of aces is soft 12."""
        if self.kind == "pair":
            return total_of([self.number, self.number])
        return Total(self.number, soft=self.kind == "soft")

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

PAIR_ONLY_TOTALS = {Row("hard", 4): Row("pair", 2), Row("soft", 12): Row("pair", ACE)}
"""The totals that only a pair makes. They use that pair's cell, without the split."""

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


def code_of(cell: Cell) -> str:
    """A cell's letters, which `parse_cell` reads back."""
    return "".join(_LETTERS[action] for action in cell).capitalize()


def last_resort(total: Total) -> Action:
    """The play where nothing in a cell is legal: that of a dealer who hits soft 17."""
    return Action.STAND if _LAST_RESORT.dealer_stops(total) else Action.HIT


class Chart:
    """A total-dependent strategy: a cell for each of `ROWS` against each of `UPCARDS`.

    It prints as a table, and shows in colour in a notebook.
    """

    __slots__ = ("_cells", "_hash", "_in_order")

    def __init__(self, cells: Mapping[tuple[Row, int], Cell | Action]) -> None:
        self._cells = {
            (row, up): _checked(cells.get((row, up)), row, up) for row in ROWS for up in UPCARDS
        }
        if extra := cells.keys() - self._cells.keys():
            raise ValueError(f"a chart has no cell {extra.pop()!r}")
        self._in_order = tuple(self._cells.values())
        self._hash = hash(self._in_order)

    @classmethod
    def from_rule(cls, rule: Callable[[Row, int], Cell | Action]) -> "Chart":
        """The chart whose cells are `rule(row, up)`: one action, or several by preference.

        `up` is the value of the dealer's card, with an ace as 1.

        >>> chart = Chart.from_rule(
        ...     lambda row, up: Action.HIT if row.total.points < 15 else Action.STAND
        ... )
        >>> chart.code(Row("hard", 14), 10), chart.code(Row("pair", 10), 10)
        ('H', 'S')
        """
        return cls({(row, up): rule(row, up) for row in ROWS for up in UPCARDS})

    @staticmethod
    def from_strategy(strategy: Strategy, rules: Rules) -> "Chart":
        """The chart that plays under `rules` just as a function of a `View` does.

        If there is none, as for a function that counts cards, a ValueError says why.
        """
        from game.odds.chart.of_strategy import chart_of

        # A subclass may play differently from its cells.
        return strategy if type(strategy) is Chart else chart_of(strategy, rules)

    def __repr__(self) -> str:
        from game.odds.chart.display import as_text

        return as_text(self)

    def _repr_html_(self) -> str:
        from game.odds.chart.display import as_html

        return as_html(self)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Chart) and self._in_order == other._in_order

    def __hash__(self) -> int:
        return self._hash

    def __call__(self, view: View) -> Action:
        """A chart is a `Strategy`."""
        return self.action(view.hand, view.up, view.legal)

    @property
    def cells(self) -> Mapping[tuple[Row, int], Cell]:
        return MappingProxyType(self._cells)

    def records(self) -> list[dict[str, str | int]]:
        """A record for each cell, so that `pandas.DataFrame(chart.records())` is a tidy table."""
        return [
            {"kind": row.kind, "number": row.number, "up": up, "play": self.printed(row, up)}
            for row, up in self._cells
        ]

    def code(self, row: Row, up: int) -> str:
        """A whole cell in letters, such as "H", "Ds" or "Rph"."""
        return code_of(self._cell(row, up))

    def printed(self, row: Row, up: int) -> str:
        """A cell as charts print it, with nothing after P, since "Ph" means something else."""
        cell = self._cell(row, up)
        splits = row.kind == "pair" and Action.SPLIT in cell
        return code_of(cell[: cell.index(Action.SPLIT) + 1] if splits else cell)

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
        for action in self._cell(self.row(hand, legal), up):
            if action in legal:
                return action
        totals_cell = self._cell(Row.of(hand.total), up)
        for action in (*totals_cell, last_resort(hand.total), Action.STAND, Action.DECLINE):
            if action in legal:
                return action
        raise ValueError("the hand has nothing left to decide")

    def _cell(self, row: Row, up: int) -> Cell:
        try:
            return self._cells[PAIR_ONLY_TOTALS.get(row, row), up]
        except KeyError:
            raise ValueError(
                f"a chart has no cell for {row!r} against {up!r}: name one by a Row, such as "
                'Row("hard", 16), and an up card from 1 (ace) to 10'
            ) from None


def _checked(given: object, row: Row, up: int) -> Cell:
    cell = tuple(given) if isinstance(given, Iterable) else (given,)
    if not cell or not all(action in PLAYS for action in cell):
        raise ValueError(
            f"the chart needs a play for {row} against {value_name(up)}, such as Action.HIT or "
            f"(Action.DOUBLE, Action.STAND), not {given!r}"
        )
    return cell
