"""How often does each two-card score win? By default the player stands, at the classic table."""

import argparse
from collections.abc import Mapping
from pathlib import Path

from analysis import files, scores, strategies
from analysis.commands import options
from analysis.commands.output import ProgressBar, print_table, save
from analysis.commands.rule_flags import add_rules, print_report, print_rules, rules_from
from analysis.scores import SCORES, Exact, Proportion, ScoreShares
from game import odds

_DEFAULT_FILE = Path("stand_on_two.png")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_how_many(parser, "--trials", default=100_000)
    options.add_strategy(parser, default="stand")
    options.add_seed(parser)
    purpose = f"where to save the figure or its numbers, instead of {_DEFAULT_FILE}"
    options.add_out(parser, purpose, (*options.PICTURES, ".csv"))
    parser.add_argument("--no-show", action="store_true", help="open no window")
    add_rules(parser, table="classic")


def run(args: argparse.Namespace) -> int:
    from analysis.simulator.run import simulate

    rules, name = rules_from(args), args.strategy.name
    if not (args.out or args.json):
        args.out = files.writable(_DEFAULT_FILE, options.PICTURES)
    chart, progress = args.strategy.chart(rules), ProgressBar()
    results = simulate(rules, chart, args.trials, args.seed, follow=progress)
    trials, shares = results.rounds, scores.by_score(results)
    # The solver has the chance of a win only for a player who stands.
    exact = odds.stand_on_two(rules) if chart == strategies.stand_on_two(rules) else None

    if args.json:
        keys = ("score", "games", *ScoreShares._fields)
        listed = [{key: each[key] for key in keys} for each in scores.score_records(results)]
        print_report(args, strategy=name, trials=trials, seed=args.seed, scores=listed)
    else:
        print_rules(args)
        play = "Standing on the first two cards" if exact else f"Strategy: {name}"
        print(f"{play}. Games: {trials:,}. Seed: {args.seed}.")
        _print_scores(shares, exact)
        if exact and rules.has_cut_card:
            print("\nThe exact chances are for a fresh shoe, and the games have a cut card.")

    if options.wants_csv(args):
        save(args, "the numbers", scores.to_csv(results, exact))
    elif args.out:
        from analysis.plots.scores import plot_scores

        way = "standing on two cards" if exact else f'the strategy "{name}"'
        figure = plot_scores(results, rules, exact, f"How often {way} wins", args.seed)
        save(args, "the figure", figure)
        if not (args.no_show or args.json or progress.status):
            figure.show()
    return progress.status


def _print_scores(shares: Mapping[int, ScoreShares], exact: Exact | None) -> None:
    rows = [["Score", "Games", "Win (95% interval)", "Win or push (95% interval)"]]
    for score in SCORES:
        found = shares.get(score)
        estimates = map(_estimate, found) if found else ("-", "-")
        rows.append([str(score), f"{found.win.games if found else 0:,}", *estimates])
    if exact:
        chances = [(f"{exact[n].win:.4f}", f"{exact[n].win_or_push:.4f}") for n in SCORES]
        beside = zip(rows, [("Exact", "Exact"), *chances], strict=True)
        rows = [[*row[:-1], win, row[-1], kept] for row, (win, kept) in beside]
    print_table(rows, ">" * len(rows[0]))


def _estimate(share: Proportion) -> str:
    low, high = share.interval
    return f"{share.value:.4f} ({low:.3f}-{high:.3f})"
