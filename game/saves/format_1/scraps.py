"""A damaged save of format 1. With no seals, a row has to make sense, and a round to replay."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import Any, NamedTuple

from game.saves import database, spans
from game.saves.database import Found
from game.saves.format_1 import convert, tables
from game.saves.format_1.check import replayed
from game.saves.format_1.convert import OLD_GAME, OLD_STAMP
from game.saves.progress import Progress, reporter
from game.saves.schema import STORE_OF


def converted(
    found: Iterable[list[Any]], progress: Progress, *, of_backup: bool
) -> Iterator[Found]:
    """The rows of format 2 that some values give, whichever table each was found in.

    The stamps rank a backup's rows under the damaged file's, but for its graded rounds.
    """
    widths = {table: len(tables.names(table)) for table in tables.TABLES}
    report, stamp, kept = reporter(progress, "Replaying your hands"), OLD_STAMP - of_backup, []
    with closing(database.scratch(large=True)) as db:
        for table in tables.TABLES:
            db.execute(tables.definition(table))
        for values in found:
            for table in (table for table, width in widths.items() if width == len(values)):
                places = ", ".join("?" * len(values))
                db.execute(f"INSERT OR IGNORE INTO {table} VALUES ({places})", values)
        db.execute(
            "DELETE FROM rounds WHERE id < 1 "
            "OR id > (SELECT rounds + 1 FROM tallies WHERE period = 'all')"
        )
        (last,) = db.execute("SELECT coalesce(max(id), 0) FROM rounds").fetchone()
        rules = convert.stored_rules(db)
        for old in convert.rounds(db, 1):
            report(old.id / last)
            if row := replayed(old, rules.get(old.rules_id)):
                kept.append(row.id)
                yield _sealed(row, 0 if not row.seed else stamp if row.house is None else OLD_STAMP)
        db.executemany("DELETE FROM rounds WHERE id BETWEEN ? AND ?", spans.gaps(kept, 1, last))
        yield from (_sealed(row, stamp) for row in convert.all_but_rounds(db, progress))


def _sealed(row: NamedTuple, stamp: int) -> Found:
    store = STORE_OF[type(row)]
    return store, store.sealed(store.plain(row), OLD_GAME, stamp)
