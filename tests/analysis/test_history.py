import csv
from contextlib import closing

import pytest

from game.saves.file import SAVE
from tests.helpers import BET, LETTERS
from tests.saves.test_file import sql
from tests.seat.test_seat import die, sit, stack


def play(seat, cards, plays):
    stack(seat, cards)
    seat.deal(BET)
    for letter in plays:
        seat.play(LETTERS[letter])


@pytest.fixture
def game(tmp_path, monkeypatch):
    """An open game: a mistake on an earlier day, a blackjack today, and a hand in progress."""
    with closing(sit(tmp_path / "save")) as seat:
        seat.sit("strip")
        with monkeypatch.context() as patch:
            patch.setattr("game.saves.state._now", lambda: "2001-01-01T12:00:00")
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
    assert cli("history --data-dir . --json").json["choices"] == -41
    assert (tmp_path / SAVE).read_bytes() == before


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: path.unlink(), "there is no save"),
        (lambda path: path.write_text("junk" * 99), "not a database"),
        (lambda path: path.write_text(""), "cannot read"),
        (sql("PRAGMA user_version = 2"), "newer version"),
    ],
)
def test_a_save_that_cannot_be_read_is_named(cli, tmp_path, spoil, message):
    sit(tmp_path).close()
    spoil(tmp_path / SAVE)
    status, out, err = cli("history --data-dir .")
    assert (status, out) == (2, "")
    assert message in err
