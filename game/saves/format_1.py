"""Format 1, which version 1.0.0 wrote. It has no checksums, so its rows are checked for sense."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from game.coach.cells import choices_at
from game.core import DECK, TABLES, Rules
from game.odds.chart import Row
from game.saves import codec, spans
from game.saves.schema import ALL_TIME, RoundRow, Stored, Tables, Values

COLUMNS = {
    "player": "id integer, bankroll integer, table_name text, custom_rules text, settings text",
    "rules": "id integer, rules text",
    "tallies": "period text, rounds integer, wins integer, pushes integer, losses integer, "
    "staked integer, net integer, rebuys integer, decisions integer, mistakes integer, "
    "house real, choices real",
    "mistakes": "period text, situation text, played text, advised text, times integer, cost real",
    "cells": "kind text, number integer, up integer, code text, streak integer",
    "rounds": "id integer, played_at text, table_name text, rules_id integer, seed text, "
    "cut integer, cards blob, position integer, bankroll integer, bet integer, actions text, "
    "net integer or null, player_cards text or null, dealer_cards text or null, "
    "house real or null, choices real or null, running_net integer or null, "
    "running_expected real or null",
}
_WITH_SHOES = (
    "(SELECT rounds.*, rules_id, seed, cut, cards FROM rounds JOIN shoes ON shoes.id = shoe_id)"
)
SUMS = "SELECT count(net), total(net) FROM rounds"
_ALSO = {"rounds": "bet > 0", "tallies": "rounds = wins + pushes + losses"}
_BUY_IN, _LIMITS = 1000_00, {"minimum": 5_00, "maximum": 500_00}
_NEW_IN_ROUNDS: Values = _LIMITS | {"helped": "", "company": "[]", "place": 0, "counted": ""}
_NEW_IN_ROUNDS |= {"bets": None, "decisions": None, "mistakes": None}


def names(table: str) -> list[str]:
    return [column.split()[0] for column in COLUMNS[table].split(", ")]


def query(table: str) -> str:
    """SQL for a table's rows. An extra last column says if the row has valid types and text."""
    allowed = " a-z0-9A-Z|:-" if table == "rounds" else " -~"
    tests = [_ALSO.get(table, "1")]
    for name, kind, *or_null in map(str.split, COLUMNS[table].split(", ")):
        test = f"typeof({name}) = '{kind}'"
        if kind in ("integer", "real"):
            test += f" AND {name} BETWEEN -1e18 AND 1e18"
        elif kind == "text":
            test += f" AND {name} NOT GLOB '*[^{allowed}]*' AND NOT instr({name}, char(0))"
        tests.append(f"({name} IS NULL OR {test})" if or_null else test)
    source = _WITH_SHOES if table == "rounds" else table
    return f"SELECT {', '.join(names(table))}, {' AND '.join(tests)} FROM {source}"


def sound_rows(table: str, stored: list[Stored], tables: Tables, replay_from: int) -> list[Values]:
    """The rows of `query` that passed. From a number on, a round must also replay to its result."""
    columns, rules = names(table), stored_rules(tables) if table == "rounds" else {}
    rows = [dict(zip(columns, row, strict=False)) for row in stored if row[-1]]
    return [r for r in rows if table != "rounds" or r["id"] < replay_from or _replays(r, rules)]


def doubtful_tables(tables: Tables, sums: list[Stored], last_round: list[Values]) -> set[str]:
    """The tables that disagree with the last round, or with the rounds' `SUMS`."""
    rounds, net = sums[0] if sums else (-1, 0)
    total = Counter(next((row for row in tables["tallies"] if row["period"] == ALL_TIME), {}))
    opening = [row["bankroll"] for row in last_round if row["net"] is None]
    wealth = opening or [row["bankroll"] for row in tables["player"]]
    agree = {
        "tallies": (total["rounds"], total["net"]) == (rounds, net),
        "player": tables["player"] and wealth == [_BUY_IN + total["rebuys"] + net],
        "mistakes": sum(row["times"] for row in tables["mistakes"]) == 2 * total["mistakes"],
    }
    return {name for name, agrees in agree.items() if not agrees}


