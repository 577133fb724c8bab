"""What can go wrong with a save."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

_LARGEST = 1e30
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


class SaveError(Exception):
    """The save cannot be used, and has been left as it was. The message says why."""


class DamageError(sqlite3.DatabaseError):
    """SQLite can read the file, but what it holds makes no sense."""


def error_code(error: Exception) -> int:
    """SQLite's primary result code, or 0 if the error is not SQLite's own."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def is_damage(error: Exception) -> bool:
    """Whether an error lies in the file's contents, and not in the disk under it."""
    if isinstance(error, sqlite3.ProgrammingError):
        raise error  # Our own slip, for which no save may be condemned.
    return isinstance(error, sqlite3.DatabaseError) and error_code(error) not in _DISK_ERRORS


def disk_trouble(error: Exception) -> str:
    """Why the disk refused, in a player's words."""
    if isinstance(error, OSError):
        return str(error.strerror).lower()
    if error_code(error) in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN):
        return "it or its folder is read-only"
    return "the disk is full" if error_code(error) == sqlite3.SQLITE_FULL else str(error)


def is_sound(row: Sequence[object], *kinds: type) -> bool:
    """Whether stored values are of these kinds, and fit to show: plain text, numbers in range."""
    return all(
        isinstance(value, kind)
        and (abs(value) < _LARGEST if isinstance(value, int | float) else _is_plain(str(value)))
        for value, kind in zip(row, kinds, strict=True)
    )


def _is_plain(text: str) -> bool:
    return text.isascii() and text.isprintable()


@contextmanager
def decoding() -> Iterator[None]:
    """Stored values that the rest of the game refuses are damage."""
    try:
        yield
    except (ValueError, TypeError, LookupError) as error:
        raise DamageError(str(error)) from error
