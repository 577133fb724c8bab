"""A window that shows a small canvas as large as fits."""

import math
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from weakref import WeakSet

import pygame

from game.engine.errors import WindowClosed
from game.engine.inputs import (
    Click,
    Gamepads,
    Input,
    Key,
    Pointer,
    is_shortcut,
    key_name,
    switches_full_screen,
)
from game.engine.sdl import start_display
from game.engine.sheet import Colour

Size = tuple[int, int]

_USABLE = (0.94, 0.86)
"""The share of the desktop that a centred window can take and clear its title bar, a task bar
and a dock. SDL knows their true sizes, but pygame has no way to ask."""
_WORTH_STRETCHING = 1.6
_REPAINT = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESIZED)

_open: WeakSet["Window"] = WeakSet()
"""The open windows. SDL has one event queue, so whichever polls serves them all."""


class Window:
    """Draw on `canvas`, then `show` it. F11, Alt-Enter and Ctrl-Cmd-F switch full screen.

    It opens at `zoom`, if there is one and the desktop has room, or else as large as fits.
    """

    def __init__(
        self, title: str, size: Size, zoom: int | None = None, border: Colour = (0, 0, 0)
    ) -> None:
        start_display()
        opening = window_size(size, zoom)
        self.native = pygame.Window(title, opening, resizable=True, allow_high_dpi=True)
        pygame.key.stop_text_input()  # Or an input method, as for Chinese, takes the letters.
        self.border = border
        self.dropped: Path | None = None
        """The file that was last dropped on the window. Set it to None once it is dealt with."""
        self.focused = True
        self.overlay: Callable[[pygame.Surface], None] | None = None
        """Draws over the canvas once that has been zoomed, in the screen's own pixels."""
        self._full_screen = False
        self._inputs: list[Input] = []
        self._held: dict[int, str] = {}
        """The held keys' names, by key code."""
        self._set_canvas(size, opening)
        _open.add(self)

    @property
    def full_screen(self) -> bool:
        return self._full_screen

    @full_screen.setter
    def full_screen(self, wanted: bool) -> None:
        if wanted and not self._full_screen:
            self.native.set_fullscreen(desktop=True)
        elif self._full_screen and not wanted:
            self.native.set_windowed()
        self._full_screen = wanted

    @property
    def keys_down(self) -> frozenset[str]:
        """The names of the keys that were held at the last `poll`."""
        return frozenset(self._held.values())

    @property
    def cramped(self) -> bool:
        """Whether the zoom is under 2, and would be 2 or more in full screen."""
        size, room = self.canvas.size, self.native.get_surface().size
        return not self.full_screen and zoom_within(room, size) < 2 <= zoom_within(desktop(), size)

    def reshape(self, size: Size, zoom: int) -> None:
        """Start a canvas of another size, and fit the window to it."""
        fitted = window_size(size, zoom)
        self._set_canvas(size, fitted)
        self.native.size = fitted
        left, top = self.native.position
        width, height = desktop()
        if left < width < left + fitted[0] or top < height < top + fitted[1]:
            self.native.position = pygame.WINDOWPOS_CENTERED

    def show(self) -> None:
        surface = self.native.get_surface()
        picture, whole = self._picture(surface), surface.get_rect()
        for bar in (
            (0, 0, whole.width, picture.top),
            (0, picture.bottom, whole.width, whole.height),
            (0, 0, picture.left, whole.height),
            (picture.right, 0, whole.width, whole.height),
        ):
            surface.fill(self.border, bar)
        scale(self.canvas, surface.subsurface(picture))
        if self.overlay:
            self.overlay(surface.subsurface(picture))
        self.native.flip()

    def show_part(self, area: pygame.Rect) -> None:
        """Like `show`, when only this area of the canvas has changed."""
        surface = self.native.get_surface()
        picture = self._picture(surface)
        zoom, between_zooms = divmod(picture.width, self.canvas.width)
        if between_zooms or self.overlay:
            self.show()
        elif area := area.clip(self.canvas.get_rect()):
            target = pygame.Rect([side * zoom for side in area]).move(picture.topleft)
            scale(self.canvas.subsurface(area), surface.subsurface(target))
            self.native.flip()

    def poll(self) -> list[Input]:
        """The inputs since the last call. Raises WindowClosed if any window was closed."""
        gamepads = self._gamepads
        uncovered = set()
        for event in pygame.event.get():
            native = getattr(event, "window", None)
            window = next((each for each in _open if each.native is native), self)
            if event.type in _REPAINT:
                uncovered.add(window)
            elif (read := gamepads.read(event) or window._read(event)) is not None:
                window._inputs.append(read)
        for window in uncovered:
            window.show()
        inputs, self._inputs = self._inputs, []
        return inputs

    def point_of(self, x: int, y: int) -> tuple[int, int]:
        """Where in the window a canvas pixel is, for a program that plays by posting events."""
        picture = self._picture(self.native.get_surface())
        across, down = picture.width / self.canvas.width, picture.height / self.canvas.height
        return picture.x + math.ceil(x * across), picture.y + math.ceil(y * down)

    def take_keyboard(self) -> None:
        """Take the focus, if another of this program's windows has it."""
        if not self.focused and any(each.focused for each in _open):
            self.native.focus()

    def close(self) -> None:
        _open.discard(self)
        self.native.destroy()

    @cached_property
    def _gamepads(self) -> Gamepads:
        """Looking for gamepads can be slow, so it waits until the first frame is up."""
        return Gamepads()

    def _set_canvas(self, size: Size, window: Size) -> None:
        self.native.minimum_size = min(size, window)
        self.canvas = pygame.Surface(size, 0, 32)  # Opaque, though the window's surface may not be.

    def _read(self, event: pygame.Event) -> Input | None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            raise WindowClosed
        if event.type == pygame.WINDOWFOCUSGAINED:
            self.focused = True
            pygame.key.stop_text_input()  # On Windows this reaches only a window with the focus.
        if event.type == pygame.WINDOWFOCUSLOST:
            self.focused, self._held = False, {}
        if event.type == pygame.KEYUP:
            self._held.pop(event.key, None)
        if event.type == pygame.DROPFILE:
            self.dropped = Path(event.file)
        if event.type == pygame.KEYDOWN:
            return self._read_key(event)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            return Click(*self._on_canvas(event.pos), event.button)
        # A window that opens under a resting pointer is told of a motion of no length.
        if event.type == pygame.MOUSEMOTION and event.rel != (0, 0):
            return Pointer(*self._on_canvas(event.pos))
        return None

    def _read_key(self, event: pygame.Event) -> Key | None:
        name = key_name(event)
        if switches_full_screen(event):
            self.full_screen = not self.full_screen
        elif not is_shortcut(event):
            self._held[event.key] = name
            return Key(name)
        elif name == "c" and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            return Key("copy")
        return None

    def _picture(self, surface: pygame.Surface) -> pygame.Rect:
        """Where the canvas goes on the window's surface."""
        size = zoomed(self.canvas.size, zoom_within(surface.size, self.canvas.size))
        return pygame.Rect((0, 0), size).move_to(center=surface.get_rect().center)

    def _on_canvas(self, position: tuple[int, int]) -> tuple[int, int]:
        """A window position as a canvas pixel. On a dense screen, positions are in points."""
        surface = self.native.get_surface()
        picture, (width, height) = self._picture(surface), self.canvas.size
        density = surface.width / self.native.size[0]
        x, y = position[0] * density - picture.x, position[1] * density - picture.y
        return int(x * width // picture.width), int(y * height // picture.height)


def zoom_within(space: Size, size: Size) -> float:
    """The largest whole zoom that fits, or a fraction if that is under 1 or from 1.6 to 2."""
    exact = min(space[0] / size[0], space[1] / size[1])
    return exact if exact < 1 or _WORTH_STRETCHING <= exact < 2 else math.floor(exact)


def zoomed(size: Size, zoom: float) -> Size:
    return max(1, round(size[0] * zoom)), max(1, round(size[1] * zoom))


def desktop() -> Size:
    return pygame.display.get_desktop_sizes()[0]


def room() -> Size:
    """The size of the largest window that the desktop shows whole."""
    width, height = desktop()
    return int(width * _USABLE[0]), int(height * _USABLE[1])


def window_size(size: Size, zoom: int | None) -> Size:
    """The size of a window for this canvas at this zoom, or as near as the desktop allows."""
    largest = zoom_within(room(), size)
    return zoomed(size, min(zoom or largest, largest))


def scale(source: pygame.Surface, target: pygame.Surface) -> None:
    """Fill `target` with `source`. Between whole zooms, only the pixels' edges are blended."""
    if target.size == source.size:
        target.blit(source)
        return
    if target.get_bytesize() != 4:  # Blending needs a byte for each colour.
        picture = pygame.Surface(target.size, 0, 32)
        scale(source, picture)
        target.blit(picture)
        return
    if source.get_masks() != target.get_masks():  # As on a Mac. It is quickest done while small.
        source = source.convert(target)
    whole = target.size == zoomed(source.size, target.width // source.width)
    if not whole and target.width > source.width:
        source = pygame.transform.scale_by(source, math.ceil(target.width / source.width))
    resize = pygame.transform.scale if whole else pygame.transform.smoothscale
    resize(source, target.size, target)
