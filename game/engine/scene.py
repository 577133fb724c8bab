"""Scenes: draw some layers and text, then wait for the player. All that a first game needs."""

import math
import os
import time
from collections import deque
from functools import lru_cache, partial
from typing import TypeVar, cast, overload

import pygame

from game.engine.errors import EngineError, amount, whole
from game.engine.inputs import Click, Key
from game.engine.layer import Grid, Layer
from game.engine.loop import FRAME_RATE
from game.engine.sheet import Colour, SpriteSheet
from game.engine.window import Window

_AROUND = [(x, y) for x in (0, 1, 2) for y in (0, 1, 2)]


class Text:
    """Text that starts in a cell of a scene, or is centred if it has no row or column.

    It is in the typeface that comes with pygame. A line is `size` tiles tall, or less if it would
    run off the scene. `color` is another spelling of `colour`.
    """

    def __init__(
        self,
        words: object,
        row: float | None = None,
        column: float | None = None,
        colour: Colour | str = "white",
        size: float = 1,
        *,
        color: Colour | str | None = None,
    ) -> None:
        self.lines = str(words).splitlines()
        self.row = None if row is None else amount(row, "a text's row")
        self.column = None if column is None else amount(column, "a text's column")
        self.size = amount(size, "a text's size")
        self.colour = read_colour(colour if color is None else color)

    @property
    def bottom(self) -> float:
        """How many rows a scene needs to hold it."""
        return 0 if self.row is None else self.row + self.size * len(self.lines)

    def draw(self, image: pygame.Surface, cell: tuple[float, float]) -> None:
        """Draw on a zoomed scene, where a tile covers `cell` pixels."""
        if not any(self.lines):
            return
        left = (self.column or 0) * cell[0]
        pitch = min(self.size * cell[1], image.height / len(self.lines))
        points = max(1, int(pitch))
        while points > 1 and (widest := self._width(points)) > image.width - left:
            points = max(1, min(points - 1, int(points * (image.width - left) / widest)))
        top = (image.height - pitch * len(self.lines)) / 2
        if self.row is not None:
            top = self.row * cell[1]
        for index, line in enumerate(self.lines):
            words = _outlined(line, points, self.colour)
            x = (image.width - words.width) / 2 if self.column is None else left
            image.blit(words, (x, top + pitch * (index + 0.5) - words.height / 2))

    def _width(self, points: int) -> int:
        return max(_font(points).size(line)[0] for line in self.lines) + 2 * _rim(points)


def read_colour(colour: Colour | str) -> Colour:
    try:
        red, green, blue, _ = pygame.Color(colour)
    except (TypeError, ValueError):
        raise EngineError(
            'a colour is a name such as "gold", or red, green and blue from 0 to 255 '
            f"such as (255, 215, 0), not {colour!r}"
        ) from None
    return red, green, blue


