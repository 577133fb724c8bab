"""The tables of format 1, and what a row of each must be like to be believed."""

from functools import cache

TABLES = {
    "player": "id integer, bankroll integer, table_name text, custom_rules text, settings text",
    "rules": "id integer, rules text",
    "shoes": "id integer, rules_id integer, seed text, cut integer, cards blob",
    "rounds": "id integer, played_at text, table_name text, shoe_id integer, position integer, "
    "bankroll integer, bet integer, actions text, net integer or null, player_cards text or null, "
    "dealer_cards text or null, house real or null, choices real or null, "
    "running_net integer or null, running_expected real or null",
    "tallies": "period text, first_round integer or null, rounds integer, wins integer, "
    "pushes integer, losses integer, staked integer, net integer, rebuys integer, "
    "decisions integer, mistakes integer, house real, choices real, luck_squared real",
    "mistakes": "period text, situation text, played text, advised text, times integer, cost real",
    "cells": "kind text, number integer, up integer, code text, streak integer",
}
_KEY_COLUMNS = {"mistakes": 4, "cells": 4}
_ALSO = {"rounds": "bet > 0", "tallies": "rounds = wins + pushes + losses"}


def _columns(table: str) -> list[list[str]]:
    return [column.split() for column in TABLES[table].split(", ")]


def names(table: str) -> list[str]:
    return [name for name, *_ in _columns(table)]


@cache
def makes_sense(table: str) -> str:
    """SQL that is true of a row whose values are of the right kinds, in range, and plain ASCII."""
    allowed = " a-z0-9A-Z|:-" if table in ("rounds", "shoes") else " -~"
    tests = [_ALSO.get(table, "1")]
    for name, kind, *or_null in _columns(table):
        test = f"typeof({name}) = '{kind}'"
        if kind in ("integer", "real"):
            test += f" AND {name} BETWEEN -1e18 AND 1e18"
        elif kind == "text" and name != "settings":
            test += f" AND {name} NOT GLOB '*[^{allowed}]*' AND NOT instr({name}, char(0))"
        tests.append(f"({name} IS NULL OR {test})" if or_null else test)
    return " AND ".join(tests)


def definition(table: str) -> str:
    """A table that takes only rows that make sense. Whole numbers pass for fractions, no more."""
    columns = [f"{name} REAL" if kind == "real" else name for name, kind, *_ in _columns(table)]
    key = ", ".join(names(table)[: _KEY_COLUMNS.get(table, 1)])
    parts = [*columns, f"PRIMARY KEY ({key})", f"CHECK ({makes_sense(table)})"]
    return f"CREATE TABLE {table} ({', '.join(parts)}) WITHOUT ROWID"
