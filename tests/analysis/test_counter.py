"""The counter's simulation against the reference figures, and the `count` command."""

import math
import re
from itertools import combinations_with_replacement
from operator import attrgetter
from pathlib import Path

import numpy as np
import pytest

from analysis.counter.run import simulate_counter
from analysis.plots.counter import plot_counter
from analysis.simulator import chunks
from analysis.simulator.results import Z95
from game.core import TABLES
from game.counting import INSURANCE, System, read_indices
from game.counting.by_count import best_ramp
from game.counting.ramp import Ramp
from game.odds import basic_chart, chart_edge
from scripts.bench import coverage
from tests.odds.reference import rows

STRIP = TABLES["strip"]
I18 = read_indices(Path(__file__).parents[1] / "data" / "i18_fab4.csv")
SCENARIOS = {row["scenario"]: row for row in rows("ramps")}
RAMP = "0:1 1:2 2:4 3:8 4:12"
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
            rounds=2_000_000,
            seed=1,
        )
    return found


@pytest.mark.parametrize("name", ["ramp_basic", "ramp_i18_fab4", "ko_running"])
def test_whole_scenarios(runs, name):
    results, row = runs[name], SCENARIOS[name]
    error = math.hypot(results.std_error, float(row["win_se"]))
    assert results.win_per_100 == pytest.approx(float(row["win_per_100"]), abs=3.5 * error)
    for name, column, se in (
        ("std_dev", "sd_per_round", "sd_se"),
        ("mean_bet", "mean_bet", "mean_bet_se"),
    ):
        error = math.hypot(results.margin(attrgetter(name)) / Z95, float(row[se]))
        assert getattr(results, name) == pytest.approx(float(row[column]), abs=3.5 * error)


@pytest.mark.parametrize("row", [row for row in rows("counter_more") if not row["bankroll"]])
def test_one_spot_and_two(row):
    spots = int(row["spots"])
    results = simulate_counter(STRIP, ramp=RAMP, indices=I18, spots=spots, rounds=2e6, seed=2)
    error = math.hypot(results.std_error, float(row["win_se"]))
    assert results.win_per_100 == pytest.approx(float(row["win_per_100"]), abs=3.5 * error)
    assert results.std_dev == pytest.approx(float(row["sd_per_round"]), rel=0.002)
    assert results.player_edge * spots * results.mean_bet == pytest.approx(
        results.win_per_100 / 100
    )


def test_most_of_the_luck_is_taken_out(runs):
    for results in runs.values():
        plain_variance = (100 * results.std_dev) ** 2 / results.rounds
        assert results.std_error**2 < plain_variance / 400


@pytest.mark.parametrize("changes", [{}, {"hole_card": False, "surrender": True}, {"pays": "none"}])
@pytest.mark.parametrize(("spots", "others"), [(1, 0), (2, 3)])
def test_taking_luck_out_leaves_the_exact_edge_of_a_fresh_deck(changes, spots, others):
    # One deck is where a wrong allowance for the hole card or the peek would show most.
    rules = STRIP.changed(decks=1, penetration=0, max_hands=2, **changes)
    results = simulate_counter(
        rules, ramp="0:1", indices=(), spots=spots, others=others, rounds=1e6, seed=1
    )
    margin = results.margin(attrgetter("player_edge"))
    assert results.player_edge == pytest.approx(
        -chart_edge(rules, basic_chart(rules)), abs=2 * margin
    )
    assert margin < 0.0003


