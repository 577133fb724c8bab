"""What a trip will cost or win, the chance of going broke, and how long the money lasts."""

import argparse
import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict

from analysis.commands import counter_flags, options
from analysis.commands.output import (
    ProgressBar,
    print_table,
    print_wrapped,
    save,
)
from analysis.commands.rule_flags import add_rules, print_report, print_rules, rules_from
from analysis.counter.results import LOWEST_MINIMUM, Stakes
from analysis.counter.wording import format_risk, ramp_warnings
from analysis.simulator.results import Z95
from analysis.trips.plan import (
    MAX_ROUNDS,
    PROGRESSIONS,
    USUAL_MAXIMUM,
    USUAL_PACE,
    USUAL_ROUNDS,
    TripPlan,
)
from analysis.trips.results import PERCENTILES, Lifetime, TripResults
from analysis.wording import format_chance, format_estimate, format_percent
from game.counting.winnings import rounds_an_hour


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_dollars(parser, "--bet", "your bet, a progression's first, or a counter's unit")
    options.add_dollars(parser, "--bankroll", "what you bring (default: it never runs out)")
    text = "stop on having this much. With no --bankroll, stop on winning this much"
    options.add_dollars(parser, "--goal", text)
    length = parser.add_mutually_exclusive_group()
    options.add_number(length, "--rounds", "the length of the trip", f"{USUAL_ROUNDS}", MAX_ROUNDS)
    options.add(length, "--hours", "HOURS", _hours, "or its length in hours")
    options.add_pace(parser, f"{USUAL_PACE}, or for a counter as in the count command")
    options.add_risk(parser, "of going broke on the trip")
    text = "martingale doubles the bet after a loss, and paroli after a win (default: flat)"
    parser.add_argument(
        "--progression", type=str.lower, choices=PROGRESSIONS, default="flat", help=text
    )
    text = f"the table's maximum (default: {USUAL_MAXIMUM} for a progression)"
    options.add_dollars(parser, "--max-bet", text)
    options.add_strategy(parser)
    counter_flags.add_counter(parser)
    options.add_threads(parser)
    options.add_seed(parser)
    options.add_out(parser, "where to plot how trips go and how they end")
    add_rules(parser)


def run(args: argparse.Namespace) -> int:
    rules, name = rules_from(args), args.strategy.name
    counts = bool(counter_flags.counting_flags(args))
    if counts and name != "basic":
        raise ValueError("a counter plays basic strategy and --indices, so leave out --strategy")
    if not counts and (args.spots or args.others):
        raise ValueError("--spots and --others are for a counter: add --ramp or --spread")
    if not (bet := counter_flags.unit_from(args, "bet")):
        raise ValueError("give your bet in dollars, as in --bet 25")
    if bet % 1:
        raise ValueError(f"a trip's bets are whole dollars, and the ramp's smallest is ${bet:g}")
    hands = (args.spots or 1) + (args.others or 0)
    pace = args.pace or (rounds_an_hour(hands) if counts else USUAL_PACE)
    rounds = _rounds(args, pace)
    plan = TripPlan(int(bet), rounds, args.bankroll, args.goal, args.progression, args.max_bet)
    plan.check(args.risk, counter_flags.counter_from(args, rules, dry_run=True) if counts else None)
    counter = counter_flags.counter_from(args, rules) if counts else None

    from analysis.trips.run import simulate_trips

    player, progress = counter or args.strategy.chart(rules), ProgressBar("trips")
    results = simulate_trips(
        rules, plan, player, risk=args.risk, seed=args.seed, threads=args.threads, follow=progress
    )
    if args.json:
        print_report(args, strategy=name, **_report(results, pace))
    else:
        print_rules(args)
        if counter:
            counter_flags.print_counter(args, counter)
        print(results.description)
        strategy = "" if counter else f"Strategy: {name}. "
        print(f"{strategy}Trips simulated: {results.trips:,}. Seed: {results.seed}.\n")
        print_wrapped(results.verdict, *_advice(results, pace))
        _print_results(results, pace)
    if args.out:
        from analysis.plots.trips import plot_trips

        save(args, "the plots", plot_trips(results, "" if counter else name))
    return progress.status


