"""How well the player knows each cell of a chart."""

from collections.abc import Mapping
from enum import Enum

from game.coach.advice import Cell
from game.coach.grading import Grade, Verdict

KNOWN_STREAK = 3

Streaks = Mapping[Cell, int]
"""For each cell that has come up, the right plays in a row since it was last missed."""


class Knowledge(Enum):
    UNSEEN = "not seen yet"
    MISSED = "missed last time"
    LEARNING = "right last time"
    KNOWN = f"right {KNOWN_STREAK} times running"


def knowledge(streaks: Streaks, cell: Cell) -> Knowledge:
    if cell not in streaks:
        return Knowledge.UNSEEN
    if streaks[cell] >= KNOWN_STREAK:
        return Knowledge.KNOWN
    return Knowledge.LEARNING if streaks[cell] else Knowledge.MISSED


def evidence(graded: Grade) -> tuple[Cell, bool] | None:
    """The cell that a decision tested, and whether it was known. Beating the chart tests none."""
    if graded.advice.cell is None or graded.verdict is Verdict.BETTER:
        return None
    return graded.advice.cell, graded.verdict is Verdict.RIGHT
