"""What follows an action: the player's cards are dealt forward, and the worth gathered back."""

from typing import NamedTuple

import numpy as np

from game.core import VALUES, Action
from game.odds.chart import Chart
from game.odds.method.holdings import Flags, Floats, Ints, distinct_rows
from game.odds.method.payoffs import payoffs
from game.odds.position import Position
from game.odds.refill.dealer import dealer_chances
from game.odds.refill.steps import DONE, Steps, played, steps_from, unpacked
from game.odds.refill.supply import IN_SHOE, Supply

MOST_BRANCHES = 3_000_000
"""The most ways to take a card and play on that are followed for one price. Only splits need it."""

_ONE = np.vstack([np.zeros(len(VALUES), np.intp), np.eye(len(VALUES), dtype=np.intp)])
"""[value, value]: the counts of one card, or of none for `IN_SHOE`."""


class Outlook(NamedTuple):
    dealer: Floats
    """[result]: its chance, before any peek."""
    worth: float
    """Of all the spot's hands."""


class _States(NamedTuple):
    """The ways in which the spot can have drawn a certain number of cards."""

    gone: Ints
    """[state, value]: the cards drawn, and the hole card if it is known."""
    hole: Ints
    """[state]: the hole card's value, or `IN_SHOE`."""
    step: Ints
    """[state]: how far the spot's turn has come, as one of its `Steps`."""
    winnings: Ints
    """[state]: the packed payoffs of the hands that it has finished."""

    def where(self, chosen: Flags) -> "_States":
        return _States(*(column[chosen] for column in self))


class _Draws(NamedTuple):
    """How the states with so many cards lead to those with one more."""

    done: Flags
    """[state]"""
    source: Ints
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
    rules, up, supply = position.rules, position.up, Supply(position)
    start = played(position.spot, action, rules)
    steps, hole = steps_from(start, rules, up, chart), np.array([position.hole or IN_SHOE])
    states = _States(_ONE[hole], hole, np.array([steps.first]), np.array([0]))
    draws, ends, count = [], [], 0
    while len(states.step):
        count += np.count_nonzero(states.step != DONE) * steps.after[DONE].size
        if count > MOST_BRANCHES:
            return None
        ends.append(states.where(states.step == DONE))
        drawn, states = _deal(states, steps, supply, hole_card=rules.hole_card)
        draws.append(drawn)

    last = _States(*map(np.concatenate, zip(*ends, strict=True)))
    dealer = dealer_chances(rules, up, supply, last.gone, last.hole)
    pays = unpacked(last.winnings) + sum(payoffs(rules, h) for h in start.hands[: start.active])
    *chances, worth = _gather(draws, np.column_stack([dealer, (dealer * pays) @ live]))
    return Outlook(np.array(chances), float(worth))


def _deal(
    states: _States, steps: Steps, supply: Supply, *, hole_card: bool
) -> tuple[_Draws, _States]:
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
    # States are one if they agree in everything. Each part is numbered first, to keep keys small.
    _, cards = distinct_rows(np.column_stack([gone, hole]))
    _, progress = np.unique(next_winnings * len(steps.after) + next_step, return_inverse=True)
    keys = progress.reshape(next_step.shape) * len(cards) + cards[:, None]
    _, firsts, after = np.unique(keys, return_index=True, return_inverse=True)
    draw = firsts // keys.shape[1]
    drawn = _Draws(done, np.flatnonzero(~done)[source], chance, after.reshape(keys.shape))
    return drawn, _States(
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
