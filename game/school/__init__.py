"""The school: what there is to learn at a table. No pygame."""

from game.coach.thumb import RuleOfThumb, rules_of_thumb

__all__ = ["RuleOfThumb", "rules_of_thumb"]
