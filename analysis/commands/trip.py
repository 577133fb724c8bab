"""What a trip will cost or win, the chance of going broke, and how long the money lasts."""

import argparse
import math
from dataclasses import asdict

from analysis.arguments import whole
from analysis.commands import options
from analysis.commands.counter_flags import (
    add_counter,
    counter_from,
    counter_report,
    counting_flags,
    print_counter,
)
from analysis.commands.output import print_json, print_saved, print_table, print_wrapped
from analysis.commands.progress import ProgressBar
from analysis.commands.rule_flags import add_rules, print_rules, rules_from, rules_report
from analysis.counter.stakes import LOWEST_MINIMUM, Stakes
from analysis.counter.wording import ramp_cautions, risk_name, share_name
from analysis.simulator.results import Z95
from analysis.trips.plan import (
    MOST_ROUNDS,
    PROGRESSIONS,
    USUAL_MAXIMUM,
    USUAL_PACE,
    USUAL_ROUNDS,
    TripPlan,
)
from analysis.trips.results import PERCENTILES, Lifetime, TripResults
from analysis.wording import chance_name, margin_name, rounded_dollars
from game.counting.winnings import rounds_an_hour


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_dollars(parser, "--bet", "your bet, a progression's first, or a counter's unit")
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
    options.add_pace(parser, f"{USUAL_PACE}, or for a counter as in the count command")
    options.add_risk(parser, "of going broke on the trip")
    parser.add_argument(
        "--progression",
        type=str.lower,
        choices=PROGRESSIONS,
        default="flat",
        help="martingale doubles the bet after a loss, and paroli after a win (default: flat)",
    )
    options.add_dollars(
        parser, "--max-bet", f"the table's maximum (default: {USUAL_MAXIMUM} for a progression)"
    )
    options.add_strategy(parser)
    add_counter(parser)
    options.add_threads(parser)
    options.add_seed(parser)
    options.add_out(parser, "where to plot how trips go and how they end")
    options.add_json(parser)
    add_rules(parser)


def run(args: argparse.Namespace) -> int:
    rules, name, counts = rules_from(args), args.strategy.name, bool(counting_flags(args))
    if counts and name != "basic":
        raise ValueError("a counter plays basic strategy and --indices, so leave out --strategy")
    if not counts and (args.spots or args.others):
        raise ValueError("--spots and --others are for a counter: add --ramp or --spread")
    pace = args.pace or (
        rounds_an_hour((args.spots or 1) + (args.others or 0)) if counts else USUAL_PACE
    )
    plan = TripPlan(
        _bet(args), _rounds(args, pace), args.bankroll, args.goal, args.progression, args.max_bet
    )
    counter, progress = counter_from(args, rules) if counts else None, ProgressBar("trips")

    from analysis.trips.run import simulate_trips

    results = simulate_trips(
        rules,
        plan,
        counter or args.strategy.chart(rules),
        risk=args.risk,
        seed=args.seed,
        threads=args.threads,
        follow=progress,
    )
    if args.json:
        print_json({**rules_report(args), "strategy": name} | _report(results, pace))
    else:
        print_rules(args)
        if counter:
            print_counter(args, counter)
        print(results.description)
        strategy = "" if counter else f"Strategy: {name}. "
        print(f"{strategy}Trips simulated: {results.trips:,}. Seed: {results.seed}.\n")
        print_wrapped(results.verdict, *_lasting(results, pace))
        _print_results(results, pace)

    if args.out:
        from analysis.plots import canvas
        from analysis.plots.trips import plot_trips

        canvas.save(plot_trips(results, "" if counter else name), args.out)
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


def _bet(args: argparse.Namespace) -> int:
    in_dollars = args.ramp and args.ramp.unit
    if in_dollars and args.bet not in (None, in_dollars):
        raise ValueError("a ramp in dollars needs no --bet: its smallest bet is the unit")
    if not (bet := args.bet or in_dollars):
        raise ValueError("give your bet in dollars, as in --bet 25")
    return whole("a trip's bet", bet, 1)


