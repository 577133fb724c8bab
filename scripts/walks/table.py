"""Walks through the table screen."""

from collections.abc import Iterator

from game.core import Rules
from scripts.robot import Robot


def classic(robot: Robot) -> Iterator[str]:
    robot.press("n")
    yield "first-table"
    robot.sit("classic", "Qh 9s 6d 7c 4s Kc  Kd Js 6h 8d Qc  9c Kh 9h 8s")
    robot.press("3", "2", "2", "1")
    yield "classic-betting"
    robot.press("space")
    yield "classic-deciding"
    robot.press("d")
    yield "classic-refusal"
    robot.press("h", "s")
    yield "classic-dealer-busts"
    robot.press("y", "h")
    yield "classic-bust"
    robot.press("y", "s")
    yield "classic-push"


def casino(robot: Robot) -> Iterator[str]:
    robot.sit("strip", "Kd 7h Qs Ts  5c 8d 6d 9h Jc  8s 6d 8h Kc 3d Qh As")
    robot.press("o", "c", "3", "space", "s", "space", "d", "space", "p", "d", "?")
    yield "split"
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
    robot.press("s")
    robot.sit("european", "8s Ah 8d 3c 9h Ts")
    robot.press("space", "y", "p", "d")
    yield "insured-split"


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
    yield "last-chip"
    robot.press("space")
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


WALKS = (classic, casino, awkward, motion)
