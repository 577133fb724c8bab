"""Hypothesis strategies that tests of several packages share."""

from dataclasses import replace

from hypothesis import example
from hypothesis import strategies as st

from game.core import Rules
from game.core.rulebook import RULEBOOK

PINNED_BASE = Rules(surrender=True, max_hands=3)
PINNED = {
    f"{name}={choice}": replace(PINNED_BASE, **{name: choice})
    for name, rule in RULEBOOK.items()
    if name not in ("decks", "penetration")
    for choice in rule.choices
    if choice != getattr(PINNED_BASE, name)
}
"""Every choice of every rule of play, each changed alone, so that chance can leave none untried."""


def pinned(test):
    """Run a property test of `(rules, seed)` on each of `PINNED` too."""
    for seed, rules in enumerate(PINNED.values()):
        test = example(rules, seed)(test)
    return test


def any_rules():
    choices = {name: st.sampled_from(rule.choices) for name, rule in RULEBOOK.items()}
    # Hypothesis favours the first of a list, and these find the most.
    choices["max_hands"] = st.sampled_from([4, 3, 2, 1])
    choices["penetration"] = st.sampled_from([1, 0, 0.5, 0.75, 0.95])
    return st.builds(Rules, **choices)


seeds = st.integers(0, 2**32)
