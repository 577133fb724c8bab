"""How well the player knows each cell of a chart."""

from collections.abc import Mapping
from enum import Enum

from game.coach.cells import ChartCell
from game.coach.grading import Grade, Verdict
from game.odds.chart import parse_cell

KNOWN_STREAK = 3

Streaks = Mapping[ChartCell, int]
"""For each cell that has come up, the right plays in a row since it was last missed."""


class Knowledge(Enum):
    UNSEEN = "not seen yet"
    MISSED = "missed last time"
    LEARNING = "right last time"
    KNOWN = f"right {KNOWN_STREAK} times running"


def knowledge(streaks: Streaks, cell: ChartCell) -> Knowledge:
    if cell not in streaks:
        return Knowledge.UNSEEN
    if streaks[cell] >= KNOWN_STREAK:
        return Knowledge.KNOWN
    return Knowledge.LEARNING if streaks[cell] else Knowledge.MISSED


def evidence(graded: Grade) -> tuple[ChartCell, bool] | None:
    """The cell that a decision tested and whether the player knew it, or None.

    A play that beats the chart tests nothing. Nor does a right play that had help, or one made when
    the cell's first choice was not allowed.
    """
    cell, right = graded.advice.cell, graded.verdict is Verdict.RIGHT
    if cell is None or not graded.advice.priced or graded.verdict is Verdict.BETTER:
        return None
    if right and (graded.helped or graded.played is not parse_cell(cell.code)[0]):
        return None
    return cell, right
