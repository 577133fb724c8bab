"""A decision as the player sees it. The hole card and the shoe's order are not part of it."""

from collections.abc import Callable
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

    def chance(self, holds: Callable[[int], bool]) -> float:
        """The share of the unseen cards for whose value `holds` is true."""
        found = sum(count for value, count in zip(VALUES, self.unseen, strict=True) if holds(value))
        return found / max(1, sum(self.unseen))

    def next_card_chance(self, holds: Callable[[Total], bool]) -> float:
        """The chance that `holds` is true of the hand's total after one more card.

        A peek has ruled some values out of the hole card, which makes them likelier to be drawn.
        """
        hole_values = [value for value in VALUES if not self._ruled_out(value)]
        holes = sum(self.unseen[value - 1] for value in hole_values)
        cards = sum(self.unseen)
        if cards < 2 or not holes:
            return self.chance(lambda value: holds(self.hand.total.plus(value)))
        return sum(
            count * (1 - (value in hole_values) / holes) / (cards - 1)
            for value, count in zip(VALUES, self.unseen, strict=True)
            if holds(self.hand.total.plus(value))
        )

    def makes_natural(self, value: int) -> bool:
        """Whether a second card of this value would give the dealer a natural."""
        return self.rules.is_natural(Total().plus(self.up.value).plus(value), 2)

    def _ruled_out(self, value: int) -> bool:
        return self.rules.hole_card and not self.is_insurance and self.makes_natural(value)


def cell_name(row: Row, up: int) -> str:
    """A hand against an up card, as players say it.

    >>> cell_name(Row("soft", 18), 1), cell_name(Row("pair", 10), 6)
    ('Soft 18 v A', 'Pair of 10s v 6')
    """
    hand = f"Pair of {card_of(row.number).rank}s" if row.kind == "pair" else str(row).capitalize()
    return f"{hand} v {card_of(up).rank}"
