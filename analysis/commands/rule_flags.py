"""The flags that choose a table and change its rules. They follow from the rulebook."""

import argparse
from decimal import Decimal, DecimalException

from analysis.commands.options import reading
from analysis.wording import rule_flag
from game.core import TABLES, Rules
from game.core.rulebook import RULEBOOK, Rule

_LEAST_PERCENT = 10
"""A bare number from 1 up to this may as well be a number of decks, so it is refused."""


def add_rules(parser: argparse.ArgumentParser, table: str = "strip") -> None:
    group = parser.add_argument_group(
        "rules",
        "--no-hole-card drops the table's surrender; with --surrender it is early surrender.",
    )
    group.add_argument(
        "--table",
        type=str.lower,
        choices=TABLES,
        default=table,
        help=f"the rules to start from (default: {table})",
    )
    for rule in RULEBOOK.values():
        flag, text = rule_flag(rule), rule.help[0].lower() + rule.help[1:-1]
        if rule.is_switch:
            either = group.add_mutually_exclusive_group()
            for value in (True, False):
                either.add_argument(
                    rule_flag(rule, value),
                    dest=rule.name,
                    action="store_const",
                    const=value,
                    help=_switch_help(rule, value),
                )
        elif rule.share:
            text = "the share of the shoe dealt, such as 0.75 or 75%%; 0 shuffles every round"
            group.add_argument(flag, type=reading(_share), metavar="SHARE", help=text)
        else:
            kind = int if isinstance(rule.choices, range) else str.lower
            group.add_argument(flag, type=kind, choices=rule.choices, help=text)


def rules_from(args: argparse.Namespace) -> Rules:
    changes = {name: value for name in RULEBOOK if (value := getattr(args, name)) is not None}
    return TABLES[args.table].changed(**changes)


def _switch_help(rule: Rule, value: bool) -> str:
    phrase = rule.words(Rules().changed(**{rule.name: value})).phrase
    return f"{phrase}. {rule.help}" if value else phrase


def _share(text: str) -> float:
    """Read a share as a fraction or in percent.

    >>> _share("0.75"), _share("75%"), _share("75"), _share("1")
    (0.75, 0.75, 0.75, 1.0)
    """
    try:
        number = Decimal(text.strip().removesuffix("%"))
        share = number / 100 if "%" in text or number >= _LEAST_PERCENT else number
        if 0 <= share <= 1:
            return float(share)
    except DecimalException:
        pass
    raise ValueError(f"{text!r} is not a fraction from 0 to 1 or a percentage, such as 0.75 or 75%")
