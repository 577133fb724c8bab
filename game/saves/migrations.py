"""The chain of steps that brings the rows of an older save up to today's format.

A row is a dict by column name. A step is given `tables`, which has a list of rows for each table
but `rounds`, and the rounds, oldest first. It yields every round, changed or not, and may change
`tables` before or after that. In a damaged save any row may be missing.
"""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from game.saves import codec, format_1, format_2
from game.saves.schema import AnyTable, Tables, Values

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


STEPS: dict[int, list[Step]] = {
    2: [format_1.to_format_2],
    3: [
        AddColumn("contents", "format", 3),
        AddColumn("contents", "stalled_at", 0),
        rewrite_rows("mistakes", format_2.convert_mistake),
        rewrite_rows("rounds", format_2.convert_round),
        rewrite_documents(format_2.convert_school),
        AddColumn("player", "custom_side_bets", "[]"),
        AddColumn("rounds", "wagers", ""),
        AddColumn("rounds", "blackjacks", 0),
        AddColumn("rounds", "side_staked", 0),
        AddColumn("rounds", "side_net", 0),
        AddColumn("rounds", "side_house", 0.0),
        format_2.find_records,
        rewrite_documents(format_2.keep_learnt_plans),
        rewrite_documents(format_2.add_terms),
    ],
}
"""The steps to each format from the one before, in the order in which they run."""


def migrate(format: int, tables: Tables, rounds: Iterator[Values]) -> Iterator[Values]:
    """The rounds in today's format. Once they have all been read, `tables` is in it too."""
    for step in _steps_after(format):
        rounds = step(tables, rounds)
    return rounds


def columns_in(format: int, table: AnyTable) -> list[str]:
    """The columns that a table had in a format, from format 2 on."""
    added = [(s.table, s.column) for s in _steps_after(format) if isinstance(s, AddColumn)]
    return [column for column in table.columns if (table.name, column) not in added]


def _steps_after(format: int) -> list[Step]:
    return [step for number, steps in STEPS.items() if number > format for step in steps]
