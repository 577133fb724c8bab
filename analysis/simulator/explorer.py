"""Builds an automaton by visiting every state of the core's `Round`, for one player.

That serves a full table too: each player has their own round, over the same dealer's cards.

One round stands for all those with the same `Round.key`. That is right only for a strategy that
reads no more than the key holds, so a user's function is watched as it answers.
"""

import math
from collections import defaultdict
from collections.abc import Hashable, Sequence
from functools import lru_cache
from graphlib import TopologicalSorter
from itertools import chain
from typing import Any, NamedTuple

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
    Strategy,
    Total,
    View,
    card_of,
    payoff,
)
from game.core.money import MIN_BET
from game.core.outcomes import insurance_payoff
from game.core.round import DECISION_PHASES
from game.odds.arguments import ask, check_strategy
from game.odds.assumptions import UnsupportedRules, check_keys, dealer_results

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
_LENGTH = "len(view.hand.cards)"
_WATCHED = {"view", "view.hand", "view.hand.cards", "view.up_card"}
_IN_THE_KEY = {
    *(f"view.{name}" for name in ("rules", "bet", "turn", "total", "up", "up_card.value")),
    *(f"view.{name}" for name in ("allowed", "legal", "is_insurance")),
    *(f"view.hand.{name}" for name in ("total", "pair", "doubled", "surrendered", "bets")),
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


def _explore(rules: Rules, choices: "CachedAnswers") -> Automaton:
    """The automaton of these rules and choices. Cards are numbered from 0 for an ace.

    A round's label is its two-card total.
    """
    check_keys(rules)
    explorer = _Explorer(rules, choices)
    rows = [explorer.steps_from(state) for state in explorer.states]  # The list grows meanwhile.
    return _in_stages(explorer.states, rows)


class _Explorer:
    def __init__(self, rules: Rules, choices: "CachedAnswers") -> None:
        self._rules, self._choices, self._by_length = rules, choices, choices.by_length
        self.states = [Round(rules)]
        """One sample round for each key."""
        self._arrivals: dict[Hashable, tuple[int, int]] = {}
        self._contexts = defaultdict[Hashable, dict[Hashable, tuple[int, int]]](dict)
        self._outcomes = defaultdict[Hashable, dict[Hashable, tuple[Hashable, int]]](dict)
        self._payoffs: dict[Hashable, int] = {}
        self._endings = dealer_results(rules)
        if len(self._endings) > tables.MAX_ENDINGS:
            raise UnsupportedRules(
                "simulator", f"a dealer's hand ends in at most {tables.MAX_ENDINGS} ways"
            )
        insurance = [insurance_payoff(end is DealerResult.NATURAL) for end in self._endings]
        self._insurance = tables.payoff(insurance)
        self._max_net = tables.NETS[-1] - max(map(abs, insurance))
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
        asked once for each outcome of a hand in each context, which is the rest of the round.
        """
        hand, spot = state.hand, state.spot
        length = self._by_length and len(hand.cards)
        bare = hand._replace(cards=hand.cards[:1], total=Total())
        hands = (*spot.hands[: spot.active], bare, *spot.hands[spot.active + 1 :])
        known = self._contexts[state._replace(spots=(spot._replace(hands=hands),)).key(), length]
        outcomes, steps = self._outcomes[state.up, len(hands), length], []
        for card, made in zip(_CARDS, _keys_after_each_card(hand), strict=True):
            if made not in outcomes:
                outcomes[made] = self._outcome(state, card)
            outcome, paid = outcomes[made]
            if outcome not in known:
                target, word = self._step(state, state.take(card))
                known[outcome] = target, word - paid
            target, word = known[outcome]
            steps.append((target, (word + paid) % 2**64, 0))
        return steps

    def _outcome(self, state: Round, card: Card) -> tuple[Hashable, int]:
        """A hand's key after a card, and its payoff if that card finishes it."""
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
            if max(map(abs, nets)) * hands > self._max_net:
                most = f"{self._max_net / UNIT:g}"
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


class UnsupportedStrategy(Exception):  # noqa: N818
    """A strategy reads more than `Round.key` holds. The message says what."""


class _ReadsHandLength(UnsupportedStrategy):
    pass


def explore_charts(rules: Rules, strategies: tuple[Strategy, ...]) -> Automaton:
    """The automaton of strategies that are known to use only the total, pair and up card."""
    return _explore_charts(rules.without_cut_card(), strategies)


@lru_cache(maxsize=4)
def _explore_charts(rules: Rules, strategies: tuple[Strategy, ...]) -> Automaton:
    return _explore(rules, CachedAnswers(strategies))


def explore_function(rules: Rules, strategy: Strategy) -> Automaton:
    """The automaton of a function. It may read only the key and its number of cards."""
    check_strategy(strategy)
    try:
        return _explore(rules, CachedAnswers([_WatchedStrategy(strategy, _IN_THE_KEY)]))
    except _ReadsHandLength:
        watched = _WatchedStrategy(strategy, _IN_THE_KEY | {_LENGTH})
        return _explore(rules, CachedAnswers([watched], by_length=True))


class CachedAnswers:
    """Asks each strategy about a decision, with a cache by the decision's key.

    `by_length` separates hands with different numbers of cards, even if their keys are equal.
    """

    def __init__(self, strategies: Sequence[Strategy], *, by_length: bool = False) -> None:
        self._strategies, self.by_length = strategies, by_length
        self._known: dict[Hashable, list[Action]] = {}

    def __call__(self, state: Round) -> list[Action]:
        hand = state.hand
        length = self.by_length and len(hand.cards)
        key = hand.key(), length, len(state.spot.hands), state.up, state.phase is Phase.PLAY
        if key not in self._known:
            rules, up, legal = state.rules, state.dealer.cards[0], state.legal_actions
            view = View(rules, state.spots, 0, up, rules.counts, legal, legal, MIN_BET)
            self._known[key] = [ask(strategy, view) for strategy in self._strategies]
        return self._known[key]


class _WatchedStrategy:
    """Wraps a strategy, and asks it a second time with a view that records what it reads."""

    def __init__(self, strategy: Strategy, allowed: set[str]) -> None:
        self._strategy, self._allowed = strategy, allowed

    def __call__(self, view: View) -> Action:
        action, reads = ask(self._strategy, view), set[str]()
        proxy: Any = _RecordingProxy(view, "view", reads)
        try:
            again = self._strategy(proxy)
        except Exception:  # It has just worked on the real view, so it needs a real one.
            reads.add("the whole view")
        beyond = reads - self._allowed
        if beyond == {_LENGTH}:
            raise _ReadsHandLength
        if beyond:
            raise UnsupportedStrategy(f"it reads {min(beyond - {_LENGTH})}")
        if ask(lambda _: again, view) is not action:
            raise UnsupportedStrategy("it does not always give the same answer")
        return action


class _RecordingProxy:
    """A proxy for part of a view. Any use but a plain attribute counts as reading all of it."""

    def __init__(self, real: Any, path: str, reads: set[str]) -> None:
        self.__real, self.__path, self.__reads = real, path, reads

    def __getattr__(self, name: str) -> Any:
        path, value = f"{self.__path}.{name}", getattr(self.__real, name)
        if path in _WATCHED:
            return _RecordingProxy(value, path, self.__reads)
        self.__reads.add(path)
        return value

    def __whole(self) -> Any:
        self.__reads.add(self.__path)
        return self.__real

    def __len__(self) -> int:
        self.__reads.add(f"len({self.__path})")
        return len(self.__real)

    def __getitem__(self, place: Any) -> Any:
        return self.__whole()[place]

    def __eq__(self, other: object) -> bool:
        return bool(self.__whole() == other)

    def __hash__(self) -> int:
        return hash(self.__whole())

    def __repr__(self) -> str:
        return repr(self.__whole())
