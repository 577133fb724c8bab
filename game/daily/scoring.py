"""What an attempt's decisions cost against the best play for the exact cards, and its luck."""

from collections import Counter
from datetime import date
from enum import Enum
from typing import NamedTuple

from game import odds
from game.coach import Advice, Grade, advice_for
from game.coach.reasons import CLOSE, DOING
from game.core import Action, Record, View, dollars
from game.english import plural


class Mark(Enum):
    """How well something was played, best first. The value is its emoji in the shared line."""

    BEST = "🟢"
    CLOSE = "🔶"
    """It cost next to nothing, or it was the chart's play."""
    MISTAKE = "❌"


class PricedDecision(NamedTuple):
    """One decision of the daily, with the exact value of each play."""

    view: View
    played: Action
    values: dict[Action, float]
    """Each legal action's expected result in initial bets, with the best play afterwards."""
    advice: Advice
    """The chart's advice."""

    def price(self, action: Action) -> int:
        """An action's value in whole cents, so that the figures shown add up."""
        return round(self.values[action] * self.view.bet)

    @property
    def best(self) -> Action:
        """The best play. A tie to the cent goes to the player's own."""
        return max(self.values, key=lambda action: (self.price(action), action is self.played))

    @property
    def cost(self) -> int:
        return self.price(self.best) - self.price(self.played)

    @property
    def mark(self) -> Mark:
        if not self.cost:
            return Mark.BEST
        close = self.cost < CLOSE * self.view.bet or self.played is self.advice.action
        return Mark.CLOSE if close else Mark.MISTAKE

    @property
    def verdict(self) -> str:
        by_the_chart = self.played is self.advice.action
        if self.mark is Mark.BEST:
            return "The best play" if by_the_chart else "Well spotted!"
        if self.mark is Mark.CLOSE:
            return "Right by the chart" if by_the_chart else "Nearly as good"
        return "A mistake"

    @property
    def reason(self) -> str:
        if self.advice.action is self.best:
            return self.advice.rule
        chart = self.advice.action
        start = "That is no mistake" if chart is self.played else f"The chart says {chart}"
        return f"{start}, but these very cards favour {DOING[self.best]}."


class HandScore(NamedTuple):
    record: Record
    decisions: tuple[PricedDecision, ...]
    net: int

    @property
    def cost(self) -> int:
        return sum(each.cost for each in self.decisions)

    @property
    def worth(self) -> int:
        """What the hand averages with the best play, as it was dealt."""
        first = self.decisions[0]
        return first.price(first.best)

    @property
    def luck(self) -> int:
        """The result, less what the hand was worth as it was dealt and played."""
        return self.net - self.worth + self.cost

    @property
    def mark(self) -> Mark:
        """The mark of its worst decision."""
        return max((each.mark for each in self.decisions), key=list(Mark).index)


class DailyScore(NamedTuple):
    hands: tuple[HandScore, ...]

    @property
    def cost(self) -> int:
        """The score itself, in cents: 0 is perfect."""
        return sum(hand.cost for hand in self.hands)

    @property
    def worth(self) -> int:
        return sum(hand.worth for hand in self.hands)

    @property
    def luck(self) -> int:
        return sum(hand.luck for hand in self.hands)

    @property
    def mistakes(self) -> list[Grade]:
        """The mistakes, as the coach's grades."""
        made = (each for hand in self.hands for each in hand.decisions if each.mark is Mark.MISTAKE)
        return [Grade(each.view, each.played, each.advice, helped=False) for each in made]

    @property
    def summary(self) -> str:
        """How many hands have each mark."""
        marks = Counter(hand.mark for hand in self.hands)
        best, close, wrong = (marks[mark] for mark in Mark)
        parts = f"{best} best", f"{close} close", plural(wrong, "mistake")
        return ", ".join(part for part, mark in zip(parts, Mark, strict=True) if marks[mark])

    def line(self, day: date, streak: int, *, practice: bool = False, helped: bool = False) -> str:
        """The line to share. It names no card, play or result. `streak` is 0 for a late day."""
        marks = "".join(hand.mark.value for hand in self.hands)
        verdict = f"cost {dollars(self.cost, exact=True)}" if self.cost else "perfect"
        verdict += " with help" * helped
        if practice:
            return f"Retro Blackjack practice {marks} {verdict}"
        days = {0: ", played late", 1: ""}.get(streak, f", {streak} days running")
        return f"Retro Blackjack {day} {marks} {verdict}{days}"


def score(records: tuple[Record, ...]) -> DailyScore:
    return DailyScore(tuple(map(_score_hand, records)))


def _score_hand(record: Record) -> HandScore:
    views = [(table.view, action) for table, action in record.decisions()][len(record.helped) :]
    decisions = (
        PricedDecision(view, play, _values(view), advice_for(view)) for view, play in views
    )
    return HandScore(record, tuple(decisions), record.replay().bankroll - record.bankroll)


def _values(view: View) -> dict[Action, float]:
    hands = len(view.spot.hands)
    return odds.action_values(view.rules, view.hand, view.up, view.unseen, hands=hands)
