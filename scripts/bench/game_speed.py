"""The game beside an empty pygame window: start-up, memory, idling, frames and advice."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from game.coach import advise, table_edge
from game.core import TABLES, VALUES, Action, Rules, Shoe, Table, card_of
from scripts.bench.big_save import make_save

ROOT = Path(__file__).parents[2]
STARTS = 21

_REPORT = """
def report(*_):
    peak = open("/proc/self/status").read().split("VmHWM:")[1].split()[0]
    print(time.time(), peak, flush=True)
    os._exit(0)
"""
_EMPTY_WINDOW = f"""
import os, time, pygame
{_REPORT}
pygame.display.init()
size = int(os.environ["WIDTH"]), int(os.environ["HEIGHT"])
window = pygame.Window("empty", size, resizable=True)
window.get_surface().fill("black")
window.flip()
report()
"""
_GAME = f"""
import os, time
from game.__main__ import main
from game.engine import Window
{_REPORT}
Window.poll = report  # The loop's first call after the first frame is up.
main()
"""
_DIRECT = {"SDL_FRAMEBUFFER_ACCELERATION": "0"}
_BASELINES = {"an empty window": {}, "one with OpenGL off, like ours": _DIRECT}


def _python(*arguments: str, **env: str) -> str:
    env = dict(os.environ, PYGAME_HIDE_SUPPORT_PROMPT="1", **env)
    env.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed game has its bytecode.
    command = [sys.executable, *arguments]
    return subprocess.run(
        command, cwd=ROOT, env=env, check=True, stdout=subprocess.PIPE, text=True
    ).stdout


def _first_frame(code: str, *arguments: str, **env: str) -> tuple[float, int]:
    """Seconds from launch to the first frame, and the peak memory by then in kB."""
    start = time.time()
    shown, memory = _python("-c", code, *arguments, **env).split()
    return float(shown) - start, int(memory)


def _against(ours: float, baselines: dict[str, float], unit: str) -> str:
    ratios = (f"{ours / other:.2f}x {name} ({other:.0f})" for name, other in baselines.items())
    return f"{ours:.1f} {unit}: {'; '.join(ratios)}"


def _window(folder: Path) -> Iterator[tuple[str, str]]:
    starts: dict[str, list[float]] = {name: [] for name in ("ours", *_BASELINES)}
    for _ in range(STARTS):
        starts["ours"].append(_first_frame(_GAME, "--data-dir", str(folder))[0])
        for name, env in _BASELINES.items():
            starts[name].append(_first_frame(_EMPTY_WINDOW, WIDTH="1280", HEIGHT="720", **env)[0])
    medians = {name: 1000 * statistics.median(times) for name, times in starts.items()}
    yield "first frame", _against(medians.pop("ours"), medians, "ms")
    empty = {
        name: _first_frame(_EMPTY_WINDOW, WIDTH="1920", HEIGHT="1080", **env)[1] / 1024
        for name, env in _BASELINES.items()
    }
    played = json.loads(_python("-m", "scripts.bench.session", str(folder)))
    yield "peak memory at 1080p", _against(played["memory"] / 1024, empty, "MB")
    yield "waiting", f"{played['idle']:.2%} of a core"
    yield "waiting, with music and idle motion off", f"{played['still']:.2%} of a core"
    spread = ", ".join(
        f"{name} {1000 * played[name]:.1f} ms" for name in ("median", "p99", "worst")
    )
    yield f"{played['frames']} frames of dealing to a full table", spread
    opening = (f"{name} {1000 * seconds:.0f} ms" for name, seconds in played["opening"].items())
    yield "opening a screen", ", ".join(opening)
    yield "check and backup at exit", f"{played['exit']:.2f} s"


def _advice_time(table: Table) -> float:
    start = time.perf_counter()
    advise(table)
    return 1000 * (time.perf_counter() - start)


def _advice() -> Iterator[tuple[str, str]]:
    widest = Rules(decks=8, h17=True, resplit_aces=True)
    times, splits = [], []
    for rules in (*TABLES.values(), widest):
        table_edge(rules)
        table = Table(rules, 10**9)
        for _ in range(300):
            table.deal(10_00)
            while table.in_round:
                times.append(_advice_time(table))
                table.play(advise(table).action)
        for pair, up in product(map(card_of, VALUES), repeat=2):
            table = Table(
                rules,
                shoe=Shoe.stacked(f"{pair.rank} {up.rank} {pair.rank} {7 + (pair.value == 7)}"),
            )
            table.deal(10_00)
            if Action.DECLINE in table.legal_actions:
                table.play(Action.DECLINE)
            splits.append(_advice_time(table))
    yield "advice", f"median {statistics.median(times):.1f} ms, worst split {max(splits):.0f} ms"


def measure(rounds: int) -> Iterator[tuple[str, str]]:
    """It needs Linux and a display of at least 1920x1080."""
    for saved in (0, rounds):
        with tempfile.TemporaryDirectory() as folder:
            make_save(Path(folder), saved)
            for label, figure in _window(Path(folder)):
                yield f"{saved:,} rounds saved: {label}", figure
    yield from _advice()
