"""Telling a caller which argument is of the wrong kind, before it fails somewhere deep."""

import inspect
from typing import Any

from game.core import Rules


def check_rules(rules: object) -> None:
    if not isinstance(rules, Rules):
        raise TypeError(f'rules must be a Rules, such as TABLES["strip"], not {rules!r}')


def check_strategy(strategy: Any) -> None:
    try:
        inspect.signature(strategy).bind("view")
    except (TypeError, ValueError):
        raise TypeError(
            "a strategy is a Chart, or a function that takes one View and returns an Action, "
            f"which {strategy!r} is not"
        ) from None
