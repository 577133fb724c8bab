"""The options of the command `blackjack`."""

import argparse
import os
from pathlib import Path
from typing import NoReturn

from game import __version__, failure

_SEED_DIGITS = 20


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        failure.report(message)
        self.exit(2)


def _seed(text: str) -> int:
    try:
        seed = int(text.replace(",", ""))
        if abs(seed) < 10**_SEED_DIGITS:
            return seed
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(
        f"a seed is a whole number of up to {_SEED_DIGITS} digits, not {text!r}"
    )


def _path(text: str) -> Path:
    return Path(os.path.expanduser(text))  # noqa: PTH111  (Path's own raises on an unknown user)


def read_options(argv: list[str] | None) -> argparse.Namespace:
    parser = _Parser(
        prog="blackjack", description="Pixel-art blackjack that teaches with exact odds."
    )
    parser.add_argument(
        "--seed",
        type=_seed,
        metavar="N",
        help="practise: deal shoe N first, the same cards every time, and leave the save alone",
    )
    parser.add_argument(
        "--sheet", type=_path, metavar="FILE", help="play with a PNG in the retro_cards layout"
    )
    parser.add_argument(
        "--data-dir", type=_path, metavar="DIR", help="keep the save in this folder"
    )
    parser.add_argument("--version", action="version", version=__version__)
    return parser.parse_args(argv)
