import random

import pytest

from game.coach import advise, grade, grade_round
from game.coach.cells import cell_at
from game.coach.knowledge import evidence
from game.coach.situation import Situation
from game.core import TABLES, Action, Record
from game.odds import Row, basic_chart
from game.school.course import course_at
from game.school.drills import DrillMaker
from tests.helpers import dealt


def test_help_earns_no_credit():
    table = dealt("2 9 3 T 4 T", "HHS")
    graded = grade_round(Record.of(table, helped=frozenset({1})))
    assert (graded.decisions, graded.mistakes) == (2, ())
    assert [evidence(each) is not None for each in graded.grades] == [True, False, True]


def test_a_mistake_made_with_help_still_costs_and_still_marks_its_cell():
    graded = grade_round(Record.of(dealt("T 9 3 T", "S"), helped=frozenset({0})))
    assert (graded.decisions, graded.mistakes) == (0, ())
    assert graded.choices < -100
    assert evidence(graded.grades[0]) == (graded.grades[0].advice.cell, False)


@pytest.mark.parametrize(
    ("cards", "first", "second", "shared"),
    [
        ("5 2 4 T", "classic", "strip", False),  # Both hit 9 against 2, but only one could double.
        ("T 9 3 T", "downtown", "strip", False),  # Both hit, but only one could surrender.
        ("T 9 3 T", "downtown", "tourist", True),
        ("T 9 3 T", "classic", "european", True),
        ("5 2 4 T", "european", "downtown", False),  # The same choices, and other answers.
    ],
)
def test_a_cell_is_shared_only_where_it_asks_the_same_question(cards, first, second, shared):
    one, other = (advise(dealt(cards, table=name)).cell for name in (first, second))
    assert (one == other) == shared


def test_a_long_hand_marks_the_cell_that_the_chart_shows():
    rules = TABLES["strip"]
    cell = cell_at(rules, basic_chart(rules), Row("hard", 13), 9)
    assert evidence(grade(dealt("5 9 4 T 4", "H").view, Action.HIT)) == (cell, True)


@pytest.mark.parametrize(("cards", "value"), [("2 9 2 T", 2), ("A 9 A T", 1)])
def test_twos_and_aces_that_cannot_be_split_are_marked_and_drilled(cards, value):
    rules = TABLES["classic"]
    chart = basic_chart(rules)
    cell = cell_at(rules, chart, Row("pair", value), 9)
    assert evidence(grade(dealt(cards, table="classic").view, Action.HIT)) == (cell, True)
    drill = DrillMaker(course_at(rules), {}, 10_00, random.Random(1)).situation(
        Situation(*cell[:2])
    )
    assert any((view.hand.pair, view.up) == (value, 9) for view in drill.hands)
