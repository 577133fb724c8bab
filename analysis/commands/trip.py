"""What a trip will cost: the mean result, its spread, and the chances of winning or going broke."""

import argparse
import math
from dataclasses import asdict

from analysis.commands import options
from analysis.commands.output import print_json, print_saved, print_table
from analysis.commands.progress import Progress
from analysis.commands.rule_flags import add_rules, print_rules, rules_from, rules_report
from analysis.simulator.results import Z95
from analysis.trips.plan import MOST_ROUNDS, PROGRESSIONS, USUAL_MAXIMUM, USUAL_ROUNDS, TripPlan
from analysis.trips.results import PERCENTILES, TripResults
from analysis.wording import chance_name, margin_name, rounded_dollars


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_dollars(parser, "--bet", "your bet, or a progression's first", required=True)
    options.add_dollars(parser, "--bankroll", "what you bring (default: it never runs out)")
    options.add_dollars(
        parser, "--goal", "stop on having this much. With no --bankroll, stop on winning this much"
    )
    length = parser.add_mutually_exclusive_group()
    length.add_argument(
        "--rounds",
        type=options.reading(lambda text: options.whole_number(text, MOST_ROUNDS)),
        metavar="N",
        help=f"the length of the trip (default: {USUAL_ROUNDS})",
    )
    length.add_argument("--hours", type=options.reading(_hours), help="or its length in hours")
    options.add_pace(parser, default=80)
    parser.add_argument(
        "--progression",
        type=str.lower,
        choices=PROGRESSIONS,
        default="flat",
        help="martingale doubles the bet after a loss, and paroli after a win (default: flat)",
    )
    options.add_dollars(parser, "--max-bet", f"the table's maximum (default: {USUAL_MAXIMUM})")
    options.add_strategy(parser)
    options.add_threads(parser)
    options.add_seed(parser)
    options.add_out(parser, "where to plot how trips go and how they end")
    options.add_json(parser)
    add_rules(parser)


def run(args: argparse.Namespace) -> int:
    rules, name = rules_from(args), args.strategy.name
    plan = TripPlan(
        args.bet, _rounds(args), args.bankroll, args.goal, args.progression, args.max_bet
    )

    from analysis.trips.run import simulate_trips

    chart, progress = args.strategy.chart(rules), Progress("trips")
    results = simulate_trips(
        rules, plan, chart, seed=args.seed, threads=args.threads, follow=progress
    )
    if args.json:
        print_json({**rules_report(args), "strategy": name} | _report(results))
    else:
        print_rules(args)
        print(plan)
        print(f"Strategy: {name}. Trips simulated: {results.trips:,}. Seed: {results.seed}.")
        print(f"\n{results.verdict}")
        _print_results(results, args.pace)

    if args.out:
        from analysis.plots import canvas
        from analysis.plots.trips import plot_trips

        canvas.save(plot_trips(results, name), args.out)
        if not args.json:
            print_saved("the plots", args.out)
    return progress.status


def _hours(text: str) -> float:
    try:
        if 0 < float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise ValueError(f"{text!r} is not a number of hours, such as 5 or 2.5")


def _rounds(args: argparse.Namespace) -> int:
    if args.hours is None:
        return int(args.rounds or USUAL_ROUNDS)
    if args.hours * args.pace > MOST_ROUNDS:
        raise ValueError(
            f"a trip has at most {MOST_ROUNDS:,} rounds, which is {MOST_ROUNDS // args.pace:,} "
            f"hours at {args.pace:,} rounds an hour"
        )
    return max(1, round(float(args.hours * args.pace)))


def _report(results: TripResults) -> dict[str, object]:
    figures = "trips seed mean std_error std_dev ahead broke goal mean_rounds mean_staked"
    return {
        "plan": asdict(results.plan) | {"max_bet": results.plan.maximum},
        **{name: getattr(results, name) for name in figures.split()},
        "percentiles": dict(zip(PERCENTILES, results.standings[-1][1:], strict=True)),
    }


def _print_results(results: TripResults, pace: int) -> None:
    hours = f"{results.mean_rounds / pace:,.1f} hours, at {pace:,} rounds an hour"
    margin = margin_name(Z95 * results.std_error)
    rows = [
        ["Mean result", rounded_dollars(results.mean, signed=True), margin],
        ["Standard deviation", rounded_dollars(results.std_dev), "of one trip's result"],
        ["Mean total of bets", rounded_dollars(results.mean_staked), "before doubles and splits"],
        ["Mean rounds played", f"{results.mean_rounds:,.0f}", hours],
        ["Chance to end ahead", chance_name(results.ahead), ""],
    ]
    if results.plan.bankroll:
        rows.append(["Chance to go broke", chance_name(results.broke), ""])
    if results.plan.goal:
        rows.append(["Chance to reach the goal", chance_name(results.goal), ""])
    print_table(rows, "<><")
    names = ["Worst 1 in 20", "Worst 1 in 4", "Median", "Best 1 in 4", "Best 1 in 20"]
    nets = [rounded_dollars(net, signed=True) for net in results.standings[-1][1:]]
    print_table([["Trips", *names], ["Result", *nets]], "<>>>>>")
