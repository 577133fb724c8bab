"""Walks through every screen but the table."""

import random
from collections.abc import Iterator
from datetime import datetime

from game.casino import CUSTOM
from game.core import SIDE_BETS, TABLES, Action, Limits, Rules, Wager
from game.odds import basic_chart
from game.saves import SaveFile
from game.saves.repair import FoundGame
from game.ui.two_games import TwoGamesScreen
from scripts.robot import Robot

WORDIEST = Rules(
    h17=True,
    double="10-11",
    das=False,
    resplit_aces=True,
    play_split_aces=True,
    surrender=True,
    surrender_ace=False,
    hole_card=False,
    penetration=0,
)
"""Rules that take the most words to say."""


def first_visit(robot: Robot) -> Iterator[str]:
    yield "title-first-time"
    robot.press("n", "escape")
    yield "title"
    robot.sit("riverboat", company="ines kofi priya rosa")
    robot.press("n")
    yield "quit"
    robot.tap("y")
    yield "goodbye"


def lobby(robot: Robot) -> Iterator[str]:
    robot.sit("strip", company="mabel duke")
    robot.press("t")
    yield "tables"
    robot.press("c")
    yield "regulars"
    robot.press("escape", "7")
    yield "custom"
    robot.press("escape", "escape", "r")
    yield "rules"
    robot.press("escape")
    robot.seat.sit(CUSTOM, WORDIEST, Limits(100_00, 5000_00))
    robot.sit(CUSTOM, bankroll=60_00)
    robot.press("r")
    yield "rules-longest"
    robot.press("escape", "t")
    yield "tables-longest"
    robot.press("7", "space")
    yield "custom-too-dear"
    robot.press("escape", "escape")
    robot.sit("downtown", "T 9 6 7")
    robot.press("space", "escape")
    yield "title-mid-hand"
    robot.press("t", "left")
    yield "tables-mid-hand"
    robot.press("escape", "s")
    robot.click("Four-colour suits")
    yield "settings"
    robot.press("x")
    yield "start-over"


def pages(robot: Robot) -> Iterator[str]:
    robot.press("l")
    yield "statistics-empty"
    robot.sit("strip", "T")
    _play_on(robot, 80)
    robot.sit("strip", "T 9 6 7")
    robot.press("space", "b")
    yield "chart"
    robot.press("escape", "s", "l")
    yield "statistics"
    robot.press("h")
    yield "recent"
    robot.press("page down", "right")
    assert not robot.button("Replay shoe").refusal
    yield "recent-finished-shoe"


def awkward_records(robot: Robot) -> Iterator[str]:
    """Four split hands at the highest stakes, with company, help and more plays than fit."""
    robot.seat.sit(CUSTOM, Rules(decks=8), Limits(100_00, 5000_00))
    cards = "T 2 T 6  T 2 T 2  2 2  2 A A A 3 3 4  9 2  3 3 4 4 9  T  2 2 A 3 A 5"
    robot.sit(CUSTOM, cards, bankroll=1_000_000_00, company="theo priya")
    seat = robot.seat
    seat.deal(5000_00)
    while seat.table.in_round:
        legal, points = seat.table.legal_actions, seat.table.view.total.points
        wanted = Action.HIT if points < 19 else Action.STAND
        if points == 18:
            seat.note_help()
        seat.play(Action.SPLIT if Action.SPLIT in legal else wanted)
    robot.app.go_to_table()
    robot.press("l")
    yield "statistics-rich"
    robot.press("h")
    yield "recent-four-hands"


def records_of_two_spots(robot: Robot) -> Iterator[str]:
    """Every line of the ledger, and eight hands with four side bets at the highest stakes."""
    seat = robot.seat
    offers = poker, ladies = SIDE_BETS["21+3"].pay_tables[0], SIDE_BETS["ladies"].pay_tables[0]
    seat.sit(CUSTOM, TABLES["strip"], Limits(100_00, 5000_00), offers)
    seat.change_settings(counting_mode=True)
    robot.sit(CUSTOM, bankroll=1_000_000_00)
    _play_on(robot, 25, 200_00)
    wager = Wager(5000_00).with_side(poker, 5000_00).with_side(ladies, 5000_00)
    for cards, bets in [
        ("T 9", []),
        ("Ks 9 7 Kd 8 T", [wager, Wager(100_00)]),
        ("Qh 8h 6h Qh 8h T  K J 2 3 4 A 5 T 9 9  8 8 2 2 5 T T 7 T  5", [wager, wager]),
    ]:
        robot.sit(CUSTOM, cards)
        seat.deal(bets)
        while seat.table.in_round:
            view = seat.table.view
            wanted = Action.HIT if view.total.points < 17 else Action.STAND
            seat.play(Action.SPLIT if Action.SPLIT in view.legal and bets[1].side else wanted)
    seat.change_settings(counting_mode=False)
    robot.app.go_to_table()
    robot.press("l")
    yield "statistics-every-line"
    robot.press("h")
    yield "recent-eight-hands"
    robot.click("27")
    yield "recent-two-spots"
    robot.click("26")
    yield "recent-sat-out"
    robot.press("escape", "escape", "t")
    yield "tables-side-bets"
    robot.press("7")
    yield "custom-side-bets"


def _play_on(robot: Robot, rounds: int, bet: int = 10_00) -> None:
    """Play by the chart, with the odd slip."""
    seat, slips, chart = robot.seat, random.Random(3), basic_chart(robot.seat.table.rules)
    for _ in range(rounds):
        seat.deal(bet)
        while seat.table.in_round:
            slip = slips.random() < 0.12 and Action.STAND in seat.table.legal_actions
            seat.play(Action.STAND if slip else chart(seat.table.view))
    seat.catch_up()


def two_games(robot: Robot) -> Iterator[str]:
    """A rich player with a million hands has put a newcomer's save in the folder."""
    games = []
    for rounds, bankroll, day in ((1_234_567, 1_000_000_00, 28), (3, 985_00, 9)):
        save = SaveFile(None)
        save.put(save.player._replace(rounds=rounds, bankroll=bankroll))
        games.append(FoundGame(save, datetime(2027, 5, day, 20, 48), rounds == 3, "", []))
    robot.app.open(TwoGamesScreen(robot.app, (games[0], games[1]), print))
    yield "two-games"


WALKS = (first_visit, two_games, lobby, pages, awkward_records, records_of_two_spots)
