"""Every test runs headless and repeatably."""

import gc
import itertools
import os
import random
from functools import cache

import pytest
from hypothesis import settings

os.environ.update(
    SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", MPLBACKEND="Agg", OPENBLAS_NUM_THREADS="1"
)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    """The modules and the tests last for the whole run, so searching them is time lost."""
    gc.freeze()


@pytest.fixture(autouse=True, scope="session")
def each_table_is_solved_once():
    """The product keeps only its last few solved tables. The tests keep them all."""
    from game.counting import compute  # NumPy must load after the settings above.
    from game.counting import decision_values as module
    from game.odds import basic

    solve, solved = compute.decision_values, {}

    def decision_values(rules, shoe, chart, ups_at_once, progress):
        key = rules, shoe.scores.tobytes(), ups_at_once
        if progress or key not in solved:
            solved[key] = solve(rules, shoe, chart, ups_at_once, progress)
        return solved[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(compute, "decision_values", decision_values)
        patch.setattr(module, "_cached_slopes", cache(module._fresh_and_slopes))
        patch.setattr(basic, "_basic_chart", cache(basic._basic_chart.__wrapped__))
        yield


@pytest.fixture(autouse=True)
def repeatable_shoes(monkeypatch):
    """Shoes that would be fresh from the system differ from each other, but not between runs."""
    numbers = itertools.count()
    monkeypatch.setattr("random.SystemRandom", lambda: random.Random(next(numbers)))
