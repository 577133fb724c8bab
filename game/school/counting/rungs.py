"""The rungs of the ladder: what each is called, what it teaches, and what passes it."""

from enum import Enum
from typing import NamedTuple

from game.counting import TOP, System

DECK_SECONDS = 40
"""The time allowed for a whole deck. Practised counters take about 25 seconds."""
_HANDS_FOR_A_MISS = 7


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


class RungText(NamedTuple):
    title: str
    step: str
    """What to do, as the school suggests it."""
    why: str
    lesson: str
    """What the dealer says before it starts. A new term is in capitals."""


_WORDINGS = {
    Rung.SINGLES: RungText(
        "Single cards",
        "Count single cards",
        "High cards favour you. The higher the count, the more of them are left.",
        "Each card is worth the TAG under it. Add the tags as the cards go by: that is the "
        "RUNNING COUNT.",
    ),
    Rung.PAIRS: RungText(
        "Pairs",
        "Count cards in pairs",
        "Hands come two cards at a time, and many pairs cancel out.",
        "Take two cards in at a glance. Where their tags cancel, there is nothing to add.",
    ),
    Rung.DECK: RungText(
        "One deck",
        "Count a whole deck",
        "A real dealer won't wait, so count a deck against the clock.",
        "I hold four cards back. Turn the rest as fast as you can, then give me the count.",
    ),
    Rung.TRAY: RungText(
        "Decks left",
        "Judge the decks left",
        "The same count means more when fewer cards are left.",
        "Used cards go into the TRAY. Judge it to the half deck, and subtract that from the "
        "whole shoe.",
    ),
    Rung.TRUE_COUNT: RungText(
        "True count",
        "Find the true count",
        "Bets and plays go by the count for each deck that is left.",
        "Divide the running count by the decks left, and round {rounding}: that is the TRUE COUNT.",
    ),
    Rung.BETS: RungText(
        "The bet",
        "Learn the bet for a count",
        "Most of a counter's gain comes from betting more when the count is high.",
        "This RAMP gives the bet for each count. A UNIT is your smallest bet.",
    ),
    Rung.INDICES: RungText(
        "Index plays",
        "Learn the index plays",
        "When the cards left change, so does the best play for some hands.",
        "An INDEX is the count at which a play changes. Learn these, and otherwise keep to the "
        "chart.",
    ),
    Rung.SHOE: RungText(
        "Full table",
        "Count at a full table",
        "Play your system through a whole shoe, as in a casino.",
        "Count everyone's cards. I'll ask for the count as we go.",
    ),
}
_UNBALANCED = {
    Rung.TRAY: _WORDINGS[Rung.TRAY]._replace(
        why="This count needs no dividing, but the tray shows how long a good shoe will last."
    ),
    Rung.TRUE_COUNT: RungText(
        "From the shuffle",
        "Count from the shuffle",
        "This system has no true count. Its count starts low, and climbs through the shoe.",
        "Start from the count at the shuffle, and carry it on each time that I ask.",
    ),
}


def wording_of(rung: Rung, system: System) -> RungText:
    """A rung's texts. An unbalanced system has no true count, so its fifth rung differs."""
    wording = (_WORDINGS if system.balanced else _WORDINGS | _UNBALANCED)[rung]
    return wording._replace(lesson=wording.lesson.format(rounding=system.rounding))


def is_paced(rung: Rung, system: System) -> bool:
    """Whether its cards go by at the player's chosen pace."""
    return rung in (Rung.SINGLES, Rung.PAIRS) or (rung is Rung.TRUE_COUNT and not system.balanced)


def turn_name(rung: Rung) -> str:
    """What is shown at a time, on a rung that is paced."""
    return "card" if rung is Rung.SINGLES else "pair"


def times_asked(rung: Rung, system: System) -> int:
    """The number of questions on one of the first six rungs."""
    return 5 if is_paced(rung, system) else 2 if rung is Rung.DECK else 10


def misses_allowed(rung: Rung, asked: int = TOP) -> int:
    """The errors allowed. The last rung allows this many in each of its three skills."""
    return {Rung.DECK: 0, Rung.INDICES: asked // _HANDS_FOR_A_MISS}.get(rung, 1)


def pass_mark(rung: Rung, system: System) -> str:
    asked, misses = times_asked(rung, system), misses_allowed(rung)
    return {
        Rung.DECK: f"{asked} decks right, in {DECK_SECONDS} s each.",
        Rung.INDICES: f"A hand for each index, with 1 in {_HANDS_FOR_A_MISS} wrong at most.",
        Rung.SHOE: f"At most {misses} wrong count, {misses} wrong bet and {misses} wrong play.",
    }.get(rung, f"At most {misses} wrong answer.")
