"""What counting is worth: the best bets, the win per hour, and the bankroll that it needs."""

import argparse
from collections.abc import Callable
from operator import attrgetter

from analysis.commands import options
from analysis.commands.counter_flags import add_counter, counter_from, counter_report, print_counter
from analysis.commands.output import print_json, print_saved, print_table, print_wrapped
from analysis.commands.progress import ProgressBar
from analysis.commands.rule_flags import add_rules, print_rules, rules_from, rules_report
from analysis.counter import wording
from analysis.counter.results import CounterResults, Figures
from analysis.counter.stakes import USUAL_BANKROLL, Stakes
from analysis.wording import measured
from game import odds
from game.counting.winnings import USUAL_RISK

_Figure = Callable[[Figures], float | None]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_counter(parser)
    options.add_dollars(
        parser, "--unit", "one betting unit (default: the most that the bankroll bears at --risk)"
    )
    options.add_dollars(parser, "--bankroll", "what you can lose", default=USUAL_BANKROLL)
    options.add_risk(parser, "of ever losing the bankroll")
    options.add_pace(parser, "100 alone, and fewer with more spots in play")
    options.add_how_many(parser, "--rounds", "enough to know the SCORE to within 1%%")
    options.add_threads(parser)
    options.add_seed(parser)
    options.add_out(parser, "where to plot the edge, the bets, the winnings and the risk")
    options.add_json(parser)
    add_rules(parser)


def run(args: argparse.Namespace) -> int:
    rules, in_dollars = rules_from(args), args.ramp and args.ramp.unit
    if in_dollars and args.unit not in (None, in_dollars):
        raise ValueError("a ramp in dollars needs no --unit: its smallest bet is the unit")
    if (unit := args.unit or in_dollars) and args.bankroll < unit:
        raise ValueError(
            f"a bankroll of ${args.bankroll:,} can't cover a unit of {wording.money(unit)}"
        )
    counter, progress = counter_from(args, rules), ProgressBar()

    from analysis.counter.run import measure_counter

    results = measure_counter(
        rules, counter, rounds=args.rounds, seed=args.seed, threads=args.threads, follow=progress
    )
    stakes = Stakes.of(results, args.unit, args.bankroll, args.pace, args.risk)
    flat_edge = odds.chart_edge(rules, odds.basic_chart(rules))
    if args.json:
        print_json(rules_report(args) | report(results, stakes) | {"flat_house_edge": flat_edge})
    else:
        print_rules(args)
        print_counter(args, counter)
        if not unit and results.wins:
            bankroll, risk = wording.money(stakes.bankroll), wording.share_name(stakes.risk)
            print(
                f"Unit: {wording.money(stakes.unit)}, which {bankroll} bears at a risk of {risk}."
            )
        print(f"Rounds: {results.rounds:,}, at {stakes.pace:,} an hour. Seed: {results.seed}.\n")
        print_wrapped(wording.verdict(results, stakes), *wording.cautions(results, stakes))
        _print_amounts(results, stakes)
        _print_measures(results, stakes, flat_edge)
        _print_counts(results, stakes)

    if args.out:
        from analysis.plots import canvas
        from analysis.plots.counter import plot_counter

        canvas.save(plot_counter(results, *stakes), args.out)
        if not args.json:
            print_saved("the plots", args.out)
    return progress.status


def report(results: CounterResults, stakes: Stakes) -> dict[str, object]:
    names = ("win_per_100", "std_dev", "mean_bet", "played", "player_edge", "score", "n0")
    figures: dict[str, _Figure] = {name: attrgetter(name) for name in names}
    figures |= {
        "dollars_per_hour": stakes.hourly,
        "risk_of_ruin": stakes.risk_of_ruin,
        "bankroll_for_risk": stakes.bankroll_needed,
        "bankroll_for_5_percent": stakes._replace(risk=USUAL_RISK).bankroll_needed,
    }
    return {
        "rounds": results.rounds,
        "seed": results.seed,
        **stakes._asdict(),
        "wins": results.wins,
        **{name: figure(results) for name, figure in figures.items()},
        "std_error": results.std_error,
        "margins": {name: results.margin(figure) for name, figure in figures.items()},
        "unreached": [step._asdict() for step in results.unreached],
        **counter_report(results.counter, results.rules),
        "by_count": [row._asdict() for row in results.by_count],
    }


