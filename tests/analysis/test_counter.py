"""The counter's simulation against the reference figures, and the `count` command."""

import math
import re
from itertools import combinations_with_replacement
from pathlib import Path

import numpy as np
import pytest

from analysis.counter.run import simulate_counter
from analysis.plots.counter import plot_counter
from analysis.simulator import chunks
from game.core import TABLES
from game.counting import INSURANCE, System, read_indices
from game.counting.best_ramp import best_ramp
from game.counting.ramp import Ramp
from tests.odds.reference import rows

STRIP = TABLES["strip"]
I18 = read_indices(Path(__file__).parents[1] / "data" / "i18_fab4.csv")
SCENARIOS = {row["scenario"]: row for row in rows("ramps")}
QUICK = "count --max-hands 1 --indices none --seed 1"


@pytest.fixture(scope="module")
def runs():
    found = {}
    for name in ("ramp_basic", "ramp_i18_fab4", "ko_running"):
        row = SCENARIOS[name]
        indices = [] if row["insure_at"] == "none" else [i for i in I18 if i.place == INSURANCE]
        found[name] = simulate_counter(
            STRIP,
            System.from_text(row["tags_A_to_T"]),
            ramp=row["ramp"],
            indices=I18 if row["plays"] == "i18_fab4" else indices,
            rounds=40_000_000,
            seed=1,
        )
    return found


@pytest.mark.parametrize("name", ["ramp_basic", "ramp_i18_fab4", "ko_running"])
def test_whole_scenarios(runs, name):
    results, row = runs[name], SCENARIOS[name]
    error = math.hypot(results.std_error, float(row["win_se"]))
    assert results.win_per_100 == pytest.approx(float(row["win_per_100"]), abs=3.5 * error)
    # The reference's errors are for 25 times as many rounds.
    for found, column in ((results.std_dev, "sd"), (results.mean_bet, "mean_bet")):
        expected = float(row.get(column) or row[f"{column}_per_round"])
        assert found == pytest.approx(expected, abs=3.5 * 5.1 * float(row[f"{column}_se"]))
    assert results.std_error == pytest.approx(100 * results.std_dev / 40e6**0.5, rel=0.03)


@pytest.mark.parametrize(
    ("name", "play"), [("ramp_basic", "basic"), ("ramp_i18_fab4", "i18_fab4_insurance")]
)
def test_results_by_count(runs, name, play):
    by_count = {str(row.count): row for row in runs[name].by_count}
    checked = [row for row in rows("by_count") if row["play"] == play]
    checked = [row for row in checked if row["true_count"] in by_count]
    assert len(checked) == 19
    for row in checked:
        found = by_count[row["true_count"]]
        error = math.hypot(100 * found.std_error, float(row["player_edge_se"]))
        assert 100 * found.player_edge == pytest.approx(
            float(row["player_edge_pct"]), abs=4 * error
        )
        assert 100 * found.frequency == pytest.approx(
            float(row["frequency_pct"]), abs=4 * 7.2 * float(row["frequency_se"])
        )
        assert found.std_dev**2 == pytest.approx(
            float(row["variance"]), abs=4 * 7.2 * float(row["variance_se"])
        )


def test_the_computed_indices_win_as_much_as_the_published_ones(runs):
    published = runs["ramp_i18_fab4"]
    top = simulate_counter(STRIP, ramp=published.ramp, rounds=published.rounds, seed=1)
    assert len(top.indices) == 24
    assert top.win_per_100 > published.win_per_100 - 2 * math.sqrt(2) * top.std_error
    assert top.win_per_100 > runs["ramp_basic"].win_per_100 + 0.25


def test_score_n0_and_the_risk_of_ruin(runs):
    results = runs["ramp_i18_fab4"]
    mean, variance = results.win_per_100 / 100, results.std_dev**2
    assert results.score == pytest.approx(1e6 * mean**2 / variance)
    assert results.n0 * mean == pytest.approx(math.sqrt(results.n0 * variance))
    # Whoever has the Kelly bankroll for fixed bets is ruined 13.5% of the time.
    assert results.risk_of_ruin(variance / mean) == pytest.approx(0.135, abs=0.001)
    assert results.risk_of_ruin(results.bankroll_for(0.05)) == pytest.approx(0.05)


