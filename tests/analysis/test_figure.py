"""The figure, under other rules and strategies."""

import csv

import pytest


def test_the_defaults_are_standing_at_the_classic_table(cli):
    spelt = cli("--json --seed 1 --table classic --strategy stand").json
    assert cli("--json --seed 1").json | {"assumed": []} == spelt


def test_the_rules_reach_the_games(cli):
    """A 21 can be tied, but a natural at a table that pays for it beats the dealer's drawn 21."""
    plain, paid = (cli(f"--json --seed 1 {flag}").json["scores"][-1] for flag in ("", "--pays 3:2"))
    assert plain["win"] == pytest.approx(0.8867, abs=0.015)
    assert paid["win"] == pytest.approx(1 - 2 * 3 * 15 / (50 * 49), abs=0.01)


def test_hitting_to_17_is_mimicking_the_dealer(cli):
    mimic, hitter = (cli(f"--json --seed 1 --strategy {n}").json for n in ("mimic", "Hit-to-17"))
    assert hitter == mimic | {"strategy": "hit-to-17"}
    assert "Exact" not in cli("--trials 100 --strategy hit-to-17 --no-show").out


@pytest.mark.parametrize("name", ["hit-to-N", "hit-to-22", "hit-to-0", "hit-to-"])
def test_a_total_that_cannot_be_hit_to(cli, name):
    assert "needs a total up to 21" in cli(f"--strategy {name}").err


@pytest.mark.parametrize("strategy", ["stand", "hit-to-12"])
def test_the_numbers_as_csv(cli, tmp_path, strategy):
    scores = cli(f"--json --trials 60 --seed 1 --strategy {strategy} --out n.csv").json["scores"]
    with (tmp_path / "n.csv").open(encoding="utf-8", newline="") as file:
        lines = list(csv.DictReader(file))
    for entry, line in zip(scores, lines, strict=True):
        assert {name: float(line[name]) if line[name] else None for name in entry} == entry
        assert bool(line["win_exact"]) == (strategy == "stand")
    twenty = lines[-2]
    assert float(twenty["win_low"]) < float(twenty["win"]) <= float(twenty["win_high"])
