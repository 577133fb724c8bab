"""Kills of the real game in mid-play, each followed by an audit of its save."""

import json
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path

from game.core.money import BUY_IN
from game.saves import SaveFile
from game.seat import Seat
from scripts.robot import Robot
from scripts.soak.players import PLAYERS, Player, Standing

_WHILE_STARTING = 0.2
"""The share of kills that do not wait for the first frame of play."""


def kills(count: int, seed: int, folder: Path) -> Counter[str]:
    """The players take turns. After each kill, all that was shown must be in the save."""
    source, found = random.Random(seed), Counter[str]()
    for name in islice(cycle(PLAYERS), count):
        shown = _kill(name, folder / name, source)
        with tempfile.TemporaryDirectory() as scratch:
            # The audit has a copy, so that it is the next game that meets what the kill left.
            copy = shutil.copytree(folder / name, Path(scratch) / "copy")
            with closing(Seat(SaveFile(copy))) as seat:
                found[f"{name}: {_audit(PLAYERS[name], seat, shown)}"] += 1
    return found


def _kill(name: str, folder: Path, source: random.Random) -> Standing | None:
    """Start a game and kill it. The result is the last that it showed."""
    folder.mkdir(exist_ok=True)
    command, root = [sys.executable, "-m", __name__, name, str(folder)], Path(__file__).parents[2]
    with subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE, text=True) as game:
        assert game.stdout is not None
        first = "" if source.random() < _WHILE_STARTING else game.stdout.readline()
        time.sleep(source.uniform(0, 0.3))
        assert game.poll() is None, "the game ended by itself"
        game.kill()
        lines = (first + game.stdout.read()).split("\n")[:-1]
    return Standing(*json.loads(lines[-1])) if lines else None


def _audit(player: Player, seat: Seat, shown: Standing | None) -> str:
    """When the kill came."""
    assert not (notices := seat.save.take_notices()), notices
    table, rounds = seat.table, seat.save.rounds(1, seat.save.player.rounds)
    bought = BUY_IN + seat.stats.ledger(all_time=True).tally.rebuys
    before_bet = table.opening_bankroll if table.in_round else table.bankroll
    assert before_bet == bought + sum(row.net or 0 for row in rounds)
    assert player.stakes_bankroll or (table.bankroll, rounds) == (BUY_IN, [])
    saved = player.resume(seat)
    if shown is None:
        return "while starting"
    if saved.progress > shown.progress:
        return "saved but not yet shown"
    assert saved == shown
    return saved.moment


def _play_until_killed(name: str, folder: str) -> None:
    robot = Robot(Path(folder))
    robot.seat.change_settings(speed="instant")
    for standing in PLAYERS[name].play(robot, random.Random()):
        print(json.dumps(standing), flush=True)


if __name__ == "__main__":
    _play_until_killed(*sys.argv[1:])
