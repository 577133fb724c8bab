"""No file that holds play which the save lacks is overwritten or deleted, whatever the play."""

import os
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from game.coach import Grade, advice_for
from game.core import TABLES, Action, Shoe, Table
from game.saves import codec
from game.saves.folder import BACKUP, SAVE
from game.saves.schema import CELLS, DOCUMENTS, TALLIES
from tests.saves.helpers import (
    alone,
    die,
    everything,
    play,
    play_rounds,
    query,
    released,
    sit,
    the_save,
    until,
    zero,
)

unix_only = pytest.mark.skipif(os.name == "nt", reason="Windows deletes no open file or journal")


def drill(seat):
    table = Table(TABLES["strip"], shoe=Shoe.stacked("T 5 3 9"))
    table.deal(10_00)
    seat.note_drill(Grade(table.view, Action.STAND, advice_for(table.view)))


def a_move(seat):
    seat.play(Action.STAND) if seat.table.in_round else play(seat, "T T T 9")


PLAY = {
    "a move": a_move,
    "a rebuy": lambda seat: seat.grant(1000_00),
    "a drill": drill,
    "stars": lambda seat: seat.keep("tour", [time.time_ns()]),
    "a daily": lambda seat: seat.keep(f"daily/{time.time_ns()}", {}),
    "a kind yet to be invented": lambda seat: seat.keep("trophies", time.time_ns()),
}


def play_in(rows):
    """All the play in a save, whether open or found."""
    documents = [row for row in rows.all(DOCUMENTS) if DOCUMENTS.is_play(row.key)]
    tallies = [codec.read_tally(row.tally) for row in rows.all(TALLIES)]
    tables = (sorted(each) for each in (documents, rows.all(CELLS), tallies))
    return rows.rounds(1, rows.player.rounds), rows.player.opening, *tables


def visit(folder, *doings, **options):
    """Open the game, do things, and leave. Gives all the play that it then had."""
    with closing(sit(folder, **options)) as seat:
        for doing in doings:
            doing(seat)
        seat.catch_up()
        assert seat.save.saving
        return play_in(seat.save)


def three_hands(seat):
    while seat.table.in_round:
        seat.play(Action.STAND)
    play_rounds(seat, 3)


def assert_both_are_kept(folder, later, earlier):
    """The player is offered both. Whichever is chosen is the save, and the other is whole too."""
    for choice, (wanted, other) in enumerate([(later, earlier), (earlier, later)]):
        copy, offered = shutil.copytree(folder, folder.with_name(f"chose-{choice}")), []

        def choose(*games, choice=choice, offered=offered):
            offered.extend(play_in(game.rows) for game in games)
            return games[choice]

        assert visit(copy, choose=choose) == wanted
        assert offered == [later, earlier]
        assert visit(copy) == wanted
        (back := copy / "back").mkdir()
        shutil.copy(copy / "other-save-1.sqlite3", back / SAVE)
        assert visit(back) == other


@pytest.fixture
def home(tmp_path):
    visit(tmp_path / "home", three_hands)
    return tmp_path / "home"


@pytest.mark.parametrize("kind", PLAY)
def test_an_older_copy_put_back(home, kind):
    earlier, copy = visit(home), (home / SAVE).read_bytes()
    later = visit(home, PLAY[kind])
    (home / SAVE).write_bytes(copy)
    assert_both_are_kept(home, later, earlier)


@pytest.mark.parametrize("kind", PLAY)
@pytest.mark.parametrize("clock_error", [0, -(10**15)])
def test_copies_that_both_played_on_from_one(home, tmp_path, monkeypatch, kind, clock_error):
    away = alone(home, tmp_path / "away")
    here = visit(home, PLAY[kind])
    now = time.time_ns
    with monkeypatch.context() as patch:
        patch.setattr(time, "time_ns", lambda: now() + clock_error)
        there = visit(away, PLAY[kind], PLAY["stars"])
    shutil.copy(away / SAVE, home)
    assert_both_are_kept(home, *((here, there) if clock_error else (there, here)))


def test_a_save_that_only_carries_on_needs_no_question(home, tmp_path):
    there = visit(alone(home, tmp_path / "away"), three_hands, PLAY["stars"])
    visit(home, lambda seat: seat.change_settings(volume=1), lambda seat: seat.sit("tourist"))
    shutil.copy(tmp_path / "away" / SAVE, home)
    with closing(sit(home)) as seat:
        assert not seat.save.take_notices()
    assert visit(home) == there
    assert {path.name for path in home.iterdir()} == {SAVE, BACKUP, "lock"}


def test_a_repaired_save_gets_its_lost_hands_back_from_a_backup_that_has_them(home, tmp_path):
    whole, away = visit(home), alone(home, tmp_path / "away")
    query(away / SAVE, "DELETE FROM rounds WHERE id = 2")
    assert visit(away) != whole
    shutil.copy(away / SAVE, home)
    assert visit(home) == whole


