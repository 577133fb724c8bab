"""What the coach reads from a view: the next card's chances, and the decision's name."""

from collections.abc import Callable, Sequence

from game.coach.cells import row_of
from game.core import VALUES, Total, View, card_of
from game.odds.chart import Row


def natural_chance(view: View) -> float:
    """The chance, before any peek, that the dealer's second card makes a natural."""
    counts = view.unseen if any(view.unseen) else view.discards
    return _share(counts, lambda value: _makes_natural(view, value))


def next_card_chance(view: View, holds: Callable[[Total], bool]) -> float:
    """The chance that `holds` is true of the hand's total after one more card.

    A peek has ruled some values out of the hole card, which makes them likelier to be drawn.
    """
    holes = [
        count * (view.rules.hole_card and (view.is_insurance or not _makes_natural(view, value)))
        for value, count in zip(VALUES, view.unseen, strict=True)
    ]
    in_shoe: Sequence[float] = [
        count - hole / max(1, sum(holes)) for count, hole in zip(view.unseen, holes, strict=True)
    ]
    if sum(view.unseen) == view.rules.hole_card:  # The next card will be one of the discards.
        in_shoe = view.discards
    return _share(in_shoe, lambda value: holds(view.total.plus(value)))


def _makes_natural(view: View, value: int) -> bool:
    """Whether a second card of this value would give the dealer a natural."""
    return view.rules.is_natural(Total().plus(view.up).plus(value), 2)


def _share(counts: Sequence[float], holds: Callable[[int], bool]) -> float:
    """The share of some cards for whose value `holds` is true."""
    found = sum(count for value, count in zip(VALUES, counts, strict=True) if holds(value))
    return found / sum(counts)


def situation_name(view: View) -> str:
    return "Insurance" if view.is_insurance else cell_name(row_of(view), view.up)


def cell_name(row: Row, up: int) -> str:
    """A hand against an up card, as players say it.

    >>> cell_name(Row("soft", 18), 1), cell_name(Row("pair", 10), 6)
    ('Soft 18 v A', 'Pair of 10s v 6')
    """
    hand = f"Pair of {card_of(row.number).rank}s" if row.kind == "pair" else str(row).capitalize()
    return f"{hand} v {card_of(up).rank}"
