"""What shows only in a process of its own."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
MODULE = ("-m", "analysis.main")


@pytest.fixture
def python(tmp_path):
    def run(*words, stdout=subprocess.PIPE, **env):
        return subprocess.run(
            [sys.executable, *words],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": str(ROOT), "PYTHONIOENCODING": "utf-8"} | env,
            stdout=stdout,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            timeout=120,
        )

    return run


CTRL_C = """
import _thread, signal, sys
from analysis.counter.run import CounterJob
from analysis.main import main
from analysis.simulator.run import FlatBetJob

for kind in (FlatBetJob, CounterJob):
    def play(job, rounds, seed, play=kind.play):
        if seed.spawn_key == (0, 10):
            _thread.interrupt_main()
        return play(job, rounds, seed)

    kind.play = play
signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job ignores it.
sys.exit(main())
"""


@pytest.mark.parametrize(
    "command", ["simulate --strategy stand", "count --max-hands 1 --indices none --ramp 0:1,2:5"]
)
def test_ctrl_c_reports_the_rounds_so_far(python, cli, command):
    line = f"{command} --seed 1 --threads 1 --json"
    stopped = python("-c", CTRL_C, *line.split(), "--rounds", "1e12")
    report = json.loads(stopped.stdout)
    assert stopped.returncode == 130
    assert stopped.stderr == f"Interrupted after {report['rounds']:,} of {10**12:,} rounds.\n"
    assert report == cli(f"{line} --rounds {report['rounds']}").json


def test_ctrl_c_ends_a_comparison_with_the_games_so_far(python):
    stopped = python(
        "-c", CTRL_C, *["compare", "classic", "tourist", "--bet", "5", "--rounds", "1e9", "--json"]
    )
    assert stopped.returncode == 130
    assert [game["name"] for game in json.loads(stopped.stdout)["games"]] == ["classic"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces this limit")
def test_many_threads_in_little_memory(python):
    code = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (1_500_000_000,) * 2)
from analysis.main import main
sys.exit(main("simulate --strategy stand --rounds 2e7 --threads 1024".split()))
"""
    result = python("-c", code)
    assert result.returncode == 0 or result.stderr.endswith("threads: ask for fewer\n")


@pytest.mark.skipif(os.name != "posix", reason="Windows reports a closed pipe another way")
def test_a_closed_pipe_ends_it_quietly(python):
    reader, writer = os.pipe()
    os.close(reader)
    result = python(*MODULE, "chart", stdout=writer)
    os.close(writer)
    assert (result.returncode, result.stderr) == (141, "")


def test_a_terminal_that_shows_only_ascii(python, tmp_path):
    result = python(*MODULE, "chart", "--out", "♠.csv", PYTHONIOENCODING="ascii")
    assert (result.returncode, result.stderr) == (0, "")
    assert "\\u2660.csv" in result.stdout
    assert (tmp_path / "♠.csv").exists()


def test_an_install_with_nowhere_to_cache_the_kernel(python, tmp_path):
    shutil.copytree(
        ROOT / "analysis", tmp_path / "analysis", ignore=shutil.ignore_patterns("__pyc*")
    )
    blocked = tmp_path / "analysis" / "simulator" / "kernel" / "__pycache__"
    blocked.touch()  # Not even root can make a folder where a file is.
    homes = "HOME", "XDG_CACHE_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA", "NUMBA_CACHE_DIR"
    nowhere = dict.fromkeys(homes, str(blocked))
    result = python(*MODULE, "--trials", "10", "--json", **nowhere)
    assert (result.stderr, json.loads(result.stdout)["trials"]) == ("", 10)
    assert not list(tmp_path.rglob("*.nbi"))


def test_the_exact_commands_load_no_heavy_library(python):
    code = """
import sys
from analysis.main import main
for line in ("edge", "chart --out chart.csv", "hand 8 8 --vs T"):
    assert main(line.split()) == 0
sys.exit(" ".join({"numba", "matplotlib", "tqdm", "pygame"} & set(sys.modules)) or 0)
"""
    result = python("-c", code)
    assert (result.returncode, result.stderr) == (0, "")
