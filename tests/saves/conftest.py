import shutil
from contextlib import closing

import pytest

from tests.saves.helpers import everything, play, play_rounds, sit


@pytest.fixture(scope="session")
def _an_evening(tmp_path_factory):
    folder = tmp_path_factory.mktemp("evening")
    with closing(sit(folder, 1)) as seat:
        seat.change_settings(volume=3)
        seat.keep("school", {"long": "words " * 2000})
        play_rounds(seat, 20)
        seat.sit("strip")
        play_rounds(seat, 180)
        seat.catch_up()
        play(seat, "8 6 8 T 3 9", "P")
    with closing(sit(folder)) as seat:
        return folder, everything(seat)


@pytest.fixture
def played(tmp_path, _an_evening):
    """A closed save in `tmp_path` of 200 rounds and an open split, and all that it holds."""
    folder, held = _an_evening
    shutil.copytree(folder, tmp_path, dirs_exist_ok=True)
    return held


@pytest.fixture
def impatient(monkeypatch):
    """After a fault, saving is tried again at once."""
    monkeypatch.setattr("game.saves.writer._RETRY_SECONDS", 0.01)
    monkeypatch.setattr("game.saves.file._REPLACE_SECONDS", 0)


@pytest.fixture
def short_memory(monkeypatch):
    """Most of those 200 rounds count as old ones, which a start neither checks nor holds."""
    monkeypatch.setattr("game.saves.rows._RECENT", 5)
