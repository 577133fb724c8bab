"""The save's hold on its folder: locks, faults that pass, and copies."""

import errno
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import closing
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest

from game.core import Action
from game.saves import SaveError, SaveFile, database, reader
from game.saves.database import connect, uri
from game.saves.folder import BACKUP, SAVE
from game.saves.mending import log
from game.seat import Seat
from tests.saves.helpers import (
    alone,
    die,
    everything,
    overwrite,
    play,
    play_rounds,
    query,
    rewrite,
    rounds,
    sit,
    snapshot,
    tally,
)

NOBODY = 65534
unix_only = pytest.mark.skipif(os.name == "nt", reason="Windows has other rules for its files")


def until(holds, seat):
    end = time.monotonic() + 20
    while not holds():
        assert time.monotonic() < end
        seat.poll()
        time.sleep(0.01)


def assert_saved(folder, held):
    with closing(sit(folder)) as seat:
        assert (everything(seat), seat.save.take_notices()) == (held, [])


def test_the_file_alone_lacks_at_most_the_last_round(tmp_path, monkeypatch):
    monkeypatch.setattr("game.saves.keeper._LONGEST_WAIT", 20)
    with closing(sit(tmp_path / "save", 1)) as seat:
        for number in range(1, 9):
            play(seat, "T T T 9", "S")
            play(seat, "T T T 9", "")
            with closing(sit(alone(tmp_path / "save", tmp_path / str(number)))) as copy:
                assert len(rounds(copy)) == 2 * number - 1
            seat.play(Action.STAND)


@pytest.fixture
def logged(tmp_path, monkeypatch):
    """A copy of a save whose three rounds are in its log alone, and all that it holds."""
    monkeypatch.setattr("game.saves.keeper._LONGEST_WAIT", 0)
    with closing(sit(tmp_path / "save")) as seat, closing(connect(seat.save.folder / SAVE)) as old:
        old.execute("BEGIN")
        old.execute("SELECT * FROM player")  # This reader keeps the rounds in the log.
        play_rounds(seat, 3)
        held, copy = everything(seat), alone(seat.save.folder, tmp_path / "copy")
        shutil.copy(seat.save.folder / f"{SAVE}-wal", copy)
    return copy, held


@pytest.mark.parametrize("at", [1, 17, 33, 41, 99, -1])
def test_a_bad_bit_in_the_log_does_not_take_the_rounds_after_it(logged, at):
    copy, held = logged
    assert not log.is_damaged(copy / SAVE)
    data = bytearray((copy / f"{SAVE}-wal").read_bytes())
    data[at] ^= 1
    (copy / f"{SAVE}-wal").write_bytes(data)
    assert reader.read(copy, lambda save: len(save.rounds(1, save.player.rounds)))[0] == 3
    with closing(sit(copy)) as seat:
        assert everything(seat) == held
        assert "Nothing is missing" in seat.save.take_notices()[0]


def test_the_log_of_an_emptied_save_gives_its_rounds_back(logged):
    copy, held = logged
    (copy / SAVE).write_bytes(b"")
    assert reader.read(copy, lambda save: save.player.rounds)[0] == 3
    with closing(sit(copy)) as seat:
        assert everything(seat)[:2] == held[:2]


def test_a_move_waits_for_the_games_own_thread_however_slow(tmp_path, played, monkeypatch):
    real, holding = database.checkpoint, threading.Event()

    def slow(db, mode):
        if mode == "TRUNCATE" and not holding.is_set():
            with db:
                db.execute("BEGIN IMMEDIATE")
                holding.set()
                time.sleep(0.3)
        return real(db, mode)

    monkeypatch.setattr(database, "checkpoint", slow)
    with closing(sit(tmp_path)) as seat:
        until(holding.is_set, seat)
        seat.play(Action.STAND)
        assert (seat.save.saving, seat.save.unsaved) == (True, {})


def test_the_backup_needs_no_clean_exit(tmp_path):
    def backed_up():
        backup = tmp_path / BACKUP
        return backup.exists() and query(backup, "SELECT count(house) FROM rounds") == [(9,)]

    seat = sit(tmp_path, 1)
    play_rounds(seat, 9)
    until(backed_up, seat)
    held = everything(seat)
    die(seat)
    (tmp_path / SAVE).unlink()
    with closing(sit(tmp_path)) as seat:
        assert everything(seat) == held


def test_the_backup_waits_rather_than_get_ahead_of_the_file_alone(tmp_path, played, monkeypatch):
    def backed_up():
        return query(tmp_path / BACKUP, "SELECT count(*) FROM documents WHERE key = 'new'") == [
            (1,)
        ]

    monkeypatch.setattr("game.saves.backup._COMMIT_SECONDS", 20)
    with closing(sit(tmp_path)) as seat:
        with closing(connect(tmp_path / SAVE)) as old:
            old.execute("BEGIN")
            old.execute("SELECT * FROM player")  # This reader keeps the change in the log.
            seat.keep("new", 1)
            time.sleep(0.3)
            assert not backed_up()
        until(backed_up, seat)


