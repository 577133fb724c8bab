import shutil
from contextlib import closing

import pygame
import pytest

from game.engine import Loop, WindowClosed
from game.saves import SaveFile
from game.saves.folder import SAVE
from game.ui.app import open_window
from game.ui.two_games import ask
from tests.saves.helpers import play, released, sit


@pytest.mark.parametrize(
    ("keys", "hands"), [("1", 0), ("return", 0), ("2", 60), ("right return", 60), ("escape", None)]
)
def test_both_games_are_shown_and_the_player_chooses(tmp_path, monkeypatch, keys, hands):
    def run(loop):
        shown.extend(loop.screen.screen.figures)
        loop.draw()
        for name in keys.split():
            loop.step(1)
            pygame.event.post(
                pygame.Event(pygame.KEYDOWN, key=pygame.key.key_code(name), unicode="", mod=0)
            )
            loop.step(1)
        assert loop.screen is None

    monkeypatch.setattr("time.time_ns", lambda: 4 * 10**18)
    with closing(sit(tmp_path)) as seat:
        play(seat, "T T T 9")  # It stakes $10.
    shutil.copy(released(2), tmp_path / SAVE)
    shown = []
    monkeypatch.setattr(Loop, "run", run)
    with closing(open_window()) as window:
        try:
            with closing(SaveFile(tmp_path, choose=lambda *games: ask(window, *games))) as save:
                assert save.player.rounds == hands
        except WindowClosed:
            assert hands is None
    assert [list(figures.values())[1:] for figures in shown] == [
        ["0", "0", "$990"],
        ["60", "2", "$851"],
    ]
    assert "Oct 2096" in shown[0]["Last played"]
