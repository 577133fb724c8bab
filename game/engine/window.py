"""A window that shows a small canvas at the largest whole-number zoom that fits."""

from functools import cached_property

import pygame

from game.engine.errors import WindowClosed
from game.engine.gamepad import Gamepads
from game.engine.inputs import Click, Input, Key, Pointer, is_shortcut, key_name
from game.engine.sdl import start_display
from game.engine.sheet import Colour

_TITLE_BAR = 48
_REPAINT = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESIZED)


class Window:
    """Draw on `canvas`, then `show` it. F11 switches to full screen and back.

    With no `zoom`, the window opens as large as the desktop has room for.
    """

    def __init__(
        self,
        title: str,
        size: tuple[int, int],
        zoom: int | None = None,
        border: Colour = (0, 0, 0),
    ) -> None:
        start_display()
        if zoom is None:
            width, height = pygame.display.get_desktop_sizes()[0]
            zoom = max(1, min(width // size[0], (height - _TITLE_BAR) // size[1]))
        self.native = pygame.Window(
            title, (size[0] * zoom, size[1] * zoom), resizable=True, allow_high_dpi=True
        )
        self.border = border
        self._full_screen = False
        self._set_canvas(size)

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

    def reshape(self, size: tuple[int, int], zoom: int) -> None:
        """Start a canvas of another size, and fit the window to it."""
        self._set_canvas(size)
        self.native.size = (size[0] * zoom, size[1] * zoom)

    def show(self) -> None:
        surface = self.native.get_surface()
        picture, whole = self._picture(surface), surface.get_rect()
        if whole.contains(picture):
            for bar in (
                (0, 0, whole.width, picture.top),
                (0, picture.bottom, whole.width, whole.height),
                (0, 0, picture.left, whole.height),
                (picture.right, 0, whole.width, whole.height),
            ):
                surface.fill(self.border, bar)
            pygame.transform.scale(self.canvas, picture.size, surface.subsurface(picture))
        else:  # A tiling window manager may ignore the minimum size.
            surface.fill(self.border)
            surface.blit(self.canvas, picture)
        self.native.flip()

    def poll(self) -> list[Input]:
        """What the player has done since the last call. Raises WindowClosed when they close it."""
        gamepads = self._gamepads
        inputs = []
        repaint = False
        for event in pygame.event.get():
            repaint |= event.type in _REPAINT
            if (read := gamepads.read(event) or self._read(event)) is not None:
                inputs.append(read)
        if repaint:
            self.show()
        return inputs

    def close(self) -> None:
        self.native.destroy()

    @cached_property
    def _gamepads(self) -> Gamepads:
        """Looking for gamepads can be slow, so it waits until the first frame is up."""
        return Gamepads()

    def _set_canvas(self, size: tuple[int, int]) -> None:
        self.native.minimum_size = size
        self.canvas = pygame.Surface(size, 0, self.native.get_surface())

    def _read(self, event: pygame.Event) -> Input | None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            raise WindowClosed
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
        if is_shortcut(event):
            if name == "c" and event.mod & pygame.KMOD_CTRL:
                raise WindowClosed
            return None
        if name == "f11":
            self.full_screen = not self.full_screen
            return None
        return Key(name)

    def _picture(self, surface: pygame.Surface) -> pygame.Rect:
        """Where the canvas goes on the window's surface."""
        width, height = self.canvas.size
        zoom = max(1, min(surface.width // width, surface.height // height))
        return pygame.Rect(0, 0, width * zoom, height * zoom).move_to(
            center=surface.get_rect().center
        )

    def _on_canvas(self, position: tuple[int, int]) -> tuple[int, int]:
        """On a dense screen the mouse moves in points, and the surface has more pixels."""
        surface = self.native.get_surface()
        picture = self._picture(surface)
        zoom = picture.width // self.canvas.width
        density = surface.width / self.native.size[0]
        x, y = position[0] * density - picture.x, position[1] * density - picture.y
        return int(x // zoom), int(y // zoom)