def test_the_rare_counts_are_pooled(runs):
    results = runs["ko_running"]
    common = results.common_counts()
    assert len(common) < len(results.by_count)
    assert sum(row.rounds for row in common) == results.rounds
    assert sum(row.frequency * row.bet for row in common) == pytest.approx(results.mean_bet)


def test_the_plot(runs):
    results = runs["ramp_i18_fab4"]
    figure = plot_counter(results, unit=10)
    edges, bets, _, _, risk = figure.axes
    assert figure.texts[0].get_text().startswith("This beats the game, by $2")
    common = results.common_counts()
    assert [bar.get_height() for bar in edges.patches] == [row.player_edge for row in common]
    assert [bar.get_height() for bar in bets.patches] == [row.bet for row in common]
    assert f"5% with ${results.bankroll_for() * 10:,.0f}" in [t.get_label() for t in risk.lines]


@pytest.mark.parametrize("seed", range(5))
def test_no_rising_ramp_beats_the_best(seed):
    source, counts = np.random.default_rng(seed), range(-2, 5)
    rounds = np.array([12, 19, 27, 12, 6, 4, 4])
    wins = rounds * (0.006 * np.array(counts) + source.normal(0, 0.003, len(counts)))
    squares = rounds * 1.3

    def merit(bets):
        return np.dot(bets, wins) / math.sqrt(np.dot(np.square(bets), squares))

    ramp = best_ramp(counts, wins, squares, spread=8)
    best = max(map(merit, combinations_with_replacement(range(1, 9), len(counts))))
    assert merit([ramp.bet(count) for count in counts]) == pytest.approx(best, rel=0.002)


def test_a_spread_gets_one_ramp_which_is_reported_from_other_rounds(cli):
    chosen = cli(f"{QUICK} --spread 1-8 --rounds 1e5 --json").json
    ramp = " ".join(f"{step['count']}:{step['bet']}" for step in chosen["ramp"])
    assert cli(f"{QUICK} --ramp '{ramp}' --rounds 1e5 --json").json == chosen
    assert cli(f"{QUICK} --spread 8 --rounds 10 --seed 2 --json").json["ramp"] == chosen["ramp"]
    assert [chosen["ramp"][end]["bet"] for end in (0, -1)] == [1, 8]


def test_a_run_is_long_enough_by_default(cli):
    report = cli(f"{QUICK} --ramp '0:1 2:4' --json").json
    assert 0.04 < report["std_error"] < 0.05
    assert sum(row["frequency"] for row in report["by_count"]) == pytest.approx(1)


def test_a_bet_of_0_sits_the_round_out(cli):
    report = cli(f"{QUICK} --ramp '1:0 2:3' --rounds 1e6 --json").json
    played = [row for row in report["by_count"] if row["count"] >= 2]
    assert report["mean_bet"] == pytest.approx(sum(3 * row["frequency"] for row in played))
    win = sum(300 * row["frequency"] * row["player_edge"] for row in played)
    assert report["win_per_100"] == pytest.approx(win)


def test_the_report_says_how_to_read_the_count_and_the_hour(cli):
    line = f"{QUICK} --system ko --ramp=-4:1,2:5 --rounds 1e5"
    usual, slow = cli(line).out, cli(f"{line} --pace 50").out
    assert "The count starts at -20" in usual
    assert "Win per hour" not in usual
    per_100, hourly = re.findall(r"^Win per (?:100 rounds|hour) +(\S+)", slow, re.MULTILINE)
    assert float(hourly) == pytest.approx(float(per_100) / 2, abs=0.01)


def test_company_gives_one_result_on_any_number_of_threads(cli, monkeypatch):
    monkeypatch.setattr(chunks, "_cores", lambda: 8)
    line = f"{QUICK} --others 4 --ramp 0:1,2:2.5 --rounds 2e5 --json"
    assert cli(f"{line} --threads 1").json == cli(f"{line} --threads 7").json


