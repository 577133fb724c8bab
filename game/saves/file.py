"""The one game's hold on its save. Neither the disk nor damage ever stops play."""

import math
import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import TYPE_CHECKING

from game.saves import database, folder, opening, state
from game.saves.database import Found
from game.saves.errors import FAULTS, SaveError, disk_trouble, error_code, is_damage
from game.saves.folder import SAVE
from game.saves.progress import Progress, unwatched
from game.saves.rows import Rows
from game.saves.schema import CONTENTS, PLAYER, ROUNDS, PlayerRow, Sealed

if TYPE_CHECKING:
    from game.saves.keeper import Keeper

_RETRY_SECONDS = 0.5
_PATIENCE = 20
"""A try that was slow to fail is followed by a rest of so many times its length."""
_LOCK_SECONDS = 3
"""Another program's lock is waited out for so long before the player is told, and on leaving."""
_ROWS_REMEMBERED = 5000

Writer = Callable[[Path, Connection], None]


class SaveFile(Rows):
    """With no folder it lives in memory, as practice does.

    Rows are `put`, and then `commit` stores them together. If the disk refuses they stay in
    `unsaved`, where reads still find them, until a later `commit` or `poll` gets through.
    """

    def __init__(self, where: Path | None, progress: Progress = unwatched) -> None:
        self.folder, self.progress = where, progress
        self.saving = where is not None
        self._notices: list[str] = []
        self._untold = ""
        """The notice of a mending, which the file keeps until the player has had it."""
        self._lock: Connection | None = None
        self._keeper: Keeper | None = None
        self._files: tuple[int | None, ...] | None = None
        """Which files `db` is connected to; None while it is a stand-in."""
        self._write_out: Writer | None = None
        """How the stand-in is to be written over the save, if it is the one to be believed."""
        self._damaged = self._locked = False
        self._due = self._tell_at = 0.0
        self._last_round_end = 0
        super().__init__(database.new_game() if where is None else self._first_connection(where))
        self._saved = self.player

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
        elif self.saving or time.monotonic() >= self._due:
            self._try_to_save()
        if self.saving:
            change = self._wake_keeper().nudge()
            self._last_round_end = change if ends_round else self._last_round_end

    def before_round(self) -> None:
        """See that the last round is in the save itself. Only a robot is quick enough to wait."""
        if self._keeper:
            self._keeper.wait_for(self._last_round_end)

    def poll(self) -> bool:
        """Call this often. True if there is a notice, or if `saving` has changed."""
        if self.folder is None:
            return False
        saving = self.saving
        if self._keeper:
            self._hear_from(self._keeper)
        if time.monotonic() >= self._due or (self._damaged and saving):
            self._try_to_save()
            if self.saving:
                self._wake_keeper()
        return saving != self.saving or bool(self._notices)

    def start_over(self) -> None:
        """Begin a new game, in a new file, so that nothing of the old one can come back."""
        fresh = database.new_game(state.started_over(self.player))
        self._replace_by(fresh, partial(opening.write_anew, forget=True))
        self.unsaved.clear()
        self._known.clear()
        self._saved, self._damaged, self.blind, self._due = self.player, False, False, 0
        self.commit()

    def close(self) -> None:
        try:
            end = time.monotonic() + _LOCK_SECONDS
            while self.folder:
                self._try_to_save()
                if self.saving or not (self._locked and self.unsaved) or time.monotonic() > end:
                    break
                time.sleep(opening.LOCKED_SECONDS)
            if self.saving:
                self._wake_keeper()
                self._stop_keeper(finish=True)
                if self._damaged:
                    self._try_to_save()
        finally:
            self._disconnect()
            if self._lock:
                self._lock.close()

    def _first_connection(self, where: Path) -> Connection:
        try:
            try:
                self._lock = folder.take_lock(where)
                db = opening.open_for_play(where, self.progress)
            except FAULTS as error:
                is_damage(error)
                db, more = opening.stand_in(where, self.progress)
                self._note_trouble(error, more)
                return db
        except BaseException:
            if self._lock:
                self._lock.close()
            raise
        self._note_connection(db)
        return db

    def _note_connection(self, db: Connection) -> None:
        assert self.folder is not None
        self._files = folder.identity(self.folder / SAVE)
        notice = CONTENTS.opened(database.the_only(db, CONTENTS)).notice
        if notice and notice != self._untold:
            self._untold = notice
            self._notices.append(notice)

    def _note_trouble(self, error: Exception, more: str = "") -> None:
        """The player hears once of each trouble, and of a lock only if it lasts."""
        now = time.monotonic()
        self._locked = error_code(error) == sqlite3.SQLITE_BUSY
        if self.saving:
            self.saving, self._tell_at = False, now + _LOCK_SECONDS * (self._locked and not more)
        if now >= self._tell_at:
            self._tell_at = math.inf
            self._notices.append(
                f"Nothing is being saved. The save cannot be written: {disk_trouble(error)}. "
                f"Play on: all will be saved if that clears before you leave. {more}".strip()
            )

    def _try_to_save(self, *, write: bool = True) -> None:
        began = time.monotonic()
        try:
            try:
                self._connect()
                self._write(write)
            except FAULTS as error:
                if not is_damage(error):
                    raise
                self._damaged = True
                self._connect()
                self._write(write)
            self.saving |= write
        except (*FAULTS, SaveError) as error:
            if not isinstance(error, SaveError):
                is_damage(error)
            self._note_trouble(error)
            self._keep_reading()
        now = time.monotonic()
        self._due = now + max(_RETRY_SECONDS, 0 if self.saving else _PATIENCE * (now - began))

    def _keep_reading(self) -> None:
        """After a failure to write, see that there is still something to read from."""
        assert self.folder is not None
        with suppress(*FAULTS, SaveError):
            if self._files:
                self.blind = True
                database.the_only(self.db, CONTENTS)
                self.blind = False
            elif self.blind and not self._write_out:
                self._adopt(opening.stand_in(self.folder, self.progress, self._to_mend_with())[0])

    def _write(self, wanted: bool = True) -> None:
        if not (wanted and self.unsaved):
            return
        for store, row in database.write(self.db, self.unsaved.values(), self._untold):
            self._known[store, row[: store.keys]] = row
        self.unsaved.clear()
        self._saved = self.player
        if len(self._known) > _ROWS_REMEMBERED:
            rounds = [key for key in self._known if key[0] is ROUNDS]
            for key in rounds[: len(rounds) // 2]:
                del self._known[key]

    def _connect(self) -> None:
        """Make `db` a connection to a sound save in the folder, unless it is one already."""
        where = self.folder
        assert where is not None
        if self._files:
            files = folder.identity(where / SAVE)
            if files != self._files and not self.blind:
                # What we hold open is all that is left of the save.
                write_out = partial(opening.write_anew, keep=files[0] != self._files[0])
                self._replace_by(opening.in_memory(self.db), write_out)
            elif self._damaged or self.blind:
                self._replace_by(database.new_game(), None)
                self.blind = True
            else:
                return
        if self._lock:
            self._lock.close()
        self._lock = folder.take_lock(where)
        if self._write_out:
            self._write_out(where, self.db)
            self._write_out = None
        self._adopt(opening.open_for_play(where, self.progress, self._to_mend_with()))
        self._note_connection(self.db)

    def _to_mend_with(self) -> list[Found] | None:
        rows = [(store, row) for (store, _), row in self._known.items() if row]
        return rows if self._damaged else None

    def _adopt(self, db: Connection) -> None:
        """Go on with another connection, if the unsaved rows follow on from what it holds."""
        with database.closed_on_failure(db):
            head = database.the_only(db, PLAYER)
            if _standing(PLAYER.opened(head)) != _standing(self._saved):
                raise SaveError("the folder now holds another game's save")
        self.db.close()
        self.db, self.blind, self._damaged = db, False, False
        self._known = {(PLAYER, (1,)): head}

    def _replace_by(self, stand_in: Connection, write_out: Writer | None) -> None:
        self._disconnect()
        self.db, self._files, self._write_out = stand_in, None, write_out

    def _disconnect(self) -> None:
        self._stop_keeper(finish=False)
        if self._files:
            with suppress(*FAULTS):  # Closing moves the log into the save, which must be synced.
                self.db.execute("PRAGMA synchronous = NORMAL")
        self.db.close()

    def _read(self, query: Callable[[Connection], list[Sealed]]) -> list[Sealed] | None:
        for may_mend in (True, False):
            try:
                return None if self.blind else query(self.db)
            except FAULTS as error:
                self._damaged |= is_damage(error)
                self.blind = True
            if may_mend and self._damaged and self.folder:
                self._try_to_save(write=False)  # What has been put so far may be half of a change.
        return None

    def _wake_keeper(self) -> "Keeper":
        if self._keeper is None:
            from game.saves.keeper import Keeper

            assert self.folder is not None
            self._keeper, self._last_round_end = Keeper(self.folder), 0
        return self._keeper

    def _hear_from(self, keeper: "Keeper") -> None:
        while keeper.notices:
            self._notices.append(keeper.notices.pop(0))
        if failure := keeper.failure:
            self._keeper = None
            if not isinstance(failure, FAULTS):
                raise failure
            self._damaged |= is_damage(failure)

    def _stop_keeper(self, *, finish: bool) -> None:
        keeper, self._keeper = self._keeper, None
        if keeper:
            keeper.stop(finish=finish)
            self._hear_from(keeper)


def _standing(player: PlayerRow) -> tuple[int, int]:
    return player.rounds, player.bankroll if player.opening is None else player.opening
