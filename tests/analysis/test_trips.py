"""Trips against exact figures and against plain play, and the `trip` command."""

import math
import re
from dataclasses import replace

import numpy as np
import pytest

from analysis import strategies
from analysis.counter.player import card_counter
from analysis.plots.trips import plot_trips
from analysis.simulator import chunks
from analysis.trips import run
from analysis.trips.plan import TripPlan
from analysis.trips.run import DealtRounds, DrawnRounds, simulate_trips
from game.core import TABLES, Action
from game.counting import HI_LO, published_indices
from game.odds import Chart, chart_edge
from tests.analysis.plain_trips import plain_trips
from tests.odds.reference import chart_of, rows, rules_in

CLASSIC = TABLES["classic"]
STAND = strategies.stand_on_two(CLASSIC)
RULES = replace(TABLES["downtown"], decks=1, max_hands=2)
BOLD = Chart.from_rule(lambda row, up: (Action.DOUBLE, Action.STAND))
"""It makes the most of the difference between a short bankroll and a long one."""
QUICK = "trip --table classic --strategy stand --seed 1 --bet 10"


@pytest.fixture
def rough_advice(monkeypatch):
    """Few trips go to the lifetimes and the bankroll needed. The main results are unchanged."""
    monkeypatch.setattr(run, "_EXTRA_TRIPS", (300, 300))


@pytest.fixture
def few_trips(monkeypatch, rough_advice):
    monkeypatch.setattr(DrawnRounds, "budget", 1_000_000)
    monkeypatch.setattr(DealtRounds, "budget", 100_000)
    monkeypatch.setattr(run, "_COUNTED", 100_000)


@pytest.mark.usefixtures("rough_advice")
def test_flat_bets_add_up_as_the_exact_results_of_a_round_do():
    name = "6D_S17_DA2_DAS_SP2"
    (rule_set,) = (row for row in rows("house_edge") if row["ruleset"] == name)
    one, total = np.zeros(17), np.ones(1)  # In half bets.
    for row in rows("round_outcomes"):
        if row["ruleset"] == name:
            one[round(2 * float(row["net_result"])) + 8] = float(row["probability"])
    for _ in range(100):
        total = np.convolve(total, one)
    dollars = (np.arange(len(total)) - 800) * 5

    rules = rules_in(rule_set).without_cut_card()
    results = simulate_trips(rules, TripPlan(10, rounds=100), chart_of(name), seed=1)
    mean = total @ dollars
    assert results.mean == pytest.approx(mean, abs=3.5 * results.std_error)
    assert results.std_error < 0.5
    assert results.std_dev == pytest.approx(math.sqrt(total @ (dollars - mean) ** 2), rel=0.005)
    assert results.ahead == pytest.approx(total[dollars > 0].sum(), abs=0.006)
    assert (results.broke, results.goal, results.mean_staked) == (0, 0, 1000)


@pytest.mark.usefixtures("rough_advice")
def test_the_gamblers_ruin():
    # Standing at the classic table wins, loses or pushes one bet.
    win, kept = (
        sum(float(row["p_score"]) * float(row[name]) for row in rows("stand_on_two"))
        for name in ("win", "win_or_push")
    )
    odds = (1 - kept) / win
    results = simulate_trips(CLASSIC, TripPlan(10, 10_000, bankroll=50, goal=80), STAND, seed=1)
    assert results.goal == pytest.approx((1 - odds**5) / (1 - odds**8), abs=0.003)
    assert results.broke == pytest.approx(1 - results.goal)
    assert f"{results.goal:.1%} of trips reach the goal" in results.verdict
    assert results.mean == pytest.approx(results.nets.mean(), abs=0.15)


@pytest.mark.usefixtures("few_trips")
def test_a_sure_ruin_costs_the_bankroll():
    results = simulate_trips(CLASSIC, TripPlan(10, 10_000, bankroll=200), STAND, seed=1)
    assert (results.broke, results.mean) == (1, -200)


@pytest.mark.parametrize(("bankroll", "doubles"), [(19, False), (20, True)])
@pytest.mark.usefixtures("rough_advice")
def test_a_short_bankroll_cannot_double(bankroll, doubles):
    rules = replace(RULES, penetration=0, max_hands=1)
    results = simulate_trips(rules, TripPlan(10, 1, bankroll), BOLD, seed=1)
    edge = chart_edge(rules, BOLD if doubles else STAND)
    assert results.mean == pytest.approx(-10 * edge, abs=3.5 * results.std_error)
    assert results.nets.min() == (-20 if doubles else -10)


