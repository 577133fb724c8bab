"""The player's own rounds, read from the game's save without changing it."""

import csv
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection

from game.coach import Tally, grade_round
from game.core.money import DOLLAR
from game.saves import SaveError, default_folder, history, state, totals
from game.saves.database import open_read_only
from game.saves.errors import decoding
from game.saves.file import SAVE
from game.saves.totals import Ledger

COLUMNS = (
    "round", "time", "table", "shoe_seed", "position", "bet", "player", "dealer", "actions",
    "net", "house", "choices", "luck",
)  # fmt: skip
_MISTAKES = 10
_GRAPH_POINTS = 1000


@contextmanager
def reading(folder: Path | None) -> Iterator[Connection]:
    """The save as it is at this instant, however the game plays on."""
    path = Path(os.path.expanduser(folder or default_folder()), SAVE)  # noqa: PTH111
    if not path.is_file():
        raise ValueError(f"there is no save in {path.parent}: play first, or give --data-dir")
    try:
        with closing(open_read_only(path)) as db:
            db.execute("BEGIN")
            state.check(db)
            yield db
    except SaveError as error:
        raise ValueError(str(error)) from None
    except sqlite3.DatabaseError as error:
        raise ValueError(
            f"cannot read {path} ({error}). If it is damaged, starting the game restores its backup"
        ) from None


def ledger(db: Connection, period: str) -> Ledger:
    """The game's ledger, with any grades that a killed game has yet to add."""
    stored = totals.ledger(db, period, _MISTAKES, _GRAPH_POINTS)
    missing = [
        Tally.of_grade(
            saved.record.bet, saved.net or 0, g.house, g.choices, g.decisions, len(g.mistakes)
        )
        for saved in history.ungraded(db)
        if period in totals.periods(saved.played_at) and (g := grade_round(saved.record))
    ]
    return stored._replace(tally=Tally._make(map(sum, zip(stored.tally, *missing, strict=True))))


def export(db: Connection, period: str, path: Path) -> None:
    """One line for each finished round, with money in dollars."""
    with path.open("w", encoding="utf-8", newline="") as file, decoding():
        writer = csv.writer(file)
        writer.writerow(COLUMNS)
        day = "" if period == totals.ALL_TIME else period
        writer.writerows(map(_cells, history.lines(db, day)))


def _cells(line: history.Line) -> tuple[object, ...]:
    number, time, table, seed, position, bet, player, dealer, actions, net, house, choices = line
    parts = ("", "", "")
    if house is not None and choices is not None:
        luck = net - house - choices
        parts = (f"{house / DOLLAR:z.4f}", f"{choices / DOLLAR:z.4f}", f"{luck / DOLLAR:z.4f}")
    when, result = time.replace("T", " "), f"{net / DOLLAR:.2f}"
    return (
        number,
        when,
        table,
        seed,
        position,
        bet // DOLLAR,
        player,
        dealer,
        actions,
        result,
        *parts,
    )
