"""What counting is worth: the best bets, the win per hour, and the bankroll that it needs."""

import argparse
from operator import attrgetter

from analysis.commands import counter_flags, options
from analysis.commands.output import MARGIN_NOTE, ProgressBar, print_table, print_wrapped, save
from analysis.commands.rule_flags import add_rules, print_report, print_rules, rules_from
from analysis.counter import wording
from analysis.counter.results import USUAL_BANKROLL, CounterResults, Stakes, Statistic
from analysis.wording import format_dollars, format_percent, format_with_margin
from game import odds
from game.counting.winnings import USUAL_RISK


def add_arguments(parser: argparse.ArgumentParser) -> None:
    counter_flags.add_counter(parser)
    options.add_dollars(parser, "--unit", "one betting unit (default: the most that --risk allows)")
    options.add_dollars(parser, "--bankroll", "what you can lose", default=USUAL_BANKROLL)
    options.add_risk(parser, "of ever losing the bankroll")
    options.add_pace(parser, "100 alone, and fewer with more spots in play")
    options.add_how_many(parser, "--rounds", "enough to know the SCORE to within 1%%")
    options.add_threads(parser)
    options.add_seed(parser)
    options.add_out(parser, "where to plot the edge, the bets, the winnings and the risk")
    add_rules(parser)


def run(args: argparse.Namespace) -> int:
    rules, unit = rules_from(args), counter_flags.unit_from(args, "unit")
    bankroll = format_dollars(args.bankroll)
    if unit and args.bankroll < unit:
        raise ValueError(f"a bankroll of {bankroll} can't cover a unit of {format_dollars(unit)}")
    counter_flags.counter_from(args, rules, dry_run=True)
    counter, progress = counter_flags.counter_from(args, rules), ProgressBar()

    from analysis.counter.run import measure_counter

    results = measure_counter(
        rules, counter, rounds=args.rounds, seed=args.seed, threads=args.threads, follow=progress
    )
    stakes = Stakes.of(results, unit, args.bankroll, args.pace, args.risk)
    flat_edge = odds.chart_edge(rules, odds.basic_chart(rules))
    if args.json:
        print_report(args, **_report(results, stakes), flat_house_edge=flat_edge)
    else:
        print_rules(args)
        counter_flags.print_counter(args, counter)
        if not unit and results.wins:
            risk = format_percent(stakes.risk)
            print(
                f"Unit: {format_dollars(stakes.unit)}, which {bankroll} bears at a risk of {risk}."
            )
        print(f"Rounds: {results.rounds:,}, at {stakes.pace:,} an hour. Seed: {results.seed}.\n")
        print_wrapped(wording.verdict(results, stakes), *wording.warnings(results, stakes))
        if results.played:
            _print_amounts(results, stakes)
        _print_ratios(results, stakes, flat_edge)
        _print_counts(results, stakes)
    if args.out:
        from analysis.plots.counter import plot_counter

        save(args, "the plots", plot_counter(results, *stakes))
    return progress.status


def _report(results: CounterResults, stakes: Stakes) -> dict[str, object]:
    names = ("win_per_100", "std_dev", "mean_bet", "played", "player_edge", "score", "n0")
    figures: dict[str, Statistic] = {name: attrgetter(name) for name in names}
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
        **counter_flags.counter_report(results.counter, results.rules),
        "by_count": [row._asdict() for row in results.by_count],
    }


def _print_amounts(results: CounterResults, stakes: Stakes) -> None:
    rows = [["", "Units", "", f"At {format_dollars(stakes.unit)}", ""]]

    def add(label: str, figure: Statistic, times: float = 1) -> None:
        if figure(results):
            in_units = results.format(figure, "", times)
            rows.append([label, *in_units, *results.format(figure, "$", times * stakes.unit)])

    add("Win per 100 rounds", lambda each: each.win_per_100)
    if stakes.pace != 100:
        add("Win per hour", lambda each: each.win_per_100, stakes.pace / 100)
    add("Mean bet" + " on each spot" * (results.counter.spots > 1), lambda each: each.mean_bet)
    add("Standard deviation of a round", lambda each: each.std_dev)
    add("Standard deviation of an hour", lambda each: each.std_dev, stakes.pace**0.5)
    if results.wins:
        risk = stakes.risk
        add(f"Bankroll for a risk of {format_percent(risk)}", lambda each: each.bankroll_for(risk))
    print_table(rows, "<><><")


def _print_ratios(results: CounterResults, stakes: Stakes, flat_edge: float) -> None:
    def row(label: str, figure: Statistic, kind: str, meaning: str) -> list[str]:
        return [label, *results.format(figure, kind), meaning]

    rows = [
        row("Your edge", lambda each: each.player_edge, "+%", "of the money that you bet"),
        ["Not counting", f"{-flat_edge:+.3%}", "", "by basic strategy, exactly, from a fresh shoe"],
    ]
    if any(not step.bet for step in results.ramp.steps):
        rows.append(row("Rounds played", lambda each: each.played, "%", "the rest are sat out"))
    if results.wins:
        risk = row("Risk of ruin", stakes.risk_of_ruin, "%", "with these bets, for ever")
        if (words := wording.format_risk(results, stakes))[0].isalpha():  # Such as "under 0.1%".
            risk[1:3] = words, ""
        rows += [
            risk,
            row("SCORE", lambda each: each.score, "", "the win for its risk, to compare games"),
            row("N0", lambda each: each.n0, "", "rounds until 5 counters in 6 are ahead"),
            row("", lambda each: each.n0 and each.n0 / stakes.pace, "", "hours, at this pace"),
        ]
    print_table(rows if results.played else rows[1:2], "<><<")


def _print_counts(results: CounterResults, stakes: Stakes) -> None:
    common, system = results.common_counts, results.system
    rows = [[system.count_name.capitalize(), "How often", "", "Your edge", "", "Units", "Bet"]]
    names = wording.count_labels(common, "{} or less", "{} or more")
    for name, row in zip(names, common, strict=True):
        often = format_with_margin(row.frequency, row.frequency_margin, "%")
        edge = format_with_margin(row.player_edge, row.edge_margin, "+%")
        bet = format_dollars(row.bet * stakes.unit) if row.bet else "none"
        rows.append([name, *often, *edge, wording.format_units(row.bet), bet])
    print_table(rows, ">><><>>")
    start = results.counter.start(results.rules)
    how = f"is rounded {system.rounding}" if system.balanced else f"starts at {start}"
    print(f"\nThe count {how}, and is taken before each deal.\n{MARGIN_NOTE}")
