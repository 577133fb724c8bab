"""Table talk: occasional remarks on what happened, with no line repeated in a visit."""

import random
from typing import NamedTuple

from game.casino.lines import LINES
from game.casino.moments import Moment, Topic, moments
from game.core import Table

_QUIET_ROUNDS = 2
"""The fewest rounds between two remarks."""
_CHANCES = {Topic.BLAME: 0.9, Topic.WON: 0.08, Topic.LOST: 0.08, Topic.DEALER_BUST: 0.25}
_USUAL_CHANCE = 0.5
_NO_BLAME = (
    "On average {whose} hit cost {loser} nothing at all. Nobody knows the next card, so the dealer "
    "busts just as often whether others hit or stand."
)


class Remark(NamedTuple):
    speaker: str
    line: str
    coach: str = ""
    """The coach's reply, if any."""


class Talk:
    """The talk of one visit to a table."""

    def __init__(self, source: random.Random) -> None:
        self._source = source
        self._said: set[str] = set()
        self._silence = _QUIET_ROUNDS
        self._coach_has_spoken = False

    def on_arrival(self, name: str) -> Remark | None:
        return self._say(Moment(Topic.ARRIVING, name))

    def on_round(self, table: Table) -> Remark | None:
        """A remark on the most interesting event of the finished round, or None."""
        self._silence += 1
        if self._silence <= _QUIET_ROUNDS:
            return None
        fresh = [moment for moment in moments(table) if self._unsaid(moment)]
        if not fresh:
            return None
        self._source.shuffle(fresh)
        moment = min(fresh, key=lambda each: each.topic.value)
        speaks = self._source.random() < _CHANCES.get(moment.topic, _USUAL_CHANCE)
        return self._say(moment) if speaks else None

    def _unsaid(self, moment: Moment) -> list[str]:
        lines = LINES.get(moment.speaker, {}).get(moment.topic, ())
        return [line for line in lines if line not in self._said]

    def _say(self, moment: Moment) -> Remark | None:
        if not (lines := self._unsaid(moment)):
            return None
        line = self._source.choice(lines)
        self._said.add(line)
        self._silence = 0
        culprit = moment.culprit.capitalize() if moment.culprit else None
        coach = ""
        if moment.topic is Topic.BLAME and not self._coach_has_spoken:
            self._coach_has_spoken = True
            coach = _NO_BLAME.format(
                whose=f"{culprit}'s" if culprit else "your", loser=moment.speaker.capitalize()
            )
        return Remark(moment.speaker, line.format(who=culprit or "You"), coach)
