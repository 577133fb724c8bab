"""The running game around the screens."""

from contextlib import closing

import pygame
import pytest

from game.engine import FULL_SCREEN_KEY, Window
from game.saves import SaveFile
from game.seat import Seat
from game.ui import launch
from game.ui.places import Place
from scripts.robot import Robot
from sprites.palette import GOLD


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


def test_trouble_with_the_save_is_shown_for_as_long_as_it_lasts(tmp_path, written):
    blocker = tmp_path / "file"
    blocker.touch()
    with closing(Robot(blocker)) as robot:
        assert any(words == "About your save" for words, _ in written(robot))
        robot.settle()
        robot.press("return", "n")
        assert any(words == "NOT SAVING" for words, _ in written(robot))


def test_not_saving_comes_and_goes_at_the_table(robot, reads, monkeypatch):
    robot.sit("classic")
    for saving in (False, True):
        monkeypatch.setattr(robot.seat.save, "saving", saving)
        assert ("NOT SAVING" in reads()) != saving


def test_the_longest_notice_fits_and_the_table_comes_back(robot, written, monkeypatch):
    robot.sit("classic")
    notices = [["Some of your rounds could not be read. " * 14]]
    monkeypatch.setattr(robot.seat.save, "take_notices", lambda: notices.pop() if notices else [])
    robot.settle()
    assert robot.canvas.get_rect().contains(robot.app.screen.area)
    robot.press("return")
    assert robot.app.screen is robot.table


def test_long_work_on_the_save_shows_its_progress(tmp_path, monkeypatch):
    bars = []

    def slow_save(folder, progress, choose):
        for share in (0.25, 0.75):
            progress("Upgrading your save", share)
        return SaveFile(folder, progress, choose)

    def show(window):
        bars.append(pygame.mask.from_threshold(window.canvas, GOLD, (1, 1, 1)).count())
        pygame.event.post(pygame.Event(pygame.QUIT))

    monkeypatch.setattr(launch, "SaveFile", slow_save)
    monkeypatch.setattr(launch, "configure_threads", lambda: None)
    monkeypatch.setattr(launch.signal, "signal", lambda *_: None)
    monkeypatch.setattr(Window, "show", show)
    assert launch.launch(None, None, tmp_path) == 0
    assert bars[1] - bars[0] == 236 // 2 * 6  # Half of the bar.


def test_a_new_player_is_told_how_to_fill_the_screen(tmp_path, written):
    for told in (True, False):
        with closing(Robot(tmp_path)) as robot:
            robot.app.window.native.size = (1280, 720)
            assert any(FULL_SCREEN_KEY in words for words, _ in written(robot)) == told
            robot.sit("classic")


def test_the_music_follows_its_own_volume_and_the_windows_focus(robot):
    robot.seat.change_settings(volume=0, music_volume=7)
    robot.settle()
    assert robot.app.music.volume == 0.7
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    robot.settle()
    assert robot.app.music.volume == 0


def test_the_loop_rests_while_nothing_happens_and_wakes_at_a_key(robot):
    robot.sit("classic")
    robot.wait(8)
    assert robot.app.loop.rate == 20
    robot.tap("space")
    assert robot.app.loop.rate == 60


def test_a_practice_has_its_own_seat_and_ends_where_it_began(robot):
    robot.press("l")
    beneath = robot.app.screen
    robot.app.practise(Seat(SaveFile(None), seed=3))
    robot.settle()
    robot.press("t", "escape", "space")
    assert robot.table.game.table.round
    robot.press("escape")
    assert (robot.app.screen, robot.app.seat) == (beneath, robot.seat)
    assert robot.seat.table.round is None
