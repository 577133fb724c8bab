"""The counting ladder and counting mode, through the real game."""

import random
import re
import threading
from collections import Counter
from itertools import count, cycle

import pytest

from analysis.main import main
from game.coach.count import Count
from game.core import TABLES, Action, Limits, Rules
from game.counting.plan import IndexSet, MySystem
from game.engine import Click, Key
from game.school import misses
from game.school.counting.rungs import KEY, Ladder, Rung
from game.school.student import Student
from game.ui import art
from game.ui.places import Place
from game.ui.school.counting.ladder import LadderScreen
from game.ui.school.counting.lessons import CribScreen
from game.ui.school.counting.rung import ERROR_WIDTH, RungScreen
from game.ui.school.widgets import WORKING_OUT_PLAN
from game.ui.table.controls import ROW
from game.ui.table.number_line import NumberLine
from scripts.soak.random_input import random_event
from scripts.walks.counting import (
    answer,
    asking,
    drop,
    finish,
    give,
    miss_an_index,
    open_ladder,
    play_out,
    type_bet,
    watch,
)
from tests.counting.plans import COMPUTE, one_plan_for_all, plan_of, set_shoe
from tests.saves.helpers import die
from tests.school import test_counting as students


def flat(reads):
    return reads().replace(" | ", " ")


def restarted(robot, folder):
    """After a kill."""
    die(robot.seat)
    robot.app.window.close()
    robot.__init__(folder)
    robot.app.window.native.size = robot.canvas.size
    robot.settle()


def test_the_pace_and_the_system_are_kept(robot, reads, tmp_path, monkeypatch):
    one_plan_for_all(monkeypatch)
    open_ladder(robot)
    robot.click("My system", "Count", "Back", "Single cards", "Pace", "Pace")
    restarted(robot, tmp_path)
    open_ladder(robot)
    robot.press("1")
    assert "2 s per card" in reads()
    assert "The KO tags" in reads()
    robot.tap("space")
    robot.wait(4.2)
    assert asking(robot).turning.turned == 2


def test_a_pass_survives_a_kill_at_the_last_answer_and_costs_nothing(robot, reads, tmp_path):
    open_ladder(robot)
    robot.press("return", "return")
    for _ in range(5):
        answer(robot)
    restarted(robot, tmp_path)
    assert Ladder(robot.seat, "hi-lo").passed == [Rung.SINGLES]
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
    for name in ("RungScreen", "LadderScreen", "TitleScreen"):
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
    slip = "Pair of 8s v 10 at +2: surrender, not double."
    assert art.font().width(f"{slip} The index: surrender at +2 and up.") <= ERROR_WIDTH


def test_a_result_lists_every_error(robot, reads):
    open_ladder(robot)
    robot.press("4", "space")
    slips = asking(robot).attempt.errors
    finish(robot, right=False)
    first_page = reads()
    robot.click("Page 1 of 2")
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
    monkeypatch.setattr(COMPUTE, lambda *_: go_on.wait(30) and plan[:2])
    monkeypatch.setattr(robot, "settle", lambda: (robot.seat.poll(wait=True), robot.step(2)))
    open_ladder(robot)
    robot.press("4", "space")
    finish(robot)
    assert "Passed" in reads()
    robot.press("escape", "m")
    assert WORKING_OUT_PLAN in reads()
    robot.press("escape", "6", "space")
    assert WORKING_OUT_PLAN in reads()
    go_on.set()
    robot.seat.catch_up()
    robot.press("space")
    robot.press(*["space"] * (type(robot.app.screen).__name__ != "QuestionScreen"))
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
    assert "The risk of losing all of $9" in reads() or "The risk of losing all of $1,0" in reads()


def at_a_counted_table(robot, running, cards):
    robot.seat.sit("strip")
    robot.seat.change_settings(counting_mode=True)
    set_shoe(robot.seat, running, 156, cards)
    robot.app.go_to_table()
    robot.settle()


def test_counting_mode_tells_the_count_and_grades_the_bet_and_the_play(robot, reads):
    robot.seat.planner.keep_system(MySystem(bankroll=10_000_00))
    at_a_counted_table(robot, 21, "T 3 2 9 5")
    assert "The running count is +21." in reads().replace(" | ", " ")
    robot.press("?")
    risk = "The risk of losing all of $1,000 is 56%. A 5% risk needs $5,200."
    assert f"The ramp says $60. {risk}" in flat(reads)
    robot.app.go_to_table()  # A bet that was hinted at is not marked.
    robot.settle()
    robot.press("2", "2", "space", "s")
    assert "so the ramp says $60, not $10." in flat(reads)
    assert "Bets | 0 of 1" in reads()
    robot.press("l")
    assert "Your bets" in reads()
    assert "1 of 1 | 100%" in reads()
    assert "Bets by the ramp | 0 of 1 | 0%" in reads()


