"""Play that is decided in Python: the environment beside Blackjack-v1, and a counting function."""

import time
from collections.abc import Iterator
from typing import Any

import gymnasium

import analysis.gym  # noqa: F401  (registers the environment)
from analysis.simulator.run import simulate
from game.core import TABLES, Action, View
from game.odds import basic_chart

STEPS = ROUNDS = 100_000
REPEATS = 3


def measure() -> Iterator[tuple[str, str]]:
    theirs = _steps_a_second(gymnasium.make("Blackjack-v1"))
    yield "Gymnasium's Blackjack-v1", f"{theirs:,.0f} steps/s"
    for table in ("classic", "strip"):
        ours = _steps_a_second(gymnasium.make("RetroBlackjack-v0", rules=table))
        yield f"RetroBlackjack-v0, {table}", f"{ours:,.0f} steps/s; {ours / theirs:.1f} times"

    rules = TABLES["strip"]
    chart = basic_chart(rules)

    def counting_tens(view: View) -> Action:
        is_rich = 3 * view.unseen[-1] > sum(view.unseen)
        return Action.INSURE if is_rich and view.is_insurance else chart(view)

    start = time.process_time()
    simulate(rules, counting_tens, ROUNDS, seed=1)
    rate = ROUNDS / (time.process_time() - start)
    yield "simulate, a function that reads view.unseen", f"{rate:,.0f} rounds/s"


def _steps_a_second(env: gymnasium.Env[Any, Any]) -> float:
    """The best of a few runs that hit below 17, with their resets and the wrappers of `make`."""
    seconds, (seen, _) = [], env.reset(seed=1)
    for _repeat in range(REPEATS):
        start = time.process_time()
        for _step in range(STEPS):
            seen, _, is_over, _, _ = env.step(int(seen[0] < 17))
            if is_over:
                seen, _ = env.reset()
        seconds.append(time.process_time() - start)
    return STEPS / min(seconds)
