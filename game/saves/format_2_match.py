"""Migrates a tour match. Format 2 stored only its room; format 3 stores its terms too."""

from typing import Any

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