@pytest.mark.parametrize("name", coverage.CASES)
def test_the_margins_cover_the_truth_19_times_in_20(name):
    covered = coverage.covered(name, seeds=200, rounds=4_000)
    assert all(0.91 <= share <= 0.985 for share in covered.values()), covered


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
        error = math.hypot(100 * found.edge_margin / Z95, float(row["player_edge_se"]))
        assert 100 * found.player_edge == pytest.approx(
            float(row["player_edge_pct"]), abs=4 * error
        )
        error = math.hypot(100 * found.frequency_margin / Z95, float(row["frequency_se"]))
        assert 100 * found.frequency == pytest.approx(float(row["frequency_pct"]), abs=4 * error)
        assert found.std_dev**2 == pytest.approx(
            float(row["variance"]), abs=4 * 32 * float(row["variance_se"])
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


def test_no_risk_makes_the_unit_more_than_the_bankroll(runs):
    assert runs["ramp_basic"].safe_unit(1000, 0.99999) == 1000


def test_the_plot_of_many_counts_names_both_ends_and_the_top_bet(runs):
    edges, bets, *_ = plot_counter(runs["ko_running"]).axes
    first, *_, last = (label.get_text() for label in edges.get_xticklabels())
    assert (first[0], last[0], list(bets.get_yticks())) == ("≤", "≥", [0, 12])


def test_the_rare_counts_are_pooled(runs):
    results = runs["ko_running"]
    common = results.common_counts
    assert len(common) < len(results.by_count)
    assert sum(row.rounds for row in common) == results.rounds
    assert sum(row.frequency * row.bet for row in common) == pytest.approx(results.mean_bet)


def test_the_plot(runs):
    results = runs["ramp_i18_fab4"]
    figure = plot_counter(results, unit=10)
    edges, bets, _, _, risk = figure.axes
    assert figure.texts[0].get_text().startswith("This wins $21 an hour, but with a risk of 5.")
    common = results.common_counts
    assert [bar.get_height() for bar in edges.patches] == [row.player_edge for row in common]
    assert [bar.get_height() for bar in bets.patches] == [row.bet for row in common]
    assert risk.lines[-1].get_xydata()[0] == pytest.approx([results.bankroll_for() * 10, 0.05])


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


@pytest.mark.parametrize("sit_out", [False, True])
def test_the_games_best_ramp_is_as_good_as_one_fitted_to_the_run(sit_out):
    results = simulate_counter(STRIP, indices=I18, sit_out=sit_out, rounds=1e6, seed=1)
    counts, _, often, edges, deviations, *_ = map(np.array, zip(*results.by_count, strict=True))
    wins, squares = often * edges, often * deviations**2
    fitted = best_ramp(counts, wins, squares, 12, sit_out=sit_out)
    bets = np.array([fitted.bet(count) for count in counts])
    assert results.score > 0.98 * 1e6 * (bets @ wins) ** 2 / (bets**2 @ squares)
    assert not results.unreached


def test_sitting_out_raises_the_score(cli):
    always, sitting = (
        cli(f"{QUICK} --spread 1-8 --rounds 4e5 --json {flag}").json for flag in ("", "--sit-out")
    )
    assert [always["ramp"][end]["bet"] for end in (0, -1)] == [1, 8]
    assert (sitting["ramp"][0]["bet"], always["played"]) == (0, 1)
    assert sitting["score"] > 2 * always["score"]


def test_by_default_the_score_is_known_to_one_percent_and_the_bankroll_bears_the_unit(cli):
    report = cli("count --seed 1 --json").json
    assert 0.009 < report["margins"]["score"] / report["score"] <= 0.01
    assert 0.035 < report["risk_of_ruin"] <= 0.05
    assert report["flat_house_edge"] == pytest.approx(0.003332, abs=1e-6)
    assert sum(row["frequency"] for row in report["by_count"]) == pytest.approx(1)


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("", r"This wins \$\d+ an hour, with a risk of [34]\.\d% of losing all \$10,000"),
        ("--risk 1%", r"with a risk of (0\.\d|1\.0)% of losing"),
        ("--unit 25", r"but with a risk of 3\d.* For a risk of 5% the unit is \$9,"),
        ("--bankroll 1000", r"Unit: \$0\.9.*Few tables take bets under \$5.* the risk is 5\d"),
    ],
)
def test_the_risk_is_in_the_headline(cli, flags, said):
    out = cli(f"count --ramp '{RAMP}' --indices i18 --rounds 4e5 --seed 1 {flags}").out
    assert re.search(said, " ".join(out.split()))


