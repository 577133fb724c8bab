"""Looking for damage, most of which SQLite would not notice. A check raises DamageError."""

import json
from collections.abc import Iterable
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from game.saves import spans
from game.saves.database import page_size, read_format, select, sum_of_seals, the_only, the_player
from game.saves.errors import DamageError
from game.saves.schema import (
    CONTENTS,
    HELD_STORES,
    ROUNDS,
    SMALL_STORES,
    STAMP,
    VERSION,
    Sealed,
    Store,
)

SLICE = 200
"""How many rounds are read at a time, so that no reader holds the file for long."""


def check_length(db: Connection, path: Path) -> None:
    """SQLite reads the end of a cut page as zeros."""
    if path.stat().st_size % page_size(db):
        raise DamageError("the file ends in the middle of a page")


def check_start(db: Connection, path: Path) -> None:
    """What the game cannot start without. It takes no longer for a million rounds than for one."""
    if read_format(db) != VERSION:
        raise DamageError("these are not the tables of this format")
    check_length(db, path)
    check_sums(db, (store for store in HELD_STORES if store is not CONTENTS))
    player = the_player(db)
    newest = select(db, ROUNDS, "WHERE id >= ?", player.rounds)
    in_progress = [row[0] for row in newest if ROUNDS.opened(row).net is None]
    stamp = the_only(db, CONTENTS)[STAMP]
    if any(row[STAMP] > stamp for row in newest) or (
        player.opening is not None and in_progress != [player.rounds + 1]
    ):
        raise DamageError("the last round and the player are of different moments")
    finished_rounds(db, player.rounds, player.rounds)


def check_sums(db: Connection, stores: Iterable[Store[Any]]) -> None:
    sums = json.loads(CONTENTS.opened(the_only(db, CONTENTS)).sums)
    for store in stores:
        if sum_of_seals(db, store) != sums[store.name]:
            raise DamageError(f"{store.name} does not hold what it should")


def check_small_stores(db: Connection) -> None:
    check_sums(db, SMALL_STORES)
    for store in SMALL_STORES:
        select(db, store)


def check_structure(db: Connection) -> None:
    """SQLite's own check, which takes about a second for a million rounds."""
    if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise DamageError("SQLite's check failed")


def finished_rounds(db: Connection, first: int, last: int) -> list[Sealed]:
    """The rounds from `first` to `last`, all of which must be there unless known to be lost."""
    clause = "WHERE id BETWEEN ? AND ? AND net IS NOT NULL ORDER BY id"
    rows = select(db, ROUNDS, clause, first, last)
    if len(rows) <= last - first:
        missing = spans.gaps((row[0] for row in rows), max(first, 1), last)
        if spans.without(missing, json.loads(CONTENTS.opened(the_only(db, CONTENTS)).lost)):
            raise DamageError("a round has gone")
    return rows


def slices(first: int, last: int) -> list[tuple[int, int]]:
    """The first and last number of each slice of some rounds."""
    return [(start, min(start + SLICE - 1, last)) for start in range(first, last + 1, SLICE)]
