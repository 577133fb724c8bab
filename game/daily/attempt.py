"""The player's one try at a date's hands. It has its own chips."""

from datetime import date
from typing import Any, Self

from game.core import Action, IllegalAction, Record, Table
from game.core.events import Event
from game.daily.deals import BET, HANDS, deals_on, table_on

CHIPS = 20 * BET
"""Enough for any hand. Each starts with as many."""


class Attempt:
    def __init__(self, day: date, *, on_the_day: bool) -> None:
        self.day = day
        self.on_the_day = on_the_day
        """It was begun on its own date, and so counts towards the streak."""
        self._deals = deals_on(day)
        self.table = Table(table_on(day).rules, CHIPS, self._deals[0].shoe)
        self.records: list[Record] = []
        """The finished hands. The actions that only made up a long hand count as `helped`."""
        self._given = frozenset[int]()

    @classmethod
    def from_json(cls, stored: Any) -> Self:
        attempt = cls(date.fromisoformat(stored["day"]), on_the_day=stored["on_the_day"])
        for actions in stored["hands"]:
            attempt.deal()
            for action in actions:
                attempt.play(Action(action))
        return attempt

    def to_json(self) -> dict[str, object]:
        records = [*self.records, self._record] if self.table.in_round else self.records
        hands = [
            [str(action) for action in record.actions[len(record.helped) :]] for record in records
        ]
        return {"day": str(self.day), "on_the_day": self.on_the_day, "hands": hands}

    @property
    def over(self) -> bool:
        return len(self.records) == HANDS

    def deal(self) -> list[Event]:
        """Start the next hand, at a new `table`. It always comes to a decision."""
        if self.over or self.table.in_round:
            raise IllegalAction("The day is played." if self.over else "Finish this hand first.")
        shoe, cards = self._deals[len(self.records)]
        self.table = table = Table(self.table.rules, CHIPS, shoe)
        table.deal(BET)
        while len(table.spot.hand.cards) < cards:
            table.play(Action.DECLINE if table.view.is_insurance else Action.HIT)
        self._given = frozenset(range(len(self._record.actions)))
        return table.events[:]

    def play(self, action: Action) -> list[Event]:
        happened = self.table.play(action)
        if not self.table.in_round:
            self.records.append(self._record)
        return happened

    @property
    def _record(self) -> Record:
        return Record.of(self.table, self._given)
