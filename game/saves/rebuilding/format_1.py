"""The migration from format 1, which the first release wrote. It had no seals."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple

from game.coach import Tally
from game.coach.cells import choices_at
from game.core import DECK, TABLES, Rules
from game.odds.chart import Row
from game.saves import checks, codec, database, spans
from game.saves.errors import DamageError
from game.saves.rows import Rows
from game.saves.schema import ALL_TIME, CellRow, MistakeRow, PlayerRow, RoundRow, RulesRow, TallyRow

OLD_GAME, OLD_STAMP = 0, 2
"""Rows of format 1 had neither. They are older than any of format 2."""

_BUY_IN, _LIMITS = 1000_00, (5_00, 500_00)
_REPLAYED = 2000
"""So many of the newest rounds are replayed to see that a save is sound."""

COLUMNS = {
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
_KINDS: dict[str, tuple[type, ...]] = {"#": (int,), ".": (int, float), "$": (str,), "&": (bytes,)}
_SQL_KINDS = {"#": "integer", ".": "real", "$": "text"}
_LARGEST = 1e30


def names(table: str) -> list[str]:
    return [column.rstrip("#.$&?") for column in COLUMNS[table].split()]


def fits(table: str, values: Iterable[Any]) -> bool:
    """Whether values could be a row of a table: of the right kinds, plain and in range."""
    marks, row = COLUMNS[table].split(), list(values)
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


def check(db: Connection, path: Path, report: Callable[[float], None]) -> None:
    """Raise DamageError unless the tables are whole and the money adds up."""
    for table in COLUMNS:
        if [row[1] for row in db.execute(f"PRAGMA table_info({table})")] != names(table):
            raise DamageError(f"{table} has not the columns of format 1")
    checks.check_length(db, path)
    checks.check_structure(db)
    report(0)
    odd = " OR ".join(
        f"typeof({name}) != '{_SQL_KINDS[mark[len(name)]]}'"
        + (f" AND {name} NOT NULL" if mark.endswith("?") else "")
        for name, mark in zip(names("rounds"), COLUMNS["rounds"].split(), strict=True)
    )
    if db.execute(f"SELECT 1 FROM rounds WHERE {odd} OR bet <= 0").fetchone():
        raise DamageError("a round makes no sense")
    report(0)
    for table in COLUMNS.keys() - {"rounds", "shoes"}:
        if not all(fits(table, row) for row in db.execute(f"SELECT * FROM {table}")):
            raise DamageError(f"a row of {table} makes no sense")
    totals = db.execute("SELECT rounds, net, rebuys FROM tallies WHERE period = 'all'").fetchone()
    rounds, net, rebuys = totals or (0, 0, 0)
    found = db.execute("SELECT count(net), total(net), count(*), max(id) FROM rounds").fetchone()
    if found[:2] != (rounds, net) or found[2] != (found[3] or 0) or found[2] > rounds + 1:
        raise DamageError("the rounds do not match the totals")
    newest = list(replayed(db, _rounds(db, rounds - _REPLAYED, rounds + 1)))
    if len(newest) < min(found[2], found[2] - rounds + _REPLAYED + 1) or not all(
        row.seed for row in newest
    ):
        raise DamageError("a round does not replay")
    player = _player(db)
    wealth = _BUY_IN + rebuys + net
    if player is None or player.bankroll != wealth + _in_play(db, newest[-1:]):
        raise DamageError("the bankroll does not match the rounds")
    if codec.json_object(db.execute("SELECT settings FROM player").fetchone()[0]) is None:
        raise DamageError("the settings are unreadable")


def all_rounds(db: Connection, report: Callable[[float], None]) -> Iterator[RoundRow]:
    """The rounds as format 2 has them, without the cards that a seed gives."""
    rules = _rules(db)

    @lru_cache(maxsize=16)
    def unless_seeded(rules_id: int, seed: str, cards: bytes) -> bytes | None:
        with suppress(ValueError, LookupError, TypeError):
            if len(cards) > len(DECK):  # One deck's room is not worth the time to shuffle it.
                shoe = codec.read_shoe(rules[rules_id], seed, 0, cards, 0)
                return codec.unseeded_cards(rules[rules_id], shoe)
        return cards

    (last,) = db.execute("SELECT coalesce(max(id), 1) FROM rounds").fetchone()
    for row in _rounds(db, 1, last, unless_seeded):
        report(row.id / last)
        yield row


def the_rest(db: Connection, report: Callable[[float], None]) -> Iterator[NamedTuple]:
    """Every row of format 2 but the rounds."""
    (last,) = db.execute("SELECT max(id) FROM rounds").fetchone()
    played: defaultdict[str, spans.Spans] = defaultdict(list)
    luck: defaultdict[str, list[float]] = defaultdict(lambda: [0.0, 0.0])
    last_rounds: dict[str, int] = {}
    graded = 0
    for number, table, day, bets in db.execute(
        "SELECT id, table_name, substr(played_at, 1, 10), (net - house - choices) * 1.0 / bet "
        "FROM rounds WHERE net IS NOT NULL ORDER BY id"
    ):
        report(number / last)
        last_rounds[table] = number
        spans.extend(played[day], number)
        if bets is not None:
            graded, sums = number, luck[day]
            sums[0] += bets
            sums[1] += bets * bets
    luck[ALL_TIME] = [sum(sums[part] for sums in luck.values()) for part in (0, 1)]
    for period, _, *figures, _ in db.execute("SELECT * FROM tallies"):
        old = dict(zip(names("tallies")[2:], figures, strict=False))
        tally = Tally(**old, card_luck=luck[period][0], card_luck_squared=luck[period][1])
        rounds = [[1, tally.rounds]] if period == ALL_TIME and tally.rounds else played[period]
        yield TallyRow(period, codec.to_json(rounds), codec.tally_text(tally))
    if player := _player(db):
        yield player._replace(graded=graded, last_rounds=codec.to_json(last_rounds))
    yield from map(RulesRow._make, db.execute("SELECT * FROM rules"))
    yield from map(MistakeRow._make, db.execute("SELECT * FROM mistakes"))
    yield from _cells(db)


class OldRows(Rows):
    """A sound save, read where it lies. Only `the_rest` is converted, into an empty `db`."""

    def __init__(self, old: Connection, db: Connection, report: Callable[[float], None]) -> None:
        super().__init__(db)
        self._old = old
        database.create_tables(db)
        with db:
            database.insert_all(db, the_rest(old, report), OLD_GAME, OLD_STAMP)

    def _stored_rounds(self, first: int, last: int) -> list[RoundRow]:
        return [row for row in _rounds(self._old, first, last) if row.net is not None]


def replayed(db: Connection, rounds: Iterable[RoundRow]) -> Iterator[RoundRow]:
    """Those that replay to their results. One whose shoe is lost keeps its result, and no seed."""
    rules = _rules(db)
    for row in rounds:
        if sound := _checked(row, rules.get(row.rules_id) or TABLES.get(row.table_name)):
            yield sound


def _rules(db: Connection) -> dict[int, Rules]:
    stored = db.execute("SELECT * FROM rules")
    return {number: rules for number, text in stored if (rules := codec.read_rules(text))}


def _rounds(
    db: Connection,
    first: int,
    last: int,
    kept_cards: Callable[[int, str, bytes], bytes | None] = lambda _, seed, cards: cards,
) -> Iterator[RoundRow]:
    before, running = "SELECT coalesce(sum(net), 0) FROM rounds WHERE id < ?", None
    for (
        number, when, table, position, bankroll, bet, actions, net, own, dealers, house, choices,
        running_net, expected, rules_id, seed, cut, cards,
    ) in db.execute(
        "SELECT rounds.id, played_at, table_name, position, bankroll, bet, actions, net, "
        "player_cards, dealer_cards, house, choices, running_net, running_expected, rules_id, "
        "seed, cut, cards FROM rounds LEFT JOIN shoes ON shoes.id = shoe_id "
        "WHERE rounds.id BETWEEN ? AND ? ORDER BY rounds.id",
        (first, last),
    ):  # fmt: skip
        if running_net is None and net is not None:  # Format 1 added it with the grade.
            running = db.execute(before, (number,)).fetchone()[0] if running is None else running
            running_net = running + net
        running = running if running_net is None else running_net
        graded = house is not None and choices is not None
        yield RoundRow._make((
            number, when, table, rules_id or 0, seed or "", cut or 0,
            kept_cards(rules_id, seed, cards), position, *_LIMITS, bankroll, bet, actions,
            "", "[]", 0, "", net, None if net is None else running_net, own, dealers, house,
            choices, None, expected, len(actions.split()) if graded else None,
            "[]" if choices == 0 else None,
        ))  # fmt: skip


def _checked(row: RoundRow, rules: Rules | None) -> RoundRow | None:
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


def _player(db: Connection) -> PlayerRow | None:
    if not (old := db.execute("SELECT * FROM player WHERE id = 1").fetchone()):
        return None
    _, bankroll, table_name, custom_rules, settings = old
    newest = "SELECT id, bankroll, net IS NULL FROM rounds ORDER BY id DESC LIMIT 1"
    last, before, in_progress = db.execute(newest).fetchone() or (0, None, False)
    opening, rounds = (before, last - 1) if in_progress else (None, last)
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
