"""Every test runs headless and repeatably."""

import os

from hypothesis import settings

os.environ.update(
    SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", MPLBACKEND="Agg", OPENBLAS_NUM_THREADS="1"
)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
