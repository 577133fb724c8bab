"""The simulator, the solver and the analysis commands, beside any peers in the same run."""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from analysis.counter.results import CounterResults
from analysis.counter.run import simulate_counter
from analysis.simulator.results import Results
from analysis.simulator.run import simulate
from game.core import TABLES, Rules
from game.counting import HI_LO, published_indices
from game.odds import basic_chart, solve

ROOT = Path(__file__).parents[2]
REPEATS = 3
ROUNDS, COUNTED_ROUNDS = 200_000_000, 10_000_000

_Run = Callable[..., Results | CounterResults]

_QUICK_COMMANDS = (
    "edge",
    "edge --effects",
    "removal",
    "indices",
    "chart",
    "chart --out chart.pdf",
    "hand 8,8 --vs T",
)
_CHART_FILES = {
    "a chart with 8 cells to price": "read/spaces.txt",
    "a chart with 241 cells to price": "exported-1.0/stand.csv",
}
_COMPILED_COMMANDS = {
    "the default figure": "--no-show",
    "simulate, 10 M rounds": "simulate --rounds 1e7",
    "simulate, 1 M rounds as CSV": "simulate --rounds 1e6 --out rounds.csv",
    "count, on one thread": "count --threads 1",
    "count --others 4, on one thread": "count --others 4 --threads 1",
    "compare of four, on one thread": "compare strip riverboat downtown european --threads 1",
    "trip, a counter, on one thread": "trip --bet 10 --bankroll 2000 --spread 12 --threads 1",
    "trip, flat, on one thread": "trip --bet 25 --bankroll 500 --goal 1000 --threads 1",
    "trip, Martingale, 1,000 hours": "trip --bet 25 --hours 1000 --progression martingale",
}


def measure(peers: dict[str, str]) -> Iterator[tuple[str, str]]:
    """Labels and figures. `peers` has the commands, if any, by the names of the benchmark."""
    for name, (label, run) in _simulations().items():
        rate, speedup = _rates(run)
        yield f"simulator, {label}", f"{rate / 1e6:,.1f} M rounds/s"
        if name in peers:
            theirs = _ask(peers[name])
            yield "  the peer", f"{theirs / 1e6:.1f} M rounds/s; ours is {rate / theirs:.1f} times"
        yield "  on two threads", f"{speedup:.2f} times one"

    seconds = _solve_seconds()
    yield "solve, a 6-deck shoe not seen before", f"{seconds * 1e3:.0f} ms"
    if "solver" in peers:
        theirs = _ask(peers["solver"])
        yield "  the peer", f"{theirs * 1e3:.0f} ms; ours is {theirs / seconds:.1f} times as fast"

    for command in _QUICK_COMMANDS:
        yield f"process: {command}", f"{_process_seconds(command)[1]:.2f} s"
    for label, name in _CHART_FILES.items():
        seconds = _process_seconds("edge --strategy", ROOT / "tests/data/charts" / name)[1]
        yield f"process: edge, {label}", f"{seconds:.2f} s"
    for label, command in _COMPILED_COMMANDS.items():
        first, later = _process_seconds(command)
        yield f"process: {label}", f"{later:.2f} s, and {first:.2f} s on the very first run"


def _seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def _ask(command: str) -> float:
    return float(subprocess.run(command, shell=True, check=True, stdout=subprocess.PIPE).stdout)


def _simulations() -> dict[str, tuple[str, _Run]]:
    strip, fresh = TABLES["strip"], Rules(decks=1, h17=True, penetration=0)
    deep = replace(strip, penetration=1)
    indices = published_indices(HI_LO)
    flat = partial(simulate, rounds=ROUNDS)
    counter = partial(simulate_counter, strip, ramp="0:1 1:2 2:4 3:8 4:12", indices=indices)
    return {
        "cut": ("6 decks, 75% cut", partial(flat, strip, basic_chart(strip))),
        "fresh": ("1 deck, shuffled every round", partial(flat, fresh, basic_chart(fresh))),
        "deep": ("6 decks, dealt to the last card", partial(flat, deep, basic_chart(deep))),
        "count": ("Hi-Lo, 1-12, I18, as plain rounds", partial(counter, rounds=COUNTED_ROUNDS)),
        "crowd": (
            "the same, with 6 other players",
            partial(counter, others=6, rounds=COUNTED_ROUNDS // 2),
        ),
    }


def _rates(run: _Run) -> tuple[float, float]:
    """Plain rounds a second on one thread, and how many times as fast two are.

    A time is the best of a few runs, after one that also explores the game.
    """
    worth = statistics.harmonic_mean([_as_plain_rounds(run(seed=seed)) for seed in range(REPEATS)])
    one, two = (
        min(_seconds(partial(run, seed=1, threads=threads)) for _ in range(REPEATS - 1))
        for threads in (1, 2)
    )
    return worth / one, one / two


def _as_plain_rounds(results: Results | CounterResults) -> float:
    """How many rounds, dealt with their luck left in, would give the same standard error."""
    if isinstance(results, Results):
        return results.rounds
    return (100 * (results.std_dev or 0) / (results.std_error or 1)) ** 2


def _solve_seconds() -> float:
    """The median over shoes that each lack a few cards of every value, so no cache knows them."""
    rules, source = replace(TABLES["strip"], surrender=False), random.Random(1)
    shoes = [[count - source.randrange(4) for count in rules.counts] for _ in range(3 * REPEATS)]
    return statistics.median(_seconds(partial(solve, rules, shoe)) for shoe in shoes)


def _process_seconds(command: str, *files: Path) -> tuple[float, float]:
    """A whole process with no compiled kernel and no font cache, then the median of later ones."""
    with tempfile.TemporaryDirectory() as folder:
        env = dict(os.environ, PYTHONPATH=str(ROOT), NUMBA_CACHE_DIR=folder, MPLCONFIGDIR=folder)
        env.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed package has its bytecode.
        words = [sys.executable, "-m", "analysis.main", *command.split(), *map(str, files)]
        run = partial(subprocess.run, words, cwd=folder, env=env, check=True, capture_output=True)
        return _seconds(run), statistics.median(_seconds(run) for _ in range(REPEATS))
