"""Checks of the solver's and the simulator's arguments, with messages that say what is wrong."""

import inspect
import math
import numbers
import reprlib
from collections.abc import Iterable, Mapping, Set
from itertools import islice
from operator import index
from typing import Any

from game.core import VALUES, Action, Rules, Strategy, View
from game.core.cards import value_name

MAX_SHOE = 100_000


def check_rules(rules: object) -> None:
    if not isinstance(rules, Rules):
        raise TypeError(
            f'rules must be a Rules, such as TABLES["strip"], not {reprlib.repr(rules)}'
        )


def check_strategy(strategy: Any) -> None:
    try:
        arguments = inspect.signature(strategy).bind("view").arguments
    except (TypeError, ValueError):
        raise TypeError(
            "a strategy is a Chart, or a function that takes one View and returns an Action, "
            f"which {strategy!r} is not"
        ) from None
    if "rules" in arguments:
        raise TypeError("that function makes a strategy: call it, as in basic_chart(rules)")


def ask(strategy: Strategy, view: View) -> Action:
    """A strategy's answer, checked to be legal. Any answer but INSURE declines insurance."""
    action = strategy(view)
    if not isinstance(action, Action):
        raise ValueError(f"a strategy must return an Action, such as Action.HIT, not {action!r}")
    if view.is_insurance and action is not Action.INSURE:
        return Action.DECLINE
    if action not in view.legal:
        cards = " ".join(value_name(card.value) for card in view.hand.cards)
        raise ValueError(
            f"the strategy chose {action} on {cards} against {value_name(view.up)}, which is not "
            f"in view.legal. {view.spot.refusal(action, view.rules, view.up)}"
        )
    return action


def checked_values(values: Iterable[int]) -> frozenset[int]:
    """The values that a face-down card may have, as a set."""
    found = frozenset(values) if isinstance(values, Iterable) else frozenset()
    if not found or not found <= set(VALUES):
        raise ValueError(
            f"a known card is a list of values from 1 (ace) to 10, not {reprlib.repr(values)}"
        )
    return frozenset(map(int, found))


def checked_shoe(shoe: Iterable[int]) -> tuple[int, ...]:
    """The shoe as a tuple; a ValueError if it is not ten counts of a sensible size."""
    try:
        counts = tuple(map(index, islice(shoe, len(VALUES) + 1)))
    except TypeError:
        counts = ()
    if isinstance(shoe, Mapping | Set) or len(counts) != len(VALUES) or min(counts) < 0:
        raise ValueError("a shoe is a list of ten whole numbers, 0 or more: aces, twos, ... tens")
    if sum(counts) > MAX_SHOE:
        raise ValueError(f"a shoe holds at most {MAX_SHOE:,} cards")
    return counts


def checked_whole(name: str, number: Any, least: int, most: int | None = None) -> int:
    """The argument as an int. It may also be a NumPy number, or a whole float such as 1e5."""
    is_real = isinstance(number, numbers.Real) and not isinstance(number, bool)
    if not (is_real and least <= number < (most or math.inf) + 1 and number == int(number)):
        span = f"{least:,} or more" if most is None else f"from {least:,} to {most:,}"
        raise ValueError(f"{name} must be a whole number, {span}, not {number!r}")
    return int(number)
