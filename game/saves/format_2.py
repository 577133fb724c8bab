"""The steps from format 2, which version 2.0.0 wrote.

It had English keys, such as "Soft 18 v A", in place of ids. It had no records in its tallies, and
a match stored only its room, not its terms.
"""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from typing import Any

from game.core import TABLES
from game.saves import codec
from game.saves.format_1 import stored_rules
from game.saves.schema import ALL_TIME, Tables, Values

_ACE_AND_TEN = re.compile("A. (10|J|Q|K).|(10|J|Q|K). A.")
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
_HANDS, _CHIPS = 12, 1000_00
_BETS = [10_00, 50_00, 100_00, 250_00, 500_00]
_STRIP = {"decks": 6, "h17": False, "double": "any", "das": True, "max_hands": 4, "pays": "3:2"}
_CLASSIC = {"decks": 1, "double": "none", "das": False, "max_hands": 1, "pays": "none"}
_RULES: dict[str, dict[str, object]] = {
    "classic": {**_CLASSIC, "penetration": 0},
    "tourist": {"decks": 1, "h17": True, "das": False, "pays": "6:5", "penetration": 0.5},
    "european": {"double": "9-11", "max_hands": 2, "hole_card": False},
    "riverboat": {"h17": True},
    "downtown": {"decks": 2, "h17": True, "penetration": 0.65},
    "strip": {"surrender": True},
}
_RIVALS = {
    "classic": "mabel timid 0, gus steady 0, duke presses 0, rosa chases 0",
    "tourist": "gus echoes 0, zelda whims 0, rosa chases 0, kofi leaps 0",
    "european": "zelda whims 0, theo steady 1, duke presses 0, mabel timid 1",
    "riverboat": "kofi presses 1, rosa chases 1, zelda whims 1, priya echoes 1",
    "downtown": "theo steady 2, priya echoes 2, duke presses 1, wen timid 2",
    "strip": "wen timid 4, priya echoes 3, kofi presses 2, ines timid 9",
}
"""Three heat rivals, then the champion: name, style, and closing hands bet well."""


def keep_learnt_plans(documents: dict[str, Any]) -> None:
    """Store the computed indices and best ramp as a counter's system: they learned those."""
    for key in [key for key in documents if key.startswith("plan/")]:
        del documents[key]
        count = key.rpartition("/")[2]
        documents[f"counting/system/{count}"] = {"indices": "computed", "ramp": "best"}


def find_records(tables: Tables, rounds: Iterator[Values]) -> Iterator[Values]:
    """Count each old round's blackjack, and give each period's tally its records.

    `Tally.plus` does the same, but would add many seconds to a million rounds.
    """
    stored = stored_rules(tables)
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


def add_terms(documents: dict[str, Any]) -> None:
    """Add the terms to the stored match. An invalid one is left for the tour to call off."""
    try:
        documents["match"] = _with_terms(documents["match"])
    except (LookupError, TypeError, ValueError):
        return


def _with_terms(match: dict[str, Any]) -> dict[str, Any]:
    room, kind, lap = match["room"], match["kind"], match["lap"]
    *heat, champion = _RIVALS[room].split(", ")
    entrants: list[dict[str, object]] = [{"name": "you", "chips": _CHIPS, "angles": []}]
    for name, style, sharp in map(str.split, heat if kind == "heat" else [champion]):
        sharper = max(int(sharp), min(int(sharp) + 3, 6))
        habits = {
            "style": style,
            "sharp_hands": sharper if lap > 1 else int(sharp),
            "by_the_book": lap > 1 and name not in ("wen", "ines"),
        }
        entrants.append({"name": name, "chips": _CHIPS, "angles": [], **habits})
    terms = {
        "room": room,
        "kind": kind,
        "lap": lap,
        "rules": _STRIP | _RULES[room],
        "hands": _HANDS,
        "bets": _BETS,
        "entrants": entrants,
        "button": (match["seed"] if lap == 1 else 1 - _HANDS) % len(entrants),
        "player_last": False,
        "ends_early": False,
    }
    helped = [[n, play + 1] for n, (*_, plays) in enumerate(match["hands"], 1) for play in plays]
    hands = [hand[:2] for hand in match["hands"]]
    kept = {key: match[key] for key in ("seed", "given_up", "before")}
    return {**kept, "terms": terms, "hands": hands, "helped": helped}
