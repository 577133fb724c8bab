"""Seeded runs against the reference figures and the solver."""

import csv
import math
import statistics
import tracemalloc
from collections import Counter
from contextlib import closing
from dataclasses import replace
from itertools import islice

import numpy as np
import pytest

from analysis import strategies
from analysis.scores import SCORES, Proportion, by_score
from analysis.simulator import chunks
from analysis.simulator.results import Interval
from analysis.simulator.run import played_rounds, simulate
from game.core import TABLES, Action, Shoe, Table
from game.odds import chart_edge
from tests.odds.reference import chart_of, rows, rules_in

RULE_SETS = {row["ruleset"]: row for row in rows("house_edge")}
CLASSIC, TOURIST = TABLES["classic"], TABLES["tourist"]
STAND = strategies.stand_on_two(CLASSIC)


def assert_edge(results, expected, slack=0):
    assert results.house_edge == pytest.approx(expected, abs=3.5 * results.std_error + slack)


@pytest.mark.parametrize("name", ["6D_S17_D9_DAS_SP2_ENHC", "1D_H17_DA2_NDAS_SP4_6to5"])
def test_edges_from_a_fresh_shoe(name):
    rules = rules_in(RULE_SETS[name]).without_cut_card()
    results = simulate(rules, chart_of(name), 30_000_000, seed=1)
    assert_edge(results, float(RULE_SETS[name]["edge_pct_td_chart"]) / 100)


def test_the_cut_card_effect():
    name = "1D_H17_DA2_DAS_SP4_LS"
    edges = {
        int(row["cards_before_cut"]): float(row["edge_pct"]) / 100
        for row in rows("cut_card_edge")
        if row["ruleset"] == name
    }
    rules = replace(rules_in(RULE_SETS[name]), penetration=0.5)
    results = simulate(rules, chart_of(name), 80_000_000, seed=1)
    assert_edge(results, edges[26], slack=0.00005)
    assert results.house_edge - edges[1] > 6 * results.std_error


def test_the_spread_of_results():
    name, rounds = "6D_S17_DA2_DAS_SP2", 20_000_000
    exact = {
        float(row["net_result"]): float(row["probability"])
        for row in rows("round_outcomes")
        if row["ruleset"] == name
    }
    results = simulate(rules_in(RULE_SETS[name]).without_cut_card(), chart_of(name), rounds, seed=1)
    assert list(results.spread) == sorted(exact)
    for net, chance in exact.items():
        assert results.spread[net] == pytest.approx(
            chance * rounds, abs=4 * math.sqrt(chance * rounds)
        )
    mean = sum(net * chance for net, chance in exact.items())
    variance = sum((net - mean) ** 2 * chance for net, chance in exact.items())
    assert results.std_dev == pytest.approx(math.sqrt(variance), rel=0.001)


@pytest.mark.parametrize("name", ["stand", "mimic", "never-bust"])
def test_simple_strategies_agree_with_the_solver(name):
    rules = TABLES["downtown"].without_cut_card()
    chart = strategies.BUILT_IN[name](rules)
    assert_edge(simulate(rules, chart, 4_000_000, seed=1), chart_edge(rules, chart))


def test_standing_on_two_cards():
    games = 5_000_000
    shares = by_score(simulate(CLASSIC, STAND, games, seed=1))
    assert list(shares) == list(SCORES)
    for row in rows("stand_on_two"):
        win, win_or_push = shares[int(row["score"])]
        found = {"p_score": Proportion(win.games, games), "win": win, "win_or_push": win_or_push}
        for column, share in found.items():
            chance = float(row[column])
            error = math.sqrt(chance * (1 - chance) / share.games)
            assert share.value == pytest.approx(chance, abs=4 * error + 1e-9)


def test_the_standard_error_is_how_far_runs_differ():
    chart = strategies.mimic_the_dealer(TOURIST)
    runs = [simulate(TOURIST, chart, 16_000, seed, threads=1) for seed in range(250)]
    claimed = statistics.mean(run.std_error for run in runs)
    assert statistics.stdev(run.house_edge for run in runs) == pytest.approx(claimed, rel=0.12)


@pytest.mark.parametrize("rounds", [1, 2, 3, 1999, 2001, 123_457])
def test_exactly_the_rounds_asked_for_are_played(rounds):
    assert simulate(TOURIST, STAND, rounds, seed=1).rounds == rounds


def test_a_seed_gives_one_result_on_any_number_of_threads(monkeypatch):
    monkeypatch.setattr(chunks, "_cores", lambda: 64)
    one, three, many = (simulate(TOURIST, STAND, 500_000, 7, threads) for threads in (1, 3, 64))
    assert one == three == many != simulate(TOURIST, STAND, 500_000, 8)


