"""The rivals' remarks in a match. They follow what has happened, and never repeat a line."""

from collections.abc import Iterator, Mapping

from game.casino.talk import Remark
from game.tour.adviser import PlayTurn, charts_play
from game.tour.lines import TALK, Occasion
from game.tour.match import Match
from game.tour.terms import YOU, Kind


class MatchTalk:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._said: set[str] = set()
        self._last_spoke = -2

    def remark(self) -> Remark | None:
        """A remark on the current or last hand, if any. A heat's rivals speak less often."""
        match = self._match
        hand = len(match.bets)
        if match.over or hand - self._last_spoke < 1 + (match.terms.kind is Kind.HEAT):
            return None
        for occasion, speaker in _occasions(match):
            for line in TALK[speaker][occasion]:
                if line not in self._said:
                    self._said.add(line)
                    self._last_spoke = hand
                    return Remark(speaker, line)
        return None


def leader(chips: Mapping[str, int]) -> str | None:
    """The entrant with the most chips, or None if the lead is shared."""
    first, second, *_ = sorted(chips, key=lambda name: -chips[name])
    return first if chips[first] > chips[second] else None


def _occasions(match: Match) -> Iterator[tuple[Occasion, str]]:
    if not match.bets:
        return
    rival = next(name for name in match.ranking if name != YOU)
    if match.table.in_round:
        for name, bet in match.bets[-1].items():
            if match.chips[name] - bet < match.terms.bets[0]:
                yield (Occasion.YOUR_ALL_IN, rival) if name == YOU else (Occasion.ALL_IN, name)
        return
    before, now = match.history[-2:]
    was, leads = leader(before), leader(now)
    if leads and leads != was and leads != YOU:
        yield Occasion.LEADS, leads
    elif was and leads == YOU != was:
        yield Occasion.PASSED, was
    odd = (
        isinstance(asked, PlayTurn) and answer is not charts_play(asked)
        for hand, asked, answer, _ in match.decisions
        if hand == match.played
    )
    if now[YOU] > before[YOU] and any(odd):
        yield Occasion.PUZZLED, rival
