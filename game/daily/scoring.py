"""What an attempt's decisions cost against the best play for the exact cards, and its luck."""

from datetime import date
from enum import Enum
from typing import NamedTuple

from game import odds
from game.coach import advice_for
from game.coach.reasons import CLOSE
from game.core import Action, Record, View, dollars


class Mark(Enum):
    """How well a hand was played, with its sign in the line to copy."""

    BEST = "🟢"
    CLOSE = "🔶"
    MISTAKE = "❌"


class Decision(NamedTuple):
    view: View
    played: Action
    values: dict[Action, float]
    """Each legal action's expected result in initial bets, with the best play afterwards."""

    @property
    def best(self) -> Action:
        return max(self.values, key=self.values.__getitem__)

    @property
    def cost(self) -> int:
        """In cents."""
        return round((self.values[self.best] - self.values[self.played]) * self.view.bet)


class HandScore(NamedTuple):
    record: Record
    decisions: tuple[Decision, ...]
    net: int

    @property
    def cost(self) -> int:
        return sum(each.cost for each in self.decisions)

    @property
    def luck(self) -> int:
        """The result, less what the hand was worth as it was dealt and played."""
        first = next(each for each in self.decisions if not each.view.is_insurance)
        return self.net - round(first.values[first.best] * self.record.bet) + self.cost

    @property
    def mark(self) -> Mark:
        if not self.cost:
            return Mark.BEST
        return Mark.CLOSE if self.cost < CLOSE * self.record.bet else Mark.MISTAKE


class Score(NamedTuple):
    hands: tuple[HandScore, ...]

    @property
    def cost(self) -> int:
        """The score itself, in cents: 0 is perfect."""
        return sum(hand.cost for hand in self.hands)

    @property
    def luck(self) -> int:
        return sum(hand.luck for hand in self.hands)

    def line(self, day: date, streak: int = 0) -> str:
        """A line to pass on. It names no card, play or result."""
        marks = "".join(hand.mark.value for hand in self.hands)
        verdict = f"cost {dollars(self.cost, exact=True)}" if self.cost else "perfect"
        days = f", {streak} days running" if streak > 1 else ""
        return f"Retro Blackjack {day} {marks} {verdict}{days}"


def score(records: tuple[Record, ...]) -> Score:
    return Score(tuple(map(_score_hand, records)))


def _score_hand(record: Record) -> HandScore:
    views = [(table.view, action) for table, action in record.decisions()][len(record.helped) :]
    decisions = tuple(Decision(view, action, _values(view)) for view, action in views)
    return HandScore(record, decisions, record.replay().bankroll - record.bankroll)


def _values(view: View) -> dict[Action, float]:
    if view.is_insurance:
        return advice_for(view).values
    hands = len(view.spot.hands)
    return odds.action_values(view.rules, view.hand, view.up, view.unseen, hands=hands)
