"""What each decision cost, and what a round owes to the house and to the player's choices."""

from enum import Enum
from typing import NamedTuple

from game.coach.advice import Advice, advice_for
from game.coach.house import shoe_edge
from game.coach.reasons import CLOSE, DOING, TIE, compared
from game.coach.situation import situation_name
from game.core import Action, Record, View


class Verdict(Enum):
    RIGHT = "right"
    """The chart's play."""
    BETTER = "better"
    """Worth more than the chart's play, with the cards left."""
    CLOSE = "close"
    """Worth less, by a hair."""
    MISTAKE = "mistake"
    UNPRICED = "unpriced"
    """Not the chart's play, where the plays have no exact prices."""


class Grade(NamedTuple):
    view: View
    played: Action
    advice: Advice
    helped: bool = False
    """The answer was on show."""

    @property
    def situation(self) -> str:
        return situation_name(self.view)

    @property
    def gain(self) -> float:
        """The value of the play less that of the advice, in initial bets; 0 if it has no price."""
        values = self.advice.values
        return values[self.played] - values[self.advice.action] if values else 0

    @property
    def cost(self) -> float:
        """The same as a loss, in cents."""
        return -self.gain * self.view.bet

    @property
    def verdict(self) -> Verdict:
        if self.played is self.advice.action:
            return Verdict.RIGHT
        if not self.advice.priced:
            return Verdict.UNPRICED
        if self.gain > TIE:
            return Verdict.BETTER
        return Verdict.CLOSE if self.gain > -CLOSE else Verdict.MISTAKE

    @property
    def good(self) -> bool:
        """Whether it was the chart's play, or a better one."""
        return self.verdict in (Verdict.RIGHT, Verdict.BETTER)

    @property
    def counts(self) -> bool:
        """Whether it goes towards the player's accuracy."""
        return self.advice.priced and not self.helped

    @property
    def comment(self) -> str:
        """The verdict, the rule to remember, and the play beside the advice."""
        advice, doing = self.advice, DOING[self.played]
        if self.verdict is Verdict.RIGHT:
            return f"Right. {advice.reason}"
        if self.verdict is Verdict.UNPRICED:
            return f"Not graded. {advice.reason}"
        if self.verdict is Verdict.BETTER:
            figures = compared(self.view, advice.values, self.played, advice.action)
            spotted = f"the chart says {advice.action}, but the cards left favoured {doing}"
            return f"Well spotted: {spotted}. {figures}"
        verdict = "was nearly as good" if self.verdict is Verdict.CLOSE else "was a mistake"
        figures = compared(self.view, advice.values, advice.action, self.played)
        return f"{doing.capitalize()} {verdict}. {advice.rule} {figures}"


class RoundGrade(NamedTuple):
    grades: tuple[Grade, ...]
    house: float
    """Cents owed to the shoe's edge, and to plays that the bankroll did not cover."""

    @property
    def choices(self) -> float:
        """Cents owed to plays other than the advice."""
        return -sum(each.cost for each in self.grades)

    @property
    def decisions(self) -> int:
        """How many go towards the player's accuracy."""
        return sum(each.counts for each in self.grades)

    @property
    def mistakes(self) -> tuple[Grade, ...]:
        """The mistakes among those."""
        return tuple(g for g in self.grades if g.counts and g.verdict is Verdict.MISTAKE)


def grade(view: View, played: Action, *, helped: bool = False) -> Grade:
    return Grade(view, played, advice_for(view), helped)


def grade_round(record: Record) -> RoundGrade:
    """Grade the decisions of a round, as far as it has gone."""
    grades = tuple(
        grade(table.view, action, helped=number in record.helped)
        for number, (table, action) in enumerate(record.decisions())
    )
    shortfall = sum(each.advice.shortfall for each in grades)
    edge = shoe_edge(record.rules, record.shoe, spots=1 + len(record.company))
    return RoundGrade(grades, -(edge + shortfall) * record.bet)