def test_no_figure_has_more_digits_than_its_margin(cli):
    out = cli(f"{QUICK} --ramp '{RAMP}' --rounds 4e5").out
    pairs = re.findall(r"(\S+) +\+/-(\S+)", out.split("A +/- is")[0])
    assert len(pairs) > 40
    for figure, margin in pairs:
        assert len(figure.partition(".")[2]) == len(margin.partition(".")[2])
        assert len(re.sub(r"\D", "", margin).strip("0")) == 1


def test_the_pace_follows_the_table_unless_it_is_given(cli):
    flags = ("", "--others 4", "--others 3 --spots 2", "--others 4 --pace 90")
    reports = [cli(f"{QUICK} --ramp 0:1 --rounds 100 --json {each}").json for each in flags]
    assert [report["pace"] for report in reports] == [100, 60, 60, 90]
    for report in reports:
        hourly = report["win_per_100"] * report["pace"] / 100 * report["unit"]
        assert report["dollars_per_hour"] == pytest.approx(hourly)


def test_a_bet_of_0_sits_the_round_out_and_is_no_part_of_the_mean_bet(cli):
    report = cli(f"{QUICK} --ramp '1:0 2:3' --rounds 1e5 --json").json
    played = [row for row in report["by_count"] if row["count"] >= 2]
    assert report["mean_bet"] == pytest.approx(3)
    assert report["played"] == pytest.approx(sum(row["frequency"] for row in played))
    win = sum(300 * row["frequency"] * row["player_edge"] for row in played)
    assert report["win_per_100"] == pytest.approx(win)
    assert re.search(r"Rounds played +1\d\.\d+%", cli(f"{QUICK} --ramp '1:0 2:3' --rounds 1e5").out)


@pytest.mark.parametrize(
    "text", ["0:$250 2:$1,000", "0: $250, 2: $1000.00", "0:250$,2:1,000$", "-1:0 0:$250 2:$1000"]
)
def test_a_ramp_in_dollars(text):
    ramp = Ramp.from_text(text)
    assert (ramp.unit, ramp.bet(1), ramp.bet(2)) == (250, 1, 4)


def test_a_ramp_in_dollars_sets_the_unit(cli):
    in_dollars = cli(f"{QUICK} --ramp '0:$15 2:$30 3:$120' --rounds 1e4 --json").json
    assert in_dollars == cli(f"{QUICK} --ramp '0:1 2:2 3:8' --unit 15 --rounds 1e4 --json").json


@pytest.mark.parametrize("bets", [("--ramp=-4:1,2:10", "--ramp=16:1,22:10"), ("", "")])
def test_another_start_moves_the_counts_and_nothing_else(cli, bets):
    line = "count --max-hands 1 --system ko --rounds 1e5 --seed 1 --json"
    usual, moved = cli(f"{line} {bets[0]}").json, cli(f"{line} {bets[1]} --start 0").json
    assert moved["win_per_100"] == usual["win_per_100"]
    for name in ("ramp", "by_count"):
        assert [each["count"] - 20 for each in moved[name]] == [
            each["count"] for each in usual[name]
        ]


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--system ko --ramp '14:1 20:10'", "hardly ever changes.* step at 20.* give --start"),
        ("--system ko --ramp=-90:1,-80:10", "hardly ever changes.* step at -90.* give --start"),
        ("--ramp '0:1 2:12 30:20 40:30'", "This wins.* steps at 30, 40"),
        ("--ramp '0:5 2:5'", "does not rise.* single quotes"),  # A shell's "0:$25 2:$75".
    ],
)
def test_a_ramp_that_does_not_fit_the_count_says_so(cli, flags, said):
    assert re.search(said, " ".join(cli(f"{QUICK} {flags} --rounds 2e5").out.split()))


def test_the_report_says_how_to_read_the_count_and_the_hour(cli):
    line = f"{QUICK} --system ko --ramp=-4:1,2:5 --rounds 1e5"
    usual, slow = cli(line).out, cli(f"{line} --pace 50").out
    assert "The count starts at -20" in usual
    assert "Win per hour" not in usual
    per_100, hourly = re.findall(r"^Win per (?:100 rounds|hour) +(\S+)", slow, re.MULTILINE)
    assert float(hourly) == pytest.approx(float(per_100) / 2, abs=0.01)


