"""What can go wrong with a save: the disk under it, or what it holds."""

import sqlite3
from types import TracebackType

FAULTS = (OSError, sqlite3.DatabaseError)

_DISK_ERRORS = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_NOMEM,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}
_DAMAGE_ERRORS = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_TOOBIG}
_DISK_WORDS = {
    sqlite3.SQLITE_BUSY: "another program has locked it",
    sqlite3.SQLITE_CANTOPEN: "it or its folder is read-only",
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk reports an error, or is full",
    sqlite3.SQLITE_READONLY: "it or its folder is read-only",
}


class SaveError(Exception):
    """The save cannot be used, and has been left as it was. The message says why."""


class DamageError(sqlite3.DatabaseError):
    """SQLite can read the file, but it does not hold what was written."""


def error_code(error: Exception) -> int:
    """SQLite's primary result code, or 0 if the error is not SQLite's own."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def raise_if_ours(error: Exception) -> None:
    """A slip in our own code, such as a misspelt column, is no fault of the file or the disk."""
    code = error_code(error)
    undecodable = isinstance(error, sqlite3.OperationalError) and not code
    known = isinstance(error, OSError | DamageError | SaveError)
    if not (known or undecodable or code in _DISK_ERRORS | _DAMAGE_ERRORS):
        raise error


def is_damage(error: Exception) -> bool:
    """True if an error lies in the file, and False if in the disk. Any other is raised again."""
    raise_if_ours(error)
    return isinstance(error, sqlite3.DatabaseError) and error_code(error) not in _DISK_ERRORS


class unless_damaged:  # noqa: N801  (used as `contextlib.suppress` is)
    """Damage ends the block, and the code after it runs. Any other error is raised."""

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, _: TracebackType | None) -> bool:
        return isinstance(error, FAULTS) and is_damage(error)


def disk_trouble(error: Exception) -> str:
    """Why the disk refused, in a player's words."""
    if isinstance(error, OSError) and error.strerror:
        return error.strerror.lower()
    return _DISK_WORDS.get(error_code(error), str(error))
