"""How a bet changes the chance to finish first.

It is an estimate. This hand's results come from a small table of how two hands fare against one
dealer, tilted by each entrant's edge. The hands after it are summed up by a normal curve.
"""

import math
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

_NETS = (-1, 0, 1, 2)
"""A hand's results, in bets. Lost doubles count as losses, and blackjacks as wins of 1 or 2."""
_DEALERS = (
    (0.28, (0.10, 0.00, 0.78, 0.12)),
    (0.28, (0.40, 0.20, 0.34, 0.06)),
    (0.44, (0.81, 0.07, 0.10, 0.02)),
)
"""A dealer who busts, ends low or ends high: the chance of that, and then of each result."""
_SWING = 1.2
"""The standard deviation of one hand's change in a lead, in units of the larger top bet."""


class Standing(NamedTuple):
    """One entrant's chips, bets and edge before a hand, as an observer sees them."""

    name: str
    chips: int
    bets: tuple[int, ...]
    """The bets that they may choose from, or only the one that they have made."""
    top_bet: int
    edge: float
    """Their edge on this hand."""
    to_come: float
    """The cents that they can expect from the later hands."""
    sharp: bool = False
    """Whether they reply to a bet with their best one."""


class Standings(NamedTuple):
    own: Standing
    others: tuple[Standing, ...]
    hands_left: int
    """The hands left, including this one."""

    @property
    def leader(self) -> Standing:
        """The best placed of the others."""
        return max(self.others, key=lambda other: other.chips)

    @property
    def lead(self) -> int:
        return self.own.chips - self.leader.chips


@lru_cache(maxsize=256)
def bet_chances(standings: Standings) -> dict[int, float]:
    """The chance to finish first after each bet that may be made."""
    return {bet: _chance(standings, bet) for bet in standings.own.bets}


def best_bet(standings: Standings) -> int:
    """The best bet. A tie goes to the largest with an edge, and to the smallest without."""
    chances, way = bet_chances(standings), math.copysign(1, standings.own.edge)
    return max(chances, key=lambda bet: (round(chances[bet], 6), way * bet))


def _chance(standings: Standings, bet: int) -> float:
    chances, _ = _results(round(standings.own.edge, 2), 0)
    beats = []
    for other in standings.others:
        answers = [_beats(standings, bet, other, theirs) for theirs in other.bets]
        if other.sharp:
            answers = [min(answers, key=lambda each: math.fsum(map(float.__mul__, chances, each)))]
        beats.append(map(fmean, zip(*answers, strict=True)))
    return sum(map(math.prod, zip(chances, *beats, strict=True)))


def _beats(standings: Standings, bet: int, other: Standing, theirs: int) -> list[float]:
    """The chance to finish ahead of one entrant, after each result of the observer's hand."""
    own = standings.own
    _, given = _results(round(own.edge, 2), round(other.edge, 2))
    lead = own.chips - other.chips + own.to_come - other.to_come
    # With no later hands the curve is a step, on which a tie counts for half.
    spread = _SWING * max(own.top_bet, other.top_bet) * math.sqrt(2 * standings.hands_left - 2) or 1
    return [
        sum(
            chance * math.erfc((theirs * their_net - bet * net - lead) / spread) / 2
            for their_net, chance in zip(_NETS, row, strict=True)
        )
        for net, row in zip(_NETS, given, strict=True)
    ]


@lru_cache(maxsize=4096)
def _results(edge: float, their_edge: float) -> tuple[list[float], list[list[float]]]:
    """The chance of each result of one hand, and given that, of each result of another."""
    places = range(len(_NETS))
    tilted = [(chance, _tilt(each, edge), _tilt(each, their_edge)) for chance, each in _DEALERS]
    both = [
        [sum(chance * own[i] * theirs[j] for chance, own, theirs in tilted) for j in places]
        for i in places
    ]
    return [sum(row) for row in both], [[each / sum(row) for each in row] for row in both]


def _tilt(chances: tuple[float, ...], edge: float) -> tuple[float, ...]:
    """A hand's chances, shifted to give it an edge.

    Half of a positive edge comes from losses that become wins, and half from wins that pay double.
    A negative edge turns wins into losses. About half of all hands are lost, and two fifths won.
    """
    loss, push, win, big_win = chances
    saved = min(edge / 2, 0.4) * loss if edge > 0 else max(edge / 0.7, -0.9) * win
    raised = min(max(edge, 0), 0.9) * (win + saved)
    return loss - saved, push, win + saved - raised, big_win + raised
