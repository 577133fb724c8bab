"""Kills mixed with damage. Each trial plays on in a copy of a save, harms it, and audits it."""

import math
import multiprocessing
import random
import re
import shutil
import sqlite3
import sys
import time
from collections import Counter
from contextlib import closing, suppress
from multiprocessing.connection import Connection as Pipe
from pathlib import Path
from typing import Any, NamedTuple

from game.core.money import BUY_IN
from game.saves import SaveError, SaveFile
from game.saves.folder import BACKUP, SAVE
from game.seat import Seat
from scripts.soak.harms import HARMS
from scripts.soak.moves import free_play

_BEGINNINGS = (3, 60, 300)
"""How many rounds the saves have that trials begin with."""
_FULL_DISK = "full disk"
_RESULT = "id, bankroll, net, player_cards, dealer_cards"
_ROUND = "SELECT * FROM rounds WHERE id = ? AND net IS NOT NULL"
_PLAYER = "SELECT * FROM player WHERE rounds >= ?"
_LOSS = "The record of|Any play|Any hands|new game"

Results = dict[int, tuple[Any, ...]]
"""By the round's number."""


class Shown(NamedTuple):
    """What a game had shown its player by the time that it ended."""

    results: Results
    unsaved: set[int]
    """The rounds that were played under a warning that they were not being saved."""


def _play_round(seat: Seat, source: random.Random) -> None:
    finished = seat.save.player.rounds
    while seat.save.player.rounds == finished:
        free_play(seat, source)
        seat.poll()


def _results(seat: Seat, first: int = 1) -> Results:
    rows = seat.save.rounds(first, seat.save.player.rounds)
    return {row.id: tuple(getattr(row, name) for name in _RESULT.split(", ")) for row in rows}


def _limit_files(size: int | None) -> None:
    """No write may go past this place in any file. Windows has no such limit."""
    if sys.platform != "win32":
        import resource

        most = resource.getrlimit(resource.RLIMIT_FSIZE)[1]
        resource.setrlimit(resource.RLIMIT_FSIZE, (most if size is None else size, most))


def play(folder: Path, seed: int, rounds: float, full_disk: bool, pipe: Pipe) -> None:
    """A game in a process of its own, which reports each round once it is on show."""
    source, played = random.Random(seed), 0
    full_from, full_for = source.randrange(3), source.randint(1, 5)
    with closing(Seat(SaveFile(folder), seed)) as seat:
        while played < rounds:
            if full_disk and played in (full_from, full_from + full_for):
                _limit_files(source.choice([0, 9000, 60000]) if played == full_from else None)
            _play_round(seat, source)
            played += 1
            pipe.send((_results(seat, seat.save.player.rounds), seat.save.saving))
        _limit_files(None)


def _play_and_end(folder: Path, source: random.Random, *, full_disk: bool, killed: bool) -> Shown:
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    reports, pipe = context.Pipe(duplex=False)
    rounds, shown = source.randint(1, 8), Shown({}, set())
    arguments = (folder, source.randrange(10**9), math.inf if killed else rounds, full_disk, pipe)
    game = context.Process(target=play, args=arguments)  # type: ignore[attr-defined]
    game.start()
    pipe.close()
    with reports, suppress(EOFError):
        while True:
            results, saving = reports.recv()
            shown.results.update(results)
            if saving:
                shown.unsaved.clear()
            else:
                shown.unsaved.update(results)
            if killed and len(shown.results) == rounds:
                time.sleep(source.uniform(0, 0.005))
                game.kill()
    game.join()
    assert (game.exitcode not in (0, 1)) if killed else game.exitcode == 0, "the game failed"
    return shown if killed else shown._replace(unsaved=set())


def _survives(before: Path, after: Path, query: str, number: int) -> bool:
    """Whether plain SQLite still finds a row unchanged, in the harmed save or its backup."""
    with closing(sqlite3.connect(before / SAVE)) as whole:
        row = whole.execute(query, (number,)).fetchone()
    for name in (SAVE, BACKUP) if row else ():
        with suppress(sqlite3.Error, UnicodeError), closing(sqlite3.connect(after / name)) as db:
            if db.execute(query, (number,)).fetchone() == row:
                return True
    return False


