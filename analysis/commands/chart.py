"""The strategy chart: in the terminal, as CSV to edit, or as a page to print."""

import argparse

from analysis import chart_file, files
from analysis.commands import options
from analysis.commands.output import print_json, print_saved, shows_colour
from analysis.commands.rule_flags import add_rules, print_rules, rules_from, rules_report
from game.coach.thumb import never_insure
from game.core import Action
from game.core.cards import value_name
from game.odds import ROWS, UPCARDS, Chart
from game.odds.chart import display

_XTERM_LEVELS = (0, 95, 135, 175, 215, 255)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_strategy(parser)
    options.add_out(parser, "where to save the chart", (".csv", *options.PICTURES))
    options.add_json(parser)
    add_rules(parser)


def run(args: argparse.Namespace) -> None:
    rules, name = rules_from(args), args.strategy.name
    chart = args.strategy.chart(rules)
    if args.out and args.out.suffix.lower() == ".csv":
        files.write(args.out, chart_file.to_csv(chart).encode())
    elif args.out:
        from analysis.plots import canvas
        from analysis.plots.chart import plot_chart

        title = "Blackjack basic strategy" if name == "basic" else f"Blackjack strategy: {name}"
        canvas.save(plot_chart(chart, rules, title), args.out)

    if args.json:
        cells = {
            str(row): {value_name(up): chart.printed(row, up) for up in UPCARDS} for row in ROWS
        }
        print_json({**rules_report(args), "strategy": name, "cells": cells})
        return
    print_rules(args)
    print(f"Strategy: {name}")
    if args.out:
        print_saved("the chart", args.out)
    else:
        print_chart(chart)
        if rules.naturals:
            print(never_insure(rules))


def print_chart(chart: Chart, notes: display.Notes | None = None) -> None:
    print(f"\n{display.as_text(chart, notes, _tinted)}")


def _tinted(text: str, action: Action) -> str:
    if not shows_colour():
        return text
    red, green, blue = map(_XTERM_LEVELS.index, display.TINTS[action])
    return f"\x1b[38;5;16;48;5;{16 + 36 * red + 6 * green + blue}m{text}\x1b[0m"
