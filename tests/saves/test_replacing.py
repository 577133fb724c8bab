"""Each way of writing a save anew, with a kill or a refusal at each of its steps on the disk."""

import errno
import shutil
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

import pytest

from game.core import Action
from game.saves.folder import SAVE
from tests.saves.helpers import everything, from_dump, rewrite, sit


class Killed(BaseException):
    pass


def old(where):
    from_dump(where / SAVE, 1)
    shutil.copy(where / SAVE, where / "backup.sqlite3")


def damaged(where):
    from_dump(where / SAVE, 2)
    shutil.copy(where / SAVE, where / "backup.sqlite3")
    rewrite(lambda data: data[:-50])(where / SAVE)


def failing_at(step, error, patch):
    """From that step on, no file can be made, renamed or deleted. Gives the steps."""
    steps = count()

    def failing(real):
        def change(*arguments, **options):
            if next(steps) < step:
                return real(*arguments, **options)
            raise error

        return change

    for name in ("touch", "rename", "unlink"):
        patch.setattr(Path, name, failing(getattr(Path, name)))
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
        with closing(sit(where, choose=lambda latest, _: latest)) as again:
            assert (everything(again)[0], again.save.saving) == (expected[0], True)
        kept = {path.read_bytes() for path in where.glob("*-1.sqlite3")}
        assert (first / SAVE).read_bytes() in kept
        if next(steps) <= step:
            break
    assert step > 8
