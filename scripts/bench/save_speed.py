"""The work on a save that takes longer the more it holds, in seconds of processor time."""

import os
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

from analysis.saved_play import saved_play
from game.saves import SaveFile, codec, format_1
from game.saves.folder import BACKUP, SAVE
from scripts.bench.big_save import make_save

_RELEASED = Path(__file__).parents[2] / "tests" / "data" / "saves"
_FIGURES = ", ".join(f"json_extract(tally, '$.{name}')" for name in format_1.names("tallies")[1:])
_FORMAT_1 = f"""
    INSERT INTO player SELECT id, bankroll, table_name, custom_rules, settings FROM new.player;
    INSERT INTO rules SELECT id, rules FROM new.rules;
    INSERT INTO shoes SELECT id, rules_id, seed, cut, coalesce(cards, shuffled(
        (SELECT rules FROM rules WHERE id = rules_id), seed)) FROM new.rounds WHERE position = 0;
    INSERT INTO rounds SELECT id, played_at, table_name,
        (SELECT max(id) FROM shoes WHERE id <= round.id), position, bankroll, bet, actions, net,
        player_cards, dealer_cards, house, choices, running_net, running_expected
        FROM new.rounds AS round;
    INSERT INTO tallies SELECT period, 1, {_FIGURES}, 0 FROM new.tallies;
    INSERT INTO mistakes SELECT period, situation, played, advised, times, cost FROM new.mistakes;
    PRAGMA user_version = 1;
"""


def _as_format_1(new: Path, old: Path) -> None:
    """The same play as version 1.0 would have stored it, but for the marks."""
    orders: dict[tuple[str, str], bytes] = {}

    def shuffled(rules_text: str, seed: str) -> bytes:
        if (rules_text, seed) not in orders and (rules := codec.read_rules(rules_text)):
            orders[rules_text, seed] = codec.card_bytes(codec.read_shoe(rules, seed, 0, None, 0))
        return orders[rules_text, seed]

    shutil.copyfile(_RELEASED / "format-1.sqlite3", old)
    with closing(sqlite3.connect(old, isolation_level=None)) as db:
        db.create_function("shuffled", 2, shuffled)
        for table in ("player", "rules", "shoes", "rounds", "tallies", "mistakes", "cells"):
            db.execute(f"DELETE FROM {table}")
        db.execute("ATTACH ? AS new", (str(new),))
        db.executescript(_FORMAT_1)


def _seconds(work: Callable[[], object]) -> str:
    start = time.process_time()
    work()
    return f"{time.process_time() - start:.1f} s"


def _opening(folder: Path, expected: str) -> str:
    """How long the game waits for a save. `expected` is the file that it must have set aside."""
    saves: list[SaveFile] = []
    seconds = _seconds(lambda: saves.append(SaveFile(folder)))
    saves[0].close()
    assert [path.name for path in folder.glob("*-1.sqlite3")] == [f"{expected}-save-1.sqlite3"]
    return seconds


def _figures(new: Path, old: Path) -> Iterator[tuple[str, str]]:
    yield "export as CSV", _seconds(lambda: saved_play(new, export_to=new / "rounds.csv"))
    _as_format_1(new / SAVE, old / SAVE)
    yield "history of format 1", _seconds(lambda: saved_play(old))
    yield "bringing format 1 up to date", _opening(old, "format-1")
    os.truncate(new / SAVE, (new / SAVE).stat().st_size - 20_000)
    yield "repair", _opening(new, "damaged")
    (new / "damaged-save-1.sqlite3").unlink()
    (new / BACKUP).unlink()
    os.truncate(new / SAVE, (new / SAVE).stat().st_size - 20_000)
    yield "repair with no backup", _opening(new, "damaged")


def measure(rounds: int) -> Iterator[tuple[str, str]]:
    with tempfile.TemporaryDirectory() as new, tempfile.TemporaryDirectory() as old:
        make_save(Path(new), rounds)
        for label, figure in _figures(Path(new), Path(old)):
            yield f"{rounds:,} rounds saved: {label}", figure
