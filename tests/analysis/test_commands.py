"""What each command reports."""

import re
import sys
from dataclasses import asdict, replace

import pytest

from analysis import chart_file
from game.core import TABLES
from game.odds import basic_chart
from tests.odds.reference import rows

EDGES = {row["ruleset"]: row for row in rows("house_edge")}
SIGNATURES = {"png": b"\x89PNG", "SVG": b"<?xml", "pdf": b"%PDF"}


def reference_edge(name, column="edge_pct_td_chart"):
    return pytest.approx(float(EDGES[name][column]) / 100, abs=1e-8)


def test_the_figure_as_json(cli, tmp_path):
    report = cli("--json --seed 5").json
    assert (list(report), report["trials"], report["seed"]) == (
        ["rules", "assumed", "strategy", "trials", "seed", "scores"],
        100_000,
        5,
    )
    assert sum(entry["games"] for entry in report["scores"]) == 100_000
    for entry, row in zip(report["scores"], rows("stand_on_two"), strict=True):
        assert list(entry) == ["score", "games", "win", "win_or_push"]
        assert entry["score"] == int(row["score"])
        for column in ("win", "win_or_push"):
            assert entry[column] == pytest.approx(float(row[column]), abs=2 / entry["games"] ** 0.5)
    assert not list(tmp_path.iterdir())


def test_the_figure_is_printed_and_saved(cli, tmp_path):
    status, out, err = cli("--trials 2,000 --seed 5")
    assert (status, err) == (0, "")
    assert "Games: 2,000. Seed: 5." in out
    assert re.findall(r"^ +(\d+) ", out, re.MULTILINE) == [str(score) for score in range(4, 22)]
    assert str(tmp_path / "stand_on_two.png") in out
    assert [path.read_bytes()[:4] for path in tmp_path.iterdir()] == [b"\x89PNG"]


def test_a_score_that_never_came_up_is_a_gap(cli):
    scores = cli("--trials 1 --seed 1 --json").json["scores"]
    gaps = [entry for entry in scores if not entry["games"]]
    assert [(entry["win"], entry["win_or_push"]) for entry in gaps] == [(None, None)] * 17
    assert cli("--trials 1 --seed 1 --no-show").out.count("  -  ") == 2 * 17


@pytest.mark.parametrize("line", ["--trials 500", "simulate --rounds 500 --strategy stand"])
def test_the_seed_is_reported_and_repeats_the_run(cli, line):
    first = cli(f"{line} --json").json
    assert cli(f"{line} --json --seed {first['seed']}").json == first
    assert cli(f"{line} --json").json["seed"] != first["seed"]


@pytest.mark.parametrize(
    ("flags", "name"),
    [
        ("", "6D_S17_DA2_DAS_SP4_LS"),
        ("--table european", "6D_S17_D9_DAS_SP2_ENHC"),
        ("--decks 8 --h17 --no-hole-card", "8D_H17_DA2_DAS_SP4_ENHC"),
    ],
)
def test_edge(cli, flags, name):
    assert cli(f"edge --json {flags}").json["house_edge"] == {
        "basic": reference_edge(name),
        "composition": reference_edge(name, "edge_pct_cdz_minus"),
    }


def test_effects(cli):
    report = cli("edge --no-surrender --effects --json").json
    effects = {entry["change"]: entry for entry in report["effects"]}
    assert not {"--decks 6", "--s17", "--no-surrender"} & set(effects)
    for change, name in {
        "--decks 8": "8D_S17_DA2_DAS_SP4",
        "--h17": "6D_H17_DA2_DAS_SP4",
        "--double 9-11": "6D_S17_D9_DAS_SP4",
        "--no-das": "6D_S17_DA2_NDAS_SP4",
        "--max-hands 2": "6D_S17_DA2_DAS_SP2",
        "--surrender": "6D_S17_DA2_DAS_SP4_LS",
    }.items():
        assert effects[change]["house_edge"] == reference_edge(name)
        assert effects[change]["effect"] + report["house_edge"]["basic"] == reference_edge(name)


def test_effects_say_when_surrender_goes_too(cli):
    out = cli("edge --strategy stand --effects").out
    assert re.search(r"^--no-hole-card --no-surrender +[\d.]+% +\+0\.0000%$", out, re.MULTILINE)


def test_every_rule_flag(cli):
    flags = "--decks 3 --s17 --double 10-11 --das --max-hands 3 --resplit-aces --surrender"
    flags += " --hole-card --pays 1:1 --penetration 60% --play-split-aces --no-surrender-ace"
    rules = cli(f"hand 9 9 --vs 2 --json --table Tourist {flags}").json["rules"]
    assert rules == asdict(TABLES["tourist"]) | {
        "decks": 3, "h17": False, "double": "10-11", "das": True, "max_hands": 3,
        "resplit_aces": True, "surrender": True, "hole_card": True, "pays": "1:1",
        "penetration": 0.6, "play_split_aces": True, "surrender_ace": False,
    }  # fmt: skip


