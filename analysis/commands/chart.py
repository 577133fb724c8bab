"""The strategy chart: in the terminal, as CSV to edit, or as a page to print."""

import argparse

from analysis import chart_file
from analysis.commands import options
from analysis.commands.output import print_chart, save
from analysis.commands.rule_flags import add_rules, print_report, print_rules, rules_from
from game.coach.thumb import never_insure
from game.core.cards import value_name
from game.odds import ROWS, UPCARDS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_strategy(parser)
    options.add_out(parser, "where to save the chart", (".csv", *options.PICTURES))
    add_rules(parser)


def run(args: argparse.Namespace) -> None:
    rules, name = rules_from(args), args.strategy.name
    chart = args.strategy.chart(rules)
    if args.json:
        cells = {
            str(row): {value_name(up): chart.printed(row, up) for up in UPCARDS} for row in ROWS
        }
        print_report(args, strategy=name, cells=cells)
    else:
        print_rules(args)
        print(f"Strategy: {name}")

    if options.wants_csv(args):
        save(args, "the chart", chart_file.to_csv(chart))
    elif args.out:
        from analysis.plots.chart import plot_chart

        title = "Blackjack basic strategy" if name == "basic" else f"Blackjack strategy: {name}"
        save(args, "the chart", plot_chart(chart, rules, title))
    elif not args.json:
        print_chart(chart)
        if rules.naturals:
            print(never_insure(rules))
