"""The lines that name the dealer's cards, and the fields that stand under them."""

import re
from itertools import groupby
from typing import NamedTuple

from analysis.chart_file.sheets import Field, Line
from game.core import TEN
from game.odds import UPCARDS
from game.reading.words import dealer_cards, parse_play

MOST_CARDS = len(UPCARDS) // 2 + 1
"""So many dealer's cards in a row make a header, even if it lacks the others."""
_CORNER = re.compile(r"x|card\W?_?[12]", re.IGNORECASE)
"""What may name a dealer's card, or else head the labels."""


class Header(NamedTuple):
    fields: Line

    @property
    def first(self) -> int:
        return self.fields[0].column

    @property
    def last(self) -> int:
        return self.fields[-1].column

    @property
    def missing(self) -> list[int]:
        named = {up for _, text in self.fields for up in dealer_cards(text)}
        return [up for up in UPCARDS if up not in named]

    def overlaps(self, fields: Line) -> bool:
        return fields[0].column <= self.last and self.first <= fields[-1].column

    def moved(self, by: int) -> "Header":
        return Header([Field(column + by, text) for column, text in self.fields])

    def under(self, line: Line, *, spaced: bool) -> list[Field | None]:
        """The line's field under each heading, if it has one there."""
        if not spaced:
            by_column = {field.column: field for field in line}
            return [by_column.get(column) for column, _ in self.fields]
        free, found = list(line), []
        for heading in self.fields:
            field = next((field for field in free if _touch(field, heading)), None)
            found.append(field)
            free = free[free.index(field) + 1 :] if field else free
        return found

    def fits(self, run: Line, *, spaced: bool) -> bool:
        """Whether a run of fields would stand under the headings, if it were moved along."""
        if len(run) != len(self.fields):
            return False
        return spaced or run[-1].column - run[0].column == self.last - self.first


def find_headers(line: Line, *, short: bool = False) -> list[Header]:
    """The headers in a line. With `short` two cards will do, as over a block of surrenders."""
    headers = []
    for are_cards, fields in groupby(line, key=lambda field: bool(dealer_cards(field.text))):
        if are_cards:
            headers += _split(
                _without_corner(list(fields)), is_alone=not runs_of_plays(line, least=3)
            )
    least = 2 if short else MOST_CARDS
    return [
        header
        for header in headers
        if not header.missing
        or least <= min(len(header.fields), len(UPCARDS) - len(header.missing))
    ]


def runs_of_plays(line: Line, least: int = 1) -> list[Line]:
    groups = groupby(line, key=lambda field: bool(parse_play(field.text)))
    return [run for plays, fields in groups if plays and len(run := list(fields)) >= least]


def _without_corner(cards: Line) -> Line:
    """The cards from the first that is no corner. A corner's card has another column too."""
    first, *rest = cards
    repeated = any(dealer_cards(first.text) == dealer_cards(text) for _, text in rest)
    return _without_corner(rest) if repeated and _CORNER.fullmatch(first.text) else cards


def _split(cards: Line, *, is_alone: bool) -> list[Header]:
    """Start a new header wherever a card follows a whole one, as when blocks are side by side."""
    headers = [Header([])]
    for field in cards:
        last = headers[-1]
        if not last.missing:
            another_ten = dealer_cards(field.text) == dealer_cards(last.fields[-1].text) == (TEN,)
            beside = field.column == last.last + 1
            if not (is_alone and field is cards[-1]) and not (another_ten and (is_alone or beside)):
                headers.append(Header([]))
        headers[-1].fields.append(field)
    return headers


def _touch(one: Field, other: Field) -> bool:
    return one.column < other.column + len(other.text) and other.column < one.column + len(one.text)