def test_options_mean_the_same_before_the_subcommand(cli):
    report = cli("--json --decks 2 --seed 3 simulate --rounds 10 --strategy stand").json
    assert (report["seed"], report["rules"]) == (3, asdict(replace(TABLES["strip"], decks=2)))


def test_the_chart_as_json_and_csv(cli, tmp_path):
    strip = TABLES["strip"]
    cells = cli("chart --json --out chart.csv").json["cells"]
    assert (cells["hard 16"]["T"], cells["soft 18"]["3"], cells["pair A"]["A"]) == (
        "Rh",
        "Ds",
        "P",
    )
    assert chart_file.read_chart(tmp_path / "chart.csv", strip) == basic_chart(strip)


def test_an_edited_chart_is_played(cli, tmp_path):
    cli("chart --table classic --out mine.csv")
    path = tmp_path / "mine.csv"
    path.write_text(path.read_text().replace(",H", ",s").replace(",", ";"), encoding="utf-8-sig")
    for line in ("edge --json", "simulate --json --seed 1 --rounds 1e4"):
        mine, stand = (cli(f"{line} --strategy {name}").json for name in ("mine.csv", "stand"))
        mine.pop("differences", None)
        assert mine == stand | {"strategy": "mine.csv"}


def test_edge_prices_the_cells_of_a_file_that_differ(cli, tmp_path):
    cli("chart --out mine.csv")
    assert "plays every hand as basic strategy does" in cli("edge --strategy mine.csv").out
    path = tmp_path / "mine.csv"
    path.write_text(path.read_text("utf-8").replace("hard 20,S", "hard 20,H"), "utf-8")
    report = cli("edge --json --strategy mine.csv").json
    cost = report["house_edge"]["strategy"] - report["house_edge"]["basic"]
    assert report["differences"] == [
        {"hand": "hard 20", "up": "2", "play": "H", "basic": "S", "cost": pytest.approx(cost)}
    ]


