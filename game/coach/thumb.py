"""A table's chart as a dozen or so rules of thumb, which reproduce it exactly.

The rules come in the order in which people learn them: hit or stand, double, surrender, the pairs
and insurance. A rule about a total holds for its pair too, until another overrides it.
"""

import math
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import takewhile
from typing import Literal, NamedTuple

from game import odds
from game.coach.clause import NUMBERS, Clause, pair_name, sentence, up_cards, verb
from game.coach.situation import INSURANCE, Situation
from game.core import PLAYS, Action, Rules, View
from game.english import listed
from game.odds.chart import PAIR_ONLY_TOTALS, ROWS, UPCARDS, Cell, Chart, Row

_MOST_CLAUSES = 3
_KINDS: tuple[Literal["hard", "soft"], ...] = ("hard", "soft")
_TOTALS = {kind: [Row(kind, number) for number in NUMBERS[kind]] for kind in _KINDS}
_TOTAL_OF = {Row("pair", value): Row.of(Row("pair", value).total) for value in NUMBERS["pair"]}
_PAIRS = list(_TOTAL_OF)
_PAIR_OF = {total: pair for pair, total in _TOTAL_OF.items()}

_Test = Callable[[Row, int], bool]


class RuleOfThumb(NamedTuple):
    """A sentence that gives the play for some cells of the chart."""

    text: str
    cells: Mapping[tuple[Row, int], Cell]
    """The part of `Chart.cells` that it decides, without what later rules override."""
    clauses: tuple[Clause, ...]
    """The plays that the text names."""
    id: str
    """The key of its drill's score in the save, made of its first play and cell."""
    exception: str = ""
    """A sentence about the hands in `text` that a later rule plays differently."""


def rules_of_thumb(rules: Rules) -> list[RuleOfThumb]:
    """The table's basic strategy in sentences. A later rule overrides an earlier one."""
    thumbs = list(rules_of_chart(odds.basic_chart(rules)))
    if rules.naturals:
        thumbs.append(RuleOfThumb(never_insure(rules), {}, (), INSURANCE.id))
    return thumbs


def never_insure(rules: Rules) -> str:
    """The rule against insurance, which on a blackjack that pays 3:2 is called even money."""
    return f"Never take insurance{' or even money' * (rules.pays == '3:2')}."


def clause_for(
    thumbs: Sequence[RuleOfThumb], action: Action, rows: Collection[Row], up: int
) -> tuple[RuleOfThumb, Clause] | None:
    """The last clause that names this play for one of these rows, with its rule."""
    for rule in reversed(thumbs):
        for clause in rule.clauses:
            if clause.action is action and up in clause.ups and any(r in rows for r in clause.rows):
                return rule, clause
    return None


def cell_of(chart: Chart, row: Row, up: int) -> Cell:
    """A row's cell. Hard 4 and soft 12 have none of their own, and go by their pair's."""
    if row in ROWS:
        return chart.cells[row, up]
    return tuple(
        play for play in chart.cells[PAIR_ONLY_TOTALS[row], up] if play is not Action.SPLIT
    )


@lru_cache(maxsize=16)
def rules_of_chart(chart: Chart) -> tuple[RuleOfThumb, ...]:
    """The rules of thumb of a chart that `basic_chart` made."""
    writer = _RuleWriter(chart)
    writer.hits_and_stands()
    writer.doubles_and_surrenders()
    writer.pairs()
    return tuple(_without_overridden(rule, chart) for rule in writer.rules)


def _without_overridden(rule: RuleOfThumb, chart: Chart) -> RuleOfThumb:
    """The rule without the cells that later rules override, which `exception` names."""
    kept = {at: cell for at, cell in rule.cells.items() if cell == chart.cells[at]}
    firsts = {at: chart.cells[at][0] for at in rule.cells}
    instead = {at: play for at, play in firsts.items() if play is not rule.cells[at][0]}
    rows, plays = {row for row, _ in instead}, [play for play in PLAYS if play in instead.values()]
    if not instead:
        exception = ""
    elif not kept:
        exception = f"That is only for when you can't {plays[0]}."
    elif len(rows) == len(plays) == 1:
        clause = Clause(plays[0], tuple(rows), tuple(up for _, up in instead))
        exception = f"But {str(clause).lower()}."
    else:
        exception = f"Later rules {listed([*map(verb, plays)], 'or')} some of these."
    return rule._replace(cells=kept, exception=exception)


