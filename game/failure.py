"""Telling the player that the game could not start, or has crashed."""

import sys
from contextlib import suppress

from game import APP_NAME, __version__


def report(message: str) -> None:
    """Print a message, and show it in a dialog if the game was started with no terminal to read."""
    if sys.stderr:
        print(f"blackjack: {message}", file=sys.stderr)
    if sys.stderr is None or getattr(sys, "frozen", False):
        from game.engine.sdl import show_error

        show_error("Retro Blackjack", message[0].upper() + message[1:])


def report_crash() -> None:
    """Add the exception that is being handled to the crash log, and say where that is."""
    import platform
    import traceback
    from datetime import datetime

    import platformdirs

    details = traceback.format_exc()
    heading = f"{datetime.now():%Y-%m-%d %H:%M:%S}, version {__version__}, {platform.platform()}"
    log = platformdirs.user_log_path(APP_NAME, appauthor=False) / "crash.log"
    message = f"the game has crashed.\n\n{details}"
    with suppress(OSError):
        log.parent.mkdir(parents=True, exist_ok=True)
        with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(f"{heading}\n{details}\n")
        message = f"the game has crashed. The details are in this file:\n{log}"
    report(message)
