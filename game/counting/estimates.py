"""The true counts that are accepted from a counter who judges the decks left to a half deck."""

from game.core import DECK
from game.counting.systems import System

HALF_DECK = len(DECK) // 2


def decks_judged(cards: int) -> float:
    """A number of cards in decks, to the nearest half."""
    return round(cards / HALF_DECK) / 2


def half_decks(cards: int) -> range:
    """The numbers of half decks just below and above `cards`, and at least 1.

    >>> list(half_decks(120)), list(half_decks(104)), list(half_decks(9))
    ([4, 5], [4], [1])
    """
    return range(max(1, cards // HALF_DECK), max(1, -(-cards // HALF_DECK)) + 1)


def honest_counts(
    system: System, running: float, unseen: int, on_table: int = 0, drift: float = 0
) -> range:
    """The exact count, the counts for the half decks just above and below, and any between.

    A counter who judges by the discard tray takes the `on_table` cards as still in the shoe, so
    that is accepted too. So is a running count that is off by `drift`.

    >>> from game.counting import HI_LO
    >>> list(honest_counts(HI_LO, running=7, unseen=120))
    [2, 3]
    """
    judged = (*half_decks(unseen), *half_decks(unseen + on_table))
    lefts = (unseen, *(HALF_DECK * n for n in judged))
    counts = [system.count(running + off, left) for left in lefts for off in (0, drift)]
    return range(min(counts), max(counts) + 1)
