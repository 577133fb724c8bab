import errno
import os
import random
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from game.saves import SaveError, SaveFile, history, totals
from game.saves.database import open_read_only
from game.saves.file import BACKUP, SAVE
from game.seat import Seat
from tests.seat.test_seat import die, play_round, sit, snapshot

NOBODY = 65534


@pytest.fixture
def played(tmp_path):
    """A closed save of some rounds, and how the game stood."""
    with closing(sit(tmp_path, 1)) as seat:
        for number in range(20):
            play_round(seat, random.Random(number))
        return snapshot(seat)


def sql(statement):
    def damage(path):
        with closing(sqlite3.connect(path)) as db, db:
            db.execute(statement)

    return damage


def rewrite(change):
    return lambda path: path.write_bytes(change(path.read_bytes()))


@pytest.mark.parametrize(
    "damage",
    [
        rewrite(lambda _: b"not a database at all" * 99),
        rewrite(lambda _: b""),
        rewrite(lambda data: data[: len(data) // 2]),
        rewrite(lambda data: data[:4096] + bytes(len(data) - 4096)),
        sql("UPDATE player SET bankroll = bankroll + 1"),
        sql("UPDATE player SET settings = '{'"),
        sql("""UPDATE player SET settings = '{"speed": "warp"}'"""),
        sql("UPDATE player SET table_name = 'craps'"),
        sql("UPDATE rounds SET actions = 'split split'"),
        sql("UPDATE shoes SET cards = zeroblob(52)"),
        sql("UPDATE tables SET position = 999"),
        sql("UPDATE tallies SET house = 'x'"),
        sql("DELETE FROM player"),
        sql("DROP TABLE tallies"),
    ],
)
def test_a_damaged_save_is_kept_and_the_backup_restored(tmp_path, played, damage):
    damage(tmp_path / SAVE)
    damaged = (tmp_path / SAVE).read_bytes()
    with closing(sit(tmp_path)) as seat:
        assert snapshot(seat) == played
        assert seat.save.saving
        (notice,) = seat.save.notices
    assert "damaged-save-1.sqlite3" in notice
    assert "has been restored" in notice
    assert (tmp_path / "damaged-save-1.sqlite3").read_bytes() == damaged


def test_with_no_good_backup_both_are_kept_and_a_new_game_starts(tmp_path, played):
    for name in (SAVE, BACKUP):
        (tmp_path / name).write_text(name * 99)
    with closing(sit(tmp_path)) as seat:
        assert (seat.table.bankroll, seat.save.saving) == (1000_00, True)
        assert "no good backup" in seat.save.notices[0]
    kept = sorted(path.read_text() for path in tmp_path.glob("damaged-*.sqlite3"))
    assert kept == [BACKUP * 99, SAVE * 99]


def break_table(path, table):
    with closing(sqlite3.connect(path)) as db:
        (page,) = db.execute(
            "SELECT rootpage FROM sqlite_master WHERE name = ?", (table,)
        ).fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)


@pytest.mark.parametrize("met_in_play", [False, True])
def test_damage_found_later_never_reaches_the_backup(tmp_path, played, met_in_play):
    break_table(tmp_path / SAVE, "cells")
    with closing(sit(tmp_path)) as seat:
        assert not seat.save.notices
        if met_in_play:
            assert seat.save.run(totals.streaks) == {}
            assert "Nothing is being saved. Your save is damaged" in seat.save.notices[0]
            play_round(seat, random.Random(1))
    with closing(sit(tmp_path)) as seat:
        assert snapshot(seat) == played
        assert seat.save.run(totals.streaks)
        assert "damaged-save-1.sqlite3. The backup" in seat.save.notices[0]
    assert (tmp_path / "damaged-save-1.sqlite3").exists()


@pytest.mark.parametrize(
    "change",
    ["actions = 'stanf'", "table_name = 'sdrip'", "played_at = CAST(x'ff' AS TEXT)", "net = 1"],
)
def test_one_unreadable_old_round_costs_only_itself(tmp_path, played, change):
    sql(f"UPDATE rounds SET {change}, running_net = 'x' WHERE id = 19")(tmp_path / SAVE)
    sql("UPDATE mistakes SET times = 'x'")(tmp_path / SAVE)
    with closing(sit(tmp_path)) as seat:
        assert [saved.number for saved in seat.save.run(history.recent_rounds, 3)] == [20, 18]
        assert seat.save.run(totals.ledger, totals.ALL_TIME, 5, 50).tally.rounds == 20
        assert (seat.save.saving, seat.save.notices) == (True, [])


def test_a_slip_in_our_own_sql_condemns_no_save(tmp_path, played):
    with closing(sit(tmp_path)) as seat, pytest.raises(sqlite3.ProgrammingError):
        seat.save.run(lambda db: db.execute("SELECT ?"))
    with closing(sit(tmp_path)) as seat:
        assert not seat.save.notices


def test_junk_in_the_lock_file_does_no_harm(tmp_path, played):
    (tmp_path / "lock").write_text("junk" * 99)
    with closing(sit(tmp_path)) as seat:
        assert (seat.save.saving, seat.save.notices) == (True, [])


def test_a_damaged_save_on_a_full_disk_is_played_from_the_backup(tmp_path, played, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    (tmp_path / SAVE).write_text("junk" * 99)
    monkeypatch.setattr("shutil.copyfile", full)
    with closing(sit(tmp_path)) as seat:
        assert snapshot(seat) == played
        assert "no space left on device. It cannot be read either" in seat.save.notices[0]
    assert (tmp_path / SAVE).read_text() == "junk" * 99


def test_a_reader_creates_nothing(tmp_path):
    with pytest.raises(sqlite3.OperationalError):
        open_read_only(tmp_path / SAVE)
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(not hasattr(os, "seteuid"), reason="it needs Unix permissions")
@pytest.mark.parametrize("folder_mode", [0o555, 0o777])
def test_a_read_only_save_is_announced_at_the_start(tmp_path, played, folder_mode):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copy(tmp_path / SAVE, folder)
        (folder / SAVE).chmod(0o444)
        folder.chmod(folder_mode)
        user = os.geteuid()
        os.seteuid(user or NOBODY)  # Nothing is read-only to root.
        try:
            save = SaveFile(folder)
        finally:
            os.seteuid(user)
        with closing(Seat(save)) as seat:
            assert (snapshot(seat), save.saving) == (played, False)
            assert save.notices[0].startswith("Nothing is being saved.")


def test_a_newer_save_is_left_untouched(tmp_path, played):
    sql("PRAGMA user_version = 2")(tmp_path / SAVE)
    before = (tmp_path / SAVE).read_bytes()
    with pytest.raises(SaveError, match="newer version"):
        sit(tmp_path)
    assert (tmp_path / SAVE).read_bytes() == before


def test_a_second_game_is_refused_but_a_reader_is_not(tmp_path, played):
    with closing(sit(tmp_path)) as seat:
        with pytest.raises(SaveError, match="already running"):
            sit(tmp_path)
        with closing(open_read_only(tmp_path / SAVE)) as reader:
            reading = history.lines(reader)
            next(reading)
            play_round(seat, random.Random(1))
            assert len(list(reading)) == 19
            assert totals.tally(reader, totals.ALL_TIME).rounds == 21
        assert seat.save.saving


def test_a_full_disk_is_announced_and_play_goes_on(tmp_path, played):
    source = random.Random(1)
    with closing(sit(tmp_path)) as seat:
        seat.save.db.execute("PRAGMA max_page_count = 1")
        rounds = 20
        while seat.save.saving:
            play_round(seat, source, 5_00)
            rounds += 1
        assert seat.save.notices == [
            "Nothing is being saved. The save cannot be written: the disk is full."
        ]
        assert seat.save.run(totals.tally, totals.ALL_TIME).rounds == rounds
    with closing(sit(tmp_path)) as seat:
        assert not seat.save.notices
        assert seat.save.run(totals.tally, totals.ALL_TIME).rounds == rounds - 1


def test_a_folder_that_cannot_be_written_is_announced(tmp_path):
    (tmp_path / "file").touch()
    with closing(sit(tmp_path / "file" / "folder")) as seat:
        assert seat.save.notices[0].startswith("Nothing is being saved.")
        play_round(seat, random.Random(1))
        assert seat.save.run(totals.tally, totals.ALL_TIME).rounds == 1


def test_a_folder_with_an_odd_name_works(tmp_path):
    folder = tmp_path / ("it's 100% #1 ü" if os.name == "nt" else "it's 100% #1? ü")
    seat = sit(folder, 1)
    play_round(seat, random.Random(1))
    before = snapshot(seat)
    die(seat)
    with closing(sit(folder)) as seat:
        assert (snapshot(seat), seat.save.notices) == (before, [])


def test_format_1_opens_whole(tmp_path):
    """A save as the first release wrote it. Every later release must open it."""
    dump = (Path(__file__).parent / "format-1.sql").read_text()
    with closing(sqlite3.connect(tmp_path / SAVE)) as db:
        db.executescript(dump)
    with closing(sit(tmp_path)) as seat:
        assert not seat.save.notices
        assert (seat.table_name, seat.table.bankroll, seat.settings.volume) == ("tourist", 94000, 3)
        assert str(seat.table.round.hand.cards) == "(4♦, 7♥)"
        assert [saved.net for saved in seat.save.run(history.recent_rounds, 9)] == [
            None,
            0,
            2500,
            -2500,
            -2500,
            -2500,
        ]
