"""The save's hold on its folder: locks, faults that pass, and copies."""

import errno
import os
import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest

from game.core import Action
from game.saves import SaveError, SaveFile, reader
from game.saves.database import connect, uri
from game.saves.errors import as_save_errors
from game.saves.folder import BACKUP, SAVE
from game.saves.writer import FileWriter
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
    until,
)

NOBODY = 65534
unix_only = pytest.mark.skipif(os.name == "nt", reason="Windows has other rules for its files")


def refusing(number):
    def refuse(*_, **__):
        with as_save_errors():
            raise OSError(number, {errno.ENOSPC: "No space left on device"}.get(number, "Error"))

    return refuse


def assert_saved(folder, held):
    with closing(sit(folder)) as seat:
        assert (everything(seat), seat.save.take_notices()) == (held, [])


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


def test_all_that_is_played_on_a_full_disk_is_saved_when_there_is_room(tmp_path, monkeypatch):
    with closing(sit(tmp_path, 1)) as seat:
        monkeypatch.setattr(FileWriter, "_write", refusing(errno.ENOSPC))
        play_rounds(seat, 60)
        (notice,) = seat.save.take_notices()
        assert "The save cannot be written: no space left on device." in notice
        assert (seat.save.saving, tally(seat).rounds, len(seat.stats.recent_rounds(99))) == (
            False,
            60,
            60,
        )
        monkeypatch.undo()
        until(lambda: seat.save.saving, seat)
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
@pytest.mark.parametrize("gone", ["", SAVE, f"{SAVE}-journal", BACKUP])
def test_what_is_deleted_during_play_is_written_again(tmp_path, gone):
    folder = tmp_path / "save"
    with closing(sit(folder, 1)) as seat:
        play_rounds(seat, 5)
        seat.keep("school", 1)
        until(lambda: not seat.save._files[1].pending, seat)
        (folder / gone).unlink() if gone else shutil.rmtree(folder)
        play_rounds(seat, 3)
        held = everything(seat)
        assert (seat.save.saving, seat.save.take_notices()) == (True, [])
    assert {path.name for path in folder.iterdir()} - {"lock"} == {BACKUP, SAVE}
    assert_saved(folder, held)


def test_a_folder_that_cannot_be_made_is_announced_and_used_once_it_can(tmp_path, impatient):
    (tmp_path / "file").touch()
    with closing(sit(tmp_path / "file" / "folder")) as seat:
        assert seat.save.take_notices()[0].startswith("Nothing is being saved")
        play_rounds(seat, 3)
        held = everything(seat)
        (tmp_path / "file").unlink()
    assert_saved(tmp_path / "file" / "folder", held)


def test_a_damaged_save_on_a_full_disk_is_repaired_in_memory_until_there_is_room(
    tmp_path, played, monkeypatch, impatient
):
    rewrite(lambda data: data[:-2000])(tmp_path / SAVE)
    damaged = (tmp_path / SAVE).read_bytes()
    monkeypatch.setattr("game.saves.folder.write_copy", refusing(errno.ENOSPC))
    with closing(sit(tmp_path)) as seat:
        assert everything(seat) == played
        assert "no space left on device" in seat.save.take_notices()[1]
        seat.play(Action.STAND)
        assert (tmp_path / SAVE).read_bytes() == damaged
        monkeypatch.undo()
        until(lambda: seat.save.saving, seat)
        held = everything(seat)
    with closing(sit(tmp_path)) as seat:
        assert everything(seat) == held
    assert (tmp_path / "damaged-save-1.sqlite3").read_bytes() == damaged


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
            assert (snapshot(seat), seat.save.saving) == (played[0], folder_mode == 0o777)
            assert re.search("read-only|permission denied", seat.save.take_notices()[0])


def test_a_sound_save_opens_and_is_read_without_the_code_for_repair(tmp_path, played):
    code = (
        "import pathlib, sys; from game.saves import SaveFile, reader; "
        "folder = pathlib.Path(sys.argv[1]); SaveFile(folder).close(); reader.read(folder, id); "
        "sys.exit('game.saves.repair' in sys.modules)"
    )
    subprocess.run(
        [sys.executable, "-c", code, tmp_path], check=True, cwd=Path(__file__).parents[2]
    )


def test_junk_in_the_lock_file_does_no_harm(tmp_path, played):
    (tmp_path / "lock").write_bytes(b"junk" * 99)
    assert_saved(tmp_path, played)


@pytest.mark.parametrize("write_version", [b"\2", b"\x42"])
def test_a_newer_save_is_left_untouched_even_if_damaged(tmp_path, played, write_version):
    query(tmp_path / SAVE, "PRAGMA user_version = 99")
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


def test_the_file_alone_has_every_move(tmp_path):
    with closing(sit(tmp_path / "save", 1)) as seat:
        for number in range(1, 5):
            play(seat, "T T T 9", "")
            with closing(sit(alone(tmp_path / "save", tmp_path / str(number)))) as copy:
                assert (snapshot(copy), len(rounds(copy))) == (snapshot(seat), number - 1)
            seat.play(Action.STAND)


def test_a_backup_that_a_kill_left_behind_catches_up_with_no_repair(tmp_path, played, monkeypatch):
    seat = sit(tmp_path)
    seat.play(Action.STAND)
    until(lambda: not seat.save._files[1].pending, seat)
    monkeypatch.setattr(seat.save._files[1], "write", lambda: None)
    seat.play(Action.STAND)
    seat.keep("school", 2)
    held = everything(seat)
    die(seat)
    monkeypatch.setattr("game.saves.repair.find_games", None)
    assert_saved(tmp_path, held)
    for table in ("rounds", "documents", "contents"):
        every = f"SELECT * FROM {table}"
        assert query(tmp_path / BACKUP, every) == query(tmp_path / SAVE, every)


def test_play_goes_on_while_the_disk_cannot_even_be_read(tmp_path, monkeypatch):
    with closing(sit(tmp_path, 1)) as seat:
        play(seat, "T T T 9 5", "H")
        seat.keep("school", [1])
    with closing(sit(tmp_path, 1)) as seat:
        with monkeypatch.context() as patch:
            patch.setattr("game.saves.database.select", refusing(errno.EIO))
            play(seat, "T T T 9 5", "H")
            seat.catch_up()
            seat.keep("school", [*seat.document("school"), 2])
            assert (seat.save.saving, seat.table.bankroll) == (False, 980_00)
        until(lambda: seat.save.saving, seat)
        assert [mistake.times for mistake in seat.stats.ledger(all_time=True).mistakes] == [2]
        held = everything(seat)
    assert_saved(tmp_path, held)


def test_a_repair_with_no_room_for_its_copy_says_so_and_changes_nothing(
    tmp_path, played, monkeypatch
):
    rewrite(lambda data: data[:-2000])(tmp_path / SAVE)
    before = [(tmp_path / name).read_bytes() for name in (SAVE, BACKUP)]
    monkeypatch.setattr("game.saves.database.temporary", refusing(errno.ENOSPC))
    with pytest.raises(SaveError, match="untouched: no space left"):
        sit(tmp_path)
    assert [(tmp_path / name).read_bytes() for name in (SAVE, BACKUP)] == before
