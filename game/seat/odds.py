"""The odds that screens ask for."""

from game import odds
from game.coach import Advice, RoundGrade, advice_for, grade_round, table_edge
from game.coach.house import side_edge
from game.core import DECK, PayTable, Record, Rules, Shoe, View
from game.odds.chart import Chart
from game.seat.worker import Worker


def _chart(rules: Rules) -> Chart:
    """Called on the worker's thread, so that no frame waits for NumPy to load."""
    return odds.basic_chart(rules)


class Odds(Worker):
    """Odds from a background thread. Each answer is None until ready: ask on a later frame."""

    def advice(self, view: View) -> Advice | None:
        return self.get(advice_for, view)

    def grades(self, record: Record) -> RoundGrade | None:
        return self.get(grade_round, record)

    def edge(self, rules: Rules) -> float | None:
        return self.get(table_edge, rules)

    def full_shoe_side_edge(self, pay_table: PayTable, rules: Rules) -> float | None:
        return self.get(side_edge, pay_table, rules, Shoe(DECK * rules.decks, 0, rules.cut))

    def chart(self, rules: Rules) -> Chart | None:
        return self.get(_chart, rules)

    def wait_for_chart(self, rules: Rules) -> Chart:
        return self.wait(_chart, rules)
