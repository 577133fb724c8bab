"""The chain of steps that brings the rows of an older save up to today's format.

A row is a dict by column name. A step is given `tables`, which has a list of rows for each table
but `rounds`, and the rounds, oldest first. It yields every round, changed or not, and may change
`tables` before or after that. In a damaged save any row may be missing.
"""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from game.core import TABLES
from game.saves import codec, english_keys, format_1, format_2_match
from game.saves.format_1 import Tables, Values
from game.saves.schema import ALL_TIME, TableSchema

Step = Callable[[Tables, Iterator[Values]], Iterator[Values]]


@dataclass
class AddColumn:
    """A step that gives each old row of a table a value in a new column."""

    table: str
    column: str
    value: object

    def __call__(self, tables: Tables, rounds: Iterator[Values]) -> Iterator[Values]:
        def add(row: Values) -> None:
            row[self.column] = self.value

        return rewrite_rows(self.table, add)(tables, rounds)


def rewrite_rows(table: str, change: Callable[[Values], None]) -> Step:
    """A step that changes each row of a table in place."""

    def step(tables: Tables, rounds: Iterator[Values]) -> Iterator[Values]:
        for row in rounds:
            if table == "rounds":
                change(row)
            yield row
        for row in tables[table]:
            change(row)

    return step


def rewrite_documents(change: Callable[[dict[str, Any]], None]) -> Step:
    """A step that changes, adds or deletes documents, in a dict of their values by key."""

    def step(tables: Tables, rounds: Iterator[Values]) -> Iterator[Values]:
        yield from rounds
        values = {row["key"]: json.loads(row["value"]) for row in tables["documents"]}
        change(values)
        tables["documents"] = [{"key": k, "value": codec.to_json(v)} for k, v in values.items()]

    return step


def _keep_learnt_plans(documents: dict[str, Any]) -> None:
    """Store the computed indices and best ramp as a counter's system: they learned those."""
    for key in [key for key in documents if key.startswith("plan/")]:
        del documents[key]
        count = key.rpartition("/")[2]
        documents[f"counting/system/{count}"] = {"indices": "computed", "ramp": "best"}


def _find_records(tables: Tables, rounds: Iterator[Values]) -> Iterator[Values]:
    """Count each old round's blackjack, and give each period's tally its records.

    `Tally.plus` does the same, but would add many seconds to a million rounds.
    """
    stored = format_1.stored_rules(tables)
    found: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for row in rounds:
        if (net := row["net"]) is not None:
            if _ACE_AND_TEN.fullmatch(row["player_cards"]):
                rules = stored.get(row["rules_id"]) or TABLES.get(row["table_name"])
                row["blackjacks"] = int(rules is None or rules.naturals)
            for records in (found[ALL_TIME], found[row["played_at"][:10]]):
                records["blackjacks"] += row["blackjacks"]
                if net > 0:
                    records["run"] += 1
                    records["longest_run"] = max(records["longest_run"], records["run"])
                    records["biggest_win"] = max(records["biggest_win"], net)
                elif net < 0:
                    records["run"] = 0
        yield row
    for row in tables["tallies"]:
        row["tally"] = codec.to_json(json.loads(row["tally"]) | dict(found[row["period"]]))


_ACE_AND_TEN = re.compile("A. (10|J|Q|K).|(10|J|Q|K). A.")

STEPS: dict[int, list[Step]] = {
    2: [format_1.to_format_2],
    3: [
        AddColumn("contents", "format", 3),
        AddColumn("contents", "stalled_at", 0),
        rewrite_rows("mistakes", english_keys.convert_mistake),
        rewrite_rows("rounds", english_keys.convert_round),
        rewrite_documents(english_keys.convert_school),
        AddColumn("player", "custom_side_bets", "[]"),
        AddColumn("rounds", "wagers", ""),
        AddColumn("rounds", "blackjacks", 0),
        AddColumn("rounds", "side_staked", 0),
        AddColumn("rounds", "side_net", 0),
        AddColumn("rounds", "side_house", 0.0),
        _find_records,
        rewrite_documents(_keep_learnt_plans),
        rewrite_documents(format_2_match.add_terms),
    ],
}
"""The steps to each format from the one before, in the order in which they run."""


def migrate(format: int, tables: Tables, rounds: Iterator[Values]) -> Iterator[Values]:
    """The rounds in today's format. Once they have all been read, `tables` is in it too."""
    for step in _steps_after(format):
        rounds = step(tables, rounds)
    return rounds


def columns_in(format: int, store: TableSchema[Any]) -> list[str]:
    """The columns that a table had in a format, from format 2 on."""
    added = [(s.table, s.column) for s in _steps_after(format) if isinstance(s, AddColumn)]
    return [column for column in store.columns if (store.name, column) not in added]


def _steps_after(format: int) -> list[Step]:
    return [step for number, steps in STEPS.items() if number > format for step in steps]
