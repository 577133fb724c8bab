import csv
import shutil
from contextlib import closing

import pytest

from game.core import Action
from game.saves import reader
from game.saves.folder import BACKUP, SAVE
from tests.counting.plans import set_shoe, share_plans
from tests.saves.helpers import die, from_dump, play, play_rounds, rewrite, sit, sql, zero


@pytest.fixture
def game(tmp_path, monkeypatch):
    """An open game: a mistake on an earlier day, a blackjack today, and a hand in progress."""
    with closing(sit(tmp_path / "save")) as seat:
        seat.sit("strip")
        with monkeypatch.context() as patch:
            patch.setattr("game.saves.codec.now", lambda: "2001-01-01T12:00:00")
            play(seat, "Th Ts 6d 9c", "S")
        play(seat, "Ah 9s Kd 9c", "")
        play(seat, "T T 6 9", "")
        seat.catch_up()
        yield seat


def test_it_prints_the_ledger_while_the_game_is_open(cli, game):
    """Standing on T 6 against T is worth -0.540954 and surrender -0.5; the edge is 0.3332%."""
    text = " ".join(cli("history --data-dir save").out.split())
    assert "The house -$0.07 Your choices -$0.41 Luck +$5.48 Net result +$5.00" in text
    assert "Hard 16 v 10 stand surrender 1 $0.41" in text
    today = cli("history --data-dir save --today --json").json
    assert [today[key] for key in ("rounds", "net", "house", "choices", "luck")] == [
        1,
        1500,
        -3,
        0,
        1503,
    ]


def test_the_export_has_finished_rounds_and_no_live_seed(cli, game, tmp_path):
    assert cli("history --data-dir save --out rounds.csv").status == 0
    with (tmp_path / "rounds.csv").open(newline="") as file:
        first, second = csv.DictReader(file)
    assert first == {
        "round": "1",
        "time": "2001-01-01 12:00:00",
        "table": "strip",
        "shoe_seed": first["shoe_seed"],
        "position": "0",
        "bet": "10",
        "player": "10H 6D",
        "dealer": "10S 9C",
        "actions": "stand",
        "net": "-10.00",
        "house": "-0.0333",
        "choices": "-0.4095",
        "luck": "-9.5571",
        "bets": "0.0000",
        "spots": "1",
        "side_bets": "",
        "side_staked": "0",
        "side_net": "0.00",
        "side_house": "0.0000",
    }
    assert second["net"] == "15.00"
    assert str(game.table.shoe.seed) not in (tmp_path / "rounds.csv").read_text()
    cli("history --data-dir save --today --out rounds.csv")
    assert len((tmp_path / "rounds.csv").read_text().splitlines()) == 2


@pytest.mark.parametrize("played", [False, True])
def test_it_plots(cli, tmp_path, played):
    with closing(sit(tmp_path)) as seat:
        if played:
            play(seat, "T T T 9", "S")
    assert cli("history --data-dir . --out ledger.svg").status == 0
    assert f"all time: {'+$10.00' if played else '$0.00'}" in (tmp_path / "ledger.svg").read_text(
        "utf-8"
    )


def test_a_round_that_a_kill_left_ungraded_is_counted(cli, tmp_path):
    seat = sit(tmp_path)
    seat.sit("strip")
    play(seat, "T T 6 9", "S")
    die(seat)
    before = (tmp_path / SAVE).read_bytes()
    report = cli("history --data-dir . --json --out rounds.csv").json
    assert (report["choices"], report["costliest"][0]["situation"]) == (-41, "Hard 16 v 10")
    assert ",-0.4095," in (tmp_path / "rounds.csv").read_text("utf-8")
    assert (tmp_path / SAVE).read_bytes() == before


def test_a_save_of_format_1_is_read_and_left_as_it_is(cli, tmp_path):
    from_dump(tmp_path / SAVE, 1)
    before = (tmp_path / SAVE).read_bytes()
    done = cli("history --data-dir . --json --out rounds.csv")
    assert [done.json[key] for key in ("rounds", "net", "house", "choices")] == [
        5,
        -5000,
        -333,
        -121,
    ]
    assert len((tmp_path / "rounds.csv").read_text("utf-8").splitlines()) == 6
    assert ((tmp_path / SAVE).read_bytes(), done.err) == (before, "")


