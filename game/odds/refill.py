"""Exact odds where the shoe may run out in mid-round, and be refilled from the discards.

The order of the cards now matters, so the round is dealt forward, in every possible way at once,
and its worth is then summed backward. The hole card stays in the shoe as if the dealer drew it
later, until the player wants a card and it is the only one left.
"""

from collections.abc import Hashable, Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.core import DECK, PLAYS, UNIT, VALUES, Action, DealerResult, Rules, Spot, card_of, payoff
from game.core.cards import counts_of
from game.odds.chart import Chart
from game.odds.method.dealer import DRAWS, sample_results
from game.odds.method.holdings import (
    AFTER,
    COUNTS,
    Flags,
    Floats,
    Ints,
    distinct_rows,
    hand_of,
    holding_of,
    per_holding,
)
from game.odds.method.rule_arrays import payoffs
from game.odds.position import Position

IN_SHOE = 0
"""The hole card's value while it is unknown."""


class CardSupply:
    """Where cards come from: the shoe, then the discards, then a fresh deck."""

    def __init__(self, position: Position) -> None:
        self._through = np.cumsum([position.unseen, position.discards, counts_of(DECK)], axis=0)
        self._ends = self._through.sum(axis=1)
        self.in_shoe = int(self._ends[self._ends > 0][0])
        """The number of cards that the hole card was dealt from."""

    def next_from(self, gone: Ints) -> Ints:
        """[..., value]: the cards that the next one comes from, once these are gone."""
        source = np.searchsorted(self._ends[:-1], gone.sum(axis=-1), side="right")
        left: Ints = self._through[source] - gone
        return left


DONE = 0
"""The step at which the spot has finished."""

_BASE = 32
"""Split hands win or lose at most 8 bets together, so one digit holds each dealer result's sum."""
_PLACES = _BASE ** np.arange(len(DealerResult))


class Steps(NamedTuple):
    """The rest of a spot's turn as a table of steps, each from one card to the next.

    A chart has one option after each card, and the best play has several.
    """

    first: int
    after: Ints
    """[step, value, option]: the step that follows."""
    winnings: Ints
    """[step, value, option]: the payoffs of the hands that finish on the way, packed to add up."""


def _unpacked(winnings: Ints) -> Floats:
    """[..., result], in initial bets."""
    middle = _BASE // 2
    digits = (winnings + middle * _PLACES.sum())[..., None] // _PLACES % _BASE
    bets: Floats = digits - float(middle)
    return bets


def _steps_from(start: Spot, rules: Rules, up: int, chart: Chart | None) -> Steps:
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


def _played(spot: Spot, action: Action, rules: Rules) -> Spot:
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
        yield _played(spot, action, rules)


_BATCH = 1024


def _dealer_chances(rules: Rules, up: int, supply: CardSupply, gone: Ints, holes: Ints) -> Floats:
    """[state, result], for states with these cards `gone` and these hole cards."""
    states, places = distinct_rows(np.column_stack([gone, holes]))
    gone, holes = states[:, :-1], states[:, -1]
    chances = np.empty((len(gone), len(DealerResult)))
    for hole in np.unique(holes).tolist():
        held = holding_of(hand_of(up) if hole == IN_SHOE else hand_of(up, hole))
        alike = np.flatnonzero(holes == hole)
        for start in range(0, len(alike), _BATCH):
            batch = alike[start : start + _BATCH]
            chances[batch] = _dealer_from(held, _results(rules), supply, gone[batch]).T
    return chances[places]


def _dealer_from(held: int, results: Ints, supply: CardSupply, gone: Ints) -> Floats:
    """[result, shoe], for a dealer with one holding and each of some shoes."""
    ended = np.zeros((len(DealerResult), len(gone)))
    holdings, chances = np.array([held]), np.ones((1, len(gone)))
    while True:
        ended += (results[holdings] == np.arange(len(DealerResult))[:, None]) @ chances
        draws = (results[holdings] == DRAWS) & chances.any(axis=1)
        holdings, chances = holdings[draws], chances[draws]
        if not len(holdings):
            return ended
        drawn = COUNTS[holdings] - COUNTS[held]
        # These holdings have all drawn as many cards, so any one of them finds the source.
        left = supply.next_from(gone + drawn[0]) + drawn[0]
        chances = chances / (left.sum(axis=1) - drawn[0].sum())
        reached, places = np.unique(AFTER[holdings], return_inverse=True)
        after = np.zeros((len(reached), len(gone)))
        for place, to in enumerate(places.reshape(drawn.shape).T):
            flow = chances * (left[:, place] - drawn[:, place, None])
            busts = results[reached[to]] == DealerResult.BUST
            ended[DealerResult.BUST] += busts @ flow
            after[to[~busts]] += flow[~busts]
        holdings, chances = reached, after


@lru_cache(maxsize=4)
def _results(rules: Rules) -> Ints:
    """[holding]: how a dealer with it has ended, or `DRAWS`. The last is for `BUSTED`."""
    return np.append(per_holding(sample_results(rules)), DealerResult.BUST)


