"""The rule of thumb to quote for a hand: true of the table's chart, with no exception left out."""

from collections.abc import Callable
from itertools import takewhile

from game.coach.clause import Clause, listed, pair_name, up_cards
from game.coach.thumb import cell_of, clause_for, rules_of_chart
from game.core import PLAYS, Action, View
from game.odds.chart import UPCARDS, Chart, Row


def rule_to_quote(chart: Chart, view: View, motive: str = "") -> str:
    """A sentence that begins with the chart's play. `motive` ends it, if it has no conditions.

    It says "when you can't" only of a play that the chart would rather make with this very hand.
    """
    action, row, total = chart(view), Chart.row(view.hand, view.legal), Row.of(view.total)
    found = clause_for(rules_of_chart(chart), action, (row, total), view.up)
    if found is None:
        return "Stand, since a split ace takes only one card."
    clause = found[1]
    own = row if row in clause.rows else total
    pair = Row("pair", view.hand.pair) if view.hand.pair else None

    def rather(row: Row, up: int) -> set[Action]:
        """What the chart would rather do with a hand in `row`."""
        return set(takewhile(lambda play: play is not action, cell_of(chart, row, up)))

    def as_a_pair(up: int) -> set[Action]:
        """The same for this hand's pair, where it may not be split."""
        return rather(pair, up) - view.legal if pair and pair != row else set()

    barred = rather(own, view.up) | as_a_pair(view.up)
    for_the_pair = barred != rather(own, view.up)

    def ups_for(row: Row) -> tuple[int, ...]:
        """Those against which the play is made for the same reason."""
        return tuple(
            up
            for up in clause.ups
            if rather(row, up) | (as_a_pair(up) if for_the_pair else set()) == barred
        )

    ups = ups_for(own)
    firsts = {up: cell_of(chart, own, up)[0] for up in clause.ups if up not in ups}
    exceptions = {
        play: where
        for play in PLAYS
        if not barred and play in view.legal
        if (where := [up for up in firsts if firsts[up] is play])
    }
    if exceptions or for_the_pair:
        named = len(ups) + sum(map(len, exceptions.values()))
        mostly = exceptions and own == row and named == len(UPCARDS) < 2 * len(ups)
        part = Clause(action, (own,), UPCARDS if mostly else ups)
    else:
        part = Clause(action, _run(clause.rows, own, lambda other: ups_for(other) == ups), ups)

    cannot = [str(play) for play in PLAYS if play in barred]
    ending = f" when you can't {listed(cannot, 'or')}" if cannot else ""
    if own != row:
        ending += f", and {_when_to_split(chart, row)}"
    elif exceptions:
        others = (f"{play} against {up_cards(where)}" for play, where in exceptions.items())
        ending += f", but {', and '.join(others)}"
    words = str(part).removeprefix("Always ").capitalize() if exceptions else str(part)
    return f"{words}{ending or motive}."


def _run(rows: tuple[Row, ...], row: Row, holds: Callable[[Row], bool]) -> tuple[Row, ...]:
    """`row`, and its neighbours on each side for as long as `holds` is true of them."""
    place = rows.index(row)
    lower, higher = takewhile(holds, reversed(rows[:place])), takewhile(holds, rows[place + 1 :])
    return (*reversed([*lower]), row, *higher)


def _when_to_split(chart: Chart, pair: Row) -> str:
    ups = [up for up in UPCARDS if Action.SPLIT in chart.cells[pair, up]]
    name = pair_name(pair.number)
    return f"split {name} only against {up_cards(ups)}" if ups else f"never split {name}"
