"""The hands of each date. It uses only `random()`, which is stable across Python versions."""

import random
from datetime import date
from typing import NamedTuple

from game.casino import CUSTOM
from game.core import DECK, TABLES, Card, Hand, Rules, Shoe, parse_cards
from game.core.money import DOLLAR
from game.core.shoe import shuffled
from game.daily.puzzles import CASINO_DAY, CLASSIC_DAY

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
