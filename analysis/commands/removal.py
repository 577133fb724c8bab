"""What each card is worth to the player, and how well each counting system follows that."""

import argparse

from analysis.commands import options
from analysis.commands.counter_flags import add_system
from analysis.commands.output import print_json, print_saved, print_table
from analysis.commands.rule_flags import add_rules, print_rules, rules_from, rules_report
from game import odds
from game.core import VALUES
from game.core.cards import value_name
from game.counting import SYSTEMS, betting_correlation, insurance_correlation


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_system(parser)
    options.add_out(parser, "where to save a plot of the cards' worth beside the system's tags")
    options.add_json(parser)
    add_rules(parser)


def run(args: argparse.Namespace) -> None:
    rules = rules_from(args)
    edge, effects = -odds.solve(rules).house_edge, odds.removal_effects(rules)
    systems = SYSTEMS if args.system in SYSTEMS.values() else {**SYSTEMS, "custom": args.system}
    if args.out:
        from analysis.plots import canvas
        from analysis.plots.removal import plot_removal

        canvas.save(plot_removal(effects, rules, args.system), args.out)

    cards = list(map(value_name, VALUES))
    correlations = {
        name: (betting_correlation(system, effects), insurance_correlation(system))
        for name, system in systems.items()
    }
    if args.json:
        listed = [
            {"name": name, "title": str(system), "tags": system.tags}
            | dict(zip(("betting", "insurance"), correlations[name], strict=True))
            for name, system in systems.items()
        ]
        by_card = dict(zip(cards, effects, strict=True))
        report = {"player_edge": edge, "effects": by_card, "systems": listed}
        print_json({**rules_report(args), **report})
        return
    print_rules(args)
    print(f"With the best play for the exact cards, the player's edge is {edge:+.4%}.")
    rows = [[card, f"{effect:+z.4%}"] for card, effect in zip(cards, effects, strict=True)]
    print_table([["Card removed", "Change in that edge"], *rows], "<>")
    rows = [["System", *cards, "Betting", "Insurance", ""]]
    for name, system in systems.items():
        figures = (f"{figure:z.3f}" for figure in correlations[name])
        rows.append([name, *map(str, system.tags), *figures, "" if system.counts_aces else "*"])
    print_table(rows, "<" + ">" * (len(cards) + 2) + "<")
    print("\nBetting and Insurance are correlations: 1 would follow the cards' worth exactly.")
    print("* No ace side count. These are meant to be played with one, and then bet better.")
    if args.out:
        print_saved("the plot", args.out)
