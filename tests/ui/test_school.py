import random
from contextlib import closing

import pygame
import pytest

from game.coach import advice_for
from game.coach.counter import rough_dollars
from game.core import TABLES, Action, Limits, Rules
from game.daily import DailyStore
from game.engine import Key
from game.odds.chart import Row
from game.saves.schema import DOCUMENTS
from game.school import misses
from game.school.course import course_at
from game.school.exam import Exam
from game.school.first_hands import BET_PLACED, LESSONS, PLACE_A_BET, WELCOME
from game.school.progress import NextStep, SchoolProgress, Task
from game.school.questions import Group
from game.school.student import Goal, Student
from game.ui.button import QUIET
from game.ui.daily.common import today
from game.ui.school import grid
from game.ui.school.quiz import Quiz
from game.ui.school.thumb import cells_so_far
from game.ui.school.widgets import SPEECH, speech_lines
from game.ui.table.controls import KEYS
from scripts.robot import Robot
from scripts.soak.random_input import random_event
from scripts.walks.school import always_wrong, answer, by_the_chart, study, wary_of_aces
from tests.school.students import sit, take


def name(robot):
    return type(robot.app.screen).__name__


def play_first_hands(robot, lessons=None):
    screen = robot.app.screen
    if not screen.hands.table.round:
        robot.press(*["space"] * (not screen.number))
        robot.click("$5")
    while screen.hands.done < (lessons or len(LESSONS)):
        robot.press("space")
        while step := screen.hands.step:
            robot.press(KEYS[step.action][0])


def test_yes_leads_through_a_bet_and_the_first_hands_to_a_table(robot, reads):
    robot.seat.change_settings(coach="guide", show_odds=True, show_count=True, step_dealer=True)
    robot.press("y", "space", "space")
    hands = robot.app.screen.hands
    assert hands.table.round is None  # Nothing is dealt before a chip is down.
    robot.click("$25", "$5", "Deal")
    robot.press("s")
    assert "Not | this | time." in reads()
    assert "Running count" not in reads()
    robot.press("h", "h", "s", "space", "h")
    assert (hands.table.bet, hands.table.spot.hands[0].total.bust) == (30_00, True)
    play_first_hands(robot)
    robot.press("space")
    assert robot.table.game is robot.seat
    assert (robot.seat.table_name, robot.seat.table.bankroll) == ("strip", 1000_00)
    assert robot.seat.stats.ledger(all_time=True).tally.rounds == 0
    assert robot.seat.stats.streaks() == {}


def test_the_first_hands_point_the_way_after_a_wrong_press(robot, reads):
    Student(robot.seat).enrol(first_hands=3)
    robot.press("y", "space")
    assert "Choose a chip first." in reads()
    robot.press("2", "space", "h")
    assert not any(button.marked for button in robot.app.screen.buttons())
    robot.press("h")
    assert [each.id for each in robot.app.screen.buttons() if each.marked] == [Action.STAND]


def test_the_first_hands_go_on_where_they_stopped_and_can_be_skipped(tmp_path):
    with closing(Robot(tmp_path)) as robot:
        robot.press("y")
        play_first_hands(robot, 2)
    with closing(Robot(tmp_path)) as robot:
        robot.press("c")
        assert robot.app.screen.buttons()[0].label == "Next: Finish your first hands"
        robot.press("space")
        assert robot.app.screen.number == 2
        robot.press("k", "escape", "c")
        assert robot.app.screen.buttons()[0].label == "Next: Learn rule 1"


@pytest.mark.parametrize("way_in", [("y",), ("c", "1", "f")])
def test_the_first_hands_lead_on_to_the_rules_even_after_a_replay(robot, way_in):
    robot.press(*way_in)
    play_first_hands(robot)
    robot.press("c", "f")
    play_first_hands(robot, 1)
    robot.press("escape")
    assert robot.app.screen.buttons()[0].label == "Next: Learn rule 1"
    assert len(robot.app.stack) == 2


def test_all_that_the_dealer_teaches_fits_the_bubble():
    steps = [step for lesson in LESSONS for step in lesson.steps]
    said = [WELCOME, PLACE_A_BET, BET_PLACED, *(lesson.ending for lesson in LESSONS)]
    said += [step.words for step in steps] + [f"Not this time. {step.if_not}" for step in steps]
    assert [words for words in said if len(speech_lines(words, SPEECH.width)) > 2] == []
    assert sum(len(words.split()) for words in said[: -len(steps)]) < 450  # Read in 2.5 minutes.


