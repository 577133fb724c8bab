from dataclasses import replace

import pytest
from hypothesis import given, settings

from game.core import ACE, TABLES, TEN, Action, Rules
from game.odds import ROWS, UPCARDS, Chart, Row, basic_chart, chart_edge, solve, stand_on_two
from game.odds.method.holdings import hand_of
from game.odds.method.player import OPENINGS
from tests.strategies import any_rules

STRIP = TABLES["strip"]


def test_the_chart_follows_the_rules():
    hand = hand_of(TEN, 5)
    for rules, action in (STRIP, Action.HIT), (replace(STRIP, h17=True), Action.SURRENDER):
        assert basic_chart(rules).action(hand, ACE, hand.legal_actions(rules)) is action


@pytest.mark.parametrize(
    ("table", "row", "up", "code"),
    [
        ("strip", Row("hard", 16), TEN, "Rh"),
        ("strip", Row("pair", 8), TEN, "Ph"),
        ("strip", Row("pair", 8), 6, "Ps"),
        ("strip", Row("pair", ACE), 6, "Ph"),
        ("tourist", Row("hard", 16), TEN, "H"),
        ("european", Row("hard", 11), TEN, "H"),
        ("classic", Row("pair", 8), 6, "S"),
    ],
)
def test_cells_read_as_in_the_usual_charts(table, row, up, code):
    assert basic_chart(TABLES[table]).code(row, up) == code


def test_the_cut_card_makes_no_new_chart():
    assert basic_chart(replace(STRIP, penetration=0.5)) is basic_chart(STRIP)


@settings(max_examples=6)
@given(any_rules())
def test_any_tables_chart_is_legal_and_close_to_the_best_play(rules):
    chart = basic_chart(rules)
    allowed = {row: {Action.STAND} for row in ROWS}
    for hand in OPENINGS:
        legal = hand.legal_actions(rules)
        allowed.get(Row.of(hand.total), set()).update(legal - {Action.SPLIT})
        if hand.pair:
            allowed[Row("pair", hand.pair)] |= legal
    assert all(set(chart.cells[row, up]) <= allowed[row] for row in ROWS for up in UPCARDS)
    assert 0 < chart_edge(rules, chart) - solve(rules).house_edge < 0.0006


def test_the_chart_follows_the_surrender_rules_and_plays_split_aces():
    early = basic_chart(Rules(hole_card=False, surrender=True))
    assert [early.code(Row("hard", total), ACE) for total in (7, 8, 12, 17)] == [
        "Rh",
        "H",
        "Rh",
        "Rs",
    ]
    assert [early.code(Row("hard", total), TEN) for total in (13, 14)] == ["H", "Rh"]
    rules = Rules(hole_card=False, surrender=True, surrender_ace=False, play_split_aces=True)
    chart = basic_chart(rules)
    assert not any(Action.SURRENDER in chart.cells[row, ACE] for row in ROWS)
    assert chart.code(Row("hard", 14), TEN) == "Rh"
    assert 0 < chart_edge(rules, chart) - solve(rules).house_edge < 0.0001


def test_a_chart_that_always_stands_agrees_with_the_odds_of_standing():
    rules = TABLES["classic"]
    scores = stand_on_two(rules).values()
    net = sum(score.chance * (score.win - (1 - score.win_or_push)) for score in scores)
    chart = Chart.from_rule(lambda row, up: (Action.STAND,))
    assert chart_edge(rules, chart) == pytest.approx(-net, abs=1e-12)
