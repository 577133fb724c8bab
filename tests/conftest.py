"""Every test runs headless and repeatably."""

import itertools
import os
import random

import pytest
from hypothesis import settings

os.environ.update(
    SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", MPLBACKEND="Agg", OPENBLAS_NUM_THREADS="1"
)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def repeatable_shoes(monkeypatch):
    """Shoes that would be fresh from the system differ from each other, but not between runs."""
    numbers = itertools.count()
    monkeypatch.setattr("random.SystemRandom", lambda: random.Random(next(numbers)))
