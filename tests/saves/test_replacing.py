"""Each way of writing a save anew, with a kill or a refusal at each of its steps on the disk."""

import errno
import os
import shutil
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

import pytest

from game.core import Action
from game.saves import folder
from game.saves.folder import BACKUP, SAVE
from tests.saves.helpers import everything, from_dump, rewrite, sit


class Killed(BaseException):
    pass


def old(where):
    from_dump(where / SAVE, 1)
    shutil.copy(where / SAVE, where / BACKUP)


def damaged(where):
    from_dump(where / SAVE, 2)
    shutil.copy(where / SAVE, where / BACKUP)
    rewrite(lambda data: data[:-50])(where / SAVE)


def failing_at(step, error, patch):
    """From that step on, no file can be copied, synced or renamed. Gives the steps."""
    steps, copyfile = count(), shutil.copyfile

    def failing(real):
        def change(*arguments):
            if next(steps) < step:
                return real(*arguments)
            if real is copyfile:
                arguments[1].write_bytes(arguments[0].read_bytes()[:4096])
            raise error

        return change

    for owner, name in ((shutil, "copyfile"), (os, "fsync"), (Path, "replace")):
        patch.setattr(owner, name, failing(getattr(owner, name)))
    if error is Killed:  # A killed game tidies nothing.
        remove = folder._remove
        patch.setattr(folder, "_remove", lambda *paths: next(steps) < step and remove(*paths))
    return steps


@pytest.mark.parametrize("error", [Killed, OSError(errno.ENOSPC, "No space left on device")])
@pytest.mark.parametrize("make", [old, damaged])
def test_nothing_is_lost(tmp_path, monkeypatch, impatient, make, error):
    def move(seat):
        seat.play(Action.STAND)
        standing, rounds, *_ = everything(seat)
        return standing, [row._replace(played_at="") for row in rounds]

    (first := tmp_path / "first").mkdir()
    make(first)
    with closing(sit(shutil.copytree(first, tmp_path / "undisturbed"))) as seat:
        expected = move(seat)
    for step in count():
        where, seat = shutil.copytree(first, tmp_path / str(step)), None
        with monkeypatch.context() as patch, suppress(Killed):
            steps = failing_at(step, error, patch)
            seat = sit(where)
        with closing(seat or sit(where)) as seat:
            assert move(seat) == expected
            assert seat.save.saving
        kept = {path.read_bytes() for path in where.glob("*-save-*.sqlite3")}
        assert kept == {(first / SAVE).read_bytes()}
        with closing(sit(where)) as again:
            assert everything(again)[0] == expected[0]
        if next(steps) <= step:
            break
    assert step > 8
