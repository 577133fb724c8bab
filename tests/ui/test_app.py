"""The running game around the screens."""

from contextlib import closing

import pytest

from game.ui.places import Place
from scripts.robot import Robot


@pytest.mark.parametrize("place", Place)
def test_every_place_opens_and_escape_goes_back(robot, place):
    robot.app.visit(place)
    robot.settle()
    assert len(robot.app.stack) == 2
    robot.press("escape")
    assert len(robot.app.stack) == 1


def test_the_window_and_the_full_screen_setting_follow_each_other(robot):
    robot.press("f11")
    assert robot.seat.settings.full_screen
    robot.seat.change_settings(full_screen=False)
    robot.step()
    assert not robot.app.window.full_screen


def test_trouble_with_the_save_is_shown(tmp_path, written):
    (tmp_path / "file").touch()
    with closing(Robot(tmp_path / "file")) as robot:
        assert any(words.startswith("Nothing is being saved.") for words, _ in written(robot))
        robot.settle()
        robot.press("return", "n")
        assert any(words == "NOT SAVING" for words, _ in written(robot))
