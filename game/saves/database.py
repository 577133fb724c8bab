"""Connections to a save, each checked before it is handed out."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection

from game.saves import state
from game.saves.errors import SaveError
from game.saves.schema import SCHEMA, VERSION


def open_read_only(path: Path) -> Connection:
    """A connection that changes nothing, also while a game has the file open."""
    uri = f"{path.resolve().as_uri()}?mode=ro"
    try:
        return _open_known_format(uri, path)
    except sqlite3.OperationalError:
        # On a read-only disk SQLite cannot make the index that it shares with writers.
        return _open_known_format(f"{uri}&immutable=1", path)


def open_for_play(path: Path, *, may_create: bool) -> Connection:
    if path.exists():
        open_read_only(path).close()
    with _opening(str(path)) as db:
        fresh = may_create and not db.execute("SELECT 1 FROM sqlite_master").fetchone()
        if not fresh:
            state.check(db)
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = NORMAL")
        if fresh:
            _create(db)
        db.execute(f"PRAGMA user_version = {VERSION}")  # A first write, to learn now if any can.
    return db


def open_in_memory(copy_of: Path | None = None) -> Connection:
    with _opening(":memory:") as db:
        if copy_of:
            with closing(open_read_only(copy_of)) as saved:
                saved.backup(db)
            state.check(db)
        else:
            _create(db)
    return db


@contextmanager
def _opening(name: str) -> Iterator[Connection]:
    """A connection that is closed only if setting it up fails."""
    db = sqlite3.connect(name, timeout=1, uri=name.startswith("file:///"))
    db.text_factory = lambda text: text.decode(errors="replace")
    try:
        yield db
    except BaseException:
        db.close()
        raise


def _open_known_format(uri: str, path: Path) -> Connection:
    with _opening(uri) as db:
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise SaveError(
                f"{path} was saved by a newer version of the game (format {version}; this one "
                f"reads {VERSION}). It is untouched. Upgrade, or use --data-dir for another save."
            )
    return db


def _create(db: Connection) -> None:
    db.executescript(f"BEGIN; {SCHEMA} PRAGMA user_version = {VERSION};")
    state.create_player(db)
    db.commit()
