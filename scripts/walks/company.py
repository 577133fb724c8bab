"""Walks through the table with people at it. Cards are named in the order of the deal."""

from collections.abc import Iterator

from game.casino import VENUES
from game.casino.lines import LINES
from game.casino.talk import Remark
from game.ui import art
from scripts.robot import Robot


def rooms(robot: Robot) -> Iterator[str]:
    """Every venue, in the middle of a hand."""
    casts = ("mabel theo duke ines", "gus priya", "zelda kofi wen rosa")
    for index, name in enumerate(VENUES):
        company = casts[index % len(casts)] if VENUES[name].has_company else ""
        robot.sit(name, "5h Ks 9d Qc 7s 8h Jd 4c Qh Ah 9c Kd", company=company)
        if name == "riverboat":
            yield "sitting-down"
        robot.press("3", "space")
        yield f"room-{name}"
        robot.press("s")


def full_table(robot: Robot) -> Iterator[str]:
    deal = "Kh 5c 8s Qd 4h  6d  9c 6h 8h Js Ts  Kc  "
    played = "A 2 3 4 5 6 7 8 9 T J Q K " * 8  # Two decks, so that the tray is not empty.
    robot.sit("strip", played + deal + "9d  3d Qh As  Jc", company="mabel theo duke ines")
    table, talk = robot.seat.table, robot.table.playback.talk
    table.shoe = table.shoe._replace(position=len(played.split()))
    robot.press("escape", "p")
    robot.table.playback.talk = talk
    robot.press("3", "space", "p", "d", "?")
    yield "table"
    robot.press("o", "c")
    yield "table-aids"
    robot.press("o", "c", "s")
    yield "table-result"


def crowded(robot: Robot) -> Iterator[str]:
    """You and a neighbour split to four, the dealer takes ten cards, and every aid is on."""
    robot.seat.change_settings(show_odds=True, show_count=True, coach="guide")
    deal = "8 8 3 Q J  2  8 8 3 7 9  2  "
    first = "8 8  3 K  2 4  T  9  "
    second = "8 8  2 9  4 3  K  3 5  "
    own = "3 3  2 4 4 4 K  2 4 5 5  4 A 5 4  2 4 A 5 "
    robot.sit(
        "strip",
        deal + first + second + own + "2 2 2 2 A A A 2",
        10**8,
        "priya theo gus mabel",
    )
    robot.press("5", "space", *"ppp", *"hhhh", *"hhhs", *"hhhs", *"hhh")
    _say_longest(robot, "theo")
    yield "crowded"
    robot.press("s")
    _say_longest(robot, "gus")
    yield "crowded-paid"


def long_hands(robot: Robot) -> Iterator[str]:
    """Every companion splits, and draws to hands of five or six cards."""
    deal = "2 2 9 2 2  7  2 2 9 2 2  T  "
    hands = "3 3 4 5  3 4 3 A 4  "
    robot.sit("strip", deal + 4 * hands, company="priya theo ines wen")
    robot.press("2", "space", "s")
    yield "long-hands"


def wins(robot: Robot) -> Iterator[str]:
    for name, chip in (("big", "4"), ("huge", "5")):
        robot.sit("riverboat", "Kh Qs 9d  6c  8s Jh Qh  Td  Qd", company="rosa kofi")
        robot.press(chip, "space")
        robot.tap("s")
        while not robot.table.board.banner:
            robot.step()
        robot.wait(0.55)
        yield f"{name}-win"
        robot.settle()


def _say_longest(robot: Robot, speaker: str) -> None:
    """The longest line that anybody has, in this speaker's mouth."""
    topics = (lines for person in LINES.values() for lines in person.values())
    every = (line.format(who="Mabel") for lines in topics for line in lines)
    robot.table.playback.say(Remark(speaker, max(every, key=art.font().width)))


WALKS = (rooms, full_table, crowded, long_hands, wins)
