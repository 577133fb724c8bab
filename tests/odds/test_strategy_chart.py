"""Charts from functions, and what their cells cost."""

import random
import re

import pytest

from analysis.strategies import hit_to
from game.core import PLAYS, TABLES, Action
from game.odds import ROWS, UPCARDS, Chart, Row, basic_chart, chart_edge, parse_cell
from game.odds.chart import display
from game.odds.differences import differences_from_basic

HIT, STAND, DOUBLE, SPLIT, SURRENDER = PLAYS
STRIP = TABLES["strip"]


def random_chart(seed):
    pick = random.Random(seed).choice
    codes = ["H", "S", "Dh", "Ds", "Rh", "Rs"]
    pairs = [*codes, "Ph", "Ps", "Rph", "Pdh", "Dps"]
    return Chart.from_rule(lambda row, up: parse_cell(pick(pairs if row.kind == "pair" else codes)))


def test_three_ways_to_hit_to_15():
    by_rule = Chart.from_rule(lambda row, up: HIT if row.total.points < 15 else STAND)
    by_view = Chart.from_strategy(lambda view: HIT if view.total.points < 15 else STAND, STRIP)
    assert by_rule == by_view == hit_to(15)
    assert f"{chart_edge(STRIP, by_rule):.2%}" == "5.23%"


@pytest.mark.parametrize("answer", [None, "H", True, Action.INSURE])
def test_a_rule_that_gives_no_play(answer):
    with pytest.raises(ValueError, match=r"hard 5 against 2, such as Action\.HIT"):
        Chart.from_rule(lambda row, up: answer)


@pytest.mark.parametrize(
    "rules",
    [TABLES["classic"], TABLES["european"], STRIP.changed(play_split_aces=True, resplit_aces=True)],
)
def test_a_function_that_follows_a_chart_costs_the_same(rules):
    chart = random_chart(rules.decks + rules.max_hands)
    assert chart_edge(rules, lambda view: chart(view)) == pytest.approx(chart_edge(rules, chart))


@pytest.mark.parametrize(
    ("strategy", "why"),
    [
        (lambda view: HIT if view.hand.cards[0].value == 6 else STAND, "only a hand's total"),
        (lambda view: SPLIT if view.hand.pair and len(view.spot.hands) < 2 else STAND, "a split"),
        (lambda view: HIT if view.unseen[4] > 9 else STAND, "cards are left"),
        (lambda view: HIT if sum(view.discards) else STAND, "cards are left"),
        (lambda view: Action.INSURE if view.is_insurance else STAND, "takes insurance"),
        (lambda view: SPLIT, "not in view.legal. You can split only"),
        (lambda view: "hit", "must return an Action, such as Action.HIT, not 'hit'"),
    ],
)
def test_a_function_that_no_chart_can_follow(strategy, why):
    with pytest.raises(ValueError, match=why):
        chart_edge(STRIP, strategy)


def test_a_subclass_of_chart_is_priced_by_what_it_plays():
    class Stands(Chart):
        def __call__(self, view):
            return STAND

    assert chart_edge(STRIP, Stands(basic_chart(STRIP).cells)) == chart_edge(STRIP, hit_to(1))


def test_a_function_that_makes_a_chart_must_be_called():
    with pytest.raises(TypeError, match=r"call it, as in basic_chart\(rules\)"):
        chart_edge(STRIP, basic_chart)


@pytest.mark.parametrize("rules", [STRIP, TABLES["european"]])
def test_a_cell_costs_what_it_adds_to_the_edge(rules):
    basic, other = basic_chart(rules), random_chart(1)
    places = [*random.Random(2).sample(sorted(basic.cells), 10), (Row("pair", 8), 6)]
    chart = Chart({**basic.cells, **{place: other.cells[place] for place in places}})
    found = differences_from_basic(rules, chart)
    costs = {(each.row, each.up): each.cost for each in found}
    assert list(costs.values()) == sorted(costs.values(), reverse=True)
    assert 5 < len(costs.keys() & places) == len(costs)
    for place in places:
        alone = chart_edge(rules, Chart({**basic.cells, place: chart.cells[place]}))
        assert costs.get(place, 0) == pytest.approx(alone - chart_edge(rules, basic), abs=1e-12)


def test_what_the_rules_never_ask_is_no_difference():
    assert differences_from_basic(STRIP.changed(surrender=False), basic_chart(STRIP)) == []


def test_a_chart_shows_in_colour_in_a_notebook():
    chart = basic_chart(STRIP)
    cells = re.findall(r"<td style=\"background:rgb(\(.*?\)).*?>(\w+)</td>", chart._repr_html_())
    places = [(row, up) for row in ROWS for up in UPCARDS]
    assert cells == [(str(display.TINTS[chart.cells[at][0]]), chart.printed(*at)) for at in places]


def test_notes_keep_the_columns_straight():
    text = display.as_text(basic_chart(STRIP), {(Row("hard", 12), 3): "+2"})
    assert "Hard totals  2   3   4  " in text
    assert "         12  H   H   S   S   S   H   H   H   H   H\n                 +2\n" in text
