"""A function that is given the wrong kind of argument names it, before any long work."""

import pytest

from analysis import strategies
from analysis.chart_file import read_chart
from analysis.counter.comparison import ComparedGame
from analysis.counter.run import simulate_counter
from analysis.plots.chart import plot_chart
from analysis.plots.comparison import plot_comparison
from analysis.plots.indices import plot_indices
from analysis.plots.removal import plot_removal
from analysis.simulator.run import played_rounds, simulate
from analysis.trips.plan import TripPlan
from analysis.trips.run import simulate_trips
from game import counting, odds
from game.core import TABLES, Action, Hand, card_of
from game.odds.differences import differences_from_basic

RULES, CHART = TABLES["classic"], strategies.hit_to(15)
HAND = Hand.of(card_of(10), card_of(3))
UNSEEN, EFFECTS = [4] * 10, range(10)


@pytest.mark.parametrize(
    "call",
    [
        odds.solve,
        odds.basic_chart,
        odds.stand_on_two,
        odds.removal_effects,
        counting.compute_indices,
        lambda rules: odds.chart_edge(rules, CHART),
        lambda rules: odds.Chart.from_strategy(lambda view: Action.STAND, rules),
        lambda rules: odds.action_values(rules, HAND, 2, UNSEEN),
        lambda rules: odds.dealer_odds(rules, 2, UNSEEN),
        lambda rules: differences_from_basic(rules, CHART),
        lambda rules: read_chart("chart.csv", rules),
        lambda rules: counting.read_indices("indices.csv", rules),
        lambda rules: simulate(rules, CHART, 10, 1),
        lambda rules: played_rounds(rules, CHART, 10, 1),
        lambda rules: simulate_counter(rules, indices=(), seed=1),
        lambda rules: simulate_trips(rules, TripPlan(25), CHART, seed=1),
        lambda rules: plot_chart(CHART, rules),
        lambda rules: plot_indices((), rules),
        lambda rules: plot_removal(EFFECTS, rules),
    ],
)
def test_a_tables_name_is_not_its_rules(call):
    with pytest.raises(TypeError, match=r"rules must be a Rules, such as .*, not 'strip'"):
        call("strip")


@pytest.mark.parametrize(
    "call",
    [
        lambda chart: odds.chart_edge(RULES, chart),
        lambda chart: odds.action_values(RULES, HAND, 2, UNSEEN, chart),
        lambda chart: differences_from_basic(RULES, chart),
    ],
)
def test_a_function_will_do_for_a_chart_but_a_name_will_not(call):
    assert call(lambda view: CHART(view)) == call(CHART)
    with pytest.raises(TypeError, match="a strategy is a Chart, or a function"):
        call("basic")


def test_earlier_work_on_the_same_shoe_changes_only_the_rounding_of_removal_effects():
    """The latest shoe's chances are kept, summed in the batches that were first asked for."""
    odds.solve(RULES)
    effects = odds.removal_effects(RULES, lambda view: CHART(view))
    assert effects == pytest.approx(odds.removal_effects(RULES, CHART), abs=1e-14)
    with pytest.raises(TypeError, match="a strategy is a Chart, or a function"):
        odds.removal_effects(RULES, "basic")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: odds.action_values(RULES, [10, 6], 2, UNSEEN), "hand must be a Hand"),
        (lambda: counting.top_indices(RULES, "ko"), "system must be a System"),
        (lambda: counting.betting_correlation("ko", EFFECTS), "system must be a System"),
        (lambda: counting.insurance_correlation("ko"), "system must be a System"),
        (lambda: simulate_counter(RULES, "ko", indices=(), seed=1), "system must be a System"),
        (lambda: simulate_counter(RULES, ramp={0: 1}, seed=1), "ramp must be text"),
        (lambda: simulate_counter(RULES, indices="top", seed=1), "indices must be those of"),
        (lambda: simulate_counter(RULES, indices=False, seed=1), "indices must be those of"),
        (lambda: counting.read_indices("indices.csv", RULES, "ko"), "system must be a System"),
        (lambda: plot_comparison([]), "each as ComparedGame"),
        (lambda: simulate_trips(RULES, 25, seed=1), "plan must be a"),
        (lambda: simulate_trips(RULES, TripPlan(25), "basic", seed=1), "a strategy is a Chart"),
    ],
)
def test_the_argument_is_named(call, message):
    with pytest.raises(TypeError, match=message):
        call()


def test_a_risk_is_a_fraction_and_a_bankroll_is_not_negative():
    results = simulate_counter(RULES, ramp="0:1", indices=(), rounds=10, seed=1)
    with pytest.raises(ValueError, match="between 0 and 1"):
        results.bankroll_for(5)
    with pytest.raises(ValueError, match="0 units or more"):
        results.risk_of_ruin(-1)
    for amount in (0, -5, float("nan")):
        with pytest.raises(ValueError, match="bankroll must be above 0"):
            ComparedGame.counted("flat", results, bankroll=amount)
