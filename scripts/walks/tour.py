"""The tour: its opening, map, angles and rooms, a heat and a duel, their results and the ending."""

from collections.abc import Iterator
from functools import partial

from game.core import Action
from game.tour import ROOMS, YOU, Career, Kind, Match, Run
from game.tour.career import BEST_RUNS, MATCH, PLAYER, RUN, STARS
from game.tour.match import BetTurn, hint_for
from game.ui.table.controls import KEYS
from game.ui.tour.map import MapScreen
from scripts.balance import play_match
from scripts.robot import Robot

ALL = ["heat", "duel", "clean"]


def open_map(robot: Robot, stars: list[list[str]], run: Run | None = None, lap: int = 1) -> Career:
    """With the stars of the first rooms of a lap, and every star of any lap before it."""
    earlier = [[on, room.name, ALL, 0, 4] for on in range(1, lap) for room in ROOMS]
    rows = [[lap, room.name, won, 12, 3] for room, won in zip(ROOMS, stars, strict=False)]
    robot.seat.keep(STARS, earlier + rows)
    robot.seat.keep(PLAYER, ["Samira", "samira"])
    robot.seat.keep(RUN, run and run._asdict())
    del robot.app.stack[1:]
    robot.app.open(screen := MapScreen(robot.app))
    robot.settle()
    return screen.career


def sit_down(robot: Robot, run: Run, kind: Kind, seed: int, played: int = 0) -> Match:
    """At a match of this run, after some hands that were `played` well."""
    match = play_match(run.terms(kind), "good", seed, played)
    robot.seat.keep(MATCH, match.to_json() | {"before": None})
    career = open_map(robot, [["duel"]] * run.won, run)
    robot.press("space")
    assert career.match is not None
    return career.match


def follow_the_hint(robot: Robot, match: Match) -> None:
    """Make the bet or the play that is waited for, as the adviser would."""
    asked = match.asked
    answer = hint_for(asked).answer
    if isinstance(answer, Action):
        robot.press(KEYS[answer][0])
    elif isinstance(asked, BetTurn):
        robot.press(str(asked.bets_of(YOU).index(answer) + 1))


def play_hand(robot: Robot, match: Match) -> None:
    """From the bet, or from the play that is waited for, to the end of the hand."""
    played = match.played
    while match.played == played:
        follow_the_hint(robot, match)


def _a_win(run: Run, kind: Kind) -> int:
    """The seed of a match that good play wins."""
    return next(seed for seed in range(99) if play_match(run.terms(kind), "good", seed).won)


def tour_start(robot: Robot) -> Iterator[str]:
    robot.app.open(MapScreen(robot.app))
    robot.settle()
    yield "tour-map-new"
    robot.press("space", "space")
    yield "tour-opening"
    robot.press("space")
    robot.click("Nia")
    yield "tour-opening-name"
    robot.press("space")
    yield "tour-first-angle"
    open_map(robot, [], Run(1, held=("daub",)))
    robot.press("space")
    yield "tour-room-first"


def tour_map(robot: Robot) -> Iterator[str]:
    held = ("sorts", "tracker", "two_to_one", "charlie")
    run = Run(1, 1, 4, 2, 2800_00, held, ("shiner", "high_limit", "rescue"))
    best = [Run(1, 1, 6, 1, 18800_00, held), Run(2, 1, 3, 0, 800_00, ("flash", "coupon", "ties"))]
    robot.seat.keep(BEST_RUNS, [each._asdict() for each in best])
    open_map(robot, [ALL, ["duel", "clean"], ["heat", "clean"], ["duel"]], run)
    yield "tour-map"
    robot.press("b", "up")
    yield "tour-best-runs"
    robot.press("escape", "space")
    yield "tour-angles"
    robot.press("1")
    yield "tour-angle-to-give-up"
    robot.press("escape", "escape", "p", "right", "return")
    yield "tour-prizes"
    open_map(robot, [ALL] * 4 + [["heat"]], run._replace(lap=2, won=5, offer=()), lap=2)
    robot.press("space")
    yield "tour-room-last"
    robot.press("escape", "p", "down", "left", "return")
    yield "tour-prizes-all"
    robot.press("escape", "escape")
    yield "title-trophies"
    robot.press("s")
    yield "settings-prizes"


def tour_heat(robot: Robot) -> Iterator[str]:
    robot.seat.change_settings(card_back=9, felt="starlight")
    run = Run(1, won=3, lives=2, held=("sorts", "steer", "coupon", "redraw"))
    heat = partial(sit_down, robot, run, Kind.HEAT, seed=20)
    heat()
    yield "tour-first-bet"
    match = heat(played=6)
    follow_the_hint(robot, match)
    robot.press("/")
    yield "tour-heat"
    play_hand(robot, match)
    yield "tour-hand-paid"
    match = heat(played=9)
    robot.press("/")
    yield "tour-last-bet"
    robot.press("g")
    yield "tour-give-up"
    robot.press("n")
    play_hand(robot, match)
    while not match.over:
        robot.press("space")
        play_hand(robot, match)
    yield "tour-final"
    robot.press("space")
    yield "tour-result-heat"
    heat(seed=_a_win(run, Kind.HEAT), played=99)
    yield "tour-result-heat-won"


def tour_ending(robot: Robot) -> Iterator[str]:
    run = Run(1, won=5, lives=1, purse=3800_00, held=("flash", "glimpse", "any_time", "redraw"))
    duel = partial(sit_down, robot, run, Kind.DUEL)
    duel(seed=1)
    yield "tour-duel-bet"
    follow_the_hint(robot, duel(seed=1, played=3))
    robot.press("/")
    yield "tour-duel"
    duel(seed=2, played=4)
    robot.press("g", "y")
    yield "tour-result-lost"
    robot.press("space")
    yield "tour-out-of-lives"
    duel(seed=_a_win(run, Kind.DUEL), played=99)
    yield "tour-result"
    robot.press("space")
    yield "tour-stars"
    robot.seat.change_settings(idle_motion=False)
    robot.press("space")
    yield "tour-ending"
    robot.press("escape")
    yield "tour-ending-last"


WALKS = (tour_start, tour_map, tour_heat, tour_ending)
