"""The flags that choose a table and change its rules. They are generated from the rulebook."""

import argparse
import re
from contextlib import suppress
from dataclasses import asdict
from decimal import Decimal, DecimalException

from analysis.commands import options
from analysis.commands.output import print_json, print_phrases
from analysis.wording import rule_flag
from game.core import TABLES, Rules
from game.core.rulebook import RULEBOOK

_MIN_PERCENT = 10
"""A bare number from 1 up to this may as well be a number of decks, so it is refused."""


def add_rules(parser: argparse.ArgumentParser, table: str = "strip") -> None:
    text = "--no-hole-card drops the table's surrender; with --surrender it is early surrender."
    group = parser.add_argument_group("rules", text)
    text = f"the rules to start from (default: {table})"
    group.add_argument("--table", type=str.lower, choices=TABLES, help=text)
    parser.set_defaults(default_table=table)
    for rule in RULEBOOK.values():
        flag, text = rule_flag(rule), rule.help[0].lower() + rule.help[1:-1]
        if rule.is_switch:
            either = group.add_mutually_exclusive_group()
            for value in (True, False):
                phrase = rule.words(Rules().changed(**{rule.name: value})).phrase
                flag, text = rule_flag(rule, value), f"{phrase}. {rule.help}" if value else phrase
                either.add_argument(
                    flag, dest=rule.name, action="store_const", const=value, help=text
                )
        elif rule.share:
            text = "the share of the shoe dealt, such as 0.75, 75%% or 4.5/6; 0 always shuffles"
            options.add(group, flag, "SHARE", _share, text)
        else:
            kind = int if isinstance(rule.choices, range) else str.lower
            group.add_argument(flag, type=kind, choices=rule.choices, help=text)


def rules_from(args: argparse.Namespace) -> Rules:
    changes = {name: value for name in RULEBOOK if (value := getattr(args, name)) is not None}
    return TABLES[args.table or args.default_table].changed(**changes)


def assumed_rules(args: argparse.Namespace) -> list[str]:
    """The names of the rules in force that neither `--table` nor a flag of their own has set."""
    in_force = () if args.table else rules_from(args).in_force()
    return [name for name in in_force if getattr(args, name) is None]


def rules_report(args: argparse.Namespace) -> dict[str, object]:
    """What a command's JSON says about the rules."""
    return {"rules": asdict(rules_from(args)), "assumed": assumed_rules(args)}


def print_report(args: argparse.Namespace, **report: object) -> None:
    """Print a command's JSON, with its rules first."""
    print_json(rules_report(args) | report)


def print_rules(args: argparse.Namespace) -> None:
    """Print the rules that were asked for, and separately those that were assumed."""
    in_force, assumed = rules_from(args).in_force(), assumed_rules(args)
    given = [
        words.phrase
        for name, words in in_force.items()
        if getattr(args, name) is not None or (args.table and not words.usual)
    ]
    rest = [in_force[name].phrase for name in assumed if not in_force[name].usual]
    print_phrases("Rules", given or rest)
    if rest:
        source = f"as at --table {args.default_table}"
        print_phrases("Assumed", [*(rest if given else ["all of these"]), source])


def _share(text: str) -> float:
    """Read a share as a fraction, in percent, or as so many decks out of so many.

    >>> _share("0.75"), _share("75%"), _share("75"), _share("1"), _share("4.5/6")
    (0.75, 0.75, 0.75, 1.0, 0.75)
    """
    dealt, *whole = re.split(
        r"/|(?:out )?of", text.replace("½", ".5").replace(",", "."), maxsplit=1
    )
    with suppress(DecimalException):
        share = Decimal(dealt.strip().removesuffix("%"))
        if whole:
            share /= Decimal(re.sub(r"decks?", "", whole[0]))
        elif "%" in text or share >= _MIN_PERCENT:
            share /= 100
        if 0 <= share <= 1:
            return float(share)
    raise ValueError(f"{text!r} is not a share of the shoe from 0 to 1, such as 0.75, 75% or 4.5/6")
