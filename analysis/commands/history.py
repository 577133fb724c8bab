"""Your own play: the game's ledger of the house, choices and luck, also while it is open."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from analysis.commands import options
from analysis.commands.output import print_json, print_table
from game.core import dollars

if TYPE_CHECKING:
    from game.saves.progress import ProgressCallback
    from game.saves.totals import Ledger

_INNER = ("card_luck", "card_luck_squared", "run")
"""The fields of a tally that are only used to compute others."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--today", action="store_true", help="only today's rounds")
    parser.add_argument(
        "--data-dir", type=Path, metavar="DIR", help="the save's folder, if it is not the usual one"
    )
    options.add_out(
        parser, "where to plot the ledger or export the rounds", (*options.PICTURES, ".csv")
    )
    options.add_json(parser)


def run(args: argparse.Namespace) -> None:
    from analysis.saved_play import saved_play
    from game.saves import totals
    from game.saves.schema import ALL_TIME

    period = totals.today() if args.today else ALL_TIME
    title = f"Your play on {period}" if args.today else "Your play, all time"
    exports = args.out and args.out.suffix.lower() == ".csv"
    with _progress_bar() as progress:
        ledger, warning = saved_play(args.data_dir, period, args.out if exports else None, progress)
    if warning:
        print(warning, file=sys.stderr)
    if args.out and not exports:
        from analysis.plots import canvas
        from analysis.plots.history import plot_history

        canvas.save(plot_history(title, ledger), args.out)
    if args.json:
        print_json(_report(period, ledger))
        return
    print(title)
    _print_ledger(ledger)
    if args.out:
        print(f"\nSaved to {args.out.absolute()}")


@contextmanager
def _progress_bar() -> Iterator["ProgressCallback"]:
    """A bar for migrating or repairing a long save. Other saves never show it."""
    with ExitStack() as stack:
        bars: dict[str, Any] = {}

        def show(words: str, share: float) -> None:
            from tqdm import tqdm

            if words not in bars:
                stack.close()
                shape = "{l_bar}{bar}| {remaining}"
                bar = tqdm(desc=words, total=1, bar_format=shape, disable=None, leave=False)
                bars[words] = stack.enter_context(bar)
            bars[words].update(share - bars[words].n)

        yield show


def _report(period: str, ledger: "Ledger") -> dict[str, object]:
    """Money is in cents. `bets` and `side_house` are parts of `house`."""
    tally = ledger.tally
    counts = {name: round(value) for name, value in tally._asdict().items() if name not in _INNER}
    costliest = [
        each._asdict() | {"situation": str(each.situation), "cost": round(each.cost)}
        for each in ledger.mistakes
    ]
    return {
        "period": period,
        **counts,
        **tally.shares,
        "best_day": ledger.best_day and ledger.best_day._asdict(),
        "accuracy": tally.accuracy,
        "costliest": costliest,
    }


def _print_ledger(ledger: "Ledger") -> None:
    tally = ledger.tally
    print_table(tally.figures, "<>>")
    print_table(ledger.records, "<>")
    parts = [*tally.named_parts, ("Net result", tally.net)]
    print_table([[name, dollars(cents, signed=True, exact=True)] for name, cents in parts], "<>")
    print(f"\n{tally.luck_in_words}")
    if ledger.mistakes:
        rows = [
            [
                str(each.situation),
                each.played,
                each.advised,
                f"{each.times:,}",
                dollars(each.cost, exact=True),
            ]
            for each in ledger.mistakes
        ]
        print_table(
            [["Costliest mistakes", "You chose", "The chart", "Times", "Cost"], *rows], "<<<>>"
        )
