"""Running totals, kept beside the rounds so that no screen has to add up a million of them."""

import json
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from game.coach import Grade, RoundGrade, Tally
from game.coach.cells import ChartCell
from game.coach.knowledge import Streaks, evidence
from game.coach.situation import Situation
from game.core import dollars
from game.odds.chart import Row
from game.saves import codec, spans
from game.saves.rows import Rows
from game.saves.schema import (
    ALL_TIME,
    CELLS,
    MISTAKES,
    TALLIES,
    CellRow,
    MistakeRow,
    RoundRow,
    TallyRow,
)


class Mistake(NamedTuple):
    """One kind of mistake, with what it has cost in all, in cents."""

    situation: Situation
    played: str
    advised: str
    times: int
    cost: float


class GraphPoint(NamedTuple):
    """The result and its expectation, in cents, after so many of a period's rounds."""

    rounds: int
    net: int
    expected: float


class DayResult(NamedTuple):
    day: str
    net: int


class Ledger(NamedTuple):
    tally: Tally
    mistakes: list[Mistake]
    """The costliest first."""
    graph: list[GraphPoint]
    best_day: DayResult | None = None
    """The best day of all time, whatever the ledger's period."""

    @property
    def records(self) -> list[tuple[str, str]]:
        """Each record's name and figure, as text."""
        tally, best, run = self.tally, self.best_day, self.tally.longest_run
        return [
            ("Blackjacks", f"{tally.blackjacks:,}"),
            ("Best day", dollars(best.net, signed=True) if best else "none yet"),
            ("Longest run", "1 win" if run == 1 else f"{run:,} wins"),
            ("Biggest win", dollars(tally.biggest_win, signed=True)),
        ]


def today() -> str:
    return periods(codec.now())[1]


def periods(when: str) -> tuple[str, str]:
    """The periods that a time belongs to: all time, and its day."""
    return ALL_TIME, when.partition("T")[0]


def tally(save: Rows, period: str) -> Tally:
    return codec.read_tally(_tally_row(save, period).tally)


def rounds_of(save: Rows, period: str) -> spans.Spans:
    return list(json.loads(_tally_row(save, period).spans))


def add(save: Rows, when: str, more: Tally, new_round: int | None = None) -> None:
    for period in periods(when):
        rounds = rounds_of(save, period)
        if new_round:
            spans.extend(rounds, new_round)
        total = tally(save, period).plus(more)
        save.put(TallyRow(period, codec.to_json(rounds), codec.tally_text(total)))


def with_grade(row: RoundRow, graded: RoundGrade) -> RoundRow:
    mistakes = [
        [each.subject.id, str(each.played), str(each.advice.action), each.cost]
        for each in graded.mistakes
    ]
    return row._replace(
        house=graded.house,
        choices=graded.choices,
        bets=graded.bets,
        side_house=graded.side_house,
        decisions=graded.decisions,
        mistakes=codec.to_json(mistakes),
    )


def result_tally(row: RoundRow) -> Tally:
    """What a finished round adds to the totals before it is graded."""
    return Tally.of_result(row.bet, row.net or 0, row.side_staked, row.side_net, row.blackjacks)


def grade_tally(row: RoundRow) -> Tally:
    """What a round's grade adds to the totals."""
    if row.net is None or row.house is None or row.choices is None:
        return Tally()
    mistakes = len(json.loads(row.mistakes or "[]"))
    return result_tally(row).graded(
        row.house, row.choices, row.decisions or 0, mistakes, row.bets or 0, row.side_house
    )


def count_mistakes(
    row: RoundRow, so_far: Callable[[MistakeRow], MistakeRow | None]
) -> Iterator[MistakeRow]:
    """Each total that a round's mistakes change, given a way to look up what it was."""
    for *kind, cost in json.loads(row.mistakes or "[]"):
        for period in periods(row.played_at):
            first = MistakeRow(period, *kind)
            old = so_far(first) or first
            yield old._replace(times=old.times + 1, cost=old.cost + cost)


