"""Builds an automaton by visiting every state of the core's `Round`, for one player.

That serves a full table too: each player has their own round, over the same dealer's cards.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from graphlib import TopologicalSorter
from itertools import chain
from typing import NamedTuple

import numpy as np

from analysis.simulator.automaton import Automaton
from analysis.simulator.kernel import tables
from game.core import (
    UNIT,
    VALUES,
    Action,
    Card,
    DealerResult,
    Hand,
    Phase,
    Round,
    Rules,
    Spot,
    Total,
    card_of,
    payoff,
)
from game.core.outcomes import insurance_payoff
from game.core.round import DECISION_PHASES
from game.odds.assumptions import UnsupportedRules, check_keys, dealer_results

Choices = Callable[[Round], Sequence[Action]]
"""What each strategy would do about a decision. Rounds with equal keys must get equal answers."""
_Step = tuple[int, int, int]
"""The next state, the payoff, and the bets that are added to the stake."""

_OVER = -1
_CARDS = tuple(card_of(value) for value in VALUES)
_KINDS = {
    Phase.DEALER_CARD: tables.OPEN,
    Phase.HOLE_CARD: tables.HIDE,
    Phase.PEEK: tables.LOOK,
    Phase.REVEAL: tables.SHOW,
}


class _Stage(NamedTuple):
    """A part of the round that every player finishes before anybody starts the next."""

    phase: Phase
    dealing: bool
    up_card_shows: bool

    @classmethod
    def of(cls, state: Round) -> "_Stage":
        phase = Phase.PLAYER_CARD if state.phase is Phase.PLAY else state.phase
        return cls(phase, state.dealing, bool(state.dealer.cards))


def explore(rules: Rules, choices: Choices, *, by_length: bool = False) -> Automaton:
    """The automaton of these rules and choices. Cards are numbered from 0 for an ace.

    A round's label is its two-card total. `by_length` separates hands with different numbers of
    cards, even if their keys are equal.
    """
    check_keys(rules)
    explorer = _Explorer(rules, choices, by_length)
    rows = [explorer.steps_from(state) for state in explorer.states]  # The list grows meanwhile.
    return _in_stages(explorer.states, rows)


class _Explorer:
    def __init__(self, rules: Rules, choices: Choices, by_length: bool) -> None:
        self._rules, self._choices, self._by_length = rules, choices, by_length
        self.states = [Round(rules)]
        """One sample round for each key."""
        self._arrivals: dict[Hashable, tuple[int, int]] = {}
        self._settings = defaultdict[Hashable, dict[Hashable, tuple[int, int]]](dict)
        self._fates = defaultdict[Hashable, dict[Hashable, tuple[Hashable, int]]](dict)
        self._payoffs: dict[Hashable, int] = {}
        self._endings = dealer_results(rules)
        if len(self._endings) > tables.MOST_ENDINGS:
            raise UnsupportedRules(
                "simulator", f"a dealer's hand ends in at most {tables.MOST_ENDINGS} ways"
            )
        insurance = [insurance_payoff(end is DealerResult.NATURAL) for end in self._endings]
        self._insurance = tables.payoff(insurance)
        self._room = tables.NETS[-1] - max(map(abs, insurance))
        """The most that a round's hands may win or lose."""

    def steps_from(self, state: Round) -> list[_Step]:
        """A step for each card, or for each strategy if the state is a decision."""
        if state.phase is Phase.PLAYER_CARD and not state.dealing:
            return self._draws(state)
        if state.phase not in DECISION_PHASES:
            return [(*self._step(state, after), 0) for after in _after_each_card(state)]
        actions, steps = self._choices(state), {}
        for action in dict.fromkeys(actions):
            after = state.play(action)
            steps[action] = (*self._step(state, after), _bets(after) - _bets(state))
        return [steps[action] for action in actions]

    def _draws(self, state: Round) -> list[_Step]:
        """The steps of a hand that draws.

        Most states are split hands that draw, and many cards lead to the same state. So the core is
        asked once for each fate of a hand in each setting, which is the round without that hand.
        """
        hand, spot = state.hand, state.spot
        length = self._by_length and len(hand.cards)
        bare = hand._replace(cards=hand.cards[:1], total=Total())
        hands = (*spot.hands[: spot.active], bare, *spot.hands[spot.active + 1 :])
        known = self._settings[state._replace(spots=(spot._replace(hands=hands),)).key(), length]
        fates, steps = self._fates[state.up, len(hands), length], []
        for card, made in zip(_CARDS, _keys_after_each_card(hand), strict=True):
            if made not in fates:
                fates[made] = self._fate(state, card)
            fate, paid = fates[made]
            if fate not in known:
                target, word = self._step(state, state.take(card))
                known[fate] = target, word - paid
            target, word = known[fate]
            steps.append((target, (word + paid) % 2**64, 0))
        return steps

    def _fate(self, state: Round, card: Card) -> tuple[Hashable, int]:
        """What matters later of a hand that takes a card, and its payoff if that finishes it."""
        after, hand = state.take(card), state.hand.plus(card)
        finished = after.spots[0].active > state.spot.active
        if finished or set(self._choices(after)) == {Action.STAND}:
            return Spot((hand,), active=1).key(self._rules), self._payoff(hand)
        return hand.key(), 0

    def _step(self, before: Round, after: Round) -> tuple[int, int]:
        """The number of the state that a step leads to, and the payoff on the way."""
        was, now = before.spots[0], after.spots[0]
        length = self._by_length and not now.finished and len(now.hand.cards)
        key = after.key(), length, after.phase is Phase.REVEAL and after.hides_natural
        if not (arrival := self._arrivals.get(key)):
            arrival = self._arrivals[key] = self._arrive(after)
        target, word = arrival
        for hand in now.hands[was.active : now.active]:
            word += self._payoff(hand)
        if now.insured and not was.insured:
            word += self._insurance
        if now.is_dealt and not was.is_dealt:
            word += tables.payoff(label=now.hands[0].total.points)
        return target, word % 2**64

    def _arrive(self, state: Round) -> tuple[int, int]:
        if state.phase is Phase.OVER:
            return _OVER, tables.payoff(ending=self._endings.index(state.dealer_result))
        if state.phase in DECISION_PHASES:
            action, *others = set(self._choices(state))
            if not others:  # What every strategy decides alike needs no state of its own.
                return self._step(state, state.play(action))
        self.states.append(state)
        return len(self.states) - 1, 0

    def _payoff(self, hand: Hand) -> int:
        """What a finished hand is paid under each of the dealer's results."""
        key = hand.key(), hand.from_split
        if key not in self._payoffs:
            hands = self._rules.max_hands if hand.from_split else 1
            nets = [payoff(self._rules, hand, result) for result in self._endings]
            if max(map(abs, nets)) * hands > self._room:
                most = f"{self._room / UNIT:g}"
                raise UnsupportedRules("simulator", f"a round wins or loses at most {most} bets")
            self._payoffs[key] = tables.payoff(nets)
        return self._payoffs[key]


