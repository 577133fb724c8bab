"""One measured session at a full table, with music, in real time. It prints its figures as JSON."""

import gc
import json
import statistics
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.casino import CHAIRS
from game.core import Action
from game.engine import WindowClosed
from game.saves import Settings
from game.ui.launch import configure_threads
from game.ui.presses import KEY_HABIT_SECONDS
from game.ui.table.playback import REMARK_SECONDS
from scripts import worst_case
from scripts.robot import FRAME, Robot

import pygame  # isort: skip

ROUNDS = 8
IDLE_SECONDS = 10
_SETTINGS = {"welcomed": True, "companions": CHAIRS, "show_odds": True, "show_count": True}
_SCREENS = {
    "statistics": "l",
    "recent hands": "h",
    "chart": "b",
    "rules": "r",
    "tables": "t",
}


def peak_memory() -> int:
    """In kB. Unlike getrusage, this does not count the process that started this one."""
    return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0])


def _run(robot: Robot, until: Callable[[], bool], frames: list[float]) -> None:
    """The engine's loop at its own pace, with each frame's work timed."""
    clock = pygame.time.Clock()
    while not until():
        clock.tick(1 / FRAME)
        start = time.perf_counter()
        robot.step()
        frames.append(time.perf_counter() - start)


def _pause(robot: Robot, seconds: float) -> None:
    end = time.perf_counter() + seconds
    _run(robot, lambda: time.perf_counter() > end, [])


def _press(robot: Robot, key: str, frames: list[float]) -> None:
    """Time every frame from a key press until the cards have landed."""
    _pause(robot, KEY_HABIT_SECONDS)
    robot.post_key(key)
    first = len(frames)
    _run(robot, lambda: len(frames) > first and not robot.table.moving, frames)


def _back_to_one_spot(robot: Robot, frames: list[float]) -> None:
    """Take back the bets that the table offers again, which are those of the save's last round."""
    for key in "xa" if len(robot.seat.repeat_wagers) > 1 else "x":
        _press(robot, key, frames)


def _dealing_frames(robot: Robot) -> list[float]:
    """Rounds on two spots with a side bet, splitting whenever it can, and then the worst case."""
    frames: list[float] = []
    table = robot.seat.table
    _back_to_one_spot(robot, [])
    for key in "6a6":
        _press(robot, key, frames)
    for _ in range(ROUNDS):
        _press(robot, "space", frames)
        while table.in_round:
            legal, low = table.legal_actions, table.spot.hand.total.points < 15
            key = "p" if Action.SPLIT in legal else "h" if Action.HIT in legal and low else "n"
            _press(robot, key, frames)
    worst_case.sit(robot)
    _back_to_one_spot(robot, frames)
    for key in (*worst_case.BETS, "space", *worst_case.RIGHT_SPOT, *worst_case.LEFT_SPOT):
        _press(robot, key, frames)
    assert [len(spot.hands) for spot in robot.seat.table.spots] == [4, 4]
    return frames


def _idle_share(robot: Robot) -> float:
    """The share of a core that the game's own loop takes while it waits."""
    start = time.process_time()
    closing = pygame.Event(pygame.QUIT)
    pygame.time.set_timer(closing, 1000 * IDLE_SECONDS, loops=1)
    with suppress(WindowClosed):
        robot.app.loop.run()
    return (time.process_time() - start) / IDLE_SECONDS


def _opening_times(robot: Robot) -> dict[str, float]:
    times = {}
    for name, key in _SCREENS.items():
        start = time.perf_counter()
        robot.tap(key)
        times[name] = time.perf_counter() - start
        robot.settle()  # The memory that each screen's odds take counts too.
        if name != "statistics":
            robot.app.go_to_table()
            robot.settle()
    return times


def main() -> None:
    gc.freeze()  # As the game's own start does.
    configure_threads()
    robot = Robot(Path(sys.argv[1]))
    usual = Settings()._asdict()  # An earlier session on this save has changed some.
    robot.seat.change_settings(**usual | _SETTINGS)
    robot.app.window.native.size = (1920, 1080)
    _pause(robot, 0.3)
    robot.tap("p")
    frames = _dealing_frames(robot)
    _pause(robot, REMARK_SECONDS)
    idle = _idle_share(robot)
    robot.seat.change_settings(music_volume=0, idle_motion=False)
    _pause(robot, 2)
    figures = {
        "idle": idle,
        "still": _idle_share(robot),
        "frames": len(frames),
        "median": statistics.median(frames),
        "p99": statistics.quantiles(frames, n=100)[-1],
        "worst": max(frames),
        "opening": _opening_times(robot),
        "memory": peak_memory(),
    }
    start = time.perf_counter()
    robot.close()
    print(json.dumps(figures | {"exit": time.perf_counter() - start}))


if __name__ == "__main__":
    main()