def _reopen(folder: Path) -> tuple[Results, int, int, str]:
    """The rounds, their number, the money and the notices, after the game has looked it over."""
    Seat(SaveFile(folder)).close()
    with closing(Seat(SaveFile(folder))) as seat:
        table, tally = seat.table, seat.stats.ledger(all_time=True).tally
        wealth = table.opening_bankroll if table.in_round else table.bankroll
        found = (
            _results(seat),
            seat.save.player.rounds,
            wealth,
            " ".join(seat.save.take_notices()),
        )
        assert wealth == BUY_IN + tally.rebuys + tally.net, "the money does not add up"
        _play_round(seat, random.Random(1))
        assert seat.save.saving
    with closing(sqlite3.connect(folder / SAVE)) as db:
        assert db.execute("PRAGMA integrity_check").fetchone() == ("ok",)
    assert not seat.save.take_notices(), "the repaired save is damaged"
    return found


def _trial(beginning: Path, truth: Results, scratch: Path, source: random.Random) -> Counter[str]:
    folder = shutil.copytree(beginning, scratch / "save")
    harm = source.choice([*HARMS, _FULL_DISK])
    killed = "journal" in harm or source.random() < 0.7
    shown = _play_and_end(folder, source, full_disk=harm == _FULL_DISK, killed=killed)
    truth, before = truth | shown.results, shutil.copytree(folder, scratch / "before")
    backup = source.choice(["sound", "sound", "damaged too", "deleted"])
    if backup == "deleted":
        (folder / BACKUP).unlink()
    elif backup == "damaged too":
        HARMS[source.choice(["flipped bits", "zeroed pages", "cut file"])](folder / BACKUP, source)
    if harm in HARMS:
        HARMS[harm](folder / SAVE, source)
    after = shutil.copytree(folder, scratch / "after")
    case = f"{harm}, backup {backup}"
    try:
        results, count, wealth, told = _reopen(folder)
    except SaveError:
        assert (folder / SAVE).read_bytes() == (after / SAVE).read_bytes()
        return Counter({f"{case}: trials": 1, f"{case}: refused as a newer format": 1})

    assert all(results.get(number, result) == result for number, result in truth.items())
    lost = truth.keys() - results.keys()
    assert not any(_survives(before, after, _ROUND, number) for number in lost), "it was readable"
    last = max(truth)
    excused = shown.unsaved | ({last} if "journal" in harm else set())
    assert lost <= excused or re.search(_LOSS, told), "a silent loss"
    assert count >= last or not _survives(before, after, _PLAYER, last), "the money was readable"
    if count in truth:
        _, bankroll, net, *_ = truth[count]
        assert wealth - bankroll - net in (0, BUY_IN), "the bankroll is wrong"
    return +Counter(
        {
            f"{case}: trials": 1,
            f"{case}: repaired": "Your save was" in told,
            f"{case}: rounds lost": len(lost),
            f"{case}: bankrolls gone back": count < last,
            "all: rounds at stake": len(truth),
        }
    )


def damage(
    count: int, seed: int, folder: Path, beginnings: tuple[int, ...] = _BEGINNINGS
) -> Counter[str]:
    """No trial may fail, lose a round in silence, or lose a round or bankroll that is readable."""
    truths, source, found = {}, random.Random(seed), Counter[str]()
    for rounds in beginnings:
        with closing(Seat(SaveFile(folder / str(rounds)), seed)) as seat:
            for _ in range(rounds):
                _play_round(seat, source)
            truths[rounds] = _results(seat)
    for number in range(count):
        source = random.Random(f"{seed} {number}")
        rounds, scratch = source.choice(beginnings), folder / f"trial-{number}"
        found += _trial(folder / str(rounds), truths[rounds], scratch, source)
        shutil.rmtree(scratch)
    return found
