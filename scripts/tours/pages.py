"""Tours of every screen but the table."""

import random
from collections.abc import Iterator

from game.coach import advise
from game.core import Action
from game.ui.school.strategy_drill import StrategyDrill
from scripts.robot import Robot


def first_visit(robot: Robot) -> Iterator[str]:
    yield "title-first-time"
    robot.press("y")
    yield "rules-first-time"
    robot.press("space")
    robot.press("escape")
    yield "title"
    robot.press("p", "n")
    yield "quit"
    robot.tap("y")
    yield "goodbye"


def pages(robot: Robot) -> Iterator[str]:
    robot.press("l")
    yield "statistics-empty"
    robot.press("h")
    yield "recent-empty"
    robot.sit("strip", "T")
    _play_on(robot, 400)
    robot.sit("strip", "T 9 6 7")
    robot.press("space", "b")
    yield "chart"
    robot.press("escape", "s", "l")
    yield "statistics"
    robot.press("h")
    yield "recent"
    robot.press("escape", "escape", "r")
    yield "rules"
    robot.press("escape", "t")
    yield "tables"
    robot.press("7")
    yield "custom"
    robot.press("escape", "escape", "escape", "s")
    robot.click("Four-colour suits")
    yield "settings"
    robot.press("x")
    yield "start-over"


def drills(robot: Robot) -> Iterator[str]:
    robot.sit("strip")
    robot.press("escape", "d")
    yield "drill"
    drill = robot.app.screen
    assert isinstance(drill, StrategyDrill)
    while not drill.reviewing:
        robot.press("s")
    yield "drill-miss"
    while drill.situation:
        robot.press("space" if drill.reviewing else "s")
    yield "drill-score"
    robot.press("escape", "c")
    yield "count-ready"
    robot.tap("space")
    robot.wait(3)
    yield "count-dealing"
    robot.settle()
    robot.press("-", "2")
    yield "count-asking"
    robot.press("return")
    yield "count-checked"


def _play_on(robot: Robot, rounds: int) -> None:
    """Play by the chart, with the odd slip."""
    seat, slips = robot.seat, random.Random(3)
    for _ in range(rounds):
        seat.deal(10_00)
        while seat.table.in_round:
            slip = slips.random() < 0.12 and Action.STAND in seat.table.legal_actions
            seat.play(Action.STAND if slip else advise(seat.table).action)
        seat.catch_up()


TOURS = (first_visit, pages, drills)
