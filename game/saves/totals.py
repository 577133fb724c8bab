"""Running totals, kept beside the rounds so that no screen has to add up a million of them."""

from datetime import date
from sqlite3 import Connection
from typing import NamedTuple

from game.coach import Grade, RoundGrade, Tally, Verdict
from game.coach.cells import ChartCell, choices_at
from game.coach.knowledge import Streaks, evidence
from game.core import TABLES
from game.odds.chart import Row
from game.saves.errors import DamageError, is_sound
from game.saves.history import SavedRound

ALL_TIME = "all"

_STORED = Tally._fields[:-2]
_COLUMNS = ", ".join(_STORED)
_ADD_TALLY = (
    f"INSERT INTO tallies (period, first_round, {_COLUMNS}) VALUES (?, ?{', ?' * len(_STORED)}) "
    "ON CONFLICT (period) DO UPDATE SET first_round = coalesce(first_round, excluded.first_round), "
    + ", ".join(f"{field} = {field} + excluded.{field}" for field in _STORED)
)


class Mistake(NamedTuple):
    """One kind of mistake, with what it has cost in all, in cents."""

    situation: str
    played: str
    advised: str
    times: int
    cost: float


class Point(NamedTuple):
    """The result and its expectation, in cents, after so many of a period's rounds."""

    rounds: int
    net: int
    expected: float


class Ledger(NamedTuple):
    tally: Tally
    mistakes: list[Mistake]
    """The costliest first."""
    graph: list[Point]


def today() -> str:
    return date.today().isoformat()


def add(db: Connection, when: str, more: Tally, round_id: int | None = None) -> None:
    db.executemany(
        _ADD_TALLY, [(period, round_id, *more[: len(_STORED)]) for period in periods(when)]
    )


def add_grade(db: Connection, saved: SavedRound, graded: RoundGrade) -> None:
    """Store a round's grade. Rounds must be graded in order, since each extends the graph."""
    assert saved.net is not None
    before = _point(db, saved.number - 1)
    expected = before.expected + graded.house + graded.choices
    db.execute(
        "UPDATE rounds SET house = ?, choices = ?, running_net = ?, running_expected = ? "
        "WHERE id = ?",
        (graded.house, graded.choices, before.net + saved.net, expected, saved.number),
    )
    figures = (graded.house, graded.choices, graded.decisions, len(graded.mistakes))
    add(db, saved.played_at, Tally.of_grade(saved.record.bet, saved.net, *figures))
    for each in graded.grades:
        add_evidence(db, each)
        if each.verdict is Verdict.MISTAKE:
            kind = (str(each.situation), str(each.played), str(each.advice.action))
            db.executemany(
                "INSERT INTO mistakes VALUES (?, ?, ?, ?, 1, ?) "
                "ON CONFLICT (period, situation, played, advised) "
                "DO UPDATE SET times = times + 1, cost = cost + excluded.cost",
                [(period, *kind, each.cost) for period in periods(saved.played_at)],
            )


def add_evidence(db: Connection, graded: Grade) -> None:
    """Note what a decision shows of the player's knowledge of its cell."""
    if shown := evidence(graded):
        cell, right = shown
        db.execute(
            "INSERT INTO cells VALUES (?, ?, ?, ?, ?) ON CONFLICT (kind, number, up, code) "
            "DO UPDATE SET streak = (streak + 1) * excluded.streak",
            (*cell.row, cell.up, cell.code, right),
        )


def streaks(db: Connection) -> Streaks:
    return {
        ChartCell(Row(kind, number), up, code, choices_at(rules, Row(kind, number), up)): streak
        for kind, number, up, code, streak in db.execute("SELECT * FROM cells")
        if isinstance(streak, int)
        for rules in TABLES.values()
    }


def tally(db: Connection, period: str) -> Tally:
    row = db.execute(f"SELECT {_COLUMNS} FROM tallies WHERE period = ?", (period,)).fetchone()
    if row and not is_sound(row, *map(Tally.__annotations__.__getitem__, _STORED)):
        raise DamageError("the totals make no sense")
    return Tally(*row or ())


def ledger(db: Connection, period: str, mistakes: int, points: int) -> Ledger:
    """A period's totals, its costliest mistakes, and a graph of evenly spaced points."""
    costliest = db.execute(
        "SELECT situation, played, advised, times, cost FROM mistakes WHERE period = ? "
        "ORDER BY cost DESC LIMIT ?",
        (period, mistakes),
    )
    sound = [Mistake(*row) for row in costliest if is_sound(row, str, str, str, int, float)]
    luck, squared = db.execute(
        "SELECT total(luck), total(luck * luck) FROM (SELECT (net - house - choices) / bet AS luck "
        "FROM rounds WHERE ? IN (?, substr(played_at, 1, 10)))",
        (period, ALL_TIME),
    ).fetchone()
    sums = tally(db, period)._replace(card_luck=luck, card_luck_squared=squared)
    return Ledger(sums, sound, _graph(db, period, points))


def _graph(db: Connection, period: str, points: int) -> list[Point]:
    first, last = db.execute(
        "SELECT (SELECT first_round FROM tallies WHERE period = ?), "
        "coalesce((SELECT min(id) - 1 FROM rounds WHERE house IS NULL), "
        "(SELECT max(id) FROM rounds))",
        (period,),
    ).fetchone()
    if not is_sound((first, last), int, int) or last < first:
        return []
    start, rounds = _point(db, first - 1), last - first + 1
    steps = min(points, rounds)
    chosen = (_point(db, start.rounds + rounds * step // steps) for step in range(steps + 1))
    return [
        Point(at.rounds - start.rounds, at.net - start.net, at.expected - start.expected)
        for at in chosen
    ]


def _point(db: Connection, number: int) -> Point:
    row = db.execute(
        "SELECT running_net, running_expected FROM rounds WHERE id = ?", (number,)
    ).fetchone()
    return Point(number, *(row if row and is_sound(row, int, float) else (0, 0)))


def periods(when: str) -> tuple[str, str]:
    """Those that a moment belongs to."""
    return ALL_TIME, when.partition("T")[0]
