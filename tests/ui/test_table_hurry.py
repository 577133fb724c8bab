"""A press or a click too many never stakes, quits or decides, and none that is meant is lost."""

import pygame
import pytest


def click(robot, at, pause):
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=robot.window_point(at), button=1))
    robot.step()
    robot.step(pause)


def across(area):
    return [(x, area.centery) for x in (area.left + 2, area.centerx, area.right - 3)]


@pytest.mark.parametrize("gap", [0.2, 0.5, 1.2])
@pytest.mark.parametrize("label", ["Stand", "Double", "Surrender"])
def test_clicking_on_after_the_hand_has_ended_stakes_nothing(robot, label, gap):
    for part in range(3):
        robot.sit("strip", "T 9 6 T 2")
        robot.press("space")
        at = across(robot.button(label).rect)[part]
        for _ in range(4):
            click(robot, at, gap)
        robot.settle()
        assert robot.app.screen is robot.table
        assert (robot.seat.table.in_round, robot.button("Deal").note) == (False, "$10")
        assert robot.table.board.banner


@pytest.mark.parametrize("gap", [0.5, 1.2])
def test_clicking_on_after_the_deal_decides_nothing(robot, gap):
    for part in range(3):
        robot.sit("strip", "8 9 8 T")
        at = across(robot.button("Deal").rect)[part]
        for _ in range(4):
            click(robot, at, gap)
        assert robot.seat.table.in_round
        assert len(robot.seat.table.round.hand.cards) == 2
        assert not robot.button("Surrender").refusal
        robot.press("s")


def test_clicks_that_hurry_the_cards_stake_nothing(robot):
    robot.sit("strip", "T 9 T T")
    at = robot.button("$100").rect.center
    robot.press("space")
    robot.tap("s")
    for _ in range(3):
        click(robot, at, 0.5)
    assert robot.button("Deal").note == "$10"
    robot.point("Deal")
    robot.point("$100")
    click(robot, at, 0.1)
    click(robot, at, 0.1)
    assert robot.button("Deal").note == "$200"


@pytest.mark.parametrize("key", ["y", "return"])
def test_a_key_that_hits_may_hit_again_but_does_not_go_on_to_deal(robot, key):
    robot.seat.change_settings(speed="instant")
    robot.sit("strip", "2 9 3 T 4 5 K")
    robot.press("space")
    for _ in range(6):
        robot.tap(key)
        robot.step(0.5)
    assert robot.table.board.banner.heading == "Bust -$10"


def test_a_hint_asked_for_during_the_deal_comes_when_the_cards_land(robot, reads):
    robot.sit("strip", "T 9 3 T")
    robot.tap("space")
    robot.wait(0.2)
    robot.press("?")
    assert "COACH" in reads()
    assert "Hit | ▶" in reads()


@pytest.mark.parametrize(("key", "words"), [("c", "Running count"), ("r", "How to play")])
def test_no_tool_is_lost_during_the_deal(robot, reads, key, words):
    robot.sit("strip", "T 9 3 T")
    robot.tap("space")
    robot.press(key)
    assert words in reads()
