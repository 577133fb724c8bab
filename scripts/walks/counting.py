"""Walks through the counting ladder and of counting mode."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from game.coach.count import Count
from game.core import Action, Limits, Rules
from game.counting import all_indices, to_csv
from game.counting.plan import MySystem
from game.school.counting.questions import Answer
from game.school.counting.reports import ShoeReport, SkillScore, file_report
from game.ui.places import Place
from game.ui.school.counting.lessons import CribScreen
from game.ui.school.counting.questions import QuestionScreen
from game.ui.school.counting.rung import ShoeTestScreen
from game.ui.table.controls import KEYS
from game.ui.table.free_play import FreePlay
from scripts.robot import Robot

import pygame  # isort: skip

_NAMES = "singles", "pairs", "deck", "tray", "true-count", "bets", "indices"


def open_ladder(robot: Robot, table_name: str = "strip") -> None:
    robot.seat.sit(table_name)
    robot.app.go_to_table()
    robot.app.back()
    robot.app.visit(Place.COUNTING)
    robot.settle()


def asking(robot: Robot) -> QuestionScreen:
    assert isinstance(robot.app.screen, QuestionScreen), robot.app.screen
    return robot.app.screen


def watch(robot: Robot) -> None:
    """Let the cards go by, turning them if that is the player's job."""
    while not (turning := asking(robot).turning).over:
        if not turning.pace:
            robot.post_key("space")
        robot.step(1.1)
    robot.settle()


def give(robot: Robot, answer: Answer) -> None:
    """Type it at speed, as one who knows it would."""
    *first, last = KEYS[answer][:1] if isinstance(answer, Action) else (*f"{answer:g}", "return")
    for key in first:
        robot.post_key(key)
    robot.press(last)


def answer(robot: Robot, *, right: bool = True) -> None:
    watch(robot)
    question = asking(robot).question
    if right:
        give(robot, question.right[0])
    elif question.view:
        # Where two sound indices differ, a hand may have no wrong play.
        give(robot, min(question.view.legal - set(question.right) or question.view.legal, key=str))
    else:
        give(robot, next(n for n in (2, 6, 1, 9) if n not in question.right))


def finish(robot: Robot, *, right: bool = True) -> None:
    """Answer the rest of a rung's questions, and go on to its result."""
    while isinstance(screen := robot.app.screen, QuestionScreen):
        if screen.wrong is None:
            answer(robot, right=right)
        else:
            robot.press("space")


def play_out(robot: Robot) -> None:
    while (table := robot.table.game.table).in_round:
        robot.press("n" if Action.DECLINE in table.legal_actions else "s")
    if robot.table.moving:  # As in a casino, the cards are swept.
        robot.settle()


def ladder(robot: Robot) -> Iterator[str]:
    open_ladder(robot)
    yield "ladder-new"
    for key, name in enumerate(_NAMES, 1):
        robot.press(str(key))
        yield f"rung-{name}"
        robot.press("space")
        if asking(robot).question.cards:
            if name == "deck":
                robot.tap("space")
            robot.step(0.2)
            yield f"rung-{name}-dealing"
        watch(robot)
        robot.press("right", "right")
        yield f"rung-{name}-asked"
        answer(robot, right=False)
        yield f"rung-{name}-marked"
        finish(robot, right=name != "indices")
        yield f"rung-{name}-result"
        robot.press("escape")
    yield "ladder"


def with_fewer_errors(report: ShoeReport, fewer: int) -> ShoeReport:
    errors = report.errors[fewer:]
    counts, bets, plays = (
        SkillScore(asked - sum(error.skill is skill for error in errors), asked)
        for skill, (_, asked) in report.scores.items()
    )
    return report._replace(errors=errors, counts=counts, bets=bets, plays=plays, risk_run=None)


