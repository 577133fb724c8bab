"""The core's `Round` under a chart, explored into the arrays that the kernel walks."""

from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from analysis.simulator import kernel
from game.core import VALUES, Action, DealerResult, Hand, Phase, Round, Rules, card_of, payoff
from game.odds.chart import Chart

_CARDS = tuple(card_of(value) for value in VALUES)
_START = 0


class Automaton(NamedTuple):
    """Cards are numbered from 0 for an ace, and a round's label is its score on two cards."""

    moves: kernel.Moves
    gains: kernel.Gains


@lru_cache(maxsize=4)
def build(rules: Rules, chart: Chart) -> Automaton:
    targets, gains = _with_hole_cards(*_Explorer(rules, chart).explore())
    distinct, numbers = np.unique(gains, return_inverse=True)
    assert len(distinct) <= 2**kernel.GAIN_BITS
    moves = targets * len(_CARDS) << kernel.GAIN_BITS | numbers.reshape(targets.shape)
    return Automaton(moves.astype(np.uint32).ravel(), distinct)


class _Explorer:
    """Finds each round that waits for a card, as one state for all rounds with the same key.

    The key leaves out the hole card. A round about to turn it is a state too, whose "card" is the
    one that it turns.
    """

    def __init__(self, rules: Rules, chart: Chart) -> None:
        self._rules, self._chart = rules, chart
        self._states = [Round(rules)]
        self._arrivals: dict[Hashable, tuple[int, int]] = {self._states[_START].key(): (_START, 0)}
        self._payoffs: dict[Hashable, int] = {}

    def explore(self) -> tuple[list[Round], NDArray[np.int64], kernel.Gains]:
        """The states, and for each one and each card the next state and the gain."""
        steps = []
        for state in self._states:  # The list grows as new states turn up.
            for card in _CARDS:
                turning = state.phase is Phase.REVEAL
                after = state._replace(hole=card).reveal() if turning else state.take(card)
                steps.append(self._step(state, after))
        targets = np.array([target for target, _ in steps], np.int64)
        gains = np.array([gain % 2**64 for _, gain in steps], np.uint64)
        return self._states, targets.reshape(-1, len(_CARDS)), gains.reshape(-1, len(_CARDS))

    def _step(self, before: Round, after: Round) -> tuple[int, int]:
        """The state that one step leads to, once the chart has decided, and the gain on the way."""
        if after.phase is Phase.INSURANCE:  # Not remembered by key: the peek needs the hole card.
            after = after.play(Action.DECLINE)
        if after.phase is Phase.PEEK:
            after = after.peek()
        key = after.key()
        if key not in self._arrivals:
            self._arrivals[key] = self._arrive(after)
        target, gain = self._arrivals[key]
        (old,), (new,) = before.spots, after.spots
        for hand in new.hands[old.active : new.active]:
            gain += self._payoff(hand)
        first = new.hands[0]
        if len(old.hands[0].cards) < len(first.cards) == 2 and not first.from_split:
            gain += kernel.gain(label=first.total.points)
        return target, gain

    def _arrive(self, state: Round) -> tuple[int, int]:
        if state.phase is Phase.OVER:
            return _START, kernel.gain(ending=state.dealer_result)
        if state.phase is Phase.PLAY:
            action = self._chart.action(state.hand, state.up, state.legal_actions)
            return self._step(state, state.play(action))
        self._states.append(state)
        return len(self._states) - 1, 0

    def _payoff(self, hand: Hand) -> int:
        """What a finished hand gains under each of the dealer's results."""
        key = (hand.total, hand.bets, hand.surrendered, hand.is_natural(self._rules))
        if key not in self._payoffs:
            nets = [payoff(self._rules, hand, result) for result in DealerResult]
            self._payoffs[key] = kernel.gain(nets)
        return self._payoffs[key]


def _with_hole_cards(
    states: list[Round], targets: NDArray[np.int64], gains: kernel.Gains
) -> tuple[NDArray[np.int64], kernel.Gains]:
    """Copy each state that has a hole card once per value, so that every step draws a card."""
    cards = np.arange(len(_CARDS))
    holds = np.array([state.hole is not None for state in states])
    deals = np.array([state.phase is Phase.HOLE_CARD for state in states])
    turns = np.array([state.phase is Phase.REVEAL for state in states])

    original, hole = np.nonzero(~turns[:, None] & (holds[:, None] | (cards == 0)))
    copy_of = np.zeros_like(targets)
    copy_of[original, hole] = np.arange(len(original))

    # Each array now has a row for each copy and a column for each card drawn.
    after, gained = targets[original], gains[original]
    held = np.where(deals[original, None], cards, hole[:, None])
    gained += np.where(turns[after], gains[after, held], 0)
    after = np.where(turns[after], targets[after, held], after)
    return copy_of[after, np.where(holds[after], held, 0)], gained
