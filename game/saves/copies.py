"""The one way to put a save right: make a sound copy of it, and write that in its place.

Making the copy changes nothing in the folder. So `history` reads the same copy, and the game plays
on from it for as long as the disk will not take it.
"""

from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Literal, NamedTuple

from game.saves import checks, database, folder, opening
from game.saves.database import Found
from game.saves.errors import DamageError, SaveError, diagnosed
from game.saves.folder import BACKUP, SAVE
from game.saves.progress import Progress
from game.saves.schema import CONTENTS, GAME, STAMP, VERSION


class Copy(NamedTuple):
    db: Connection
    keeps_save_as: Literal["damaged", "format-1", "other", None] = None
    """The reason for which the file that it replaces is kept, if it is."""
    backup: Literal["leave", "replace", "set aside"] = "leave"
    missing: str = ""
    """After a mending, what could not be had back, in a player's words."""


def best_copy(where: Path, progress: Progress, mend_with: Iterable[Found] | None = None) -> Copy:
    """A new game, the save itself, an old save in today's format, or else a mended one.

    If damage is known of, `mend_with` has the rows that a running game remembers.
    """
    if mend_with is None:
        if folder.is_unused(where):
            return Copy(database.new_game())
        with suppress(DamageError), diagnosed():
            return _undamaged(where, progress)
    save = folder.newest(where / SAVE)
    with suppress(DamageError), diagnosed(), closing(opening.open_to_read(save)) as db:
        database.read_format(db)  # A newer version's save is refused, damaged or not.
    from game.saves.mending.mend import mend
    from game.saves.mending.salvage import gather

    with database.closed_on_failure(database.scratch(large=True)) as db, db:
        finds = gather(save, where / BACKUP, mend_with or (), db, progress)
        missing = mend(db, finds, progress)
    return Copy(db, "damaged", "replace" if finds.used_backup else "set aside", missing)


def replace_save(where: Path, copy: Copy, progress: Progress) -> None:
    """Write a copy out in full. It takes the save's name when the save is next opened."""
    save, backup = where / SAVE, where / BACKUP
    with folder.drafting(save) as draft:
        if database.read_format(copy.db) < VERSION:
            from game.saves.format_1.convert import migrate

            migrate(copy.db, draft, progress)
        else:
            copy.db.backup(draft)
        kept = copy.keeps_save_as and save.exists() and folder.set_aside(save, copy.keeps_save_as)
        if copy.missing:
            problem = f"was damaged, and is kept as {kept}" if kept else "was missing"
            _leave_notice(draft, f"Your save {problem}. {copy.missing}")
    with suppress(OSError):  # The keeper sees to the backup too, only more slowly.
        if copy.backup == "set aside" and backup.exists():
            folder.set_aside(backup, "other")
        if copy.backup != "leave":
            folder.copy(folder.newest(save), backup)


def _undamaged(where: Path, progress: Progress) -> Copy:
    """It is left in a transaction, so that all that is read from it is of one moment."""
    path = folder.newest(where / SAVE)
    with database.closed_on_failure(opening.open_to_read(path)) as db:
        db.execute("BEGIN")
        if database.read_format(db) == VERSION:
            checks.check_start(db, path)
            checks.check_small_stores(db)
            return Copy(db)
        from game.saves.format_1.check import check
        from game.saves.format_1.convert import disguise

        check(db, path, progress)
        disguise(db, progress)
        return Copy(db, "format-1", "leave" if _is_up_to_date(where / BACKUP) else "replace")


def _leave_notice(db: Connection, notice: str) -> None:
    head = database.the_only(db, CONTENTS)
    with db:
        database.insert(db, CONTENTS.opened(head)._replace(notice=notice), head[GAME], head[STAMP])


def _is_up_to_date(path: Path) -> bool:
    with suppress(SaveError), diagnosed(), closing(opening.open_to_read(path)) as db:
        return database.read_format(db) == VERSION
    return False
