"""The thread that does all the waiting for the disk, so that no frame has to."""

import time
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection
from threading import Condition, Lock, Thread

from game.saves import checks, database
from game.saves.backup import Backup
from game.saves.errors import FAULTS, is_damage
from game.saves.folder import BACKUP, SAVE

_RETRY_SECONDS = 0.25
_LONGEST_WAIT = 0.25
_PATIENCE = 20
"""After a failure, the backup rests for this many times as long as it had worked in vain."""
_LAST_CHECK_SECONDS = 0.3
_STILL_SECONDS = 2.0
"""A long history is checked once the save has been still for so long, and the cards have landed."""
_MOST_SLICES = 50


class Keeper:
    """After each change it moves the log into the save itself, and then backs up.

    When play pauses it checks a slice of rounds for each change, and then it sleeps.
    """

    def __init__(self, folder: Path) -> None:
        self.failure: Exception | None = None
        """What has ended its work, such as damage in the save, for the main thread to act on."""
        self.notices: list[str] = []
        self.writing = Lock()
        """The game holds this to write, so that it never takes the keeper for another program."""
        self._folder = folder
        self._changed = Condition()
        self._asked, self._done, self._round_end = 1, 0, 0
        self._stopping = self._finishing = False
        self._thread = Thread(target=self._run, name="keeper", daemon=True)
        self._thread.start()

    def nudge(self, *, ends_round: bool) -> None:
        """Say that the save has changed."""
        with self._changed:
            self._asked += 1
            if ends_round:
                self._round_end = self._asked
            self._changed.notify_all()

    def wait_for_round(self) -> None:
        """Until the last finished round is in the save itself, unless the disk is very slow."""
        with self._changed:
            self._changed.wait_for(
                lambda: self._done >= self._round_end or self._stopping, _LONGEST_WAIT
            )

    def stop(self, *, finish: bool) -> None:
        """To `finish` is to bring the backup up to date first, and to look the whole save over."""
        with self._changed:
            self._stopping, self._finishing = True, finish
            self._changed.notify_all()
        self._thread.join()

    def _run(self) -> None:
        try:
            with closing(database.connect(self._folder / SAVE, timeout=0)) as db:
                self._keep(db)
        except Exception as error:
            self.failure = error
        with self._changed:
            self._stopping = True
            self._changed.notify_all()

    def _keep(self, db: Connection) -> None:
        backup = Backup(db, self._folder / BACKUP, self.notices.append)
        steps = backup.steps()
        pause: float | None = 0
        worked = resting_until = 0.0
        checked_for = self._asked
        try:
            while (change := self._next_change(pause)) is not None:
                if change == self._done and pause:
                    backup.slices_due, checked_for = min(change - checked_for, _MOST_SLICES), change
                pause = None if backup.all_checked or change == checked_for else _STILL_SECONDS
                pause = pause if self._empty_log(db) else _RETRY_SECONDS
                with self._changed:
                    self._done = change
                    self._changed.notify_all()
                began = time.monotonic()
                try:
                    if began >= resting_until and next(steps):
                        pause, worked = 0, worked + time.monotonic() - began
                except FAULTS as error:
                    if is_damage(error):
                        raise
                    steps = backup.steps()
                    resting_until, worked = time.monotonic() + _PATIENCE * worked, 0
            if self._finishing:
                while next(steps):
                    pass
                end = time.monotonic() + _LAST_CHECK_SECONDS
                while next(steps) or not (backup.all_checked or time.monotonic() > end):
                    backup.slices_due = int(time.monotonic() < end)
                checks.check_length(db, self._folder / SAVE)
                checks.check_structure(db)
        finally:
            steps.close()

    def _empty_log(self, db: Connection) -> bool:
        """False if a reader or the disk is in the way. The slow first step locks nobody out."""
        if not database.checkpoint(db, "PASSIVE"):
            return False
        with self.writing:
            return database.checkpoint(db, "TRUNCATE")

    def _next_change(self, pause: float | None) -> int | None:
        """None when it is time to stop."""
        with self._changed:
            self._changed.wait_for(lambda: self._asked > self._done or self._stopping, pause)
            return None if self._stopping else self._asked
