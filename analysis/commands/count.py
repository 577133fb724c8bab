"""What counting is worth: the best bets, the win per hour, and the bankroll that it needs."""

import argparse
import re
from collections.abc import Callable, Sequence
from pathlib import Path

from analysis.commands import options
from analysis.commands.output import print_json, print_saved, print_table
from analysis.commands.progress import Progress
from analysis.commands.rule_flags import add_rules, print_rules, rules_from, rules_report
from analysis.commands.system_flags import add_system
from analysis.counter import wording
from analysis.counter.results import USUAL_RISK, CounterResults
from analysis.simulator.results import Z95
from analysis.wording import chance_name, margin_name, rounded_dollars
from game import counting
from game.core import Rules
from game.core.round import MOST_SPOTS
from game.counting import Index, System, index_file
from game.counting.index import TOP
from game.counting.ramp import LARGEST_BET, USUAL_SPREAD, Ramp

_IndexSet = Callable[[Rules, System], Sequence[Index]]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_system(parser)
    bets = parser.add_mutually_exclusive_group()
    bets.add_argument(
        "--ramp",
        type=options.reading(Ramp.from_text),
        metavar='"RAMP"',
        help='your bets, as count:units. "0:1 2:4 4:12" bets 4 units from a count of 2, 12 from 4, '
        "and otherwise 1. A bet of 0 sits the round out",
    )
    bets.add_argument(
        "--spread",
        type=options.reading(_spread),
        metavar="N",
        help=f"or find the best bets from 1 unit to N units (default: {USUAL_SPREAD})",
    )
    parser.add_argument(
        "--indices",
        type=options.reading(_index_set),
        default="top",
        metavar="none|top|all|FILE",
        help="the plays that change with the count, insurance among them. The indices command "
        f"lists them, and top is the best {TOP} (default: top)",
    )
    parser.add_argument(
        "--others",
        type=int,
        choices=range(MOST_SPOTS),
        default=0,
        metavar=f"0..{MOST_SPOTS - 1}",
        help="other players, who follow basic strategy and act first (default: 0)",
    )
    options.add_dollars(parser, "--unit", "what one betting unit is", default=25)
    options.add_dollars(
        parser, "--bankroll", "what you can lose, for the risk of ruin", default=10_000
    )
    options.add_pace(parser, default=100)
    options.add_how_many(parser, "--rounds", "enough to know the win per 100 to within 0.1 unit")
    options.add_threads(parser)
    options.add_seed(parser)
    options.add_out(parser, "where to plot the edge, the bets, the winnings and the risk")
    options.add_json(parser)
    add_rules(parser)


def run(args: argparse.Namespace) -> int:
    rules = rules_from(args)
    if args.bankroll < args.unit:
        raise ValueError(f"a bankroll of ${args.bankroll:,} can't cover a unit of ${args.unit:,}")

    from analysis.counter.run import simulate_counter

    progress = Progress()
    results = simulate_counter(
        rules,
        args.system,
        ramp=args.ramp,
        spread=args.spread,
        indices=args.indices(rules, args.system),
        others=args.others,
        rounds=args.rounds,
        seed=args.seed,
        threads=args.threads,
        follow=progress,
    )
    if args.json:
        print_json(rules_report(args) | _report(results, args.unit, args.bankroll, args.pace))
    else:
        print_rules(args)
        print(wording.counter(results))
        best = f", the best for a spread of {args.spread or USUAL_SPREAD}"
        print(f'Bets, as count:units: "{results.ramp}"{"" if args.ramp else best}.')
        print(f"Rounds: {results.rounds:,}, at {args.pace:,} an hour. Seed: {results.seed}.")
        print(f"\n{wording.verdict(results, args.unit, args.pace)}")
        _print_summary(results, args.unit, args.bankroll, args.pace)
        _print_counts(results)

    if args.out:
        from analysis.plots import canvas
        from analysis.plots.counter import plot_counter

        canvas.save(plot_counter(results, args.unit, args.bankroll, args.pace), args.out)
        if not args.json:
            print_saved("the plots", args.out)
    return progress.status


