"""How rivals bet in a match. Each sees the standings and their own past hands, and no card."""

import random
from collections.abc import Callable
from typing import NamedTuple

from game.core.money import DOLLAR
from game.tour.standings import Standings

CHIP = DOLLAR
"""The least by which one bet can differ from another."""

WHIMS = tuple(dollars * DOLLAR for dollars in (10, 20, 50, 100, 200))
"""The bets of a rival who bets on a whim. Each is as likely as the next."""

_CUSHION = 5
"""The lead, in minimum bets, that a chaser aims for before the last hand."""
_MOST_TRIES = 4
"""A chaser keeps chips for a try on each hand that is left, up to so many."""


class Past(NamedTuple):
    """An entrant's last hand."""

    bet: int = 0
    net: int = 0


class Style(NamedTuple):
    tell: str
    """What a watchful player would notice."""
    bet: Callable[[Standings, Past], int]


def _progression(first: int, doubles_after: int) -> Callable[[Standings, Past], int]:
    """Start from `first` minimums, and double after each result of this sign."""

    def bet(standings: Standings, past: Past) -> int:
        if past.bet and past.net * doubles_after >= 0:
            return past.bet * (2 if past.net else 1)
        return first * standings.limits.minimum

    return bet


def _whim(standings: Standings, _: Past) -> int:
    """It comes from their own chips, so that no bet of the player's can steer it."""
    source = random.Random(f"{standings.own.chips} {standings.hands_left}")
    return source.choice(WHIMS)


def _echo(standings: Standings, _: Past) -> int:
    return (
        max((other.bet or 0 for other in standings.others), default=0) or standings.own.chips // 20
    )


def _leap(standings: Standings, _: Past) -> int:
    return 2 * standings.limits.minimum + max(0, -standings.lead)


STYLES = {
    "timid": Style("bets the minimum", lambda standings, _: standings.limits.minimum),
    "steady": Style("bets a tenth of the stack", lambda standings, _: standings.own.chips // 10),
    "presses": Style("doubles the bet after a win", _progression(5, doubles_after=1)),
    "chases": Style("doubles the bet after a loss", _progression(2, doubles_after=-1)),
    "whims": Style("bets up to $200 on a whim", _whim),
    "leaps": Style("bets the gap to the lead, plus $20", _leap),
    "echoes": Style("matches the biggest bet so far", _echo),
}


def sharp_bet(standings: Standings) -> int:
    """A tournament player's bet, judged against the entrant who is the greatest threat.

    Hands at one table mostly win together or lose together, so the aim is to lead in both cases.
    """
    threat = standings.threat
    lead, theirs = standings.own.chips - threat.chips, standings.likely_bet(threat)
    if lead > 0:
        return _leading(lead, theirs, answering=threat.bet is not None)
    return _chasing(standings, -lead, theirs)


def _leading(lead: int, theirs: int, *, answering: bool) -> int:
    """Cover the chaser's bet. If theirs is still to come, hold back a chip more than they have."""
    covers_win, covers_double = (times * theirs - lead + CHIP for times in (1, 2))
    beats_push, beats_loss = lead - CHIP, lead + theirs - CHIP
    return min(covers_double, beats_loss if answering and covers_win > beats_push else beats_push)


def _chasing(standings: Standings, gap: int, theirs: int) -> int:
    """Hold back a chip more than a leader who has bet big. Failing that, bet to pass their win."""
    least, chips = standings.limits.minimum, standings.own.chips
    holds_back = theirs - gap - CHIP
    # A small bet held back loses to a push or a surrender, so it is better to pass if one can.
    can_pass = gap + theirs < standings.most(standings.own)
    if standings.threat.bet and holds_back >= least and (holds_back > gap or not can_pass):
        return holds_back if standings.hands_left == 1 else least
    if standings.hands_left == 1:
        return chips
    return min(gap + theirs + _CUSHION * least, chips // min(standings.hands_left, _MOST_TRIES))
