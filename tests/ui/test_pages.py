from contextlib import closing
from dataclasses import replace

import pytest

from game.coach import advice_for
from game.coach.count import running_count
from game.core import TABLES, Rules
from game.core.rulebook import RULEBOOK
from game.ui.page import BODY
from game.ui.table.controls import KEYS
from scripts.robot import Robot


def test_a_first_time_player_is_offered_the_rules_once(tmp_path, written):
    with closing(Robot(tmp_path)) as robot:
        assert any("see the rules?" in words for words, _ in written(robot))
        robot.press("y")
        assert any(words == "Press any key to begin" for words, _ in written(robot))
        robot.press("z")
        assert (robot.table.board.bankroll, robot.seat.table_name) == (1000_00, "classic")
    with closing(Robot(tmp_path)) as robot:
        assert not any("see the rules?" in words for words, _ in written(robot))


@pytest.mark.parametrize("key", "ptrbdclsq")
def test_escape_always_goes_back(robot, key):
    robot.press(key)
    assert len(robot.app.stack) == 2
    robot.press("escape")
    assert len(robot.app.stack) == 1


@pytest.mark.parametrize(
    ("rules", "said", "unsaid"),
    [
        (TABLES["classic"], ["just a 21", "every round"], ["Double |", "Insure"]),
        (TABLES["tourist"], ["6 to 5", "soft 17", "Not after a split"], ["Surrender"]),
        (
            replace(TABLES["european"], h17=True, max_hands=4, resplit_aces=True),
            ["hard 9-11", "split again"],
            ["peeks"],
        ),
        (
            Rules(h17=True, surrender=True, double="10-11", das=False, resplit_aces=True),
            ["Surrender"],
            ["any two"],
        ),
        (
            TABLES["european"].changed(
                max_hands=4, resplit_aces=True, surrender=True, surrender_ace=False
            ),
            ["even if the dealer", "Not against an ace"],
            ["face down"],
        ),
    ],
)
def test_the_rules_screen_is_written_from_the_rules_and_fits(robot, written, rules, said, unsaid):
    robot.seat.sit("custom", rules)
    robot.press("r")
    texts = written(robot)[2:-2]
    assert all(BODY.inflate(0, 16).contains(area) for _, area in texts)
    page = " ".join(f"{words} |" if len(words) < 10 else words for words, _ in texts)
    assert [words for words in said + unsaid if words in page] == said


def test_the_picker_shows_each_edge_and_the_custom_table_follows_its_rules(robot, reads):
    robot.press("t")
    for edge in ("0.33%", "0.39%", "0.66%", "1.58%"):
        assert f"House edge {edge}" in reads()
    robot.press("7", "right", "right")
    assert "0.43%" in reads()
    robot.click("Surrender", "Dealer has a hole card", "Dealer on soft 17")
    assert "0.76%" in reads()
    robot.press("space")
    assert robot.seat.table.rules == Rules(decks=8, h17=True, hole_card=False)


def test_the_custom_screen_sets_every_declared_rule(robot):
    robot.press("t", "7")
    for rule in RULEBOOK.values():
        before = robot.app.screen.rules
        robot.click(rule.label)
        assert getattr(robot.app.screen.rules, rule.name) != getattr(before, rule.name)
        robot.app.screen.rules = replace(before, surrender=True)


def test_settings_are_kept(tmp_path):
    with closing(Robot(tmp_path)) as robot:
        robot.press("s", "right", "down", "left", "down", "left", "left", "f11")
    with closing(Robot(tmp_path)) as robot:
        settings = robot.seat.settings
        assert (settings.coach, settings.volume, settings.speed) == ("guide", 5, "instant")
        assert robot.app.window.full_screen


def test_starting_over_asks_first(robot):
    robot.sit("strip", "A 9 K 9")
    robot.press("space", "escape", "s", "x", "return")
    assert robot.seat.table.bankroll == 1015_00
    robot.press("x", "y")
    assert robot.seat.table.bankroll == 1000_00


def test_the_chart_marks_the_hand_and_what_is_known(robot, reads):
    robot.sit("strip", "T 9 6 T  9 9 7 T")
    robot.press("space", "s", "space", "b")
    assert "Hard 16 v 9, your hand: surrender, or else hit. Missed last time." in reads()
    robot.press("left")
    assert "Hard 16 v 8: hit. Not seen yet." in reads()


def test_the_drills_score_and_leave_the_money_and_the_shoe_alone(robot, reads):
    robot.sit("strip")
    before = robot.seat.table.bankroll, robot.seat.table.shoe
    robot.press("escape", "d")
    drill = robot.app.screen
    for _ in range(19):
        robot.press(KEYS[advice_for(drill.situation).action][0])
    values = advice_for(drill.situation).values
    robot.press(KEYS[min(values, key=values.get)][0])
    assert "on average" in reads().lower()
    robot.press("space")
    assert "19 out of 20" in reads()
    streaks = robot.seat.streaks()
    assert sorted(streaks.values()) == [0] + [1] * 19
    robot.press("escape", "c", "right", "space")
    counting = robot.app.screen
    robot.press(*str(running_count(counting.cards)), "return")
    assert (counting.pace, counting.results) == (0.75, [True])
    assert (robot.seat.table.bankroll, robot.seat.table.shoe) == before
    assert robot.seat.ledger(all_time=True).tally.rounds == 0


def test_the_statistics_add_up_and_hands_can_be_reviewed(robot, reads):
    robot.sit("strip", "T T 6 9  A 9 K 9")
    robot.press("space", "s", "space", "l")
    page = reads()
    assert "Hands | 2 | Wins | 1 | 50%" in page
    assert (
        "The house | -$0.08 | Your choices | -$0.41 | Luck | +$5.49 | Net result | +$5.00" in page
    )
    assert "Hard 16 v 10 | chose stand, not surrender | ×1 | -$0.41" in page
    robot.press("h", "down")
    assert "Hard 16 v 10: stand | -$0.41 | mistake, the chart says surrender" in reads()
    assert "shown once that shoe is finished" in reads()
