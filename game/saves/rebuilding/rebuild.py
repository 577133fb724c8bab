"""Writing a save anew: by migration if it is old and sound, and else by mending."""

from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from game.saves import database
from game.saves.database import Found
from game.saves.errors import unless_damaged
from game.saves.folder import BACKUP, SAVE
from game.saves.progress import Progress, reporter
from game.saves.rebuilding import format_1, pages
from game.saves.rebuilding.format_1 import OLD_GAME, OLD_STAMP
from game.saves.schema import VERSION, ContentsRow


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
    if (folder / SAVE).exists():
        with unless_damaged(), closing(opener(folder / SAVE)) as old, target:
            if (version := database.read_format(old)) < VERSION:
                _migrate(old, folder / SAVE, target, progress)
                return Outcome(migrated_from=version)

    from game.saves.rebuilding.mend import mend
    from game.saves.rebuilding.salvage import gather

    with target:
        finds = gather(folder / SAVE, folder / BACKUP, remembered, target, progress)
        missing = mend(target, finds, reporter(progress, "Adding up your hands"))
    return Outcome(missing=missing, backup_unused=not finds.used_backup)


def _migrate(old: Connection, path: Path, target: Connection, progress: Progress) -> None:
    """A later format adds its step here, after this one, as a function of the rows."""
    report = reporter(progress, "Bringing your save up to date")
    format_1.check(old, path, report)
    database.insert_all(target, format_1.all_rounds(old, report), OLD_GAME, OLD_STAMP)
    the_rest = format_1.the_rest(old, reporter(progress, "Adding up your hands"))
    database.insert_all(target, the_rest, OLD_GAME, OLD_STAMP)
    database.seal_contents(target, ContentsRow(), OLD_GAME, OLD_STAMP)
