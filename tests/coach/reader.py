"""Reads a rule of thumb as a person would, knowing nothing of how it was made."""

import re

from game.core import Action
from game.odds import UPCARDS, Row

_NAME = r"(\d+|ace)"


def numbers(words, order):
    if words == "anything":
        return set(order)
    named = set()
    for first, last, rest in re.findall(rf"{_NAME}(?: to {_NAME}| or (less|more))?", words):
        start, end = (order.index(int(n.replace("ace", "1"))) for n in (first, last or first))
        named |= set(order[0 if rest == "less" else start : None if rest == "more" else end + 1])
    return named


def read(text):
    """Each play that the text names, with its rows and its up cards."""
    if text.startswith("Never"):
        return
    for clause in text.lower().rstrip(".").split("; "):
        if named := re.search("hit|stand|double|split|surrender", clause):
            verb = named[0]
        hands, _, ups = clause.partition(" against ")
        kind = next((kind for kind in ("hard", "soft") if kind in hands), "pair")
        rows = {Row(kind, number) for number in numbers(hands, range(1, 22))}
        yield Action(verb), rows, numbers(ups or "anything", UPCARDS)
