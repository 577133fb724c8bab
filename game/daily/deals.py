"""The hands of each date. They are close calls, near a border of the chart.

A date must deal the same hands for ever. So the puzzles may not change, and only `random()` is
used, which is stable across Python versions.
"""

import random
from datetime import date
from typing import NamedTuple

from game.casino import CUSTOM
from game.core import DECK, TABLES, Card, Hand, Rules, Shoe, parse_cards
from game.core.money import DOLLAR
from game.core.shoe import shuffled


def _puzzles(*entries: tuple[str, str]) -> tuple[tuple[str, str], ...]:
    """Each entry lists some hands, with a character for each card, and then some up cards."""
    return tuple((hand, up) for hands, ups in entries for hand in hands.split() for up in ups)


STIFF = _puzzles(
    ("T2 93 84 75", "23456"),
    ("T3 94 85 76", "23"),
    ("T6 97", "79TA"),
    ("T5 96 87", "9TA"),
    ("T4 86 T7", "TA"),
)
SOFT = _puzzles(
    ("A2 A3", "456"),
    ("A4 A5", "345"),
    ("A6", "2367"),
    ("A7", "23689TA"),
    ("A8", "56"),
)
SOFT_18 = _puzzles(("A7", "289TA"), ("A6", "27"))
DOUBLING = _puzzles(("53 62", "56"), ("54 63 72", "2367"), ("64 73 82", "9TA"), ("65 74 92", "TA"))
PAIR = _puzzles(
    ("22 33", "23478"),
    ("44", "456"),
    ("55", "69T"),
    ("66", "237"),
    ("77", "78T"),
    ("88", "9TA"),
    ("99", "2789TA"),
    ("TT", "56"),
    ("AA", "TA"),
)
LONG = _puzzles(
    ("24T 628 439 538", "79T"),
    ("237 435 246", "234"),
    ("A25 A34 23A", "9TA"),
    ("A24 24A", "78"),
    ("A57 A48", "79T"),
)

CASINO_DAY = (STIFF, STIFF, SOFT, SOFT, DOUBLING, PAIR, PAIR, PAIR, LONG, LONG)
CLASSIC_DAY = (STIFF, STIFF, STIFF, STIFF, SOFT_18, SOFT_18, LONG, LONG, LONG, LONG)
"""The group that each of a day's hands comes from."""

HANDS = len(CASINO_DAY)
BET = 100 * DOLLAR


class TableOfTheDay(NamedTuple):
    venue: str
    rules: Rules


_NAMED = ("classic", "tourist", "european", "riverboat", "downtown", "strip")
_WEEK = (
    *(TableOfTheDay(name, TABLES[name]) for name in _NAMED),
    TableOfTheDay(CUSTOM, Rules(decks=4, surrender=True, hole_card=False, surrender_ace=False)),
)
"""From Monday to Sunday."""


class PuzzleDeal(NamedTuple):
    """One of a day's hands, as a stacked shoe."""

    shoe: Shoe
    cards: int
    """How many cards the hand has when the player takes over."""


def table_on(day: date) -> TableOfTheDay:
    return _WEEK[day.weekday()]


def deals_on(day: date, practice: int | None = None) -> list[PuzzleDeal]:
    """A day's hands. Each has its own shoe, so that no choice changes the next hand."""
    seed = f"daily {day}" if practice is None else f"practice {practice} {day}"
    source, rules = random.Random(seed), table_on(day).rules
    groups = CLASSIC_DAY if rules.max_hands == 1 else CASINO_DAY
    chosen: list[tuple[str, str]] = []
    for group in sorted(groups, key=lambda _: source.random()):
        fresh = [puzzle for puzzle in group if all(puzzle[0] != hand for hand, _ in chosen)]
        chosen.append(fresh[int(source.random() * len(fresh))])
    return [_deal(rules, *puzzle, f"{seed} {number}") for number, puzzle in enumerate(chosen)]


def _deal(rules: Rules, hand: str, up: str, seed: str) -> PuzzleDeal:
    """A shuffled shoe with the puzzle's cards brought to the top, and no natural to end it."""
    rest = list(shuffled(DECK * rules.decks, seed))

    def take(wanted: list[bool]) -> Card:
        return rest.pop(wanted.index(True))

    first, up_card, second, *later = (
        take([card.value == name.value for card in rest])
        for name in parse_cards(f"{hand[0]} {up} {' '.join(hand[1:])}")
    )
    # The searches leave the top of the pile short of the values found, so it is shuffled again.
    rest = list(shuffled(rest, f"{seed} again"))
    cards = [first, up_card, second]
    if rules.hole_card:
        cards.append(take([not Hand.of(up_card, card).is_natural(rules) for card in rest]))
    whole = (*cards, *later, *shuffled(rest, f"{seed} once more"))
    return PuzzleDeal(Shoe(whole, 0, len(whole)), len(hand))
