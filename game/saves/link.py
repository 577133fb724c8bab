"""What joins a running game to its folder, and is made again whenever it breaks."""

from contextlib import nullcontext, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import TYPE_CHECKING

from game.saves import database, folder, opening
from game.saves.copies import Copy, best_copy, replace_save
from game.saves.database import Key
from game.saves.errors import DamageError, SaveError, diagnosed
from game.saves.folder import SAVE
from game.saves.progress import Progress
from game.saves.rows import Rows
from game.saves.schema import CONTENTS, DOCUMENTS, HELD_STORES, ROUNDS, PlayerRow, Sealed

if TYPE_CHECKING:
    from game.saves.keeper import Keeper

_ROUNDS_REMEMBERED = 1000


class Link(Rows):
    """`db` is the save itself, or else a copy to read from until the save can be had again."""

    def __init__(self, where: Path | None, progress: Progress) -> None:
        super().__init__(database.scratch() if where else database.new_game())
        self.folder, self.progress, self.blind = where, progress, where is not None
        self._in_play = False
        """From then on, the game can go on only with a save that stands where it does."""
        self._files: tuple[int | None, int | None] | None = None
        """Which files `db` is connected to; None while it is a copy."""
        self._successor: Copy | None = None
        """A copy that must become the save, whatever the folder holds."""
        self._damaged = False
        self._remembered: dict[Key, Sealed] = {}
        """Rows that were read from the save or written to it, for mending it with."""
        self._notices: list[str] = []
        self._untold = ""
        """The notice of a mending, which the file keeps until the player has had it."""
        self._lock: Connection | None = None
        self._keeper: Keeper | None = None

    def _connect(self, where: Path) -> None:
        """Make `db` a connection to a sound save in the folder, unless it is one already."""
        if self._files and not (self.blind or self._damaged):
            if (files := folder.identity(where / SAVE)) == self._files:
                return
            # Something has been deleted or replaced, and what is still open is the save.
            replaced = files[0] != self._files[0]
            self._succeed(Copy(database.in_memory(self.db), "other" if replaced else None))
        elif self._files:
            self._disconnect()
        self._unlock()
        self._lock = folder.take_lock(where)
        db = None if self._successor or self._damaged else opening.open_to_play(where)
        if db is None:
            replace_save(where, self._successor or self._take_copy(where), self.progress)
            self._successor, self._damaged = None, False
            self._disconnect()
            db = opening.open_to_play(where)
            assert db is not None
        self._take(db)
        self._files, self._remembered = folder.identity(where / SAVE), dict(self._held)
        notice = CONTENTS.opened(self._held[CONTENTS, (1,)]).notice
        if notice and notice != self._untold:
            self._untold = notice
            self._notices.append(notice)

    def _write(self) -> None:
        with self._keeper.writing if self._keeper else nullcontext():
            written = database.write(self.db, self.unsaved.values(), self._untold)
        self._stored_player = self.player
        self.unsaved.clear()
        self._held |= {key: row for key, row in written.items() if key[0] in HELD_STORES}
        self._remembered |= written
        self._remembered.pop((ROUNDS, (self.player.rounds - _ROUNDS_REMEMBERED,)), None)

    def _take_copy(self, where: Path) -> Copy:
        remembered = [(store, row) for (store, _), row in self._remembered.items()]
        copy = best_copy(where, self.progress, remembered if self._damaged else None)
        self._take(copy.db)
        return copy

    def _take(self, db: Connection) -> None:
        """Go on with another connection, if the unsaved rows follow on from what it holds."""
        with database.closed_on_failure(db):
            held, player = database.held_rows(db), database.the_player(db)
            db.commit()
            if self._in_play and not self._follows_on(player, held):
                raise SaveError("its folder no longer holds this game")
        self.db.close()
        self.db, self._held, self._stored_player, self.blind = db, held, player, False

    def _follows_on(self, player: PlayerRow, held: dict[Key, Sealed]) -> bool:
        own, unseen = self._stored_player, held.keys() - self._held.keys()
        same_place = (player.rounds, player.wealth) == (own.rounds, own.wealth)
        return same_place and not any(store is DOCUMENTS for store, _ in unseen)

    def _succeed(self, copy: Copy) -> None:
        """Play on from a copy, which the next `_connect` makes the save."""
        self._disconnect()
        self.db, self._successor, self.blind, self._damaged = copy.db, copy, False, False

    def _disconnect(self) -> None:
        self._stop_keeper(finish=False)
        if self._files:
            with suppress(SaveError), diagnosed():  # Closing empties the log, which must be synced.
                self.db.execute("PRAGMA synchronous = NORMAL")
        self.db.close()
        self._files, self.blind = None, True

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
            self._damaged |= isinstance(failure, DamageError)
            if not isinstance(failure, SaveError):
                raise failure

    def _stop_keeper(self, *, finish: bool) -> None:
        keeper, self._keeper = self._keeper, None
        if keeper:
            keeper.stop(finish=finish)
            self._hear_from(keeper)
