from pathlib import Path

import pytest

from analysis.plots.indices import plot_indices
from analysis.plots.removal import plot_removal
from game.core import TABLES
from game.counting import HI_LO, SYSTEMS, compute, read_indices, system_named
from game.counting.index_file import COLUMNS, to_fields
from game.odds import removal_effects
from tests.odds.reference import DATA, rows

QUICK = "--max-hands 1"


def test_removal_gives_the_effects_and_the_published_correlations(cli):
    report = cli("removal --decks 1 --no-surrender --json").json
    (exact,) = (row for row in rows("removal") if row["ruleset"] == "1D_S17_DA2_DAS_SP4")
    assert report["effects"] == {
        card: pytest.approx(float(exact[card]) / 100, abs=1e-8) for card in "A23456789T"
    }
    ours = {SYSTEMS[entry["name"]]: entry for entry in report["systems"]}
    for row in rows("systems"):
        entry = ours[system_named(row["system"])]
        assert entry["betting"] == pytest.approx(float(row["published_bc"]), abs=0.015)
        assert entry["insurance"] == pytest.approx(float(row["published_ic"]), abs=0.015)


def test_removal_scores_your_own_tags_and_saves_a_plot(cli):
    status, out, _ = cli(f"removal {QUICK} --tags '4 4 4 4 4 4 4 4 4 -9' --out r.svg")
    assert status == 0
    assert next(line for line in out.splitlines() if line.startswith("custom")).endswith("1.000")
    assert Path("r.svg").stat().st_size > 10_000


def test_surrender_has_a_block_of_its_own(cli):
    out = cli("indices --max-hands 2 --h17").out
    surrender, playing_on = out.split("Surrender first")[1].split("If you")
    lines = [" ".join(line.split()) for line in surrender.splitlines()]
    assert "hard 16 against T surrender" in lines
    assert any("hard 17 against A surrender below +2" in line for line in lines)
    assert "stand" not in surrender
    assert "surrender" not in playing_on
    assert "hard 16 against T stand at 0 and up" in " ".join(playing_on.split())
    assert "urrender" not in cli(f"indices {QUICK} --no-surrender").out.split("System")[1]


@pytest.mark.parametrize("command", ["indices", "indices --json", "removal", "removal --json"])
def test_a_system_with_no_tag_for_the_ace_is_named_as_having_no_side_count(cli, command):
    assert "no ace side count" in cli(f"{command} {QUICK} --system hi-opt-2").out.lower()


def test_the_file_has_what_the_json_has_and_top_keeps_the_best(cli):
    listed = cli(f"indices {QUICK} --json --out all.csv").json["indices"]
    assert len(listed) > 100
    assert list(map(to_fields, read_indices("all.csv"))) == [
        {column: entry[column] for column in COLUMNS} for entry in listed
    ]
    assert cli(f"indices {QUICK} --json --top 5").json["indices"] == listed[:5]
    out = cli(f"indices {QUICK} --top all --out all.pdf").out
    assert f"these {len(listed)}" in out
    assert max(map(len, out.split("Saved")[0].splitlines())) <= 80


def test_ctrl_c_leaves_no_file(cli, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(compute, "_solved", interrupt)
    assert cli("indices --out mine.csv") == (130, "", "Interrupted.\n")
    assert not Path("mine.csv").exists()


def test_the_notes_say_when_to_leave_the_chart():
    figure = plot_indices(read_indices(DATA / "i18_fab4.csv"), TABLES["strip"])
    texts = [text.get_text() for text in figure.axes[0].texts]
    assert "Rh R0+ S4+ H R1+" in " ".join(texts)  # Hard 15 against a ten and an ace.
    assert texts.count("D4+") == 4  # Hard 10 twice, and the pair of fives that follows it.
    assert any("Insure at +3 and up." in text for text in texts)


def test_the_plot_of_removal_names_the_best_and_the_worst_card():
    rules = TABLES["classic"]
    effects = removal_effects(rules)
    figure = plot_removal(effects, rules, HI_LO)
    assert figure.texts[0].get_text().startswith("Removing a 5 helps the player most, and a ten")
    assert [bar.get_height() for bar in figure.axes[0].patches] == [*effects[1:], effects[0]]
