"""Rough treatment for the real game. The tests run a little of each; these run a lot.

python -m scripts.soak events 1000000     random keys, clicks and resizes through every screen
python -m scripts.soak kills 200          kill the playing process at random, and audit its save
"""

import argparse
import os
import random
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

from game.core import Record
from game.core.money import BUY_IN
from game.saves import SaveFile, history, totals
from game.seat import Seat
from game.ui.table.screen import TableScreen
from scripts.robot import Robot

import pygame  # isort: skip

_KEYS = [
    *"abcdhilnopqrstuxy?/-+0123456789",
    *("escape", "return", "tab", "backspace", "up", "down", "left", "right"),
    *("page up", "page down", "f11", "f1"),
    *["space", "h", "s"] * 4,
]
_PLAYER = "from scripts.soak import play_until_killed; play_until_killed()"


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


def events(count: int, seed: int, folder: Path) -> Counter[str]:
    """How many events each screen got. The money on show must always end up as the seat's."""
    source, visits = random.Random(seed), Counter[str]()
    robot = Robot(folder, seed)
    for _ in range(count):
        screen = robot.app.screen
        visits[type(screen).__name__] += 1
        random_event(source, robot)
        robot.step(source.choice([0, 0.016, 0.1, 0.4, 0.4, 3]))
        if isinstance(screen, TableScreen) and screen is robot.app.screen and not screen.moving:
            assert screen.board.bankroll == robot.seat.table.bankroll
        if robot.app.loop.screen is None:
            robot.close()
            robot = Robot(folder, source.randrange(10**6))
            assert not robot.seat.save.notices
            assert robot.seat.save.saving
    robot.close()
    return visits


def _progress(seat: Seat) -> tuple[int, int]:
    """The latest round's number and how many actions it has had."""
    last = seat.save.run(history.recent_rounds, 1)
    return (last[0].number, len(last[0].record.actions)) if last else (0, 0)


def _facts(seat: Seat) -> str:
    table = seat.table
    hands = table.round[1:] if table.round and table.in_round else None
    return f"{table.bankroll} {table.shoe.cards[table.shoe.position :][:3]!a} {hands!a}"


def play_until_killed() -> None:
    """The real game at instant speed, which prints how it stands after every frame shown."""
    robot, source = Robot(Path(sys.argv[1])), random.Random()
    robot.seat.change_settings(speed="instant")
    if not robot.seat.table.in_round:
        robot.seat.sit(source.choice(["classic", "strip", "european", "tourist"]))
    robot.app.go_to_table()
    while True:
        keys = "hsdpuy" if robot.seat.table.in_round else ["space"]
        robot.post_key(source.choice(keys))
        robot.step(1)
        if robot.seat.table.round:
            played = len(Record.of(robot.seat.table).actions)
            print(_progress(robot.seat)[0], played, _facts(robot.seat), flush=True)


def kills(count: int, seed: int, folder: Path) -> Counter[str]:
    """After each kill, all that was shown is in the save, and every cent is accounted for."""
    source, found = random.Random(seed), Counter[str]()
    for _ in range(count):
        command = [sys.executable, "-c", _PLAYER, str(folder)]
        root = Path(__file__).parent.parent
        with subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE, text=True) as game:
            assert game.stdout is not None
            shown = game.stdout.readline() if source.random() < 0.8 else ""
            time.sleep(source.uniform(0, 0.3))
            assert game.poll() is None, "the game ended by itself"
            game.kill()
            lines = (shown + game.stdout.read()).split("\n")[:-1]
        found[_audit(folder, lines[-1] if lines else None)] += 1
    return found


def _audit(folder: Path, last_shown: str | None) -> str:
    """Check a copy of the save, so that it is the next game that meets what the kill left."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(folder, Path(scratch) / "copy")
        with closing(Seat(SaveFile(copy))) as seat:
            assert not seat.save.notices, seat.save.notices
            _audit_money(seat.save.db, seat)
            if last_shown is None:
                return "while starting"
            number, actions, facts = last_shown.split(" ", 2)
            assert _progress(seat) >= (int(number), int(actions))
            if _progress(seat) > (int(number), int(actions)):
                return "saved but not yet shown"
            rebought = seat.table.bankroll == int(facts.split()[0]) + BUY_IN
            assert _facts(seat) == facts or rebought
            return "mid-hand" if seat.table.in_round else "between hands"


def _audit_money(db: sqlite3.Connection, seat: Seat) -> None:
    assert db.execute("PRAGMA integrity_check").fetchone() == ("ok",)
    results = sum(line.net for line in history.lines(db))
    table = seat.table
    before_bet = table.opening_bankroll if table.in_round else table.bankroll
    assert before_bet == BUY_IN + totals.tally(db, totals.ALL_TIME).rebuys + results


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("treatment", choices=["events", "kills"])
    parser.add_argument("count", type=int)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    treat = events if options.treatment == "events" else kills
    with tempfile.TemporaryDirectory() as folder:
        for name, times in treat(options.count, options.seed, Path(folder)).most_common():
            print(f"{times:9,}  {name}")


if __name__ == "__main__":
    main()
