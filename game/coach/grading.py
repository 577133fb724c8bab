"""Grades each decision, and splits a round's expected result into house edge and choices."""

from enum import Enum
from typing import NamedTuple

from game import odds
from game.coach.advice import Advice, advice_for
from game.coach.house import shoe_edge, side_edge
from game.coach.reasons import CLOSE, DOING, TIE, compared
from game.coach.situation import Situation
from game.core import Action, Record, View


class Verdict(Enum):
    RIGHT = "right"
    """The chart's play, or in counting mode the count's."""
    BETTER = "better"
    """Worth more than the chart's play, with the cards left."""
    CLOSE = "close"
    """Worth slightly less than the advised play."""
    MISTAKE = "mistake"
    UNPRICED = "unpriced"
    """Not the chart's play, where the plays have no exact prices."""


class Grade(NamedTuple):
    """One decision, compared with the advice."""

    view: View
    played: Action
    advice: Advice
    helped: bool = False
    """Whether the answer was shown."""

    @property
    def situation(self) -> Situation:
        return Situation.of(self.view)

    @property
    def subject(self) -> Situation:
        """What to study if the play was wrong: a chart cell, or an index."""
        return (self.source == "count" and self.advice.indexed) or self.situation

    @property
    def source(self) -> str:
        """Where the advice comes from: "chart", or "count" if an index changed it."""
        return "chart" if self.advice.charts_play in (None, self.advice.action) else "count"

    @property
    def gain(self) -> float:
        """The value of the play less that of the advice, in initial bets; 0 if it has no price."""
        values = self.advice.values
        return values[self.played] - values[self.advice.action] if values else 0

    @property
    def cost(self) -> float:
        """The loss against the advice, in cents."""
        return -self.gain * self.view.bet

    @property
    def gain_on_chart(self) -> float:
        """Like `gain`, but always against the chart's play, even when counting."""
        values, by_chart = self.advice.values, self.advice.charts_play or self.advice.action
        return values[self.played] - values[by_chart] if values else 0

    @property
    def verdict(self) -> Verdict:
        if self.played is self.advice.action:
            return Verdict.RIGHT
        if not self.advice.priced:
            return Verdict.UNPRICED
        if self.gain > TIE:
            return Verdict.BETTER
        close = self.gain > -CLOSE or self.played in self.advice.near
        return Verdict.CLOSE if close else Verdict.MISTAKE

    @property
    def good(self) -> bool:
        """Whether it was the chart's play, or a better one."""
        return self.verdict in (Verdict.RIGHT, Verdict.BETTER)

    @property
    def counts(self) -> bool:
        """Whether it is included in the player's accuracy."""
        return self.advice.priced and not self.helped

    @property
    def comment(self) -> str:
        """The coach's comment: the verdict, the rule, and the values of the two plays."""
        advice, doing = self.advice, DOING[self.played]
        if self.verdict is Verdict.RIGHT:
            return f"Right. {advice.reason}"
        if self.verdict is Verdict.UNPRICED:
            return f"Not graded. {advice.reason}"
        if self.verdict is Verdict.BETTER:
            figures = compared(self.view, advice.values, self.played, advice.action)
            usual = f"the {self.source} says {advice.action}"
            return f"No mistake: {usual}, but this once the cards favoured {doing}. {figures}"
        verdict = "was nearly as good" if self.verdict is Verdict.CLOSE else "was a mistake"
        figures = compared(self.view, advice.values, advice.action, self.played)
        return f"{doing.capitalize()} {verdict}. {advice.rule} {figures}"

    @property
    def consolation(self) -> str:
        """The comment on a right play that lost. It names no index, to hide the count."""
        rule = "" if self.advice.indexed else f" {self.advice.rule}"
        return f"You played it right, though it lost.{rule}"


class RoundGrade(NamedTuple):
    """The grades of one round, and its expected result."""

    grades: tuple[Grade, ...]
    house: float
    """Expected cents from the house edge, and from plays that the player could not afford."""
    bets: float | None = None
    """In counting mode, the part of `house` due to betting other than the minimum."""
    side_house: float = 0
    """The part of `house` due to side bets."""

    @property
    def choices(self) -> float:
        """Expected cents from plays other than the chart's."""
        return sum(each.gain_on_chart * each.view.bet for each in self.grades)

    @property
    def decisions(self) -> int:
        """How many decisions are included in the player's accuracy."""
        return sum(each.counts for each in self.grades)

    @property
    def mistakes(self) -> tuple[Grade, ...]:
        """The mistakes among those decisions."""
        return tuple(g for g in self.grades if g.counts and g.verdict is Verdict.MISTAKE)


def grade(view: View, played: Action, *, helped: bool = False, counted: str = "") -> Grade:
    return Grade(view, played, advice_with(view, counted, played), helped)


def advice_with(view: View, counted: str, played: Action | None = None) -> Advice:
    """Advice by the `Plays` whose text is `counted`, or by the chart if it is empty."""
    if not counted:
        return advice_for(view)
    from game.coach.counter import counters_advice
    from game.counting.plays import read_plays

    plays, advice = read_plays(counted), advice_for(view)
    if plays is None:
        return advice
    return counters_advice(plays, view, odds.basic_chart(view.rules), advice, played)


def grade_round(record: Record) -> RoundGrade:
    """Grade the decisions of a round, as far as it has gone."""
    grades = tuple(
        grade(table.view, action, helped=number in record.helped, counted=record.counted)
        for number, (table, action) in enumerate(record.decisions())
    )
    shortfall = sum(each.advice.shortfall * each.view.bet for each in grades)
    rules, shoe, spots = record.rules, record.shoe, len(record.wagers) + len(record.company)
    edge = shoe_edge(rules, shoe, spots)
    side_cost = sum(
        stake * side_edge(pay_table, rules, shoe, spots, place)
        for place, wager in enumerate(record.wagers, record.place)
        for pay_table, stake in wager.side
    )
    bets = -edge * (record.bet - record.limits.minimum) if record.counted else None
    return RoundGrade(grades, -edge * record.bet - shortfall - side_cost, bets, -side_cost)
