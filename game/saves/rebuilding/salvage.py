"""Gathering the latest sound copy of every row, from a damaged save and from its backup."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple

from game.core.money import BUY_IN
from game.saves import codec, database
from game.saves.database import Found
from game.saves.progress import Progress, reporter
from game.saves.rebuilding import pages
from game.saves.rebuilding.format_1 import OLD_GAME, OLD_STAMP
from game.saves.rebuilding.scraps import Scraps, cells_are_whole
from game.saves.schema import (
    ALL_TIME,
    CONTENTS,
    GAME,
    PLAYER,
    ROUNDS,
    SEAL,
    STORES,
    TALLIES,
    Sealed,
    Store,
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
    _merge(target, _rows(save, reporter(progress, "Mending your save")))
    _merge(target, remembered)
    game = _game(target)
    heads = [row for store in (CONTENTS, PLAYER) for row in database.select(target, store)]
    if newest_stamp(target) <= OLD_STAMP:
        heads = database.select(target, TALLIES, TALLIES.where_key, ALL_TIME)
    with closing(sqlite3.connect("")) as spare:
        database.create_tables(spare)
        _merge(spare, _rows(backup, reporter(progress, "Reading the backup"), target))
        used = _game(spare) is not None and (game is None or _is_same_game(target, spare))
        if used:
            _merge(target, _all_rows(spare, reporter(progress, "Filling in from the backup")))
    old = game == OLD_GAME and newest_stamp(target) == OLD_STAMP
    return Finds(_game(target), bool(heads), used, old and cells_are_whole(save))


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
    path: Path, report: Callable[[float], None], backs_up: Connection | None = None
) -> Iterator[Found]:
    """The rows whose seals hold. A file with none may be of format 1.

    Of the rounds that a backup shares with what it `backs_up`, one is enough to show the kinship.
    """
    if not path.exists():
        return
    game, kin = None, False
    with closing(Scraps()) as scraps:
        for values in pages.records(path, report):
            shared = backs_up is not None and _has_round(backs_up, values)
            for store, row in [] if shared and kin else _sealed(values):
                game, kin = row[GAME], kin or shared
                yield store, row
            if game is None:
                scraps.add(values)
        if game is None:
            yield from scraps.upgraded(report, of_backup=backs_up is not None)
    for values in pages.spare_records(path):
        yield from (found for found in _sealed(values) if found[1][GAME] == game)


def _has_round(db: Connection, values: list[Any]) -> bool:
    query = "SELECT 1 FROM rounds WHERE id = ? AND seal = ?"
    return len(values) == len(ROUNDS.columns) and bool(
        db.execute(query, (values[0], values[SEAL])).fetchone()
    )


def _sealed(values: list[Any]) -> list[Found]:
    """The table whose seal some values bear, if any."""
    fitting = _STORES_BY_WIDTH.get(len(values), ())
    return [(store, row) for store in fitting if (row := _if_sealed(store, values))]


def _if_sealed(store: Store[Any], found: list[Any]) -> Sealed | None:
    """SQLite stores a whole fraction as an integer. Settings that are unreadable are dropped."""
    values = found[:]
    for place in store.fractions:
        if isinstance(values[place], int):
            values[place] = float(values[place])
    if not store.is_sound(row := tuple(values)):
        return None
    if store is PLAYER and not database.is_sound(store, row):
        return (*row[: GAME - 1], NO_SETTINGS, *row[GAME:])
    return row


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
