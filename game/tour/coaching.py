"""The coach in a match, where the aim is to finish first and not to win the most."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from game import odds
from game.coach import Advice, Grade, Verdict, advice_for, grade
from game.coach.reasons import DOING, TIE, percent
from game.core import Action, Record, View
from game.tour.chances import play_chances
from game.tour.match import hands_left_at
from game.tour.rivals import demanded
from game.tour.standings import Standings

_SEEN = 0.01
"""The least gain in the chance to finish first that earns praise."""


class Judgement(NamedTuple):
    grade: Grade
    chances: dict[Action, float]
    """The chance to finish first after each legal action."""
    last_hand: bool

    @property
    def gain(self) -> float:
        """What the play added to the chance that the chart's play gives."""
        return self.chances[self.grade.played] - self.chances[self.grade.advice.action]

    @property
    def excused(self) -> bool:
        """Whether it left the chart, and gave up nothing of the chance to finish first."""
        played, advised = self.grade.played, self.grade.advice.action
        standard = self.chances[advised] if self.last_hand else max(self.chances.values())
        return played is not advised and self.chances[played] >= standard - TIE

    @property
    def bold(self) -> bool:
        """Whether it left the chart for a gain that can be seen."""
        return self.excused and self.gain >= min(_SEEN, self.chances[self.grade.played] / 2) > TIE

    @property
    def sound(self) -> bool:
        return self.grade.verdict is not Verdict.MISTAKE or self.excused

    @property
    def earns_credit(self) -> bool:
        """Help earns none, and nor does a slip that happened not to matter."""
        return self.grade.counts and (self.grade.verdict is not Verdict.MISTAKE or self.bold)

    @property
    def missed(self) -> Action | None:
        """The play that the standings demanded, if it was neither the chart's nor the player's."""
        usual = (self.grade.played, self.grade.advice.action)
        best = {demanded(self.chances, action) for action in usual}
        return best.pop() if self.last_hand and best.isdisjoint(usual) else None

    @property
    def verdict(self) -> Verdict:
        if self.sound and self.missed:
            return Verdict.CLOSE
        if self.excused:
            return Verdict.BETTER if self.bold else Verdict.CLOSE
        return self.grade.verdict

    @property
    def comment(self) -> str:
        played, advised = self.grade.played, self.grade.advice.action
        if self.missed:
            return f"The standings asked for more. {_beside(self.chances, self.missed, played)}"
        if not self.excused:
            return self.grade.comment
        if not self.bold:
            return f"The chart says {advised}, but {DOING[played]} was as likely to win the match."
        figures = _beside(self.chances, played, advised)
        return f"Well played: the chart says {advised}, but the standings come first. {figures}"


def _beside(chances: dict[Action, float], better: Action, worse: Action) -> str:
    return (
        f"The chance to finish first is {percent(chances[better])} by {DOING[better]}, "
        f"and {percent(chances[worse])} by {DOING[worse]}."
    )


@lru_cache(maxsize=64)
def _chances(view: View, standings: Standings) -> dict[Action, float]:
    return play_chances(view, standings, odds.basic_chart(view.rules))


def match_advice(view: View, standings: Standings) -> Advice:
    """The chart's advice, unless the standings demand another play of a last hand.

    Before that the chances are estimates: good enough to excuse a play, but not to call for one.
    """
    advice, chances = advice_for(view), _chances(view, standings)
    best = demanded(chances, advice.action)
    if best is advice.action or standings.hands_left > 1:
        return advice
    rule = f"The chart says {advice.action}, but the standings say {best}."
    reason = f"{rule} {_beside(chances, best, advice.action)}"
    return advice._replace(action=best, rule=rule, reason=reason)


@lru_cache(maxsize=32)
def judge(record: Record, hands_left: int) -> tuple[Judgement, ...]:
    """The player's decisions in one hand, as far as it has gone."""
    standings = Standings.of(record, hands_left)
    return tuple(
        Judgement(
            grade(table.view, action, helped=number in record.helped),
            _chances(table.view, standings),
            last_hand=hands_left == 1,
        )
        for number, (table, action) in enumerate(record.decisions())
    )


def judge_hands(records: tuple[Record, ...]) -> list[tuple[Judgement, ...]]:
    """The same for each hand of a match."""
    return [judge(record, hands_left_at(played)) for played, record in enumerate(records)]


def toward_clean_play(judgements: Iterable[Judgement]) -> list[bool]:
    """True for each decision that adds to a run of clean play, and False for each that ends it."""
    return [each.sound for each in judgements if each.earns_credit or not each.sound]
