"""The counting ladder and counting mode, through the real game."""

import random
import threading
from collections import Counter

import pytest

from game.coach.count import Count
from game.core import Action, Limits
from game.engine import Click, Key
from game.school.counting import KEY, standing
from game.school.student import Student
from game.ui import art
from game.ui.places import Place
from game.ui.school.counting.ladder import Ladder
from game.ui.school.counting.result import SLIP_WIDTH
from game.ui.school.counting.room import WORKING
from game.ui.table.controls import ROW
from game.ui.table.number_line import NumberLine
from scripts.soak.random_input import random_event
from scripts.walks.counting import (
    answer,
    asking,
    finish,
    give,
    miss_an_index,
    open_ladder,
    play_out,
    watch,
)
from tests.counting.plans import one_plan_for_all, plan_of, set_shoe
from tests.saves.helpers import die


def restarted(robot, folder):
    """After a kill."""
    die(robot.seat)
    robot.app.window.close()
    robot.__init__(folder)
    robot.settle()


def test_the_pace_and_the_system_are_kept(robot, reads, tmp_path, monkeypatch):
    one_plan_for_all(monkeypatch)
    open_ladder(robot)
    robot.click("System", "Single cards", "Pace", "Pace")
    restarted(robot, tmp_path)
    open_ladder(robot)
    robot.press("1")
    assert "2 s a card" in reads()
    assert "The Wong Halves tags" in reads()
    robot.tap("space")
    robot.wait(4.2)
    assert asking(robot).turning.turned == 2


def test_a_pass_survives_a_kill_at_the_last_answer_and_costs_nothing(robot, reads, tmp_path):
    open_ladder(robot)
    robot.press("return", "return")
    for _ in range(5):
        answer(robot)
    restarted(robot, tmp_path)
    assert standing(robot.seat.document(KEY)).next_step == "Count cards in pairs"
    assert (robot.seat.table.bankroll, robot.seat.save.player.rounds) == (1000_00, 0)
    open_ladder(robot)
    assert robot.app.screen.focused(robot.app.screen.buttons()).label == "Pairs"
    robot.press("left")
    assert "Your best is 5 of 5 at 1 s." in reads()


def test_space_opens_the_next_rung(robot, reads):
    open_ladder(robot)
    robot.press("space")
    assert type(robot.app.screen).__name__ == "RungScreen"
    assert "The Hi-Lo tags" in reads()


def test_escape_goes_back_a_step_at_a_time(robot):
    open_ladder(robot)
    robot.press("3", "space", "space")
    for name in ("RungScreen", "Ladder", "TitleScreen"):
        robot.press("escape")
        assert type(robot.app.screen).__name__ == name
    assert robot.seat.document(KEY) is None


def test_a_press_too_many_neither_answers_nor_leaves(robot):
    open_ladder(robot)
    robot.press("3", "space")
    for _ in range(40):
        robot.tap("return")
        robot.wait(0.1)
    assert (asking(robot).takes_a_number, asking(robot).attempt.marks) == (True, [])
    robot.press("escape", "escape", "1", "return", "return", "return")
    assert asking(robot).turning.turned > 0


def click_cell(robot, cell, cells=15):
    """In the number line, from 0 at its left."""
    x = ROW.x + ROW.width * (2 * cell + 1) // (2 * cells)
    robot.app.handle(Click(x, ROW.centery, 1))


def asked_for_minus_nine(robot):
    open_ladder(robot)
    robot.press("1", "space")
    watch(robot)
    screen = asking(robot)
    screen.attempt.questions[0] = screen.question._replace(right=(-9,))
    return screen.attempt


def test_a_far_number_takes_two_clicks(robot):
    attempt = asked_for_minus_nine(robot)
    click_cell(robot, 0)  # From -6 … +6 to -12 … 0.
    click_cell(robot, 4)
    assert attempt.marks == [True]


def test_a_gamepad_reaches_any_number(robot):
    attempt = asked_for_minus_nine(robot)
    robot.press("page up", "page up", "right", "return")
    assert attempt.marks == [True]


def test_steady_clicks_on_go_on_do_not_answer_the_next_question(robot):
    open_ladder(robot)
    robot.press("4", "space")
    answer(robot, right=False)
    for _ in range(4):
        click_cell(robot, 7)
        robot.wait(0.5)
    assert (asking(robot).takes_a_number, asking(robot).attempt.marks) == (True, [False])


