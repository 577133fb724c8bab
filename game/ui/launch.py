"""Starting the game, and ending it cleanly."""

import os
import signal
import sys
from contextlib import ExitStack, suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from game import failure
from game.engine import EngineError, Window, WindowClosed
from game.engine.sdl import start_display
from game.saves import SaveError, SaveFile, default_folder
from game.seat import Seat
from game.ui import art, decor, paint
from game.ui.app import App, open_window
from game.ui.cards import load_card_sheet
from sprites import catalog
from sprites.palette import GOLD, INK, MIST, NIGHT, PAPER

if TYPE_CHECKING:
    from game.saves.repair import FoundGame

_SWITCH_SECONDS = 0.001 if sys.platform == "win32" else 0.0002
"""How long a frame may wait, each time, for the odds thread to hand over the interpreter.

Windows waits in whole milliseconds, so less than one would be none.
"""


def configure_threads() -> None:
    """Set up threading, so that the odds neither delay frames nor spin idle threads."""
    sys.setswitchinterval(_SWITCH_SECONDS)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def launch(seed: int | None, sheet: Path | None, folder: Path | None) -> int:
    """Run the game until the player leaves, and give the exit status."""
    configure_threads()
    with ExitStack() as cleanup:
        window = cache(open_window)  # A save that is refused needs none.
        try:
            cards = load_card_sheet(sheet) if sheet else None
            start_display()
            save = SaveFile(
                None if seed is not None else folder or default_folder(),
                lambda words, share: show_progress(window(), words, share),
                lambda *games: _ask(window(), *games),
            )
        except WindowClosed:
            return 0
        except (EngineError, SaveError) as error:
            failure.report(str(error))
            return 2
        seat = Seat(save, seed)
        cleanup.callback(seat.close)
        app = App(window(), seat, cards)
        cleanup.callback(app.window.close)
        # From here on Ctrl-C ends the game between two frames, never in the middle of a change.
        signal.signal(signal.SIGINT, lambda *_: app.quit())
        with suppress(WindowClosed):
            app.loop.run()
    return 0


def _ask(window: Window, *games: "FoundGame") -> "FoundGame":
    from game.ui.two_games import ask  # An ordinary start needs none of it.

    return ask(window, *games)


_PANEL = Rect(0, 96, 280, 70).move_to(centerx=art.CENTRE)
_BAR = Rect(_PANEL.left + 20, _PANEL.top + 30, _PANEL.width - 40, 10)


def show_progress(window: Window, words: str, share: float) -> None:
    """Draw a progress bar for long work on the save, before the game's loop runs."""
    canvas = window.canvas
    canvas.blit(art.backdrop("title"), (0, 0))
    decor.frame(canvas, _PANEL, catalog.GILT_FRAME, NIGHT)
    paint.text(canvas, words, art.CENTRE, _PANEL.top + 13, PAPER, "centre")
    paint.panel(canvas, _BAR, INK)
    inside = _BAR.inflate(-4, -4)
    canvas.fill(GOLD, inside.move_to(width=round(inside.width * share)))
    paint.text(canvas, f"{share:.0%}", art.CENTRE, _BAR.bottom + 10, MIST, "centre")
    window.show()
    pygame.event.pump()  # Or the desktop takes the game for hung.
