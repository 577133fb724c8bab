"""Runs, stars, and how hard they are to win."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from game.core import IllegalAction
from game.tour import ROOMS, Kind, Progress, Run, Star
from game.tour.angles import ANGLES, named
from game.tour.progress import CLEAN_STREAK
from scripts.balance import PLAYERS


def test_clean_play_goes_on_from_match_to_match_whoever_wins():
    heat, almost = ROOMS[0].terms(Kind.HEAT), [True] * (CLEAN_STREAK[1] - 1)
    progress = Progress({}).after(heat, won=False, decisions=[True, False, *almost])
    assert progress.stars() == 0
    progress = progress.after(heat, won=False, decisions=[True, False])
    assert progress.at(1, "classic").stars == {Star.CLEAN}


def test_a_loss_costs_a_life_and_a_won_heat_gives_one_back_and_pays_more():
    run = Run(0).after(Kind.DUEL, won=False, stars=0)
    assert (run.won, run.lives, run.offer, run.lost_to_champion) == (0, 2, (), True)
    duel, heat = (run.after(kind, won=True, stars=0) for kind in (Kind.DUEL, Kind.HEAT))
    assert (duel.won, duel.lives, heat.lives, heat.purse) == (1, 2, 3, 3 * duel.purse)
    assert run.after(Kind.HEAT, won=False, stars=0).after(Kind.HEAT, won=False, stars=0).over


@pytest.mark.parametrize("stars", [0, 5, 18])
def test_an_offer_is_three_new_angles_that_the_stars_have_opened(stars):
    offered = set()
    for seed in range(25):
        run = Run.start(seed, 1, stars)
        while not run.finished:
            assert len(set(run.offer) - set(run.held)) == 3
            assert not ("flash" in run.held + run.offer and "tell" in run.offer)
            assert run.won or any(angle.shows_cards for angle in named(run.offer))
            offered.update(run.offer)
            drop = run.held[0] if len(run.held) == 4 else None
            run = run.choose(run.offer[0], drop).after(Kind.DUEL, won=True, stars=stars)
    assert offered == {name for name, angle in ANGLES.items() if angle.stars <= stars}


def test_no_more_than_four_angles_are_held():
    run = Run(0, held=("flash", "daub", "ties", "steer"), offer=("rebate",))
    with pytest.raises(IllegalAction, match="give up"):
        run.choose("rebate")
    assert run.choose(None).held == run.held
    assert run.choose("rebate", "daub").held == ("flash", "ties", "steer", "rebate")


def test_every_champion_has_something_and_more_on_the_second_lap():
    for room in ROOMS:
        (first,), (second,) = (room.terms(Kind.DUEL, lap=lap).rivals for lap in (1, 2))
        assert 0 < len(first.angles) < len(second.angles)
        assert (first.chips < second.chips, first.style) == (True, second.style)


def test_the_balance_script_reports_each_room():
    command = [sys.executable, "-m", "scripts.balance", "2", "--json"]
    rows = json.loads(subprocess.check_output(command, cwd=Path(__file__).parents[2]))
    assert [[*row] for row in rows] == [["room", *PLAYERS]] * len(ROOMS)
    assert sum(row["good"] - row["careless"] for row in rows) > 0.1 * len(rows)
