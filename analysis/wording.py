"""Phrases that both the printed reports and the plots use."""

import textwrap
from collections.abc import Sequence

from game.core import Rules


def either(choices: Sequence[str]) -> str:
    return f"{', '.join(choices[:-1])} or {choices[-1]}"


def net_name(net: float) -> str:
    """A net result in bets, signed unless it is 0."""
    return f"{net:+g}" if net else "0"


def rule_lines(rules: Rules, width: int) -> list[str]:
    """The rules in lines of about `width` letters, which break only between two rules."""
    text = ", ".join(phrase.replace(" ", "_") for phrase in rules.summary())
    lines = textwrap.wrap(text, max(width, 1), break_long_words=False, break_on_hyphens=False)
    return [line.replace("_", " ") for line in lines]
