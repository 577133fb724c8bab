"""The coach: advice, grades, the ledger of luck and skill, and the count. No pygame.

*Advice* is the chart's play and the value of every play. A *grade* sets one play against it. A
*rule of thumb* is a sentence that settles some cells of the chart, in up to three *clauses*.
"""

from game.coach.advice import Advice, advice_for, advise
from game.coach.grading import Grade, RoundGrade, Verdict, grade, grade_round
from game.coach.house import table_edge
from game.coach.ledger import Tally

__all__ = [
    "Advice", "Grade", "RoundGrade", "Tally", "Verdict", "advice_for", "advise",
    "grade", "grade_round", "table_edge",
]  # fmt: skip
