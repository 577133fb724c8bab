"""The engine's exceptions, and checks of its arguments."""

from typing import Any


class EngineError(ValueError):
    """A mistake in how the engine was called. The message says what to change."""


class WindowClosed(SystemExit):
    """The player closed the window. Uncaught, it ends the program quietly."""


def whole(number: Any, what: str, least: int | None = None) -> int:
    """`number` as an int. Whole floats count too, as `numpy.zeros` and `10 / 2` give those."""
    try:
        if int(number) == number and (least is None or number >= least):
            return int(number)
    except (TypeError, ValueError, OverflowError):
        pass
    limit = "" if least is None else f", {least} or more"
    raise EngineError(f"{what} is a whole number{limit}, not {number!r}")


def amount(number: Any, what: str) -> float:
    """`number` as a float, if it is 0 or more."""
    try:
        if number >= 0:
            return float(number)
    except (TypeError, ValueError):
        pass
    raise EngineError(f"{what} is a number, 0 or more, not {number!r}")
