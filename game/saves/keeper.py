"""The thread that does all the waiting for the disk, so that no frame has to."""

from contextlib import closing
from pathlib import Path
from sqlite3 import Connection
from threading import Condition, Lock, Thread

from game.saves import checks, database
from game.saves.backup import Backup
from game.saves.errors import diagnosed
from game.saves.folder import BACKUP, SAVE

_RETRY_SECONDS = 0.25
_LONGEST_WAIT = 0.25
_PAUSE_SECONDS = 2.0
"""When the save has been still for so long, the cards have landed and a check troubles nobody."""
_SLICES_AT_START, _SLICES_IN_A_PAUSE, _SLICES_AT_END = 15, 5, 50


class Keeper:
    """After each change it moves the log into the save itself, and then backs up."""

    def __init__(self, folder: Path) -> None:
        self.failure: Exception | None = None
        """What has ended its work, such as damage in the save, for the main thread to act on."""
        self.notices: list[str] = []
        self.writing = Lock()
        """The game holds this to write, so that it never takes the keeper for another program."""
        self._folder = folder
        self._changed = Condition()
        self._asked = self._done = self._round_end = 0
        """The numbers of the last change made, the last out of the log, and a round's last."""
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
        """To `finish` is to bring the backup up to date first, and to look the save over."""
        with self._changed:
            self._stopping, self._finishing = True, finish
            self._changed.notify_all()
        self._thread.join()

    def _run(self) -> None:
        try:
            with (
                diagnosed(),
                closing(database.connect(self._folder / SAVE, timeout=0)) as db,
                closing(Backup(db, self._folder / BACKUP, self.notices.append)) as backup,
            ):
                self._keep(db, backup)
        except Exception as error:
            self.failure = error
        with self._changed:
            self._stopping = True
            self._changed.notify_all()

    def _keep(self, db: Connection, backup: Backup) -> None:
        backup.slices_due = _SLICES_AT_START
        self._work(db, backup)
        while not self._stopping:
            self._wait_for_change(None)
            self._work(db, backup)
            if not self._wait_for_change(_PAUSE_SECONDS):
                backup.slices_due = _SLICES_IN_A_PAUSE
                self._work(db, backup)
        if self._finishing:
            backup.slices_due = _SLICES_AT_END
            backup.finish()
            checks.check_length(db, self._folder / SAVE)
            checks.check_structure(db)

    def _work(self, db: Connection, backup: Backup) -> None:
        """Until the log is empty and the backup has nothing to do. The log always comes first."""
        while not self._stopping:
            emptied = self._empty_log(db)
            if not backup.step():
                if emptied:
                    return
                self._wait_for_change(_RETRY_SECONDS)

    def _empty_log(self, db: Connection) -> bool:
        """False if a reader or the disk is in the way. The slow first step locks nobody out."""
        change = self._asked
        if emptied := database.checkpoint(db, "PASSIVE"):
            with self.writing:
                emptied = database.checkpoint(db, "TRUNCATE")
        with self._changed:
            self._done = change
            self._changed.notify_all()
        return emptied

    def _wait_for_change(self, seconds: float | None) -> bool:
        """False if the time ran out."""
        with self._changed:
            return self._changed.wait_for(
                lambda: self._asked > self._done or self._stopping, seconds
            )
