"""How computer players play a hand, from a view and the table's chart, and how they bet."""

import random
from collections.abc import Callable
from typing import NamedTuple, Protocol

from game.core import ACE, TEN, Action, View
from game.core.rules import DEALER_STOP
from game.counting import HI_LO
from game.odds.chart import Chart


class Habit(Protocol):
    def __call__(self, view: View, chart: Chart) -> Action: ...


_SAFE_TOTAL = 11
"""The highest hard total that no card can bust."""
_HUNCH_CHANCE = 0.25
_INSURANCE_INDEX = 3
_STANDING_INDICES = {(16, TEN): 0, (15, TEN): 4, (12, 3): 2, (12, 2): 3}
"""The Hi-Lo counts from which a counter stands on these hard totals: Don Schlesinger's figures."""


def by_the_book(view: View, chart: Chart) -> Action:
    return chart(view)


def never_busts(view: View, chart: Chart) -> Action:
    """By the book, but never a card that could bust the hand, and always insured."""
    action = chart(view)
    risky = not view.total.soft and view.total.points > _SAFE_TOTAL
    if risky and action in (Action.HIT, Action.DOUBLE):
        return Action.STAND
    return _first_legal(view, Action.INSURE, action)


def copies_the_dealer(view: View, chart: Chart) -> Action:
    draws = not view.rules.dealer_stops(view.total)
    return _first_legal(view, Action.DECLINE, Action.HIT if draws else Action.STAND, Action.STAND)


def plays_hunches(view: View, chart: Chart) -> Action:
    """Mostly by the book. The randomness is seeded by the view, so it repeats."""
    action, total = chart(view), view.total
    if random.Random(f"{view.face_up} {view.unseen}").random() >= _HUNCH_CHANCE:
        return action
    if view.is_insurance:
        return _first_legal(view, Action.INSURE, action)
    if view.hand.pair not in (None, TEN) and action is not Action.SPLIT:
        return _first_legal(view, Action.SPLIT, action)
    if total.soft or total.points <= _SAFE_TOTAL:
        bold = action is Action.HIT and view.up != ACE
        return _first_legal(view, Action.DOUBLE, action) if bold else action
    if total.points >= DEALER_STOP:
        return action
    return _first_legal(view, Action.STAND if action is Action.HIT else Action.HIT, action)


def counts_cards(view: View, chart: Chart) -> Action:
    """By the book, with insurance and a few stiff hands played by the Hi-Lo count."""
    action, count = chart(view), HI_LO.count_with(view.unseen)
    if view.is_insurance and count >= _INSURANCE_INDEX:
        return _first_legal(view, Action.INSURE, action)
    index = _STANDING_INDICES.get((view.total.points, view.up))
    if action is Action.HIT and not view.total.soft and index is not None and count >= index:
        return Action.STAND
    return action


def _first_legal(view: View, *actions: Action) -> Action:
    return next(action for action in actions if action in view.legal)


_MOST_UNITS = 8


class BetContext(NamedTuple):
    """What a computer player knows when choosing a bet."""

    units: int
    """Their last bet."""
    net: int
    """The result of that bet, in cents."""
    true_count: int
    """By Hi-Lo, of the shoe that will be dealt."""


BettingStyle = Callable[[BetContext], int]
"""Gives the next bet, in units of the player's smallest."""


def flat(_: BetContext) -> int:
    return 1


def presses_wins(context: BetContext) -> int:
    return _progression(context, goes_on=context.net > 0)


def chases_losses(context: BetContext) -> int:
    return _progression(context, goes_on=context.net < 0)


def follows_the_count(context: BetContext) -> int:
    return min(max(1, 2 * (context.true_count - 1)), _MOST_UNITS)


def _progression(context: BetContext, *, goes_on: bool) -> int:
    """Double the bet while the streak lasts, up to `_MOST_UNITS`. A push keeps the bet."""
    if not context.net:
        return context.units
    return 2 * context.units if goes_on and context.units < _MOST_UNITS else 1
