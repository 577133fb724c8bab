"""The `compare` command."""

import math
import re

import pytest

from analysis.counter.comparison import ComparedGame
from analysis.counter.run import simulate_counter
from analysis.plots.comparison import plot_comparison
from analysis.simulator import chunks
from game.core import TABLES
from tests.odds.reference import rows

SHARED = "--max-hands 1 --indices none --ramp '0:1 2:6 4:12' --rounds 3e5 --seed 1"


def test_games_are_ranked_at_one_risk_and_agree_with_count(cli, monkeypatch):
    monkeypatch.setattr(chunks, "_cores", lambda: 8)
    line = f"compare '--pays 6:5' strip '--penetration 5/6' '--others 4' {SHARED} --risk 1% --json"
    report = cli(f"{line} --threads 5").json
    assert report == cli(f"{line} --threads 1").json
    deep, usual, crowded, short_paid = games = report["games"]
    assert [game["name"] for game in games] == [
        "--penetration 5/6",
        "strip",
        "--others 4",
        "--pays 6:5",
    ]
    assert (crowded["pace"], short_paid["dollars_per_hour"], short_paid["wins"]) == (60, 0, False)
    for game in (deep, usual, crowded):
        risk = math.exp(
            -2 * game["win_per_100"] / 100 * 10_000 / game["unit"] / game["std_dev"] ** 2
        )
        assert risk == pytest.approx(0.01)
    counted = cli(f"count {SHARED} --json").json
    assert usual["score"] == counted["score"]
    doubt = counted["margins"]["score"] / counted["score"]
    assert usual["margin"] / usual["dollars_per_hour"] == pytest.approx(doubt)


def test_each_game_has_its_own_best_ramp(cli):
    line = "compare hi-lo 'ko --spread 4' --max-hands 1 --spread 8 --rounds 1e5 --seed 1 --json"
    ramps = {game["system"]: game["ramp"] for game in cli(line).json["games"]}
    assert {name: ramp[-1]["bet"] for name, ramp in ramps.items()} == {"Hi-Lo": 8, "KO": 4}


def test_a_ramp_in_dollars_is_also_priced_as_it_is_written(cli):
    ramp = "--ramp '0:$25 2:$200' --indices none --rounds 2e5 --seed 1"
    said = " ".join(cli(f"compare strip h17 {ramp}").out.split())
    hourly, risk = re.search(r'"strip": .*? wins \$(\d+) an hour, .*? of ([\d.]+)%', said).groups()
    alone = cli(f"count {ramp} --json").json
    assert float(hourly) == pytest.approx(alone["dollars_per_hour"], abs=1)
    assert float(risk) / 100 == pytest.approx(alone["risk_of_ruin"], abs=0.01)


def test_it_says_when_two_cannot_be_told_apart(cli, tmp_path):
    line = f"compare strip '--penetration 0.752' '--pays 1:1' {SHARED}"
    assert len(cli(f"{line} --json").json["too_close"]) == 1
    out = " ".join(cli(f"{line} --out games.svg").out.split())
    assert "can't be told apart from" in out
    assert "is the best" not in out
    assert (tmp_path / "games.svg").stat().st_size
    assert "None of these" in cli(f"compare h17 s17 --pays 1:1 {SHARED}").out


def test_flat_bets_cost_the_edge_with_a_cut_card(cli):
    line = "compare 'strip --bet 25' 'riverboat --surrender' --bet 10 --rounds 2e6 --seed 1 --json"
    cheaper, dearer = cli(line).json["games"]
    edges = {row["scenario"]: float(row["win_per_100"]) / 100 for row in rows("ramps")}
    for game, bet, scenario in ((dearer, 25, "flat_basic"), (cheaper, 10, "flat_basic_h17")):
        assert game["dollars_per_hour"] == pytest.approx(80 * bet * edges[scenario], rel=0.04)


def test_the_plot():
    rules = TABLES["strip"].changed(max_hands=1)
    games = [
        ComparedGame.counted(
            ramp, simulate_counter(rules, ramp=ramp, indices=(), rounds=1e5, seed=1)
        )
        for ramp in ("0:1", "0:1 2:12")
    ]
    (axes,) = plot_comparison(games).axes
    assert [bar.get_width() for bar in axes.patches] == [games[1].hourly, 0]
    figures = [label.get_text() for label in axes.child_axes[0].get_yticklabels()]
    assert figures == [f"+$0.9 an hour\nunit of ${games[1].stakes.unit:.2f}", "No clear win"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("strip", "give 2 to 8 games, not 1"),
        ("a b c d e f g h i", "not 9"),
        ("strip '--h17'", "without its dashes"),
        ("strip strip", "given twice"),
        ("strip vegas", "'vegas' is not a table (classic, strip"),
        ("strip 'tourist downtown'", "--table is given twice"),
        ("strip 'h17 --ramp 0:1 --sit-out'", "sits out where it bets 0"),
        ("strip 'h17 --indices .'", 'in "h17 --indices .": cannot read'),
        ("strip '--decks 9'", 'in "--decks 9": argument --decks: invalid choice'),
        ("strip '--decks 2 --risk 1%'", "unrecognized arguments: --risk"),
        ("strip '--ramp \"0:1 2:4'", "No closing quotation"),
        ("strip 'tourist --bet 10'", "every game a --bet, or none"),
        ("strip ko --bet 10", "leave out --system"),
        ("'ko --indices i18' strip", 'in "ko --indices i18"'),
    ],
)
def test_bad_input_is_refused_before_any_game_is_played(cli, monkeypatch, words, message):
    monkeypatch.delattr("analysis.commands.compare._simulate")
    status, out, err = cli(f"compare {words}")
    assert (status, out) == (2, "")
    assert message in err