def test_a_run_stops_at_the_same_round_on_any_number_of_threads(cli, monkeypatch):
    monkeypatch.setattr(chunks, "_cores", lambda: 8)
    line = f"{QUICK} --pays 6:5 --ramp 0:1 --json"
    assert cli(f"{line} --threads 1").json == cli(f"{line} --threads 7").json


def test_company_gives_one_result_on_any_number_of_threads(cli, monkeypatch):
    monkeypatch.setattr(chunks, "_cores", lambda: 8)
    line = f"{QUICK} --others 4 --ramp 0:1,2:2.5 --spots 2 --rounds 4.5e5 --json"
    assert cli(f"{line} --threads 1").json == cli(f"{line} --threads 7").json


@pytest.mark.parametrize(
    ("flags", "verdict"),
    [
        ("--penetration 0 --ramp 0:1 --rounds 1e5", "This game can't be beaten by counting"),
        ("--ramp 0:1 --rounds 2e5", "The game can't be beaten with these bets"),
        ("--tags '0 0 0 0 0 0 0 1 0 0' --ramp 0:1 --pays 1:1 --rounds 2e5", "with this system"),
        ("--ramp 0:1 --rounds 1", "Too close to call"),
        ("--ramp '0:0 99:1' --rounds 1000", "never called for a bet"),
    ],
)
def test_it_says_when_there_is_no_win(cli, flags, verdict):
    status, out, err = cli(f"{QUICK} {flags} --out count.svg")
    assert (status, err) == (0, "")
    assert verdict in out
    assert "Bankroll for" not in out
    assert not cli(f"{QUICK} {flags} --json").json["wins"]


def test_a_few_rounds_settle_nothing():
    results = simulate_counter(
        STRIP.changed(max_hands=1), ramp="0:1", indices=(), rounds=500, seed=1
    )
    assert (results.wins, results.std_error, results.by_count[0].edge_margin) == (None, None, None)


@pytest.mark.parametrize(
    "text",
    [
        "−1:1 2+:4",
        "-1:1,+2:4",
        "2 : 4; -1 : 1.0",
        " -1:1\n>=2:4 ",
        "{-1: 1, 2: 4}",
        "TC<=-1: 1, TC 2+: 4",
        "≤ -1 = 1 unit, ≥ +2 = 4 units",
    ],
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
        ("--ramp '0:1 2:$100'", "other bets are in dollars"),
        ("--ramp '0:5 2:0 3:00'", "in single quotes"),  # A shell's "0:$15 2:$30 3:$100".
        ("--ramp '0:$25 2:$100' --unit 10", "needs no --unit"),
        ("--ramp 0:1 --sit-out", "sits out where it bets 0"),
        ("--start 5", "Hi-Lo is balanced, so its count starts at 0, not at 5\n"),
        ("--others x", "invalid int value: 'x'"),
        ("--system ko --start 0.5", "start must be a whole number"),
        ("--system ko --indices i18", "Hi-Lo"),
        ("--spots 3", "from 1 to 2"),
        ("--ramp 0:$inf", "not a bet of $0 or more"),
        ("--spots 2 --others 6", "a table has 7 spots"),
        ("--risk 0", "not a risk"),
        ("--risk 100%", "not a risk"),
        ("--risk nan", "not a risk"),
        ("--risk 0.5", "as 0.5% or as 50%"),
        ("--spread 25-300", "in units of the smallest"),
        ("--spread=-12", "is not a spread"),
        ("--bankroll 10 --unit 25", "can't cover a unit of $25"),
        ("--system hi-lo --tags '0 0 1 1 1 1 0 0 0 -1'", "not allowed with"),
        ("--system ko --tags '-1 1 1 1 1 1 0 0 0 -1'", "not allowed with"),
        ("--indices ''", "neither a file"),
        ("--ramp 0:nan", "units, not nan"),
        ("--ramp 0:0", "never bets"),
        ("--ramp 0:1 --spread 4", "not allowed with"),
        ("--spread 0", "'0' is not a whole number from 1 to 1,000"),
        ("--tags '1 2 3'", "give ten tags"),
        ("--indices best", "neither a file nor none, top, all or i18"),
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
