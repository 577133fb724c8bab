"""What each single change of the rules would do to the house edge."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from analysis.wording import rule_flag
from game import odds
from game.core import Rules
from game.core.rulebook import RULEBOOK


class Effect(NamedTuple):
    change: str
    """The flags that make the change."""
    house_edge: float
    effect: float


def rule_effects(rules: Rules, chart_for: Callable[[Rules], odds.Chart]) -> list[Effect]:
    """Each change's edge, for a player who follows the chart that `chart_for` gives its rules."""
    base = odds.chart_edge(rules, chart_for(rules))
    changes = dict(single_changes(rules))
    # The solver keeps its work on the last shoe and dealer, so the rules that share them go first.
    in_turn = sorted(changes.values(), key=lambda other: _dealing(other) != _dealing(rules))
    edges = {other: odds.chart_edge(other, chart_for(other)) for other in in_turn}
    return [Effect(flags, edges[other], edges[other] - base) for flags, other in changes.items()]


def _dealing(rules: Rules) -> tuple[int, bool, bool]:
    return rules.decks, rules.h17, rules.naturals


def single_changes(rules: Rules) -> Iterator[tuple[str, Rules]]:
    """Each choice that would make a difference to a fresh shoe, with the rules that it gives."""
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
