"""The `side` command."""

import csv
from itertools import combinations
from pathlib import Path

import pytest

with (Path(__file__).parent.parent / "data" / "side_bets.csv").open(encoding="utf-8") as file:
    REFERENCE = list(csv.DictReader(file))


def edge(cli, words):
    return cli(f"side {words} --json").json["house_edge"]


@pytest.mark.parametrize("row", REFERENCE, ids=lambda row: " ".join(row.values()))
def test_the_edge_matches_the_reference(cli, row):
    words = f"{row['bet']} --pay-table '{row['pays']}' --decks {row['decks']}"
    assert 100 * edge(cli, words) == pytest.approx(float(row["edge_pct"]), abs=1e-6)


def test_each_lines_chance_and_the_cost_of_an_hour(cli):
    report = cli("side pairs --bet 10 --pace 60 --json").json
    assert [line["chance"] * 311 for line in report["lines"]] == pytest.approx([5, 6, 12])
    assert report["cost_per_hour"] == pytest.approx(600 * 19 / 311)


def test_with_no_name_all_are_priced_and_insurance_only_under_an_ace(cli):
    bets = cli("side --json").json["side_bets"]
    assert list(bets) == ["pairs", "21+3", "ladies", "insurance"]
    assert bets["insurance"]["cost_per_hour"] == pytest.approx(400 / 13 * 23 / 311)
    assert "insurance" not in cli("side --table classic --json").json["side_bets"]
    assert cli("side").out.isascii()


@pytest.mark.parametrize("name", ["pairs", "21+3", "ladies"])
def test_seen_cards_with_no_suit_average_over_the_suits(cli, name):
    queens = ["Qh", "Qh", "Qd", "Qd", "Qc", "Qc", "Qs"]
    pairs = [" ".join(two) for two in combinations(queens, 2)]
    exact = {two: edge(cli, f"{name} --decks 2 --seen Qs Kh {two}") for two in set(pairs)}
    mean = sum(map(exact.get, pairs)) / len(pairs)
    assert edge(cli, f"{name} --decks 2 --seen Q Qs Q Kh") == pytest.approx(mean, abs=1e-12)


def test_insurance_goes_by_the_values_seen(cli):
    assert edge(cli, "insurance --decks 1 --seen 5 6 2 3") == pytest.approx(1 - 3 * 16 / 47)
    assert edge(cli, "insurance --decks 1 --seen T T T T T K") == pytest.approx(1 - 3 * 10 / 45)
    assert "it wins" in cli("side insurance --decks 1 --seen 5 6 2 3").out


@pytest.mark.parametrize(
    "words",
    [
        "'Lucky Ladies' --pay-table 1000 200 25 10 4",
        "lucky-ladies --pay-table 1000-200-25-10-4",
        "LADIES --pay-table 1000,200,25,10,4",
        "ladies --pay-table '1,000 to 1, 200 to 1, 25 to 1, 10 to 1, 4 to 1'",
        "ladies --pay-table '1000:1 / 200:1 / 25:1 / 10:1 / 8:2'",
    ],
)
def test_a_bet_and_its_pay_table_as_people_type_them(cli, words):
    assert edge(cli, words) == pytest.approx(0.1763905422)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("bust", "not a side bet: choose pairs, 21+3, ladies or insurance"),
        ("--pay-table 25 12 6", "needs the name"),
        ("pairs --pay-table 25 12", "Perfect Pairs has 3: same suit; same colour; mixed pair"),
        ("pairs --pay-table ''", "gives odds for 0"),
        ("pairs --pay-table 6 12 25", "best hand is first"),
        ("pairs --pay-table '25 -12 6'", "'-12' is not odds above 0"),
        ("pairs --pay-table 25 nan 6", "'nan' is not odds"),
        ("pairs --pay-table 25:0 12 6", "'25:0' is not odds"),
        ("pairs --decks 1 --seen Qh Qh", "more of Qh than 1 deck"),
        ("pairs --decks 1 --seen T T T T T", "name those"),
        ("insurance --decks 1 --seen A A A A", "needs an ace"),
        (f"insurance --decks 1 --seen {'T' * 17}", "more of T than 1 deck"),
        ("insurance --table classic", "has no insurance"),
        (f"pairs --decks 1 --seen {'23456789TJQK' * 4}A", "must leave the 4 cards"),
    ],
)
def test_bad_input_is_named(cli, words, message):
    ran = cli(f"side {words}")
    assert (ran.status, ran.out) == (2, "")
    assert message in ran.err
