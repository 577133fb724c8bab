"""The rungs of the ladder: what each is called, what it teaches, and what passes it."""

from enum import Enum
from typing import NamedTuple

from game.counting import TOP, System

DECK_SECONDS = 40
"""For a whole deck. Practised counters take about 25."""
SLIPS = 1
"""How many wrong counts pass the last rung, and as many bets, and as many plays."""


class Rung(Enum):
    SINGLES = "singles"
    PAIRS = "pairs"
    DECK = "deck"
    TRAY = "tray"
    TRUE_COUNT = "true count"
    BETS = "bets"
    INDICES = "indices"
    SHOE = "shoe"

    @property
    def number(self) -> int:
        return list(Rung).index(self) + 1

    @property
    def needs_plan(self) -> bool:
        return self in (Rung.BETS, Rung.INDICES, Rung.SHOE)


class Terms(NamedTuple):
    title: str
    step: str
    """What to do, as the school suggests it."""
    why: str
    lesson: str
    """What the dealer says before it starts."""
    questions: int
    misses: int
    """How many may be wrong."""


_TERMS = {
    Rung.SINGLES: Terms(
        "Single cards",
        "Count single cards",
        "Tens and aces favour you. Keeping a count tells you when more of them are left.",
        "Each card has a tag. Add them up as the cards go by: that is the running count.",
        5,
        1,
    ),
    Rung.PAIRS: Terms(
        "Pairs",
        "Count cards in pairs",
        "Hands come two cards at a time, and many pairs cancel out.",
        "Take two cards in at a glance. Where their tags cancel, there is nothing to add.",
        5,
        1,
    ),
    Rung.DECK: Terms(
        "A whole deck",
        "Count a whole deck",
        "A real dealer won't wait, so count a deck against the clock.",
        "I hold four cards back. Turn the rest as fast as you can, then give me the count.",
        2,
        0,
    ),
    Rung.TRAY: Terms(
        "Decks left",
        "Judge the decks left",
        "The same count means more when fewer cards are left. The tray shows how many.",
        "Judge the decks in the tray to the nearest half, and take them from the whole shoe.",
        10,
        1,
    ),
    Rung.TRUE_COUNT: Terms(
        "True count",
        "Find the true count",
        "Bets and plays go by the true count: the running count for each deck left.",
        "Divide the running count by the decks left, and round down, so that -1.5 is -2.",
        10,
        1,
    ),
    Rung.BETS: Terms(
        "The bet",
        "Learn the bet for a count",
        "Most of a counter's gain comes from betting more when the count is high.",
        "This is the table's ramp: the bet for each count. A unit is the smallest bet.",
        10,
        1,
    ),
    Rung.INDICES: Terms(
        "Index plays",
        "Learn the index plays",
        "Some of the chart's plays change with the count. Each changes at its own index.",
        "These gain the most at this table, best first. At any other count, keep to the chart.",
        TOP,
        3,
    ),
    Rung.SHOE: Terms(
        "A full table",
        "Count at a full table",
        "Put it all together: count, bet and play through a shoe, with company and no aids.",
        "Count every card on the table, bet by the ramp and play by the indices. I will ask.",
        0,
        SLIPS,
    ),
}
_UNBALANCED = {
    Rung.TRAY: _TERMS[Rung.TRAY]._replace(
        why="This count needs no dividing, but the tray shows how much of a good shoe is left."
    ),
    Rung.TRUE_COUNT: Terms(
        "From the shuffle",
        "Count from the shuffle",
        "This system has no true count. Its count starts low, and climbs through the shoe.",
        "Start from the shoe's own number, and carry the count on each time that I ask.",
        5,
        1,
    ),
}


def terms_of(rung: Rung, system: System) -> Terms:
    """An unbalanced system goes by the running count, so it has a fifth rung of its own."""
    return _TERMS[rung] if system.balanced else _UNBALANCED.get(rung, _TERMS[rung])


def is_paced(rung: Rung, system: System) -> bool:
    """Whether its cards go by at the player's chosen pace."""
    return rung in (Rung.SINGLES, Rung.PAIRS) or (rung is Rung.TRUE_COUNT and not system.balanced)


def pass_mark(rung: Rung, system: System) -> str:
    terms = terms_of(rung, system)
    if rung is Rung.DECK:
        return f"two decks right, in {DECK_SECONDS} s each"
    if rung is Rung.INDICES:  # A shoe that is hardly dealt into has fewer indices.
        return f"one hand for each index, with {terms.misses} wrong at most"
    if rung is Rung.SHOE:
        return "one slip at most in each of counts, bets and plays"
    return f"{terms.questions - terms.misses} of {terms.questions} right"
