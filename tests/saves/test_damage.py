"""Damage costs only what was damaged, and the player is told what that was."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from game.core import Action, Limits
from game.saves.folder import BACKUP, SAVE
from game.saves.schema import ALL_TABLES
from tests.saves.helpers import (
    PAGE_SIZE,
    alone,
    die,
    everything,
    first_page,
    overwrite,
    play,
    play_rounds,
    query,
    rewrite,
    rounds,
    sit,
    snapshot,
    sql,
    tally,
    the_save,
    zero,
)


def flip(text):
    def change(data):
        at = data.rindex(text)
        return data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]

    return rewrite(change)


UNREADABLE = {
    "junk": rewrite(lambda _: b"not a database at all" * 99),
    "emptied": rewrite(lambda _: b""),
    "header": lambda path: overwrite(path, 0, bytes(100)),
    "schema page": lambda path: overwrite(path, 0, b"\xff" * PAGE_SIZE),
    "undecodable schema": rewrite(lambda data: data.replace(b"CREATE TABLE", b"CR\xffATE TABLE")),
}
NO_ROW_LOST = {
    "write version": lambda path: overwrite(path, 18, b"\x42"),
    "column name": flip(b"running_net INTEGER"),
    "junk at the end": rewrite(lambda data: data + b"junk"),
}
REBUILT = {
    "tallies": zero("tallies"),
    "mistakes": zero("mistakes"),
    "rules": zero("rules"),
    "total": sql("UPDATE tallies SET tally = '{}'"),
    "dropped": sql("DROP TABLE tallies"),
}
ROWS = {
    "halved": rewrite(lambda data: data[: len(data) // 2]),
    "page header": zero("rounds", 16),
    "count of a page's rows": lambda path: overwrite(path, first_page(path, "rounds") + 4, b"\1"),
    "cut by 50": rewrite(lambda data: data[:-50]),
    "cut by 2000": rewrite(lambda data: data[:-2000]),
    "bit in a round": flip(b"stand"),
    "bit in a document": flip(b"words"),
    "bankroll": sql("UPDATE player SET bankroll = bankroll + 1"),
    "no player": sql("DELETE FROM player"),
    "settings": sql("UPDATE player SET settings = '{'"),
    "deleted round": sql("DELETE FROM rounds WHERE id = 7"),
    "deleted cell": sql("DELETE FROM cells WHERE number = 16"),
    "bad text": sql("UPDATE rounds SET played_at = CAST(x'ff' AS TEXT) WHERE id = 9"),
    **{f"page of {store.name}": zero(store.name) for store in ALL_TABLES},
}


def reopened(folder):
    """Everything in a save after one visit has looked it over, and what the player is told."""
    sit(folder).close()
    with closing(sit(folder)) as seat:
        assert seat.save.saving
        return everything(seat), " ".join(seat.save.take_notices())


@pytest.mark.parametrize("kind", [*UNREADABLE, *REBUILT, *ROWS])
def test_with_a_backup_nothing_is_lost(tmp_path, played, kind):
    (UNREADABLE | NO_ROW_LOST | REBUILT | ROWS)[kind](tmp_path / SAVE)
    held, told = reopened(tmp_path)
    assert held == played
    assert "damaged-save-1.sqlite3" in told
    assert ("Any play after" if kind in UNREADABLE else "Nothing is missing") in told
    assert reopened(tmp_path) == (played, "")


@pytest.mark.parametrize("kind", [*NO_ROW_LOST, *REBUILT])
def test_without_one_all_that_can_be_read_or_added_up_is_kept(tmp_path, played, kind):
    (tmp_path / BACKUP).unlink()
    (NO_ROW_LOST | REBUILT)[kind](tmp_path / SAVE)
    held, told = reopened(tmp_path)
    assert held == played
    assert "Nothing is missing" in told or (kind in NO_ROW_LOST and not told)


def test_the_damaged_file_is_kept_as_it_was(tmp_path, played):
    ROWS["cut by 50"](tmp_path / SAVE)
    damaged = (tmp_path / SAVE).read_bytes()
    sit(tmp_path).close()
    assert (tmp_path / "damaged-save-1.sqlite3").read_bytes() == damaged


def test_lost_rounds_are_named_and_the_money_and_totals_stay(tmp_path, played):
    (tmp_path / BACKUP).unlink()
    zero("rounds")(tmp_path / SAVE)
    (standing, kept, *totals, _, rest), told = reopened(tmp_path)
    lost = 200 - len(kept)
    assert 0 < lost < 40
    assert (standing, kept, totals, rest) == (
        played[0],
        played[1][lost:],
        [*played[2:4]],
        played[5],
    )
    assert (
        f"The record of {lost} hands is lost (1 to {lost}). Your totals are not affected." in told
    )


def test_a_lost_player_gets_the_bankroll_back_from_the_rounds(tmp_path, played):
    (tmp_path / BACKUP).unlink()
    for table in ("player", "tallies", "contents"):
        zero(table)(tmp_path / SAVE)
    held, told = reopened(tmp_path)
    assert held[:5] == played[:5]
    assert "Your settings are back to the defaults" in told
    assert "Some of your progress away from the table may be missing" in told


def test_a_save_cut_down_to_its_list_of_contents_admits_the_loss(tmp_path, played):
    (tmp_path / BACKUP).unlink()
    rewrite(lambda data: data[: 2 * PAGE_SIZE])(tmp_path / SAVE)
    assert "Any hands that you had played are missing" in reopened(tmp_path)[1]


def test_a_lost_hand_in_progress_gives_its_stakes_back(tmp_path, played):
    (tmp_path / BACKUP).unlink()
    ((opening,),) = query(tmp_path / SAVE, "SELECT opening FROM player")
    query(tmp_path / SAVE, "DELETE FROM rounds WHERE net IS NULL")
    with closing(sit(tmp_path)) as seat:
        assert (seat.table.bankroll, seat.table.in_round) == (opening, False)
        assert "its bet is back in your bankroll" in seat.save.take_notices()[0]


def finish_the_split(seat):
    while seat.table.in_round:
        seat.play(Action.STAND)


@pytest.mark.parametrize(
    ("size", "more", "end"), [(512, 100, lambda seat: seat.close()), (PAGE_SIZE, 5, die)]
)
def test_old_damage_does_not_cost_the_play_that_follows_it(tmp_path, played, size, more, end):
    zero("rounds", size)(tmp_path / SAVE)
    seat = sit(tmp_path)
    finish_the_split(seat)
    play_rounds(seat, more - 1)
    standing, told = snapshot(seat), seat.save.take_notices()
    end(seat)
    held, told_later = reopened(tmp_path)
    assert (held[0], len(held[1]), held[1][:200]) == (standing, 200 + more, played[1])
    assert "Nothing is missing" in "".join([*told, told_later])


def test_a_notice_waits_until_it_has_been_taken(tmp_path, played):
    ROWS["halved"](tmp_path / SAVE)
    die(sit(tmp_path))
    for notices in (1, 0):
        seat = sit(tmp_path)
        assert len(seat.save.take_notices()) == notices
        die(seat)


def test_a_missing_save_comes_back_from_the_backup(tmp_path, played):
    (tmp_path / SAVE).unlink()
    held, told = reopened(tmp_path)
    assert held == played
    assert told.startswith("Your save was missing. Any play after")


def test_with_nothing_readable_both_files_are_kept_and_a_new_game_starts(tmp_path, played):
    for name in (SAVE, BACKUP):
        (tmp_path / name).write_bytes(name.encode() * 99)
    with closing(sit(tmp_path)) as seat:
        assert (seat.table.bankroll, seat.save.saving) == (1000_00, True)
        assert "new game" in seat.save.take_notices()[0]
    kept = sorted(path.read_bytes() for path in tmp_path.glob("*-1.sqlite3"))
    assert kept == [BACKUP.encode() * 99, SAVE.encode() * 99]


@pytest.mark.parametrize("kind", ["junk", "cut by 50", "bit in a round", "page of cells", "header"])
def test_a_damaged_backup_is_written_anew_without_a_word(tmp_path, played, kind):
    (UNREADABLE | NO_ROW_LOST | ROWS)[kind](tmp_path / BACKUP)
    assert reopened(tmp_path) == (played, "")
    (tmp_path / SAVE).unlink()
    assert reopened(tmp_path)[0] == played


def test_two_damaged_files_make_one_sound_one(tmp_path, played):
    zero("rounds")(tmp_path / SAVE)
    ROWS["halved"](tmp_path / BACKUP)
    zero("player")(tmp_path / SAVE)
    assert reopened(tmp_path)[0][:3] == played[:3]


@pytest.mark.parametrize("also", [zero("player"), zero("contents"), zero("rounds")])
def test_a_backup_from_before_starting_over_brings_nothing_back(tmp_path, played, also):
    old = (tmp_path / BACKUP).read_bytes()
    with closing(sit(tmp_path)) as seat:
        seat.start_over()
        play(seat, "T T T 9", "S")
    (tmp_path / BACKUP).write_bytes(old)
    also(tmp_path / SAVE)
    with closing(sit(tmp_path, choose=the_save)) as seat:
        assert (seat.table.bankroll, tally(seat).rounds) == (1010_00, 1)
        assert len(rounds(seat)) <= 1
        assert seat.document("school") is None


def test_a_copy_of_the_save_serves_as_the_backup(tmp_path, played):
    shutil.copy(alone(tmp_path, tmp_path / "copy") / SAVE, tmp_path / BACKUP)
    with closing(sit(tmp_path)) as seat:
        finish_the_split(seat)
    assert seat.save.take_notices() == []
    assert query(tmp_path / BACKUP, "SELECT count(net) FROM rounds") == [(201,)]


@pytest.mark.parametrize(
    ("stored", "volume"),
    [('{"volume": 3, "hat": ["fez"]}', 3), ('{"volume": 99, "speed": "warp"}', 6), ("{}", 6)],
)
def test_unknown_settings_are_no_damage_and_are_kept(tmp_path, played, stored, volume):
    query(tmp_path / SAVE, "UPDATE player SET settings = ?", stored)
    with closing(sit(tmp_path)) as seat:
        assert (seat.settings.volume, seat.settings.speed) == (volume, "normal")
        seat.change_settings(card_back=2)
    assert not list(tmp_path.glob("damaged*"))
    ((kept,),) = query(tmp_path / SAVE, "SELECT settings FROM player")
    assert stored.replace(" ", "")[:-1] in kept


def test_a_changed_setting_changes_no_money_and_no_hand(tmp_path, played):
    query(
        tmp_path / SAVE, """UPDATE player SET settings = '{"companions":4,"counting_mode":true}'"""
    )
    held, told = reopened(tmp_path)
    assert (held[:5], told) == (played[:5], "")


def test_a_raised_minimum_leaves_old_rounds_as_they_were(tmp_path, played, monkeypatch):
    monkeypatch.setattr("game.seat.casino.Casino.limits_of", lambda *_: Limits(25_00, 500_00))
    with closing(sit(tmp_path)) as seat:
        finish_the_split(seat)
        assert (len(seat.stats.recent_rounds(300)), seat.save.take_notices()) == (201, [])


def test_a_hand_that_new_code_cannot_replay_is_called_off(tmp_path, played, monkeypatch):
    ((opening,),) = query(tmp_path / SAVE, "SELECT opening FROM player")
    with monkeypatch.context() as patch:
        patch.setattr("game.saves.codec.read_record", lambda *_: None)
        sit(tmp_path).close()
    held, told = reopened(tmp_path)
    assert (held[0][2], held[1], told) == (opening, played[1], "")


def test_damage_under_a_running_game_costs_nothing(tmp_path, played, short_memory):
    at = first_page(tmp_path / SAVE, "rounds")
    with closing(sit(tmp_path)) as seat:
        overwrite(tmp_path / SAVE, at, bytes(PAGE_SIZE))
        assert len(seat.stats.recent_rounds(200)) == 200
        finish_the_split(seat)
        held = everything(seat)
        assert seat.save.saving
        assert "All your play is being saved" in seat.save.take_notices()[0]
    after, told = reopened(tmp_path)
    assert after == held
    assert "damaged-save-1.sqlite3. Nothing is missing" in told


@pytest.mark.parametrize("harmed", [SAVE, BACKUP])
def test_damage_to_an_old_round_is_found_and_repaired(tmp_path, played, short_memory, harmed):
    query(tmp_path / harmed, "UPDATE rounds SET bet = 1 WHERE id = 100")
    held, told = reopened(tmp_path)
    assert (held, "Nothing is missing" in told) == (played, harmed == SAVE)
    for name in (SAVE, BACKUP):
        assert query(tmp_path / name, "SELECT bet FROM rounds WHERE id = 100") == [(5_00,)]


def test_a_slip_in_our_own_sql_is_raised_and_condemns_no_save(tmp_path, played):
    with closing(sit(tmp_path)) as seat, pytest.raises(sqlite3.OperationalError, match="runds"):
        seat.save._read(lambda db: db.execute("SELECT * FROM runds"))
    assert reopened(tmp_path) == (played, "")
