"""The words and colours for totals, outcomes and verdicts, the same on every screen."""

from game.coach import Verdict
from game.core import BLACKJACK, Outcome, Total
from sprites.palette import GOLD, INK, LIME, NIGHT, PAPER, RED_DARK, ROSE, SKY, SLATE

VERDICT_COLOURS = {
    Verdict.RIGHT: LIME,
    Verdict.BETTER: LIME,
    Verdict.CLOSE: SKY,
    Verdict.UNPRICED: SKY,
    Verdict.MISTAKE: ROSE,
}
OUTCOME_COLOURS = {
    Outcome.NATURAL: (GOLD, INK),
    Outcome.WIN: (LIME, INK),
    Outcome.PUSH: (SLATE, PAPER),
    Outcome.LOSE: (NIGHT, ROSE),
    Outcome.BUST: (RED_DARK, PAPER),
    Outcome.SURRENDER: (NIGHT, ROSE),
}


def total_text(total: Total) -> str:
    if total.bust:
        return f"{total.points} · Bust"
    return f"Soft {total.points}" if total.soft and total.points < BLACKJACK else str(total.points)