def _replays(row: Values, stored: dict[int, Rules]) -> bool:
    if not (rules := stored.get(row["rules_id"]) or TABLES.get(row["table_name"])):
        return False
    row = row | _NEW_IN_ROUNDS | {"cards": _unseeded(rules, row["seed"], row["cards"])}
    return bool(codec.read_record(RoundRow(**row), rules))


def stored_rules(tables: Tables) -> dict[int, Rules]:
    stored = ((row["id"], codec.read_rules(row["rules"])) for row in tables["rules"])
    return {number: rules for number, rules in stored if rules}


def to_format_2(tables: Tables, rounds: Iterator[Values]) -> Iterator[Values]:
    """The migration step from format 1. Stored grades stay as they are."""
    rules, running = stored_rules(tables), 0
    played: defaultdict[str, spans.Spans] = defaultdict(list)
    luck: defaultdict[str, list[float]] = defaultdict(lambda: [0.0, 0.0])
    standing: Values = {"opening": None, "rounds": 0, "graded": 0}
    last_rounds = {}
    for row in rounds:
        if own_rules := rules.get(row["rules_id"]):
            row["cards"] = _unseeded(own_rules, row["seed"], row["cards"])
        row |= _NEW_IN_ROUNDS
        if row["net"] is None:
            standing |= {"opening": row["bankroll"], "rounds": row["id"] - 1}
        else:
            standing["rounds"] = last_rounds[row["table_name"]] = row["id"]
            spans.extend(played[row["played_at"][:10]], row["id"])
            if row["running_net"] is None:  # It was stored with the grade.
                row["running_net"] = running + row["net"]
            running = row["running_net"]
        if None not in (row["net"], row["house"], row["choices"]):
            standing["graded"] = row["id"]
            row["decisions"] = len(row["actions"].split())
            row["mistakes"] = None if row["choices"] else "[]"
            bets = (row["net"] - row["house"] - row["choices"]) / row["bet"]
            for sums in (luck[ALL_TIME], luck[row["played_at"][:10]]):
                sums[0] += bets
                sums[1] += bets * bets
        yield row
    for row in tables["tallies"]:
        period, tally = row["period"], {name: row[name] for name in names("tallies")[1:]}
        tally["card_luck"], tally["card_luck_squared"] = luck[period]
        own = [[1, row["rounds"]]] if period == ALL_TIME and row["rounds"] else played[period]
        row |= {"spans": codec.to_json(own), "tally": codec.to_json(tally)}
    for row in tables["player"]:
        # Version 1.0.0 had no company, so its players go on alone until they ask for some.
        settings = {"companions": 0} | (codec.json_object(row["settings"]) or {})
        row |= standing | {f"custom_{name}": limit for name, limit in _LIMITS.items()}
        row |= {"last_rounds": codec.to_json(last_rounds), "settings": json.dumps(settings)}
    tables["cells"] = list(_cells(tables))


@lru_cache(maxsize=16)
def _unseeded(rules: Rules, seed: str, cards: bytes) -> bytes | None:
    """The cards to store, or None if the seed gives them or they are not a full shoe."""
    if sorted(cards) != sorted([*range(len(DECK))] * rules.decks):
        return None
    with suppress(ValueError):  # One deck's cards are too few to be worth a shuffle.
        if rules.decks > 1 and codec.card_bytes(codec.read_shoe(rules, seed, 0, None, 0)) == cards:
            return None
    return cards


def _cells(tables: Tables) -> Iterator[Values]:
    """Format 1 did not say where a cell was learned: it counts at each table that was played.

    Drills were played at the player's table, which may have had no round.
    """
    played = set(stored_rules(tables).values())
    for row in tables["player"]:
        own = TABLES.get(row["table_name"]) or codec.read_rules(row["custom_rules"])
        played |= {own} if own else set()
    for row in tables["cells"]:
        with suppress(ValueError, LookupError):
            place = Row(row["kind"], row["number"]), row["up"]
            for choices in sorted({choices_at(rules, *place) for rules in played}):
                yield row | {"choices": choices}
