"""What joins a running game to its folder, and is made again whenever it breaks."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import TYPE_CHECKING

from game.saves import database, folder, opening
from game.saves.database import Found
from game.saves.errors import FAULTS, SaveError, is_damage
from game.saves.folder import SAVE
from game.saves.progress import Progress
from game.saves.rows import Rows
from game.saves.schema import CONTENTS, PLAYER, ROUNDS, PlayerRow

if TYPE_CHECKING:
    from game.saves.keeper import Keeper

_ROWS_REMEMBERED = 5000
_PLAYER_KEY = PLAYER, (1,)

Writer = Callable[[Path, Connection], None]


class Link(Rows):
    """`db` is the save itself, or else a stand-in in memory until the save can be had again."""

    db: Connection
    _saved: PlayerRow
    """The player as the save has them. The unsaved rows follow on from there."""

    def __init__(self, where: Path | None, progress: Progress) -> None:
        self.folder, self.progress = where, progress
        self._notices: list[str] = []
        self._untold = ""
        """The notice of a mending, which the file keeps until the player has had it."""
        self._damaged = False
        self._lock: Connection | None = None
        self._keeper: Keeper | None = None
        self._files: tuple[int | None, ...] | None = None
        """Which files `db` is connected to; None while it is a stand-in."""
        self._write_out: Writer | None = None
        """How the stand-in is to be written over the save, if it is the one to be believed."""
        try:
            super().__init__(self._first_connection(where) if where else database.new_game())
        except BaseException:
            self._unlock()
            raise
        self._saved = super().player

    @property
    def player(self) -> PlayerRow:
        """Every frame asks, so it is kept ready."""
        return self.unsaved.get(_PLAYER_KEY) or self._saved  # type: ignore[return-value]

    def _first_connection(self, where: Path) -> Connection:
        self._lock = folder.take_lock(where)
        return self._noted(opening.open_for_play(where, self.progress), where)

    def _connect(self, where: Path) -> None:
        """Make `db` a connection to a sound save in the folder, unless it is one already."""
        if self._files:
            files = folder.identity(where / SAVE)
            if files != self._files and not self.blind:
                # What we hold open is all that is left of the save.
                write_out = partial(opening.write_anew, keep=files[0] != self._files[0])
                self._stand_in(database.in_memory(self.db), write_out)
            elif self._damaged or self.blind:
                self._stand_in(database.new_game(), None)
                self.blind = True
            else:
                return
        self._unlock()
        self._lock = folder.take_lock(where)
        if self._write_out:
            self._write_out(where, self.db)
            self._write_out = None
        self._adopt(opening.open_for_play(where, self.progress, self._to_mend_with()))
        self._noted(self.db, where)

    def _keep_reading(self, where: Path) -> None:
        """After a failure to write, see that there is still something to read from."""
        with suppress(*FAULTS, SaveError):
            if self._files:
                self.blind = True
                database.the_only(self.db, CONTENTS)
                self.blind = False
            elif self.blind and not self._write_out:
                self._adopt(opening.stand_in(where, self.progress, self._to_mend_with())[0])

    def _write(self) -> None:
        for store, row in database.write(self.db, self.unsaved.values(), self._untold):
            self._known[store, row[: store.keys]] = row
        self._saved = self.player
        self.unsaved.clear()
        if len(self._known) > _ROWS_REMEMBERED:
            rounds = [key for key in self._known if key[0] is ROUNDS]
            for key in rounds[: len(rounds) // 2]:
                del self._known[key]

    def _noted(self, db: Connection, where: Path) -> Connection:
        self._files = folder.identity(where / SAVE)
        notice = CONTENTS.opened(database.the_only(db, CONTENTS)).notice
        if notice and notice != self._untold:
            self._untold = notice
            self._notices.append(notice)
        return db

    def _to_mend_with(self) -> list[Found] | None:
        rows = [(store, row) for (store, _), row in self._known.items() if row]
        return rows if self._damaged else None

    def _adopt(self, db: Connection) -> None:
        """Go on with another connection, if the unsaved rows follow on from what it holds."""
        with database.closed_on_failure(db):
            stored = database.the_only(db, PLAYER)
            if _standing(PLAYER.opened(stored)) != _standing(self._saved):
                raise SaveError("its folder now holds another game")
        self.db.close()
        self.db, self.blind, self._damaged = db, False, False
        self._known, self._saved = {_PLAYER_KEY: stored}, PLAYER.opened(stored)

    def _stand_in(self, db: Connection, write_out: Writer | None) -> None:
        self._disconnect()
        self.db, self._files, self._write_out = db, None, write_out

    def _disconnect(self) -> None:
        self._stop_keeper(finish=False)
        if self._files:
            with suppress(*FAULTS):  # Closing moves the log into the save, which must be synced.
                self.db.execute("PRAGMA synchronous = NORMAL")
        self.db.close()

    def _unlock(self) -> None:
        if self._lock:
            self._lock.close()

    def _wake_keeper(self, where: Path) -> "Keeper":
        if self._keeper is None:
            from game.saves.keeper import Keeper  # Not before the first frame.

            self._keeper = Keeper(where)
        return self._keeper

    def _hear_from(self, keeper: "Keeper") -> None:
        while keeper.notices:
            self._notices.append(keeper.notices.pop(0))
        if failure := keeper.failure:
            self._keeper = None
            self._damaged |= is_damage(failure)

    def _stop_keeper(self, *, finish: bool) -> None:
        keeper, self._keeper = self._keeper, None
        if keeper:
            keeper.stop(finish=finish)
            self._hear_from(keeper)


def _standing(player: PlayerRow) -> tuple[int, int]:
    return player.rounds, player.bankroll if player.opening is None else player.opening
