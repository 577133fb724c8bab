"""The counting ladder: a table's plan, the frames drawn meanwhile, and each rung's frames."""

import statistics
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial

from game.core import Action
from game.school.counting.rungs import Rung
from game.ui.places import Place
from game.ui.table.controls import KEYS
from scripts.robot import FRAME, Robot
from scripts.walks.counting import asking, watch


def _milliseconds(work: Callable[[], object], clock: Callable[[], float]) -> float:
    start = clock()
    work()
    return 1000 * (clock() - start)


def _spread(times: list[float]) -> str:
    return f"median {statistics.median(times):.1f} ms, worst {max(times):.1f} ms"


def measure() -> Iterator[tuple[str, str]]:
    with closing(Robot()) as robot:
        robot.sit("european")
        robot.app.visit(Place.COUNTING)
        frames, start = [], time.perf_counter()
        while robot.seat.plan() is None:
            # By the wall clock, since a frame may wait for the plan's thread.
            frames.append(_milliseconds(partial(robot.tap, "tab"), time.perf_counter))
            time.sleep(FRAME)
        yield "a table's ramp and indices", f"{time.perf_counter() - start:.1f} s, once"
        yield "a frame while they are worked out", _spread(frames)

        starts, answers = [], []
        for rung in Rung:
            robot.press(str(rung.number))
            starts.append(_milliseconds(partial(robot.tap, "space"), time.thread_time))
            if rung is not Rung.SHOE:
                watch(robot)
                right = asking(robot).question.right[0]
                robot.press("right")
                key = KEYS[right][0] if isinstance(right, Action) else "return"
                answers.append(_milliseconds(partial(robot.tap, key), time.thread_time))
            robot.press("escape", "escape")
        yield "the frame that starts a counting rung", _spread(starts)
        yield "the frame that marks a count", _spread(answers)

        robot.press("m", "down", "down", "down")
        edits = [_milliseconds(partial(robot.tap, "right"), time.thread_time) for _ in range(20)]
        yield "the frame that edits My system", _spread(edits)

        robot.seat.change_settings(counting_mode=True, show_count=True, speed="instant")
        robot.sit("strip", bankroll=1_000_000_00)
        moves = []
        while robot.seat.table.in_round or not robot.seat.table.shoe.finished:
            key = "n" if robot.seat.table.in_round else "space"
            moves.append(_milliseconds(partial(robot.tap, key), time.thread_time))
            robot.settle()
        yield "the frame of a move in counting mode", _spread(moves)
        opening = _milliseconds(partial(robot.tap, "j"), time.thread_time)
        yield "the frame that opens a shoe's report", f"{opening:.1f} ms"