def _print_amounts(results: CounterResults, stakes: Stakes) -> None:
    hours, each_spot = stakes.pace / 100, " on each spot" * (results.counter.spots > 1)
    figures: dict[str, _Figure] = {"Win per 100 rounds": lambda each: each.win_per_100}
    if hours != 1:
        figures["Win per hour"] = lambda each: each.win_per_100 * hours
    figures |= {
        f"Mean bet{each_spot}": lambda each: each.mean_bet,
        "Standard deviation of a round": lambda each: each.std_dev,
        "Standard deviation of an hour": lambda each: (each.std_dev or 0) * stakes.pace**0.5,
    }
    if results.wins:
        label = f"Bankroll for a risk of {wording.share_name(stakes.risk)}"
        figures[label] = lambda each: each.bankroll_for(stakes.risk)
    rows = [["", "Units", "", f"At {wording.money(stakes.unit)}", ""]]
    for label, figure in figures.items():
        if units := figure(results):
            margin = results.margin(figure)
            in_dollars = measured(units * stakes.unit, margin and margin * stakes.unit, "$")
            rows.append([label, *measured(units, margin), *in_dollars])
    if results.played:
        print_table(rows, "<><><")


def _print_measures(results: CounterResults, stakes: Stakes, flat_edge: float) -> None:
    def row(label: str, figure: _Figure, kind: str, meaning: str) -> list[str]:
        return [label, *measured(figure(results) or 0, results.margin(figure), kind), meaning]

    rows = [
        row("Your edge", lambda each: each.player_edge, "+%", "of the money that you bet"),
        ["Not counting", f"{-flat_edge:+.3%}", "", "by basic strategy, exactly, from a fresh shoe"],
    ]
    if any(not step.bet for step in results.ramp.steps):
        rows.append(row("Rounds played", lambda each: each.played, "%", "the rest are sat out"))
    if results.wins:
        risk = row("Risk of ruin", stakes.risk_of_ruin, "%", "with these bets, for ever")
        if (name := wording.risk_name(results, stakes))[0].isalpha():
            risk[1:3] = name, ""
        rows += [
            risk,
            row("SCORE", lambda each: each.score, "", "the win for its risk, to compare games"),
            row("N0", lambda each: each.n0, "", "rounds until 5 counters in 6 are ahead"),
            row("", lambda each: each.n0 and each.n0 / stakes.pace, "", "hours, at this pace"),
        ]
    print_table(rows if results.played else rows[1:2], "<><<")


def _print_counts(results: CounterResults, stakes: Stakes) -> None:
    common, system = results.common_counts, results.system
    names = wording.count_names(common, "{} or less", "{} or more")
    rows = [[system.count_name.capitalize(), "How often", "", "Your edge", "", "Units", "Bet"]]
    for name, row in zip(names, common, strict=True):
        often = measured(row.frequency, row.frequency_margin, "%")
        edge = measured(row.player_edge, row.edge_margin, "+%")
        bet = wording.money(row.bet * stakes.unit) if row.bet else "none"
        rows.append(
            [name, *often, *edge, f"{row.bet:.3g}" if row.bet < 100 else f"{row.bet:.0f}", bet]
        )
    print_table(rows, ">><><>>")
    start = results.counter.start(results.rules)
    how = f"is rounded {system.rounding}" if system.balanced else f"starts at {start}"
    print(f"\nThe count {how}, and is taken before each deal.")
    print("A +/- is the margin that the true figure is within, in 19 runs out of 20.")