@pytest.mark.parametrize(
    ("keys", "step", "doors"),
    [
        (["1"], "Play your first hands", {Task.FIRST_HANDS}),
        (["2", "escape"], "Learn rule 1", {Task.CARD}),
        (["3"], "Count single cards", {Task.COUNTING}),
    ],
)
def test_the_school_asks_once_and_its_board_follows_the_answer(robot, reads, keys, step, doors):
    robot.press("c")
    assert "What have you come for?" in reads()
    robot.press(*keys, "escape", "c")
    board = robot.app.screen
    assert {each.id for each in board.buttons()} & {
        Task.FIRST_HANDS,
        Task.CARD,
        Task.COUNTING,
    } == doors
    assert board.progress.next_step.words == step
    robot.press("g")
    assert "What have you come for?" in reads()


@pytest.mark.parametrize(("goal", "last"), [(Goal.LEARN, []), (Goal.TRIP, [Task.EXAM, Task.CARD])])
def test_a_perfect_student_who_does_the_next_thing_reaches_the_goal(robot, goal, last):
    seat, course = robot.seat, course_at(TABLES["strip"])
    student, done, rules = Student(seat), [], iter(course.rules_of_thumb)
    student.enrol(goal=goal, table="strip", first_hands=len(LESSONS))
    while (task := SchoolProgress(seat, course).next_step.task) is not Task.PLAY:
        done.append(task)
        if task is Task.EXAM:
            sit(student, course, course.chart)
        elif task is Task.CARD:
            robot.press("c", "space")
        else:
            take(student, course, student.drill_maker(course).rule(next(rules)), course.chart)
    assert done == [*[Task.RULES] * 13, *last]
    assert seat.table.bankroll == 1000_00


@pytest.mark.parametrize(
    ("task", "screen"),
    [
        (Task.RULES, "ThumbScreen"),
        (Group.PAIRS, "DrillScreen"),
        (Task.EXAM, "ExamScreen"),
        (Task.COUNTING, "LadderScreen"),
        (Task.PLAY, "FreePlay"),
    ],
)
def test_the_gold_button_does_the_next_thing(robot, monkeypatch, task, screen):
    monkeypatch.setattr(SchoolProgress, "next_step", NextStep(task, "this", "Why not?"))
    robot.seat.sit("classic")
    study(robot, "strip", Goal.COUNT)
    robot.press("space")
    assert name(robot) == screen
    assert robot.seat.table_name == ("strip" if task is Task.PLAY else "classic")


def test_a_rule_is_learned_by_its_drill_and_the_next_is_turned_to(robot, reads):
    study(robot, "classic")
    robot.press("l", "space")
    answer(robot, by_the_chart)
    assert "8 of 8" in reads()
    robot.press("space")
    assert robot.app.screen.number == 1
    robot.press("escape")
    assert "Rules of thumb | 1/5" in reads()


@pytest.mark.parametrize("table", ["strip", "classic"])
def test_the_rules_chart_starts_without_pairs_and_ends_whole(table):
    course = course_at(TABLES[table])
    thumbs = course.rules_of_thumb
    assert {row.kind for row, _ in cells_so_far(thumbs, 0)} == {"hard"}
    assert course.chart.cells.items() >= cells_so_far(thumbs, len(thumbs) - 1).items()
    assert course.cells.keys() <= cells_so_far(thumbs, len(thumbs) - 1).keys()


def test_a_rule_learned_out_of_turn_leads_on_to_the_one_after_it(robot):
    study(robot, "classic")
    robot.press("l", "right", "right", "space")
    answer(robot, by_the_chart)
    robot.press("space")
    assert robot.app.screen.number == 3


def test_praise_for_the_last_hand_cannot_be_read_as_the_answer_to_this_one(robot, reads):
    study(robot, "classic")
    robot.press("h")
    answer(robot, by_the_chart, 1)
    last = robot.app.screen.grades[0]
    assert f"You were right to {last.played}." in reads()
    assert last.situation.name not in reads()


def test_one_who_has_been_dealt_a_drill_is_not_asked_if_they_are_new(robot, reads):
    robot.press("c", "escape")
    assert "New here?" in reads()
    robot.press("c", "1", "h", "escape", "escape")
    assert (name(robot), "New here?" in reads()) == ("TitleScreen", False)


