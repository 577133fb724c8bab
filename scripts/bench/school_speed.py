"""The school: from a key to the finished frame, for each answer."""

import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from game.school.student import Goal, Student
from game.ui.school.drill import DrillScreen
from game.ui.school.quiz import Quiz
from game.ui.table.controls import KEYS
from scripts.robot import Robot


def _frame(robot: Robot, key: str) -> float:
    """In milliseconds of the main thread's time."""
    start = time.thread_time()
    robot.tap(key)
    seconds = time.thread_time() - start
    robot.settle()
    return 1000 * seconds


def _answers(robot: Robot, key: str) -> list[float]:
    """Every third is wrong."""
    robot.press(key)
    quiz, times = robot.app.screen, list[float]()
    assert isinstance(quiz, Quiz)
    while robot.app.screen is quiz and quiz.view and quiz.course:
        right = quiz.course.chart(quiz.view)
        play = right if len(times) % 3 else min(quiz.view.legal - {right}, key=str)
        times.append(_frame(robot, KEYS[play][0]))
        if isinstance(quiz, DrillScreen) and quiz.reviewing:
            robot.press("space")
    robot.press("escape")
    return times


def measure() -> Iterator[tuple[str, str]]:
    with tempfile.TemporaryDirectory() as folder:
        robot = Robot(Path(folder))
        Student(robot.seat).enrol(table="strip", goal=Goal.TRIP)
        robot.settle()
        robot.press("c")
        for label, keys in (("a drill", "hspu"), ("the exam", "e")):
            times = [each for key in keys for each in _answers(robot, key)]
            figure = f"median {statistics.median(times):.1f} ms, worst {max(times):.1f} ms"
            yield f"an answer in {label}", figure
        robot.tap("k")
        start = time.thread_time()
        robot.settle()
        yield "saving the card to carry", f"{1000 * (time.thread_time() - start):.0f} ms"
        robot.close()
