"""Draw every screen through the real game, awkward states included.

python -m scripts.screenshots [FOLDER]   every picture, to look through
python -m scripts.screenshots --docs     only those that the docs show, into docs/images
"""

import argparse
import os
import random
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

from game.coach import advise
from game.core import Action, Rules
from game.ui.screens.strategy_drill import StrategyDrill
from scripts.robot import Robot

import pygame  # isort: skip

DOCS = Path(__file__).parent.parent / "docs" / "images"
IN_DOCS = {"title", "table", "chart", "statistics"}

Tour = Callable[[Robot], Iterator[str]]
"""It plays, and yields a name whenever there is a picture to take."""


def first_visit(robot: Robot) -> Iterator[str]:
    yield "title-first-time"
    robot.press("y")
    yield "rules-first-time"
    robot.press("space")
    yield "classic-empty"
    robot.sit("classic", "Qh 9s 6d 7c 4s Kc  Kd Js 6h 8d Qc  9c Kh 9h 8s")
    robot.press("3", "2", "2", "1")
    yield "classic-betting"
    robot.press("space")
    yield "classic-deciding"
    robot.point("Double")
    yield "classic-refusal"
    robot.press("h", "s")
    yield "classic-dealer-busts"
    robot.press("y", "h")
    yield "classic-bust"
    robot.press("y", "s")
    yield "classic-push"
    robot.press("escape")
    yield "title"
    robot.press("p", "n")
    yield "quit"
    robot.tap("y")
    yield "goodbye"


def casino(robot: Robot) -> Iterator[str]:
    robot.sit("strip", "Kd 7h Qs Ts  5c 8d 6d 9h Jc  8s 6d 8h Kc 3d Qh As")
    robot.press("o", "c", "3", "space", "s", "space", "d", "space", "p", "d", "?")
    yield "table"
    robot.press("s")
    yield "split-result"
    robot.sit("downtown", "Qd 9s 6c Td  Ah Ad Kh 9d  Ts As 9c Kd")
    robot.press("space", "s")
    yield "mistake"
    robot.press("space")
    yield "even-money"
    robot.tap("n")
    robot.wait(1.45)
    yield "natural"
    robot.settle()
    robot.press("space", "?")
    yield "insurance"
    robot.tap("y")
    robot.wait(1.5)
    yield "insurance-pays"
    robot.settle()
    robot.sit("european", "6s Ah 5d")
    robot.press("space", "n", "?")
    yield "no-hole-card"


def awkward(robot: Robot) -> Iterator[str]:
    robot.seat.change_settings(show_odds=True, show_count=True)
    robot.sit("strip", "2 2 3 2  2 2 3 A A A A A A A  2 2 2 2 A A A A A", bankroll=1_000_000_00)
    robot.press("5", "space", *"h" * 10)
    yield "twelve-cards"
    robot.press("s")
    yield "ten-card-dealer"
    robot.sit("strip", "2 T 2 7 2 2  3 2 3 4 K  3 A 2 4 5  4 2 3 A 6  3 4 2 A 2")
    robot.press(*"44443332211", "space", *"ppp", *"hhhh", *"hhhhs", *"hhhhs", *"hhhh")
    yield "four-hands"
    robot.tap("s")
    robot.wait(1)
    yield "four-hands-paid"
    robot.settle()
    robot.press("l", "h")
    yield "recent-long-hand"
    robot.sit("tourist", "A 6 7 T 2 9")
    robot.press("5", "space", "s")
    yield "longest-message"
    robot.sit("tourist", "T T 9 T", bankroll=12_40)
    robot.press("2", "2", "space", "s")
    yield "broke"


def motion(robot: Robot) -> Iterator[str]:
    robot.seat.sit("custom", Rules(decks=1, penetration=0.25, surrender=True, pays="1:1"))
    robot.sit("custom", "2 2 2 3 3 4 4 5 3 4 5 K 9")
    robot.tap("space")
    robot.wait(0.68)
    yield "dealing"
    robot.settle()
    robot.seat.change_settings(step_dealer=True)
    robot.press(*"hhhs")
    yield "stepping"
    while robot.table.moving:
        robot.press("space")
    robot.press("space", "u", "space")
    yield "cut-card"
    robot.seat.table.shoe = robot.seat.table.shoe._replace(cut=1)
    robot.tap("space")
    robot.wait(0.6)
    yield "shuffle"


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
    robot.press("6")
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


TOURS: tuple[Tour, ...] = (first_visit, casino, awkward, motion, pages, drills)


def pictures(tour: Tour) -> Iterator[tuple[str, pygame.Surface]]:
    with tempfile.TemporaryDirectory() as folder:
        robot = Robot(Path(folder))
        try:
            robot.settle()
            for name in tour(robot):
                robot.app.loop.draw()
                yield name, robot.canvas
        finally:
            robot.close()


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    where = parser.add_mutually_exclusive_group()
    where.add_argument("folder", nargs="?", type=Path, default=Path("screenshots"))
    where.add_argument("--docs", action="store_true")
    options = parser.parse_args()
    folder = DOCS if options.docs else options.folder
    folder.mkdir(parents=True, exist_ok=True)
    for tour in TOURS:
        for name, canvas in pictures(tour):
            if name in IN_DOCS or not options.docs:
                pygame.image.save(pygame.transform.scale_by(canvas, 2), folder / f"{name}.png")
                print(folder / f"{name}.png")


if __name__ == "__main__":
    main()
