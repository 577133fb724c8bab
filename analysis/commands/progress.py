"""A simulation with a progress bar, which Ctrl-C cuts short without losing the rounds so far."""

import sys
from contextlib import closing
from typing import NamedTuple

from analysis.exits import INTERRUPTED
from analysis.simulator.results import Results
from game.core import Rules
from game.odds import Chart

_MILESTONE_GROWTH = 1.05


class Run(NamedTuple):
    milestones: list[Results]
    """The results so far at ever wider intervals, which keeps them few, and then at the end."""
    interrupted: bool

    @property
    def results(self) -> Results:
        return self.milestones[-1]

    @property
    def status(self) -> int:
        return INTERRUPTED if self.interrupted else 0


def watch(rules: Rules, chart: Chart, rounds: int, seed: int, threads: int | None = None) -> Run:
    from tqdm import tqdm

    from analysis.simulator.run import running_results

    milestones: list[Results] = []
    latest = Results()
    bar = tqdm(total=rounds, unit=" rounds", unit_scale=True, disable=None, leave=False, delay=1)
    try:
        with bar, closing(running_results(rules, chart, rounds, seed, threads)) as progress:
            for latest in progress:
                bar.update(latest.rounds - bar.n)
                if not milestones or latest.rounds > milestones[-1].rounds * _MILESTONE_GROWTH:
                    milestones.append(latest)
    except KeyboardInterrupt:
        if not milestones:
            raise
        print(f"Interrupted after {latest.rounds:,} of {rounds:,} rounds.", file=sys.stderr)
    if latest is not milestones[-1]:
        milestones.append(latest)
    return Run(milestones, interrupted=latest.rounds < rounds)
