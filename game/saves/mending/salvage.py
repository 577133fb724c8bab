"""Gathering the latest sound copy of every row, from a damaged save and from its backup."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from functools import partial
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from game.core.money import BUY_IN
from game.saves import codec, database
from game.saves.database import Found
from game.saves.format_1 import scraps
from game.saves.format_1.convert import OLD_GAME, OLD_STAMP
from game.saves.mending import log, pages
from game.saves.mending.pages import Values
from game.saves.progress import Progress, reporter
from game.saves.schema import (
    ALL_TIME,
    CONTENTS,
    GAME,
    PLAYER,
    ROUNDS,
    STORES,
    TALLIES,
)

NO_SETTINGS = "{ }"
"""Stands for settings that were unreadable. The game itself writes no space there."""
_STORES_BY_WIDTH = {
    len(store.columns): [each for each in STORES if len(each.columns) == len(store.columns)]
    for store in STORES
}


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
    """Fill an empty database. `remembered` are rows that a running game has had from the save."""
    database.create_tables(target)
    _merge(target, _rows(save, progress))
    _merge(target, remembered)
    game = _game(target)
    heads = [row for store in (CONTENTS, PLAYER) for row in database.select(target, store)]
    if old := game == OLD_GAME and newest_stamp(target) <= OLD_STAMP:
        heads = database.select(target, TALLIES, TALLIES.where_key, ALL_TIME)
    with closing(database.scratch(large=True)) as spare:
        database.create_tables(spare)
        _merge(spare, _rows(backup, progress, partial(_has_rounds, target)))
        if used := _game(spare) is not None and (game is None or _is_same_game(target, spare)):
            report = reporter(progress, "Filling in from the backup")
            _merge(target, _all_rows(spare, report))
    return Finds(_game(target), bool(heads), used, old and save.exists() and _cells_are_whole(save))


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
    for store, alike in groupby(rows, itemgetter(0)):
        key = ", ".join(store.columns[: store.keys])
        changes = ", ".join(f"{column} = excluded.{column}" for column in store.columns)
        db.executemany(
            f"INSERT INTO {store.name} VALUES ({', '.join('?' * len(store.columns))}) "
            f"ON CONFLICT ({key}) DO UPDATE SET {changes} WHERE excluded.stamp >= stamp",
            map(itemgetter(1), alike),
        )


def _rows(
    path: Path, progress: Progress, needless: pages.Needless | None = None
) -> Iterator[Found]:
    """The rows whose seals hold. A file with none may be of format 1. A backup has `needless`."""
    if not path.exists():
        return
    game = None
    report = reporter(progress, "Reading the backup" if needless else "Mending your save")
    for found in filter(None, map(_sealed, pages.records(path, report, needless))):
        game = found[1][GAME]
        yield found
    if game is None:
        yield from scraps.converted(pages.records(path, report), progress, of_backup=bool(needless))
    spares = filter(None, map(_sealed, pages.spare_records(path)))
    yield from (found for found in spares if found[1][GAME] == game)


def _has_rounds(db: Connection, first: Values, last: Values, count: int) -> bool:
    """Whether these are the ends of a run of rounds that `db` has, graded, and so for good."""
    query = "SELECT count(house) FROM rounds WHERE id BETWEEN ? AND ? AND seed != ''"
    return (
        len(first) == len(ROUNDS.columns)
        and isinstance(first[0], int)
        and last[0] == first[0] + count - 1
        and db.execute(query, (first[0], last[0])).fetchone() == (count,)
    )


def _sealed(values: Values) -> Found | None:
    """The row, and the table whose seal it bears. Settings that are unreadable are dropped."""
    for store in _STORES_BY_WIDTH.get(len(values), ()):
        row = values[:]
        for place in store.fractions:
            if isinstance(row[place], int):  # SQLite stores a whole fraction as an integer.
                row[place] = float(row[place])
        if store.is_sound(stored := tuple(row)):
            if store is PLAYER and codec.json_object(PLAYER.opened(stored).settings) is None:
                stored = (*stored[: GAME - 1], NO_SETTINGS, *stored[GAME:])
            return store, stored
    return None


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
    (finished,) = backup.execute("SELECT count(net) FROM rounds").fetchone()
    if total := database.find(save, TALLIES, ALL_TIME):
        return bool(codec.read_tally(total.tally).rounds >= finished)
    player = database.find(save, PLAYER, 1)
    return not (player and player.rounds == 0 and player.wealth == BUY_IN)


def _cells_are_whole(path: Path) -> bool:
    with suppress(sqlite3.DatabaseError, UnicodeDecodeError), closing(log.snapshot(path)) as db:
        return bool(db.execute("PRAGMA quick_check(cells)").fetchone() == ("ok",))
    return False
