"""Time the game and the analysis, beside their yardsticks in the same run.

xvfb-run -s "-screen 0 1920x1080x24" python -m scripts.benchmark

A peer is any command that prints one number: rounds a second for "cut" (6 decks, 75%), "fresh"
(1 deck, shuffled every round) and "count" ("cut" with Hi-Lo, bets of 1 to 12 and the Illustrious
18), or seconds for one 6-deck solve for "solver". A counter's rate is in plain rounds: as many as
would give the same standard error with their luck left in.
"""

import argparse
import os
import sys
from itertools import chain
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")  # It decodes and mixes with no sound card.

from scripts.bench import (
    analysis_speed,
    coach_speed,
    counting_speed,
    game_speed,
    python_speed,
    save_speed,
    school_speed,
    screen_speed,
    solver_speed,
)

_PEERS = ("cut", "fresh", "count", "solver")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--only", choices=["game", "analysis"])
    parser.add_argument("--rounds", type=int, default=10**6, help="rounds in the large save")
    for name in _PEERS:
        parser.add_argument(f"--{name}-peer", metavar="COMMAND", dest=name)
    options = parser.parse_args()
    peers = {name: command for name in _PEERS if (command := getattr(options, name))}
    parts = {
        "game": chain(
            game_speed.measure(options.rounds),
            save_speed.measure(options.rounds),
            school_speed.measure(),
            counting_speed.measure(),
            coach_speed.measure(),
            screen_speed.measure(),  # Last, since its walks fill the caches that the others time.
        ),
        "analysis": chain(
            analysis_speed.measure(peers), solver_speed.measure(), python_speed.measure()
        ),
    }
    for part in [options.only] if options.only else parts:
        for label, figure in parts[part]:
            print(f"{label:52} {figure}", flush=True)


if __name__ == "__main__":
    main()
