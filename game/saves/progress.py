"""Progress reports for long work on a save."""

import time
from collections.abc import Callable

ProgressCallback = Callable[[str, float], None]
"""A callback that takes a description of the work, and the share that is finished."""

_SECONDS_BETWEEN = 0.1


def no_progress(words: str, share: float) -> None:
    """A progress callback that does nothing."""


def reporter(progress: ProgressCallback, words: str) -> Callable[[float], None]:
    """A throttled reporter that is cheap to call for every row. Quick work is not reported."""
    due = time.monotonic() + _SECONDS_BETWEEN

    def report(share: float) -> None:
        nonlocal due
        if time.monotonic() > due:
            progress(words, min(share, 1))
            due = time.monotonic() + _SECONDS_BETWEEN

    return report