def test_a_right_index_play_that_loses_gives_no_count_away(robot, reads):
    at_a_counted_table(robot, 21, "T 3 2 9 5")
    robot.press("3", "3", "2", "2", "space", "s")
    assert "though it lost" in reads()
    assert not re.search(r"[+-]\d|cards left", reads().replace("-$", "$"))


def test_the_marks_and_the_shoes_report_outlast_leaving_the_table_and_a_kill(
    robot, reads, tmp_path
):
    robot.seat.change_settings(counting_mode=True, speed="instant")
    robot.sit("downtown")
    for hands in count(1):
        robot.press("space")
        play_out(robot)
        if robot.table.counting.check.asking:
            give(robot, Count.of(robot.seat.table).running)
        if robot.seat.table.shoe.finished:
            break
        if hands == 2:
            restarted(robot, tmp_path)
            robot.app.go_to_table()
            robot.settle()
            assert re.search(r"Bets \| [12] of 2", reads())
    assert "The shoe is over." in reads()
    robot.press("j")
    report = robot.app.screen.report
    assert len(report.rounds) == hands
    assert report.counts.right == report.counts.asked > 0
    assert sum(len(each.cards) for each in report.rounds) == robot.seat.table.shoe.position


def test_as_in_a_casino_nothing_tells_a_total_or_the_count(robot, reads):
    robot.seat.change_settings(show_count=True, show_odds=True, coach="guide")
    robot.seat.planner.keep_system(MySystem(as_in_a_casino=True))
    at_a_counted_table(robot, 21, "T 3 2 9 5")
    robot.press("space", "?", "b")
    assert not re.search(r"\b12\b|count is|True count|COACH|Dealer ends", reads())
    robot.table.counting.checks.ask_now()
    robot.tap("s")
    robot.step(60)
    assert len(robot.table.board.cards) == 5
    robot.wait(2)
    assert not robot.table.board.cards
    give(robot, 3)
    assert "+3, you say. Noted." in flat(reads)
    assert "+23" not in reads()
    assert robot.table.counting.checks.report.counts == (0, 1)


def test_the_win_and_the_risk_follow_each_edit_and_the_ladder_and_crib_go_by_it(robot, reads):
    open_ladder(robot)
    robot.press("m")
    assert "Win an hour | +$11 | Risk of ruin | 5%" in reads()
    robot.press("down", "down", "down", "2", "5")
    assert re.search(r"Win an hour . \+\$5[34] . Risk of ruin . 5[45]%", reads())
    robot.press("down", *"30000")
    assert re.search(r"Win an hour . \+\$5[34] . Risk of ruin . 3%", reads())
    type_bet(robot, 0, "0")
    type_bet(robot, 4, "16")
    assert str(robot.seat.plan().ramp) == "0:0 1:2 2:4 3:8 4:16"
    robot.press("escape", "c", "r")
    assert all(words in reads() for words in ("sit out", "$400", "all of $30,000"))
    robot.press("escape", "6", "space")
    assert {each.right[0] for each in asking(robot).attempt.questions} == {0, 2, 4, 8, 16}
    finish(robot)
    assert "Passed" in reads()


@pytest.mark.parametrize(
    ("field", "typed", "dollars", "tip"),
    [
        ("bankroll", "$10,000", 10_000, ""),
        ("bankroll", "10.000", 10_000, ""),
        ("bankroll", ["1", "0", "space", "0", "0", "0", "return"], 10_000, ""),
        ("bankroll", "2500.00", 2_500, ""),
        ("bankroll", ["7", "backspace"], 5_200, ""),
        ("bankroll", "9" * 30, 9_999_999, "A bankroll is from $1 to $9,999,999."),
        ("bankroll", "0", 1, "A bankroll is from $1 to $9,999,999."),
        ("bankroll", "-", 5_200, "Type a number in digits, such as 25 or 10,000."),
        ("unit", ["2", "5", "return"], 25, ""),
        ("unit", "7.50", 7, "Only whole numbers can be used."),
        ("unit", "7,5", 7, "Only whole numbers can be used."),
        ("unit", "2", 5, "A unit here is from $5 to $500."),
        ("unit", "9999", 500, "A unit here is from $5 to $500."),
    ],
)
def test_money_as_people_type_it(robot, field, typed, dollars, tip):
    robot.app.visit(Place.MY_SYSTEM)
    robot.settle()
    robot.point(field.title())
    for key in typed:
        robot.post_key(key)
    robot.settle()
    assert (getattr(robot.seat.plan("strip"), field), robot.app.screen.tip) == (100 * dollars, tip)


