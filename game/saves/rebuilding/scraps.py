"""A damaged save of format 1. With no seals to go by, a row has to fit, and a round to replay."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from game.saves import spans
from game.saves.database import Found
from game.saves.rebuilding import format_1, pages
from game.saves.rebuilding.format_1 import OLD_GAME, OLD_STAMP
from game.saves.schema import ALL_TIME, STORE_OF

_KEYS = {"mistakes": 4, "cells": 4}


class Scraps:
    """A database of format 1, made of whatever rows of a damaged one fit it."""

    def __init__(self) -> None:
        self._db = sqlite3.connect("")
        for table in format_1.COLUMNS:
            names = format_1.names(table)
            key = ", ".join(names[: _KEYS.get(table, 1)])
            columns = ", ".join(f"{name} {'INTEGER' * (name == 'id')}" for name in names)
            self._db.execute(f"CREATE TABLE {table} ({columns}, PRIMARY KEY ({key}))")

    def add(self, values: list[Any]) -> None:
        for table in format_1.COLUMNS:
            if format_1.fits(table, values):
                places = ", ".join("?" * len(values))
                self._db.execute(f"INSERT OR IGNORE INTO {table} VALUES ({places})", values)

    def upgraded(self, report: Callable[[float], None], *, of_backup: bool) -> Iterator[Found]:
        """The stamps rank a backup's rows under the damaged file's, but for its graded rounds."""
        db, stamp, kept = self._db, OLD_STAMP - of_backup, []
        total = db.execute("SELECT rounds FROM tallies WHERE period = ?", (ALL_TIME,)).fetchone()
        db.execute("DELETE FROM rounds WHERE bet <= 0 OR id < 1 OR id > ? + 1", total or (None,))
        for row in format_1.replayed(db, format_1.all_rounds(db, report)):
            kept.append(row.id)
            yield _sealed(row, 0 if not row.seed else stamp if row.house is None else OLD_STAMP)
        (last,) = db.execute("SELECT coalesce(max(id), 0) FROM rounds").fetchone()
        db.executemany("DELETE FROM rounds WHERE id BETWEEN ? AND ?", spans.gaps(kept, 1, last))
        yield from (_sealed(row, stamp) for row in format_1.the_rest(db, report))

    def close(self) -> None:
        self._db.close()


def cells_are_whole(path: Path) -> bool:
    with suppress(sqlite3.DatabaseError, UnicodeDecodeError), closing(pages.snapshot(path)) as db:
        return bool(db.execute("PRAGMA quick_check(cells)").fetchone() == ("ok",))
    return False


def _sealed(row: NamedTuple, stamp: int) -> Found:
    store = STORE_OF[type(row)]
    return store, store.sealed(store.plain(row), OLD_GAME, stamp)