@pytest.mark.parametrize("cut", [50, 2000])
def test_a_cut_save_is_exported_whole_with_a_warning(cli, tmp_path, cut):
    with closing(sit(tmp_path)) as seat:
        play_rounds(seat, 60)
    rewrite(lambda data: data[:-cut])(tmp_path / SAVE)
    status, _, err = cli("history --data-dir . --out rounds.csv")
    assert (status, len((tmp_path / "rounds.csv").read_text("utf-8").splitlines())) == (0, 61)
    assert "The save is damaged" in err
    assert "Nothing is missing" in err


@pytest.mark.parametrize("harmed", [SAVE, BACKUP])
def test_a_changed_value_in_either_file_never_reaches_the_export(cli, tmp_path, harmed):
    with closing(sit(tmp_path)) as seat:
        play_rounds(seat, 9)
    cli("history --data-dir . --out before.csv")
    sql("UPDATE rounds SET bet = 700 WHERE id = 2")(tmp_path / harmed)
    err = cli("history --data-dir . --out after.csv").err
    assert (tmp_path / "after.csv").read_bytes() == (tmp_path / "before.csv").read_bytes()
    assert ("The save is damaged" in err) == (harmed == SAVE)


def test_an_export_tests_no_checksum_of_a_round_that_the_backup_has_too(tmp_path):
    def values(save):
        save.rounds_numbered = None
        return list(reader.round_values(save, tmp_path, ["id", "bet"], [[1, 2]]))

    with closing(sit(tmp_path)) as seat:
        play_rounds(seat, 2)
    assert reader.read(tmp_path, values) == ([[(1, 5_00), (2, 5_00)]], "")


def test_a_missing_save_is_read_from_its_backup(cli, tmp_path):
    with closing(sit(tmp_path)) as seat:
        play_rounds(seat, 2)
    (tmp_path / SAVE).unlink()
    status, out, err = cli("history --data-dir . --json")
    assert (status, '"rounds": 2,' in out, "Any play after" in err) == (0, True, True)


def test_an_export_says_how_many_rounds_were_lost(cli, tmp_path):
    with closing(sit(tmp_path)) as seat:
        play_rounds(seat, 60)
    zero("rounds")(tmp_path / SAVE)
    (tmp_path / BACKUP).unlink()
    sit(tmp_path).close()
    err = cli("history --data-dir . --out rounds.csv").err
    exported = len((tmp_path / "rounds.csv").read_text("utf-8").splitlines()) - 1
    assert f"the record of {60 - exported} of your hands" in err


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: shutil.rmtree(path.parent), "there is no save"),
        (lambda path: shutil.rmtree(path.parent) or path.parent.touch(), "is a file"),
        (lambda path: path.write_text("junk" * 99), "cannot read"),
        (lambda path: path.write_text(""), "cannot read"),
        (sql("PRAGMA user_version = 99"), "newer version"),
    ],
)
def test_a_save_that_cannot_be_read_is_named(cli, tmp_path, spoil, message):
    sit(tmp_path / "save").close()
    spoil(tmp_path / "save" / SAVE)
    status, out, err = cli("history --data-dir save")
    assert (status, out) == (2, "")
    assert message in err


def test_a_counters_bets_are_shown_apart_and_the_three_parts_still_add_up(
    cli, tmp_path, monkeypatch
):
    share_plans(monkeypatch)
    with closing(sit(tmp_path / "save")) as seat:
        seat.sit("strip")
        seat.change_settings(counting_mode=True)
        set_shoe(seat, 15, 156, "T 9 T 9")
        seat.deal(60_00)
        seat.play(Action.STAND)
    report = cli("history --data-dir save --json").json
    assert report["house"] + report["choices"] + report["luck"] == report["net"] == 60_00
    assert report["bets"] == pytest.approx(report["house"] * 55 / 60, abs=1)
    text = " ".join(cli("history --data-dir save --out rounds.csv").out.split())
    assert f"Your bets +${report['bets'] / 100:.2f}" in text
    with (tmp_path / "rounds.csv").open(newline="") as file:
        (row,) = csv.DictReader(file)
    assert [round(100 * float(row[key])) for key in ("house", "bets")] == [
        report["house"],
        report["bets"],
    ]