MAX_BRANCHES = 3_000_000
"""The limit on the work for one price. Only a split can reach it."""

_ONE = np.vstack([np.zeros(len(VALUES), np.intp), np.eye(len(VALUES), dtype=np.intp)])
"""[value, value]: the counts of one card, or of none for `IN_SHOE`."""


class ActionOdds(NamedTuple):
    """The dealer's chances and the spot's worth after an action."""

    dealer: Floats
    """[result]: its chance, before any peek."""
    worth: float
    """Of all the spot's hands."""


class _TurnStates(NamedTuple):
    """The states of the spot's turn after a certain number of cards."""

    gone: Ints
    """[state, value]: the cards drawn, and the hole card if it is known."""
    hole: Ints
    """[state]: the hole card's value, or `IN_SHOE`."""
    step: Ints
    """[state]: how far the spot's turn has come, as one of its `Steps`."""
    winnings: Ints
    """[state]: the packed payoffs of the hands that it has finished."""

    def where(self, chosen: Flags) -> "_TurnStates":
        return _TurnStates(*(column[chosen] for column in self))


class _Draws(NamedTuple):
    """The transitions from the states with some number of cards to those with one more."""

    done: Flags
    """[state]"""
    source: Ints
    """[draw]: the state that takes the card."""
    chance: Floats
    """[draw]"""
    after: Ints
    """[draw, option]: the state that follows."""


def action_odds(
    position: Position, action: Action, chart: Chart | None, live: Floats
) -> ActionOdds | None:
    """What follows an action, or None if there are too many ways for it to go on.

    `live` is 1 for the dealer's results that count towards the worth. Nobody else draws.
    """
    rules, up, supply = position.rules, position.up, CardSupply(position)
    start = _played(position.spot, action, rules)
    steps, hole = _steps_from(start, rules, up, chart), np.array([position.hole or IN_SHOE])
    states = _TurnStates(_ONE[hole], hole, np.array([steps.first]), np.array([0]))
    draws, ends, count = [], [], 0
    while len(states.step):
        count += np.count_nonzero(states.step != DONE) * steps.after[DONE].size
        if count > MAX_BRANCHES:
            return None
        ends.append(states.where(states.step == DONE))
        drawn, states = _deal(states, steps, supply, hole_card=rules.hole_card)
        draws.append(drawn)

    last = _TurnStates(*map(np.concatenate, zip(*ends, strict=True)))
    dealer = _dealer_chances(rules, up, supply, last.gone, last.hole)
    pays = _unpacked(last.winnings) + sum(payoffs(rules, h) for h in start.hands[: start.active])
    *chances, worth = _gather(draws, np.column_stack([dealer, (dealer * pays) @ live]))
    return ActionOdds(np.array(chances), float(worth))


def _deal(
    states: _TurnStates, steps: Steps, supply: CardSupply, *, hole_card: bool
) -> tuple[_Draws, _TurnStates]:
    """Give each unfinished state every card that it could get."""
    done = states.step == DONE
    gone, hole, step, winnings = states.where(~done)
    if hole_card:
        alone = (hole == IN_SHOE) & (gone.sum(axis=1) == supply.in_shoe - 1)
        hole = np.where(alone, supply.next_from(gone).argmax(axis=1) + 1, hole)
        gone = gone + _ONE[hole * alone]
    left = supply.next_from(gone)
    source, place = np.nonzero(left)
    chance = left[source, place] / left.sum(axis=1)[source]

    gone, hole = gone[source] + _ONE[place + 1], hole[source]
    next_step = steps.after[step[source], place]
    next_winnings = winnings[source, None] + steps.winnings[step[source], place]
    # Equal states are merged. Each part is numbered first, to keep keys small.
    _, cards = distinct_rows(np.column_stack([gone, hole]))
    _, progress = np.unique(next_winnings * len(steps.after) + next_step, return_inverse=True)
    keys = progress.reshape(next_step.shape) * len(cards) + cards[:, None]
    _, firsts, after = np.unique(keys, return_index=True, return_inverse=True)
    draw = firsts // keys.shape[1]
    drawn = _Draws(done, np.flatnonzero(~done)[source], chance, after.reshape(keys.shape))
    return drawn, _TurnStates(
        gone[draw], hole[draw], next_step.flat[firsts], next_winnings.flat[firsts]
    )


def _gather(draws: list[_Draws], ends: Floats) -> Floats:
    """Average the finished states' figures back to the start. The last figure is the worth."""
    figures = ends[:0]
    for done, source, chance, after in reversed(draws):
        best = after[np.arange(len(after)), figures[after, -1].argmax(axis=1)]
        parts = figures[best] * chance[:, None]
        figures = np.column_stack([np.bincount(source, part, len(done)) for part in parts.T])
        figures = figures.astype(float)  # With nothing to add up, `bincount` gives whole numbers.
        ends, figures[done] = np.split(ends, [len(ends) - done.sum()])
    start: Floats = figures[0]
    return start
