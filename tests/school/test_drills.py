import random
from collections import Counter

import pytest
from hypothesis import given, settings

from game.coach import advice_for
from game.coach.cells import row_of
from game.coach.situation import Situation
from game.core import TABLES, Action
from game.odds.chart import Row, parse_cell
from game.school.course import cell_prices, course_at
from game.school.drills import DrillMaker
from game.school.misses import name_of
from game.school.questions import Group, HandShape, group_of
from tests.strategies import any_rules

STRIP = TABLES["strip"]


def maker(rules, streaks=None, seed=1):
    return DrillMaker(course_at(rules), streaks or {}, 10_00, random.Random(seed))


def check_course(rules):
    course, source = course_at(rules), random.Random(1)
    for question in course.questions:
        view = question.deal(rules, 10_00, source)
        assert course.chart(view) is question.answer
        assert (row_of(view), view.up) == question.cell[:2]
        assert max(Counter(view.face_up).values()) <= rules.decks
        assert sum(view.unseen) == 52 * rules.decks - len(view.face_up)
    drills = maker(rules)
    for rule in course.rules_of_thumb:
        assert len(drills.rule(rule).hands) == 8, rule.text
    for group in course.groups:
        assert len(drills.group(group).hands) == 20
    assert all(
        len(drills.situation(Situation(*cell[:2])).hands) == 8
        for cell in [*course.cells.values()][::7]
    )


@pytest.mark.parametrize("rules", TABLES.values(), ids=TABLES)
def test_every_question_deals_its_own_cell_and_every_drill_is_full(rules):
    check_course(rules)


@given(any_rules())
@settings(max_examples=6, deadline=None)
def test_so_it_is_with_any_rules(rules):
    check_course(rules)


@pytest.mark.parametrize("group", [Group.HARD, Group.SOFT])
def test_a_group_has_long_hands_and_plays_that_are_not_allowed(group):
    chart, hands = course_at(STRIP).chart, maker(STRIP).group(group).hands
    assert {group_of(view, chart(view)) for view in hands} == {group}
    assert sum(len(view.hand.cards) > 2 for view in hands) >= 3
    assert sum(chart.cells[row_of(v), v.up][0] not in v.legal for v in hands) >= 3


@pytest.mark.parametrize("table", ["european", "strip"])
def test_pairs_include_those_that_cannot_be_split_again(table):
    hands = maker(TABLES[table]).group(Group.PAIRS).hands
    assert all(view.hand.pair for view in hands)
    assert sum(Action.SPLIT not in view.legal for view in hands) == 3


def test_no_one_key_passes_the_surrender_drill():
    answers = Counter(map(course_at(STRIP).chart, maker(STRIP).group(Group.SURRENDER).hands))
    assert answers[Action.SURRENDER] == 10


def test_a_table_has_only_the_groups_and_cells_that_it_can_ask():
    classic = course_at(TABLES["classic"])
    assert classic.groups == [Group.HARD, Group.SOFT]
    assert {row.number for row, _ in classic.cells if row.kind == "pair"} == {1, 2}
    assert Group.SURRENDER not in course_at(TABLES["downtown"]).groups


def test_a_rule_is_drilled_with_nothing_that_a_later_rule_teaches():
    course = course_at(STRIP)
    for number, rule in enumerate(course.rules_of_thumb[:-1]):
        hands = maker(STRIP).rule(rule).hands
        needed = [course.rule_for(row_of(v), v.up, course.chart(v)) for v in hands]
        assert needed.count(rule) >= 6
        assert max(map(course.rules_of_thumb.index, needed)) == number


def test_the_first_rule_is_drilled_mostly_with_the_cells_that_its_page_lights():
    rule = course_at(STRIP).rules_of_thumb[0]
    for seed in range(20):
        hands = maker(STRIP, seed=seed).rule(rule).hands
        assert sum((row_of(view), view.up) in rule.cells for view in hands) >= 6


def test_a_cell_is_drilled_among_its_neighbours():
    cell = course_at(STRIP).cells[Row("soft", 18), 2]
    names = Counter(
        Situation.of(view).name for view in maker(STRIP).situation(Situation(*cell[:2])).hands
    )
    assert names.pop("Soft 18 v 2") == 4
    assert names.keys() <= {"Soft 18 v 3", "Soft 17 v 2", "Soft 19 v 2"}


def test_no_one_key_passes_the_drill_of_a_cell_at_a_border():
    course = course_at(STRIP)
    for seed in range(20):
        hands = maker(STRIP, seed=seed).situation(Situation(Row("hard", 15), 9)).hands
        assert sum(course.chart(view) is Action.SURRENDER for view in hands) >= 2


@pytest.mark.parametrize("seed", range(5))
def test_a_miss_and_a_cell_are_asked_with_all_their_plays_allowed(seed):
    cell, drills = course_at(STRIP).cells[Row("hard", 14), 10], maker(STRIP, seed=seed)
    (view,) = drills.misses([name_of(cell, barred=False)]).hands
    assert view.legal >= {Action.DOUBLE, Action.SURRENDER}
    own = [
        view
        for view in drills.situation(Situation(*cell[:2])).hands
        if Situation.of(view).name == "Hard 14 v 10"
    ]
    assert sum(Action.SURRENDER in view.legal for view in own) >= 2


def test_missed_cells_come_up_most_and_known_ones_least():
    course = course_at(STRIP)
    streaks = dict.fromkeys(course.cells.values(), 5)
    missed, unseen, known = (course.cells[Row("hard", total), 2] for total in (14, 15, 16))
    streaks[missed] = 0
    del streaks[unseen]
    drills = maker(STRIP, streaks)
    seen = Counter(
        (row_of(view), view.up) for _ in range(60) for view in drills.group(Group.HARD).hands
    )
    assert seen[missed[:2]] > 45 > seen[unseen[:2]] > 8 > seen[known[:2]]


def test_the_insurance_drill_offers_even_money_too():
    hands = maker(STRIP).group(Group.INSURANCE).hands
    offers = [view for view in hands if view.is_insurance]
    assert [advice_for(view).action for view in offers] == [Action.DECLINE] * 4
    assert any(view.spot.even_money(STRIP) for view in offers)
    assert {view.up for view in hands} == {1}


@pytest.mark.parametrize("table", ["strip", "tourist"])
def test_a_cells_prices_put_the_charts_play_first(table):
    course = course_at(TABLES[table])
    dealt = {each.cell for each in course.questions if each.shape is HandShape.DEALT}
    for cell in sorted(dealt & course.borders)[::3]:
        values = cell_prices(course.rules, cell).values
        assert max(values, key=values.get) is parse_cell(cell.code)[0], cell


def test_a_cell_says_how_often_it_comes():
    prices = cell_prices(STRIP, course_at(STRIP).cells[Row("pair", 8), 6])
    assert prices.chance == pytest.approx(24 * 23 * 24 / (312 * 311 * 310))
    assert prices.rule.startswith("Always split")
