"""The counting ladder: eight rungs, from single cards to a shoe at a full table. No pygame."""

from game.school.counting.progress import KEY, LadderProgress, ladder_progress

__all__ = ["KEY", "LadderProgress", "ladder_progress"]
