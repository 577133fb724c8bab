"""How the commands print. The text is plain ASCII, which any terminal can show."""

import json
import shutil
from collections.abc import Mapping, Sequence

from analysis.wording import rule_lines
from game.core import Rules

BAD_INPUT = 2
INTERRUPTED = 130
BROKEN_PIPE = 141


def print_json(report: Mapping[str, object]) -> None:
    print(json.dumps(report, indent=2, allow_nan=False))


def print_rules(rules: Rules) -> None:
    label = "Rules: "
    lines = rule_lines(rules, min(shutil.get_terminal_size().columns, 80) - len(label))
    print(label + f"\n{' ' * len(label)}".join(lines))


def print_table(rows: Sequence[Sequence[str]], align: str) -> None:
    """Print rows of text after a blank line. `align` has a "<" or a ">" for each column."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    print()
    for row in rows:
        cells = zip(row, align, widths, strict=True)
        print("  ".join(f"{cell:{side}{width}}" for cell, side, width in cells).rstrip())
