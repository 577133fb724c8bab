"""The tour: its map, a room, a heat and a duel, their results, the prizes and the ending."""

from collections.abc import Iterator
from functools import partial

from game.tour import ROOMS, Career, Kind, Match
from game.tour.career import MATCH, STARS
from game.ui.table.controls import KEYS
from game.ui.tour.map import MapScreen
from game.ui.tour.table import MatchScreen
from scripts.balance import PLAYERS, play_match
from scripts.robot import Robot

ALL = ["heat", "duel", "clean"]


def open_map(robot: Robot, stars: list[list[str]], lap: int = 1, run: int = 0) -> Career:
    """With the stars of the first rooms of a lap, and every star of any lap before it."""
    earlier = [[on, room.name, ALL, 0, 4] for on in range(1, lap) for room in ROOMS]
    rows = [[lap, room.name, won, run, 3] for room, won in zip(ROOMS, stars, strict=False)]
    robot.seat.keep(STARS, earlier + rows)
    del robot.app.stack[1:]
    robot.app.open(screen := MapScreen(robot.app))
    robot.settle()
    return screen.career


def sit_down(
    robot: Robot, stars: list[list[str]], room: int, kind: Kind, seed: int, played: int = 0
) -> Match:
    """At a match in the room with this number, from 1, after some hands that were `played` well."""
    match = play_match(ROOMS[room - 1].fixture(kind), PLAYERS["good"], seed, played)
    robot.seat.keep(MATCH, match.to_json() | {"before": None})
    career = open_map(robot, stars, run=12)
    robot.press(str(room), kind[0])
    assert career.match is not None
    return career.match


def match_screen(robot: Robot) -> MatchScreen:
    assert isinstance(robot.app.screen, MatchScreen), robot.app.screen
    return robot.app.screen


def play_out(robot: Robot) -> None:
    """The hand in play, as the coach would."""
    while advice := match_screen(robot).game.advice():
        robot.press(KEYS[advice.action][0])


def tour_map(robot: Robot) -> Iterator[str]:
    open_map(robot, [])
    yield "tour-map-new"
    robot.press("return")
    yield "tour-room-first"
    open_map(robot, [ALL, ["duel", "clean"], ["heat", "clean"], ["clean"]], run=6)
    yield "tour-map"
    robot.press("p", "right", "return")
    yield "tour-prizes"
    open_map(robot, [ALL] * 4 + [["heat"]], lap=2, run=12)
    robot.press("6")
    yield "tour-room-last"
    robot.press("escape", "p", "down", "left", "return")
    yield "tour-prizes-all"
    robot.press("escape", "escape")
    yield "title-trophies"
    robot.press("s")
    yield "settings-prizes"


def tour_heat(robot: Robot) -> Iterator[str]:
    robot.seat.change_settings(card_back=9, felt="starlight")
    heat = partial(sit_down, robot, [ALL, ALL, ["duel", "clean"], []], 4, Kind.HEAT, seed=20)
    heat()
    yield "tour-first-bet"
    heat(played=7)
    robot.press("/", "space")
    yield "tour-match"
    play_out(robot)
    yield "tour-hand-paid"
    heat(played=11)
    yield "tour-last-bet"
    robot.press("/", "space")
    yield "tour-last-hand"
    robot.press("g")
    yield "tour-give-up"
    robot.press("n")
    play_out(robot)
    yield "tour-final"
    robot.press("space")
    yield "tour-result-heat"
    robot.press("space")
    yield "tour-stars-heat"


def tour_ending(robot: Robot) -> Iterator[str]:
    duel = partial(sit_down, robot, [ALL] * 4 + [["duel", "clean"], ["heat"]], 6, Kind.DUEL)
    duel(seed=1)
    yield "tour-duel"
    duel(seed=2, played=11)
    robot.press("m", "space")
    while (table := match_screen(robot).game.table).in_round:
        robot.press("n" if table.view.is_insurance else "h")
    robot.press("space")
    yield "tour-result-lost"
    duel(seed=1, played=11)
    robot.press("/", "space")
    play_out(robot)
    robot.press("space")
    yield "tour-result"
    robot.press("space")
    yield "tour-stars"
    robot.press("space")
    robot.seat.change_settings(idle_motion=False)
    yield "tour-ending"
    robot.press("escape")
    yield "tour-ending-last"
    robot.press("space")
    yield "tour-second-lap"


WALKS = (tour_map, tour_heat, tour_ending)