def test_leaving_at_the_question_changes_nothing(home):
    copy = (home / SAVE).read_bytes()
    visit(home, PLAY["stars"])
    (home / SAVE).write_bytes(copy)
    before = {path: path.read_bytes() for path in home.iterdir()}
    with pytest.raises(SystemExit):
        sit(home, choose=lambda *_: sys.exit())
    assert {path: path.read_bytes() for path in home.iterdir()} == before


def test_starting_over_keeps_the_old_game_and_it_can_be_put_back(home):
    old = visit(home, PLAY["stars"])
    new = visit(home, lambda seat: seat.start_over(), PLAY["a daily"])
    assert (visit(home), new[0]) == (new, [])
    (home / "other-save-1.sqlite3").replace(home / SAVE)
    assert_both_are_kept(home, new, old)


@pytest.mark.parametrize("number", [1, 2])
def test_back_to_an_older_version_and_forward_again(tmp_path, number):
    (home := tmp_path / "home").mkdir()
    shutil.copy(released(number), home / SAVE)
    earlier, later = visit(home), visit(home, PLAY["a daily"])
    (home / f"format-{number}-save-1.sqlite3").replace(home / SAVE)
    shutil.copy(home / SAVE, home / "backup.sqlite3")  # As that version does.
    assert_both_are_kept(home, later, earlier)


@pytest.mark.parametrize(
    ("number", "ahead", "asks"),
    [(1, SAVE, False), (1, "backup.sqlite3", True), (2, SAVE, True), (2, "backup.sqlite3", True)],
)
def test_two_files_of_an_older_format(tmp_path, number, ahead, asks):
    """Their hands can show that a save carries on from its backup. Nothing shows it of a daily."""
    (home := tmp_path / "home").mkdir()
    games = {}
    for name in (SAVE, "backup.sqlite3"):
        source = released(number).with_stem(f"format-{number}{'-later' * (name == ahead)}")
        (tmp_path / name).mkdir()
        shutil.copy(source, home / name)
        shutil.copy(source, tmp_path / name / SAVE)
        games[name == ahead] = visit(tmp_path / name)
    if asks:
        assert_both_are_kept(home, games[True], games[False])
    else:
        assert visit(home) == games[True]
        assert (home / "format-1-backup-1.sqlite3").exists()


@pytest.mark.parametrize("names", [[SAVE], [SAVE, BACKUP]])
@pytest.mark.parametrize("how", ["write", pytest.param("rename", marks=unix_only)])
@pytest.mark.parametrize("end", [die, lambda seat: seat.close()])
def test_an_older_copy_put_over_a_running_game(home, names, how, end):
    earlier, copy = visit(home), (home / SAVE).read_bytes()
    visit(home, three_hands)
    seat = sit(home)
    PLAY["stars"](seat)
    until(lambda: not seat.save._files[1].pending, seat)
    for name in names:
        if how == "rename":
            (home / name).unlink()
        (home / name).write_bytes(copy)
    three_hands(seat)
    later = play_in(seat.save)
    assert seat.save.saving
    assert "rescue-" in seat.save.take_notices()[0]
    end(seat)
    assert_both_are_kept(home, later, earlier)


def test_a_newer_folder_put_over_a_running_game(home, tmp_path, short_memory):
    visit(home, three_hands, three_hands)
    own = visit(home)
    there = visit(shutil.copytree(home, tmp_path / "away"), lambda seat: play_rounds(seat, 10))
    with closing(sit(home)) as seat:
        for name in (SAVE, BACKUP):
            shutil.copy(tmp_path / "away" / name, home)
        play(seat, "T T T 9", "S")
        seat.catch_up()
        _, *rest = play_in(seat.save)
        own = (own[0] + seat.save.rounds(10, 10), *rest)
    assert_both_are_kept(home, own, there)


def test_a_copy_with_the_same_number_of_commits_put_over_a_running_game(home, tmp_path):
    """SQLite itself cannot tell that such a file has changed."""
    with closing(sit(shutil.copytree(home, tmp_path / "away"))) as away, closing(sit(home)) as seat:
        for each in (away, seat):
            PLAY["stars"](each)
        there, copy = play_in(away.save), (tmp_path / "away" / SAVE).read_bytes()
        assert copy[24:28] == (home / SAVE).read_bytes()[24:28]
        (home / SAVE).write_bytes(copy)
        PLAY["a daily"](seat)
        own = play_in(seat.save)
    assert_both_are_kept(home, own, there)


@unix_only
def test_a_second_game_that_gets_past_the_lock(home):
    with closing(sit(home)) as first:
        (home / "lock").unlink()
        with closing(sit(home)) as second:
            for seat in (first, second, first, second):
                three_hands(seat)
            assert (first.save.saving, second.save.saving) == (True, True)
            games = play_in(second.save), play_in(first.save)
    assert_both_are_kept(home, *games)


def test_a_save_that_turns_up_later(home, tmp_path, impatient):
    earlier, drive = visit(home, PLAY["stars"]), tmp_path / "drive"
    drive.touch()
    with closing(sit(drive / "home")) as seat:
        PLAY["a daily"](seat)
        shutil.copytree(home, tmp_path / "mounted" / "home")
        drive.unlink()
        (tmp_path / "mounted").rename(drive)
        later = play_in(seat.save)
    assert_both_are_kept(drive / "home", later, earlier)