def test_a_drill_lists_all_its_misses_and_they_come_back(robot, written, reads):
    study(robot, "strip")
    before = robot.seat.table.bankroll, robot.seat.table.shoe
    robot.press("h")
    drill = robot.app.screen
    answer(robot, by_the_chart, 8)
    answer(robot, always_wrong)
    missed = [each for each in drill.grades if not each.good]
    assert len(missed) > 8
    assert f"{20 - len(missed)} of 20" in reads()
    assert sum(words.startswith("→") for words, _ in written(robot)) == len(missed)
    robot.press("space", "space")
    cells = {view: advice_for(view).cell for view in robot.app.screen.drill.hands}
    assert {*cells.values()} == {each.advice.cell for each in missed}
    assert (robot.seat.table.bankroll, robot.seat.table.shoe) == before


def test_the_scorecard_says_which_pairs_could_not_be_split_again(robot, reads):
    study(robot, "strip")
    robot.press("p")
    answer(robot, by_the_chart)
    assert reads().count("can't | split") == 3


def test_steady_clicks_on_the_right_play_go_through_a_miss_and_answer_the_next_hand(robot, reads):
    study(robot, "classic")
    robot.press("h")
    drill = robot.app.screen
    right = str(drill.course.chart(drill.view)).capitalize()
    robot.click("Stand" if right == "Hit" else "Hit")
    robot.click("Stand" if right == "Hit" else "Hit")
    assert (drill.reviewing, "COACH" in reads()) == (True, True)
    at = robot.window_point(robot.button(right).rect.center)
    for _ in range(2):
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=at, button=1))
        robot.wait(0.6)
        robot.seat.catch_up()
    robot.settle()
    assert len(drill.grades) == 2


def test_a_missed_cell_is_drilled_from_the_scorecard_and_is_where_the_chart_opens(robot):
    study(robot, "classic")
    robot.press("l", "space")
    answer(robot, always_wrong, 1)
    answer(robot, by_the_chart)
    missed = robot.app.screen.grades[0]
    robot.click(missed.situation.name)
    assert robot.app.screen.drill.title == missed.situation.name
    answer(robot, lambda v, right: always_wrong(v, right) if v.up == missed.view.up else right)
    robot.press("escape", "escape", "escape", "b")
    assert robot.seat.stats.streaks()[robot.app.screen.chosen] == 0


def test_again_after_the_last_miss_has_gone_still_deals(robot):
    cell = course_at(TABLES["strip"]).cells[Row("hard", 12), 4]
    miss = {"rights": len(misses.INTERVALS) - 1, "day": 1}
    robot.seat.keep(misses.KEY, {"by_name": {misses.name_of(cell, barred=False): miss}})
    study(robot, "strip")
    robot.press("m")
    answer(robot, by_the_chart)
    robot.press("a")
    assert len(robot.app.screen.drill.hands) == 1


def test_a_casinos_rules_and_smallest_bet_are_set_without_leaving_the_school(robot, reads):
    Student(robot.seat).enrol(bet=10_00)
    robot.press("c", "2", "c")
    robot.click("Dealer on soft 17", *["Smallest bet"] * 3, "Study it")
    assert robot.app.screen.progress.course.rules == Rules(h17=True)
    assert "6 decks, $25 a hand" in reads()
    assert "Next: Learn rule 1" in reads()
    assert min(Student(robot.seat).bets) == 25_00


def test_errors_are_priced_only_at_bets_that_the_studied_table_takes(robot, monkeypatch):
    monkeypatch.setattr("game.seat.casino.Casino.limits_of", lambda *_: Limits(20_00, 100_00))
    student = Student(robot.seat)
    student.enrol(bet=500_00)
    assert (student.bet, student.bets) == (100_00, [20_00, 25_00, 50_00, 100_00])


def test_how_to_play_in_the_school_is_about_the_table_that_is_studied(robot, reads):
    robot.seat.sit("classic")
    study(robot, "strip", Goal.LEARN)
    robot.press("r")
    assert (robot.seat.table_name, "at The Skyline" in reads()) == ("classic", True)


def test_the_arrows_turn_the_rules_of_thumb_and_back_from_the_list_is_the_page(robot):
    study(robot, "strip")
    robot.press("l", "right", "right", "left", "a", "escape")
    assert robot.app.screen.number == 1
    robot.press("return")
    assert robot.app.screen.drill.title == "Rule 2"


def test_an_answer_is_graded_in_its_own_frame_or_else_waits_on_show(robot, reads, monkeypatch):
    study(robot, "strip")
    robot.press("s")
    drill = robot.app.screen
    robot.tap(KEYS[drill.course.chart(drill.view)][0])
    assert drill.score == 1
    robot.settle()
    with monkeypatch.context() as slow:
        slow.setattr(robot.seat.odds, "advice", lambda view: None)
        robot.tap(KEYS[drill.course.chart(drill.view)][0])
        assert (drill.score, "Working out the odds…" in reads()) == (1, True)
    robot.step()
    assert drill.score == 2


