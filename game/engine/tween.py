"""Easing functions, blinking and timelines."""

import random
from collections import deque
from collections.abc import Callable
from typing import Generic, TypeVar

Step = TypeVar("Step")


def ease_out(t: float) -> float:
    """Start fast and settle gently, as `t` goes from 0 to 1."""
    return 1 - (1 - t) ** 3


def ease_in_out(t: float) -> float:
    return t * t * (3 - 2 * t)


def between(start: tuple[int, int], end: tuple[int, int], t: float) -> tuple[int, int]:
    """The pixel that is `t` of the way from `start` to `end`."""
    return round(start[0] + (end[0] - start[0]) * t), round(start[1] + (end[1] - start[1]) * t)


class Blink:
    """A switch that turns on for `lasts` seconds, at random times about `every` seconds apart."""

    def __init__(self, every: float, lasts: float, seed: int | str | None = None) -> None:
        self.on = False
        self._every, self._lasts, self._random = every, lasts, random.Random(seed)
        self._left = self._span()

    def update(self, dt: float) -> bool:
        """Let time pass. True if `on` has changed."""
        self._left -= dt
        if self._left > 0:
            return False
        self.on = not self.on
        self._left = self._span()
        return True

    def _span(self) -> float:
        return self._lasts if self.on else self._every * self._random.uniform(0.5, 1.5)


class Timeline(Generic[Step]):
    """Steps that play one after another. `on_start` is called as each one begins."""

    def __init__(self, on_start: Callable[[Step], None]) -> None:
        self._on_start = on_start
        self._steps: deque[tuple[Step, float, bool]] = deque()
        self._elapsed: float | None = None

    @property
    def current(self) -> Step | None:
        return self._steps[0][0] if self._steps else None

    @property
    def progress(self) -> float:
        """How far the current step has come, from 0 to 1."""
        return self._elapsed / self._steps[0][1] if self._elapsed else 0

    @property
    def held(self) -> bool:
        """Whether the current step waits for `release`."""
        return bool(self._steps) and self._steps[0][2]

    def add(self, step: Step, seconds: float, *, hold: bool = False) -> None:
        self._steps.append((step, seconds, hold))

    def release(self) -> None:
        step, seconds, _ = self._steps[0]
        self._steps[0] = (step, seconds, False)

    def update(self, dt: float) -> bool:
        """Let time pass; an infinite `dt` skips to the end or to a hold. True if anything moved."""
        moved = False
        while self._steps and not self.held:
            moved = True
            step, seconds, _ = self._steps[0]
            if self._elapsed is None:
                self._on_start(step)
            self._elapsed = (self._elapsed or 0) + dt
            if self._elapsed < seconds:
                break
            dt, self._elapsed = self._elapsed - seconds, None
            self._steps.popleft()
        return moved
