"""What each card is worth to the player, and how well each counting system follows that."""

import argparse

from analysis.commands import options
from analysis.commands.counter_flags import add_system
from analysis.commands.output import print_table, save
from analysis.commands.rule_flags import add_rules, print_report, print_rules, rules_from
from game import odds
from game.core import VALUES
from game.core.cards import value_name
from game.counting import SYSTEMS, betting_correlation, insurance_correlation


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_system(parser)
    options.add_out(parser, "where to save a plot of the cards' worth beside the system's tags")
    add_rules(parser)


def run(args: argparse.Namespace) -> None:
    rules = rules_from(args)
    edge, effects = -odds.solve(rules).house_edge, odds.removal_effects(rules)
    systems = SYSTEMS if args.system in SYSTEMS.values() else {**SYSTEMS, "custom": args.system}
    by_card = dict(zip(map(value_name, VALUES), effects, strict=True))
    listed = [
        {"name": name, "title": str(system), "tags": system.tags}
        | {
            "betting": betting_correlation(system, effects),
            "insurance": insurance_correlation(system),
        }
        for name, system in systems.items()
    ]
    if args.json:
        print_report(args, player_edge=edge, effects=by_card, systems=listed)
    else:
        print_rules(args)
        print(f"With the best play for the exact cards, the player's edge is {edge:+.4%}.")
        rows = [[card, f"{effect:+z.4%}"] for card, effect in by_card.items()]
        print_table([["Card removed", "Change in that edge"], *rows], "<>")
        rows = [["System", *by_card, "Betting", "Insurance", ""]]
        for (name, system), entry in zip(systems.items(), listed, strict=True):
            figures = f"{entry['betting']:z.3f}", f"{entry['insurance']:z.3f}"
            rows.append([name, *map(str, system.tags), *figures, "" if system.counts_aces else "*"])
        print_table(rows, "<" + ">" * (len(by_card) + 2) + "<")
        print("\nBetting and Insurance are correlations: 1 would follow the cards' worth exactly.")
        print("* No ace side count. These are meant to be played with one, and then bet better.")
    if args.out:
        from analysis.plots.removal import plot_removal

        save(args, "the plot", plot_removal(effects, rules, args.system))
