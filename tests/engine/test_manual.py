"""The games in docs/engine.md, played to their ends."""

import os
import random
import re
import subprocess
import sys
from pathlib import Path

import pytest

from game.engine import Scene, Text

import pygame  # isort: skip

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs" / "engine.md").read_text("utf-8")
LIGHTS_OUT, BLACKJACK, SNAKE = re.findall(r"```python\n(?!>>>)(.*?)```", MANUAL, re.DOTALL)


def play(script, monkeypatch, events):
    """Run a game, posting the next event after each draw. Give its variables and its last text."""
    draw, game, words = Scene.draw, {}, []

    def draw_then_play(scene, *parts):
        draw(scene, *parts)
        words[:] = [line for part in parts if isinstance(part, Text) for line in part.lines]
        if event := events.pop(0):
            pygame.event.post(event)

    monkeypatch.setattr(Scene, "draw", draw_then_play)
    monkeypatch.setattr(Scene, "pause", lambda scene, seconds: None)
    exec(script, game)
    game["scene"].close()
    assert not events
    return game, words


def key(name):
    return pygame.Event(pygame.KEYDOWN, key=getattr(pygame, f"K_{name}"))


def test_lights_out_can_be_won(monkeypatch):
    corners_and_centre = [(60, 60), (60, 300), (300, 60), (300, 300), (180, 180)]
    clicks = [pygame.Event(pygame.MOUSEBUTTONDOWN, pos=at, button=1) for at in corners_and_centre]
    game, _ = play(LIGHTS_OUT, monkeypatch, [*clicks, key("SPACE")])
    assert game["scene"].title.startswith("You won")
    assert game["board"] == [[game["RED"]] * 3] * 3


@pytest.mark.parametrize(
    ("cards", "keys", "said"),
    [
        ("Th 9d 3s 8c 7h", "h x s ESCAPE", "$110   You win."),
        ("Th 9d 3s 8c Kh", "h ESCAPE", "$90   You lose."),
        ("Th 9d 7s 8c Td Kd 9s Qc", "s SPACE s ESCAPE", "$90   You lose."),
        ("Ah Td Ks 8c 3d", "ESCAPE", "$110   You win."),
    ],
)
def test_the_classic_game_pays_each_result(monkeypatch, cards, keys, said):
    script = BLACKJACK.replace("bankroll=10 * BET", f"10 * BET, Shoe.stacked({cards!r})")
    script = f"from game.core import Shoe\n{script}"
    _, (words,) = play(script, monkeypatch, list(map(key, keys.split())))
    assert words.startswith(said)


@pytest.mark.parametrize(
    ("events", "snake"),
    [
        ([None] * 14, [(5, 15), (5, 14)]),
        ([*[None] * 6, key("UP"), key("x"), *[None] * 4], [(0, 8), (1, 8)]),
    ],
)
def test_snake_moves_eats_turns_and_hits_the_wall(monkeypatch, events, snake):
    monkeypatch.setattr(random, "choice", min)
    game, words = play(SNAKE, monkeypatch, [*events, key("SPACE")])
    assert (game["snake"], words) == (snake, ["Length: 2", "Game over"])


@pytest.mark.parametrize(
    ("name", "complaint"), [("lights_out.py", ""), ("game.py", "'game' is not a package")]
)
def test_what_the_page_says_of_a_scripts_name(tmp_path, name, complaint):
    assert f"`{name}`" in MANUAL
    assert complaint in MANUAL
    (tmp_path / name).write_text(LIGHTS_OUT.partition("while")[0] + "scene.draw(board)", "utf-8")
    env = os.environ | {"PYTHONPATH": str(ROOT)}
    done = subprocess.run([sys.executable, name], cwd=tmp_path, env=env, capture_output=True)
    assert bool(done.returncode) == bool(complaint)
    assert complaint.encode() in done.stderr
