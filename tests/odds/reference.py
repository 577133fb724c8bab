"""Readers for the reference figures in tests/data."""

import csv
from pathlib import Path

from game.core import VALUES, Rules, parse_cards
from game.core.cards import value_name
from game.odds import UPCARDS, Chart, Row, parse_cell

DATA = Path(__file__).parent.parent / "data"


def rows(name):
    with (DATA / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def values(text):
    return [card.value for card in parse_cards(text)]


def shoe_in(row):
    if "decks" in row:
        return Rules(decks=int(row["decks"])).counts
    return tuple(int(row[f"n_{value_name(value)}"]) for value in VALUES)


def rules_in(row):
    return Rules(
        decks=int(row["decks"]),
        h17=row["dealer_hits_soft17"] == "1",
        double=row["double_on"],
        das=row["double_after_split"] == "1",
        max_hands=int(row["max_split_hands"]),
        resplit_aces=row["resplit_aces"] == "1",
        surrender=row["late_surrender"] == "1",
        hole_card=row["dealer_peeks"] == "1",
        pays={"1.5": "3:2", "1.2": "6:5"}[row["blackjack_pays"]],
    )


def chart_of(ruleset):
    cells = {}
    for line in rows("strategy_td"):
        if line["ruleset"] == ruleset:
            kind, hand = line["hand_type"], line["hand"]
            row = Row(kind, values(hand)[0] if kind == "pair" else int(hand))
            cells |= {(row, up): parse_cell(line[f"vs_{value_name(up)}"]) for up in UPCARDS}
    return Chart(cells)


def shoe_of(*cards):
    return tuple(map(cards.count, VALUES))


def without(shoe, cards):
    return tuple(count - cards.count(value) for value, count in zip(VALUES, shoe, strict=True))
