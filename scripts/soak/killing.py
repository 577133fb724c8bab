"""Kills of the real game in mid-play, each followed by an audit of its save."""

import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from game.core import Record
from game.core.money import BUY_IN
from game.saves import SaveFile
from game.seat import Seat
from scripts.robot import Robot

_PLAYER = "from scripts.soak.killing import play_until_killed; play_until_killed()"


def _progress(seat: Seat) -> tuple[int, int]:
    """How many rounds are finished, and how many actions any round in progress has had."""
    moves = len(Record.of(seat.table).actions) + 1 if seat.table.in_round else 0
    return seat.save.player.rounds, moves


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
            print(*_progress(robot.seat), _facts(robot.seat), flush=True)


def kills(count: int, seed: int, folder: Path) -> Counter[str]:
    """After each kill, all that was shown is in the save, and every cent is accounted for."""
    source, found = random.Random(seed), Counter[str]()
    for _ in range(count):
        with killed(_PLAYER, folder, source) as (seat, last_shown):
            found[_audit(seat, last_shown)] += 1
    return found


@contextmanager
def killed(player: str, folder: Path, source: random.Random) -> Iterator[tuple[Seat, str | None]]:
    """Run a player's code and kill it. Gives a seat at its save, and the last line it printed.

    The save is a copy, so that it is the next game that meets what the kill left.
    """
    command, root = [sys.executable, "-c", player, str(folder)], Path(__file__).parents[2]
    with subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE, text=True) as game:
        assert game.stdout is not None
        shown = game.stdout.readline() if source.random() < 0.8 else ""
        time.sleep(source.uniform(0, 0.3))
        assert game.poll() is None, "the game ended by itself"
        game.kill()
        lines = (shown + game.stdout.read()).split("\n")[:-1]
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(folder, Path(scratch) / "copy")
        with closing(Seat(SaveFile(copy))) as seat:
            assert not (notices := seat.take_notices()), notices
            _audit_money(seat)
            yield seat, lines[-1] if lines else None


def _audit(seat: Seat, last_shown: str | None) -> str:
    if last_shown is None:
        return "while starting"
    number, actions, facts = last_shown.split(" ", 2)
    assert _progress(seat) >= (int(number), int(actions))
    if _progress(seat) > (int(number), int(actions)):
        return "saved but not yet shown"
    rebought = seat.table.bankroll == int(facts.split()[0]) + BUY_IN
    assert _facts(seat) == facts or rebought
    return "mid-hand" if seat.table.in_round else "between hands"


def _audit_money(seat: Seat) -> None:
    assert seat.save.db.execute("PRAGMA integrity_check").fetchone() == ("ok",)
    results = sum(row.net or 0 for row in seat.save.rounds(1, seat.save.player.rounds))
    table = seat.table
    before_bet = table.opening_bankroll if table.in_round else table.bankroll
    assert before_bet == BUY_IN + seat.ledger(all_time=True).tally.rebuys + results