@pytest.mark.parametrize(
    "plan",
    [
        TripPlan(10, 8, bankroll=65, goal=90, progression="martingale", max_bet=30),
        TripPlan(10, 8, bankroll=35, goal=100, progression="paroli", max_bet=25),
    ],
    ids=str,
)
@pytest.mark.usefixtures("few_trips")
def test_against_plain_play_at_the_table(plan):
    chart, trips = strategies.basic(RULES), 1_500
    ends = np.array(list(plain_trips(RULES, chart, plan, trips, seed=1)))
    results = simulate_trips(RULES, plan, chart, seed=1)
    found = (results.mean + plan.bankroll, results.ahead, results.broke, results.goal)
    plain = (ends, ends > plan.bankroll, ends < plan.bet, ends >= plan.goal)
    for figure, each in zip(found, plain, strict=True):
        assert figure == pytest.approx(each.mean(), abs=3.5 * each.std() / math.sqrt(trips))


@pytest.mark.parametrize(
    ("progression", "maximum", "bets"),
    [
        ("martingale", 500, [25, 50, 100, 200, 400, 500]),
        ("martingale", 100, [25, 50, 100]),
        ("martingale", 25, [25]),
        ("paroli", 500, [25, 50, 100]),
        ("paroli", 60, [25, 50, 60]),
    ],
)
def test_a_progression_stops_at_the_maximum(progression, maximum, bets):
    levels = TripPlan(25, progression=progression, max_bet=maximum).levels
    assert [level.bet for level in levels] == bets


@pytest.mark.usefixtures("rough_advice")
def test_a_counters_trip_against_a_separate_simulator():
    (row,) = (row for row in rows("counter_more") if row["bankroll"])
    rules, indices = TABLES["strip"], published_indices(HI_LO)
    counter = card_counter(rules, ramp="0:1 1:2 2:4 3:8 4:12", indices=indices)
    plan = TripPlan(10, int(row["rounds"]), bankroll=10 * int(row["bankroll"]))
    results = simulate_trips(rules, plan, counter, seed=1)
    assert results.broke == pytest.approx(float(row["broke"]), abs=0.012)
    assert results.ahead == pytest.approx(float(row["ahead"]), abs=0.012)
    plain_error = results.std_dev / math.sqrt(results.trips)
    assert results.mean == pytest.approx(results.nets.mean(), abs=3.5 * plain_error)
    assert results.lifetimes[1].rounds < plan.rounds < results.lifetimes[2].rounds
    assert "A unit of $10" in plot_trips(results).texts[1].get_text()


@pytest.mark.usefixtures("few_trips")
def test_a_counter_bets_in_dollars_on_two_spots_up_to_the_maximum(cli, monkeypatch):
    monkeypatch.setattr(chunks, "_cores", lambda: 8)
    line = "trip --table classic --ramp '-1:$15 0:$100' --indices none --spots 2 --max-bet 60"
    line += " --rounds 10 --seed 1 --json"
    report = cli(f"{line} --threads 1").json
    assert report == cli(f"{line} --threads 5").json
    assert (report["plan"]["bet"], report["mean_staked"], report["pace"]) == (15, 1200, 86)


@pytest.mark.usefixtures("few_trips")
def test_a_loss_beyond_a_counters_bankroll_is_explained(cli):
    out = cli(
        "trip --bet 25 --ramp '0:1 1:4' --indices none --bankroll 100 --rounds 50 --seed 1"
    ).out
    assert int(re.search(r"Result +-\$(\d+)", out)[1]) > 100
    assert "may lose more than the bankroll" in " ".join(out.split())


def test_how_long_the_money_lasts_is_not_cut_off_by_the_trips_length(cli):
    _, out, _ = cli("trip --bet 15 --bankroll 300 --seed 1")
    assert 7 < float(re.search(r"lasts a median of (\S+) hours", out)[1]) < 7.9