def test_a_typed_number_that_cannot_be_the_answer_is_refused_in_words(robot, reads):
    open_ladder(robot)
    robot.press("4", "space", "2", ".", "3", "return")
    assert "That is not one of the answers below." in reads()
    assert asking(robot).attempt.marks == []


def test_the_crib_gives_an_unbalanced_systems_first_count(robot, reads, monkeypatch):
    one_plan_for_all(monkeypatch)
    robot.seat.change_settings(count_system="ko")
    open_ladder(robot, "downtown")
    robot.press("c", "r")
    assert "Each shoe starts at -4." in reads()


def test_the_longest_error_fits_its_card(robot):
    slip = "Hand 12. Pair of 8s v 10 at +2: surrender, not double."
    assert art.font().width(f"{slip} The index: surrender at +2 and up.") <= SLIP_WIDTH


def test_a_result_lists_every_error(robot, reads):
    open_ladder(robot)
    robot.press("4", "space")
    slips = asking(robot).attempt.slips
    finish(robot, right=False)
    first_page = reads()
    robot.click("More errors")
    assert len(slips) == 10
    assert all(slip in first_page + reads() for slip in slips)


@pytest.mark.parametrize(
    ("keys", "value"),
    [
        ("-12", -12),
        ("=3", 3),
        ("4-2", -2),
        ("1,5", 1.5),
        ("0.5", 0.5),
        ("-.5", -0.5),
        ("2..5", 2.5),
        ("1234", 4),
        ("-", None),
        ("2.3", None),
        (["1", "2", "backspace"], 1),
    ],
)
def test_numbers_as_people_type_them(keys, value):
    line = NumberLine(7, 0.5)
    assert all(map(line.type, keys))
    assert line.picked == value


def test_the_last_rung_has_no_aids_and_its_own_chips(robot, reads):
    robot.seat.change_settings(show_count=True, show_odds=True, coach="guide")
    open_ladder(robot)
    robot.press("8", "space", "3", "space", "?")
    assert len(robot.table.board.company) == 4
    assert not any(word in reads() for word in ("Running count", "COACH", "Dealer ends on", "▶"))
    play_out(robot)
    robot.press("escape", "y")
    assert (robot.seat.table.bankroll, robot.seat.save.player.rounds) == (1000_00, 0)
    assert robot.seat.document(KEY) is None


def test_a_rung_that_waits_for_the_plan_shows_progress_and_the_others_do_not_wait(
    robot, reads, monkeypatch
):
    go_on, plan = threading.Event(), plan_of()
    monkeypatch.setattr("game.counting.compute.compute_plan", lambda *_: go_on.wait(30) and plan)
    monkeypatch.setattr(robot, "settle", lambda: (robot.seat.poll(wait=True), robot.step(2)))
    open_ladder(robot)
    robot.press("4", "space")
    finish(robot)
    assert "Passed" in reads()
    robot.press("escape", "6", "space")
    assert WORKING in reads()
    go_on.set()
    robot.seat.catch_up()
    robot.press("space")
    robot.press(*["space"] * (type(robot.app.screen).__name__ != "Asking"))
    assert asking(robot).question.ask == "How many units do you bet?"


def test_a_table_with_no_shoe_has_a_stand_in(robot, reads, monkeypatch):
    one_plan_for_all(monkeypatch)
    robot.seat.change_settings(counting_mode=True, show_count=True)
    Student(robot.seat).enrol(table="classic")
    open_ladder(robot, "classic")
    assert "The Back Room shuffles for every hand, so" in reads().replace(" | ", " ")
    robot.sit("classic")
    assert "Counting" not in reads()


def test_counting_for_real_sits_down_at_the_ladders_table(robot, reads, monkeypatch):
    one_plan_for_all(monkeypatch)
    robot.sit("classic", "2 3 4 5")
    robot.press("space", "escape")
    robot.app.visit(Place.COUNTING)
    robot.settle()
    robot.click("Count for real")
    assert "Finish your hand at The Back Room first." in reads()
    robot.seat.play(Action.STAND)
    robot.click("Count for real")
    assert (robot.seat.table_name, robot.seat.counting) == ("strip", True)
    assert "The true count is 0. The ramp bets $5." in reads()


def at_a_counted_table(robot, running, cards):
    robot.seat.sit("strip")
    robot.seat.change_settings(counting_mode=True)
    set_shoe(robot.seat, running, 156, cards)
    robot.app.go_to_table()
    robot.settle()