def test_damage_to_one_of_two_games_mixes_nothing_of_the_other_into_it(home, tmp_path):
    there = visit(alone(home, tmp_path / "away"), three_hands, PLAY["a daily"])
    visit(home, PLAY["stars"], three_hands, three_hands)
    shutil.copy(tmp_path / "away" / SAVE, home)
    zero("rounds")(home / SAVE)
    with closing(sit(home, choose=the_save)) as seat:
        assert play_in(seat.save)[:3] == (there[0][:3], *there[1:3])
        assert "3 hands is lost (4 to 6)" in seat.save.take_notices()[0]


@contextmanager
def held_as_on_windows(path, monkeypatch):
    """Another program has the file open, so it can be neither renamed nor deleted."""

    def refusing(real):
        def change(file, *arguments, **options):
            if file == path:
                raise PermissionError(13, "It is being used by another process")
            return real(file, *arguments, **options)

        return change

    with path.open("rb"), monkeypatch.context() as patch:
        for name in ("rename", "unlink") if os.name != "nt" else ():
            patch.setattr(Path, name, refusing(getattr(Path, name)))
        yield


@pytest.mark.parametrize("when", ["upgrade", "start over"])
@pytest.mark.parametrize("end", ["released", "still held", "killed"])
def test_another_program_holds_the_save(home, monkeypatch, when, end):
    if when == "upgrade":
        shutil.copy(released(2), home / SAVE)
        (home / BACKUP).unlink()
    seat = sit(home) if when == "start over" else None
    with held_as_on_windows(home / SAVE, monkeypatch):
        seat.start_over() if seat else (seat := sit(home))
        three_hands(seat)
        held = everything(seat)
        assert (seat.save.saving, seat.save.take_notices()) == (True, [])
        {"still held": seat.close, "killed": lambda: die(seat)}.get(end, int)()
    if end == "released":
        seat.close()
    options = {} if end == "released" else {"choose": lambda later, _: later}
    with closing(sit(home, **options)) as seat:
        assert everything(seat) == held


def test_a_start_with_the_save_locked_and_then_released(home):
    with closing(sqlite3.connect(home / SAVE)) as other:
        other.execute("BEGIN EXCLUSIVE")
        seat = sit(home)
        three_hands(seat)
        assert (seat.save.player.rounds, seat.save.saving) == (6, False)
    until(lambda: seat.save.saving, seat)
    held = play_in(seat.save)
    die(seat)
    (home / BACKUP).unlink()
    assert visit(home) == held


def test_a_save_that_is_locked_until_the_game_is_left_is_no_second_game(home, monkeypatch):
    monkeypatch.setattr("game.saves.file._LOCK_SECONDS", 0)
    with closing(sqlite3.connect(home / SAVE)) as other, closing(sit(home)) as seat:
        other.execute("BEGIN EXCLUSIVE")
        three_hands(seat)
        held = play_in(seat.save)
        assert "another program has locked it" in seat.save.take_notices()[0]
    assert visit(home) == held


def test_only_sqlite_opens_a_save(home):
    """On Unix, closing any other handle to it would drop SQLite's locks."""
    shutil.copy(released(2), home / SAVE)
    code = """
import pathlib, sys
from game.saves import SaveFile
opened = []
sys.addaudithook(lambda event, values: event == "open" and opened.append(str(values[0])))
for _ in range(2):
    save = SaveFile(pathlib.Path(sys.argv[1]))
    save.start_over()
    save.close()
sys.exit(any(name.endswith(("save.sqlite3", "backup.sqlite3")) for name in opened))
"""
    subprocess.run([sys.executable, "-c", code, home], check=True, cwd=Path(__file__).parents[2])


@pytest.mark.parametrize("name", [SAVE, BACKUP])
def test_neither_file_has_a_write_ahead_log(home, name):
    query(home / name, "PRAGMA journal_mode = WAL")
    visit(home, three_hands)
    assert query(home / name, "PRAGMA journal_mode") == [("delete",)]


@unix_only
def test_a_copy_that_lands_in_the_middle_of_a_commit_to_the_backup(home, tmp_path):
    """The backup then has this game's list of contents, but some pages of another game."""
    visit(other := tmp_path / "other", three_hands, PLAY["a daily"])
    earlier, copy = visit(home), (home / SAVE).read_bytes()
    with closing(sit(home)) as seat:
        PLAY["stars"](seat)
        until(lambda: not seat.save._files[1].pending, seat)
        with closing(sqlite3.connect(home / BACKUP)) as db:
            db.execute("ATTACH ? AS other", [str(other / SAVE)])
            for table in ("documents", "rounds", "cells"):
                db.executescript(
                    f"DELETE FROM {table}; INSERT INTO {table} SELECT * FROM other.{table}"
                )
        (home / SAVE).write_bytes(copy)
        PLAY["a daily"](seat)
        later = play_in(seat.save)
    assert_both_are_kept(home, later, earlier)
