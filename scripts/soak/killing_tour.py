"""Kills of the real game on the tour, which must go on from the same card with the same stars."""

import json
import random
import sys
from collections import Counter
from pathlib import Path

from game.tour import Career
from game.ui.tour.map import MapScreen
from scripts.robot import Robot
from scripts.soak.killing import killed

_PLAYER = "from scripts.soak.killing_tour import play_until_killed; play_until_killed()"


def _progress(career: Career) -> list[int]:
    """It only ever rises: the matches settled, the stage of the one in hand, and its moves."""
    match, settled = career.match, career.progress.matches
    if match is None or career.before:
        return [settled, match is None, 0]
    return [settled, 2, sum(1 + len(record.actions) for record in match.records)]


def _facts(career: Career) -> str:
    match = career.match
    shoe = match and match.table.shoe
    return ascii(
        (career.progress.to_json(), match and match.chips, shoe and (shoe.seed, shoe.position))
    )


def play_until_killed() -> None:
    """The real game at instant speed, which prints how it stands after every frame shown."""
    robot, source = Robot(Path(sys.argv[1])), random.Random()
    robot.seat.change_settings(speed="instant")
    robot.app.open(tour := MapScreen(robot.app))
    robot.press("return", "return")  # The first line waits for the odds, and so does the kill.
    while True:
        match = tour.career.match
        deciding = match is not None and match.table.in_round and len(robot.app.stack) > 3
        robot.post_key(source.choice(["h", "s", "s", "d", "n"] if deciding else ["return"]))
        robot.step(1)
        print(json.dumps([_progress(tour.career), _facts(tour.career)]), flush=True)


def tour_kills(count: int, seed: int, folder: Path) -> Counter[str]:
    """After each kill, all that was shown is in the save, and the bankroll is untouched."""
    source, found = random.Random(seed), Counter[str]()
    for _ in range(count):
        with killed(_PLAYER, folder, source) as (seat, last_shown):
            assert seat.save.player.rounds == 0
            found[_audit(Career(seat), last_shown)] += 1
    return found


def _audit(career: Career, last_shown: str | None) -> str:
    assert not career.called_off
    if last_shown is None:
        return "while starting"
    progress, facts = json.loads(last_shown)
    assert _progress(career) >= progress
    if _progress(career) > progress:
        return "saved but not yet shown"
    assert _facts(career) == facts
    if career.match is None:
        return "between matches"
    if career.match.over:
        return "after the stars" if career.before else "between the last card and the stars"
    return "mid-hand" if career.match.table.in_round else "between hands"