def _rounds(args: argparse.Namespace, pace: int) -> int:
    if args.hours is None:
        return int(args.rounds or USUAL_ROUNDS)
    if args.hours * pace > MOST_ROUNDS:
        raise ValueError(
            f"a trip has at most {MOST_ROUNDS:,} rounds, which is {MOST_ROUNDS // pace:,} "
            f"hours at {pace:,} rounds an hour"
        )
    return max(1, round(float(args.hours * pace)))


def _report(results: TripResults, pace: int) -> dict[str, object]:
    figures = "trips seed mean std_error std_dev ahead broke goal mean_rounds mean_staked"
    figures += " risk bankroll_needed lasting_bet"
    counted = results.long_run
    return {
        "plan": asdict(results.plan) | ({} if counted else {"max_bet": results.plan.maximum}),
        "pace": pace,
        **{name: getattr(results, name) for name in figures.split()},
        "percentiles": dict(zip(PERCENTILES, results.standings[-1][1:], strict=True)),
        "lifetimes": [each._asdict() | {"hours": each.rounds / pace} for each in results.lifetimes],
        "counter": counted and counter_report(counted.counter, results.rules),
    }


def _lasting(results: TripResults, pace: int) -> list[str]:
    """How long the money lasts, and what would make it last the trip."""
    plan, counted, said = results.plan, results.long_run, []
    if counted:
        said += ramp_cautions(counted)
    if counted and plan.bankroll and results.standings[-1][1] < -plan.bankroll:
        said.append("A counter borrows to double or split, and so may lose more than the bankroll.")
    if results.lifetimes and plan.bankroll:
        hours = _lifetime_name(results.lifetimes[-1], pace)
        said.append(
            f"If you play on until it is gone, ${plan.bankroll:,} lasts a median of {hours}."
        )
        if counted and counted.wins and not plan.max_bet:
            risk = risk_name(counted, Stakes.of(counted, plan.bet, plan.bankroll))
            said.append(f"With these bets for ever, the risk of losing it is {risk}.")
    if results.bankroll_needed:
        bet, kind = results.lasting_bet, "unit" if counted else "bet"
        step = 10 ** max(len(str(round(results.bankroll_needed))) - 2, 0)
        needed = math.ceil(results.bankroll_needed / step) * step
        means = [f"bring ${needed:,} for a {kind} of ${plan.bet:,}"]
        if bet and plan.bankroll:
            limit = ", which few tables allow" if bet < LOWEST_MINIMUM else " or less"
            means.append(f"with ${plan.bankroll:,} keep the {kind} to ${bet:,}{limit}")
        hours, sure = _time_name(plan.rounds / pace), share_name(1 - results.risk)
        said.append(f"To last {hours} in {sure} of trips, {', or '.join(means)}.")
        if bet == 0 and plan.bankroll:
            said.append(f"No {kind} is small enough for ${plan.bankroll:,} to do that.")
    return said


def _lifetime_name(lifetime: Lifetime, pace: int) -> str:
    if lifetime.margin is None:
        return f"over {_time_name(lifetime.rounds / pace)}"
    return _time_name(float(f"{lifetime.rounds / pace:.2g}"))


def _time_name(hours: float) -> str:
    number, unit = (
        (round(hours, 2), "hour") if hours >= 1 else (max(round(60 * hours), 1), "minute")
    )
    return f"{number:,.10g} {unit}{'s' * (number != 1)}"


def _print_results(results: TripResults, pace: int) -> None:
    planned = f"of {results.plan.rounds:,} planned, at {pace:,} rounds an hour"
    margin = margin_name(Z95 * results.std_error)
    rows = [
        ["Mean result", rounded_dollars(results.mean, signed=True), margin],
        ["Standard deviation", rounded_dollars(results.std_dev), "of one trip's result"],
        ["Mean total of bets", rounded_dollars(results.mean_staked), "before doubles and splits"],
        ["Mean rounds played", f"{results.mean_rounds:,.0f}", planned],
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
    if results.lifetimes:
        shares = [f"1 in {1 / each.share:.0f}" for each in results.lifetimes]
        hours = [_lifetime_name(each, pace) for each in results.lifetimes]
        print_table([["Players who play on", *shares], ["are broke within", *hours]], "<>>>")
