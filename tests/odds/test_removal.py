import pytest

from game.core import TABLES, Rules
from game.odds import basic_chart, removal_effects, solve
from tests.odds.reference import rows


@pytest.mark.parametrize("row", rows("removal"), ids=lambda row: row["ruleset"])
def test_the_effects_of_removal(row):
    name = row["ruleset"]
    rules = Rules(decks=int(name[0]), h17="H17" in name, surrender="LS" in name)
    expected = [float(row[card]) / 100 for card in "A23456789T"]
    assert -100 * solve(rules).house_edge == pytest.approx(float(row["full_shoe_player_pct"]))
    assert removal_effects(rules) == pytest.approx(expected, abs=1e-8, rel=0)


def test_a_card_burnt_at_random_leaves_the_edge_of_a_chart_as_it_was():
    rules = TABLES["european"]
    effects = removal_effects(rules, basic_chart(rules))
    assert sum(map(float.__mul__, effects, rules.counts)) == pytest.approx(0, abs=1e-12)
    assert effects[4] > 0.001