@pytest.mark.parametrize(
    ("flags", "verdict"),
    [
        ("--penetration 0 --rounds 1e6", "This game can't be beaten by counting"),
        ("--ramp 0:1 --rounds 5e6", "The game can't be beaten with these bets"),
        ("--tags '0 0 0 0 0 0 0 1 0 0' --ramp 0:1 --pays 1:1 --rounds 5e6", "with this system"),
        ("--ramp 0:1 --rounds 1", "Too close to call"),
        ("--ramp '0:0 99:1' --rounds 1000", "never called for a bet"),
    ],
)
def test_it_says_when_there_is_no_win(cli, flags, verdict):
    status, out, err = cli(f"{QUICK} {flags} --out count.svg")
    assert (status, err) == (0, "")
    assert verdict in out
    assert "Bankroll for" not in out
    report = cli(f"{QUICK} {flags} --json").json
    assert (report["score"], report["n0"], report["bankroll_for_5_percent"]) == (0, None, None)


def test_a_few_bets_settle_nothing_however_alike_their_results():
    rules = STRIP.changed(max_hands=1)
    runs = [simulate_counter(rules, ramp="0:1", indices=(), rounds=2, seed=n) for n in range(8)]
    assert any(run.win_per_100 and not run.std_error for run in runs)
    assert {run.wins for run in runs} == {None}


@pytest.mark.parametrize(
    "text", ["−1:1 2+:4", "-1:1,+2:4", "2 : 4; -1 : 1.0", " -1:1\n>=2:4 ", "{-1: 1, 2: 4}"]
)
def test_a_ramp_as_people_type_it(text):
    assert str(Ramp.from_text(text)) == "-1:1 2:4"


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--ramp '1 2 4'", "'1' is not a count and its bet"),
        ("--ramp 0:1:2", "'0:1:2' is not a count and its bet"),
        ("--ramp ''", "needs a count and a bet"),
        ("--ramp '0:1 0:2'", "two bets for a count of 0"),
        ("--ramp '0:1 1.5:2'", "whole numbers, not 1.5"),
        ("--ramp 'inf:1'", "whole numbers, not inf"),
        ("--ramp 0:-1", "to 1,000 units, not -1"),
        ("--ramp 0:1e-300", "0, or from 0.001 to"),
        ("--ramp 1e300:1", "no count is as far"),
        ("--ramp '0:$25 2:$100'", "in units, not dollars"),
        ("--spread 25-300", "in units of the smallest"),
        ("--spread=-12", "is not a spread"),
        ("--bankroll 10", "can't cover a unit of $25"),
        ("--system hi-lo --tags '0 0 1 1 1 1 0 0 0 -1'", "not allowed with"),
        ("--system ko --tags '-1 1 1 1 1 1 0 0 0 -1'", "not allowed with"),
        ("--indices ''", "neither a file"),
        ("--ramp 0:nan", "units, not nan"),
        ("--ramp 0:0", "never bets"),
        ("--ramp 0:1 --spread 4", "not allowed with"),
        ("--spread 0", "'0' is not a whole number from 1 to 1,000"),
        ("--tags '1 2 3'", "give ten tags"),
        ("--indices best", "neither a file nor none, top or all"),
        ("--indices .", "cannot read"),
        ("--indices bad.csv", "bad.csv"),
        ("--others 7", "invalid choice"),
        ("--unit 2.50", "not whole dollars"),
    ],
)
def test_bad_input(cli, tmp_path, flags, message):
    (tmp_path / "bad.csv").write_text("hello\n", encoding="utf-8")
    status, out, err = cli(f"count {flags}")
    assert (status, out) == (2, "")
    assert message in err


def test_every_index_can_be_played(cli):
    report = cli("count --indices all --ramp 0:1 --rounds 1e5 --json").json
    assert len(report["indices"]) > 150
