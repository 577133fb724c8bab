"""The errors of a save: trouble with the disk, or damage to the contents."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

_DAMAGE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_TOOBIG}
_DISK = {
    sqlite3.SQLITE_CANTOPEN: "it or its folder is read-only or in use",
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk reports an error, or is full",
    sqlite3.SQLITE_NOMEM: "there is too little memory",
    sqlite3.SQLITE_PERM: "permission is denied",
}
_LOCKED = {sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL}


class SaveError(Exception):
    """The save cannot be used, and has been left as it was. The message is for the player."""


class DamageError(SaveError):
    """A file does not hold what was written to it."""


class DiskError(SaveError):
    """A file cannot be read or written just now."""


class LockedError(DiskError):
    """Another program is using a file."""


class ReadOnlyError(DiskError):
    """An open file can still be read, but never written again."""


@contextmanager
def as_save_errors() -> Iterator[None]:
    """Turn SQLite's and the system's errors into those above.

    A bug in our own code, such as a misspelt column, is raised unchanged.
    """
    try:
        yield
    except OSError as error:
        raise DiskError((error.strerror or str(error)).lower()) from error
    except UnicodeDecodeError as error:  # SQLite's complaint quotes the damaged text.
        raise DamageError("its tables are unreadable") from error
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        undecodable = isinstance(error, sqlite3.OperationalError) and not code
        if code in _DAMAGE or undecodable or str(error) == "unsupported file format":
            raise DamageError(str(error)) from error
        if code in _LOCKED:
            raise LockedError("another program has locked it") from error
        if code == sqlite3.SQLITE_READONLY:
            raise ReadOnlyError("it is read-only, or has been moved") from error
        if code in _DISK:
            raise DiskError(_DISK[code]) from error
        raise
