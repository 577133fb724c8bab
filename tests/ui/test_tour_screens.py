"""The tour through the real game."""

import random

import pygame

from game.core import Action
from game.school import misses
from game.tour import ROOMS, YOU, Career, Kind, Run
from game.tour.angles import ANGLES
from game.tour.career import MATCH, STARS
from game.tour.lines import LINES, TALK
from game.tour.progress import PRIZES
from game.ui import art
from game.ui.places import Place
from game.ui.table.felt import felt_of
from game.ui.tour.map import MapScreen
from game.ui.tour.table import MatchScreen
from scripts.soak.random_input import random_event
from scripts.walks.tour import ALL, follow_the_hint, open_map, play_hand, sit_down
from tests.tour.helpers import everybody, stacked, twins

RUN = Run(1, won=3, held=("flash", "daub"))


def show(robot, match):
    """Sit down at a match as it stands, whatever its shoe."""
    career = Career(robot.seat)
    career.match = match
    del robot.app.stack[1:]
    robot.app.open(MatchScreen(robot.app, career, match, robot.app.back))
    robot.settle()


def frame(robot):
    robot.app.loop.draw()
    return pygame.image.tobytes(robot.canvas, "RGB")


def test_a_new_player_hears_why_to_go_takes_a_name_and_an_angle_and_sits_down(robot, reads):
    robot.press("o", "space")
    assert "bought the deed" in reads().replace(" | ", " ")
    robot.press("space", "space")
    robot.click("Jun")
    robot.press(*"margaret", "backspace", "space")
    assert "Worth here" in reads()
    robot.press("2")
    assert "and a life back" not in reads()
    robot.press("d")
    career = Career(robot.seat)
    assert (career.player, len(career.run.held)) == (("Margar", "jun"), 1)
    assert "Margar" in reads()
    assert LINES["classic"].challenge in reads()
    assert [each.label for each in robot.app.screen.main_buttons()] == ["$10", "$20", "$30"]


def test_a_name_refuses_what_it_cannot_hold_and_enter_accepts_it(robot, reads):
    robot.press("o", "space", "space", "space", *["backspace"] * 5, "space")
    assert "Type a name first." in reads()
    robot.click("Jun")
    for keys in "1", "j-", "osephin":
        robot.press(*keys)
        assert "up to 7 letters" in reads()
    robot.press("return")
    assert Career(robot.seat).player == ("Josephi", "jun")


def test_the_maps_help_fits_the_footer(robot, written):
    robot.seat.keep(MATCH, {"room": "moon"})
    open_map(robot, [], RUN)
    for label in None, "The Skyline", "You", "End the run":
        if label:
            robot.point(label)
        assert max(area.bottom for _, area in written(robot)) < art.HEIGHT - 1, label


def test_a_fifth_angle_takes_the_place_of_one(robot):
    held = ("flash", "daub", "ties", "steer")
    career = open_map(robot, [], RUN._replace(held=held, offer=("rebate", "coupon", "charlie")))
    robot.press("space", "1", "escape", "2", "3")
    assert career.run.held == ("flash", "daub", "steer", "coupon")


def test_what_is_known_shows_on_the_cards_and_the_adviser_waits_to_be_asked(robot, reads):
    robot.seat.change_settings(coach="guide")
    show(robot, stacked("9 T 4 T 2 9 T", "paint", "shiner"))
    robot.press("1")
    assert ("not 10" in reads(), "Next: 10" in reads(), "OTTO" in reads()) == (True, True, False)
    robot.press("/")
    assert "Stand on 12: the hole card is not a ten; the next card is a ten" in reads()
    robot.press("return")
    assert robot.table.match.decisions[-1][2:] == (Action.STAND, True)


def test_no_picture_depends_on_a_card_that_the_player_does_not_know(robot):
    robot.seat.change_settings(idle_motion=False)
    compared = 0
    for seed in range(12):
        pair = twins(seed, seed % 2, everybody)
        if not pair[0].played:
            frames = []
            for match in pair:
                show(robot, match)
                frames.append(frame(robot))
                robot.press("/")
                frames.append(frame(robot))
            assert frames[:2] == frames[2:]
            compared += frames[0] != frames[1]
    assert compared > 8


