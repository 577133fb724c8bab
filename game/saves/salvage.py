"""Gathering the latest sound copy of every row, from a damaged save and from its backup."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple

from game.core.money import BUY_IN
from game.saves import codec, database, format_1, pages
from game.saves.database import Found
from game.saves.progress import Progress, reporter
from game.saves.schema import (
    ALL_TIME,
    CONTENTS,
    GAME,
    PLAYER,
    ROUNDS,
    STAMP,
    STORE_OF,
    STORES,
    TALLIES,
    RoundRow,
    Sealed,
    Store,
)

OLD_GAME, OLD_STAMP = 0, 2
"""Rows of format 1 had neither. They are older than any of format 2."""


NO_SETTINGS = "{ }"
"""Stands for settings that were unreadable. The game itself writes no space there."""


class Finds(NamedTuple):
    game: int | None
    """None if nothing at all was found."""
    knows_its_end: bool
    """The save itself has said where play stopped, so no later play can have been lost unseen."""
    used_backup: bool
    old_cells_whole: bool
    """It is of format 1, and SQLite could still read all of its chart marks."""


def gather(
    save: Path, backup: Path, remembered: Iterable[Found], target: Connection, progress: Progress
) -> Finds:
    _merge(target, _rows(save, reporter(progress, "Mending your save"), of_backup=False))
    _merge(target, remembered)
    game = _game(target)
    heads = [row for store in (CONTENTS, PLAYER) for row in database.select(target, store)]
    if newest_stamp(target) <= OLD_STAMP:
        heads = database.select(target, TALLIES, TALLIES.where_key, ALL_TIME)
    with closing(sqlite3.connect("")) as spare:
        database.create_tables(spare)
        _merge(spare, _rows(backup, reporter(progress, "Reading the backup"), of_backup=True))
        used = _game(spare) is not None and (game is None or _is_same_game(target, spare))
        if used:
            _merge(target, _all_rows(spare, reporter(progress, "Filling in from the backup")))
    old = game == OLD_GAME and newest_stamp(target) == OLD_STAMP
    return Finds(_game(target), bool(heads), used, old and _cells_are_whole(save))


def newest_stamp(db: Connection) -> int:
    stamps = (db.execute(f"SELECT max(stamp) FROM {store.name}").fetchone()[0] for store in STORES)
    return int(max(stamp or 0 for stamp in stamps))


def _game(db: Connection) -> int | None:
    """A file holds one game, since starting over begins a new file."""
    rows = (row for store in STORES for row in database.select(db, store, "LIMIT 1"))
    return next((int(row[GAME]) for row in rows), None)


def _all_rows(db: Connection, report: Callable[[float], None]) -> Iterator[Found]:
    (rounds,) = db.execute("SELECT count(*) + 1 FROM rounds").fetchone()
    rows = ((store, row) for store in STORES for row in db.execute(f"SELECT * FROM {store.name}"))
    for done, found in enumerate(rows):
        report(done / rounds)
        yield found


def _merge(db: Connection, rows: Iterable[Found]) -> None:
    """Of two copies of a row the later is kept."""
    newer = {
        store: f"SELECT 1 FROM {store.name} {store.where_key} AND stamp > ?" for store in STORES
    }
    for store, row in rows:
        if not db.execute(newer[store], (*row[: store.keys], row[STAMP])).fetchone():
            db.execute(store.replace, row)


def _rows(path: Path, report: Callable[[float], None], *, of_backup: bool) -> Iterator[Found]:
    """The rows whose seals hold. A file with none may be of format 1."""
    if not path.exists():
        return
    scraps, game = format_1.Scraps(), None
    with closing(scraps.db):
        for values in pages.records(path, report):
            for store, row in _sealed(values):
                game = row[GAME]
                yield store, row
            if game is None:
                scraps.add(values)
        if game is None:
            yield from _upgraded(scraps.db, report, of_backup=of_backup)
    for values in pages.spare_records(path):
        yield from (found for found in _sealed(values) if found[1][GAME] == game)


def _sealed(values: list[Any]) -> list[Found]:
    """The table whose seal some values bear, if any."""
    fitting = (store for store in STORES if len(store.columns) == len(values))
    return [(store, row) for store in fitting if (row := _if_sealed(store, values))]


def _if_sealed(store: Store[Any], found: list[Any]) -> Sealed | None:
    """SQLite stores a whole fraction as an integer. Settings that are unreadable are dropped."""
    values = found[:]
    for place in store.fractions:
        if isinstance(values[place], int):
            values[place] = float(values[place])
    if not store.is_sound(row := tuple(values)):
        return None
    return row if database.is_sound(store, row) else (*row[: GAME - 1], NO_SETTINGS, *row[GAME:])


def _upgraded(
    scraps: Connection, report: Callable[[float], None], *, of_backup: bool
) -> Iterator[Found]:
    """With no seals to go by, a backup's graded round is trusted over the damaged file's."""
    total = scraps.execute("SELECT rounds FROM tallies WHERE period = ?", (ALL_TIME,)).fetchone()
    scraps.execute("DELETE FROM rounds WHERE id < 1 OR id > ? + 1", total or (None,))
    for row in format_1.upgrade(scraps, report, careful=True):
        stamp = OLD_STAMP - of_backup
        if isinstance(row, RoundRow) and not row.seed:
            stamp = 0
        elif isinstance(row, RoundRow) and row.house is not None:
            stamp = OLD_STAMP
        store = STORE_OF[type(row)]
        yield store, store.sealed(store.plain(row), OLD_GAME, stamp)


def _is_same_game(save: Connection, backup: Connection) -> bool:
    """False for a backup from before the player started over, or from another player's save."""
    game = _game(save)
    if game != OLD_GAME or _game(backup) != OLD_GAME:
        return game == _game(backup)
    # Format 1 did not name its games, so the two are told apart by their rounds.
    query, shared = "SELECT id, seed, position, bankroll, bet FROM rounds WHERE seed != ''", False
    for row in backup.execute(query):
        if own := save.execute(f"{query} AND id = ?", row[:1]).fetchone():
            shared = True
            if own == row:
                return True
    if shared:
        return False
    (finished,) = backup.execute(f"SELECT count(net) FROM {ROUNDS.name}").fetchone()
    if total := database.find(save, TALLIES, ALL_TIME):
        return bool(codec.read_tally(total.tally).rounds >= finished)
    player = database.find(save, PLAYER, 1)
    return not (player and player.rounds == 0 and BUY_IN in (player.bankroll, player.opening))


def _cells_are_whole(path: Path) -> bool:
    with suppress(sqlite3.DatabaseError, UnicodeDecodeError), closing(pages.snapshot(path)) as db:
        return bool(db.execute("PRAGMA quick_check(cells)").fetchone() == ("ok",))
    return False
