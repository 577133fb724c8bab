"""What differs on other systems, each emulated here."""

import os
import shutil
import signal
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from analysis.main import main

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize(
    ("system", "machine", "python", "versions"),
    [
        ("darwin", "x86_64", "3.13", ["0.62.1"]),
        ("darwin", "x86_64", "3.14", []),
        ("darwin", "arm64", "3.14", ["0.63.0", "0.68.1"]),
        ("win32", "AMD64", "3.11", ["0.63.0", "0.68.1"]),
        ("win32", "ARM64", "3.11", []),
        ("win32", "ARM64", "3.12", ["0.68.1"]),
        ("linux", "x86_64", "3.11", ["0.63.0", "0.68.1"]),
        ("linux", "aarch64", "3.14", ["0.63.0", "0.68.1"]),
        ("linux", "armv7l", "3.11", []),
    ],
)
def test_each_machine_asks_only_for_a_numba_that_has_a_wheel(system, machine, python, versions):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    here = {"sys_platform": system, "platform_machine": machine, "python_version": python}
    asked = [
        version
        for each in map(Requirement, project["dependencies"])
        if each.name == "numba" and each.marker.evaluate(here)
        for version in each.specifier.filter(["0.61.2", "0.62.1", "0.63.0", "0.68.1"])
    ]
    assert asked == versions


def run_after(preparation, *words):
    script = f"import sys\n{preparation}\nfrom analysis.main import main\nsys.exit(main())"
    command = [sys.executable, "-c", script, *words]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


@pytest.mark.parametrize("command", ["simulate", "count", "trip --bet 5", "compare strip downtown"])
def test_a_command_that_lacks_numba_says_so(command):
    done = run_after("sys.modules['numba'] = None", *command.split())
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "needs numba" in done.stderr


@pytest.mark.parametrize(
    "command", ["edge", "chart", "hand 16 --vs T", "side", "indices --max-hands 1"]
)
def test_the_exact_commands_need_no_numba(command):
    done = run_after("sys.modules['numba'] = None", *command.split())
    assert (done.returncode, done.stderr) == (0, "")


def test_simulating_never_tries_to_write_in_the_installed_package():
    watch = """
import tempfile
def note(dir, usual=tempfile.TemporaryFile):
    print(dir, file=sys.stderr)
    return usual(dir=dir)
tempfile.TemporaryFile = note"""
    done = run_after(watch, "simulate", "--rounds", "100")
    tried = [Path(line) for line in done.stderr.splitlines()]
    assert (done.returncode, bool(tried)) == (0, True)
    assert not any(folder.is_relative_to(ROOT / "analysis") for folder in tried)


def refuse(*_, **__):
    raise PermissionError(13, "Access is denied")


def test_a_file_that_excel_holds_is_refused_before_the_run(tmp_path, monkeypatch, capsys):
    (out := tmp_path / "chart.csv").write_text("mine")
    with monkeypatch.context() as held, pytest.raises(SystemExit, match="2"):  # noqa: PT012
        held.setattr(Path, "open", refuse)
        main(["chart", "--out", str(out)])
    assert "Close it there, or name another file" in capsys.readouterr().err
    assert out.read_text() == "mine"


def test_a_file_that_is_opened_during_the_run_loses_no_result(tmp_path, monkeypatch, capsys):
    for name in ("chart.csv", "chart-2.csv"):
        (tmp_path / name).write_text("mine")
    monkeypatch.setattr(Path, "replace", refuse)
    assert main(["chart", "--out", str(tmp_path / "chart.csv")]) == 2
    assert f"The result is in {tmp_path.resolve() / 'chart-3.csv'}" in capsys.readouterr().err
    assert [file.read_text() == "mine" for file in sorted(tmp_path.iterdir())] == [
        True,
        False,
        True,
    ]


def test_a_folder_that_windows_refuses_is_tried_once(tmp_path, monkeypatch, capsys):
    tries = []

    def refuse(path, *_):
        tries.append(path)
        raise PermissionError(13, "Access is denied")

    monkeypatch.setattr(os, "mkdir", refuse)
    with pytest.raises(SystemExit, match="2"):
        main(["chart", "--out", str(tmp_path / "chart.csv")])
    assert len(tries) == 1
    assert "chart.csv: Access is denied" in capsys.readouterr().err


@pytest.mark.parametrize(("terminal", "coloured"), [("CLASSIC", False), ("WT_SESSION", True)])
def test_the_classic_windows_console_gets_no_colour(monkeypatch, capsys, terminal, coloured):
    assert main(["chart"]) == 0  # The libraries load as what they are.
    monkeypatch.setattr(os, "environ", {terminal: "1"})
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert main(["chart"]) == 0
    assert ("\x1b" in capsys.readouterr().out) == coloured


