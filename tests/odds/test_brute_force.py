"""The solver against the core's own rounds, dealt every possible way from small shoes."""

import random
from dataclasses import replace

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from game.core import ACE, TEN, VALUES, Action, Rules
from game.odds import Chart, action_values, chart_edge, parse_cell, solve
from game.odds.method.holdings import hand_of
from tests.odds import brute_force
from tests.odds.reference import without
from tests.strategies import PINNED, PINNED_BASE, any_rules, seeds

CELLS = ["H", "H", "S", "S", "Dh", "Ds", "D", "Rh", "R"]
PAIR_CELLS = ["H", "S", "D", "P", "P", "Ph", "Ps", "Ps", "Rp", "Dps"]


def exactly(number):
    return pytest.approx(number, abs=1e-11, rel=0)


def shoe_with(counts):
    return tuple(counts.get(value, 0) for value in VALUES)


def random_chart(seed):
    pick = random.Random(seed).choice
    return Chart.from_rule(
        lambda row, up: parse_cell(pick(PAIR_CELLS if row.kind == "pair" else CELLS))
    )


@st.composite
def small_shoes(draw):
    """Three values keep the checker quick. The low one can run out, but not the whole shoe."""
    low = draw(st.sampled_from([ACE, ACE, 2, 3, 4, 5]))
    middle, high = draw(st.integers(6, 8)), draw(st.sampled_from([TEN, TEN, 9]))
    return shoe_with(
        {
            low: draw(st.integers(2, 5)),
            middle: draw(st.integers(4, 8)),
            high: draw(st.integers(15, 16)),
        }
    )


def assert_values(rules, hand, up, unseen, chart, strategy, hands=1):
    assert action_values(rules, hand, up, unseen, chart, hands) == {
        action: exactly(brute_force.action_value(rules, hand, up, unseen, strategy, action, hands))
        for action in hand.legal_actions(rules, hands, up)
    }


@settings(max_examples=20)
@given(any_rules(), small_shoes(), seeds)
def test_the_edge_of_any_chart(rules, shoe, seed):
    chart = random_chart(seed)
    assert chart_edge(rules, chart, shoe) == exactly(
        brute_force.house_edge(rules, shoe, chart.action)
    )


@pytest.mark.parametrize("rules", PINNED.values(), ids=PINNED)
def test_every_choice_of_every_rule_changes_the_edge_as_it_should(rules):
    shoe = shoe_with({ACE: 4, 5: 5, TEN: 13})
    cells = {"hard 10": "Dh", "hard 15": "Rh", "soft 16": "Dh", "pair A": "Ph", "pair 5": "Ph"}
    chart = Chart.from_rule(lambda row, up: parse_cell(cells.get(str(row), "S")))
    edge = chart_edge(rules, chart, shoe)
    assert edge == exactly(brute_force.house_edge(rules, shoe, chart.action))
    assert edge != exactly(chart_edge(PINNED_BASE, chart, shoe))


@settings(max_examples=10)
@given(any_rules(), small_shoes())
def test_the_edge_of_the_best_play(rules, shoe):
    rules = replace(rules, max_hands=min(rules.max_hands, 3))
    expected = brute_force.house_edge(rules, shoe, brute_force.best_play(rules, shoe))
    assert solve(rules, shoe).house_edge == exactly(expected)


@settings(max_examples=80)
@given(any_rules(), small_shoes(), seeds)
def test_action_values_when_a_chart_follows(rules, unseen, seed):
    source, chart = random.Random(seed), random_chart(seed)
    first, second, third, up = source.choices([v for v in VALUES if unseen[v - 1]], k=4)
    cards = source.choice([[first, first], [first, first], [first, second], [first, second, third]])
    hands = source.choice([1, source.randint(1, rules.max_hands)])
    hand = hand_of(*cards, from_split=hands > 1)
    assume(not hand.is_finished(rules, hands))
    assert_values(rules, hand, up, unseen, chart, chart.action, hands)


@pytest.mark.parametrize("hole_card", [True, False])
@pytest.mark.parametrize("hands", [1, 2, 3])
@pytest.mark.parametrize("cell", ["Ph", "S"], ids=["resplit", "split against the chart"])
@pytest.mark.parametrize(("pair", "up"), [(ACE, TEN), (8, ACE)])
def test_splits_and_resplits(pair, up, cell, hands, hole_card):
    rules = Rules(resplit_aces=True, hole_card=hole_card)
    cells = {"pair": cell, "hard": "S", "soft": "Ds"}
    chart = Chart.from_rule(lambda row, up: parse_cell(cells[row.kind]))
    hand = hand_of(pair, pair, from_split=hands > 1)
    assert_values(rules, hand, up, shoe_with({ACE: 5, 8: 5, TEN: 9}), chart, chart.action, hands)


@pytest.mark.parametrize("hands", [1, 2])
@pytest.mark.parametrize(("pair", "up"), [(ACE, 7), (3, TEN), (7, ACE)])
def test_action_values_when_the_best_play_follows(pair, up, hands):
    rules, shoe = Rules(resplit_aces=True, max_hands=3), shoe_with({ACE: 3, 3: 3, 7: 5, TEN: 12})
    hand, unseen = hand_of(pair, pair, from_split=hands > 1), without(shoe, [pair, pair, up])
    assert_values(rules, hand, up, unseen, None, brute_force.best_play(rules, shoe), hands)


def test_a_shoe_that_is_just_large_enough_is_priced_as_it_is():
    rules, hand = Rules(max_hands=1), hand_of(TEN, 6)
    unseen = shoe_with({2: 2, 3: 1, 4: 1, 5: 1})  # 38 pips with the hand and the up card
    chart = Chart.from_rule(lambda row, up: (Action.HIT if row.number < 19 else Action.STAND,))
    assert_values(rules, hand, 6, unseen, chart, chart.action)
