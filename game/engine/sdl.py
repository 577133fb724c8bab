"""Sets up pygame and SDL before a window opens."""

import os
from contextlib import suppress
from pathlib import Path

from game.engine.errors import EngineError

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
# With Spaces, a Mac's green button and menu would switch full screen without telling pygame.
os.environ.setdefault("SDL_VIDEO_MAC_FULLSCREEN_SPACES", "0")

import pygame
import pygame.pkgdata

if not getattr(pygame, "IS_CE", False):
    raise ImportError(
        "The old pygame package has overwritten pygame-ce. To cure it, run: "
        "pip uninstall -y pygame pygame-ce && pip install pygame-ce"
    )

# A new window looks up pygame's own icon, and would import all of zipfile to do it.
vars(pygame.pkgdata)["files"] = lambda _: Path(pygame.__file__).parent

_NO_DISPLAY = (
    "there is no display to open a window on. Run this on a desktop; over SSH, connect with -X."
)


def show_error(title: str, message: str) -> None:
    """Show a message in the system's own dialog, if there is a display, until it is dismissed."""
    with suppress(pygame.error):
        pygame.display.message_box(title, message, "error")


def start_display() -> None:
    """Start SDL's video. Raises EngineError if there is no display."""
    try:
        pygame.display.init()
    except pygame.error as error:
        raise EngineError(f"{_NO_DISPLAY} ({error})") from None
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        pygame.display.quit()
        raise EngineError(_NO_DISPLAY)
    if driver == "x11":
        # Finished pixels reach X11 directly. SDL's detour through OpenGL costs start-up time and
        # memory, and with no GPU most of a frame.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.display.set_allow_screensaver(True)
