"""Converts the English keys of formats 1 and 2, such as "Soft 18 v A", to the ids of format 3."""

import json
import re
from functools import cache
from typing import Any

from game.saves import codec
from game.saves.format_1 import Values

_HAND = re.compile(r"(hard|soft|pair)(?: of)? (\w+?)s? v (\w+)", re.IGNORECASE)
_MISS = re.compile(r"(.+): (\w+) of ([a-z ]*)(, barred)?")
_RULE = re.compile(
    r"(?:Always )?(?P<play>\w+)(?: on)? (?:(?P<kind>hard|soft) |a pair of )?"
    r"(?P<number>\d+|ace)(?P<less> or less)?[^;]*?(?: against (?:an? )?(?P<up>\d+|ace)\b.*|;.*|\.)"
)
_VALUES = {"A": "1", "ace": "1", "T": "10"}
_LOWEST = {"hard": "4", "soft": "12"}
_BUST_LESSON = 1
"""The index at which format 3 inserted a lesson into the first hands."""


def convert_mistake(row: Values) -> None:
    row["situation"] = _situation(row["situation"])


def convert_round(row: Values) -> None:
    if row["mistakes"] not in (None, "[]"):
        mistakes = json.loads(row["mistakes"])
        row["mistakes"] = codec.to_json([[_situation(name), *rest] for name, *rest in mistakes])


def convert_school(documents: dict[str, Any]) -> None:
    for key, value in documents.items():
        match value:
            case {"by_name": dict(misses)} if key == "school/misses":
                value["by_name"] = {_miss(name): each for name, each in misses.items()}
            case {"drills": dict(scores)} if key.startswith("school/marks/"):
                value["drills"] = {_drill(name): score for name, score in scores.items()}
            case {"first_hands": int(played)} if key == "school" and played > _BUST_LESSON:
                value["first_hands"] += 1


@cache
def _situation(name: str) -> str:
    """The id of a situation's English name. A name without a hand means insurance."""
    by_count = "/count" if name.endswith(" by the count") else ""
    if not (hand := _HAND.match(name)):
        return f"insurance{by_count}"
    kind, number, up = (_VALUES.get(part, part.lower()) for part in hand.groups())
    return f"{kind}/{number}/{up}{by_count}"


def _miss(name: str) -> str:
    if not (miss := _MISS.fullmatch(name)):
        return name
    return f"{_situation(miss[1])}/{miss[2]}/{miss[3]}{'/barred' if miss[4] else ''}"


def _drill(name: str) -> str:
    """A drill's id. A rule of thumb was stored by its text, a group of hands already by id."""
    if name.startswith("Never split"):
        return "no-split"
    if not (rule := _RULE.fullmatch(name)):
        return name
    kind = rule["kind"] or "pair"
    parts = kind, _LOWEST[kind] if rule["less"] else rule["number"], rule["up"] or "2"
    return "/".join((rule["play"].lower(), *(_VALUES.get(part, part) for part in parts)))
