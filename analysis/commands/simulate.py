"""Play many rounds: the house edge with its interval, and the spread of results."""

import argparse
from dataclasses import asdict
from functools import partial

from analysis.commands import options
from analysis.commands.output import print_json, print_rules, print_table
from analysis.commands.progress import watch
from analysis.commands.rule_flags import add_rules, rules_from
from analysis.simulator.results import Results
from analysis.wording import net_name
from game import odds

_MOST_THREADS = 1024


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_count(parser, "--rounds", default=10_000_000)
    options.add_strategy(parser)
    parser.add_argument(
        "--threads",
        type=options.reading(partial(options.count, most=_MOST_THREADS)),
        metavar="N",
        help="the result is the same on any number (default: one for each core)",
    )
    options.add_seed(parser)
    options.add_out(parser, "where to plot the spread and the convergence")
    options.add_json(parser)
    add_rules(parser)


def run(args: argparse.Namespace) -> int:
    rules, name = rules_from(args), args.strategy.name
    chart = args.strategy.chart(rules)
    exact = odds.chart_edge(rules, chart)
    simulation = watch(rules, chart, args.rounds, args.seed, args.threads)
    results = simulation.results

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

    if args.out:
        from analysis.plots import canvas
        from analysis.plots.simulation import plot_simulation

        canvas.save(plot_simulation(simulation.milestones, exact, rules, name, args.seed), args.out)
        if not args.json:
            print(f"\nSaved the plots to {args.out.absolute()}")
    return simulation.status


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
