"""A table's chart as a dozen or so rules of thumb, which give it back cell for cell.

The rules come in the order in which people learn them: hit or stand, double, surrender, the pairs
and insurance. A rule about a total holds for its pair too, until another overrides it.
"""

import math
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from game import odds
from game.coach.clause import NUMBERS, Clause, listed, pair_name, sentence, verb
from game.coach.situation import INSURANCE, Situation
from game.core import PLAYS, Action, Rules
from game.odds.chart import PAIR_ONLY_TOTALS, ROWS, UPCARDS, Cell, Chart, Row

_MOST_CLAUSES = 3
_KINDS: tuple[Literal["hard", "soft"], ...] = ("hard", "soft")
_TOTALS = {kind: [Row(kind, number) for number in NUMBERS[kind]] for kind in _KINDS}
_TOTAL_OF = {Row("pair", value): Row.of(Row("pair", value).total) for value in NUMBERS["pair"]}
_PAIRS = list(_TOTAL_OF)
_PAIR_OF = {total: pair for pair, total in _TOTAL_OF.items()}

_Test = Callable[[Row, int], bool]


class RuleOfThumb(NamedTuple):
    text: str
    cells: Mapping[tuple[Row, int], Cell]
    """The part of `Chart.cells` that it settles. It has none that a later rule overrides."""
    clauses: tuple[Clause, ...]
    """The plays that the text names."""
    id: str
    """A save keeps the score of its drill under this. It names the rule's first play and cell."""
    exception: str = ""
    """A sentence on the hands that the text names and that a later rule plays otherwise."""


def rules_of_thumb(rules: Rules) -> list[RuleOfThumb]:
    """The table's basic strategy, as a person would say it. A later rule overrides an earlier."""
    thumbs = list(rules_of_chart(odds.basic_chart(rules)))
    if rules.naturals:
        thumbs.append(RuleOfThumb(never_insure(rules), {}, (), INSURANCE.id))
    return thumbs


def never_insure(rules: Rules) -> str:
    """Insurance on a blackjack is called even money only at 3:2."""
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
    writer = _Writer(chart)
    writer.hits_and_stands()
    writer.doubles_and_surrenders()
    writer.pairs()
    return tuple(_less_overridden(rule, chart) for rule in writer.rules)


def _less_overridden(rule: RuleOfThumb, chart: Chart) -> RuleOfThumb:
    """The rule with only the cells that it leaves as the chart has them, and a word on the rest."""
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


class _Writer:
    """Writes rules, and keeps the chart that those so far add up to."""

    def __init__(self, chart: Chart) -> None:
        self._chart = chart
        self._said: dict[tuple[Row, int], Cell] = {}
        self.rules: list[RuleOfThumb] = []

    def hits_and_stands(self) -> None:
        for rows in _TOTALS.values():
            plays = (Action.HIT, Action.STAND)
            by_row = [each for play in plays for each in _by_row(play, rows, self._ends_in(play))]
            sure = [clause for clause in by_row if clause.always]
            self._say(sure)
            mixed = [row for row in rows if not any(row in clause.rows for clause in sure)]
            hits, stands = (_by_up_card(play, mixed, self._ends_in(play)) for play in plays)
            self._say(stands + hits)

    def doubles_and_surrenders(self) -> None:
        for play in (Action.DOUBLE, Action.SURRENDER):
            for rows in _TOTALS.values():
                self._say(_by_row(play, rows, self._starts_with(play)))

    def pairs(self) -> None:
        splits = _by_row(Action.SPLIT, _PAIRS, lambda *at: Action.SPLIT in self._cell(*at))
        never = [row for row in _PAIRS if not any(row in clause.rows for clause in splits)]
        if splits and never:
            names = listed([pair_name(row.number) for row in never], "or")
            cells = {(row, up): self._said[row, up] for row in never for up in UPCARDS}
            text = f"Never split {names}: go by their total."
            self.rules.append(RuleOfThumb(text, cells, (), "no-split"))
        for play in (Action.HIT, Action.STAND):
            self._say(_by_row(play, _PAIRS, self._unlike_its_total(play)))
        self._say([clause for clause in splits if clause.always])
        self._say([clause for clause in splits if not clause.always])
        for play in (Action.DOUBLE, Action.SURRENDER):
            self._say(_by_row(play, _PAIRS, self._still_unsaid(play)))

    def _cell(self, row: Row, up: int) -> Cell:
        return cell_of(self._chart, row, up)

    def _ends_in(self, play: Action) -> _Test:
        return lambda row, up: self._cell(row, up)[-1] is play

    def _starts_with(self, play: Action) -> _Test:
        return lambda row, up: self._cell(row, up)[0] is play

    def _unlike_its_total(self, play: Action) -> _Test:
        """Whether a pair hits or stands, first or last, where its total does something else."""

        def test(row: Row, up: int) -> bool:
            cell, said = self._cell(row, up), self._said[row, up]
            return said != cell if cell == (play,) else cell[-1] is play is not said[-1]

        return test

    def _still_unsaid(self, play: Action) -> _Test:
        return lambda *at: self._cell(*at)[0] is play is not self._said[at][0]

    def _say(self, clauses: list[Clause]) -> None:
        """Add clauses, in as few and as even sentences as are easy to read."""
        sentences = math.ceil(len(clauses) / _MOST_CLAUSES)
        for number in range(sentences):
            start, end = (len(clauses) * part // sentences for part in (number, number + 1))
            group = clauses[start:end]
            cells = {at: cell for clause in group for at, cell in self._settled_by(clause).items()}
            self._said |= cells
            action, rows, ups = group[0]
            rule_id = f"{action.value}/{Situation(rows[0], ups[0]).id}"
            self.rules.append(RuleOfThumb(f"{sentence(group)}.", cells, tuple(group), rule_id))

    def _settled_by(self, clause: Clause) -> dict[tuple[Row, int], Cell]:
        """What the rules so far said of a cell becomes its second choice."""
        pairs = (_PAIR_OF[row] for row in clause.rows if row in _PAIR_OF)
        places = [(row, up) for row in (*clause.rows, *pairs) if row in ROWS for up in clause.ups]
        if clause.action in (Action.HIT, Action.STAND):
            return dict.fromkeys(places, (clause.action,))
        kept = (Action.SPLIT, Action.HIT, Action.STAND)
        return {
            at: (clause.action, *(play for play in self._said[at] if play in kept)) for at in places
        }


def _by_row(action: Action, rows: Iterable[Row], holds: _Test) -> list[Clause]:
    """The cells of which `holds` is true, with rows that agree in one clause."""
    groups: dict[tuple[int, ...], list[Row]] = {}
    for row in rows:
        groups.setdefault(tuple(up for up in UPCARDS if holds(row, up)), []).append(row)
    return [Clause(action, tuple(rows), ups) for ups, rows in groups.items() if ups]


def _by_up_card(action: Action, rows: list[Row], holds: _Test) -> list[Clause]:
    """The same, with up cards that agree in one clause, and the largest clause first."""
    groups: dict[tuple[Row, ...], list[int]] = {}
    for up in UPCARDS:
        groups.setdefault(tuple(row for row in rows if holds(row, up)), []).append(up)
    clauses = [Clause(action, rows, tuple(ups)) for rows, ups in groups.items() if rows]
    return sorted(clauses, key=lambda clause: -len(clause.rows) * len(clause.ups))
