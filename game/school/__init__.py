"""The school: what there is to learn at a table, and how far a player has come. No pygame.

A *course* is all that one table's chart can teach, and a *question* is one thing that it can ask.
A *drill* is a few questions dealt as hands. A *miss* is a question that was answered wrongly, and
comes back. A student's *marks* are their best results.
"""

from game.coach.thumb import RuleOfThumb, rules_of_thumb

__all__ = ["RuleOfThumb", "rules_of_thumb"]