def test_perks_bring_their_own_buttons(robot):
    show(robot, stacked("9 T 9 T 6 T 5", "redraw", "any_time", room=0))
    robot.press("1")
    assert {each.label for each in robot.app.screen.main_buttons()} == {
        "Hit", "Stand", "Double", "Surrender", "Redraw",
    }  # fmt: skip
    robot.press("r")
    assert [laid.card.value for laid in robot.table.board.own[0].hands[0].cards] == [10, 5]


def test_an_angle_that_pays_is_named_and_the_winner_is_called(robot, reads):
    show(robot, stacked("9 2 9 T 2 T 2 3 3", "charlie", "flash", hands=1))
    robot.press("3", "h", "h", "h")
    assert "Five-card Charlie made you $1,200. You finish" in reads()
    assert "You win the duel" in reads()


def test_the_standings_change_only_when_the_chips_have_landed(robot, reads):
    show(robot, match := stacked("9 T 9 9 T 9"))
    robot.press("3")
    robot.tap("s")
    assert (match.chips[YOU], "$2,300" in reads()) == (2300_00, False)
    robot.settle()
    assert "$2,300" in reads()


def test_nobody_bets_while_looking_at_the_last_hand(robot):
    match = sit_down(robot, RUN, Kind.DUEL, seed=1)
    play_hand(robot, match)
    robot.press("1")
    assert len(match.bets) == 1
    robot.press("space", "space")
    assert (len(match.bets), robot.table.board.cards) == (1, [])


def test_the_schools_chart_is_help_in_a_match_that_was_left(robot):
    match = sit_down(robot, RUN, Kind.DUEL, seed=1)
    follow_the_hint(robot, match)
    assert match.table.in_round
    robot.press("escape", "escape")
    robot.app.visit(Place.CHART)
    robot.settle()
    robot.press("escape", "o", "space")
    follow_the_hint(robot, robot.table.match)
    assert [each.helped for each in robot.table.match.decisions] == [False, True]


def test_a_mistake_is_named_in_the_result_and_comes_back_in_the_school(robot, reads):
    match = sit_down(robot, RUN._replace(held=()), Kind.DUEL, seed=1)
    robot.press("1")
    while match.table.in_round:
        robot.press("n" if match.table.view.is_insurance else "h")
    assert robot.seat.document(misses.KEY) is None
    robot.press("g", "y")
    assert ("hitting against" in reads(), "2 lives left" in reads()) == (True, True)
    assert robot.seat.document(misses.KEY)
    robot.press("space")
    assert "and a life back" in reads()
    robot.press("d")
    assert LINES["riverboat"].rematch in reads().replace(" | ", " ")


def test_the_last_win_leads_through_the_ending_to_the_best_runs_and_the_second_lap(robot, reads):
    run = RUN._replace(won=5, held=("flash", "shiner", "ties", "high_limit"))
    assert sit_down(robot, run, Kind.DUEL, seed=1, played=99).won
    assert "Your angles" in reads()
    robot.press("space", "space")
    assert "The deed is yours" in reads().replace(" | ", " ")
    robot.press("escape", "space")
    assert "Won the deed" in reads()
    robot.press("space", "l", "space")
    assert Career(robot.seat).run[1:4] == (2, 0, 3)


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
    robot.settle()
    assert "is called off" in reads().replace(" | ", " ")
    robot.press(*["space"] * 4, "1", "d")
    assert robot.table.match.terms.room == "classic"


def test_every_line_fits_its_place():
    font = art.font()
    for room in ROOMS:
        assert font.width(LINES[room.name].lesson) <= 490
        assert all(len(font.wrap(line, 172)) <= 2 for line in LINES[room.name][1:3])
    said = (line for talk in TALK.values() for lines in talk.values() for line in lines)
    assert all(font.width(line) <= 172 for line in said)
    assert all(len(font.wrap(angle.line, 116)) <= 3 for angle in ANGLES.values())


def test_random_input_plays_matches_of_a_run_to_their_end(robot):
    source, career = random.Random(3), open_map(robot, [], RUN)
    robot.seat.change_settings(speed="instant")
    tour = robot.app.screen
    while career.progress.matches < 2:
        if tour not in robot.app.stack:
            robot.app.stack[1:] = [tour]
        random_event(source, robot)
        if robot.app.loop.advance(source.choice([0, 0.4, 0.4, 3])):
            robot.app.draw(robot.canvas)  # Without the zoom to the window, which costs as much.
    again = Career(robot.seat)
    assert (again.progress, again.run) == (career.progress, career.run)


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
