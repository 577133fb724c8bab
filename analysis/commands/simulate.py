"""Play many rounds: the house edge with its interval, and the spread of results."""

import argparse
import csv
from itertools import islice
from pathlib import Path

from analysis import files
from analysis.commands import options
from analysis.commands.output import ProgressBar, bar, print_saved, print_table, save
from analysis.commands.rule_flags import add_rules, print_report, print_rules, rules_from
from analysis.simulator.results import MAX_LISTED, MIN_FOR_AN_INTERVAL, Results
from analysis.wording import format_net
from game import odds

_ROUNDS, _LISTED = 10_000_000, 100_000
_ROWS_AT_ONCE = 10_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_how_many(parser, "--rounds", f"{_ROUNDS:,}, or {_LISTED:,} for a CSV file")
    options.add_strategy(parser)
    options.add_threads(parser)
    options.add_seed(parser)
    purpose = f"where to plot the results, or to list each of up to {MAX_LISTED:,} rounds"
    options.add_out(parser, purpose, (*options.PICTURES, ".csv"))
    add_rules(parser)


def run(args: argparse.Namespace) -> int:
    rules, name = rules_from(args), args.strategy.name
    lists = options.wants_csv(args)
    rounds = args.rounds or (_LISTED if lists else _ROUNDS)
    if lists and rounds > MAX_LISTED:
        raise ValueError(f"a CSV file lists at most {MAX_LISTED:,} rounds, not {rounds:,}")

    from analysis.simulator.run import simulate

    chart, progress = args.strategy.chart(rules), ProgressBar()
    exact = odds.chart_edge(rules, chart)
    results = simulate(rules, chart, rounds, args.seed, args.threads, follow=progress)

    if args.json:
        print_report(
            args,
            strategy=name,
            rounds=results.rounds,
            seed=args.seed,
            house_edge=results.house_edge,
            std_error=results.std_error,
            std_dev=results.std_dev,
            fresh_shoe_edge=exact,
            results=[{"net": net, "rounds": n} for net, n in results.spread.items()],
        )
    else:
        print_rules(args)
        print(f"Strategy: {name}. Rounds: {results.rounds:,}. Seed: {args.seed}.")
        _print_results(results, exact)

    if lists:
        _write_rounds(args.out, results, chart)
        print_saved(args, "the rounds")
    elif args.out:
        from analysis.plots.simulation import plot_simulation

        save(args, "the plots", plot_simulation(results, exact, name))
    return progress.status


def _write_rounds(path: Path, results: Results, chart: odds.Chart) -> None:
    from analysis.simulator.played import PlayedRound
    from analysis.simulator.run import played_rounds

    with (
        files.replacing(path) as draft,
        draft.open("w", encoding="utf-8", newline="") as file,
        bar(results.rounds, "rounds") as shown,
    ):
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(PlayedRound._fields)
        played = played_rounds(results.rules, chart, results.rounds, results.seed)
        for _ in range(0, results.rounds, _ROWS_AT_ONCE):
            writer.writerows(islice(played, _ROWS_AT_ONCE))
            shown.update(_ROWS_AT_ONCE)


def _print_results(results: Results, exact: float) -> None:
    interval = results.interval if results.rounds >= MIN_FOR_AN_INTERVAL else None
    margin = "too few rounds for an interval"
    if interval:
        margin = "95% interval: {:.4%} to {:.4%}".format(*interval)
    summary = [
        ["House edge", f"{results.house_edge:.4%}", margin],
        ["Exact, with no cut card", f"{exact:.4%}", "as if the shoe were shuffled for every round"]
        if results.rules.has_cut_card
        else ["Exact", f"{exact:.4%}", ""],
    ]
    if results.std_dev is not None:
        meaning = "of one round's result, in initial bets"
        summary.append(["Standard deviation", f"{results.std_dev:.4f}", meaning])
    print_table(summary, "<><")
    if results.rules.has_cut_card and (not interval or interval.low <= exact <= interval.high):
        print("The gap between the two edges may be luck alone, and not the cut card.")
    rows = [
        [format_net(net), f"{rounds:,}", f"{rounds / results.rounds:.4%}"]
        for net, rounds in results.spread.items()
    ]
    print_table([["Result in bets", "Rounds", "Share"], *rows], ">>>")