def test_a_bet_that_the_table_or_a_ramp_cannot_have_says_why(robot):
    robot.app.visit(Place.MY_SYSTEM)
    robot.settle()
    type_bet(robot, 4, "5000")
    assert robot.app.screen.tip == "At this table and unit, a bet in units is from 0 to 100."
    type_bet(robot, 4, "0")
    assert robot.app.screen.tip == "A ramp must bet at some count."
    assert str(robot.seat.plan("strip").ramp) == "0:1 1:2 2:4 3:8 4:100"


ONE_INDEX = "Hand,Dealer,Index\n12,3,7\n"


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("índices 索引.csv", ONE_INDEX, "Read 1 index from indices ??.csv."),
        ("w" * 100 + ".csv", ONE_INDEX, "Read 1 index from www"),
        ("a.csv", "Hand,Dealer,Index\n16,Д,\t☃\n", "cannot be read"),
        ("a.csv", f"Hand,Dealer,Index\n16,{'W' * 900},1\n" * 40, "cannot be read"),
        ("a.xlsx", "PK\x03\x04", "a.xlsx"),
        ("gone.csv", None, "gone.csv"),
        ("", None, "folder"),
    ],
    ids=["accents", "long name", "other letters", "long cells", "cut workbook", "gone", "folder"],
)
def test_whatever_is_dropped_gets_a_message_that_fits(
    robot, written, monkeypatch, tmp_path, name, content, words
):
    one_plan_for_all(monkeypatch)
    (folder := tmp_path / "folder").mkdir()
    if content:
        (folder / name).write_text(content, encoding="utf-8")
    robot.app.visit(Place.MY_SYSTEM)
    drop(robot, folder / name)
    dialog = robot.app.screen
    assert words in dialog.words
    assert robot.canvas.get_rect().contains(dialog.area)
    assert all(dialog.area.contains(area) for _, area in written(robot))
    robot.press("return")
    assert (robot.seat.my_system == MySystem()) == (content != ONE_INDEX)
    assert all(robot.canvas.get_rect().contains(area) for _, area in written(robot))


def test_a_dropped_file_becomes_the_indices_of_the_crib_and_the_chart(robot, reads, tmp_path):
    (path := tmp_path / "mine.csv").write_text("Hand,Dealer,Index\n12,3,7\n")
    open_ladder(robot)
    drop(robot, path)
    assert "Read 1 index from mine.csv." in flat(reads)
    path.unlink()
    robot.press("return", "escape", "c", "i")
    assert "Hard 12 v 3 | Stand | at +7 and up" in reads()
    at_a_counted_table(robot, 0, "T 3 2 9")
    robot.press("space", "b")
    assert "Your index: stand at +7 and up." in reads()


@pytest.mark.parametrize("content", [b"Hand,Dealer,Index\n16,Z,many\n", bytes(range(256)), b""])
def test_a_bad_file_gets_the_commands_message_and_changes_nothing(robot, tmp_path, capsys, content):
    (path := tmp_path / "bad.csv").write_bytes(content)
    open_ladder(robot)
    drop(robot, path)
    assert robot.seat.my_system == MySystem()
    assert main(["count", "--indices", str(path)]) != 0
    command = capsys.readouterr().err.replace(str(path), path.name)
    shown = re.findall(r"\w+", robot.app.screen.words)
    assert len(shown) > 4
    assert " ".join(shown) in " ".join(re.findall(r"\w+", command))


def test_a_file_of_running_counts_from_another_start_is_refused(robot, tmp_path):
    (path := tmp_path / "ko.csv").write_text("Hand,Dealer,Index\n16,T,13\n12,3,20\n")
    robot.seat.change_settings(count_system="ko")
    open_ladder(robot)
    drop(robot, path)
    assert re.search("seem to start from about -?[0-4], and not from -20", robot.app.screen.words)
    assert robot.seat.my_system == MySystem("ko")


@pytest.mark.parametrize(
    ("table", "example"), [("strip", "+2.75 becomes +2"), ("downtown", "+2.67 becomes +2")]
)
def test_the_true_count_is_taught_with_decks_that_the_shoe_has(robot, reads, table, example):
    robot.app.open(RungScreen(robot.app, table, Rung.TRUE_COUNT))
    assert example in reads()


def test_the_crib_has_surrender_in_a_block_of_its_own(robot, reads):
    robot.seat.planner.keep_system(MySystem(indices=IndexSet.COMPUTED))
    robot.seat.sit("custom", Rules(h17=True, surrender=True))
    robot.app.open(CribScreen(robot.app, "custom"))
    robot.press("i")
    surrender, playing_on = reads().split("Surrender first")[1].split("If you play on")
    assert "Hard 17 v A | below +2" in surrender
    assert "Hard 16 v 9, 10, A | always" in surrender
    assert "Hard 16 v 10 | Stand | at 0 and up" in playing_on
    assert "Hard 17" not in playing_on


