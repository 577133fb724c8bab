"""A game that cannot start, or that crashes, says so where the player can read it."""

import sys

import pytest

from game import __version__
from game.__main__ import main


@pytest.fixture
def dialogs(monkeypatch, tmp_path):
    shown = []
    monkeypatch.setattr("game.engine.sdl.show_error", lambda _, message: shown.append(message))
    monkeypatch.setattr("platformdirs.user_log_path", lambda *_, **__: tmp_path / "logs")
    monkeypatch.setattr("game.ui.launch.launch", lambda *_: 1 / 0)
    monkeypatch.setattr("gc.freeze", lambda: None)
    return shown


@pytest.mark.parametrize(("name", "value"), [("frozen", True), ("stderr", None)])
def test_a_crash_leaves_a_log_that_the_dialog_names(dialogs, monkeypatch, tmp_path, name, value):
    monkeypatch.setattr(sys, name, value, raising=False)
    assert (main([]), main([])) == (1, 1)
    log = tmp_path / "logs/crash.log"
    assert [message.splitlines()[-1] for message in dialogs] == [str(log)] * 2
    assert (
        log.read_text().count("ZeroDivisionError")
        == log.read_text().count(f"version {__version__},")
        == 2
    )


def test_a_terminal_gets_no_dialog(dialogs, capsys):
    assert (main([]), dialogs) == (1, [])
    assert "crash.log" in capsys.readouterr().err


def test_with_nowhere_to_write_the_dialog_has_the_details(dialogs, monkeypatch, tmp_path):
    (tmp_path / "logs").touch()
    monkeypatch.setattr(sys, "stderr", None)
    assert main([]) == 1
    assert "ZeroDivisionError" in dialogs[0]


def test_a_bad_option_in_a_shortcut_gets_a_dialog(dialogs, monkeypatch):
    monkeypatch.setattr(sys, "stderr", None)
    with pytest.raises(SystemExit, match="2"):
        main(["--seed", "x"])
    assert "a seed is a whole number" in dialogs[0]
