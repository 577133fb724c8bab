"""The backup: a twin of the save, which takes only rows whose seals have just been checked."""

import random
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection

from game.saves import checks, database, folder
from game.saves.database import select, the_only, the_player
from game.saves.errors import DiskError, SaveError, diagnosed
from game.saves.schema import CONTENTS, GAME, ROUNDS, SMALL_STORES, STAMP

_COMMIT_SECONDS = 0.1
_PATIENCE = 20
"""When the disk refuses, the backup rests for so many times as long as it has worked."""
_SMALL_CACHE = "PRAGMA cache_size = 32"
"""In pages. The checks read each page once, so keeping more would only cost memory."""


class _BadBackupError(Exception):
    """The backup is missing, damaged, or no twin of this save."""


class Backup:
    """Damage in the save is raised. Damage in the backup only has it written anew."""

    def __init__(self, db: Connection, path: Path, tell: Callable[[str], None]) -> None:
        self._db, self._path, self._tell = db, path, tell
        self.slices_due = 0
        """How many more slices of rounds may be checked, in both files."""
        self._copied, self._stamp = 0, -1
        """The twin has every round up to this one as it will stay, and all up to this stamp."""
        self._steps, self._began, self._rest_until = self._work(), time.thread_time(), 0.0

    def step(self) -> bool:
        """Work for a few milliseconds. True if there is more to do."""
        try:
            with diagnosed():
                return time.monotonic() >= self._rest_until and next(self._steps)
        except DiskError:
            self._rest_until = time.monotonic() + _PATIENCE * (time.thread_time() - self._began)
            self._steps, self._began = self._work(), time.thread_time()
            return False

    def finish(self) -> None:
        self._rest_until = 0
        while self.step():
            pass

    def close(self) -> None:
        self._steps.close()

    def _work(self) -> Generator[bool, None, None]:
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
                yield self._copy_some(twin) or next(audit, False)

    def _meet(self, twin: Connection) -> None:
        """A backup with play that the save lacks is kept: the save may be an old copy."""
        with _of_the_backup():
            checks.check_start(twin, self._path)
            twin.execute("PRAGMA synchronous = NORMAL")
            twin.execute(_SMALL_CACHE)
            head, player = the_only(twin, CONTENTS), the_player(twin)
            last = database.find(twin, ROUNDS, player.rounds)
        self._db.execute(_SMALL_CACHE)
        own_head, own = the_only(self._db, CONTENTS), the_player(self._db)
        ours = checks.finished_rounds(self._db, player.rounds, min(player.rounds, own.rounds))
        if last and [(row.played_at, row.seed) for row in map(ROUNDS.opened, ours)] != [
            (last.played_at, last.seed)
        ]:
            kept = folder.set_aside(self._path, "other")
            if head[GAME] == own_head[GAME]:
                self._tell(
                    "The backup holds hands that your save does not, as if the save were an older "
                    f"copy. The save is used, and that backup is kept as {kept}."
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
        db = self._db
        with _one_moment(db):
            stamp, graded = the_only(db, CONTENTS)[STAMP], the_player(db).graded
            if stamp == self._stamp:
                return False
            copied = min(graded, self._copied + checks.SLICE)
            rows = {ROUNDS: checks.finished_rounds(db, self._copied + 1, copied)}
            if caught_up := copied == graded:
                rows[ROUNDS] += select(
                    db, ROUNDS, "WHERE id > ? AND stamp > ?", graded, self._stamp
                )
                for store in (*SMALL_STORES, CONTENTS):
                    rows[store] = select(db, store, "WHERE stamp > ?", self._stamp)
        if caught_up:
            _wait_for_file(db)
        with _of_the_backup(), twin:
            for store, changed in rows.items():
                twin.executemany(store.replace, changed)
        self._copied, self._stamp = copied, stamp if caught_up else self._stamp
        return not caught_up

    def _audit(self, twin: Connection) -> Iterator[bool]:
        """Check both files once. It begins at a random round, since it may not reach the end."""
        with _one_moment(self._db):
            checks.check_small_stores(self._db)
        with _of_the_backup():
            checks.check_small_stores(twin)
            slices = checks.slices(1, the_player(twin).rounds)
        yield True
        start = random.Random().randrange(len(slices) or 1)
        for first, last in slices[start:] + slices[:start]:
            while not self.slices_due:
                yield False
            self.slices_due -= 1
            sound = checks.finished_rounds(self._db, first, last)
            with _of_the_backup():
                query = "SELECT * FROM rounds WHERE id BETWEEN ? AND ?"
                if twin.execute(query, (first, last)).fetchall() != sound:  # Grades may be newer.
                    checks.finished_rounds(twin, first, last)
            yield True
        checks.check_structure(self._db)
        with _of_the_backup():
            checks.check_structure(twin)


def _wait_for_file(db: Connection) -> None:
    """Keep the backup from getting ahead of a copy of the save alone, which would then seem old.

    The game's own commit is in the way for a moment. Another program is not waited out.
    """
    end = time.monotonic() + _COMMIT_SECONDS
    while not database.checkpoint(db, "PASSIVE") and time.monotonic() < end:
        time.sleep(0.001)


@contextmanager
def _one_moment(db: Connection) -> Iterator[None]:
    with db:
        db.execute("BEGIN")
        yield


@contextmanager
def _of_the_backup() -> Iterator[None]:
    try:
        with diagnosed():
            yield
    except DiskError:
        raise
    except SaveError as error:
        raise _BadBackupError from error
