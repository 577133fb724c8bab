"""How the commands print, save and show progress. Text is plain ASCII, for any terminal."""

import argparse
import json
import os
import shutil
import sys
import textwrap
from collections.abc import Generator, Mapping, Sequence
from contextlib import closing
from typing import TYPE_CHECKING, Any, TypeVar

from analysis import files
from analysis.commands import INTERRUPTED
from analysis.wording import phrase_lines
from game.core import Action
from game.odds.chart import Chart, display

if TYPE_CHECKING:
    from matplotlib.figure import Figure
    from tqdm import tqdm

MARGIN_NOTE = "A +/- is the margin that the true figure is within, in 19 runs out of 20."

_XTERM_LEVELS = (0, 95, 135, 175, 215, 255)
_Result = TypeVar("_Result")


def print_json(report: Mapping[str, object]) -> None:
    print(json.dumps(report, indent=2, allow_nan=False))


def print_phrases(label: str, phrases: Sequence[str]) -> None:
    """Print a list after its label, in lines that fit the terminal."""
    lines = phrase_lines(phrases, min(shutil.get_terminal_size().columns, 80) - len(label) - 2)
    print(f"{label}: " + f"\n{' ' * len(label)}  ".join(lines))


def print_wrapped(*sentences: str) -> None:
    """Print each sentence on a new line, wrapped to the terminal's width."""
    for sentence in sentences:
        print(textwrap.fill(sentence, shutil.get_terminal_size().columns, break_on_hyphens=False))


def print_table(rows: Sequence[Sequence[str]], align: str) -> None:
    """Print rows of text after a blank line. `align` has a "<" or a ">" for each column."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    print()
    for row in rows:
        cells = zip(row, align, widths, strict=True)
        print("  ".join(f"{cell:{side}{width}}" for cell, side, width in cells).rstrip())


def print_chart(chart: Chart, notes: display.Notes | None = None) -> None:
    print(f"\n{display.as_text(chart, notes, _coloured)}")


def _coloured(text: str, action: Action) -> str:
    """The text on its action's colour, if the terminal can show that."""
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return text
    if sys.platform == "win32" and not os.environ.keys() & {"WT_SESSION", "TERM_PROGRAM"}:
        return text  # The classic console would print the codes themselves.
    red, green, blue = map(_XTERM_LEVELS.index, display.TINTS[action])
    return f"\x1b[38;5;16;48;5;{16 + 36 * red + 6 * green + blue}m{text}\x1b[0m"


def save(args: argparse.Namespace, what: str, content: "str | Figure") -> None:
    """Write text or a plot to the `--out` file, and say so."""
    if isinstance(content, str):
        files.write(args.out, content.encode())
    else:
        from analysis.plots.canvas import render

        files.write(args.out, render(content, args.out.suffix[1:].lower()))
    print_saved(args, what)


def print_saved(args: argparse.Namespace, what: str) -> None:
    if not args.json:
        print(f"\nSaved {what} to {args.out.absolute()}", flush=True)


def bar(total: float, what: str, **more: Any) -> "tqdm[Any]":
    """A progress bar that shows only in a terminal, and only after a second."""
    from tqdm import tqdm

    style: dict[str, Any] = {"unit_scale": True, "disable": None, "leave": False, "delay": 1}
    return tqdm(total=total, unit=f" {what}", **style, **more)


class ProgressBar:
    """A simulation's `follow`: it shows a bar, and on Ctrl-C returns the results so far."""

    def __init__(self, counting: str = "rounds") -> None:
        self._counting = counting
        """The attribute of the results that says how many are done."""
        self.status = 0
        """The exit status: 0, or `INTERRUPTED`."""

    def __call__(self, progress: Generator[_Result, None, None], total: int) -> _Result:
        latest = None
        try:
            with bar(total, self._counting) as shown, closing(progress):
                for latest in progress:
                    shown.update(getattr(latest, self._counting) - shown.n)
        except KeyboardInterrupt:
            if latest is None:
                raise
            self.status, done = INTERRUPTED, getattr(latest, self._counting)
            print(f"Interrupted after {done:,} of {total:,} {self._counting}.", file=sys.stderr)
        assert latest is not None
        return latest
