"""Telling a deliberate press from one that is only the last press over again."""

import math
from collections.abc import Hashable

from game.engine import Click, Input, Key, Pointer

REPEAT_SECONDS = 0.35
KEY_HABIT_SECONDS = 0.75
CLICK_HABIT_SECONDS = 1.5
"""Longer than a key's, since a key names its button and a resting pointer names nothing."""
_REPEAT_PIXELS = 8


class Presses:
    """Presses of one key, or clicks on one place, with no pause between them are one burst.

    With only short pauses they are a habit, which goes on meaning what its first press meant.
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
                self._last = None  # Whoever moves the pointer is aiming afresh.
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
        """Say what the latest press did."""
        self._meaning = meaning

    def may_mean(self, meaning: Hashable) -> bool:
        """False if the latest press is one of a habit that has meant something else."""
        return self._meaning in (None, meaning)


def _near(one: Click | Pointer, other: Click) -> bool:
    return math.dist((one.x, one.y), (other.x, other.y)) <= _REPEAT_PIXELS
