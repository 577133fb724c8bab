"""`python -m game`, and the command `blackjack`."""

import argparse
import gc
import os
import sys
from pathlib import Path

from game.ctrl_c import plain_ctrl_c

_SEED_DIGITS = 20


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


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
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
    return parser


def main(argv: list[str] | None = None) -> int:
    try:
        with plain_ctrl_c():
            options = _parser().parse_args(argv)
            gc.disable()  # Modules last as long as the game, so searching them is time lost.
            from game.ui.launch import launch

            gc.freeze()
            gc.enable()
        return launch(options.seed, options.sheet, options.data_dir)
    except KeyboardInterrupt:
        return 0


if __name__ == "__main__":
    sys.exit(main())