def forty_chunks(progress, total):
    with closing(progress):
        return next(islice(progress, 39, None))


def test_an_endless_run_starts_at_once_in_little_memory():
    simulate(CLASSIC, STAND, 1, seed=1)
    tracemalloc.start()
    latest = simulate(CLASSIC, STAND, 10**15, seed=1, threads=2, follow=forty_chunks)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert latest.rounds > 100_000
    assert peak < 3_000_000


@pytest.mark.parametrize(
    ("name", "number"),
    [("rounds", n) for n in (0, 2.5, "10", None, math.inf, math.nan, True)]
    + [("seed", -1), ("threads", 0)],
)
def test_bad_numbers_are_named(name, number):
    with pytest.raises(ValueError, match=f"{name} must be a whole number"):
        simulate(CLASSIC, STAND, **{"rounds": 10, "seed": 1, name: number})


def test_numbers_may_be_floats_or_come_from_numpy():
    results = simulate(CLASSIC, STAND, 1e3, np.int64(1), np.float32(2))
    assert results == simulate(CLASSIC, STAND, 1000, 1)
    assert (type(results.rounds), type(results.seed)) == (int, int)


def test_the_statistics_of_a_few_rounds():
    results = simulate(TOURIST, STAND, 30, seed=1)
    nets = [played.net for played in played_rounds(TOURIST, STAND, 30, seed=1)]
    assert results.house_edge == pytest.approx(-statistics.mean(nets))
    assert results.std_dev == pytest.approx(statistics.stdev(nets))
    assert results.std_error == pytest.approx(statistics.stdev(nets) / math.sqrt(30))
    assert results.interval == Interval.around(results.house_edge, results.std_error)


@pytest.mark.parametrize("flags", ["", "--decks 1 --penetration 1"])
def test_the_rounds_in_a_csv_file_are_those_reported(cli, tmp_path, flags):
    line = f"simulate --rounds 6001 --seed 5 --json {flags}"
    report = cli(f"{line} --out rounds.csv").json
    assert report == cli(line).json
    with (tmp_path / "rounds.csv").open(encoding="utf-8", newline="") as file:
        rounds = list(csv.DictReader(file))
    assert [int(row["round"]) for row in rounds] == list(range(1, 6002))
    nets = Counter(float(row["net"]) for row in rounds)
    assert nets == {entry["net"]: entry["rounds"] for entry in report["results"]}
    assert sum(row["position"] == "0" for row in rounds) == int(rounds[-1]["shoe"])
    assert all(row["player"].count("|") == row["actions"].count("split") for row in rounds)


def test_a_listed_round_tells_what_happened():
    rules = TABLES["strip"]
    chart = strategies.basic(rules)
    unsplit = [each for each in played_rounds(rules, chart, 300, seed=1) if "|" not in each.player]
    for played in unsplit:
        mine, dealers = played.player.split(), played.dealer.split()
        order = [mine[0], dealers[0], mine[1], dealers[1], *mine[2:], *dealers[2:]]
        table = Table(rules, shoe=Shoe.stacked(" ".join(order)))
        table.deal(10_00)
        for action in played.actions.split():
            table.play(Action(action))
        assert (table.events[-1].net, table.shoe.position) == (played.net * 10_00, len(order))
        assert played.up == dealers[0]
    assert len(unsplit) > 250


def test_a_long_list_of_rounds_may_forget_what_it_has_seen(monkeypatch):
    chart = strategies.hit_to(17)
    rounds = list(played_rounds(TOURIST, chart, 4_500, seed=1))
    monkeypatch.setattr("analysis.simulator.played._MAX_PREFIXES", 0)
    assert list(played_rounds(TOURIST, chart, 4_500, seed=1)) == rounds


def test_how_many_rounds_are_listed(cli, tmp_path):
    status, _, err = cli("simulate --rounds 1e7 --out rounds.csv")
    assert (status, list(tmp_path.iterdir())) == (2, [])
    assert "at most 1,000,000 rounds, not 10,000,000" in err
    assert cli("simulate --table classic --strategy stand --out rounds.csv").status == 0
    assert (tmp_path / "rounds.csv").read_text(encoding="utf-8").count("\n") == 1 + 100_000


@pytest.mark.parametrize(
    ("hits", "games", "interval"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (29, 29, (0.8830, 1))],
)
def test_wilson_intervals(hits, games, interval):
    assert Proportion(hits, games).interval == pytest.approx(interval, abs=0.0001)
