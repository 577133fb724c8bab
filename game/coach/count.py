"""The Hi-Lo count."""

from collections.abc import Iterable

from game.core import DECK, Card

_LOW = range(2, 7)
_NEUTRAL = range(7, 10)


def tag(card: Card) -> int:
    """2 to 6 count +1, 7 to 9 count 0, and tens and aces count -1."""
    return 1 if card.value in _LOW else 0 if card.value in _NEUTRAL else -1


def running_count(seen: Iterable[Card]) -> int:
    return sum(map(tag, seen))


def true_count(running: int, unseen: int) -> float:
    """The running count for each deck that is still unseen."""
    return running * len(DECK) / unseen if unseen else 0


def count_text(count: float) -> str:
    """A count with its sign, to one decimal where it has one.

    >>> count_text(3), count_text(-1.5), count_text(-0.04)
    ('+3', '-1.5', '0')
    """
    rounded = round(count, 1)
    return f"{rounded:+g}" if rounded else "0"
