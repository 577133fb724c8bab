"""Finding the subcommand, reading its options, and turning its errors into messages."""

import argparse
import atexit
import gc
import io
import os
import sys
from importlib import import_module
from types import ModuleType
from typing import NoReturn

from analysis.commands import BAD_INPUT, BROKEN_PIPE
from game.ctrl_c import plain_ctrl_c

PROGRAM = "blackjack-analysis"
COMMANDS = (
    "edge", "chart", "hand", "side", "simulate", "removal", "indices", "count", "compare", "trip",
    "history",
)  # fmt: skip
"""The subcommands, each a module of `analysis.commands`. With none named, `figure` runs."""

_NO_NUMBA = (
    "simulating needs numba, which is not installed. Try: pip install numba. "
    "If it has no build for this Python, use Python 3.13."
)


class _CommandParser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(BAD_INPUT, f"{self.prog}: {message}\n")


def run(words: list[str]) -> int:
    """Run one command, and return its exit status."""
    # The streams are None if they were closed, or under pythonw.
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    # The solver's matrices are small, and more threads for them only slow the start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Nearly all of a command's objects live until it ends, so collecting garbage only wastes time.
    gc.set_threshold(500_000)
    atexit.register(gc.freeze)
    try:
        try:
            with plain_ctrl_c():
                return _run(words)
        finally:
            sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain about the pipe again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return BROKEN_PIPE
    except (ValueError, OSError) as error:
        print(f"{PROGRAM}: {error}", file=sys.stderr)
        return BAD_INPUT
    except ModuleNotFoundError as error:
        if error.name != "numba":
            raise
        print(f"{PROGRAM}: {_NO_NUMBA}", file=sys.stderr)
        return BAD_INPUT


def _run(words: list[str]) -> int:
    """One parser reads all the options, so they mean the same before and after the subcommand."""
    name = next((word for word in words if word in COMMANDS), None)
    if name:
        words.remove(name)
    command = _command(name or "figure")
    parser = _CommandParser(
        prog=f"{PROGRAM} {name}" if name else PROGRAM,
        description=command.__doc__,
        epilog=None if name else _list_of_commands(),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    command.add_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print JSON, and nothing else")
    args, unknown = parser.parse_known_args(words)
    if unknown:
        hint = "" if name else f" (the subcommands are {', '.join(COMMANDS)})"
        parser.error(f"unrecognized arguments: {' '.join(unknown)}{hint}")
    return int(command.run(args) or 0)


def _command(name: str) -> ModuleType:
    return import_module(f"analysis.commands.{name}")


def _list_of_commands() -> str:
    lines = (f"  {name:10}{_command(name).__doc__}" for name in COMMANDS)
    return "\n".join(["subcommands, each with its own --help:", *lines])
