"""The rest of a spot's turn as a table of steps, each from one awaited card to the next."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

import numpy as np

from game.core import PLAYS, UNIT, VALUES, Action, DealerResult, Rules, Spot, card_of, payoff
from game.odds.chart import Chart
from game.odds.method.holdings import Floats, Ints

DONE = 0
"""The step at which the spot has finished."""

_BASE = 32
"""Split hands win or lose at most 8 bets together, so one digit holds each dealer result's sum."""
_PLACES = _BASE ** np.arange(len(DealerResult))


class Steps(NamedTuple):
    """A chart leaves one option after each card. The best play has several to choose from."""

    first: int
    after: Ints
    """[step, value, option]: the step that follows."""
    winnings: Ints
    """[step, value, option]: the payoffs of the hands that finish on the way, packed to add up."""


def unpacked(winnings: Ints) -> Floats:
    """[..., result], in initial bets."""
    middle = _BASE // 2
    digits = (winnings + middle * _PLACES.sum())[..., None] // _PLACES % _BASE
    bets: Floats = digits - float(middle)
    return bets


def steps_from(start: Spot, rules: Rules, up: int, chart: Chart | None) -> Steps:
    """Ask the core what follows each card, from a spot that awaits one or has finished."""
    numbers: dict[Hashable, int] = {}
    found: list[Spot] = []

    def number(spot: Spot) -> int:
        if spot.finished:
            return DONE
        key = spot.key(rules, drawing=True)
        if key not in numbers:
            found.append(spot)
            numbers[key] = len(found)
        return numbers[key]

    def winnings(before: Spot, after: Spot) -> int:
        return sum(
            payoff(rules, hand, result) // UNIT * _BASE**result
            for hand in after.hands[before.active : after.active]
            for result in DealerResult
        )

    first, width = number(start), 1 if chart else len(PLAYS) - 1
    table = [[[(DONE, 0)] * width] * len(VALUES)]
    for spot in found:
        options = (_options(spot.take(card_of(value)), rules, up, chart) for value in VALUES)
        rows = ([(number(after), winnings(spot, after)) for after in each] for each in options)
        table.append([(row * width)[:width] for row in rows])
    both = np.array(table)
    return Steps(first, both[..., 0], both[..., 1])


def played(spot: Spot, action: Action, rules: Rules) -> Spot:
    """The spot after an action: it awaits a card, or has finished."""
    return spot.play(action).moved_on(rules)


def _options(spot: Spot, rules: Rules, up: int, chart: Chart | None) -> Iterator[Spot]:
    spot = spot.moved_on(rules)
    if spot.finished or spot.wants_card:
        yield spot
        return
    legal = spot.hand.legal_actions(rules, len(spot.hands), up)
    actions = [chart.action(spot.hand, up, legal)] if chart else [a for a in PLAYS if a in legal]
    for action in actions:
        yield played(spot, action, rules)
