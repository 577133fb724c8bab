import random

import pytest

from game.coach import advice_for
from game.coach.cells import cell_at
from game.coach.drills import DRILL_HANDS, counting_drill, strategy_drill
from game.coach.situation import situation_name
from game.core import TABLES
from game.odds import basic_chart
from game.odds.chart import Row


@pytest.mark.parametrize("rules", TABLES.values(), ids=TABLES)
def test_a_drill_is_twenty_different_cells(rules):
    hands = strategy_drill(rules, basic_chart(rules), {}, random.Random(1))
    assert len({advice_for(hand).cell for hand in hands} - {None}) == DRILL_HANDS == 20
    assert all(sum(hand.unseen) == 52 * rules.decks - 3 for hand in hands)


def test_missed_cells_come_up_most_and_known_ones_least():
    rules = TABLES["strip"]
    chart = basic_chart(rules)
    streaks = {cell_at(rules, chart, row, up): 5 for row, up in chart.cells}
    missed, unseen, known = (cell_at(rules, chart, Row("hard", total), 2) for total in (13, 14, 15))
    streaks[missed] = 0
    del streaks[unseen]
    source = random.Random(2)
    names = [
        situation_name(hand)
        for _ in range(60)
        for hand in strategy_drill(rules, chart, streaks, source)
    ]
    times = [names.count(f"Hard {cell.row.number} v 2") for cell in (missed, unseen, known)]
    assert times[0] > 45 > times[1] > 10 > times[2]


def test_a_counting_drill_is_part_of_one_deck():
    cards = counting_drill(random.Random(1))
    assert 20 <= len(set(cards)) == len(cards) <= 30
