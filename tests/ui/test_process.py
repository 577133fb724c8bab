"""The game as a whole process, and under rough treatment."""

import signal
import subprocess
import sys
from contextlib import closing

import pytest

from game.saves import SaveFile
from game.saves.folder import BACKUP
from game.seat.odds import Worker
from scripts.soak.random_input import events
from tests.counting.plans import one_plan_for_all

AT_FIRST_FRAME = """
import os, signal, sys
from game.__main__ import main
from game.engine import Window
import pygame

def show(window):
    print(sorted({"numpy", "numba", "matplotlib", "analysis"} & set(sys.modules)))
    %s
Window.show = show
sys.exit(main())
"""
CLOSE = "pygame.event.post(pygame.Event(pygame.QUIT))"


def run(*arguments, then=CLOSE):
    command = [sys.executable, "-c", AT_FIRST_FRAME % then, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


@pytest.mark.parametrize("then", [CLOSE, f"signal.raise_signal({signal.SIGINT:d})"])
def test_it_starts_light_and_ends_cleanly(tmp_path, then):
    done = run("--data-dir", tmp_path, then=then)
    assert (done.returncode, done.stdout.splitlines()[0], done.stderr) == (0, "[]", "")
    assert (tmp_path / BACKUP).exists()


def test_practice_leaves_the_save_alone(tmp_path):
    assert run("--data-dir", tmp_path, "--seed", "7").returncode == 0
    assert not list(tmp_path.iterdir())


def test_a_second_copy_exits_with_a_message(tmp_path):
    with closing(SaveFile(tmp_path)):
        done = run("--data-dir", tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert "already running" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["--seed", "abc"], "whole number"), (["--sheet", "nowhere.png"], "cannot read nowhere.png")],
)
def test_bad_options_are_named(tmp_path, arguments, message):
    done = run("--data-dir", tmp_path, *arguments)
    assert done.returncode == 2
    assert message in done.stderr
    assert "Traceback" not in done.stderr


def test_random_input_reaches_every_screen_with_no_exception(tmp_path, monkeypatch):
    poll = Worker.poll  # Waiting for it makes the run the same every time.
    monkeypatch.setattr(Worker, "poll", lambda worker, wait=False: poll(worker, wait=True))
    one_plan_for_all(monkeypatch)
    assert set(events(2400, 1, tmp_path)) >= {
        *("TitleScreen", "FreePlay", "TablesScreen", "CustomScreen", "RulesScreen"),
        *("MapScreen", "RoomScreen", "MatchScreen", "ResultScreen"),
        *("DailyScreen", "DailyTable", "ScoreScreen", "ReviewScreen"),
        *("ChartScreen", "DrillScreen", "LadderScreen", "RungScreen", "QuestionScreen"),
        *("StatisticsScreen", "HandsScreen"),
        *("SettingsScreen", "QuitDialog", "GoodbyeScreen", "RegularsScreen", "SchoolScreen"),
        *("two spots", "a side bet", "sitting out"),
    }
