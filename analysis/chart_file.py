"""Strategy charts as CSV, read back as spreadsheets save them."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from game.core import parse_cards
from game.core.cards import value_name
from game.odds import ROWS, UPCARDS, Chart, Row, parse_cell
from game.odds.chart import Cell

MOST_BYTES = 100_000

_DELIMITERS = ",;\t|"
_LABEL = re.compile(r"\b(hard|soft|pair)[\s_-]*(\w+)$")
_ROWS = {str(row).lower(): row for row in ROWS}

_Line = tuple[int, list[str]]
"""A line's number and its fields."""


def to_csv(chart: Chart) -> str:
    lines = [["hand", *map(value_name, UPCARDS)]]
    lines += [[str(row), *(chart.code(row, up) for up in UPCARDS)] for row in ROWS]
    return "".join(",".join(line) + "\n" for line in lines)


def read(path: Path) -> Chart:
    with path.open("rb") as file:
        content = file.read(MOST_BYTES + 1)
    try:
        if len(content) > MOST_BYTES:
            raise ValueError(f"a chart file may have at most {MOST_BYTES:,} bytes")
        return from_csv(content.decode("utf-8-sig", errors="replace"))
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None


def from_csv(text: str) -> Chart:
    """Read the rows under the header, in any order. Lines that hold no plays are passed over."""
    columns, lines = _find_header(text)
    cells: dict[tuple[Row, int], Cell] = {}
    seen: set[Row] = set()
    for number, fields in lines:
        try:
            if header := _columns(fields):
                columns = header
            elif row := _row(fields, columns):
                if row in seen:
                    raise ValueError(f"a second row for {row}")
                seen.add(row)
                cells |= _cells(row, fields, columns)
        except ValueError as error:
            raise ValueError(f"line {number}: {error}") from None
    if missing := [row for row in ROWS if row not in seen]:
        raise ValueError(f"there is no row for {missing[0]}")
    return Chart(cells)


def _find_header(text: str) -> tuple[dict[int, int], Iterator[_Line]]:
    """The header's columns and the lines after it, by the delimiter that makes a header of one."""
    for delimiter in _DELIMITERS:
        source = io.StringIO(text, newline=None)
        reader = csv.reader(source, delimiter=delimiter, skipinitialspace=True)
        for fields in reader:
            if columns := _columns(fields):
                return columns, ((reader.line_num, line) for line in reader)
    raise ValueError(
        "no line names the dealer's cards, as in hand,2,3,4,5,6,7,8,9,T,A. "
        "Save the chart as CSV (UTF-8)"
    )


def _columns(fields: list[str]) -> dict[int, int]:
    """If this line is a header, the place of each up card in it. Most up cards make it one."""
    if len(fields) <= len(UPCARDS) // 2:
        return {}
    places = [(up, place) for place, field in enumerate(fields) if (up := _card_value(field))]
    columns = dict(places)
    if len(columns) <= len(UPCARDS) // 2:
        return {}
    for up in UPCARDS:
        if (times := sum(up == other for other, _ in places)) != 1:
            raise ValueError(f"the header needs one column for {value_name(up)}, and has {times}")
    return columns


def _card_value(text: str) -> int | None:
    with suppress(ValueError):
        (card,) = parse_cards(text)
        return card.value
    return None


def _row(fields: list[str], columns: dict[int, int]) -> Row | None:
    """The row that the fields before the plays name. None for a title, a note or a blank line."""
    first = min(columns.values())
    labels = [field.strip() for field in fields[:first]]
    label = " ".join(filter(None, labels))
    if match := _LABEL.search(label.lower()):
        kind, number = match.groups()
        if kind == "pair" and (value := _card_value(number)):
            number = value_name(value).lower()
        if row := _ROWS.get(f"{kind} {number}"):
            return row
    if any(map(_is_play, fields[first:])):
        raise ValueError(
            f"{label!r} is not a row: they are hard 5 to 21, soft 13 to 21, and pair 2 to T and A"
        )
    return None


def _cells(row: Row, fields: list[str], columns: dict[int, int]) -> dict[tuple[Row, int], Cell]:
    cells = {}
    for up, place in columns.items():
        where = f"row {row}, column {value_name(up)}"
        if place >= len(fields) or not fields[place].strip():
            raise ValueError(f"{where} is empty")
        try:
            cells[row, up] = parse_cell(fields[place])
        except ValueError as error:
            raise ValueError(f"{where}: {error}") from None
    if any(map(_is_play, fields[max(columns.values()) + 1 :])):
        raise ValueError(f"row {row} has more plays than there are dealer's cards")
    return cells


def _is_play(text: str) -> bool:
    with suppress(ValueError):
        return bool(parse_cell(text))
    return False
