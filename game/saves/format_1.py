"""The migration from format 1, which the first release wrote. It had no seals."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from sqlite3 import Connection
from typing import Any, NamedTuple

from game.coach import Tally
from game.coach.cells import choices_at
from game.core import DECK, TABLES, Rules
from game.odds.chart import Row
from game.saves import checks, codec, spans
from game.saves.errors import DamageError
from game.saves.schema import ALL_TIME, CellRow, MistakeRow, PlayerRow, RoundRow, RulesRow, TallyRow

_BUY_IN, _LIMITS = 1000_00, (5_00, 500_00)
_REPLAYED = 2000
"""So many of the newest rounds are replayed to see that a save is sound."""

_TABLES = {
    "player": "id# bankroll# table_name$ custom_rules$ settings$",
    "rules": "id# rules$",
    "shoes": "id# rules_id# seed$ cut# cards&",
    "rounds": "id# played_at$ table_name$ shoe_id# position# bankroll# bet# actions$ net#? "
    "player_cards$? dealer_cards$? house.? choices.? running_net#? running_expected.?",
    "tallies": "period$ first_round#? rounds# wins# pushes# losses# staked# net# rebuys# "
    "decisions# mistakes# house. choices. luck_squared.",
    "mistakes": "period$ situation$ played$ advised$ times# cost.",
    "cells": "kind$ number# up# code$ streak#",
}
"""Each column is marked as a whole number #, a fraction ., text $ or bytes &, and ? may be NULL."""
_KEYS = {"mistakes": 4, "cells": 4}
_KINDS: dict[str, tuple[type, ...]] = {"#": (int,), ".": (int, float), "$": (str,), "&": (bytes,)}
_LARGEST = 1e30


def _columns(table: str) -> list[str]:
    return [column.rstrip("#.$&?") for column in _TABLES[table].split()]


def _fits(table: str, values: Iterable[Any]) -> bool:
    """Whether values could be a row of a table: of the right kinds, plain and in range."""
    marks, row = _TABLES[table].split(), list(values)
    if len(row) != len(marks):
        return False
    for mark, value in zip(marks, row, strict=True):
        if value is None and mark.endswith("?"):
            continue
        if not isinstance(value, _KINDS[mark.rstrip("?")[-1]]):
            return False
        if isinstance(value, str) and table != "player" and not _is_plain(value):
            return False
        if isinstance(value, int | float) and not abs(value) < _LARGEST:
            return False
    return table != "tallies" or row[2] == sum(row[3:6])


def _is_plain(text: str) -> bool:
    return text.isascii() and text.isprintable()


class Scraps:
    """A database of format 1, made of whatever rows of a damaged one fit it."""

    def __init__(self) -> None:
        self.db = sqlite3.connect("")
        for table in _TABLES:
            names = _columns(table)
            key = ", ".join(names[: _KEYS.get(table, 1)])
            columns = ", ".join(f"{name} {'INTEGER' * (name == 'id')}" for name in names)
            self.db.execute(f"CREATE TABLE {table} ({columns}, PRIMARY KEY ({key}))")

    def add(self, values: list[Any]) -> None:
        for table in _TABLES:
            if _fits(table, values):
                places = ", ".join("?" * len(values))
                self.db.execute(f"INSERT OR IGNORE INTO {table} VALUES ({places})", values)


def check(db: Connection) -> None:
    """Raise DamageError unless the tables are whole and the money adds up."""
    for table in _TABLES:
        if [row[1] for row in db.execute(f"PRAGMA table_info({table})")] != _columns(table):
            raise DamageError(f"{table} has not the columns of format 1")
    checks.check_structure(db)
    for table in _TABLES.keys() - {"rounds", "shoes"}:
        if not all(_fits(table, row) for row in db.execute(f"SELECT * FROM {table}")):
            raise DamageError(f"a row of {table} makes no sense")
    totals = db.execute("SELECT rounds, net, rebuys FROM tallies WHERE period = 'all'").fetchone()
    rounds, net, rebuys = totals or (0, 0, 0)
    found = db.execute("SELECT count(net), total(net), count(*), max(id) FROM rounds").fetchone()
    if found[:2] != (rounds, net) or found[2] != (found[3] or 0) or found[2] > rounds + 1:
        raise DamageError("the rounds do not match the totals")
    newest = list(_rounds(db, first=rounds - _REPLAYED, careful=True))
    if len(newest) < min(found[2], found[2] - rounds + _REPLAYED + 1) or not all(
        row.seed for row in newest
    ):
        raise DamageError("a round does not replay")
    player = _player(db, newest[-1] if newest else None)
    wealth = _BUY_IN + rebuys + net
    if player is None or player.bankroll != wealth + _in_play(db, newest[-1:]):
        raise DamageError("the bankroll does not match the rounds")
    if codec.json_object(db.execute("SELECT settings FROM player").fetchone()[0]) is None:
        raise DamageError("the settings are unreadable")


