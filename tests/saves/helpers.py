"""Short ways to play into a save, to end its game roughly and to damage it."""

import random
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from game.core import Shoe, Table
from game.saves import SaveFile, totals
from game.saves.folder import SAVE
from game.saves.schema import ALL_TIME
from game.seat import Seat
from tests.helpers import BET, LETTERS, any_play

PAGE_SIZE = 4096


def never_asked(*games):
    raise AssertionError(f"the player is asked to choose between {games}")


def the_save(*games):
    return next(game for game in games if game.in_save)


def sit(folder, seed=None, choose=never_asked):
    return Seat(SaveFile(folder, choose=choose), seed)


def die(seat):
    """Let go of the save with no grading, check or backup. Real kills are in test_soak.py."""
    seat.odds.poll(wait=True)
    seat.save.release()


def until(holds, seat):
    end = time.monotonic() + 20
    while not holds():
        assert time.monotonic() < end
        seat.poll()
        time.sleep(0.01)


def stack(seat, cards):
    """The next cards, for the player alone."""
    if any(seat.company.names):
        seat.change_settings(companions=0)
    table = seat.table
    seat.table = Table(
        table.rules, table.bankroll, Shoe.stacked(cards), None, table.limits, table.side_bets
    )


def play(seat, cards, plays=""):
    stack(seat, cards)
    seat.deal(BET)
    for letter in plays:
        seat.play(LETTERS[letter])


def play_round(seat, source, bet=BET):
    seat.deal(bet)
    while seat.table.in_round:
        seat.play(any_play(seat.table, source))


def play_rounds(seat, count):
    source = random.Random(count)
    for _ in range(count):
        if seat.table.bankroll < 40_00:
            seat.grant(1000_00)
        play_round(seat, source, 5_00)
        seat.catch_up()


def snapshot(seat):
    table = seat.table
    in_round = (table.round, table.bet) if table.in_round else None
    return seat.table_name, table.rules, table.bankroll, table.shoe, in_round, seat.repeat_bet


def tally(seat, period=ALL_TIME):
    return totals.tally(seat.save, period)


def rounds(seat):
    return seat.save.rounds(1, seat.save.player.rounds)


def everything(seat):
    """All that a player could miss. Sums that are made again may differ in their last digits."""
    seat.catch_up()
    total, mistakes, graph, _ = totals.ledger(seat.save, ALL_TIME, 999, 20)
    sums = [round(figure, 4) for figure in total]
    kinds = sorted((each.situation.id, *each[1:4], round(each.cost, 4)) for each in mistakes)
    kept = (seat.settings, seat.stats.streaks(), seat.document("school"))
    return snapshot(seat), rounds(seat), sums, kinds, graph, kept


def released(number):
    """A save that a released version wrote in that format."""
    return Path(__file__).parents[1] / "data" / "saves" / f"format-{number}.sqlite3"


def from_dump(path, version):
    dump = (Path(__file__).parent / f"format-{version}.sql").read_text(encoding="utf-8")
    with closing(sqlite3.connect(path)) as db:
        db.create_function("exact", 1, float)
        db.executescript(dump)


def query(path, statement, *values):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement, values).fetchall()


def sql(statement):
    return lambda path: query(path, statement)


def rewrite(change):
    return lambda path: path.write_bytes(change(path.read_bytes()))


def overwrite(path, at, junk):
    with path.open("r+b") as file:
        file.seek(at)
        file.write(junk)


def first_page(path, table):
    """Where the page with a table's lowest keys begins."""
    ((page,),) = query(path, "SELECT rootpage FROM sqlite_master WHERE name = ?", table)
    data = path.read_bytes()
    while data[at := (page - 1) * PAGE_SIZE] in (2, 5):
        cell = at + int.from_bytes(data[at + 12 : at + 14])
        page = int.from_bytes(data[cell : cell + 4])
    return at


def zero(table, size=PAGE_SIZE, skip=0):
    return lambda path: overwrite(path, first_page(path, table) + skip, bytes(size))


def alone(folder, into):
    """A new folder with a copy of the save and nothing else."""
    into.mkdir()
    (into / SAVE).write_bytes((folder / SAVE).read_bytes())
    return into