def _spread(text: str) -> int:
    """A spread is often written as 1-12."""
    least, _, most = re.sub(r"\s*(-|–|:|to)\s*", "-", text.strip()).rpartition("-")
    if least not in ("", "1") or text.strip().startswith("-"):
        raise ValueError(
            f"{text!r} is not a spread: write the largest bet in units of the smallest, as in 12 "
            "or 1-12, and give the smallest in dollars with --unit"
        )
    return options.whole_number(most, LARGEST_BET)


def _index_set(text: str) -> _IndexSet:
    match text.lower():
        case "none":
            return lambda rules, system: ()
        case "top":
            return counting.top_indices
        case "all":
            return counting.all_indices
    if not text or not Path(text).exists():
        raise ValueError(f"{text!r} is neither a file nor none, top or all")
    indices = counting.read_indices(Path(text))
    return lambda rules, system: indices


def _report(results: CounterResults, unit: int, bankroll: int, pace: int) -> dict[str, object]:
    figures = ("win_per_100", "std_error", "std_dev", "mean_bet", "score", "n0")
    needed = results.bankroll_for(USUAL_RISK)
    return {
        "system": str(results.system),
        "tags": results.system.tags,
        "others": results.others,
        "rounds": results.rounds,
        "seed": results.seed,
        "ramp": [step._asdict() for step in results.ramp.steps],
        "wins": results.wins,
        **{name: getattr(results, name) for name in figures},
        "unit": unit,
        "pace": pace,
        "dollars_per_hour": results.dollars_per_hour(unit, pace),
        "bankroll": bankroll,
        "risk_of_ruin": results.risk_of_ruin(bankroll / unit),
        "bankroll_for_5_percent": None if needed is None else needed * unit,
        "by_count": [row._asdict() for row in results.by_count],
        "indices": [index_file.to_fields(index) for index in results.indices],
    }


def _print_summary(results: CounterResults, unit: int, bankroll: int, pace: int) -> None:
    def amount(label: str, units: float, error: float | None = None) -> list[str]:
        digits = 0 if abs(units) >= 100 else 2
        margin = margin_name(Z95 * error * unit) if error else ""
        return [label, f"{units:,.{digits}f}", rounded_dollars(units * unit), margin]

    win, error, hours = results.win_per_100, results.std_error, pace / 100
    rows = [["", "Units", f"At ${unit:,}", ""], amount("Win per 100 rounds", win, error)]
    if hours != 1:
        rows.append(amount("Win per hour", win * hours, error and error * hours))
    rows.append(amount("Mean bet", results.mean_bet))
    if results.std_dev is not None:
        rows.append(amount("Standard deviation of a round", results.std_dev))
        rows.append(amount("Standard deviation of an hour", results.std_dev * pace**0.5))
    if (needed := results.bankroll_for(USUAL_RISK)) is not None:
        rows.append(amount(f"Bankroll for a {USUAL_RISK:.0%} risk of ruin", needed))
    print_table(rows, "<>><")

    risk = chance_name(results.risk_of_ruin(bankroll / unit))
    given = "with these bets" if results.wins is not None else "if that mean is right"
    rows = [["Risk of ruin", risk, f"of ever losing ${bankroll:,} {given}"]]
    if n0 := results.n0:
        score = "dollars per 100 rounds, with the best unit for $10,000"
        until = f"rounds, or {n0 / pace:,.0f} hours, until 5 counters in 6 are ahead"
        rows += [["SCORE", f"{results.score:.1f}", score], ["N0", f"{n0:,.0f}", until]]
    print_table(rows, "<><")


def _print_counts(results: CounterResults) -> None:
    common, system = results.common_counts(), results.system
    names = wording.count_names(common, "{} or less", "{} or more")
    rows = [
        [system.count_name.capitalize(), "How often", "Player's edge", "95% margin", "Units bet"]
    ]
    for name, row in zip(names, common, strict=True):
        edge, margin = f"{row.player_edge:+.2%}", f"+/-{Z95 * row.std_error:.2%}"
        rows.append([name, f"{row.frequency:.2%}", edge, margin, f"{row.bet:.4g}"])
    print_table(rows, ">>>>>")
    how = "is rounded down" if system.balanced else f"starts at {system.start(results.rules.decks)}"
    print(f"\nThe count {how}, and is taken before each deal.")
