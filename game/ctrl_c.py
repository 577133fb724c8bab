"""Ctrl-C handling for both commands. It loads before Ctrl-C is caught, so it imports little."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def plain_ctrl_c() -> Iterator[None]:
    """Make sure that Ctrl-C leaves this block as a KeyboardInterrupt.

    A library that is loading may turn it into another error, or lose it in a callback.
    """
    pressed = False

    def note(*_: object) -> None:
        nonlocal pressed
        pressed = True
        raise KeyboardInterrupt

    def recover(lost: "sys.UnraisableHookArgs") -> None:
        if pressed:
            threading.Timer(0.01, signal.raise_signal, [signal.SIGINT]).start()
        else:
            report(lost)

    usual = signal.getsignal(signal.SIGINT) is signal.default_int_handler
    if not usual or threading.current_thread() is not threading.main_thread():
        yield  # It is ignored, as in a background job, or is somebody else's to handle.
        return
    signal.signal(signal.SIGINT, note)
    report, sys.unraisablehook = sys.unraisablehook, recover
    try:
        yield
    except Exception:
        if pressed:
            raise KeyboardInterrupt from None
        raise
    finally:
        sys.unraisablehook = report
        signal.signal(signal.SIGINT, signal.default_int_handler)