def last_rung(robot: Robot) -> Iterator[str]:
    open_ladder(robot)
    robot.press("8")
    yield "rung-shoe"
    robot.press("space")
    yield "rung-shoe-betting"
    screen, played, shown = robot.table, False, False
    assert isinstance(screen, ShoeTestScreen)
    while not screen.trial.finished:
        robot.press(*["3"] * (len(screen.trial.report.rounds) == 9), "space")
        if not played and len(screen.trial.report.rounds) > 3 and screen.trial.table.in_round:
            played = True
            yield "rung-shoe-playing"
        play_out(robot)
        if screen.trial.asking:
            if not shown:
                yield "rung-shoe-asked"
            slip = len(screen.trial.report.rounds) < 7
            give(robot, Count.of(screen.trial.table).running + slip)
            if not shown:
                yield "rung-shoe-marked"
            shown = True
    robot.press("space")
    yield "shoe-report"
    robot.press("c")
    yield "shoe-report-cards"
    report = screen.trial.report
    for shoe in range(22):
        file_report(robot.seat, with_fewer_errors(report, len(report.errors) * shoe // 21))
    robot.press("escape")
    yield "rung-shoe-result"
    robot.press("r", "t")
    yield "shoe-report-trend"
    robot.click("23")
    yield "shoe-report-clean"


def drop(robot: Robot, path: Path) -> None:
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
    robot.step()
    robot.settle()


def type_bet(robot: Robot, count: int, units: str) -> None:
    screen = robot.app.screen
    screen.focus_on(next(each for each in screen.buttons() if each.id == ("more", count)))
    robot.press("left", "right", *units)


def my_system(robot: Robot) -> Iterator[str]:
    open_ladder(robot)
    robot.press("m")
    yield "my-system"
    robot.click("Unit")
    robot.press("2", "5")
    type_bet(robot, 0, "0")
    type_bet(robot, 6, "20")
    robot.seat.planner.keep_system(robot.seat.my_system._replace(two_hands_from=3))
    robot.press("b")
    yield "my-system-edited"
    with TemporaryDirectory() as folder:
        (path := Path(folder, "my indices.csv")).write_text("Hand,Dealer,Index\n16,Z,many\n")
        drop(robot, path)
        yield "my-system-bad-file"
        path.write_text(to_csv(all_indices(robot.seat.table.rules)))
        robot.press("return")
        drop(robot, path)
    yield "my-system-file"
    robot.press("return", "escape", "c", "r")
    yield "crib-own-ramp"
    robot.press("i")
    yield "crib-own-indices"
    robot.seat.planner.keep_system(MySystem())
    robot.seat.sit("custom", Rules(h17=True, surrender=True), Limits(25_00, 500_00))
    robot.app.open(CribScreen(robot.app, "custom"))
    robot.press("i")
    yield "crib-h17"
    robot.seat.change_settings(counting_mode=True)
    robot.app.go_to_table()
    robot.settle()
    yield "counting-mode-risk"
    robot.press("b")
    yield "counting-mode-chart"
    robot.seat.planner.keep_system(MySystem(as_in_a_casino=True))
    robot.press("escape")
    yield "counting-mode-casino"


def other_systems(robot: Robot) -> Iterator[str]:
    robot.seat.change_settings(count_system="ko")
    open_ladder(robot)
    robot.press("5")
    yield "ko-from-the-shuffle"
    robot.press("space")
    answer(robot, right=False)
    yield "ko-marked"
    robot.press("escape", "c", "r")
    yield "ko-ramp"
    robot.press("i")
    yield "ko-indices"
    robot.seat.change_settings(count_system="halves")
    open_ladder(robot, "downtown")
    robot.press("1")
    yield "halves-tags"
    robot.press("space")
    answer(robot, right=False)
    yield "halves-marked"
    for key in "45":
        robot.press("escape", *["escape"] * (key == "4"), key)
        yield f"two-decks-{key}"


def counting_mode(robot: Robot) -> Iterator[str]:
    robot.seat.change_settings(counting_mode=True)
    robot.sit("strip", "2 3 4 5 6 2 3  4 2 5 3 6 4 5  2 3 4 5 6 2 3  2 3 4 5 6 2 3  T 3 2 9 T")
    yield "counting-mode"
    screen = robot.table
    assert isinstance(screen, FreePlay)
    for _ in range(4):
        screen.counting.checks.postpone()
        robot.press("space", "h")
        play_out(robot)
    screen.counting.checks.ask_now()
    robot.press("+", "2")
    yield "counting-mode-asked"
    robot.press("return", "c")
    yield "counting-mode-marked"
    robot.press("?")
    yield "counting-mode-bet"
    robot.press("3", "3", "space", "?")
    yield "counting-mode-index"
    play_out(robot)
    robot.press("l")
    yield "counting-mode-ledger"


def miss_an_index(robot: Robot) -> None:
    """Low cards raise the count, and then a hard 9 is hit against a 2."""
    robot.seat.change_settings(counting_mode=True, companions=0)
    robot.sit("strip", "2 3 4 5 6 2 3  " * 3 + "T 3 2 9 T")
    assert isinstance(robot.table, FreePlay)
    for _ in range(4):
        robot.table.counting.checks.postpone()
        robot.press("space", "h")
        play_out(robot)
    robot.seat.catch_up()


def index_drill(robot: Robot) -> Iterator[str]:
    miss_an_index(robot)
    robot.press("l")
    yield "statistics-index"
    robot.click("Hard 9 v 2 by the count")
    yield "index-drill"
    robot.press("space")
    finish(robot)
    yield "index-drill-result"


WALKS = (ladder, last_rung, my_system, other_systems, counting_mode, index_drill)
