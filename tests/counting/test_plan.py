import random

import numpy as np
import pytest

from game.core import TABLES, Limits, Table
from game.counting import HI_LO, SYSTEMS, IndexStrategy
from game.counting.best_ramp import best_ramp
from game.counting.honest_counts import honest_counts
from game.counting.plan import play_at, read_plan
from game.odds import basic_chart
from tests.counting.plans import plan_of
from tests.helpers import any_play
from tests.odds.reference import rows


def test_the_ramp_scores_as_well_as_the_best_on_an_outside_simulation():
    lines = [r for r in rows("by_count") if r["play"] != "basic" and r["true_count"] != "all"]
    counts = [int(line["true_count"].lstrip("<=>")) for line in lines]
    often, edges, variances = (
        np.array([float(line[name]) for line in lines])
        for name in ("frequency_pct", "player_edge_pct", "variance")
    )

    def score(ramp):
        bets = np.array([ramp.bet(count) for count in counts])
        return (bets @ (often * edges)) ** 2 / (bets**2 @ (often * variances))

    best = best_ramp(counts, often * edges, often * variances, 12)
    assert score(plan_of().ramp) > 0.99 * score(best)


def test_kos_ramp_goes_by_the_running_count():
    """Its book raises from -4 with six decks, and +4 is a true count of +4 at any depth."""
    ramp = plan_of(system="ko").ramp
    assert [ramp.bet(count) for count in (-20, -6, 5)] == [1, 1, 12]
    assert ramp.bet(-2) > 1


def test_a_plan_comes_back_from_its_text():
    for plan in (plan_of(), plan_of(system="ko"), plan_of().against(7)._replace(minor=())):
        assert read_plan(plan.text) == plan
    assert (
        read_plan(plan_of()._replace(system=SYSTEMS["halves"]).text).system.title == "Wong Halves"
    )


@pytest.mark.parametrize(
    "text", ["", "{}", "[1]", "null", '[[1],"",""]', "[[],3,4,5]", "[1,2,3,4]"]
)
def test_text_that_is_no_plan(text):
    assert read_plan(text) is None


def test_a_bet_is_held_to_the_limit_and_the_bankroll():
    plan = plan_of()
    assert plan.bet(9, Limits(25_00, 500_00), 1000_00) == 300_00
    assert plan.bet(9, Limits(25_00, 100_00), 1000_00) == 100_00
    assert plan.bet(9, Limits(25_00, 500_00), 42_50) == 42_00


@pytest.mark.parametrize("count", [-7, -1, 0, 3, 9])
def test_one_play_is_the_whole_charts(count):
    rules, plan, source = TABLES["strip"], plan_of(), random.Random(count)
    chart, indices = basic_chart(rules), plan.taught + plan.minor
    strategy, table = IndexStrategy.at(count, chart, indices), Table(rules, 10**9)
    for _ in range(400):
        table.deal(10_00)
        while table.in_round:
            assert play_at(count, table.view, chart, indices) is strategy(table.view)
            table.play(any_play(table, source))


def test_every_half_deck_beside_the_truth_is_honest():
    for unseen in range(1, 313):
        nearest = max(0.5, round(unseen / 26) / 2)
        for running in range(-20, 21):
            assert running // nearest in honest_counts(HI_LO, running, unseen)
    assert list(honest_counts(HI_LO, 12, 156)) == [4]
    assert list(honest_counts(SYSTEMS["ko"], -3, 120, on_table=20)) == [-3]
