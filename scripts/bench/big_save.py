"""A save with a great many rounds, made by playing some and repeating them."""

import random
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from game.coach import Tally
from game.core import Action
from game.saves import SaveFile, codec, database, totals
from game.saves.folder import BACKUP, SAVE
from game.saves.schema import (
    ALL_TIME,
    MISTAKES,
    PLAYER,
    ROUNDS,
    SESSION,
    SESSIONS,
    TALLIES,
    TIMESTAMP,
    ContentsRow,
    RoundRow,
    TallyRow,
)
from game.seat import Seat

PLAYED = 1000


def make_save(folder: Path, rounds: int) -> None:
    """`rounds` is a multiple of PLAYED. Half are at the classic table, and half at the strip."""
    source = random.Random(1)
    with closing(Seat(SaveFile(folder), seed=1)) as seat:
        seat.change_settings(welcomed=True, show_odds=True, show_count=True)
        seat.grant(10**6)
        for name in ("classic", "strip") if rounds else ():
            seat.sit(name)
            for _ in range(PLAYED // 2):
                seat.deal(10_00)
                while seat.table.in_round:
                    seat.play(source.choice([a for a in Action if a in seat.table.legal_actions]))
        seat.catch_up()
        seat.sit("strip")
        played, total = seat.save.rounds(1, min(rounds, PLAYED)), totals.tally(seat.save, ALL_TIME)
    if rounds > PLAYED:
        with closing(sqlite3.connect(folder / SAVE)) as db, db:
            _repeat(db, played, total, rounds // PLAYED)
        shutil.copyfile(folder / SAVE, folder / BACKUP)


def _repeat(db: sqlite3.Connection, played: list[RoundRow], total: Tally, times: int) -> None:
    """Each repeat begins with the same money, as if the player had bought back what was lost."""
    (last,), rounds = database.select(db, SESSIONS), times * PLAYED
    written = last[SESSION], last[TIMESTAMP]
    copies = _copies(played, total, times)
    db.executemany(ROUNDS.replace, (ROUNDS.pack(row, *written) for row in copies))
    scaled = Tally._make(figure * times for figure in total)
    scaled = scaled._replace(rebuys=total.rebuys + total.net - scaled.net)
    scaled = scaled._replace(biggest_win=total.biggest_win, run=0, longest_run=total.longest_run)
    for period in totals.periods(played[-1].played_at):
        row = TallyRow(period, codec.to_json([[1, rounds]]), codec.tally_text(scaled))
        db.execute(TALLIES.replace, TALLIES.pack(row, *written))
    for kind in map(MISTAKES.unpack, database.select(db, MISTAKES)):
        kind = kind._replace(times=kind.times * times, cost=kind.cost * times)
        db.execute(MISTAKES.replace, MISTAKES.pack(kind, *written))
    player = PLAYER.unpack(*database.select(db, PLAYER))._replace(rounds=rounds, graded=rounds)
    db.execute(PLAYER.replace, PLAYER.pack(player, *written))
    database.write_contents(db, ContentsRow(), last[TIMESTAMP])


def _copies(played: list[RoundRow], total: Tally, times: int) -> Iterator[RoundRow]:
    for copy in range(1, times):
        for row in played:
            yield row._replace(
                id=row.id + copy * PLAYED,
                running_net=(row.running_net or 0) + copy * total.net,
                running_expected=(row.running_expected or 0) + copy * (total.house + total.choices),
            )
