"""The most crowded round, for the screenshots and the benchmark.

Both of the player's spots and a neighbour split to four hands, four side bets of $500 win, the
dealer takes ten cards, and every aid is on.
"""

from game.casino import VENUES
from scripts.robot import Robot

BETS = "56575" + "a6575"
RIGHT_SPOT = "ppp" + "hhhh" + "hhhs" + "d" + "hhhs"
LEFT_SPOT = "ppp" + "hhhs" + "d" + "hhhs" + "hhhs"
"""The keys that bet, and those that play each spot."""


def sit(robot: Robot) -> None:
    robot.seat.change_settings(show_odds=True, show_count=True, coach="guide")
    deal = "Qd 8c 3s 3s Jc  3s  9c 8d 3s 3s 7h  2h  "
    neighbour = "8 8  2 9  4 3  K  3 5  "
    right = "3 3  2 4 4 4 K  2 4 5 5  8 9  2 4 A 5  "
    left = "3 3  2 4 4 5  8 2  4 A 5 4  2 4 A 2  "
    cards = deal + neighbour + right + left + "2 2 2 A A A 2 2"
    robot.sit("strip", cards, 10**8, "priya theo gus mabel")
    robot.seat.table.side_bets = VENUES["european"].side_bets
    robot.app.go_to_table()
    robot.settle()
