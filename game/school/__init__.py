"""The school: what there is to learn at a table, and how far a player has come. No pygame."""

from game.coach.thumb import RuleOfThumb, rules_of_thumb

__all__ = ["RuleOfThumb", "rules_of_thumb"]
