"""Your own play: the game's ledger of the house, choices and luck, also while it is open."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from analysis.commands import options
from analysis.commands.output import bar, print_json, print_saved, print_table, save
from game.core import dollars

if TYPE_CHECKING:
    from game.saves.progress import ProgressCallback
    from game.saves.totals import Ledger

_INTERNAL = ("card_luck", "card_luck_squared", "run")
"""The fields of a tally that are only used to compute others."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--today", action="store_true", help="only today's rounds")
    parser.add_argument(
        "--data-dir", type=Path, metavar="DIR", help="the save's folder, if it is not the usual one"
    )
    options.add_out(
        parser, "where to plot the ledger or export the rounds", (*options.PICTURES, ".csv")
    )


def run(args: argparse.Namespace) -> None:
    from analysis.saved_play import saved_play
    from game.saves import totals
    from game.saves.schema import ALL_TIME

    period = totals.today() if args.today else ALL_TIME
    title = f"Your play on {period}" if args.today else "Your play, all time"
    exports = options.wants_csv(args)
    with _progress_bar() as progress:
        ledger, warning = saved_play(args.data_dir, period, args.out if exports else None, progress)
    if warning:
        print(warning, file=sys.stderr)
    if args.json:
        print_json(_report(period, ledger))
    else:
        print(title)
        _print_ledger(ledger)
    if exports:
        print_saved(args, "the rounds")
    elif args.out:
        from analysis.plots.history import plot_history

        save(args, "the plots", plot_history(title, ledger))


@contextmanager
def _progress_bar() -> Iterator["ProgressCallback"]:
    """A bar for migrating or repairing a long save. Other saves never show it."""
    with ExitStack() as stack:
        bars: dict[str, Any] = {}

        def show(words: str, share: float) -> None:
            if words not in bars:
                stack.close()
                shape = "{l_bar}{bar}| {remaining}"
                bars[words] = stack.enter_context(bar(1, "", desc=words, bar_format=shape))
            bars[words].update(share - bars[words].n)

        yield show


def _report(period: str, ledger: "Ledger") -> dict[str, object]:
    """Money is in cents. `bets` and `side_house` are parts of `house`."""
    tally = ledger.tally
    counts = {
        name: round(value) for name, value in tally._asdict().items() if name not in _INTERNAL
    }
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
    rows = [["Costliest mistakes", "You chose", "The chart", "Times", "Cost"]]
    for each in ledger.mistakes:
        cost = dollars(each.cost, exact=True)
        rows.append([str(each.situation), each.played, each.advised, f"{each.times:,}", cost])
    if ledger.mistakes:
        print_table(rows, "<<<>>")
