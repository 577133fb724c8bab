"""The player's one attempt at a date's hands, played with its own chips."""

from datetime import date
from typing import Self

from game.core import Action, IllegalAction, Limits, Record, Table
from game.core.events import Event
from game.daily.deals import BET, HANDS, deals_on, table_on

CHIPS = 20 * BET
"""The bankroll at the start of each hand. It covers any splits and doubles."""
LIMITS = Limits(BET, 5 * BET)
"""Every bet is the table minimum, so that a win is never celebrated as a big one."""


class Attempt:
    """One day's hands. A `practice` seed deals other hands than the date's own."""

    def __init__(self, day: date, *, on_the_day: bool, practice: int | None = None) -> None:
        self.day = day
        self.on_the_day = on_the_day
        """Whether it was played only on its own date, and so counts for the streak."""
        self.helped = False
        """Whether the player looked up the right plays during a decision."""
        self._deals = deals_on(day, practice)
        self.table = Table(table_on(day).rules, CHIPS, self._deals[0].shoe, limits=LIMITS)
        self.records: list[Record] = []
        """The finished hands. The actions made before the player took over count as `helped`."""
        self._given = frozenset[int]()

    @classmethod
    def from_json(cls, day: date, stored: object, practice: int | None = None) -> Self | None:
        """The stored attempt, or None if this version cannot read it."""
        match stored:
            case {"on_the_day": bool(on_the_day), "hands": list(hands), **more}:
                attempt = cls(day, on_the_day=on_the_day, practice=practice)
                attempt.helped = more.get("helped") is True
            case _:
                return None
        try:
            for actions in hands:
                attempt.deal()
                for action in actions:
                    attempt.play(Action(action))
        except (IllegalAction, TypeError, ValueError):
            return None
        return attempt

    def to_json(self) -> dict[str, object]:
        records = [*self.records, self._record] if self.table.in_round else self.records
        hands = [
            [str(action) for action in record.actions[len(record.helped) :]] for record in records
        ]
        return {"on_the_day": self.on_the_day, "helped": self.helped, "hands": hands}

    @property
    def over(self) -> bool:
        return len(self.records) == HANDS

    @property
    def dealt(self) -> int:
        """How many hands are finished or in play."""
        return len(self.records) + self.table.in_round

    @property
    def fresh(self) -> bool:
        """Whether the player has yet to make a move in the latest hand."""
        return len(self._record.actions) == len(self._given)

    def deal(self) -> list[Event]:
        """Start the next hand at a new `table`. Every hand has a decision.

        Insurance is declined: a hole card here never makes a natural, so it would be no fair bet.
        """
        if self.over or self.table.in_round:
            raise IllegalAction("The day is played." if self.over else "Finish this hand first.")
        shoe, cards = self._deals[len(self.records)]
        self.table = table = Table(self.table.rules, CHIPS, shoe, limits=LIMITS)
        table.deal(BET)
        if table.view.is_insurance:
            table.play(Action.DECLINE)
        while len(table.spot.hand.cards) < cards:
            table.play(Action.HIT)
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
