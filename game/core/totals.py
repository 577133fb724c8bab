"""What a group of cards counts."""

from collections.abc import Iterable
from typing import NamedTuple

from game.core.cards import ACE

BLACKJACK = 21
_ACE_BONUS = 10


class Total(NamedTuple):
    """The best count of some cards. It is soft while an ace in it counts 11."""

    points: int = 0
    soft: bool = False

    def __str__(self) -> str:
        return f"{'soft' if self.soft else 'hard'} {self.points}"

    @property
    def bust(self) -> bool:
        return self.points > BLACKJACK

    def plus(self, value: int) -> "Total":
        """The total after one more card. An ace is 11 unless that busts the hand."""
        hard = self.points - _ACE_BONUS * self.soft + value
        soft = (self.soft or value == ACE) and hard + _ACE_BONUS <= BLACKJACK
        return Total(hard + _ACE_BONUS * soft, soft)


def total_of(values: Iterable[int]) -> Total:
    """The total of card values, with aces given as 1.

    >>> print(total_of([1, 1, 1, 6]))
    soft 19
    """
    total = Total()
    for value in values:
        total = total.plus(value)
    return total
