"""Walks with two spots, side bets and sitting out. Cards are named in the order of the deal."""

from collections.abc import Iterator

from scripts import worst_case
from scripts.robot import Robot


def side_bets(robot: Robot) -> Iterator[str]:
    robot.sit("european", "8h 9h 8d  Ts 3c 9d  7c Kd  Th As 9c 5d  Kh 6h Qd 7s Js")
    yield "side-ignored"
    robot.press("3", "6")
    yield "side-priced"
    robot.press("7", "3", "e")
    yield "side-both"
    robot.press("space")
    yield "side-paid"
    robot.press("p")
    yield "side-split"
    robot.press("s", "h", "s")
    yield "side-result"
    robot.press("space", "y")
    yield "side-insured"


def two_spots(robot: Robot) -> Iterator[str]:
    deal = "Kh 9c Js 5d 7h  Ad  8s Qd 6c 6s Th  6h  "
    robot.sit("riverboat", deal + "5c 9h", company="priya theo gus mabel")
    robot.press("3", "a", "2", "2")
    yield "two-betting"
    robot.press("space", "y")
    yield "two-insurance"
    robot.press("n", "h")
    yield "two-left-spot"
    robot.press("d")
    yield "two-result"
    robot.press("w")
    yield "sat-out"
    robot.sit("classic", "Qh 9s 6d  7c 4s Kc  2d 3h 2c")
    robot.press("space", "s", "h", "h", "h")
    yield "two-classic"


def two_spots_with_side_bets(robot: Robot) -> Iterator[str]:
    robot.sit("european", "Kh 9c Qs 8d 7h  6d  8s Qd Jh 8h Th", company="priya theo gus")
    robot.press("3", "6", "a", "6", "space", "s")
    yield "two-spots"


def worst_round(robot: Robot) -> Iterator[str]:
    worst_case.sit(robot)
    robot.press(*worst_case.BETS)
    yield "worst-betting"
    robot.tap("space")
    while (
        not (transition := robot.table.playback.timeline.current) or "pays" not in transition.note
    ):
        robot.step()
    yield "worst-side-bets-paid"
    robot.settle()
    robot.press(*worst_case.RIGHT_SPOT[:1])
    yield "worst-first-split"
    robot.press(*worst_case.RIGHT_SPOT[1:-2])
    yield "worst-right-spot"
    robot.press(*worst_case.RIGHT_SPOT[-2:], *worst_case.LEFT_SPOT[:-3])
    yield "worst-left-spot"
    robot.press(*worst_case.LEFT_SPOT[-3:])
    yield "worst-paid"


WALKS = (side_bets, two_spots, two_spots_with_side_bets, worst_round)
