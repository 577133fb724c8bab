"""Play many rounds: the house edge with its interval, and the spread of results."""

import argparse
import csv
from dataclasses import asdict
from pathlib import Path

from analysis import files
from analysis.commands import options
from analysis.commands.output import print_json, print_rules, print_saved, print_table
from analysis.commands.progress import Progress, bar
from analysis.commands.rule_flags import add_rules, rules_from
from analysis.simulator.results import MOST_LISTED, Results
from analysis.wording import net_name
from game import odds


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_how_many(parser, "--rounds", default=10_000_000)
    options.add_strategy(parser)
    options.add_threads(parser)
    options.add_seed(parser)
    purpose = f"where to plot the spread and the convergence, or list up to {MOST_LISTED:,} rounds"
    options.add_out(parser, purpose, (*options.PICTURES, ".csv"))
    options.add_json(parser)
    add_rules(parser)


def run(args: argparse.Namespace) -> int:
    rules, name = rules_from(args), args.strategy.name
    lists = args.out and args.out.suffix.lower() == ".csv"
    if lists and args.rounds > MOST_LISTED:
        raise ValueError(
            f"a CSV file lists at most {MOST_LISTED:,} rounds, not {args.rounds:,}: "
            "ask for fewer, as with --rounds 1e5"
        )

    from analysis.simulator.run import simulate

    chart = args.strategy.chart(rules)
    exact = odds.chart_edge(rules, chart)
    progress = Progress()
    results = simulate(rules, chart, args.rounds, args.seed, args.threads, follow=progress)

    if args.json:
        print_json(
            {
                "rules": asdict(rules),
                "strategy": name,
                "rounds": results.rounds,
                "seed": args.seed,
                "house_edge": results.house_edge,
                "std_error": results.std_error,
                "std_dev": results.std_dev,
                "fresh_shoe_edge": exact,
                "results": [{"net": net, "rounds": n} for net, n in results.spread.items()],
            }
        )
    else:
        print_rules(rules)
        print(f"Strategy: {name}. Rounds: {results.rounds:,}. Seed: {args.seed}.")
        _print_results(results, exact)

    if lists:
        _write_rounds(args.out, results, chart)
    elif args.out:
        from analysis.plots import canvas
        from analysis.plots.simulation import plot_simulation

        canvas.save(plot_simulation(results, exact, name), args.out)
    if args.out and not args.json:
        print_saved("the rounds" if lists else "the plots", args.out)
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
        for played in played_rounds(results.rules, chart, results.rounds, results.seed):
            writer.writerow(played)
            shown.update()


def _print_results(results: Results, exact: float) -> None:
    interval = ""
    if results.interval:
        interval = "95% interval: {:.4%} to {:.4%}".format(*results.interval)
    summary = [
        ["House edge", f"{results.house_edge:.4%}", interval],
        ["Exact, with no cut card", f"{exact:.4%}", ""],
    ]
    if results.std_dev is not None:
        summary.append(["Standard deviation", f"{results.std_dev:.4f}", "initial bets per round"])
    print_table(summary, "<><")
    rows = [
        [net_name(net), f"{rounds:,}", f"{rounds / results.rounds:.4%}"]
        for net, rounds in results.spread.items()
    ]
    print_table([["Result in bets", "Rounds", "Share"], *rows], ">>>")
