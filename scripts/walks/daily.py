"""Walks through the daily, on a clock of their own."""

import random
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from datetime import date, timedelta
from unittest.mock import patch

from game.core import Action, View
from game.daily import HANDS, CalendarEntry
from game.odds import basic_chart
from game.ui.table.controls import KEYS
from scripts.robot import Robot


def clock_at(day: date) -> AbstractContextManager[object]:
    return patch("game.saves.codec.now", lambda: f"{day}T12:00:00")


def by_the_chart(view: View) -> Action:
    return basic_chart(view.rules)(view)


def play_hands(robot: Robot, count: int, choose: Callable[[View], Action]) -> None:
    for _ in range(count):
        if not robot.table.game.table.in_round:
            robot.press("space")
        while (table := robot.table.game.table).in_round:
            robot.press(KEYS[choose(table.view)][0])


def _greedily(view: View) -> Action:
    """Split whatever can be, and take small cards: the longest hands to review."""
    if Action.SPLIT in view.legal:
        return Action.SPLIT
    return Action.HIT if view.total.points < 15 else by_the_chart(view)


def daily(robot: Robot) -> Iterator[str]:
    """A Sunday, which has the most rules, in a month of six weeks."""
    today, source = date(2027, 5, 23), random.Random(3)
    costs = (0, 0, 41, 388, 1250, 2764, 9999, 123456)
    days = {
        str(today - timedelta(ago)): CalendarEntry(HANDS, ago != 13, source.choice(costs))
        for ago in (*range(1, 14), 15, 16, 17, 20)
    }
    robot.seat.keep("daily", days | {"2027-05-05": CalendarEntry(4, False)})
    robot.seat.change_settings(welcomed=True)
    with clock_at(today):
        robot.settle()
        yield "title-daily"
        robot.press("d")
        yield "daily"
        robot.press("space")
        yield "daily-sitting-down"
        play_hands(robot, 3, _greedily)
        yield "daily-between-hands"
        robot.press("space")
        yield "daily-table"
        play_hands(robot, HANDS - 3, _greedily)
        robot.press("space", "c")
        yield "daily-score"
        robot.press("r")
        for hand in "159":
            robot.click(hand)
            yield f"daily-review-{hand}"
        robot.press("escape", "escape", "escape")
        yield "title-daily-played"


def daily_single_deck(robot: Robot) -> Iterator[str]:
    """A first visit, and a day on which the exact cards overrule the chart."""
    with clock_at(date(2027, 2, 2)):
        robot.settle()
        yield "title-daily-first"
        robot.press("d")
        yield "daily-first"
        robot.click("1")
        play_hands(robot, HANDS, by_the_chart)
        robot.press("space")
        yield "daily-score-late"
        robot.press("r")
        yield "daily-review-chart"


def daily_splits(robot: Robot) -> Iterator[str]:
    """A hand split to four, on the table and in the review."""
    with clock_at(date(2027, 1, 3)):
        robot.press("d", "space")
        play_hands(robot, 3, _greedily)
        yield "daily-split"
        play_hands(robot, HANDS - 3, _greedily)
        robot.press("space")
        robot.click("Hand 3")
        yield "daily-review-split"


WALKS = (daily, daily_single_deck, daily_splits)