def test_the_chart_is_in_colour_only_in_a_terminal(cli, monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("WT_SESSION", "1")  # Windows Terminal.
    plain = cli("chart").out
    assert "\x1b" not in plain
    assert "16  S   S   S   S   S   H   H   Rh  Rh  Rh\n" in plain
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    coloured = cli("chart").out
    assert len(set(re.findall(r"48;5;(\d+)m", coloured))) == 5
    assert re.sub("\x1b.*?m", "", coloured).split() == plain.split()
    monkeypatch.setenv("NO_COLOR", "1")
    assert cli("chart").out == plain


@pytest.mark.parametrize(
    ("line", "suffix"),
    [
        ("--trials 100 --no-show", "SVG"),
        ("chart", "pdf"),
        ("simulate --strategy mimic --rounds 1e5", "png"),
        ("simulate --strategy mimic --rounds 1 --json", "pdf"),
    ],
)
def test_pictures_are_saved_by_their_suffix(cli, tmp_path, line, suffix):
    assert cli(f"{line} --out picture.{suffix}").status == 0
    assert (tmp_path / f"picture.{suffix}").read_bytes().startswith(SIGNATURES[suffix])


def test_hand(cli):
    (row,) = (
        row for row in rows("two_card_ev") if list(row.values())[:5] == ["6", "0", "8", "8", "T"]
    )
    report = cli('hand "8 8" --vs T --json').json
    columns = {action: f"ev_{action}" for action in ("hit", "stand", "double")}
    columns["split"] = "ev_split_max4_das_cdz_minus"
    expected = {action: float(row[column]) for action, column in columns.items()}
    assert report["ev"] == pytest.approx(expected | {"surrender": -0.5})
    assert report["best"] == "split"
    assert sum(report["dealer"].values()) == pytest.approx(1)


def test_a_blackjack_is_named_only_where_it_pays(cli):
    assert "A K (blackjack) against 5" in cli("hand A K --vs 5").out
    assert "A K (soft 21) against 5" in cli("hand A K --vs 5 --table classic").out


@pytest.mark.parametrize("cards", ["10,6", "t 6", '"K♠ 6h"', "6 q"])
def test_cards_as_people_type_them(cli, cards):
    assert cli(f"hand {cards} --vs j --json").json["ev"] == cli("hand T 6 --vs T --json").json["ev"]


def test_seen_cards_leave_the_shoe(cli):
    rest = "AAAA 2222 3333 4444 5555 6666 7777 8888"
    seen = cli(f'hand K Q --vs J --json --seen "{rest}" --decks 1 --seen 9 9 9 9').json
    assert (seen["ev"]["stand"], seen["dealer"]["20"]) == pytest.approx((0, 1))


def test_a_shoe_that_runs_out_is_refilled_from_the_seen_cards(cli):
    """The hole card is the 6 that is left, so the dealer draws to 16 from the 48 seen cards."""
    rest = "AAAA 2222 3333 4444 5555 666 7777 8888 999 TT JJJJ QQQQ KKKK"
    result = cli(f"hand T 9 --vs T --decks 1 --json --seen {rest}")
    assert (result.json["ev"]["stand"], result.err) == (pytest.approx((28 + 8 - 8) / 48), "")
    assert result.json["dealer"]["bust"] == pytest.approx(28 / 48)


def test_a_split_with_no_exact_value_leaves_no_best_play(cli, monkeypatch):
    monkeypatch.setattr("game.odds.refill.MAX_BRANCHES", 50_000)
    command = "hand 8 8 --vs T --decks 1 --seen AAAA 2222 3333 4444 5555 6666 7777 JJJJ QQQQ KKKK"
    report = cli(f"{command} --json").json
    assert (report["best"], report["unpriced"], report["ev"]["split"]) == (None, ["split"], None)
    assert "no exact value" in cli(command).out


@pytest.mark.parametrize(
    ("total", "cards"),
    [
        ("16", "10 6"),
        ('"soft 18"', "A 7"),
        ("Hard 12", "10 2"),
        ("s13", "A 2"),
        ("9", "7 2"),
        ("20", "10 10"),
        ("21", "10 9 2"),
        ("16 --decks 1 --seen 6666", "9 7"),
    ],
)
def test_a_total_is_answered_with_the_cards_that_it_names(cli, total, cards):
    rest = total.partition(" --")[2] and f"--{total.partition(' --')[2]}"
    assert f"taken as {cards}, against 9" in cli(f"hand {total} --vs 9").out
    assert cli(f"hand {total} --vs 9 --json").json == cli(f"hand {cards} --vs 9 --json {rest}").json


@pytest.mark.parametrize(("cards", "legal"), [("5 4 7", {"hit", "stand"}), ("A K", {"stand"})])
def test_an_illegal_action_is_null(cli, cards, legal):
    values = cli(f"hand {cards} --vs 9 --json").json["ev"]
    assert set(values) == {"hit", "stand", "double", "split", "surrender"}
    assert {action for action, value in values.items() if value is not None} == legal


def test_simulate(cli):
    report = cli("simulate --rounds 2e6 --penetration 0 --seed 1 --threads 2 --json").json
    assert report["rounds"] == sum(entry["rounds"] for entry in report["results"]) == 2_000_000
    assert report["fresh_shoe_edge"] == reference_edge("6D_S17_DA2_DAS_SP4_LS")
    assert abs(report["house_edge"] - report["fresh_shoe_edge"]) < 3.5 * report["std_error"]
    assert report["std_error"] == pytest.approx(report["std_dev"] / 2e6**0.5, rel=0.02)


def test_one_round_has_no_deviation(cli):
    report = cli("simulate --rounds 1 --strategy stand --json").json
    assert (report["std_dev"], report["std_error"]) == (None, None)
    assert "95%" not in cli("simulate --rounds 1 --strategy stand").out


@pytest.mark.parametrize("ace", ["1", "11"])
def test_the_dealers_ace_may_go_by_its_number(cli, ace):
    assert cli(f"hand 16 --vs {ace} --json").json == cli("hand 16 --vs A --json").json


@pytest.mark.parametrize("command", ["edge", "chart", "removal", "hand 'T 6' --vs T"])
def test_an_answer_says_which_rules_were_assumed(cli, monkeypatch, command):
    monkeypatch.setattr("game.odds.removal_effects", lambda _: range(10))  # Only rules are read.
    given, assumed = " ".join(cli(f"{command} --decks 1 --pays 6:5").out.split()).split("Assumed:")
    assert given == "Rules: 1 deck, blackjack pays 6:5 "
    assert "dealer stands on all 17s" in assumed
    assert "late surrender, as at --table strip" in assumed
    names = set(cli(f"{command} --decks 1 --pays 6:5 --json").json["assumed"])
    assert names >= {"h17", "surrender"}
    assert not names & {"decks", "pays"}
    assert "Assumed: all of these" in cli(command).out
    assert "Assumed" not in cli(f"{command} --table strip --decks 1").out


@pytest.mark.parametrize(
    ("text", "share"), [("5/6", 5 / 6), ("4.5/6", 0.75), ("4½ of 6 decks", 0.75), ("0,8", 0.8)]
)
def test_penetration_as_counters_write_it(cli, text, share):
    assert cli(f"chart --json --penetration '{text}'").json["rules"]["penetration"] == share


@pytest.mark.parametrize(
    ("line", "sentence", "contrast"),
    [
        ("edge --pays 2:1", "below 0 is the player's", "--pays 3:2"),
        ("edge", "simulate --rounds 1e9", "--penetration 0"),
        ("simulate --seed 1 --rounds 1e5", "may be luck alone", "--penetration 0"),
        ("simulate --seed 1 --rounds 1e5", "with no cut card", "--table classic"),
        ("simulate --seed 1 --rounds 3", "too few rounds for an interval", "--rounds 1000"),
        ("--out a.csv --trials 9 --table strip", "chances are for a fresh shoe", "--table classic"),
    ],
)
def test_a_caution_is_given_only_where_it_is_true(cli, line, sentence, contrast):
    assert sentence in cli(line).out
    assert sentence not in cli(f"{line} {contrast}").out
