"""The backup: a twin of the save, which takes only rows whose seals have just been checked.

The work is cut into steps of a few milliseconds, so that none holds the save for long. Each step
yields True if more should follow at once, and False if the next can wait for more play.
"""

import random
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection

from game.saves import checks, database, folder
from game.saves.checks import FIRST_SLICES, SLICE
from game.saves.database import Found, select, the_only
from game.saves.errors import FAULTS, SaveError, is_damage
from game.saves.schema import CONTENTS, GAME, PLAYER, ROUNDS, SMALL_STORES, STAMP, PlayerRow

_COMMIT_SECONDS = 0.1
_SMALL_CACHE = "PRAGMA cache_size = 32"
"""In pages. The checks read each page once, so keeping more would only cost memory."""


class _BadBackupError(Exception):
    """The backup is missing, damaged, or no twin of this save."""


class Backup:
    """Damage in the save is raised. Damage in the backup only has it written anew."""

    def __init__(self, db: Connection, path: Path, tell: Callable[[str], None]) -> None:
        self._db, self._path, self._tell = db, path, tell
        self.all_checked = False
        self.slices_due = 0
        """How many may be checked now, beyond the first few."""
        self._copied, self._stamp = 0, -1
        """The twin has every round up to this one as it will stay, and all up to this stamp."""

    def steps(self) -> Generator[bool, None, None]:
        while True:
            try:
                yield from self._follow()
            except _BadBackupError:
                yield from self._renew()

    def _follow(self) -> Iterator[bool]:
        if not self._path.exists():
            raise _BadBackupError
        with closing(database.connect(self._path)) as twin:
            self._meet(twin)
            files = folder.identity(self._path)  # Only now has a backup that keeps a log made it.
            audit = self._audit(twin)
            while folder.identity(self._path) == files:
                while self._copy_some(twin):
                    yield True
                yield next(audit, False)

    def _meet(self, twin: Connection) -> None:
        """A backup with play that the save lacks is kept: the save may be an old copy."""
        with _of_the_backup():
            checks.check_start(twin, self._path)
            twin.execute("PRAGMA synchronous = NORMAL")
            twin.execute(_SMALL_CACHE)
            head, player = the_only(twin, CONTENTS), _player(twin)
            last = database.find(twin, ROUNDS, player.rounds)
        self._db.execute(_SMALL_CACHE)
        own_head, own = the_only(self._db, CONTENTS), _player(self._db)
        ours = checks.finished_rounds(self._db, player.rounds, min(player.rounds, own.rounds))
        if last and [row[:5] for row in ours] != [last[:5]]:
            kept = folder.unused_name(self._path.parent, "other-backup")
            folder.set_aside(self._path, kept)
            if head[GAME] == own_head[GAME]:
                self._tell(
                    "The backup holds hands that your save does not, as if the save were an older "
                    f"copy. The save is used, and that backup is kept as {kept.name}."
                )
            raise _BadBackupError
        if head[GAME] != own_head[GAME] or head[STAMP] > own_head[STAMP]:
            raise _BadBackupError
        if database.page_size(twin) != database.PAGE_SIZE:
            raise _BadBackupError
        self._copied, self._stamp = player.graded, head[STAMP]

    def _renew(self) -> Iterator[bool]:
        """The old backup stays until every row of the save has been found sound."""
        self._copied, self._stamp = 0, -1
        with folder.drafting(self._path) as draft:
            database.create_tables(draft)
            while self._copy_some(draft):
                yield True
            checks.check_sums(draft, (*SMALL_STORES, ROUNDS))
        folder.publish(self._path)

    def _copy_some(self, twin: Connection) -> bool:
        """Copy what has changed, or a slice of it if there is much. True if there is more."""
        db, rows = self._db, list[Found]()
        with _one_moment(db):
            head, graded = the_only(db, CONTENTS), _player(db).graded
            if head[STAMP] == self._stamp:
                return False
            copied = min(graded, self._copied + SLICE)
            rounds = checks.finished_rounds(db, self._copied + 1, copied)
            if copied == graded:
                rounds += select(db, ROUNDS, "WHERE id > ? AND stamp > ?", graded, self._stamp)
                for store in (*SMALL_STORES, CONTENTS):
                    changed = select(db, store, "WHERE stamp > ?", self._stamp)
                    rows += [(store, row) for row in changed]
        if copied == graded:
            _wait_for_file(db)
        with _of_the_backup(), twin:
            twin.executemany(ROUNDS.replace, rounds)
            for store, row in rows:
                twin.execute(store.replace, row)
        self._copied = copied
        if copied == graded:
            self._stamp = head[STAMP]
        return copied < graded

    def _audit(self, twin: Connection) -> Iterator[bool]:
        """Check both files. A long history goes on from a random place, as slices fall due."""
        with _of_the_backup():
            slices = checks.slices(_player(twin).rounds)
        small = len(slices) <= FIRST_SLICES
        for db, blame in ((self._db, _one_moment(self._db)), (twin, _of_the_backup())):
            with blame:
                checks.check_small_stores(db)
                if small:
                    checks.check_structure(db)
            yield True
        start = random.Random().randrange(len(slices) or 1)
        for done, (first, last) in enumerate(slices[start:] + slices[:start], 1):
            if done > FIRST_SLICES:
                while not self.slices_due:
                    yield False
                self.slices_due -= 1
            sound = checks.finished_rounds(self._db, first, last)
            with _of_the_backup():
                query = "SELECT * FROM rounds WHERE id BETWEEN ? AND ?"
                if twin.execute(query, (first, last)).fetchall() != sound:  # Grades may be newer.
                    checks.finished_rounds(twin, first, last)
            yield done <= FIRST_SLICES or self.slices_due > 0
        self.all_checked = True


def _wait_for_file(db: Connection) -> None:
    """Keep the backup from getting ahead of a copy of the save alone, which would then seem old.

    The game's own commit is in the way for a moment. Another program is not waited out.
    """
    end = time.monotonic() + _COMMIT_SECONDS
    while not database.checkpoint(db, "PASSIVE") and time.monotonic() < end:
        time.sleep(0.001)


def _player(db: Connection) -> PlayerRow:
    return PLAYER.opened(the_only(db, PLAYER))


@contextmanager
def _one_moment(db: Connection) -> Iterator[None]:
    with db:
        db.execute("BEGIN")
        yield


@contextmanager
def _of_the_backup() -> Iterator[None]:
    try:
        yield
    except SaveError as error:
        raise _BadBackupError from error
    except FAULTS as error:
        if is_damage(error):
            raise _BadBackupError from error
        raise