class _RuleWriter:
    """Writes rules in order, and tracks the chart that they give so far."""

    def __init__(self, chart: Chart) -> None:
        self._chart = chart
        self._so_far: dict[tuple[Row, int], Cell] = {}
        self.rules: list[RuleOfThumb] = []

    def hits_and_stands(self) -> None:
        for rows in _TOTALS.values():
            plays = (Action.HIT, Action.STAND)
            by_row = [each for play in plays for each in _by_row(play, rows, self._ends_in(play))]
            sure = [clause for clause in by_row if clause.always]
            self._add(sure)
            mixed = [row for row in rows if not any(row in clause.rows for clause in sure)]
            hits, stands = (_by_up_card(play, mixed, self._ends_in(play)) for play in plays)
            self._add(stands + hits)

    def doubles_and_surrenders(self) -> None:
        for play in (Action.DOUBLE, Action.SURRENDER):
            for rows in _TOTALS.values():
                self._add(_by_row(play, rows, self._starts_with(play)))

    def pairs(self) -> None:
        splits = _by_row(Action.SPLIT, _PAIRS, lambda *at: Action.SPLIT in self._cell(*at))
        never = [row for row in _PAIRS if not any(row in clause.rows for clause in splits)]
        if splits and never:
            names = listed([pair_name(row.number) for row in never], "or")
            cells = {(row, up): self._so_far[row, up] for row in never for up in UPCARDS}
            text = f"Never split {names}: go by their total."
            self.rules.append(RuleOfThumb(text, cells, (), "no-split"))
        for play in (Action.HIT, Action.STAND):
            self._add(_by_row(play, _PAIRS, self._unlike_its_total(play)))
        self._add([clause for clause in splits if clause.always])
        self._add([clause for clause in splits if not clause.always])
        for play in (Action.DOUBLE, Action.SURRENDER):
            self._add(_by_row(play, _PAIRS, self._missing(play)))

    def _cell(self, row: Row, up: int) -> Cell:
        return cell_of(self._chart, row, up)

    def _ends_in(self, play: Action) -> _Test:
        return lambda row, up: self._cell(row, up)[-1] is play

    def _starts_with(self, play: Action) -> _Test:
        return lambda row, up: self._cell(row, up)[0] is play

    def _unlike_its_total(self, play: Action) -> _Test:
        """A test for pairs that hit or stand where their total does something else."""

        def test(row: Row, up: int) -> bool:
            cell, so_far = self._cell(row, up), self._so_far[row, up]
            return so_far != cell if cell == (play,) else cell[-1] is play is not so_far[-1]

        return test

    def _missing(self, play: Action) -> _Test:
        return lambda *at: self._cell(*at)[0] is play is not self._so_far[at][0]

    def _add(self, clauses: list[Clause]) -> None:
        """Add rules for these clauses, with at most `_MOST_CLAUSES` in each."""
        sentences = math.ceil(len(clauses) / _MOST_CLAUSES)
        for number in range(sentences):
            start, end = (len(clauses) * part // sentences for part in (number, number + 1))
            group = clauses[start:end]
            cells = {at: cell for clause in group for at, cell in self._cells_of(clause).items()}
            self._so_far |= cells
            action, rows, ups = group[0]
            rule_id = f"{action.value}/{Situation(rows[0], ups[0]).id}"
            self.rules.append(RuleOfThumb(f"{sentence(group)}.", cells, tuple(group), rule_id))

    def _cells_of(self, clause: Clause) -> dict[tuple[Row, int], Cell]:
        """The cells that a clause sets. A cell's earlier play becomes its second choice."""
        pairs = (_PAIR_OF[row] for row in clause.rows if row in _PAIR_OF)
        places = [(row, up) for row in (*clause.rows, *pairs) if row in ROWS for up in clause.ups]
        if clause.action in (Action.HIT, Action.STAND):
            return dict.fromkeys(places, (clause.action,))
        kept = (Action.SPLIT, Action.HIT, Action.STAND)
        return {
            at: (clause.action, *(play for play in self._so_far[at] if play in kept))
            for at in places
        }


def _by_row(action: Action, rows: Iterable[Row], holds: _Test) -> list[Clause]:
    """Clauses for the cells where `holds` is true, grouping rows with the same up cards."""
    groups: dict[tuple[int, ...], list[Row]] = {}
    for row in rows:
        groups.setdefault(tuple(up for up in UPCARDS if holds(row, up)), []).append(row)
    return [Clause(action, tuple(rows), ups) for ups, rows in groups.items() if ups]


def _by_up_card(action: Action, rows: list[Row], holds: _Test) -> list[Clause]:
    """Like `_by_row`, but grouping up cards. The largest clause is first."""
    groups: dict[tuple[Row, ...], list[int]] = {}
    for up in UPCARDS:
        groups.setdefault(tuple(row for row in rows if holds(row, up)), []).append(up)
    clauses = [Clause(action, rows, tuple(ups)) for rows, ups in groups.items() if rows]
    return sorted(clauses, key=lambda clause: -len(clause.rows) * len(clause.ups))


def rule_to_quote(chart: Chart, view: View, motive: str = "") -> str:
    """The rule of thumb for a hand, as a sentence with all its exceptions.

    `motive` is added if the rule has no exceptions. "When you can't" names only plays that the
    chart prefers with this very hand.
    """
    action, row, total = chart(view), Chart.row(view.hand, view.legal), Row.of(view.total)
    found = clause_for(rules_of_chart(chart), action, (row, total), view.up)
    if found is None:
        return "Stand, since a split ace takes only one card."
    clause = found[1]
    own = row if row in clause.rows else total
    pair = Row("pair", view.hand.pair) if view.hand.pair else None

    def preferred(row: Row, up: int) -> set[Action]:
        """The plays that the chart prefers to `action` for a hand in `row`."""
        return set(takewhile(lambda play: play is not action, cell_of(chart, row, up)))

    def as_a_pair(up: int) -> set[Action]:
        """The same for this hand's pair row, if the pair may not be split."""
        return preferred(pair, up) - view.legal if pair and pair != row else set()

    barred = preferred(own, view.up) | as_a_pair(view.up)
    for_the_pair = barred != preferred(own, view.up)

    def ups_for(row: Row) -> tuple[int, ...]:
        """The up cards against which the play is made for the same reason."""
        return tuple(
            up
            for up in clause.ups
            if preferred(row, up) | (as_a_pair(up) if for_the_pair else set()) == barred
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
        part = Clause(
            action, _rows_around(clause.rows, own, lambda other: ups_for(other) == ups), ups
        )

    cannot = [str(play) for play in PLAYS if play in barred]
    ending = f" when you can't {listed(cannot, 'or')}" if cannot else ""
    if own != row:
        ending += f", and {_when_to_split(chart, row)}"
    elif exceptions:
        others = (f"{play} against {up_cards(where)}" for play, where in exceptions.items())
        ending += f", but {', and '.join(others)}"
    words = str(part).removeprefix("Always ").capitalize() if exceptions else str(part)
    return f"{words}{ending or motive}."


def _rows_around(rows: tuple[Row, ...], row: Row, holds: Callable[[Row], bool]) -> tuple[Row, ...]:
    """`row`, and its neighbours on each side for as long as `holds` is true of them."""
    place = rows.index(row)
    lower, higher = takewhile(holds, reversed(rows[:place])), takewhile(holds, rows[place + 1 :])
    return (*reversed([*lower]), row, *higher)


def _when_to_split(chart: Chart, pair: Row) -> str:
    ups = [up for up in UPCARDS if Action.SPLIT in chart.cells[pair, up]]
    name = pair_name(pair.number)
    return f"split {name} only against {up_cards(ups)}" if ups else f"never split {name}"