def upgrade(
    db: Connection, report: Callable[[float], None], *, careful: bool = False
) -> Iterator[NamedTuple]:
    """The same save as rows of format 2. If `careful`, without the rounds that fail to replay."""
    (count,) = db.execute("SELECT coalesce(max(id), 1) FROM rounds").fetchone()
    played: defaultdict[str, spans.Spans] = defaultdict(list)
    luck: defaultdict[str, list[float]] = defaultdict(lambda: [0.0, 0.0])
    last_rounds: dict[str, int] = {}
    last, graded = None, 0
    for last in _rounds(db, careful=careful):
        report(last.id / count)
        yield last
        if last.net is None:
            continue
        last_rounds[last.table_name], day = last.id, last.played_at[:10]
        spans.extend(played[day], last.id)
        if last.house is not None and last.choices is not None:
            graded, bets = last.id, (last.net - last.house - last.choices) / last.bet
            sums = luck[day]
            sums[0] += bets
            sums[1] += bets * bets
    luck[ALL_TIME] = [sum(sums[part] for sums in luck.values()) for part in (0, 1)]
    for period, _, *figures, _ in db.execute("SELECT * FROM tallies"):
        old = dict(zip(_columns("tallies")[2:], figures, strict=False))
        tally = Tally(**old, card_luck=luck[period][0], card_luck_squared=luck[period][1])
        rounds = [[1, tally.rounds]] if period == ALL_TIME and tally.rounds else played[period]
        yield TallyRow(period, codec.to_json(rounds), codec.tally_text(tally))
    if player := _player(db, last):
        yield player._replace(graded=graded, last_rounds=codec.to_json(last_rounds))
    yield from map(RulesRow._make, db.execute("SELECT * FROM rules"))
    yield from map(MistakeRow._make, db.execute("SELECT * FROM mistakes"))
    yield from _cells(db)


def _rules(db: Connection) -> dict[int, Rules]:
    stored = db.execute("SELECT * FROM rules")
    return {number: rules for number, text in stored if (rules := codec.read_rules(text))}


def _rounds(db: Connection, *, first: int = 0, careful: bool) -> Iterator[RoundRow]:
    rules, running = _rules(db), 0

    @lru_cache(maxsize=16)
    def unless_seeded(rules_id: int, seed: str, cards: bytes) -> bytes | None:
        """One deck takes less room than the time to shuffle it again is worth."""
        with suppress(ValueError, LookupError, TypeError):
            if len(cards) > len(DECK):
                shoe = codec.read_shoe(rules[rules_id], seed, 0, cards, 0)
                return codec.unseeded_cards(rules[rules_id], shoe)
        return cards

    query = (
        "SELECT rounds.*, rules_id, seed, cut, cards FROM rounds "
        "LEFT JOIN shoes ON shoes.id = shoe_id WHERE rounds.id >= ? ORDER BY rounds.id"
    )
    for old in db.execute(query, (first,)):
        number, when, table, _, position, bankroll, bet, actions, net, own, dealers = old[:11]
        house, choices, running_net, expected, rules_id, seed, cut, cards = old[11:]
        if careful and not (_fits("rounds", old[:15]) and bet > 0):
            continue
        running = running + (net or 0) if running_net is None else running_net
        graded = house is not None and choices is not None
        row = RoundRow(
            number, when, table, rules_id or 0, seed or "", cut or 0,
            unless_seeded(rules_id, seed, cards), position, *_LIMITS, bankroll, bet, actions,
            "", "[]", 0, "", net, None if net is None else running, own, dealers, house, choices,
            None, expected, len(actions.split()) if graded else None,
            "[]" if choices == 0 else None,
        )  # fmt: skip
        if not careful:
            yield row
        elif sound := _checked(row, rules.get(rules_id) or TABLES.get(table)):
            yield sound


def _checked(row: RoundRow, rules: Rules | None) -> RoundRow | None:
    """A round that replays. One whose shoe is lost keeps its result, and has no seed."""
    whole = rules and (
        row.cards is None or sorted(row.cards) == sorted([*range(len(DECK))] * rules.decks)
    )
    for cards in (row.cards, None) if whole else (None,):
        if rules and codec.read_record(row._replace(cards=cards), rules):
            return row._replace(cards=cards)
    if row.net is None or (whole and row.seed):
        return None
    return row._replace(seed="", cards=None)


def _in_play(db: Connection, last: list[RoundRow]) -> int:
    """What a round in progress has done to the bankroll so far."""
    for row in last:
        rules = _rules(db).get(row.rules_id)
        if row.net is None and rules and (record := codec.read_record(row, rules)):
            return record.replay().bankroll - row.bankroll
    return 0


def _player(db: Connection, last: RoundRow | None) -> PlayerRow | None:
    if not (old := db.execute("SELECT * FROM player WHERE id = 1").fetchone()):
        return None
    _, bankroll, table_name, custom_rules, settings = old
    opening = last.bankroll if last and last.net is None else None
    rounds = last.id - (last.net is None) if last else 0
    settings = json.dumps({"companions": 0} | (codec.json_object(settings) or {}))
    return PlayerRow(
        1, bankroll, opening, rounds, 0, "{}", table_name, custom_rules, *_LIMITS, settings
    )


def _cells(db: Connection) -> Iterator[CellRow]:
    """Format 1 did not say where a cell was learned: it counts at each table that was played.

    Drills were played at the player's table, which may have had no round.
    """
    tables = set(_rules(db).values())
    for name, custom in db.execute("SELECT table_name, custom_rules FROM player"):
        tables |= set(filter(None, [TABLES.get(name) or codec.read_rules(custom)]))
    for kind, number, up, code, streak in db.execute("SELECT * FROM cells"):
        with suppress(ValueError, LookupError):
            for choices in sorted({choices_at(rules, Row(kind, number), up) for rules in tables}):
                yield CellRow(kind, number, up, code, choices, streak)
