"""Random keys, clicks and resizes, through every screen."""

import random
from collections import Counter
from itertools import cycle, product
from pathlib import Path

from game.core import Action, Table
from game.daily import HANDS
from game.ui.places import Place
from game.ui.table.screen import TableScreen
from scripts.robot import Robot

import pygame  # isort: skip

_KEYS = [
    *"abcdehilnopqrstuwxy?/-+0123456789",
    *("escape", "return", "tab", "backspace", "up", "down", "left", "right"),
    *("page up", "page down", "f11", "f1"),
    *["space", "h", "s"] * 4,
]
_TURN = 70
"""The events that follow each start."""
_STARTS = [
    (Place.DAILY, ("space", *["space", "s"] * HANDS, "space")),
    (Place.TOUR, ("return",) * 7),
    (Place.TOUR, (*["return"] * 7, "g", "y")),
    (Place.TABLE, ("space", "n", "s", "l", "h")),
    (Place.TABLES, ("3", "w", "6", "a", "7", "space")),
    (Place.TABLES, ("c",)),
    (Place.QUIT, ("y",)),
    *product(Place, [(), ("return", "return")]),
]
"""Places, and keys that lead on from them, since chance would seldom get to the deep screens."""


def random_event(source: random.Random, robot: Robot) -> None:
    """Post one event: any key or click, or more often one that a button on show answers to."""
    window, kind = robot.app.window.native, source.random()
    buttons = robot.app.screen.buttons()
    at = (source.randrange(-9, window.size[0] + 9), source.randrange(-9, window.size[1] + 9))
    if kind < 0.002:
        window.size = (source.randint(640, 1400), source.randint(360, 800))
    elif kind < 0.1:
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=at, rel=(1, 1)))
    elif kind < 0.15:
        pygame.event.post(pygame.Event(pygame.CONTROLLERBUTTONDOWN, button=source.randrange(16)))
    elif kind < 0.5:
        if buttons and kind < 0.4:
            at = robot.window_point(source.choice(buttons).rect.center)
        pygame.event.post(
            pygame.Event(pygame.MOUSEBUTTONDOWN, pos=at, button=source.choice([1, 1, 1, 3, 4]))
        )
    else:
        robot.post_key(source.choice(_KEYS))


def _start_at(robot: Robot, place: Place, keys: tuple[str, ...]) -> None:
    robot.app.window.full_screen = False
    robot.app.window.native.size = robot.canvas.size  # Scaling to any other is most of the cost.
    while len(robot.app.stack) > 1:
        robot.app.back()
    while (table := robot.seat.table).in_round:  # Some places are shut in mid-hand.
        robot.seat.play(Action.DECLINE if table.view.is_insurance else Action.STAND)
    robot.app.visit(place)
    for key in keys:
        robot.settle()
        robot.tap(key)


def _kinds_of_round(table: Table) -> list[str]:
    kinds = {
        "two spots": len(table.wagers) > 1,
        "a side bet": any(wager.side for wager in table.wagers),
        "sitting out": table.round is not None and not table.wagers,
    }
    return [kind for kind, holds in kinds.items() if holds]


def events(count: int, seed: int, folder: Path) -> Counter[str]:
    """How many events each screen got, and how many came during each unusual kind of round.

    The money on show must always end up as the seat's.
    """
    source, visits = random.Random(seed), Counter[str]()
    robot = Robot(folder, seed)
    starts = cycle(_STARTS)
    for number in range(count):
        if number % _TURN == 0:
            _start_at(robot, *next(starts))
        screen = robot.app.screen
        visits[type(screen).__name__] += 1
        random_event(source, robot)
        robot.step(source.choice([0, 0.016, 0.1, 0.4, 0.4, 3]))
        if isinstance(screen, TableScreen) and screen is robot.app.screen and not screen.moving:
            assert screen.board.bankroll == screen.game.table.bankroll
            visits.update(_kinds_of_round(screen.game.table))
        if robot.app.loop.screen is None:
            robot.close()
            robot = Robot(folder, source.randrange(10**6))
            assert not robot.seat.save.take_notices()
            assert robot.seat.save.saving
    robot.close()
    return visits
