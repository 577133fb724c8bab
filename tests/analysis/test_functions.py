"""A strategy that is a plain function is simulated right, whatever it reads."""

import random
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from analysis import strategies
from analysis.scores import by_score, score_records
from analysis.simulator.run import played_rounds, simulate
from game.core import TABLES, Action
from game.odds import chart_edge

RULES = replace(TABLES["strip"], max_hands=2)
HIT, STAND = Action.HIT, Action.STAND


def hit_to_15(view):
    return HIT if view.total.points < 15 else STAND


def test_a_function_of_the_total_is_its_chart():
    assert simulate(RULES, hit_to_15, 5e6, 1) == simulate(RULES, strategies.hit_to(15), 5e6, 1)


def test_a_function_may_ask_a_chart():
    chart = strategies.basic(RULES)
    assert simulate(RULES, lambda view: chart(view), 2e6, 1) == simulate(RULES, chart, 2e6, 1)


def test_a_function_may_insure():
    def insuring(view):
        return Action.INSURE if view.is_insurance else STAND

    rules = RULES.without_cut_card()
    insured, plain = (simulate(rules, each, 2e6, 1) for each in (insuring, lambda view: STAND))
    cost = 24 / 312 * (0.5 - 1.5 * 96 / 311)
    assert insured.house_edge - plain.house_edge == pytest.approx(cost, abs=0.0005)


def test_a_function_of_the_number_of_cards_is_fast():
    def one_card(view):
        return HIT if len(view.hand.cards) == 2 else STAND

    assert simulate(RULES, one_card, 2e6, 1).rounds == 2e6
    actions = {played.actions for played in played_rounds(RULES, one_card, 1000, 1)}
    assert {each.removeprefix("decline").strip() for each in actions} == {"", "hit", "hit stand"}


def on_a_seven(view):
    return HIT if view.hand.cards[-1].value == 7 else STAND


def test_a_function_of_the_exact_cards_is_followed():
    rounds = list(played_rounds(RULES, on_a_seven, 2500, seed=1))
    for played in rounds:
        assert played.player.split()[1:-1] == ["7"] * played.actions.count("hit")
        assert not (played.player.endswith("7") and played.actions.endswith("stand"))
    results = simulate(RULES, on_a_seven, 2500, seed=1)
    assert results.counts == Counter((each.score, each.net * 10) for each in rounds)
    assert results.std_error == pytest.approx(1 / 2500**0.5, rel=0.1)


def test_a_function_sees_the_real_shoe():
    sizes = set()

    def watching(view):
        sizes.add(sum(view.unseen))
        return STAND

    simulate(RULES, watching, 200, seed=1)
    assert min(sizes) < 100


def test_a_function_that_reads_the_shoe_has_the_exact_edge():
    rules = TABLES["tourist"].without_cut_card()
    chart = strategies.basic(rules)
    results = simulate(rules, lambda view: view.unseen and chart(view), 60_000, seed=1)
    assert results.house_edge == pytest.approx(chart_edge(rules, chart), abs=3 * results.std_error)


def test_results_and_charts_as_tidy_records():
    chart = strategies.basic(RULES)
    assert len(chart.records()) == 360
    assert {"kind": "soft", "number": 18, "up": 3, "play": "Ds"} in chart.records()
    results = simulate(RULES, chart, 1000, seed=1)
    (twenty,) = (each for each in score_records(results) if each["score"] == 20)
    assert (twenty["win"], twenty["win_exact"]) == (by_score(results)[20].win.value, None)


def swallowing(view):
    try:
        return HIT if view.unseen[0] > 30 else STAND
    except Exception:
        return STAND


COIN = random.Random(1)


@pytest.mark.parametrize(
    ("function", "reason"),
    [
        (on_a_seven, "reads view.hand.cards."),
        (lambda view: HIT if any(c.value == 5 for c in view.hand.cards) else STAND, "hand.cards"),
        (lambda view: HIT if view.hand.from_split else STAND, "reads view.hand.from_split"),
        (lambda view: HIT if view.up_card.suit.name == "CLUBS" else STAND, "view.up_card.suit"),
        (lambda view: HIT if len(view.face_up) == 9 else STAND, "reads view.face_up"),
        (lambda view: HIT if "7" in str(view.hand) else STAND, "reads view.hand."),
        (lambda view: HIT if view[4][0] > 30 else STAND, "reads view."),
        (lambda view: HIT if view.hand.cards * 2 == () else STAND, "the whole view"),
        (cache(lambda view: STAND), "reads view."),
        (swallowing, "reads view.unseen"),
        (lambda view: HIT if COIN.random() < 0.1 else STAND, "not always give the same answer"),
    ],
)
def test_a_long_run_of_a_function_that_looks_further_warns_first(function, reason):
    with pytest.raises(UserWarning, match="must be dealt card by card") as refusal:
        simulate(RULES, function, 1e7, seed=1)
    assert reason in str(refusal.value)


@pytest.mark.parametrize(
    ("function", "error", "message"),
    [
        (lambda view: "hit", ValueError, "must return an Action, such as Action.HIT, not 'hit'"),
        (lambda view: None, ValueError, "not None"),
        (lambda view: Action.SPLIT, ValueError, "split on .* only two cards of equal value"),
        (lambda view: Action.INSURE, ValueError, "not in view.legal. Insurance is offered only"),
        (lambda view: view.unseen and Action.SPLIT, ValueError, "not in view.legal"),
        (lambda hand, up: STAND, TypeError, "a function that takes one View"),
        (lambda: STAND, TypeError, "a function that takes one View"),
        ("basic", TypeError, "a strategy is a Chart, or a function"),
    ],
)
def test_a_bad_function_is_refused(function, error, message):
    with pytest.raises(error, match=message):
        simulate(RULES, function, 1000, seed=1)
