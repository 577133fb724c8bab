"""Progress reports for long work on a save."""

import time
from collections.abc import Callable

Progress = Callable[[str, float], None]
"""Is told what is being done, and what share of that is finished."""

_SECONDS_BETWEEN = 0.1


def unwatched(words: str, share: float) -> None:
    """Tell nobody."""


def reporter(progress: Progress, words: str) -> Callable[[float], None]:
    """It may be called for every row: quick work is never reported, and slow work now and then."""
    due = time.monotonic() + _SECONDS_BETWEEN

    def report(share: float) -> None:
        nonlocal due
        if time.monotonic() > due:
            progress(words, min(share, 1))
            due = time.monotonic() + _SECONDS_BETWEEN

    return report