def test_the_exam_shows_no_total_and_no_verdict_and_goes_on_after_a_restart(tmp_path, written):
    with closing(Robot(tmp_path)) as robot:
        study(robot, "strip")
        robot.press("e")
        for _ in range(6):
            answer(robot, always_wrong, 1)
            texts = [words for words, _ in written(robot)]
            assert not [t for t in texts if t.isdigit() or "Soft" in t or "mistake" in t]
        view = robot.app.screen.view
    with closing(Robot(tmp_path)) as robot:
        robot.press("c", "space")
        assert robot.app.screen.view == view
        robot.press("x", "y", "e")
        assert robot.app.screen.exam.hand == 0


@pytest.mark.parametrize(("key", "played"), [("return", Action.DECLINE), ("y", Action.INSURE)])
def test_no_habit_of_the_plays_takes_insurance_in_the_exam(robot, reads, monkeypatch, key, played):
    study(robot, "strip")
    monkeypatch.setattr("game.school.student._EXAM_SEEDS", [130])  # It begins with the offer.
    robot.press("e")
    screen = robot.app.screen
    assert screen.view.is_insurance
    robot.click("Hit", "Stand", "Double", "Split", "Surrender")
    assert (screen.exam.hand, "asks only whether" in reads()) == (0, True)
    robot.press("escape", "e", key)
    assert robot.app.screen.exam.decisions[0].answer.played is played


def test_the_report_prices_errors_at_the_players_bet_and_drills_them(robot, reads, monkeypatch):
    study(robot, "strip")
    robot.press("e")
    answer(robot, wary_of_aces)
    report = robot.app.screen.report
    assert "errors | were | in | soft | hands." in reads()
    assert f"about {rough_dollars(report.result.cost * 10_00 * 80)} an hour" in reads()
    robot.point("Your bet")
    robot.press("left")
    assert f"about {rough_dollars(report.result.cost * 5_00 * 80)} an hour" in reads()
    robot.press("1")
    assert robot.app.screen.drill.title == report.errors[0].grade.situation.name
    robot.press("escape", "escape")
    monkeypatch.delattr(Exam, "answer")  # The worker has replayed the paper by now.
    robot.press("o")
    assert robot.app.screen.report == report


def test_the_report_lists_every_error_with_a_rule_that_fits(robot, written):
    course = course_at(TABLES["strip"])
    exam = sit(Student(robot.seat), course, lambda view: always_wrong(view, course.chart(view)))
    study(robot, "strip")
    robot.press("o")
    wrong, listed = [each for each in exam.decisions if not each.good], []
    for _ in range(0, len(wrong), 4):
        rows = [each for each in robot.app.screen.buttons() if isinstance(each.id, tuple)]
        listed += [each.label for each in rows]
        for words, area in written(robot):
            assert all(row.rect.contains(area) for row in rows if row.rect.colliderect(area)), words
        robot.press("m")
    assert sorted(listed) == sorted(each.grade.situation.name for each in wrong)
    assert len(listed) > 40


def test_the_chart_marks_the_hand_prices_a_cell_and_drills_it(robot, reads):
    robot.sit("strip", "T 9 6 T  9 9 7 T")
    robot.press("space", "s", "space", "b")
    assert "Hard 16 v 9, your hand | · missed last time" in reads()
    assert "Surrender hard 16 against 9, 10 or ace." in reads().replace(" | ", " ")
    assert "Surrender | -$5.00 | Hit | -$5.05" in reads()
    robot.press("left")
    assert "Hard 16 v 8 | · not seen yet" in reads()
    robot.point("Drill: Hard 16 v 8")
    robot.press("return")
    assert robot.app.screen.drill.title == "Hard 16 v 8"


@pytest.mark.parametrize(
    "keys", [("b", "escape"), ("escape", "c", "1", "l", "escape", "escape", "p")]
)
def test_looking_up_a_live_decision_counts_as_help(robot, keys):
    robot.sit("strip", "T 6 9 T 9")
    robot.press("space", *keys, "s")
    assert robot.seat.stats.streaks() == {}
    assert robot.seat.stats.ledger(all_time=True).tally.decisions == 0


@pytest.mark.parametrize("door", "blh")
def test_help_is_help_in_a_daily_and_an_exam_too(robot, door):
    robot.press("d", "space", "space", "escape", "escape")
    study(robot, "strip")
    robot.press("e")
    answer(robot, by_the_chart, 1)
    robot.press("escape", door)
    assert DailyStore(robot.seat).attempt(today(), today()).helped
    assert Student(robot.seat).marks(TABLES["strip"]).paper.helped == (1,)


