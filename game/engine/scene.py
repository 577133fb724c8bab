"""Scenes: draw some layers, then wait for the player. All that a first game needs."""

from collections import deque

import pygame

from game.engine.errors import EngineError
from game.engine.inputs import Click, Input, Key
from game.engine.layer import Grid, Layer
from game.engine.loop import FRAME_RATE
from game.engine.sheet import Colour, SpriteSheet
from game.engine.window import Window


class Scene:
    """Draws layers of a sheet's sprites over a background colour, in one window that it reuses."""

    def __init__(
        self,
        sheet: SpriteSheet,
        zoom: int = 1,
        background: Colour = (0, 0, 0),
        title: str = "Scene",
    ) -> None:
        if not isinstance(zoom, int) or zoom < 1:
            raise EngineError(f"the zoom is a whole number, 1 or more, not {zoom!r}")
        self.sheet, self.zoom, self.background, self.title = sheet, zoom, background, title
        self.window: Window | None = None
        self._inputs: deque[Input] = deque()

    def render(self, *layers: Layer | Grid) -> pygame.Surface:
        """The layers, bottom first, as an image. It needs no window."""
        return pygame.transform.scale_by(self._compose(layers), self.zoom)

    def draw(self, *layers: Layer | Grid) -> None:
        """Show the layers, bottom first."""
        picture = self._compose(layers)
        if self.window is None:
            self.window = Window(self.title, picture.size, self.zoom)
        elif self.window.canvas.size != picture.size:
            self.window.reshape(picture.size, self.zoom)
        self.window.native.title = self.title
        self.window.canvas.blit(picture, (0, 0))
        self.window.show()
        self._listen()

    def wait_key(self) -> str:
        """Wait for a key, and give its name."""
        while not isinstance(event := self._next_input(), Key):
            pass
        return event.name

    def wait_click(self) -> tuple[int, int, int]:
        """Wait for a click on the scene, and give its row, column (both from 0) and button."""
        width, height = self.sheet.tile
        while True:
            event = self._next_input()
            area = self._open_window().canvas.get_rect()
            if isinstance(event, Click) and area.collidepoint(event.x, event.y):
                return event.y // height, event.x // width, event.button

    def pause(self, seconds: float) -> None:
        """Let time pass while the window stays alive."""
        clock = pygame.time.Clock()
        while seconds > 0:
            self._listen()
            seconds -= clock.tick(FRAME_RATE) / 1000

    def close(self) -> None:
        if self.window is not None:
            self.window.close()
            self.window = None

    def _compose(self, grids: tuple[Layer | Grid, ...]) -> pygame.Surface:
        layers = [grid if isinstance(grid, Layer) else Layer(grid) for grid in grids]
        extents = [layer.extent(self.sheet) for layer in layers if layer.columns]
        if not extents:
            raise EngineError("a scene needs a layer with at least one cell")
        picture = pygame.Surface((max(x for x, _ in extents), max(y for _, y in extents)), 0, 32)
        picture.fill(self.background)
        for layer in layers:
            layer.draw(picture, self.sheet)
        return picture

    def _open_window(self) -> Window:
        if self.window is None:
            raise EngineError("draw the scene before waiting on it")
        return self.window

    def _listen(self) -> None:
        self._inputs.extend(self._open_window().poll())

    def _next_input(self) -> Input:
        while not self._inputs:
            self.pause(1 / FRAME_RATE / 2)
        return self._inputs.popleft()
