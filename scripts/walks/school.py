"""Walks through the school: the first hands, the rules of thumb, the drills and the exam."""

from collections.abc import Callable, Iterator
from pathlib import Path

from game.casino import CUSTOM
from game.core import Action, Rules, View
from game.school.student import Goal, Student
from game.ui.school.card import CardScreen
from game.ui.school.drill import DrillScreen
from game.ui.school.first_hands import FirstHandsScreen
from game.ui.school.quiz import Quiz
from game.ui.table.controls import KEYS
from scripts.robot import Robot

Answerer = Callable[[View, Action], Action]
"""Gives a play, from the decision and the chart's answer to it."""


def by_the_chart(view: View, right: Action) -> Action:
    return right


def wary_of_aces(view: View, right: Action) -> Action:
    return (
        Action.STAND
        if view.total.soft and view.total.points > 16 and not view.is_insurance
        else right
    )


def always_wrong(view: View, right: Action) -> Action:
    return max(view.legal - {right}, key=lambda play: (len(str(play)), str(play)))


def answer(robot: Robot, answerer: Answerer, count: int = 1000) -> None:
    """Go through the drill or the exam on show, for at most `count` answers."""
    quiz = robot.app.screen
    assert isinstance(quiz, Quiz)
    for _ in range(count):
        if isinstance(quiz, DrillScreen) and quiz.reviewing:
            robot.press("space")
        if robot.app.screen is not quiz:
            return
        assert quiz.view is not None
        assert quiz.course is not None
        robot.press(KEYS[answerer(quiz.view, quiz.course.chart(quiz.view))][0])


def study(robot: Robot, table_name: str, goal: Goal = Goal.TRIP) -> None:
    """Open the school from the title."""
    robot.seat.change_settings(welcomed=True)
    Student(robot.seat).enrol(table=table_name, goal=goal)
    robot.press("c")


def goals(robot: Robot) -> Iterator[str]:
    robot.press("c")
    yield "school-goals"
    robot.press("1")
    yield "school-beginner"
    robot.press("g", "3")
    yield "school-counter"


def first_hands(robot: Robot) -> Iterator[str]:
    robot.press("y")
    yield "lesson-welcome"
    robot.press("space")
    yield "lesson-bet"
    robot.click("$25")
    yield "lesson-bet-placed"
    screen = robot.app.screen
    assert isinstance(screen, FirstHandsScreen)
    while not screen.hands.finished:
        robot.press("space")
        if screen.number == 0:
            robot.press("s")
            yield "lesson-corrected"
        while step := screen.hands.step:
            yield f"lesson-{screen.number + 1}-{step.action}"
            robot.press(KEYS[step.action][0])
        yield f"lesson-{screen.number + 1}-over"


def strategy(robot: Robot) -> Iterator[str]:
    study(robot, "strip")
    robot.press("l")
    yield "thumb-first"
    robot.press("space")
    answer(robot, by_the_chart)
    yield "drill-passed"
    robot.press("space")
    robot.click("Rule 13")
    yield "thumb-insurance"
    robot.press("space")
    answer(robot, always_wrong)
    yield "drill-failed"
    robot.press("space")
    robot.click("Rule 7")
    yield "thumb"
    robot.press("a")
    yield "thumb-all"
    robot.press("escape", "escape", "s")
    yield "drill"
    answer(robot, always_wrong, 1)
    yield "drill-miss"
    answer(robot, always_wrong)
    yield "drill-score"
    robot.press("space", "m")
    answer(robot, by_the_chart, 12)
    robot.press("escape", "t")
    yield "school-tables"
    robot.press("c")
    yield "school-own-rules"


def exam(robot: Robot) -> Iterator[str]:
    study(robot, "strip")
    robot.press("e")
    yield "exam-start"
    answer(robot, wary_of_aces, 30)
    yield "exam"
    answer(robot, wary_of_aces)
    robot.point("Your bet")
    robot.press("right", "right")
    yield "exam-report"
    robot.press("k")
    robot.settle()
    screen = robot.app.screen
    assert isinstance(screen, CardScreen)
    assert screen.saved, "The card would be written to the folder that is only for show."
    screen.folder = Path("Pictures", "Retro Blackjack")
    yield "card"
    robot.click("Hours")
    yield "card-back"
    robot.press("escape", "escape")
    yield "school"
    robot.press("b")
    yield "school-chart"


def awkward_courses(robot: Robot) -> Iterator[str]:
    """The table with the least to learn, and one with the most."""
    study(robot, "classic")
    robot.press("b")
    yield "chart-classic"
    robot.press("escape", "e")
    answer(robot, by_the_chart)
    yield "exam-report-perfect"
    robot.press("escape", "escape")
    most = Rules(decks=1, h17=True, das=False, max_hands=4, surrender=True, hole_card=False)
    robot.seat.sit(CUSTOM, most)
    Student(robot.seat).enrol(bet=500_00)
    study(robot, CUSTOM)
    robot.press("l", "a")
    yield "thumb-most"
    robot.press("a")
    robot.click("Rule 9")
    yield "thumb-longest"
    robot.press("escape", "e")
    answer(robot, always_wrong)
    yield "exam-report-worst"


WALKS = (goals, first_hands, strategy, exam, awkward_courses)
