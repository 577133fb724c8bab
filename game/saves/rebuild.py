"""Writing a save anew: by migration if it is old and sound, and else by mending."""

from collections.abc import Callable, Iterable
from contextlib import closing
from itertools import groupby
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from game.saves import checks, database, format_1, pages
from game.saves.database import Found
from game.saves.errors import FAULTS, DamageError, is_damage
from game.saves.folder import BACKUP, SAVE
from game.saves.mend import mend
from game.saves.progress import Progress, reporter
from game.saves.salvage import OLD_GAME, OLD_STAMP, gather
from game.saves.schema import ROUNDS, STORE_OF, ContentsRow


class Outcome(NamedTuple):
    migrated_from: int | None = None
    missing: str = ""
    """After a mending, what it could not bring back, in a player's words."""
    backup_unused: bool = False


def rebuild(
    folder: Path,
    target: Connection,
    progress: Progress,
    remembered: Iterable[Found] = (),
    opener: Callable[[Path], Connection] = pages.snapshot,
) -> Outcome:
    """Fill an empty database, in one transaction, from a folder that is left as it is.

    `remembered` are rows that a running game has read from the save or written to it.
    """
    database.create_tables(target)
    try:
        with target:
            return Outcome(migrated_from=_migrate(folder / SAVE, opener, target, progress))
    except FAULTS as error:
        if not is_damage(error):
            raise
    with target:
        finds = gather(folder / SAVE, folder / BACKUP, remembered, target, progress)
        missing = mend(target, finds, reporter(progress, "Adding up your hands"))
    return Outcome(missing=missing, backup_unused=not finds.used_backup)


def _migrate(
    path: Path, opener: Callable[[Path], Connection], target: Connection, progress: Progress
) -> int:
    """A later format adds its step here, after this one, as a function of the rows."""
    if not path.exists():
        raise DamageError("there is no save")
    checks.check_length(path)
    with closing(opener(path)) as old:
        version, _ = database.read_format(old)
        if version != 1:
            raise DamageError("it is not a save of an earlier format")
        report = reporter(progress, "Bringing your save up to date")
        format_1.check(old)
        for kind, rows in groupby(format_1.upgrade(old, report), type):
            store = STORE_OF[kind]
            # A round's values come straight from SQLite, and there may be millions.
            plain = map(tuple if store is ROUNDS else store.plain, rows)
            target.executemany(
                store.replace, (store.sealed(row, OLD_GAME, OLD_STAMP) for row in plain)
            )
    database.seal_contents(target, ContentsRow(), OLD_GAME, OLD_STAMP)
    return version
