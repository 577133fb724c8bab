"""The tour through the real game."""

import random

import pygame
import pytest

from game.core.money import BUY_IN
from game.school import misses
from game.school.documents import read
from game.school.misses import Misses
from game.tour import ROOMS, YOU, Career, Kind, Star
from game.tour.career import MATCH, STARS
from game.tour.lines import LINES
from game.tour.prizes import PRIZES
from game.ui import art
from game.ui.table.felt import felt_of
from game.ui.tour.award import AwardScreen
from game.ui.tour.ending import EndingScreen
from game.ui.tour.map import MapScreen
from game.ui.tour.result import ResultScreen
from scripts.balance import PLAYERS, play_match
from scripts.robot import Robot
from scripts.soak.random_input import random_event
from scripts.walks.tour import ALL, match_screen, open_map, play_out, sit_down

BEFORE_THE_LAST = [ALL] * 4 + [["duel", "clean"], ["heat"]]


def stake(robot):
    return robot.button("Bet").note


@pytest.fixture
def duel(robot):
    """At the first bet of the last duel, which the coach's way wins."""
    return sit_down(robot, BEFORE_THE_LAST, 6, Kind.DUEL, seed=1)


def test_locked_rooms_and_duels_say_what_opens_them(robot, reads):
    open_map(robot, [])
    robot.press("3")
    assert "Win 5 more stars to open this room." in reads()
    robot.press("right", "space")
    assert isinstance(robot.app.screen, MapScreen)
    assert "more stars" in robot.button("Go in").refusal
    robot.press("1", "d")
    assert "Win this room's heat" in reads()
    assert "Otto says" in reads()


def test_any_bet_is_a_few_presses_away(robot, duel, reads):
    robot.press("3", "9", "9")
    assert stake(robot) == "$399"
    robot.press("backspace", "7", "page up", "-")
    assert stake(robot) == "$406"
    robot.click("Max", "−100", "−1")
    assert stake(robot) == "$399"
    robot.press("7", "space")
    assert "Bets are whole dollars from $10 to $500." in reads()
    assert not duel.records
    robot.press("5", "0", "0")
    assert stake(robot) == "$500"
    robot.press("7", "5", "space")
    assert duel.records[0].bet == 75_00


def test_one_press_deals_the_next_hand_with_the_earlier_bets_known(robot, duel, reads):
    robot.press("7", "5", "space")
    play_out(robot)
    assert match_screen(robot).board.cards
    assert "Hand 2: You bet first." in reads()
    robot.press("space")
    play_out(robot)
    assert "Hand 3: Ines bets $10. You bet last." in reads()
    assert [record.bet for record in duel.records] == [75_00, 75_00]
    robot.click("+100", "+100")
    assert (stake(robot), match_screen(robot).board.cards) == ("$275", [])


def test_the_next_bet_waits_until_the_coach_has_been_read(robot, duel, reads):
    robot.press("space")
    while duel.table.in_round:
        robot.press("h")
    assert "was a mistake" in reads()
    robot.click("Next hand")
    assert (len(duel.records), stake(robot)) == (1, "$10")


def test_a_room_shows_the_run_of_clean_play_that_its_match_has_reached(robot, duel, reads):
    robot.press("space")
    while duel.table.in_round:
        robot.press("h")
    robot.press("escape")
    assert "| 0 of 20" in reads()


@pytest.mark.parametrize("first", [["space"], []], ids=["while the chips slide", "once paid"])
def test_a_bet_can_be_typed_ahead(robot, first):
    sit_down(robot, BEFORE_THE_LAST, 6, Kind.DUEL, seed=1, played=5)
    robot.press("space")
    play_out(robot)
    for key in (*first, "4", "2"):
        robot.tap(key)
    assert stake(robot) == "$42"


def test_a_mistake_ends_the_run_on_show_and_comes_back_in_the_school(robot, duel, reads):
    assert "12 of 20" in reads()
    robot.press("space")
    while duel.table.in_round:
        robot.press("n" if duel.table.view.is_insurance else "h")
    assert "Clean play | 0 of 20" in reads()
    assert robot.seat.document(misses.KEY) is None
    robot.press("g", "y")
    assert "was hitting" in reads()
    assert read(Misses, robot.seat.document(misses.KEY)).by_name


def test_the_standings_change_only_when_the_chips_have_landed(robot, duel, reads):
    robot.press("space")
    while duel.table.in_round:
        robot.settle()
        robot.tap("s")
    assert duel.chips[YOU] != 1000_00
    assert "Tied" in reads()
    robot.settle()
    assert ("Tied" in reads()) == (duel.chips[YOU] == duel.chips["ines"])
    assert f"${duel.chips[YOU] // 100:,}" in reads()


def test_a_habit_of_pressing_on_never_makes_the_last_bet(robot, reads):
    duel = sit_down(robot, BEFORE_THE_LAST, 6, Kind.DUEL, seed=1, played=10)
    robot.press("/", "space")
    play_out(robot)
    for _ in range(6):
        robot.tap("space")
        robot.wait(0.5)
    assert len(duel.records) == 11
    robot.press("m")
    assert "To be ahead if you both" in reads()


