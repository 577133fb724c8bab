"""The one game's hold on its save. Neither the disk nor damage ever stops play."""

import math
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection

from game.saves import database, state
from game.saves.copies import Copy
from game.saves.errors import DamageError, DiskError, LockedError, SaveError, diagnosed
from game.saves.link import Link
from game.saves.progress import Progress, unwatched
from game.saves.schema import CONTENTS, Sealed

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
        super().__init__(where, progress)
        self.saving = where is not None
        self._locked = False
        self._look_at = self._rest_until = self._tell_at = 0.0
        try:
            if where:
                self._begin(where)
        except BaseException:
            self._disconnect()
            self._unlock()
            raise
        self._in_play = True

    def take_notices(self) -> list[str]:
        """What the player has yet to be told."""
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
        if self._keeper:
            self._hear_from(self._keeper)
        if time.monotonic() >= self._look_at or (saving and (self._damaged or self.blind)):
            self._try_to_save(self.folder)
        return saving != self.saving or bool(self._notices)

    def start_over(self) -> None:
        """Begin a new game, in a new file, so that nothing of the old one can come back."""
        db = database.new_game(state.started_over(self.player))
        # A save that this game does not have open may hold play that the player never saw.
        self._succeed(Copy(db, None, "replace") if self._files else Copy(db, "other", "set aside"))
        self._held, self._stored_player = database.held_rows(db), database.the_player(db)
        self.unsaved, self._remembered, self._rest_until = {}, {}, 0
        self.commit()

    def close(self) -> None:
        """Finish the backup. Damage that shows only now is mended, and told at the next start."""
        try:
            if self.folder:
                self._save_at_last(self.folder)
        finally:
            self._disconnect()
            self._unlock()

    def _begin(self, where: Path) -> None:
        try:
            self._save(where, write=False)
        except DiskError as error:
            try:
                with diagnosed():
                    missing = self._take_copy(where).missing
                self._note_trouble(error, missing and f"The save is damaged too. {missing}")
            except DiskError:
                self._take(database.new_game())
                self._note_trouble(error, "The save cannot be read either, so this is a new game.")

    def _save_at_last(self, where: Path) -> None:
        end = time.monotonic() + _LOCK_SECONDS
        self._try_to_save(where)
        while self.unsaved and self._locked and time.monotonic() < end:
            time.sleep(_WRITER_MILLISECONDS / 1000)
            self._try_to_save(where)
        self._stop_keeper(finish=self.saving)
        if self._damaged and self.saving:
            self._try_to_save(where)

    def _try_to_save(self, where: Path, *, ends_round: bool = False, write: bool = True) -> None:
        began, changes = time.monotonic(), write and bool(self.unsaved)
        try:
            self._save(where, write=changes)
        except SaveError as error:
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

    def _save(self, where: Path, *, write: bool, may_mend: bool = True) -> None:
        try:
            with diagnosed():
                self._connect(where)
                if write:
                    wait = _WRITER_MILLISECONDS if self.saving else 0  # Not for a known lock.
                    self.db.execute(f"PRAGMA busy_timeout = {wait}")
                    self._write()
        except DamageError:
            self._damaged = True
            if not may_mend:
                raise
            self._save(where, write=write, may_mend=False)

    def _keep_reading(self, where: Path) -> None:
        """After a failure to write, see whether there is still something to read from."""
        with suppress(SaveError), diagnosed():
            if self._files:
                self.blind = True
                database.the_only(self.db, CONTENTS)
                self.blind = False
            elif self.blind and not self._successor:
                self._take_copy(where)

    def _note_trouble(self, error: SaveError, more: str = "") -> None:
        """The player hears once of each trouble, and of a lock only if it lasts."""
        now = time.monotonic()
        self._locked = isinstance(error, LockedError)
        if self.saving:
            self.saving = False
            self._tell_at = now + _LOCK_SECONDS if self._locked and not more else now
        if now >= self._tell_at:
            self._tell_at = math.inf
            self._notices.append(
                f"Nothing is being saved. The save cannot be written: {str(error).rstrip('.')}. "
                f"Play on: all will be saved if that clears before you leave. {more}".strip()
            )

    def _read(self, query: Callable[[Connection], list[Sealed]]) -> list[Sealed]:
        for may_mend in (True, False):
            try:
                with diagnosed():
                    return [] if self.blind else query(self.db)
            except SaveError as error:
                self._damaged |= isinstance(error, DamageError)
                self.blind = True
            if may_mend and self._damaged and self.folder:
                self._try_to_save(self.folder, write=False)  # `unsaved` may hold half of a change.
        return []
