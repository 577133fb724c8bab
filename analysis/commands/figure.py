"""How often does a player who keeps the first two cards win at the classic table?"""

import argparse
from pathlib import Path

from analysis import files, strategies
from analysis.commands import options
from analysis.commands.output import print_json, print_rules, print_table
from analysis.commands.progress import watch
from analysis.scores import SCORES, ScoreShares, Share, by_score
from game import odds
from game.core import TABLES

_RULES = TABLES["classic"]
_DEFAULT_FILE = Path("stand_on_two.png")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_count(parser, "--trials", default=100_000)
    options.add_seed(parser)
    options.add_out(parser, f"where to save the figure, instead of {_DEFAULT_FILE}")
    parser.add_argument("--no-show", action="store_true", help="open no window")
    options.add_json(parser)


def run(args: argparse.Namespace) -> int:
    """With `--json` there is no window, and no file unless `--out` names one."""
    out = args.out or (None if args.json else files.writable(_DEFAULT_FILE, options.PICTURES))
    simulation = watch(_RULES, strategies.stand_on_two(_RULES), args.trials, args.seed)
    trials, shares = simulation.results.rounds, by_score(simulation.results)
    exact = odds.stand_on_two(_RULES)

    if args.json:
        scores = [_entry(score, shares.get(score)) for score in SCORES]
        print_json({"trials": trials, "seed": args.seed, "scores": scores})
    else:
        print_rules(_RULES)
        print(f"Standing on the first two cards. Games: {trials:,}. Seed: {args.seed}.")
        header = ["Score", "Games", "Win (95% interval)", "Exact"]
        header += ["Win or push (95% interval)", "Exact"]
        rows = [_row(score, shares.get(score), exact[score]) for score in SCORES]
        print_table([header, *rows], ">>>>>>")

    if out:
        from analysis.plots import canvas
        from analysis.plots.scores import plot_scores

        figure = plot_scores(shares, exact, args.seed)
        canvas.save(figure, out)
        if not args.json:
            print(f"\nSaved the figure to {out.absolute()}", flush=True)
        if not (args.no_show or args.json or simulation.interrupted):
            figure.show()
    return simulation.status


def _entry(score: int, shares: ScoreShares | None) -> dict[str, float | None]:
    return {
        "score": score,
        "games": shares.win.games if shares else 0,
        "win": shares.win.value if shares else None,
        "win_or_push": shares.win_or_push.value if shares else None,
    }


def _row(score: int, shares: ScoreShares | None, exact: "odds.StandOdds") -> list[str]:
    win, kept = map(_estimate, shares) if shares else ("-", "-")
    games = shares.win.games if shares else 0
    return [str(score), f"{games:,}", win, f"{exact.win:.4f}", kept, f"{exact.win_or_push:.4f}"]


def _estimate(share: Share) -> str:
    low, high = share.interval
    return f"{share.value:.4f} ({low:.3f}-{high:.3f})"
