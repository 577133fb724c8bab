"""The exact house edge, and what each single rule change would do to it."""

import argparse
from collections.abc import Callable, Iterator
from typing import NamedTuple

from analysis import strategies
from analysis.commands import options
from analysis.commands.output import print_table
from analysis.commands.rule_flags import add_rules, print_report, print_rules, rules_from
from analysis.wording import rule_flag
from game import odds
from game.core import Rules
from game.core.cards import value_name
from game.core.rulebook import RULEBOOK


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--effects", action="store_true", help="price each single rule change")
    options.add_strategy(parser)
    add_rules(parser)


def run(args: argparse.Namespace) -> None:
    rules, strategy = rules_from(args), args.strategy
    edges = {
        "basic": odds.chart_edge(rules, strategies.basic(rules)),
        "composition": odds.solve(rules).house_edge,
    }
    labels = ["Basic strategy", "Best play for the exact cards"]
    if strategy.chart is not strategies.basic:
        edges["strategy"] = odds.chart_edge(rules, strategy.chart(rules))
        labels.append(f"Strategy {strategy.name}")
    differences = None
    if strategy.from_file:
        from game.odds.differences import differences_from_basic

        differences = differences_from_basic(rules, strategy.chart(rules))
    effects = _rule_effects(rules, strategy.chart) if args.effects else []

    if args.json:
        report = {"strategy": strategy.name, "house_edge": edges}
        if differences is not None:
            report["differences"] = [
                {"hand": str(row), "up": value_name(up), "play": play, "basic": basic, "cost": cost}
                for row, up, play, basic, cost in differences
            ]
        if args.effects:
            report["effects"] = [effect._asdict() for effect in effects]
        print_report(args, **report)
        return
    print_rules(args)
    rows = [[label, f"{edge:.4%}"] for label, edge in zip(labels, edges.values(), strict=True)]
    print_table([["Play", "House edge"], *rows], "<>")
    if differences:
        rows = [
            [f"{row} against {value_name(up)}", play, basic, f"{cost:+z.4%}"]
            for row, up, play, basic, cost in differences
        ]
        print_table([[f"Cells that differ: {len(rows)}", "Yours", "Basic", "Cost"], *rows], "<<<>")
    elif strategy.from_file:
        print("\nThe chart plays every hand as basic strategy does.")
    if effects:
        rows = [[change, f"{edge:.4%}", f"{effect:+z.4%}"] for change, edge, effect in effects]
        header = [f"Rule change (strategy: {strategy.name})", "House edge", "Effect"]
        print_table([header, *rows], "<>>")
    print("\nExact for a round from a fresh shoe, as a share of the initial bet.")
    if min(edges.values()) < 0:
        print("An edge below 0 is the player's.")
    if rules.has_cut_card:
        print("A cut card changes it a little: simulate --rounds 1e9 measures by how much.")


class RuleEffect(NamedTuple):
    change: str
    """The flags that make the change."""
    house_edge: float
    effect: float


def _rule_effects(rules: Rules, chart_for: Callable[[Rules], odds.Chart]) -> list[RuleEffect]:
    """The edge after each single rule change. `chart_for` gives the chart for any rules."""
    base = odds.chart_edge(rules, chart_for(rules))
    changes = dict(single_changes(rules))
    # The solver caches its last shoe and dealer, so the rules that share them go first.
    in_turn = sorted(changes.values(), key=lambda other: _dealing(other) != _dealing(rules))
    edges = {other: odds.chart_edge(other, chart_for(other)) for other in in_turn}
    return [
        RuleEffect(flags, edges[other], edges[other] - base) for flags, other in changes.items()
    ]


def _dealing(rules: Rules) -> tuple[int, bool, bool]:
    return rules.decks, rules.h17, rules.naturals


def single_changes(rules: Rules) -> Iterator[tuple[str, Rules]]:
    """Each rule change that matters to a fresh shoe: its flags, and the new rules."""
    for rule in RULEBOOK.values():
        for choice in () if rule.share else rule.choices:
            other = rules.changed(**{rule.name: choice})
            if other.summary() != rules.summary():
                changed = (
                    rule_flag(each, getattr(other, each.name))
                    for each in dict.fromkeys([rule, *RULEBOOK.values()])
                    if getattr(other, each.name) != getattr(rules, each.name)
                )
                yield " ".join(changed), other
