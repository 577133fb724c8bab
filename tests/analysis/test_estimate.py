"""The game's figures for a counter, and the computed indices, against `count`'s simulation."""

import pytest

from analysis.counter.run import simulate_counter
from game.core import TABLES
from game.counting import HI_LO, published_indices, top_indices
from game.counting.plan import BEST_RAMP, IndexSet
from tests.counting.plans import plan_of

ROUNDS = 300_000


@pytest.mark.parametrize("table", [name for name in TABLES if TABLES[name].has_cut_card])
def test_the_games_win_and_best_ramp_are_those_of_count(table):
    plan = plan_of(table, indices=IndexSet.COMPUTED, ramp=BEST_RAMP)
    results = simulate_counter(TABLES[table], rounds=ROUNDS, seed=1)
    assert results.ramp == plan.ramp
    assert 100 * plan.winnings.mean == pytest.approx(results.win_per_100, abs=0.2)
    assert plan.winnings.variance**0.5 == pytest.approx(results.std_dev, rel=0.03)
    assert plan.winnings.wins is results.wins


@pytest.mark.parametrize(("decks", "penetration"), [(1, 0.6), (2, 0.65)])
def test_the_computed_indices_win_more_than_the_published_with_few_decks(decks, penetration):
    rules = TABLES["strip"].changed(decks=decks, penetration=penetration, max_hands=1)
    computed, published = (
        simulate_counter(rules, ramp="0:1 1:2 2:4 3:8 4:12", indices=each, rounds=ROUNDS, seed=1)
        for each in (top_indices(rules, HI_LO), published_indices())
    )
    assert computed.win_per_100 > published.win_per_100
