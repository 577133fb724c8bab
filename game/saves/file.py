"""The one game's hold on its save. Neither the disk nor damage ever stops play."""

import math
import sqlite3
import time
from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from sqlite3 import Connection

from game.saves import database, opening, state
from game.saves.errors import FAULTS, SaveError, disk_trouble, error_code, is_damage, raise_if_ours
from game.saves.link import Link
from game.saves.progress import Progress, unwatched
from game.saves.schema import Sealed

_LOOK_SECONDS = 5
"""How often `poll` looks whether the save is still there. Every change looks too."""
_RETRY_SECONDS = 0.5
"""How often it tries again while the save cannot be written."""
_PATIENCE = 20
"""A try that fails is followed by a rest of so many times its length."""
_WRITER_MILLISECONDS = 50
"""How long a change waits for another writer before it is left for later."""
_LOCK_SECONDS = 3
"""Another program's lock is waited out for so long before the player is told, and on leaving."""


class SaveFile(Link):
    """With no folder it lives in memory, as practice does.

    Rows are `put`, and then `commit` stores them together. If the disk refuses they stay in
    `unsaved`, where reads still find them, until a later `commit` or `poll` gets through.
    """

    def __init__(self, where: Path | None, progress: Progress = unwatched) -> None:
        self.saving = where is not None
        self._locked = False
        self._look_at = self._rest_until = self._tell_at = 0.0
        super().__init__(where, progress)

    def take_notices(self) -> list[str]:
        """What the player has yet to be told."""
        if not self._notices:
            return []
        notices, self._notices = self._notices, []
        if self._untold in notices:
            self._untold = ""
            self.put(self.player)
            self.commit()
        return notices

    def commit(self, *, ends_round: bool = False) -> None:
        """Store all that has been put, in one transaction."""
        if self.folder is None:
            self._write()
        elif time.monotonic() >= self._rest_until:
            self._try_to_save(self.folder, ends_round=ends_round)

    def before_round(self) -> None:
        """See that the last round is in the save itself. Only a robot is quick enough to wait."""
        if self._keeper:
            self._keeper.wait_for_round()

    def poll(self) -> bool:
        """Call this often. True if there is a notice, or if `saving` has changed."""
        if self.folder is None:
            return False
        saving = self.saving
        if (keeper := self._keeper) and (keeper.notices or keeper.failure):
            self._hear_from(keeper)
        if time.monotonic() >= self._look_at or (self._damaged and saving):
            self._try_to_save(self.folder)
        return saving != self.saving or bool(self._notices)

    def start_over(self) -> None:
        """Begin a new game, in a new file, so that nothing of the old one can come back."""
        player = state.started_over(self.player)
        fresh = database.new_game(player)
        # A save that this game has not had open may hold play that the player never saw.
        self._stand_in(fresh, partial(opening.write_anew, keep=not self._files, forget=True))
        self.unsaved.clear()
        self._known.clear()
        self._damaged, self.blind, self._rest_until = False, False, 0
        self._saved = player
        if self.folder:
            self.commit()

    def close(self) -> None:
        """Finish the backup. Damage that shows only now is mended, and told at the next start."""
        try:
            if self.folder:
                self._save_at_last(self.folder)
        finally:
            self._disconnect()
            self._unlock()

    def _save_at_last(self, where: Path) -> None:
        end = time.monotonic() + _LOCK_SECONDS
        self._try_to_save(where)
        while self.unsaved and self._locked and time.monotonic() < end:
            time.sleep(_WRITER_MILLISECONDS / 1000)
            self._try_to_save(where)
        self._stop_keeper(finish=self.saving)
        if self._damaged and self.saving:
            self._try_to_save(where)

    def _first_connection(self, where: Path) -> Connection:
        try:
            return super()._first_connection(where)
        except FAULTS as error:
            raise_if_ours(error)
            db, more = opening.stand_in(where, self.progress)
            self._note_trouble(error, more)
            return db

    def _try_to_save(self, where: Path, *, ends_round: bool = False, write: bool = True) -> None:
        began, changes = time.monotonic(), write and bool(self.unsaved)
        try:
            try:
                self._connect_and_write(where, changes)
            except FAULTS as error:
                if not is_damage(error):
                    raise
                self._damaged = True
                self._connect_and_write(where, changes)
        except (*FAULTS, SaveError) as error:
            raise_if_ours(error)
            self._note_trouble(error)
            self._keep_reading(where)
        else:
            keeper = self._wake_keeper(where)
            if changes:
                keeper.nudge(ends_round=ends_round or not self.saving)
            self.saving |= write
        now = time.monotonic()
        self._rest_until = 0 if self.saving else now + _PATIENCE * (now - began)
        pause = _LOOK_SECONDS if self.saving else _RETRY_SECONDS
        self._look_at = max(now + pause, self._rest_until)

    def _connect_and_write(self, where: Path, changes: bool) -> None:
        self._connect(where)
        if changes:
            # A lock that is already known of is not waited for.
            self.db.execute(f"PRAGMA busy_timeout = {_WRITER_MILLISECONDS if self.saving else 0}")
            with self._keeper.writing if self._keeper else nullcontext():
                self._write()

    def _note_trouble(self, error: Exception, more: str = "") -> None:
        """The player hears once of each trouble, and of a lock only if it lasts."""
        now = time.monotonic()
        self._locked = error_code(error) == sqlite3.SQLITE_BUSY
        if self.saving:
            self.saving = False
            self._tell_at = now + _LOCK_SECONDS if self._locked and not more else now
        if now >= self._tell_at:
            self._tell_at = math.inf
            self._notices.append(
                f"Nothing is being saved. The save cannot be written: {disk_trouble(error)}. "
                f"Play on: all will be saved if that clears before you leave. {more}".strip()
            )

    def _read(self, query: Callable[[Connection], list[Sealed]]) -> list[Sealed] | None:
        for may_mend in (True, False):
            try:
                return None if self.blind else query(self.db)
            except FAULTS as error:
                self._damaged |= is_damage(error)
                self.blind = True
            if may_mend and self._damaged and self.folder:
                # What has been put so far may be half of a change.
                self._try_to_save(self.folder, write=False)
        return None
