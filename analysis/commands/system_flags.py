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
        help='your own system: a tag for each card, such as "2-6:+1 T:-1 A:-1", or ten tags from '
        "ace to ten",
    )
    # Without this, argparse takes "-1,1,1,..." for an unknown flag.
    parser._negative_number_matcher = re.compile(r"-\.?\d")