def test_a_long_history_is_backed_up_and_checked_in_slices(tmp_path, played, monkeypatch):
    monkeypatch.setattr("game.saves.checks.SLICE", 7)
    monkeypatch.setattr("game.saves.keeper._SLICES_AT_START", 0)
    monkeypatch.setattr("game.saves.keeper._PAUSE_SECONDS", 0.001)
    (tmp_path / BACKUP).unlink()
    sit(tmp_path).close()
    assert query(tmp_path / BACKUP, "SELECT * FROM rounds") == query(
        tmp_path / SAVE, "SELECT * FROM rounds"
    )
    query(tmp_path / SAVE, "UPDATE rounds SET bet = 1 WHERE id = 100")
    with closing(sit(tmp_path)) as seat:
        until(lambda: time.sleep(0.03) or seat.change_settings() or seat.save.take_notices(), seat)
        assert everything(seat) == played


def test_a_long_history_is_checked_not_during_play_but_on_leaving(tmp_path, played, monkeypatch):
    monkeypatch.setattr("game.saves.keeper._SLICES_AT_START", 0)
    monkeypatch.setattr("game.saves.keeper._PAUSE_SECONDS", 60)
    query(tmp_path / SAVE, "UPDATE rounds SET bet = 1 WHERE id = 100")
    with closing(sit(tmp_path)) as seat:
        for _ in range(20):
            seat.change_settings()
            time.sleep(0.01)
            seat.poll()
        assert not seat.save.take_notices()
    with closing(sit(tmp_path)) as seat:
        assert "Nothing is missing" in seat.save.take_notices()[0]


def test_all_that_is_played_on_a_full_disk_is_saved_when_there_is_room(tmp_path, impatient):
    with closing(sit(tmp_path, 1)) as seat:
        seat.save.db.execute("PRAGMA max_page_count = 1")
        play_rounds(seat, 60)
        (notice,) = seat.save.take_notices()
        assert "The save cannot be written: the disk is full." in notice
        assert (seat.save.saving, tally(seat).rounds, len(seat.stats.recent_rounds(99))) == (
            False,
            60,
            60,
        )
        seat.save.db.execute("PRAGMA max_page_count = 99999")
        assert seat.poll()
        assert seat.save.saving
        held = everything(seat)
    assert_saved(tmp_path, held)


@pytest.mark.parametrize("from_the_start", [False, True])
def test_a_passing_lock_loses_nothing_and_needs_no_word(tmp_path, monkeypatch, from_the_start):
    monkeypatch.setattr("game.saves.file._LOCK_SECONDS", 60)
    sit(tmp_path).close()
    seat = None if from_the_start else sit(tmp_path)
    with closing(connect(tmp_path / SAVE)) as other:
        other.execute("BEGIN EXCLUSIVE")
        seat = seat or sit(tmp_path)
        play_rounds(seat, 2)
        assert not seat.save.saving
    held = everything(seat)
    seat.close()
    assert not seat.save.take_notices()
    assert_saved(tmp_path, held)


@unix_only
@pytest.mark.parametrize("gone", ["", SAVE, f"{SAVE}-wal", BACKUP])
def test_what_is_deleted_during_play_is_written_again(tmp_path, gone):
    folder = tmp_path / "save"
    with closing(sit(folder, 1)) as seat:
        play_rounds(seat, 5)
        seat.keep("school", 1)
        seat.save._stop_keeper(finish=True)
        (folder / gone).unlink() if gone else shutil.rmtree(folder)
        play_rounds(seat, 3)
        held = everything(seat)
        assert (seat.save.saving, seat.save.take_notices()) == (True, [])
        with pytest.raises(SaveError, match="already running"):
            sit(folder)
    assert sorted(path.name for path in folder.iterdir()) == [BACKUP, "lock", SAVE]
    assert_saved(folder, held)


def test_a_folder_that_cannot_be_made_is_announced_and_used_once_it_can(tmp_path, impatient):
    (tmp_path / "file").touch()
    with closing(sit(tmp_path / "file" / "folder")) as seat:
        assert seat.save.take_notices()[0].startswith("Nothing is being saved")
        play_rounds(seat, 3)
        held = everything(seat)
        (tmp_path / "file").unlink()
    assert_saved(tmp_path / "file" / "folder", held)


def test_a_save_that_turns_up_later_is_not_written_over(tmp_path, played, impatient):
    (tmp_path / "drive").touch()
    with closing(sit(tmp_path / "drive" / "folder")) as seat:
        play_rounds(seat, 3)
        (tmp_path / "drive").unlink()
        (tmp_path / "drive").mkdir()
        folder = alone(tmp_path, tmp_path / "drive" / "folder")
        play_rounds(seat, 3)
        assert (seat.save.saving, tally(seat).rounds) == (False, 6)
    assert_saved(folder, played)