def test_passing_the_last_rung_at_high_stakes_tells_the_risk_of_counting_for_real(robot, reads):
    robot.seat.sit("custom", TABLES["strip"], Limits(25_00, 500_00))
    robot.app.open(screen := RungScreen(robot.app, "custom", Rung.SHOE))
    robot.settle()
    screen._finish(students.Student(screen.syllabus).sit(0))
    assert "The risk of losing all of $1,000 is 89%. A 5% risk needs $26,000." in flat(reads)


def test_each_error_of_a_report_opens_its_drill_and_a_miss_on_the_chart_is_asked_again(robot):
    robot.app.open(screen := RungScreen(robot.app, "strip", Rung.SHOE))
    robot.settle()
    student = students.Student(screen.syllabus, {7: 1})
    student.bet = lambda _: 1
    student.play = lambda _, view: Action.INSURE if view.is_insurance else Action.STAND
    screen._finish(student.sit(0))
    assert robot.seat.document(misses.KEY)["by_name"]
    robot.press("r")
    report, opened = robot.app.screen, set()
    for error in report.report.errors:
        report._drill(error)
        robot.settle()
        opened.add((error.skill.value, getattr(robot.app.screen, "title", "")[:11]))
        robot.app.back()
    assert opened >= {("Counts", "2. Pairs"), ("Bets", "6. The bet"), ("Plays", "Index drill")}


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
    right, asked = robot.table.counting.checks.report.counts
    assert (right, asked > 0) == (asked, not panel)
    assert ("Counts | on show" in reads()) == panel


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


@pytest.mark.parametrize("name", ["hi-opt-1", "hi-opt-2", "omega-2"])
def test_a_count_with_no_tag_for_the_ace_says_so_on_every_screen(robot, reads, monkeypatch, name):
    one_plan_for_all(monkeypatch)
    robot.seat.change_settings(count_system=name, show_count=True)
    open_ladder(robot)
    for key in "12345678cm":
        robot.press(key)
        assert "no ace side count" in reads()
        robot.press("escape")
    robot.sit("strip")
    assert "No ace side count" in reads()


@pytest.mark.parametrize(
    ("mine", "figures"),
    [
        (MySystem(ramp="0:1"), "Risk of ruin | 100%"),
        (MySystem(ramp="0:1 1:2"), "Win an hour | about $0"),
        (MySystem(bankroll=1_000_000_00), "Risk of ruin | under 1%"),
        (MySystem(bankroll=1_00), "Risk of ruin | over 99%"),
    ],
)
def test_my_system_at_its_extremes(robot, reads, mine, figures):
    robot.seat.planner.keep_system(mine)
    robot.app.visit(Place.MY_SYSTEM)
    robot.settle()
    assert figures in reads()


def test_the_count_panel_follows_the_system(robot, reads):
    robot.seat.change_settings(count_system="ko", show_count=True)
    robot.sit("strip", "7 7 7 9")
    robot.press("space")
    assert "KO count | -17" in reads()
    assert "True count" not in reads()


def test_random_input_reaches_every_counting_screen(robot, monkeypatch):
    one_plan_for_all(monkeypatch)
    source, visits, keys = random.Random(1), Counter(), cycle("81m7c6m82345")
    robot.seat.change_settings(counting_mode=True, speed="instant")
    open_ladder(robot)
    for number in range(900):
        if number % 40 == 0 or robot.app.loop.screen is None or len(robot.app.stack) == 1:
            robot.app.loop.screen = robot.app
            robot.seat.change_settings(full_screen=False)  # Zooming is much of a frame's cost.
            robot.app.window.native.size = robot.canvas.size
            robot.app.go_to_table()
            if number % 200:
                robot.app.open(LadderScreen(robot.app))
                robot.app.screen.handle(Key(next(keys)))
                robot.press(*["space"] * isinstance(robot.app.screen, RungScreen))
        visits[type(robot.app.screen).__name__] += 1
        random_event(source, robot)
        robot.step(source.choice([0.1, 0.4, 3]))
    assert set(visits) >= {
        "LadderScreen",
        "RungScreen",
        "QuestionScreen",
        "ShoeTestScreen",
        "CribScreen",
        "FreePlay",
    }
    assert visits["MySystemScreen"]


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
    assert "No bankroll" not in reads()
    robot.seat.sit("custom", custom_limits=Limits(10_00, 10_00))
    robot.sit("custom")
    assert re.search(r"lose about \S+ an hour here. No bankroll is safe", flat(reads))