@lru_cache(maxsize=16)
def _font(points: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(None, points)


def _rim(points: int) -> int:
    return 1 + points // 40


@lru_cache(maxsize=256)
def _outlined(line: str, points: int, colour: Colour) -> pygame.Surface:
    """A line of text with a contrasting outline, so that it shows on any background."""
    font, rim = _font(points), _rim(points)
    dark = pygame.Color(colour).grayscale().r < 64
    edge = font.render(line, True, "white" if dark else "black")
    image = pygame.Surface((edge.width + 2 * rim, edge.height + 2 * rim), pygame.SRCALPHA)
    for x, y in _AROUND:
        image.blit(edge, (x * rim, y * rim))
    image.blit(font.render(line, True, colour), (rim, rim))
    return image


Part = Layer | Grid | Text
Cell = tuple[int, int, int]
"""A click's row, column and button."""
_Answer = TypeVar("_Answer")

_EARLY_PRESS_SECONDS = 0.5
"""A press made this many seconds before a wait begins still counts for it."""
_MOST_KEPT = 64
_MOST_PIXELS = 8192**2


class Scene:
    """Draws layers of a sheet's sprites over a background colour, in one window that it reuses."""

    def __init__(
        self,
        sheet: SpriteSheet,
        zoom: int = 1,
        background: Colour | str = (0, 0, 0),
        title: str = "Scene",
    ) -> None:
        if not isinstance(sheet, SpriteSheet):
            raise EngineError(
                f'a scene takes a sheet, such as SpriteSheet("tiles.png", 16, 16), not {sheet!r}'
            )
        self.sheet, self.zoom, self.title = sheet, whole(zoom, "the zoom", 1), title
        self.background: Colour | str = read_colour(background)
        self.window: Window | None = None
        self._presses: deque[tuple[float, str | Cell]] = deque(maxlen=_MOST_KEPT)
        """Unread keys and clicks, each with the earliest time at which it may have happened."""
        self._board = pygame.Rect()
        """The area that the layers cover, without any text below them."""
        self._polled_at = self._paused_until = -math.inf

    def render(self, *parts: Part) -> pygame.Surface:
        """The layers, bottom first, and then any text, as an image. It needs no window."""
        picture, _ = self._compose(parts)
        _check_size(picture.width * self.zoom, picture.height * self.zoom)
        image = pygame.transform.scale_by(picture, self.zoom)
        self._write(parts, picture.size, image)
        return image

    def draw(self, *parts: Part) -> None:
        """Show the layers, bottom first, and then any text."""
        picture, self._board = self._compose(parts)
        if self.window is None:
            os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")  # A focusing click counts.
            self.window = Window(str(self.title), picture.size, self.zoom)
            self._polled_at = time.perf_counter()
        elif self.window.canvas.size != picture.size:
            self.window.reshape(picture.size, self.zoom)
        self.window.native.title = str(self.title)
        self.window.canvas.blit(picture, (0, 0))
        self.window.overlay = partial(self._write, parts, picture.size)
        self.window.show()
        self._poll()

    @overload
    def wait_key(self) -> str: ...
    @overload
    def wait_key(self, timeout: float | None) -> str | None: ...
    def wait_key(self, timeout: float | None = None) -> str | None:
        """Wait for a key, and give its name, or None after `timeout` seconds."""
        if timeout is None:
            self._open_window().take_keyboard()
        return self._wait(str, timeout)

    @overload
    def wait_click(self) -> Cell: ...
    @overload
    def wait_click(self, timeout: float | None) -> Cell | None: ...
    def wait_click(self, timeout: float | None = None) -> Cell | None:
        """Wait for a click on a layer: its row, column and button, or None after `timeout`."""
        return self._wait(tuple, timeout)

    def wait_input(self, timeout: float | None = None) -> str | Cell | None:
        """Wait for a key or a click, whichever comes first."""
        return cast(str | Cell | None, self._wait(object, timeout))

    def keys_down(self) -> frozenset[str]:
        """The names of the keys that are held now. It does not wait."""
        self._poll()
        return self._open_window().keys_down

    def pause(self, seconds: float) -> None:
        """Let time pass while the window stays alive."""
        end = time.perf_counter() + amount(seconds, "a pause, in seconds,")
        while self._sleep_a_frame(end):
            self._poll()
        self._poll()
        self._paused_until = self._polled_at

    def close(self) -> None:
        if self.window is not None:
            self.window.close()
            self.window = None
            self._presses.clear()

    def _compose(self, parts: tuple[Part, ...]) -> tuple[pygame.Surface, pygame.Rect]:
        """Draw the layers on a picture with room for the text. Returns it and their area."""
        grids = [part for part in parts if not isinstance(part, Text)]
        layers = [grid if isinstance(grid, Layer) else Layer(grid) for grid in grids]
        extents = [layer.extent(self.sheet) for layer in layers if layer.columns]
        if not extents:
            raise EngineError("a scene needs a layer with at least one cell, such as [[0]]")
        width, height = max(x for x, _ in extents), max(y for _, y in extents)
        board, (tile_width, tile_height) = pygame.Rect(0, 0, width, height), self.sheet.tile
        for text in (part for part in parts if isinstance(part, Text)):
            height = max(height, math.ceil(text.bottom * tile_height))
            if (text.column or 0) * tile_width >= width:
                raise EngineError(
                    f"a text is in column {text.column:g}, but the scene's columns are "
                    f"0 to {(width - 1) // tile_width}. Text is placed in tiles, not pixels"
                )
        _check_size(width, height)
        picture = pygame.Surface((width, height), 0, 32)
        picture.fill(read_colour(self.background))
        for layer in layers:
            layer.draw(picture, self.sheet)
        return picture, board

    def _write(self, parts: tuple[Part, ...], size: tuple[int, int], image: pygame.Surface) -> None:
        width, height = self.sheet.tile
        for part in parts:
            if isinstance(part, Text):
                part.draw(image, (width * image.width / size[0], height * image.height / size[1]))

    def _open_window(self) -> Window:
        if self.window is None:
            raise EngineError("draw the scene before waiting on it")
        return self.window

    def _poll(self) -> None:
        window, (width, height) = self._open_window(), self.sheet.tile
        for event in window.poll():
            if isinstance(event, Key):
                self._presses.append((self._polled_at, event.name))
            elif isinstance(event, Click) and self._board.collidepoint(event[:2]):
                cell = event.y // height, event.x // width, event.button
                self._presses.append((self._polled_at, cell))
        self._polled_at = time.perf_counter()

    def _wait(self, kind: type[_Answer], timeout: float | None) -> _Answer | None:
        now = time.perf_counter()
        end = math.inf if timeout is None else now + amount(timeout, "a timeout, in seconds,")
        oldest = -math.inf if timeout == 0 else max(now - _EARLY_PRESS_SECONDS, self._paused_until)
        while True:
            self._poll()
            for when, press in list(self._presses):
                if isinstance(press, kind) or timeout is None:
                    self._presses.remove((when, press))
                if isinstance(press, kind) and when >= oldest:
                    return press
            if not self._sleep_a_frame(end):
                return None

    @staticmethod
    def _sleep_a_frame(end: float) -> bool:
        """Sleep for a frame, or until `end`. False if that time had already come."""
        left = end - time.perf_counter()
        if left > 0:
            time.sleep(min(left, 1 / FRAME_RATE))
        return left > 0


def _check_size(width: int, height: int) -> None:
    if width * height > _MOST_PIXELS:
        raise EngineError(
            f"the picture would be {width}x{height}, which is more pixels than 8192x8192. "
            "Use fewer cells, smaller tiles or a smaller zoom"
        )