def test_a_save_with_progress_but_no_hands_is_not_written_over_either(tmp_path, impatient):
    with closing(sit(tmp_path / "own")) as seat:
        seat.keep("daily", "a long streak")
    (tmp_path / "drive").touch()
    with closing(sit(tmp_path / "drive" / "own")) as seat:
        seat.keep("daily", "one day")
        (tmp_path / "drive").unlink()
        shutil.copytree(tmp_path / "own", tmp_path / "drive" / "own")
    with closing(sit(tmp_path / "drive" / "own")) as seat:
        assert seat.document("daily") == "a long streak"


def test_a_damaged_save_on_a_full_disk_is_mended_in_memory_until_there_is_room(
    tmp_path, played, monkeypatch, impatient
):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    rewrite(lambda data: data[:-2000])(tmp_path / SAVE)
    damaged = (tmp_path / SAVE).read_bytes()
    monkeypatch.setattr("shutil.copyfile", full)
    with closing(sit(tmp_path)) as seat:
        assert everything(seat) == played
        assert "no space left on device" in seat.save.take_notices()[0]
        seat.play(Action.STAND)
        assert (tmp_path / SAVE).read_bytes() == damaged
        monkeypatch.undo()
        until(lambda: seat.save.saving, seat)
        assert "damaged-save-1.sqlite3" in seat.save.take_notices()[0]
        held = everything(seat)
    assert_saved(tmp_path, held)


def test_play_goes_on_while_the_disk_cannot_even_be_read(tmp_path, monkeypatch, impatient):
    def unplugged(*_):
        raise OSError(errno.EIO, "Input/output error")

    with closing(sit(tmp_path, 1)) as seat:
        play(seat, "T T T 9 5", "H")
        seat.keep("school", [1])
    with closing(sit(tmp_path, 1)) as seat:
        with monkeypatch.context() as patch:
            for name in ("database.select", "checks.select", "folder.take_lock"):
                patch.setattr(f"game.saves.{name}", unplugged)
            patch.setattr("game.saves.link.best_copy", unplugged)
            play(seat, "T T T 9 5", "H")
            seat.catch_up()
            seat.keep("school", [*seat.document("school"), 2])
            assert (seat.save.saving, seat.table.bankroll) == (False, 980_00)
        until(lambda: seat.save.saving, seat)
        seat.catch_up()
        assert [mistake.times for mistake in seat.stats.ledger(all_time=True).mistakes] == [2]
        assert (seat.stats.today, seat.document("school")) == (-20_00, [1, 2])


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
            assert (snapshot(seat), seat.save.saving) == (played[0], False)
            assert "read-only" in seat.save.take_notices()[0]


def test_a_sound_save_opens_and_is_read_without_the_code_for_mending(tmp_path, played):
    code = (
        "import pathlib, sys; from game.saves import SaveFile, reader; "
        "folder = pathlib.Path(sys.argv[1]); SaveFile(folder).close(); reader.read(folder, id); "
        "sys.exit('game.saves.mending' in sys.modules or 'game.saves.format_1' in sys.modules)"
    )
    subprocess.run(
        [sys.executable, "-c", code, tmp_path], check=True, cwd=Path(__file__).parents[2]
    )


def test_junk_in_the_lock_file_does_no_harm(tmp_path, played):
    (tmp_path / "lock").write_bytes(b"junk" * 99)
    assert_saved(tmp_path, played)


@pytest.mark.parametrize("write_version", [b"\2", b"\x42"])
def test_a_newer_save_is_left_untouched_even_if_damaged(tmp_path, played, write_version):
    query(tmp_path / SAVE, "PRAGMA user_version = 3")
    overwrite(tmp_path / SAVE, 18, write_version)
    before = (tmp_path / SAVE).read_bytes()
    with pytest.raises(SaveError, match="newer version"):
        sit(tmp_path)
    assert (tmp_path / SAVE).read_bytes() == before


def test_a_second_game_is_refused_but_a_reader_is_not(tmp_path):
    def play_while_reading(save):
        play_rounds(seat, 1)
        return len(save.rounds(1, save.player.rounds))

    with closing(sit(tmp_path)) as seat:
        play_rounds(seat, 2)
        with pytest.raises(SaveError, match="already running"):
            sit(tmp_path)
        assert reader.read(tmp_path, play_while_reading) == (2, "")
        assert (seat.save.saving, tally(seat).rounds) == (True, 3)


def test_a_folder_with_an_odd_name_works(tmp_path):
    folder = tmp_path / ("it's 100% #1 ü" if os.name == "nt" else "it's 100% #1? ü")
    seat = sit(folder, 1)
    play_rounds(seat, 1)
    held = everything(seat)
    die(seat)
    assert_saved(folder, held)


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        (PureWindowsPath(r"\\server\share\my save"), "file:////server/share/my%20save"),
        (PureWindowsPath(r"C:\Users\me"), "file:///C:/Users/me"),
        (PurePosixPath("/home/me?"), "file:///home/me%3F"),
    ],
)
def test_a_path_gives_a_uri_with_no_host(path, expected):
    assert uri(path, "mode=ro") == f"{expected}?mode=ro"


@unix_only
def test_sqlite_opens_a_path_that_begins_like_a_network_drives(tmp_path, played):
    assert_saved(Path(f"/{tmp_path}"), played)
