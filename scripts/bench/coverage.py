"""How often the 95% intervals of short `count` runs hold the truth.

python -m scripts.bench.coverage SEEDS ROUNDS

The truth is a run as long as all the short ones together.
"""

import argparse
from operator import attrgetter

from analysis.counter.player import card_counter
from analysis.counter.run import measure_counter
from game.core import TABLES
from game.counting import HI_LO, SYSTEMS, published_indices

_STRIP, _RAMP = TABLES["strip"], "0:1 1:2 2:4 3:8 4:12"
CASES = {
    "Hi-Lo": (_STRIP, HI_LO, _RAMP, 0),
    "KO": (_STRIP, SYSTEMS["ko"], "-5:1 -4:2 -2:4 0:8 2:12", 0),
    "one deck dealt deep": (_STRIP.changed(decks=1, penetration=0.85), HI_LO, _RAMP, 0),
    "four other players": (_STRIP, HI_LO, _RAMP, 4),
}
_FIGURES = ("win_per_100", "score", "std_dev", "mean_bet")


def covered(case: str, seeds: int, rounds: int) -> dict[str, float]:
    """For each figure, the share of the seeds whose interval holds the truth."""
    rules, system, ramp, others = CASES[case]
    indices = published_indices(system) if system is HI_LO else ()
    counter = card_counter(rules, system, ramp=ramp, indices=indices, others=others)
    truth = measure_counter(rules, counter, rounds=seeds * rounds, seed=seeds)
    runs = [measure_counter(rules, counter, rounds=rounds, seed=seed) for seed in range(seeds)]
    return {
        name: sum(abs(of(run) - of(truth)) <= (run.margin(of) or 0) for run in runs) / seeds
        for name, of in ((name, attrgetter(name)) for name in _FIGURES)
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seeds", type=int)
    parser.add_argument("rounds", type=int, help="for each seed")
    options = parser.parse_args()
    for case in CASES:
        shares = covered(case, options.seeds, options.rounds).items()
        print(f"{case:20}", *(f"{name} {share:.1%} " for name, share in shares), flush=True)