def test_counting_mode_tells_the_count_and_grades_the_bet_and_the_play(robot, reads):
    at_a_counted_table(robot, 21, "T 3 2 9 5")
    assert "The running count is +21." in reads().replace(" | ", " ")
    robot.press("?")
    assert "The true count is +7. The ramp bets $60." in reads()
    robot.press("2", "2", "space", "s")
    assert "You played it right, though it lost." in reads()
    assert "+2 and up" not in reads()  # The index would tell the count.
    assert "so the ramp bets $60, not $10." in reads().replace(" | ", " ")
    assert "Bets right | 0 of 1" in reads()
    robot.press("l")
    assert "Your bets" in reads()
    assert "1 of 1 | 100%" in reads()


@pytest.mark.parametrize("panel", [False, True])
def test_the_dealer_asks_within_seven_hands_unless_the_count_is_on_show(robot, reads, panel):
    robot.seat.change_settings(show_count=panel)
    at_a_counted_table(robot, 0, "")
    for _ in range(7):
        robot.press("space")
        play_out(robot)
        if robot.app.screen.buttons()[0].label == "Answer":
            robot.press("space", "return")  # As if to deal.
            give(robot, Count.of(robot.seat.table).running)
    assert set(robot.table.counting.checks.counts) == (set() if panel else {True})
    assert ("Hide the count to be asked for it" in reads()) == panel


def test_the_count_told_in_the_middle_of_a_hand_goes_with_the_next_card(robot, reads):
    at_a_counted_table(robot, 0, "2 3 4 9 5")
    robot.press("space")
    robot.app.go_to_table()
    robot.settle()
    assert "The running count is +3." in reads().replace(" | ", " ")
    robot.press("h")
    assert "count is +3" not in reads().replace(" | ", " ")


def test_counting_mode_switched_off_by_mistake_is_switched_on_again(robot):
    at_a_counted_table(robot, 0, "")
    robot.press("k")
    assert not robot.seat.counting
    robot.press("k")
    assert robot.seat.counting


def test_the_count_panel_follows_the_system(robot, reads):
    robot.seat.change_settings(count_system="ko", show_count=True)
    robot.sit("strip", "7 7 7 9")
    robot.press("space")
    assert "KO count | -17" in reads()
    assert "True count" not in reads()


def test_random_input_reaches_every_counting_screen(robot, monkeypatch):
    one_plan_for_all(monkeypatch)
    source, visits = random.Random(1), Counter()
    robot.seat.change_settings(counting_mode=True, speed="instant")
    open_ladder(robot)
    for number in range(900):
        if number % 40 == 0 or robot.app.loop.screen is None or len(robot.app.stack) == 1:
            robot.app.loop.screen = robot.app
            robot.app.go_to_table()
            if number % 200:
                robot.app.open(Ladder(robot.app))
                robot.app.screen.handle(Key(source.choice("123456788c")))
        visits[type(robot.app.screen).__name__] += 1
        random_event(source, robot)
        robot.step(source.choice([0.1, 0.4, 3]))
    assert set(visits) >= {"Ladder", "RungScreen", "Asking", "TrialScreen", "Crib", "FreePlay"}


def test_a_missed_index_play_is_drilled_as_an_index(robot, reads, monkeypatch):
    one_plan_for_all(monkeypatch)
    miss_an_index(robot)
    robot.press("l")
    assert "Hard 9 v 2 | index: double, not hit" in reads()
    robot.click("Hard 9 v 2 by the count")
    assert "Hard 9 v 2: double at +1 and up." in reads()
    robot.press("space")
    plays = {each.given: str(each.right[0]) for each in asking(robot).attempt.questions}
    assert plays == {count: "double" if count >= 1 else "hit" for count in range(-2, 4)}
    finish(robot)
    assert robot.app.screen.speech() == "6 of 6. You have it."
    assert robot.seat.document(KEY) is None


def test_a_table_that_cannot_be_beaten_says_so_before_the_first_bet(robot, reads, monkeypatch):
    one_plan_for_all(monkeypatch)
    robot.seat.change_settings(counting_mode=True)
    robot.sit("strip")
    assert "perfect counting" not in reads()
    robot.seat.sit("custom", custom_limits=Limits(10_00, 10_00))
    robot.sit("custom")
    assert "perfect counting only about breaks even" in reads()
