"""From a folder in any state to a connection: to the save itself, or to a stand-in in memory."""

from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection

from game.saves import checks, database, folder
from game.saves.database import PAGE_SIZE, Found, closed_on_failure
from game.saves.errors import FAULTS, DamageError, SaveError, raise_if_ours, unless_damaged
from game.saves.folder import BACKUP, SAVE
from game.saves.progress import Progress
from game.saves.schema import CONTENTS, GAME, STAMP, VERSION

_WRITE_VERSION = 18


def open_for_play(
    where: Path, progress: Progress, remembered: Iterable[Found] | None = None
) -> Connection:
    """The save, made, migrated or mended as need be. `remembered` says that it needs mending."""
    save = where / SAVE
    folder.finish_publishing(save)
    if not (save.exists() or (where / BACKUP).exists()):
        with closing(database.new_game()) as db:
            write_anew(where, db)
        return _open_sound(save)
    if remembered is None and save.exists():
        with unless_damaged():
            return _open_sound(save)
    _rebuild(where, progress, remembered or ())
    return _open_sound(save)


def write_anew(where: Path, db: Connection, *, keep: bool = False, forget: bool = False) -> None:
    """Make `db` the save. It can `keep` a save that is there, or `forget` even the backup."""
    with folder.drafting(where / SAVE) as draft:
        db.backup(draft)
    if forget and not keep:
        folder.discard(where / BACKUP)
    folder.publish(where / SAVE, folder.unused_name(where, "other-save") if keep else None)


def stand_in(
    where: Path, progress: Progress, remembered: Iterable[Found] | None = None
) -> tuple[Connection, str]:
    """A copy of the save in memory, and what the player must know if it is not as it was."""
    from game.saves.reader import copy_in_memory

    try:
        if not ((where / SAVE).exists() or (where / BACKUP).exists()):
            return database.new_game(), ""
        db, missing = copy_in_memory(where, progress, remembered)
        return db, missing and f"The save is damaged too. {missing}"
    except FAULTS as error:
        raise_if_ours(error)
        return database.new_game(), "The save cannot be read either, so this is a new game."


def _open_sound(save: Path) -> Connection:
    with save.open("rb") as file:  # Before SQLite locks it, since closing a file drops its locks.
        if file.read(_WRITE_VERSION + 1)[_WRITE_VERSION:] not in (b"\1", b"\2"):
            raise DamageError("the header would have SQLite take the file for read-only")
    if checks.log_is_damaged(save):
        raise DamageError("the log is damaged")
    with closed_on_failure(database.connect(save)) as db:
        checks.check_start(db, save)
        _undo_other_programs(db)
        db.execute("PRAGMA journal_mode = WAL")
        # A change goes only as far as the log, unsynced. The keeper syncs it and moves it on.
        db.execute("PRAGMA synchronous = OFF")
        db.execute("PRAGMA wal_autocheckpoint = 0")
        db.execute("PRAGMA busy_timeout = 0")
        db.execute("BEGIN")
        db.execute(f"PRAGMA user_version = {VERSION}")  # A trial, to learn now if writing can work.
        db.rollback()
    return db


def _undo_other_programs(db: Connection) -> None:
    """A copy made with SQL may lack the format's number, or the page size that mending needs."""
    if db.execute("PRAGMA user_version").fetchone() != (VERSION,):
        db.execute(f"PRAGMA user_version = {VERSION}")
    if database.page_size(db) != PAGE_SIZE:
        db.executescript(f"PRAGMA journal_mode = DELETE; PRAGMA page_size = {PAGE_SIZE}; VACUUM")


def _rebuild(where: Path, progress: Progress, remembered: Iterable[Found]) -> None:
    """The old file is kept, and stays the save until the new one is complete."""
    from game.saves.rebuilding.rebuild import rebuild

    save, backup = where / SAVE, where / BACKUP
    with folder.drafting(save) as draft:
        outcome = rebuild(where, draft, progress, remembered)
        if outcome.migrated_from:
            kept = folder.unused_name(where, f"format-{outcome.migrated_from}-save")
        else:
            kept = folder.unused_name(where, "damaged-save")
            problem = f"was damaged, and is kept as {kept.name}" if save.exists() else "was missing"
            _leave_notice(draft, f"Your save {problem}. {outcome.missing}")
    if outcome.backup_unused and backup.exists():
        folder.set_aside(backup, folder.unused_name(where, "other-backup"))
    folder.publish(save, kept)
    if outcome.migrated_from and folder.has_log(kept):
        with suppress(*FAULTS), closing(database.connect(kept)) as db:
            database.checkpoint(db, "TRUNCATE")  # So that this one file is the way back.
    if outcome.missing or not _is_of_this_format(backup):
        with suppress(OSError):  # The keeper will try again.
            folder.copy_to_draft(save, backup)
            folder.publish(backup)


def _leave_notice(db: Connection, notice: str) -> None:
    head = database.the_only(db, CONTENTS)
    with db:
        database.insert(db, CONTENTS.opened(head)._replace(notice=notice), head[GAME], head[STAMP])


def _is_of_this_format(path: Path) -> bool:
    with suppress(*FAULTS, SaveError), closing(database.connect(path)) as db:
        return database.read_format(db) == VERSION
    return False
