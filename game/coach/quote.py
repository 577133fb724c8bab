"""The rule of thumb to quote for a hand: true of the table's chart, with no exception left out."""

from collections.abc import Callable, Collection
from itertools import takewhile

from game.coach.clause import Clause, listed, pair_name, up_cards
from game.coach.thumb import cell_of, rules_of_chart
from game.core import PLAYS, Action, View
from game.odds.chart import UPCARDS, Cell, Chart, Row


def rule_to_quote(chart: Chart, view: View, motive: str = "") -> str:
    """A sentence that begins with the chart's play. `motive` ends it, if it has no conditions."""
    action, row = chart(view), Chart.row(view.hand, view.legal)
    clause = _clause(chart, action, (row, Row.of(view.total)), view.up)
    if clause is None:
        return "Stand, since a split ace takes only one card."
    own = row if row in clause.rows else Row.of(view.total)
    rather = {play for up in clause.ups for play in _before(action, cell_of(chart, own, up))}
    barred = (rather | _rather_as_a_pair(chart, view, action)) - view.legal

    def ups_for(play: Action, row: Row) -> tuple[int, ...]:
        cells = ((up, cell_of(chart, row, up)) for up in clause.ups)
        return tuple(up for up, cell in cells if play in cell and {*_before(play, cell)} <= barred)

    exceptions = {
        play: ups for play in PLAYS if play in rather - barred if (ups := ups_for(play, own))
    }
    ups = ups_for(action, own)
    if not exceptions:
        rows = _run(clause.rows, own, lambda other: ups_for(action, other) == ups)
        part = Clause(action, rows, ups)
    else:
        mostly = clause.always and own == row and 2 * len(ups) > len(UPCARDS)
        part = Clause(action, (own,), UPCARDS if mostly else ups)

    cannot = [str(play) for play in PLAYS if play in barred]
    ending = f" when you can't {listed(cannot, 'or')}" if cannot else ""
    if own != row:
        ending += f", and {_when_to_split(chart, row)}"
    elif exceptions:
        named = (f"{play} against {up_cards(where)}" for play, where in exceptions.items())
        ending += f", but {', and '.join(named)}"
    return f"{part}{ending or motive}."


def _clause(chart: Chart, action: Action, rows: Collection[Row], up: int) -> Clause | None:
    """The last one that names this play for one of these rows."""
    for rule in reversed(rules_of_chart(chart)):
        for clause in rule.clauses:
            if clause.action is action and up in clause.ups and any(r in rows for r in clause.rows):
                return clause
    return None


def _before(action: Action, cell: Cell) -> Cell:
    """What a cell would rather do."""
    return cell[: cell.index(action)] if action in cell else ()


def _rather_as_a_pair(chart: Chart, view: View, action: Action) -> set[Action]:
    """What the hand's pair row would rather do, whether or not it may be split now."""
    if view.hand.pair is None:
        return set()
    cell = cell_of(chart, Row("pair", view.hand.pair), view.up)
    return set(takewhile(lambda play: play is not action, cell)) - {Action.HIT, Action.STAND}


def _run(rows: tuple[Row, ...], row: Row, holds: Callable[[Row], bool]) -> tuple[Row, ...]:
    """`row`, and its neighbours on each side for as long as `holds` is true of them."""
    place = rows.index(row)
    lower, higher = takewhile(holds, reversed(rows[:place])), takewhile(holds, rows[place + 1 :])
    return (*reversed([*lower]), row, *higher)


def _when_to_split(chart: Chart, pair: Row) -> str:
    ups = [up for up in UPCARDS if Action.SPLIT in chart.cells[pair, up]]
    name = pair_name(pair.number)
    return f"split {name} only against {up_cards(ups)}" if ups else f"never split {name}"
