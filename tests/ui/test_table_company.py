"""The table with people at it, through the real screen."""

import pygame
import pytest

from game.casino.talk import Remark
from game.core import Rules
from game.ui.table import layout, people
from scripts.robot import FRAME

FULL = "mabel theo duke ines"
ALL_STAND = "T T T T T  7  T T 9 9 T  T"


def pixels(robot):
    return pygame.image.tobytes(robot.canvas, "RGB")


def test_the_company_is_dealt_in_and_paid_and_the_players_money_stays_their_own(robot, reads):
    robot.sit("strip", "T T T T T  9  T 9 8 T T  T", company="mabel theo priya wen")
    robot.press("space")
    assert all(name in reads() for name in ("Mabel", "Theo", "Priya", "Wen"))
    robot.press("s")
    assert "You lose $10" in reads()
    assert "$990.00" in reads()
    faces = [people.companions_face(spot) for spot in robot.table.board.company]
    assert faces == ["pleased", "calm", "pleased", "pleased"]


def test_at_instant_speed_company_costs_no_key_and_no_frame(robot):
    robot.seat.change_settings(speed="instant")
    robot.sit("strip", ALL_STAND, company=FULL)
    robot.tap("space")
    assert not robot.table.moving
    assert robot.table.board.active.spot == robot.table.board.place
    robot.settle()
    robot.tap("s")
    assert not robot.table.moving
    assert robot.table.board.banner.heading == "You win $10"


def test_the_count_takes_in_the_companys_cards(robot, reads):
    robot.seat.change_settings(show_count=True)
    robot.sit("strip", ALL_STAND, company=FULL)
    robot.press("space")
    assert "Running count | -8" in reads()


def test_nobody_speaks_of_a_round_before_its_cards_have_landed_and_the_coach_answers(robot, reads):
    robot.sit("strip", ALL_STAND, company=FULL)
    playback = robot.table.playback
    playback.talk.on_round = lambda table: Remark(
        "duke", "You took the bust card.", "It cost nothing."
    )
    robot.press("space")
    robot.tap("s")
    while robot.table.moving:
        assert playback.remark is None
        robot.step()
    assert "You took the bust card." in reads()
    assert "COACH | It cost nothing." in reads()
    robot.wait(5)
    assert "You took the bust card." not in reads()


def test_pointing_at_a_companion_tells_their_habits(robot, reads):
    robot.sit("strip", company="mabel")
    for at, told in ((layout.chair_area(1).center, True), ((320, 200), False)):
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=robot.window_point(at), rel=(1, 1)))
        robot.step()
        assert ("Mabel never takes a card" in reads()) == told


def test_a_newcomer_is_announced(robot, reads):
    robot.sit("strip", ALL_STAND, company="mabel theo")
    robot.seat.company = robot.seat.company._replace(
        chairs=tuple(each and each._replace(rounds_left=0) for each in robot.seat.company.chairs)
    )
    table = robot.seat.table
    table.shoe = table.shoe._replace(cut=0)
    robot.tap("space")
    newcomer = robot.seat.company.names[1].title()
    assert f"Mabel leaves. {newcomer} sits down." in reads()


@pytest.mark.parametrize("moves", [True, False])
def test_idle_motion_redraws_small_parts_exactly_and_a_setting_stills_it(robot, moves):
    robot.seat.change_settings(idle_motion=moves, show_odds=True, show_count=True)
    robot.seat.sit("custom", Rules(decks=8))  # Its tray reaches up into the room.
    robot.sit("custom", ALL_STAND, company=FULL)
    robot.press("space")
    seen = set()
    for _ in range(80):
        assert not robot.app.screen.update(0)
        robot.step(6 * FRAME)
        seen.add(part := pixels(robot))
        robot.app.loop.draw()
        assert pixels(robot) == part
    assert len(seen) > 4 if moves else len(seen) == 1


def test_each_frame_of_a_round_is_what_a_whole_redraw_would_give(robot):
    robot.seat.change_settings(show_count=True)
    robot.sit("strip", "T T 8 T T  7  T T 8 9 T  T  3 K 9", company=FULL)
    for key in ("space", "p", "d", "s"):
        robot.tap(key)
        while robot.table.moving:
            robot.step(5 * FRAME)
            part = pixels(robot)
            robot.app.loop.draw()
            assert pixels(robot) == part
        robot.settle()
    assert robot.table.board.banner


@pytest.mark.parametrize(("chip", "sound"), [("2", "win"), ("4", "win_big"), ("5", "win_huge")])
def test_a_win_sounds_its_size_and_a_companions_bust_is_not_the_players(robot, chip, sound):
    heard = []
    robot.app.speaker.play = lambda name, volume: heard.append(name)
    robot.sit("strip", "T T 7 6 T T K", company="theo")
    robot.press(chip, "space", "s")
    assert heard[-1] == sound
    assert "bust" not in heard
