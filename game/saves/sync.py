"""The thread that does all the waiting for the disk, so that no frame has to."""

import random
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from sqlite3 import Connection
from threading import Event, Thread

from game.saves import database
from game.saves.database import Database
from game.saves.errors import DamageError, SaveError
from game.saves.rows import Rows

_RETRY_SECONDS = 0.25
_PAUSE_SECONDS = 2.0
"""Checks run after the save has been idle this long, when no animation can stutter."""
_CHECKS_AT_START, _CHECKS_IN_A_PAUSE, _CHECKS_AT_END = 15, 5, 50
"""How many checks run. Each covers a slice of rounds, or the small tables, in both files."""

Check = Callable[[Connection], object]


class SyncThread:
    """It writes the backup, retries a save that failed, and looks for damage in both."""

    def __init__(self, files: list[Database], rows: Rows) -> None:
        self.failure: Exception | None = None
        """A bug, for the main thread to raise."""
        self._files = files
        """The save and the backup. The game replaces one that is abandoned."""
        self._checks = _checks(rows.player.graded, rows.not_lost)
        self._woken, self._stopping = Event(), False
        self._thread = Thread(target=self._run, name="sync", daemon=True)
        self._thread.start()

    def wake(self) -> None:
        self._woken.set()

    def stop(self, *, check: bool) -> None:
        self._stopping = True
        self._woken.set()
        self._thread.join()
        if check:
            self._write()
            for _ in range(_CHECKS_AT_END):
                self._check(next(self._checks, None))
            self._check(_check_structure)

    def _run(self) -> None:
        due, played = _CHECKS_AT_START, False
        try:
            while not self._stopping:
                self._woken.clear()
                played |= bool(self._files[1].pending)
                self._write()
                if due:
                    due -= 1
                    self._check(next(self._checks, None))
                elif any(file.trouble for file in self._files):
                    self._woken.wait(_RETRY_SECONDS)
                elif not (self._stopping or self._woken.wait(_PAUSE_SECONDS if played else None)):
                    due, played = _CHECKS_IN_A_PAUSE, False
        except Exception as error:
            self.failure = error

    def _write(self) -> None:
        save, backup = self._files
        if save.trouble:
            save.write(sync=False)
        backup.write(sync=True)

    def _check(self, check: Check | None) -> None:
        for file in self._files:
            if check and not (file.trouble or file.abandoned or file.partial):
                with suppress(SaveError), file.transaction() as db:
                    check(db)


def _checks(last: int, not_lost: Callable[[range], list[int]]) -> Iterator[Check]:
    """All the checks. The rounds start at a random slice, as one session may not finish."""
    yield database.check_small_tables
    slices = database.slices(1, last)
    start = random.Random().randrange(len(slices) or 1)
    for numbers in slices[start:] + slices[:start]:
        yield partial(database.finished_rounds, numbers=not_lost(numbers))


def _check_structure(db: Connection) -> None:
    """SQLite's own check, which takes about a second for a million rounds."""
    if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise DamageError("SQLite's check failed")
