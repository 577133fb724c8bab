"""The flags that choose a table and change its rules."""

import argparse
from collections.abc import Iterator, Mapping
from dataclasses import fields
from decimal import Decimal, DecimalException
from typing import Any

from analysis.commands.options import reading
from game.core import TABLES, Rules
from game.core.rules import DECKS, DOUBLINGS, MAX_HANDS, PAYOUTS

_ON_AND_OFF = (True, False)
_RULES: dict[str, tuple[tuple[Any, ...], str]] = {
    "decks": (tuple(DECKS), "decks in the shoe"),
    "h17": (_ON_AND_OFF, "the dealer hits soft 17 / the dealer stands on all 17s"),
    "double": (DOUBLINGS, "the two-card hands that may double"),
    "das": (_ON_AND_OFF, "double after a split / no double after a split"),
    "max_hands": (tuple(MAX_HANDS), "the most hands that splits may make"),
    "resplit_aces": (_ON_AND_OFF, "aces may split again / aces split only once"),
    "surrender": (_ON_AND_OFF, "late surrender / no surrender"),
    "surrender_ace": (_ON_AND_OFF, "surrender against any card / none against an ace"),
    "play_split_aces": (_ON_AND_OFF, "split aces may hit and double / they get one card each"),
    "hole_card": (_ON_AND_OFF, "the dealer peeks at a hole card / no peek, so no surrender"),
    "pays": (PAYOUTS, "what a blackjack pays; with none it is just a 21"),
}
"""Each rule's values and help. Penetration is apart, as no fresh shoe's odds depend on it."""


def add_rules(parser: argparse.ArgumentParser, table: str = "strip") -> None:
    group = parser.add_argument_group("rules")
    group.add_argument(
        "--table",
        type=str.lower,
        choices=TABLES,
        default=table,
        help=f"the rules to start from (default: {table})",
    )
    for name, (values, meaning) in _RULES.items():
        if values is _ON_AND_OFF:
            either = group.add_mutually_exclusive_group()
            for value, text in zip(values, meaning.split(" / "), strict=True):
                either.add_argument(
                    _flag(name, value), dest=name, action="store_const", const=value, help=text
                )
        else:
            kind = int if isinstance(values[0], int) else str.lower
            group.add_argument(_flag(name), type=kind, choices=values, help=meaning)
    group.add_argument(
        "--penetration",
        type=reading(_fraction),
        metavar="FRACTION",
        help="the share of the shoe dealt before a shuffle; 0 shuffles every round",
    )


def rules_from(args: argparse.Namespace) -> Rules:
    given = {field.name: getattr(args, field.name) for field in fields(Rules)}
    changes = {name: value for name, value in given.items() if value is not None}
    return _changed(TABLES[args.table], changes)


def single_changes(rules: Rules) -> Iterator[tuple[str, Rules]]:
    """Each flag that would make a difference to `rules`, and the rules that it would give."""
    for name, (values, _) in _RULES.items():
        for value in values:
            try:
                other = _changed(rules, {name: value})
            except ValueError:  # Surrender, at a table with no hole card.
                continue
            if other.summary() != rules.summary():
                yield _flag(name, value), other


def _changed(rules: Rules, changes: Mapping[str, Any]) -> Rules:
    if changes.get("surrender") and not changes.get("hole_card", rules.hole_card):
        raise ValueError("--surrender needs --hole-card: late surrender comes after the peek")
    return rules.changed(**changes)


def _flag(name: str, value: object = None) -> str:
    """The words that set a rule, or with no value just its flag."""
    word = name.replace("_", "-")
    if value is False:
        return "--s17" if name == "h17" else f"--no-{word}"
    return f"--{word}" if value is None or value is True else f"--{word} {value}"


def _fraction(text: str) -> float:
    try:
        return float(Decimal(text.removesuffix("%")) / (100 if text.endswith("%") else 1))
    except DecimalException:
        raise ValueError(f"{text!r} is not a fraction, such as 0.75 or 75%") from None