@lru_cache(maxsize=1024)
def _keys_after_each_card(hand: Hand) -> list[Hashable]:
    return [hand.plus(card).key() for card in _CARDS]


def _after_each_card(state: Round) -> list[Round]:
    """The round after each card. The hole card is chosen only when it is looked at."""
    if state.phase is Phase.HOLE_CARD:
        return [state.take(_CARDS[0])]
    if state.phase is Phase.PEEK:
        return [state._replace(hole=card).peek() for card in _CARDS]
    if state.phase is Phase.REVEAL:
        return [state._replace(hole=card).reveal() for card in _CARDS]
    return [state.take(card) for card in _CARDS]


def _bets(state: Round) -> int:
    return sum(hand.bets for hand in state.spots[0].hands)


def _in_stages(states: list[Round], rows: list[list[_Step]]) -> Automaton:
    """Renumber the states by stage, in the order in which a round passes through them.

    A short row is padded with its last step, to a whole number of packed words.
    """
    width = math.ceil(max(map(len, rows)) / tables.FIELDS) * tables.FIELDS
    padded = (row + row[-1:] * (width - len(row)) for row in rows)
    steps = np.fromiter(chain.from_iterable(padded), "i8, u8, i8").reshape(-1, width)
    targets, payoffs, stakes = (steps[column] for column in ("f0", "f1", "f2"))

    numbers: dict[_Stage, int] = {}
    stage_of = np.array([numbers.setdefault(_Stage.of(state), len(numbers)) for state in states])
    follows = np.zeros((len(numbers), len(numbers)), bool)
    follows[stage_of[targets[targets != _OVER]], stage_of[np.nonzero(targets != _OVER)[0]]] = True
    np.fill_diagonal(follows, False)
    earlier = {stage: np.flatnonzero(row).tolist() for stage, row in enumerate(follows)}
    stages = list(TopologicalSorter(earlier).static_order())

    ranks = np.argsort(stages)[stage_of]
    chooses = np.array([state.phase in DECISION_PHASES for state in states])
    order = np.lexsort((~chooses, ranks))
    renumbered = np.append(np.argsort(order), len(states))
    kinds = np.array([_KINDS.get(stage.phase, tables.OWN) for stage in numbers])[stages]
    possible = np.ones(targets.shape, bool)
    for number, state in enumerate(states):
        if state.phase is Phase.REVEAL:  # A peek has told whether the hole card makes a natural.
            naturals = [state._replace(hole=card).hides_natural for card in _CARDS]
            possible[number, : len(_CARDS)] = np.equal(naturals, state.hides_natural)
    columns = renumbered[targets[order]], payoffs[order], stakes[order], possible[order]
    return Automaton(*columns, ranks[order], chooses[order], kinds)
