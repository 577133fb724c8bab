"""The chances of a card that has not been seen: the dealer's hidden one, or the player's next."""

from collections.abc import Callable, Sequence

from game.core import DECK, VALUES, View, total_of
from game.core.cards import counts_of


def hidden_natural_chance(view: View) -> float:
    """The chance, before any peek, that the hole card makes a natural."""
    return _share(view.unseen, lambda value: _makes_natural(view, value))


def bust_chance(view: View) -> float:
    """The chance that one more card busts the hand."""
    cards: Sequence[float] = view.unseen
    if sum(cards) == view.rules.hole_card:
        cards = view.discards if any(view.discards) else counts_of(DECK)
    elif view.rules.hole_card:
        holes = [count * _may_be_hole(view, v) for v, count in zip(VALUES, cards, strict=True)]
        cards = [count - hole / sum(holes) for count, hole in zip(cards, holes, strict=True)]
    return _share(cards, lambda value: view.total.plus(value).bust)


def _may_be_hole(view: View, value: int) -> bool:
    """A peek rules some values out, which makes them likelier to be drawn."""
    if view.known_hole:
        return value == view.known_hole
    return view.is_insurance or not _makes_natural(view, value)


def _makes_natural(view: View, value: int) -> bool:
    """Whether a second card of this value would give the dealer a natural."""
    return view.rules.is_natural(total_of([view.up, value]), 2)


def _share(counts: Sequence[float], holds: Callable[[int], bool]) -> float:
    """The share of some cards for whose value `holds` is true."""
    found = sum(count for value, count in zip(VALUES, counts, strict=True) if holds(value))
    return found / sum(counts)
