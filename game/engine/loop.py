"""The non-blocking loop: input, update, and a new picture only when something has changed."""

from typing import Protocol

import pygame
from pygame.typing import RectLike

from game.engine.inputs import Input
from game.engine.window import Window

FRAME_RATE = 60
_RESTING_RATE, _REST_AFTER = 20, 2.0
"""With `rests`, an idle loop drops to this frame rate after so many seconds."""
_LONGEST_STEP = 0.1
"""The largest `dt`, so that animations do not jump after a stall."""


class LoopScreen(Protocol):
    """What a `Loop` runs."""

    def handle(self, event: Input) -> None: ...

    def update(self, dt: float) -> bool:
        """Let `dt` seconds pass. True if the picture has changed."""
        ...

    def draw(self, canvas: pygame.Surface) -> None: ...


class Loop:
    """Runs `screen` in a window. Set `screen` to another to switch, or to None to stop."""

    def __init__(self, window: Window, screen: LoopScreen, *, rests: bool = False) -> None:
        self.window, self.rests = window, rests
        self.screen: LoopScreen | None = screen
        self._shown: LoopScreen | None = None
        self._stale: list[pygame.Rect] = []
        self._quiet = 0.0

    @property
    def rate(self) -> int:
        """The current frame rate."""
        return _RESTING_RATE if self.rests and self._quiet >= _REST_AFTER else FRAME_RATE

    def run(self) -> None:
        """Run until there is no screen. Raises WindowClosed if the player closes the window."""
        clock = pygame.time.Clock()
        self.draw()
        while self.screen is not None:
            self.step(min(clock.tick(self.rate) / 1000, _LONGEST_STEP))

    def step(self, dt: float) -> None:
        """One frame."""
        if self.advance(dt):
            self.draw()
        elif self._stale:
            self.draw(self._stale[0].unionall(self._stale))

    def advance(self, dt: float) -> bool:
        """A frame's input and update, without its drawing. True if the picture has changed."""
        inputs = self.window.poll()
        for event in inputs:
            if self.screen is not None:
                self.screen.handle(event)
        changed = self.screen is not None and self.screen.update(dt)
        changed = changed or bool(inputs) or self.screen is not self._shown
        self._quiet = 0 if changed else self._quiet + dt
        return changed

    def redraw(self, area: RectLike) -> None:
        """Have one small area drawn again in this frame, at less cost than the whole picture."""
        self._stale.append(pygame.Rect(area))

    def draw(self, area: pygame.Rect | None = None) -> None:
        self._shown = self.screen
        self._stale.clear()
        if self.screen is not None:
            self.window.canvas.set_clip(area)
            self.screen.draw(self.window.canvas)
            self.window.canvas.set_clip(None)
            if area is None:
                self.window.show()
            else:
                self.window.show_part(area)
