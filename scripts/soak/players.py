"""Robots that play the real game without end, and how each way of playing stands in a save."""

import random
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from itertools import count
from typing import NamedTuple

from game.core import Table
from game.daily import Attempt, DailyStore
from game.seat import Seat
from game.tour import Career
from game.ui.daily.table import DailyTable
from game.ui.tour.map import MapScreen
from game.ui.tour.table import MatchScreen
from scripts.robot import Robot
from scripts.walks.daily import clock_at

_FIRST_DAY = date(2027, 1, 1)
_BETWEEN_HANDS = ("space", "space", "space", "a", "6", "w")
"""Deal, add or drop a second spot, make a side bet, and sit a round out."""


class Standing(NamedTuple):
    progress: list[int]
    """It rises with every move."""
    facts: str
    """The cards and the chips, which must be the same wherever the progress is."""
    moment: str


class Player(NamedTuple):
    play: Callable[[Robot, random.Random], Iterator[Standing]]
    """Gives what is on show after each frame."""
    resume: Callable[[Seat], Standing]
    stakes_bankroll: bool = False


def _moment(table: Table) -> str:
    return "mid-hand" if table.in_round else "between hands"


def _at_table(seat: Seat) -> Standing:
    table = seat.table
    moves = 1 + len(seat.record.actions) if seat.record and table.in_round else 0
    hands = (table.round[1:], table.wagers) if table.round and table.in_round else None
    extras = len(table.wagers) > 1 or any(wager.side for wager in table.wagers)
    return Standing(
        [seat.save.player.rounds, seat.stats.ledger(all_time=True).tally.rebuys, moves],
        ascii((table.bankroll, table.shoe.cards[table.shoe.position :][:3], hands)),
        _moment(table) + ", with two spots or a side bet" * (table.in_round and extras),
    )


def _play_at_table(robot: Robot, source: random.Random) -> Iterator[Standing]:
    seat = robot.seat
    if not seat.table.in_round:
        seat.sit(source.choice(["classic", "strip", "european", "tourist"]))
    robot.app.go_to_table()
    while True:
        between_hands = "m" if seat.broke else source.choice(_BETWEEN_HANDS)
        robot.post_key(source.choice("hsdpuy") if seat.table.in_round else between_hands)
        robot.step(1)
        if seat.table.round:
            yield _at_table(seat)


def _on_tour(career: Career) -> Standing:
    assert not career.called_off
    match, run, settled = career.match, career.run, career.progress.matches
    facts = career.progress.to_json(), run, career.best_runs
    if match is None:
        step = 1 if run is None else 0 if run.over else 2 if run.offer else 3
        return Standing([settled, 1, step], ascii(facts), "between matches")
    shoe = match.table.shoe
    return Standing(
        [settled, 0, 0] if career.before else [settled, 2, len(match.decisions)],
        ascii((facts, match.chips, shoe.seed, shoe.position)),
        "after a match" if match.over else _moment(match.table),
    )


def _play_on_tour(robot: Robot, source: random.Random) -> Iterator[Standing]:
    robot.app.open(tour := MapScreen(robot.app))
    while not isinstance(robot.app.screen, MatchScreen):  # Or kills would come while odds load.
        robot.press("return")
    while True:
        at_table = isinstance(robot.app.screen, MatchScreen)
        deciding = at_table and tour.career.table.in_round
        robot.post_key(source.choice("hssdnr") if deciding else "return")
        robot.step(1)
        yield _on_tour(tour.career)


def _in_daily(attempt: Attempt) -> Standing:
    hands = attempt.to_json()["hands"]
    assert isinstance(hands, list)
    return Standing(
        [attempt.day.toordinal(), sum(1 + len(actions) for actions in hands)],
        ascii((hands, attempt.table.round)),
        "after the last card" if attempt.over else _moment(attempt.table),
    )


def _latest_day(seat: Seat) -> date:
    return max(DailyStore(seat).calendar.days, default=_FIRST_DAY)


def _play_daily(robot: Robot, source: random.Random) -> Iterator[Standing]:
    first = _latest_day(robot.seat)
    for day in (first + timedelta(days) for days in count()):
        with clock_at(day):
            robot.press("d", "space")
            while isinstance(screen := robot.app.screen, DailyTable):
                if screen.attempt.to_json()["hands"]:  # Until its first deal a day is not stored.
                    yield _in_daily(screen.attempt)
                robot.post_key(source.choice("hsdpu") if screen.attempt.table.in_round else "space")
                robot.step(1)
            robot.press("escape", "escape")


def _resume_daily(seat: Seat) -> Standing:
    diary = DailyStore(seat)
    attempt = diary.attempt(_latest_day(seat), _FIRST_DAY)
    assert attempt is not None
    assert not attempt.over or diary.calendar.days[attempt.day].over
    return _in_daily(attempt)


PLAYERS = {
    "free play": Player(_play_at_table, _at_table, stakes_bankroll=True),
    "tour": Player(_play_on_tour, lambda seat: _on_tour(Career(seat))),
    "daily": Player(_play_daily, _resume_daily),
}
