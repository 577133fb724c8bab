import json
import shlex
from functools import lru_cache
from typing import NamedTuple

import pytest

from analysis.main import main
from analysis.simulator import explorer


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert (self.status, self.err) == (0, "")
        return json.loads(self.out)


@pytest.fixture(autouse=True, scope="session")
def each_game_is_explored_once():
    """The product keeps only its last few automata."""
    with pytest.MonkeyPatch.context() as patch:
        explore = explorer._explore_charts.__wrapped__
        patch.setattr(explorer, "_explore_charts", lru_cache(maxsize=100)(explore))
        yield


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path):
    """Runs the command line in an empty folder, with its words split at spaces unless quoted."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")

    def run(line):
        try:
            status = main(shlex.split(line))
        except SystemExit as stop:
            status = stop.code
        return Ran(status, *capsys.readouterr())

    return run
