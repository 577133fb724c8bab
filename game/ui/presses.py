"""Tells deliberate presses from accidental repeats."""

import math
from collections.abc import Hashable

from game.engine import Click, Input, Key, Pointer

REPEAT_SECONDS = 0.35
KEY_HABIT_SECONDS = 0.75
CLICK_HABIT_SECONDS = 1.5
"""Longer than for a key, since another button may appear under the pointer."""
_REPEAT_PIXELS = 8


class PressTracker:
    """Tracks repeated presses of one key, or clicks on one place.

    Repeats with no pause are a burst. Repeats with short pauses are a habit. A habit may repeat
    what its first press did, but may not press a different guarded button.
    """

    def __init__(self) -> None:
        self.burst = 0
        """The latest burst's number."""
        self.repeats = 0
        """How many presses of the latest habit came after its first."""
        self._meaning: Hashable = None
        self._last: Key | Click | None = None
        self._since = 0.0

    def update(self, dt: float) -> None:
        self._since += dt

    def note(self, event: Input) -> None:
        if not isinstance(event, Key | Click):
            if isinstance(self._last, Click) and not _near(event, self._last):
                self._last = None  # A click after the pointer has moved is no repeat.
            return
        last, same, habit = self._last, event == self._last, KEY_HABIT_SECONDS
        if isinstance(event, Click) and isinstance(last, Click):
            same, habit = _near(event, last), CLICK_HABIT_SECONDS
        if not same or self._since >= REPEAT_SECONDS:
            self.burst += 1
        if same and self._since < habit:
            self.repeats += 1
        else:
            self.repeats, self._meaning = 0, None
        self._last, self._since = event, 0

    def mean(self, meaning: Hashable) -> None:
        """Record what the latest press did."""
        self._meaning = meaning

    def may_mean(self, meaning: Hashable) -> bool:
        """False if the latest press is part of a habit that did something else."""
        return self._meaning in (None, meaning)


def _near(one: Click | Pointer, other: Click) -> bool:
    return math.dist((one.x, one.y), (other.x, other.y)) <= _REPEAT_PIXELS