def _hours(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) < math.inf:
            return float(text)
    raise ValueError(f"{text!r} is not a number of hours, such as 5 or 2.5")


def _rounds(args: argparse.Namespace, pace: int) -> int:
    if args.hours is None:
        return int(args.rounds or USUAL_ROUNDS)
    if args.hours * pace > MAX_ROUNDS:
        raise ValueError(
            f"a trip has at most {MAX_ROUNDS:,} rounds, which is {MAX_ROUNDS // pace:,} "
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
        "counter": counted and counter_flags.counter_report(counted.counter, results.rules),
    }


def _advice(results: TripResults, pace: int) -> Iterator[str]:
    """Sentences on how long the money lasts, and on what would make it last the trip."""
    plan, counted = results.plan, results.long_run
    if counted:
        yield from ramp_warnings(counted)
    if counted and plan.bankroll and results.standings[-1].bad < -plan.bankroll:
        yield "A counter borrows to double or split, and so may lose more than the bankroll."
    if results.lifetimes and plan.bankroll:
        hours = _format_lifetime(results.lifetimes[-1], pace)
        yield f"If you play on until it is gone, ${plan.bankroll:,} lasts a median of {hours}."
        if counted and counted.wins and not plan.max_bet:
            risk = format_risk(counted, Stakes.of(counted, plan.bet, plan.bankroll))
            yield f"With these bets for ever, the risk of losing it is {risk}."
    if results.bankroll_needed:
        bet, kind = results.lasting_bet, "unit" if counted else "bet"
        step = 10 ** max(len(str(round(results.bankroll_needed))) - 2, 0)
        needed = math.ceil(results.bankroll_needed / step) * step
        ways = f"bring ${needed:,} for a {kind} of ${plan.bet:,}"
        if bet and plan.bankroll:
            limit = ", which few tables allow" if bet < LOWEST_MINIMUM else " or less"
            ways += f", or with ${plan.bankroll:,} keep the {kind} to ${bet:,}{limit}"
        hours, share = _format_hours(plan.rounds / pace), format_percent(1 - results.risk)
        yield f"To last {hours} in {share} of trips, {ways}."
        if bet == 0 and plan.bankroll:
            yield f"No {kind} is small enough for ${plan.bankroll:,} to do that."


def _format_lifetime(lifetime: Lifetime, pace: int) -> str:
    if lifetime.margin is None:
        return f"over {_format_hours(lifetime.rounds / pace)}"
    return _format_hours(float(f"{lifetime.rounds / pace:.2g}"))


def _format_hours(hours: float) -> str:
    number, unit = round(hours, 2), "hour"
    if hours < 1:
        number, unit = max(round(60 * hours), 1), "minute"
    return f"{number:,.10g} {unit}{'s' * (number != 1)}"


def _print_results(results: TripResults, pace: int) -> None:
    planned = f"of {results.plan.rounds:,} planned, at {pace:,} rounds an hour"
    # An interval here would be misread as the range of a trip's results.
    margin = f"estimated to within {format_estimate(max(Z95 * results.std_error, 0.01))} (95%)"
    rows = [
        ["Mean result", format_estimate(results.mean, signed=True), margin],
        ["Standard deviation", format_estimate(results.std_dev), "of one trip's result"],
        ["Mean total of bets", format_estimate(results.mean_staked), "before doubles and splits"],
        ["Mean rounds played", f"{results.mean_rounds:,.0f}", planned],
        ["Chance to end ahead", format_chance(results.ahead), ""],
    ]
    if results.plan.bankroll:
        rows.append(["Chance to go broke", format_chance(results.broke), ""])
    if results.plan.goal:
        rows.append(["Chance to reach the goal", format_chance(results.goal), ""])
    print_table(rows, "<><")
    names = ["Worst 1 in 20", "Worst 1 in 4", "Median", "Best 1 in 4", "Best 1 in 20"]
    nets = [format_estimate(net, signed=True) for net in results.standings[-1][1:]]
    print_table([["Trips", *names], ["Result", *nets]], "<>>>>>")
    if results.lifetimes:
        shares = [f"1 in {1 / each.share:.0f}" for each in results.lifetimes]
        hours = [_format_lifetime(each, pace) for each in results.lifetimes]
        print_table([["Players who play on", *shares], ["are broke within", *hours]], "<>>>")
