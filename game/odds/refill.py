"""Exact odds where the shoe may run out in mid-round, and be refilled from the discards.

The order of the cards now matters, so the round is dealt forward, in every possible way at once,
and its worth is then gathered backward. The hole card stays in the shoe as if the dealer drew it
later, until the player wants a card and it is the only one left.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.core import DECK, VALUES, Action, DealerResult, Rules, dealer_result
from game.core.cards import counts_of
from game.odds.chart import Chart
from game.odds.holdings import (
    AFTER,
    COUNTS,
    SAMPLES,
    Floats,
    Ints,
    hand_of,
    holding_of,
    per_holding,
)
from game.odds.payoffs import payoffs
from game.odds.position import Position
from game.odds.steps import DONE, Steps, played, steps_from, unpacked

MOST_BRANCHES = 3_000_000
"""The most ways to take a card and play on that are followed for one price. Only splits need it."""

_IN_SHOE = 0
"""In place of the hole card's value, while it could be any of the shoe's."""
_ONE = np.vstack([np.zeros(len(VALUES), np.intp), np.eye(len(VALUES), dtype=np.intp)])
"""[value, value]: the counts of one card, or of none for `_IN_SHOE`."""
_DRAWS = len(DealerResult)
_BATCH = 1024


class Outlook(NamedTuple):
    dealer: Floats
    """[result]: its chance, before any peek."""
    worth: float
    """Of all the spot's hands."""


class _Piles:
    """The shoe, then the discards, then the fresh deck that a table opens when it has neither."""

    def __init__(self, position: Position) -> None:
        self._through = np.cumsum([position.unseen, position.discards, counts_of(DECK)], axis=0)
        self._ends = self._through.sum(axis=1)
        self.in_shoe = int(self._ends[self._ends > 0][0])
        """How many cards the hole card is one of."""

    def next_from(self, gone: Ints) -> Ints:
        """[..., value]: the cards that the next one comes from, once these are gone."""
        pile = np.searchsorted(self._ends[:-1], gone.sum(axis=-1), side="right")
        left: Ints = self._through[pile] - gone
        return left


class _States(NamedTuple):
    """The ways in which the spot can have drawn a certain number of cards."""

    gone: Ints
    """[state, value]: the cards drawn, and the hole card if it is known."""
    hole: Ints
    step: Ints
    winnings: Ints

    def where(self, chosen: np.ndarray) -> "_States":
        return _States(*(column[chosen] for column in self))


class _Level(NamedTuple):
    """How the states with so many cards lead to those with one more."""

    done: np.ndarray
    drawing: Ints
    """[draw]: the state that takes the card."""
    chance: Floats
    """[draw]"""
    after: Ints
    """[draw, option]: the state that follows."""


def outlook(
    position: Position, action: Action, chart: Chart | None, live: Floats
) -> Outlook | None:
    """What follows an action, or None if there are too many ways for it to go on.

    `live` is 1 for the dealer's results that count towards the worth. Nobody else draws.
    """
    rules, up, piles = position.rules, position.up, _Piles(position)
    start = played(position.spot, action, rules)
    steps, hole = steps_from(start, rules, up, chart), np.array([position.hole or _IN_SHOE])
    states = _States(_ONE[hole], hole, np.array([steps.first]), np.array([0]))
    levels, ends, count = [], [], 0
    while len(states.step):
        count += np.count_nonzero(states.step != DONE) * steps.after[DONE].size
        if count > MOST_BRANCHES:
            return None
        ends.append(states.where(states.step == DONE))
        level, states = _deal(states, steps, piles, hole_card=rules.hole_card)
        levels.append(level)

    last = _States(*map(np.concatenate, zip(*ends, strict=True)))
    dealer = _dealer(rules, up, piles, last)
    pays = unpacked(last.winnings) + sum(payoffs(rules, h) for h in start.hands[: start.active])
    *chances, worth = _gather(levels, np.column_stack([dealer, (dealer * pays) @ live]))
    return Outlook(np.array(chances), float(worth))