def test_pythonw_has_no_streams_and_needs_none(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert main(["simulate", "--strategy", "stand", "--rounds", "100"]) == 0
    assert sys.stderr.getvalue() == ""


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such name")
def test_a_file_name_that_is_not_utf_8(tmp_path):
    name = str(tmp_path / os.fsdecode(b"caf\xe9"))
    assert main(["chart", "--out", f"{name}.csv"]) == 0
    assert main(["chart", "--strategy", f"{name}.csv", "--out", f"{name}.svg"]) == 0
    assert "caf?.csv" in Path(f"{name}.svg").read_text("utf-8")


CTRL_C_AT_AN_IMPORT = """
import runpy, signal, sys, time

def press():
    signal.raise_signal(signal.SIGINT)

def turn_into_another_error():
    try:
        press()
    except KeyboardInterrupt:
        raise ImportError("the extension failed to load") from None

def lose():
    type("Callback", (), {"__del__": lambda self: press()})()
    for _ in range(3000):
        time.sleep(0.01)

signal.signal(signal.SIGINT, signal.default_int_handler)
module, way = sys.argv.pop(1), globals()[sys.argv.pop(1)]
sys.addaudithook(lambda event, args: event == "import" and args[0] == "game.core" and way())
runpy.run_module(module, run_name="__main__")
"""


@pytest.mark.parametrize("way", ["press", "turn_into_another_error", "lose"])
@pytest.mark.parametrize(
    ("module", "ending"), [("analysis.main", (130, "Interrupted.\n")), ("game", (0, ""))]
)
def test_ctrl_c_while_the_program_loads(tmp_path, module, ending, way):
    options = ["--data-dir", str(tmp_path)] if module == "game" else ["edge"]
    command = [sys.executable, "-c", CTRL_C_AT_AN_IMPORT, module, way, *options]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr) == ending


CTRL_C_AT_THE_FIRST_IMPORT = """
import importlib.util, sys

def press(event, _):
    if event == "import" and not pressed:
        pressed.append(True)
        raise KeyboardInterrupt

pressed = []
spec = importlib.util.find_spec(sys.argv[1])
entry = importlib.util.module_from_spec(spec)
sys.addaudithook(press)
spec.loader.exec_module(entry)
sys.exit(entry.main(["--no-such-option"]))
"""


@pytest.mark.parametrize(
    ("module", "ending"), [("analysis.main", (130, "Interrupted.\n")), ("game.__main__", (0, ""))]
)
def test_nothing_loads_before_ctrl_c_can_be_caught(module, ending):
    command = [sys.executable, "-c", CTRL_C_AT_THE_FIRST_IMPORT, module]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr) == ending


def test_the_handling_of_ctrl_c_is_put_back():
    before = signal.getsignal(signal.SIGINT), sys.unraisablehook
    assert main(["chart"]) == 0
    assert (signal.getsignal(signal.SIGINT), sys.unraisablehook) == before


@pytest.mark.skipif(not (shutil.which("git") and shutil.which("sh")), reason="it needs git and sh")
@pytest.mark.parametrize("folder", ["bin", "Scripts"])
def test_play_starts_from_a_clone_made_as_on_windows(tmp_path, folder):
    origin, clone = tmp_path / "origin", tmp_path / "my clone"
    for name in (".gitattributes", "pyproject.toml", "scripts/play", "scripts/setup.sh"):
        (origin / name).parent.mkdir(exist_ok=True)
        shutil.copy(ROOT / name, origin / name)
    git = ["git", "-c", "core.autocrlf=true", "-c", "user.name=a", "-c", "user.email=a@b"]
    env = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    env["GIT_CONFIG_GLOBAL"] = os.devnull
    for words in (["init"], ["add", "."], ["commit", "-m", "a"], ["clone", origin, clone]):
        subprocess.run([*git, *words], cwd=origin, env=env, check=True, capture_output=True)
    (programs := clone / ".venv" / folder).mkdir(parents=True)
    for name in ("python", "blackjack"):
        (programs / name).write_bytes(b'#!/bin/sh\necho "$(basename "$0")" "$@"\n')
        (programs / name).chmod(0o755)
    command = ["sh", (clone / "scripts/play").as_posix(), "--seed", "7"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert done.stdout.splitlines()[-1] == "blackjack --seed 7"


def test_a_taskbar_on_x11_knows_the_game_by_its_name(tmp_path):
    code = (
        "import os; from game.__main__ import main; main(['--sheet', 'missing.png']);"
        "print(os.environ['SDL_VIDEO_X11_WMCLASS'])"
    )
    env = dict(os.environ, DISPLAY="", PYTHONPATH=str(ROOT))
    done = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, env=env, capture_output=True)
    assert done.stdout.strip() == b"retro-blackjack"
