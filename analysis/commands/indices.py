"""Index numbers computed for these rules and this counting system, best first."""

import argparse
from collections.abc import Sequence

from analysis.commands import options
from analysis.commands.counter_flags import add_system
from analysis.commands.output import print_chart, print_table, save
from analysis.commands.rule_flags import add_rules, print_report, print_rules, rules_from
from analysis.wording import index_key
from game import counting, odds
from game.core import Rules
from game.core.cards import value_name
from game.counting import TOP, RankedIndex, System, chart_notes, departure
from game.counting.index import always_surrendered
from game.counting.index_file import to_fields
from game.counting.ramp import USUAL_SPREAD

_ALL = 1000
"""More indices than a chart has room for."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_system(parser)
    text = f"keep only the best N (default: {TOP} on a chart, and all in CSV and JSON)"
    options.add(parser, "--top", "N|all", _top, text)
    purpose = "where to save the indices to edit, or a chart with them to print"
    options.add_out(parser, purpose, (".csv", *options.PICTURES))
    add_rules(parser)


def run(args: argparse.Namespace) -> None:
    rules, system = rules_from(args), args.system
    ranked = counting.compute_indices(rules, system)
    kept, shown = ranked[: args.top], ranked[: args.top or TOP]
    if args.json:
        listed = [to_fields(one.index) | {"worth": one.worth} for one in kept]
        start = system.start(rules.decks)
        print_report(args, system=str(system), tags=system.tags, start=start, indices=listed)
    else:
        print_rules(args)
        print(f"System: {system} with tags {system.tags_text}")
        if shown:
            _print_indices(rules, system, shown, ranked[len(shown) :])
        else:
            print("\nThe count never moves far enough to change a play.")
    if options.wants_csv(args):
        save(args, f"{len(kept)} indices", counting.to_csv((one.index for one in kept), system))
    elif args.out:
        from analysis.plots.indices import plot_indices

        save(args, "the chart", plot_indices([one.index for one in shown], rules, system))


def _top(text: str) -> int:
    return _ALL if text.lower() == "all" else options.whole_number(text, _ALL)


def _print_indices(
    rules: Rules, system: System, shown: Sequence[RankedIndex], rest: Sequence[RankedIndex]
) -> None:
    chart, indices = odds.basic_chart(rules), [one.index for one in shown]
    print_chart(chart, chart_notes(indices, chart))
    print("\n".join(index_key(indices, chart, rules, system)))
    surrenders: list[list[str]] = []
    others: list[list[str]] = []
    for rank, one in enumerate(shown, start=1):
        row = [str(rank), one.index.situation, str(departure(one.index, chart)), f"{one.worth:.4f}"]
        (surrenders if one.index.surrenders else others).append(row)
    for hand, ups in always_surrendered(indices, chart).items():
        surrenders += (["", f"{hand} against {value_name(up)}", "surrender", ""] for up in ups)

    rows = [["", "Hand", "Play", "Worth"], *others]
    if surrenders:
        rows[0][1:3] = "If you play on", ""
        rows = [["", "Surrender first", "", "Worth"], *surrenders, [""] * 4, *rows]
    rows.append(["", f"these {len(shown)}", "", f"{sum(one.worth for one in shown):.4f}"])
    if rest:
        worth = sum(one.worth for one in rest)
        rows.append(["", f"{len(rest)} more", "see --top all", f"{worth:.4f}"])
    print_table(rows, "><<>")
    if rules.has_cut_card:
        print(f"\nWorth is in units for each 100 rounds, betting 1 to {USUAL_SPREAD} by the count.")
    else:
        print("\nThis table shuffles every round, so only the cards in play can be counted.")
        print("Worth is in bets for each 100 rounds.")