def add_grade(save: Rows, graded: RoundGrade | None) -> None:
    """Store the grade of the oldest round without one, or pass over one that cannot be graded."""
    number = save.player.graded + 1
    if graded:
        for row in (with_grade(row, graded) for row in save.rounds(number, number)):
            add(save, row.played_at, grade_tally(row))
            total = tally(save, ALL_TIME)
            save.put(row._replace(running_expected=total.house + total.choices))
            for kind in count_mistakes(row, lambda new: save.get(MISTAKES, *new[: MISTAKES.keys])):
                save.put(kind)
        add_evidence(save, graded.grades)
    save.put(save.player._replace(graded=number))


def add_evidence(save: Rows, grades: Iterable[Grade]) -> None:
    """Update each chart cell's streak of right answers."""
    for cell, right in filter(None, map(evidence, grades)):
        new = CellRow(*cell.row, cell.up, cell.code, cell.choices)
        old = save.get(CELLS, *new[: CELLS.keys]) or new
        save.put(new._replace(streak=old.streak + 1 if right else 0))


def streaks(save: Rows) -> Streaks:
    return {
        ChartCell(Row(kind, number), up, code, choices): streak  # type: ignore[arg-type]
        for kind, number, up, code, choices, streak in save.all(CELLS)
    }


def ledger(save: Rows, period: str, mistakes: int, points: int) -> Ledger:
    """A period's totals, its costliest mistakes, and a graph of evenly spaced points."""
    kinds = sorted(save.mistakes(period), key=lambda row: (-row.cost, row))
    costliest = [Mistake(Situation.from_id(row.situation), *row[2:]) for row in kinds[:mistakes]]
    return Ledger(tally(save, period), costliest, _graph(save, period, points), _best_day(save))


def _best_day(save: Rows) -> DayResult | None:
    days = ((row.period, json.loads(row.tally)) for row in save.all(TALLIES))
    played = (DayResult(day, t["net"]) for day, t in days if day != ALL_TIME and t.get("rounds"))
    return max(played, key=lambda each: each.net, default=None)


def _tally_row(save: Rows, period: str) -> TallyRow:
    return save.get(TALLIES, period) or TallyRow(period)


def _graph(save: Rows, period: str, points: int) -> list[GraphPoint]:
    """The graded rounds of a period. Each span of them goes on from where the last one ended."""
    graded = save.player.graded
    stored = rounds_of(save, period)
    played = [[first, min(last, graded)] for first, last in stored if first <= graded]
    total = spans.size(played)
    steps = min(points, total)
    wanted = {total * step // steps for step in range(1, steps + 1)}
    graph, counted = [GraphPoint(0, 0, 0.0)], 0
    for first, last in played:
        shift, start = first - 1 - counted, graph[-1]
        numbers = {n + shift for n in wanted if first <= n + shift <= last} | {last}
        running = _running(save, numbers | {first - 1, first})
        net, expected = next((at for n, at in running if n >= first - 1), (0, 0.0))
        graph += [
            GraphPoint(number - shift, start.net + at[0] - net, start.expected + at[1] - expected)
            for number, at in running
            if number in numbers
        ]
        counted = last - shift
    return graph if played else []


def _running(save: Rows, numbers: set[int]) -> list[tuple[int, tuple[int, float]]]:
    """The result and its expectation after each of these rounds that is not lost, in order."""
    running = {0: (0, 0.0)} if 0 in numbers else {}
    for row in save.rounds_numbered(numbers):
        if row.running_net is not None and row.running_expected is not None:
            running[row.id] = row.running_net, row.running_expected
            own = (row.house or 0) + (row.choices or 0)  # So each tells of the one before it too.
            before = row.running_net - (row.net or 0), row.running_expected - own
            running.setdefault(row.id - 1, before)
    return sorted(running.items())