def _deal(
    states: _States, steps: Steps, piles: _Piles, *, hole_card: bool
) -> tuple[_Level, _States]:
    """Give each unfinished state every card that it could get."""
    done = states.step == DONE
    gone, hole, step, winnings = states.where(~done)
    if hole_card:
        alone = (hole == _IN_SHOE) & (gone.sum(axis=1) == piles.in_shoe - 1)
        hole = np.where(alone, piles.next_from(gone).argmax(axis=1) + 1, hole)
        gone = gone + _ONE[hole * alone]
    left = piles.next_from(gone)
    source, place = np.nonzero(left)
    chance = left[source, place] / left.sum(axis=1)[source]

    gone, hole = gone[source] + _ONE[place + 1], hole[source]
    next_step = steps.after[step[source], place]
    next_winnings = winnings[source, None] + steps.winnings[step[source], place]
    _, cards = _distinct(gone, hole)
    _, progress = np.unique(next_winnings * len(steps.after) + next_step, return_inverse=True)
    keys = progress.reshape(next_step.shape) * len(cards) + cards[:, None]
    _, firsts, after = np.unique(keys, return_index=True, return_inverse=True)
    draw = firsts // keys.shape[1]
    level = _Level(done, np.flatnonzero(~done)[source], chance, after.reshape(keys.shape))
    return level, _States(
        gone[draw], hole[draw], next_step.flat[firsts], next_winnings.flat[firsts]
    )


def _distinct(gone: Ints, hole: Ints) -> tuple[Ints, Ints]:
    """One state for each set of cards and hole card, and each state's place among those."""
    sizes = (*(gone.max(axis=0, initial=0) + 1).tolist(), len(_ONE))
    keys = np.ravel_multi_index((*gone.T, hole), sizes)
    _, firsts, places = np.unique(keys, return_index=True, return_inverse=True)
    return firsts, places


def _gather(levels: list[_Level], ends: Floats) -> Floats:
    """Average the finished states' figures back to the start. The last figure is the worth."""
    figures = ends[:0]
    for done, drawing, chance, after in reversed(levels):
        best = after[np.arange(len(after)), figures[after, -1].argmax(axis=1)]
        parts = figures[best] * chance[:, None]
        figures = np.column_stack([np.bincount(drawing, part, len(done)) for part in parts.T])
        figures = figures.astype(float)  # With nothing to add up, `bincount` gives whole numbers.
        ends, figures[done] = np.split(ends, [len(ends) - done.sum()])
    start: Floats = figures[0]
    return start


def _dealer(rules: Rules, up: int, piles: _Piles, states: _States) -> Floats:
    """[state, result]: the chance of each result, if the dealer plays on from there."""
    firsts, places = _distinct(states.gone, states.hole)
    gone, holes = states.gone[firsts], states.hole[firsts]
    chances = np.empty((len(gone), len(DealerResult)))
    for hole in np.unique(holes).tolist():
        held = holding_of(hand_of(up) if hole == _IN_SHOE else hand_of(up, hole))
        alike = np.flatnonzero(holes == hole)
        for start in range(0, len(alike), _BATCH):
            batch = alike[start : start + _BATCH]
            chances[batch] = _dealer_from(held, _results(rules), piles, gone[batch]).T
    return chances[places]


def _dealer_from(held: int, results: Ints, piles: _Piles, gone: Ints) -> Floats:
    """[result, shoe], for a dealer with one holding and each of some shoes."""
    ended = np.zeros((len(DealerResult), len(gone)))
    holdings, chances = np.array([held]), np.ones((1, len(gone)))
    while True:
        ended += (results[holdings] == np.arange(len(DealerResult))[:, None]) @ chances
        draws = (results[holdings] == _DRAWS) & chances.any(axis=1)
        holdings, chances = holdings[draws], chances[draws]
        if not len(holdings):
            return ended
        drawn = COUNTS[holdings] - COUNTS[held]
        # These holdings have all drawn as many cards, so any one of them finds the pile.
        left = piles.next_from(gone + drawn[0]) + drawn[0]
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
    """[holding]: how a dealer with it has ended, or `_DRAWS`. The last is for `BUSTED`."""
    results = (dealer_result(rules, hand.total, len(hand.cards)) for hand in SAMPLES)
    ends = per_holding([_DRAWS if result is None else result for result in results])
    return np.append(ends, DealerResult.BUST)
