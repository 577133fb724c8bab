"""The flags that choose a counting system."""

import argparse
import re

from analysis.commands.options import reading
from game.counting import SYSTEMS, System, system_named


def add_system(parser: argparse.ArgumentParser) -> None:
    """Add `--system` and `--tags`. Either leaves a `System` in `args.system`."""
    # As a name, since argparse takes an option that gives the very default for one not given.
    parser.set_defaults(system="hi-lo")
    either = parser.add_mutually_exclusive_group()
    either.add_argument(
        "--system",
        type=reading(system_named),
        metavar="NAME",
        help=f"{', '.join(SYSTEMS)} (default: hi-lo)",
    )
    either.add_argument(
        "--tags",
        dest="system",
        type=reading(System.from_text),
        metavar='"TAGS"',
        help='your own system: ten tags from ace to ten, such as "-1 1 1 1 1 1 0 0 0 -1"',
    )
    # Without this, argparse takes "-1,1,1,..." for an unknown flag.
    parser._negative_number_matcher = re.compile(r"-\.?\d")
