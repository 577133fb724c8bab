"""A chart as a list, with one play on each line beside its hand and its dealer's card."""

import re
from collections.abc import Iterable
from itertools import starmap

from analysis.chart_file.headers import find_headers
from analysis.chart_file.sheets import Sheet, Strip
from game.core import total_of
from game.odds import Row
from game.reading.words import dealer_cards, parse_play

_MOST_TITLE_LINES = 10
_OWN_CARD = re.compile(r"(player'?s?|your|my|p)?[ _]?(card[ _]?[12]|(first|second)[ _]?card)")


def listed_strips(sheet: Sheet) -> list[Strip]:
    """A strip of one cell for each line, or none if the sheet is not such a list."""
    if sheet.spaced or any(find_headers(line) for line in sheet.lines):
        return []
    for start, line in enumerate(sheet.lines[:_MOST_TITLE_LINES]):
        names = {column: text.lower() for column, text in line}
        ups = [at for at, name in names.items() if re.search(r"dealer|up.?card|^up$", name)]
        plays = [at for at, name in names.items() if re.search(r"action|move|decision|play$", name)]
        if len(ups) == len(plays) == 1 and len(names) > 2:
            return _strips(sheet, start, names, ups[0], plays[0])
    return []


def _strips(sheet: Sheet, start: int, names: dict[int, str], ups: int, plays: int) -> list[Strip]:
    strips = []
    for index, line in enumerate(sheet.lines[start + 1 :], start + 1):
        texts = dict(line)
        up, play = texts.pop(ups, ""), texts.pop(plays, "")
        if dealer_cards(up) or any(parse_play(text) for _, text in line):
            label = label_of((names[at], text) for at, text in texts.items() if at in names)
            strips.append(Strip(sheet.place(index), label, ((up, play),)))
    return strips


def label_of(fields: Iterable[tuple[str, str]]) -> tuple[str, ...]:
    """The label that fields spell, each under its heading. Two cards may have a column each."""
    fields = list(fields)
    cards = [dealer_cards(text) for heading, text in fields if _OWN_CARD.fullmatch(heading)]
    if list(map(len, cards)) == [1, 1]:
        (first,), (second,) = cards
        return (str(Row("pair", first) if first == second else Row.of(total_of((first, second)))),)
    return tuple(filter(None, starmap(_as_label, fields)))


def _as_label(heading: str, text: str) -> str:
    """What a field adds to the label. Under a heading such as "is_soft", a yes is that kind."""
    if re.search(r"^(id|index|ev)$|note|comment", heading):
        return ""
    asked = re.fullmatch(r"(?:is|has)?[ _]?(soft|usable|pair)(?:[ _]?(?:ace|hand))?\??", heading)
    if asked and text.lower() in ("1", "true", "yes", "y"):
        return asked[1].replace("usable", "soft")
    return "" if asked and text.lower() in ("0", "false", "no", "n") else text