def test_the_school_keeps_its_table_when_the_seat_moves(robot):
    robot.seat.sit("riverboat")
    robot.press("c", "escape")
    robot.seat.sit("downtown")
    robot.press("c")
    assert robot.app.screen.table_name == "riverboat"


@pytest.mark.parametrize(("cards", "value"), [("2 9 2 T", 2), ("A 9 A T", 1)])
def test_twos_and_aces_are_marked_at_classic(robot, reads, cards, value):
    robot.sit("classic", cards)
    robot.press("space", "b")
    assert robot.app.screen.chosen[:2] == (Row("pair", value), 9)
    assert "your hand" in reads()


@pytest.mark.parametrize("code", ["H", "S", "Dh", "P", "Rh"])
def test_a_miss_and_a_known_cell_are_marked_in_strong_contrast(code):
    def lightness(streak, indexed=False):
        cell = pygame.Surface((16, 15))
        grid.draw_marked_cell(cell, cell.get_rect(), code, streak, indexed=indexed)
        return [cell.get_at((x, y)).grayscale().r for y in range(15) for x in range(16)]

    def changed(streak):
        return sum(abs(a - b) > 60 for a, b in zip(lightness(None), lightness(streak), strict=True))

    def bar(streak):
        fill, *foot = lightness(streak)[9 * 16 :]
        return sum(abs(each - fill) > 100 for each in foot)

    assert min(changed(0), changed(1), changed(3)) >= 16 * 15 / 5
    assert abs(lightness(None, indexed=True)[15] - lightness(None)[15]) > 100
    assert 40 <= bar(1) < bar(2) < bar(3) == bar(9) >= 70


@pytest.mark.parametrize(
    ("cards", "keys", "title"),
    [("8 6 8 T 9", "s", "Pair of 8s v 6"), ("T A 9 7", "ys", "Insurance")],
)
def test_a_mistake_in_the_statistics_is_drilled_at_a_table_that_has_it(robot, cards, keys, title):
    robot.sit("strip", cards)
    robot.press("space", *keys)
    robot.sit("classic")
    robot.press("l", "1")
    assert (robot.app.screen.drill.title, robot.app.screen.table_name) == (title, "strip")
    answer(robot, by_the_chart)
    robot.press("space")
    assert name(robot) == "StatisticsScreen"


@pytest.mark.parametrize(
    "junk",
    [
        7,
        "é",
        [[]],
        {
            "last": {"right": -9, "cost": 1e8},
            "bet": 10**8,
            "first_hands": 99,
            "drills": {"hard": 999},
            "last_paper": {"seed": 1},
        },
    ],
)
def test_documents_from_another_version_open_everywhere(robot, junk):
    study(robot, "strip")
    robot.press("h", "s", "escape", "e", "s", "escape", "escape")
    for key in {row.key for row in robot.seat.save.all(DOCUMENTS)} | {misses.KEY}:
        if key.startswith("school"):
            robot.seat.keep(key, junk)
    robot.seat.sit("strip")
    robot.press("c", "1")
    for key in "lbheof":
        robot.press(key)
        if name(robot) != "SchoolScreen":
            robot.press("escape")
    assert name(robot) == "SchoolScreen"


def test_random_input_that_seldom_leaves_reaches_every_screen_of_the_school(robot):
    """The soak's player leaves a drill long before its end. This one has answers put in too."""
    source, seen = random.Random(1), set()
    robot.seat.change_settings(speed="instant")
    for door, count in zip("tklbse", (20, 60, 30, 30, 50, 110), strict=True):
        del robot.app.stack[1:]
        robot.seat.change_settings(full_screen=False)  # Zooming is much of a frame's cost.
        robot.app.window.native.size = robot.canvas.size
        study(robot, "strip")
        robot.press(door)
        for _ in range(count):
            screen = robot.app.screen
            seen.add(name(robot))
            if isinstance(screen, Quiz) and screen.view:
                plays = [each for each in screen.buttons() if each.style is not QUIET]
                robot.app.handle(
                    Key(source.choice([b.keys[0] for b in plays if not b.refusal] or "z"))
                )
            elif len(robot.app.stack) > 2:
                random_event(source, robot)
            elif name(robot) == "SchoolScreen" and door != "e":
                robot.tap(door)
            robot.seat.catch_up()
            robot.step(1)
    assert seen >= {
        *("PickerScreen", "CardScreen", "ThumbScreen", "ChartScreen"),
        *("DrillScreen", "Scorecard", "ExamScreen", "ReportScreen"),
    }
