"""Telling a deliberate press from one that is only the last press over again."""

import math

from game.engine import Click, Input, Key

REPEAT_SECONDS = 0.35
_REPEAT_PIXELS = 8


class Presses:
    """Presses of one key, or clicks on one spot, with no pause between them are one burst."""

    def __init__(self) -> None:
        self.burst = 0
        """The latest burst's number."""
        self.repeats = 0
        self._last: Key | Click | None = None
        self._since = 0.0

    def update(self, dt: float) -> None:
        self._since += dt

    def note(self, event: Input) -> None:
        if not isinstance(event, Key | Click):
            return
        last, same = self._last, event == self._last
        if isinstance(event, Click) and isinstance(last, Click):
            same = math.dist(event[:2], last[:2]) <= _REPEAT_PIXELS
        if same and self._since < REPEAT_SECONDS:
            self.repeats += 1
        else:
            self.burst, self.repeats = self.burst + 1, 0
        self._last, self._since = event, 0
