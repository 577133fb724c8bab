"""Kills of the real game in the daily, each followed by a look at where the try goes on."""

import json
import random
import sys
from collections import Counter
from datetime import date, timedelta
from itertools import count
from pathlib import Path

from game.core.money import BUY_IN
from game.daily import Attempt, Diary
from game.ui.daily.table import DailyTable
from scripts.robot import Robot
from scripts.soak.killing import killed
from scripts.walks.daily import clock_at

_PLAYER = "from scripts.soak.killing_daily import play_until_killed; play_until_killed()"
_FIRST_DAY = date(2027, 1, 1)


def _moves(attempt: Attempt) -> list[str]:
    hands = attempt.to_json()["hands"]
    assert isinstance(hands, list)
    return [move for actions in hands for move in ("deal", *actions)]


def play_until_killed() -> None:
    """Day after day, printing the moves and the cards after every frame shown."""
    robot, source = Robot(Path(sys.argv[1])), random.Random()
    robot.seat.change_settings(speed="instant")
    latest = max(Diary(robot.seat).calendar.days, default=_FIRST_DAY)
    for day in (latest + timedelta(days) for days in count()):
        with clock_at(day):
            robot.press("d", "space")
            while isinstance(screen := robot.app.screen, DailyTable):
                attempt = screen.attempt
                print(
                    json.dumps([str(day), _moves(attempt), repr(attempt.table.round)]), flush=True
                )
                robot.post_key(source.choice("hsdpu") if attempt.table.in_round else "space")
                robot.step(1)
            robot.press("escape", "escape")


def daily_kills(times: int, seed: int, folder: Path) -> Counter[str]:
    """After each kill, the try goes on from the card last shown, and no money has moved."""
    source, found = random.Random(seed), Counter[str]()
    for _ in range(times):
        with killed(_PLAYER, folder, source) as (seat, shown):
            assert (seat.table.bankroll, seat.save.player.rounds) == (BUY_IN, 0)
            found[_audit(Diary(seat), shown) if shown else "while starting"] += 1
    return found


def _audit(diary: Diary, shown: str) -> str:
    day, moves, cards = json.loads(shown)
    attempt = diary.attempt(date.fromisoformat(day), _FIRST_DAY)
    assert attempt is not None
    assert _moves(attempt)[: len(moves)] == moves
    if len(_moves(attempt)) > len(moves):
        return "saved but not yet shown"
    assert repr(attempt.table.round) == cards
    if attempt.over:
        assert diary.calendar.days[attempt.day].over
        return "after the last card"
    return "mid-hand" if attempt.table.in_round else "between hands"
