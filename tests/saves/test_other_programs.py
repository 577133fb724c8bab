"""What people do to a save with their own tools is no damage."""

import sqlite3
from contextlib import closing

import pytest

from game.saves import reader
from game.saves.folder import BACKUP, SAVE
from game.saves.schema import VERSION
from tests.saves.helpers import alone, everything, from_dump, query, sit

_REPACK = "PRAGMA journal_mode = DELETE; PRAGMA {}; VACUUM"
SCRIPTS = {
    "vacuum": "VACUUM",
    "small pages": _REPACK.format("page_size = 512"),
    "large pages": _REPACK.format("page_size = 16384"),
    "auto vacuum": _REPACK.format("auto_vacuum = FULL"),
    "an index": "CREATE INDEX best ON rounds (net); ANALYZE",
    "a table and a view": "CREATE TABLE notes (a); CREATE VIEW wins AS SELECT net FROM rounds",
    "no format number": "PRAGMA user_version = 0",
    "a setting": "UPDATE player SET settings = json_set(settings, '$.hat', 'fez')",
}


def assert_as_it_was(folder, held):
    count, missing = reader.read(folder, lambda save: len(save.rounds(1, save.player.rounds)))
    assert (count, missing) == (len(held[1]), "")
    for _ in range(2):
        with closing(sit(folder)) as seat:
            assert (everything(seat), seat.save.saving) == (held, True)
        assert not seat.save.take_notices()
    assert not [*folder.glob("damaged*"), *folder.glob("other*")]
    assert query(folder / SAVE, "PRAGMA user_version") == [(VERSION,)]


def run(script, path):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


@pytest.mark.parametrize("name", SCRIPTS)
def test_a_save_of_this_format(tmp_path, played, name):
    for file in (SAVE, BACKUP):
        run(SCRIPTS[name], tmp_path / file)
    assert_as_it_was(tmp_path, played)


@pytest.mark.parametrize("name", SCRIPTS)
def test_a_save_of_format_1(tmp_path, name):
    from_dump(tmp_path / SAVE, 1)
    with closing(sit(alone(tmp_path, tmp_path / "untouched"))) as seat:
        held = everything(seat)
    run(SCRIPTS[name], tmp_path / SAVE)
    assert_as_it_was(tmp_path, held)
