"""How the commands print. The text is plain ASCII, which any terminal can show."""

import json
import os
import shutil
import sys
import textwrap
from collections.abc import Mapping, Sequence
from pathlib import Path

from analysis.wording import phrase_lines


def shows_colour() -> bool:
    """Whether colour codes would show as colour. The classic Windows console prints them raw."""
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    return sys.platform != "win32" or "WT_SESSION" in os.environ or "TERM_PROGRAM" in os.environ


def print_json(report: Mapping[str, object]) -> None:
    print(json.dumps(report, indent=2, allow_nan=False))


def print_phrases(label: str, phrases: Sequence[str]) -> None:
    """Print a list after its label, in lines that fit the terminal."""
    lines = phrase_lines(phrases, min(shutil.get_terminal_size().columns, 80) - len(label) - 2)
    print(f"{label}: " + f"\n{' ' * len(label)}  ".join(lines))


def print_wrapped(*sentences: str) -> None:
    """Print each on a line of its own, or on more if the terminal is too narrow."""
    for sentence in sentences:
        print(textwrap.fill(sentence, shutil.get_terminal_size().columns, break_on_hyphens=False))


def print_saved(what: str, path: Path) -> None:
    print(f"\nSaved {what} to {path.absolute()}", flush=True)


def print_table(rows: Sequence[Sequence[str]], align: str) -> None:
    """Print rows of text after a blank line. `align` has a "<" or a ">" for each column."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    print()
    for row in rows:
        cells = zip(row, align, widths, strict=True)
        print("  ".join(f"{cell:{side}{width}}" for cell, side, width in cells).rstrip())