def test_a_match_goes_on_from_the_same_card_after_the_game_is_closed(tmp_path):
    robot = Robot(tmp_path)
    match = sit_down(robot, BEFORE_THE_LAST, 6, Kind.DUEL, seed=1, played=3)
    robot.press("space", "/")
    shown = match_screen(robot).board
    robot.close()
    robot = Robot(tmp_path)
    robot.app.open(MapScreen(robot.app))
    robot.press("1", "h")
    assert robot.app.screen.tip == "Finish your duel at The Skyline first."
    robot.press("escape", "6", "return")
    again = match_screen(robot)
    assert (again.match.records, again.board.cards) == (match.records, shown.cards)
    assert again.match.records[-1].helped == {0}
    assert robot.seat.table.bankroll == BUY_IN
    robot.close()


def test_the_last_duel_ends_the_lap_even_if_every_screen_is_left_half_seen(robot, reads):
    sit_down(robot, BEFORE_THE_LAST, 6, Kind.DUEL, seed=1, played=11)
    robot.press("/", "space")
    play_out(robot)
    assert "You win the duel" in reads()
    for screens in ([ResultScreen], [ResultScreen, AwardScreen, EndingScreen]):
        del robot.app.stack[1:]
        robot.app.open(MapScreen(robot.app))
        robot.press("return")
        for screen in screens:
            robot.press("return")
            assert isinstance(robot.app.screen, screen)
    robot.press("escape", "space")
    assert isinstance(robot.app.screen, MapScreen)
    assert "The second lap | " in reads()
    career = Career(robot.seat)
    assert (career.match, career.progress.at(1, "strip")[::2]) == (None, (set(Star), 4))


def test_the_second_laps_ending_leads_to_the_map(robot):
    fixture = ROOMS[-1].fixture(Kind.DUEL, lap=2)
    matches = (play_match(fixture, PLAYERS["good"], seed) for seed in range(20))
    won = next(match for match in matches if match.won)
    robot.seat.keep(MATCH, won.to_json() | {"before": None})
    open_map(robot, [ALL] * 5 + [["heat"]], lap=2)
    robot.press("space", "space", "space", "space", "escape")
    robot.click("The end")
    assert isinstance(robot.app.screen, MapScreen)


def test_giving_up_asks_first_and_is_a_loss(robot, duel, reads):
    robot.press("g", "n")
    assert not duel.over
    robot.press("g", "y")
    assert "Given up" in reads()
    robot.press("escape")
    assert Career(robot.seat).progress.at(1, "strip")[::2] == ({Star.HEAT}, 4)


def test_a_tie_plays_on(robot, reads):
    duel = sit_down(robot, BEFORE_THE_LAST, 6, Kind.DUEL, seed=1, played=11)
    robot.press("space")
    play_out(robot)
    duel.chips[YOU] = duel.chips["ines"] = duel.table.bankroll
    match_screen(robot).game._note_move()
    assert "A tie for the lead!" in reads()
    robot.press("space")
    assert "Tie-break" in reads()
    robot.press("space")
    assert len(duel.records) == 13


def test_only_prizes_that_are_won_can_be_chosen_and_they_go_to_every_table(robot, reads):
    open_map(robot, [ALL])
    robot.press("p")
    robot.click("Lagoon")
    assert "Win 2 more stars for this card back." in reads()
    robot.click("Alley cat", "Clover")
    robot.sit("strip")
    assert robot.canvas.get_at((200, 186))[:3] == felt_of("strip", "clover").base
    robot.press("escape", "s")
    backs = set()
    for _ in range(12):
        robot.button("Card back").press()
        backs.add(robot.seat.settings.card_back)
    assert backs == set(range(9))
    robot.seat.change_settings(card_back=PRIZES[0].value)
    robot.press("x", "y")
    assert (robot.seat.settings.card_back, robot.seat.settings.felt) == (1, "room")


def test_a_match_from_another_version_is_called_off_with_a_word(robot, reads):
    robot.seat.keep(MATCH, {"room": "moon"})
    robot.seat.keep(STARS, {"new": "shape"})
    robot.app.open(MapScreen(robot.app))
    assert "called off" in reads()
    robot.press("return", "return")
    assert match_screen(robot).match.fixture.room == "classic"


def test_every_line_fits_its_place():
    font = art.font()
    for room in ROOMS:
        lines = LINES[room.name]
        assert len(font.wrap(lines.lesson, 214)) <= 2
        assert all(len(font.wrap(line, 204)) <= 2 for line in lines[3:])
        rivals = (r for kind in Kind for lap in (1, 2) for r in room.fixture(kind, lap).rivals)
        assert all(font.width(tell) <= 266 for rival in rivals for tell in rival.tells)


def test_random_input_plays_a_match_to_its_end(robot):
    source, career = random.Random(3), open_map(robot, [ALL] * 5)
    robot.seat.change_settings(speed="instant")
    tour = robot.app.screen
    while career.progress.matches < 15 + 1:
        if tour not in robot.app.stack:
            robot.app.stack[1:] = [tour]
        random_event(source, robot)
        robot.step(source.choice([0, 0.4, 0.4, 3]))
    assert Career(robot.seat).progress == career.progress


def test_trophies_come_to_the_titles_shelf_and_the_tour_is_a_key_away(robot):
    def shelf(top):
        robot.app.loop.draw()
        return pygame.image.tobytes(robot.canvas.subsurface(508, top, 114, 29), "RGB")

    bottles = shelf(118), shelf(151)
    open_map(robot, [["duel"]])
    robot.press("escape")
    assert (shelf(118) != bottles[0], shelf(151) == bottles[1]) == (True, True)
    robot.press("o")
    assert isinstance(robot.app.screen, MapScreen)
