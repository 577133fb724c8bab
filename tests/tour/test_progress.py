"""Stars, and the rooms that they open."""

import json
import subprocess
import sys
from pathlib import Path

from game.tour import ROOMS, Kind, Progress, Star
from game.tour.progress import CLEAN_RUN

FIRST, SECOND, *_, LAST = ROOMS


def test_clean_play_is_a_run_that_goes_on_from_match_to_match_whoever_wins():
    heat = FIRST.fixture(Kind.HEAT)
    progress = Progress({}).after(
        heat, won=False, decisions=[True, False] + [True] * (CLEAN_RUN[1] - 1)
    )
    assert progress.stars() == 0
    assert "star" in progress.refusal(1, FIRST, Kind.DUEL)
    progress = progress.after(heat, won=False, decisions=[True, False])
    assert progress.at(1, FIRST.name).stars == {Star.CLEAN}
    assert progress.next_fixture() == FIRST.fixture(Kind.DUEL)
    assert progress.refusal(1, SECOND, Kind.HEAT) == "Win 1 more star to open this room."


def test_no_room_needs_every_match_before_it_to_be_won():
    for number, room in enumerate(ROOMS[1:], 1):
        assert number < room.stars_to_open < len(Star) * number


def test_a_winner_is_led_through_every_room_and_on_to_a_sharper_lap():
    progress, played = Progress({}), []
    while progress.lap == 1:
        played.append(fixture := progress.next_fixture())
        progress = progress.after(fixture, won=True, decisions=[True] * CLEAN_RUN[1])
        assert Progress.from_json(json.loads(json.dumps(progress.to_json()))) == progress
    assert {fixture.room for fixture in played} == {room.name for room in ROOMS}
    assert played[-1] == LAST.fixture(Kind.DUEL)
    assert progress.next_fixture() == FIRST.fixture(Kind.HEAT, lap=2)
    assert all(rival.sharp_hands for rival in progress.next_fixture().rivals)


def test_the_balance_script_reports_each_room():
    command = [sys.executable, "-m", "scripts.balance", "12", "--json"]
    rows = json.loads(subprocess.check_output(command, cwd=Path(__file__).parents[2]))
    assert [row["room"] for row in rows] == [room.name for room in ROOMS]
    assert sum(row["good"] - row["careless"] for row in rows) > 0.1 * len(rows)