def test_lifetimes_are_those_of_an_exact_random_walk():
    win, kept = (
        sum(float(row["p_score"]) * float(row[name]) for row in rows("stand_on_two"))
        for name in ("win", "win_or_push")
    )
    alive, broke = np.eye(400)[20], [0.0]
    for _ in range(300):
        alive = np.convolve(alive, [1 - kept, kept - win, win], "same")
        broke.append(broke[-1] + alive[0])
        alive[0] = 0
    results = simulate_trips(CLASSIC, TripPlan(10, 5, bankroll=200, goal=210), STAND, seed=1)
    for share, rounds, margin in results.lifetimes:
        assert rounds == pytest.approx(np.searchsorted(broke, share), abs=1 + 2 * margin)


@pytest.mark.parametrize("progression", ["flat", "martingale"])
def test_the_bet_and_the_bankroll_that_last_do_last(progression, request, monkeypatch):
    plan = TripPlan(50, 60, bankroll=1500, progression=progression, max_bet=100)
    results = simulate_trips(CLASSIC, plan, strategies.basic(CLASSIC), risk=0.01, seed=1)
    request.getfixturevalue("rough_advice")
    monkeypatch.setattr(DrawnRounds, "budget", 10_000_000)
    for lasting in (
        replace(plan, bet=results.lasting_bet),
        replace(plan, bankroll=round(results.bankroll_needed)),
    ):
        assert 0.001 < simulate_trips(CLASSIC, lasting, seed=2).broke < 0.0115


@pytest.mark.usefixtures("few_trips")
def test_the_plot():
    results = simulate_trips(CLASSIC, TripPlan(10, 30, bankroll=100, goal=130), STAND, seed=1)
    course, ends = plot_trips(results).axes
    assert course.lines[0].get_ydata()[[0, -1]].tolist() == [0, np.median(results.nets)]
    shares = [bar.get_width() for bar in ends.patches]
    assert (shares[0], shares[-1], sum(shares)) == pytest.approx((results.broke, results.goal, 1))


@pytest.mark.usefixtures("few_trips")
@pytest.mark.parametrize("bankroll", [215, 230, 245])
def test_no_bar_of_the_plot_covers_another(bankroll):
    plan = TripPlan(10, 400, bankroll, goal=3 * bankroll)
    bars = plot_trips(simulate_trips(RULES, plan, strategies.basic(RULES), seed=1)).axes[1].patches
    assert np.diff([bar.get_y() for bar in bars]).min() > bars[0].get_height()


@pytest.mark.usefixtures("few_trips")
def test_the_command(cli, monkeypatch, tmp_path):
    monkeypatch.setattr(chunks, "_cores", lambda: 8)
    line = f"{QUICK} --goal $30 --progression Martingale --json"
    report = cli(f"{line} --hours 0.25 --threads 5 --out trip.pdf").json
    assert report == cli(f"{line} --rounds 20 --threads 1").json
    assert report["mean"] < 0 == report["broke"] < 0.5 < report["goal"] <= report["ahead"]
    assert (tmp_path / "trip.pdf").stat().st_size


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("", "give your bet in dollars"),
        ("--bet 25 --risk 0.001%", "from 0.02%"),
        ("--bet 25 --others 2", "for a counter"),
        ("--bet 25 --spread 8 --strategy mimic", "leave out --strategy"),
        ("--bet 25 --ramp 0:1 --indices none --progression paroli", "no progression"),
        ("--bet 25 --ramp '0:$15 2:$30'", "needs no --bet"),
        ("--ramp '0:$7.50 2:$30'", "bets are whole dollars"),
        ("--bet 0", "not whole dollars"),
        ("--bet 25 --bankroll 20", "$20 can't cover a bet of $25"),
        ("--bet 25 --bankroll 500 --goal 200", "to win $200, make it $700"),
        ("--bet 25 --spread 8 --spots 2 --bankroll 30", "can't cover a bet on each spot"),
        ("--bet 25 --max-bet 10", "over the table's maximum of $10"),
        ("--bet 1000 --progression paroli", "over the table's maximum of $500"),
        ("--bet 25 --progression fibonacci", "invalid choice"),
        ("--bet 25 --hours 5 --rounds 10", "not allowed with"),
        ("--bet 25 --hours nan", "not a number of hours"),
        ("--bet 25 --hours 1e5", "12,500 hours at 80 rounds an hour"),
    ],
)
def test_bad_input_is_refused_before_any_table_is_solved(cli, monkeypatch, flags, message):
    monkeypatch.delattr("game.counting.compute._solved")
    status, out, err = cli(f"trip {flags}")
    assert (status, out) == (2, "")
    assert message in err
