"""A decision as the player sees it. The hole card and the shoe's order are not part of it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Self

from game.core import VALUES, Action, Card, Hand, IllegalAction, Rules, Table, Total, card_of
from game.odds.chart import Chart, Row


class Situation(NamedTuple):
    rules: Rules
    hand: Hand
    up: Card
    unseen: tuple[int, ...]
    """How many cards of each value, ace to ten, the player has not seen."""
    allowed: frozenset[Action]
    """What the rules allow."""
    legal: frozenset[Action]
    """What the bankroll allows of that."""
    bet: int
    hands: int = 1

    @classmethod
    def of(cls, table: Table) -> Self:
        state = table.round
        if state is None or not table.in_round:
            raise IllegalAction("There is no decision to advise on. Bet and deal first.")
        return cls(
            table.rules,
            state.hand,
            state.dealer.cards[0],
            table.unseen,
            state.legal_actions,
            table.legal_actions,
            table.bet,
            len(state.hands),
        )

    def __str__(self) -> str:
        if self.is_insurance:
            return "Insurance"
        return cell_name(Chart.row(self.hand, self.legal), self.up.value)

    @property
    def is_insurance(self) -> bool:
        return Action.DECLINE in self.allowed

    def natural_chance(self) -> float:
        """The chance, before any peek, that the dealer's second card makes a natural."""
        return _share(self.unseen if any(self.unseen) else self.rules.counts, self._makes_natural)

    def next_card_chance(self, holds: Callable[[Total], bool]) -> float:
        """The chance that `holds` is true of the hand's total after one more card.

        A peek has ruled some values out of the hole card, which makes them likelier to be drawn.
        """
        holes = [
            count * (self.rules.hole_card and not self._ruled_out(value))
            for value, count in zip(VALUES, self.unseen, strict=True)
        ]
        in_shoe = [
            count - hole / max(1, sum(holes))
            for count, hole in zip(self.unseen, holes, strict=True)
        ]
        if sum(self.unseen) == self.rules.hole_card:  # The next card will be one of the discards.
            held = [card.value for card in (*self.hand.cards, self.up)]
            in_shoe = [
                full - held.count(value) - count
                for value, full, count in zip(VALUES, self.rules.counts, self.unseen, strict=True)
            ]
        total = self.hand.total
        return _share(in_shoe, lambda value: holds(total.plus(value)))

    def _makes_natural(self, value: int) -> bool:
        """Whether a second card of this value would give the dealer a natural."""
        return self.rules.is_natural(Total().plus(self.up.value).plus(value), 2)

    def _ruled_out(self, value: int) -> bool:
        return not self.is_insurance and self._makes_natural(value)


def _share(counts: Sequence[float], holds: Callable[[int], bool]) -> float:
    """The share of some cards for whose value `holds` is true."""
    found = sum(count for value, count in zip(VALUES, counts, strict=True) if holds(value))
    return found / sum(counts)


def cell_name(row: Row, up: int) -> str:
    """A hand against an up card, as players say it.

    >>> cell_name(Row("soft", 18), 1), cell_name(Row("pair", 10), 6)
    ('Soft 18 v A', 'Pair of 10s v 6')
    """
    hand = f"Pair of {card_of(row.number).rank}s" if row.kind == "pair" else str(row).capitalize()
    return f"{hand} v {card_of(up).rank}"
