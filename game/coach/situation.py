"""A hand against an up card, with an id for the save and a name for the screen."""

from typing import NamedTuple, Self

from game.coach.cells import row_of
from game.core import ACE, View, card_of
from game.odds.chart import Row

_INSURANCE, _BY_COUNT = "insurance", "/count"


class Situation(NamedTuple):
    """A row of the chart against an up card, or the offer of insurance.

    >>> soft_18 = Situation(Row("soft", 18), ACE)
    >>> str(soft_18), soft_18.id, Situation.from_id("soft/18/1") == soft_18
    ('Soft 18 v A', 'soft/18/1', True)
    """

    row: Row | None
    """None for insurance."""
    up: int
    by_count: bool = False
    """A counter's index decided it, and not the chart."""

    @classmethod
    def of(cls, view: View) -> Self:
        return cls(None if view.is_insurance else row_of(view), view.up)

    @classmethod
    def from_id(cls, text: str) -> Self:
        place = text.removesuffix(_BY_COUNT)
        if place == _INSURANCE:
            return cls(None, ACE, place != text)
        kind, number, up = place.split("/")
        return cls(Row(kind, int(number)), int(up), place != text)  # type: ignore[arg-type]

    @property
    def id(self) -> str:
        place = f"{self.row.kind}/{self.row.number}/{self.up}" if self.row else _INSURANCE
        return place + _BY_COUNT * self.by_count

    @property
    def name(self) -> str:
        """As players say it."""
        if (row := self.row) is None:
            return "Insurance"
        pair = row.kind == "pair"
        hand = f"Pair of {card_of(row.number).rank}s" if pair else str(row).capitalize()
        return f"{hand} v {card_of(self.up).rank}"

    def __str__(self) -> str:
        return f"{self.name} by the count" if self.by_count else self.name


INSURANCE = Situation(None, ACE)
