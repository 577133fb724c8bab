"""Asks strategies for their plays, and detects one that an automaton cannot follow.

The explorer uses one round for all those with the same key. That is right only for a strategy that
reads no more than the key holds, so a user's function is watched as it answers.
"""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import Any

from analysis.simulator.automaton import Automaton
from analysis.simulator.explorer import explore
from game.core import Action, Phase, Round, Rules, Strategy, View
from game.core.money import MIN_BET
from game.odds.arguments import ask, check_strategy

BET = MIN_BET
"""What a strategy sees as its bet."""

_LENGTH = "len(view.hand.cards)"
_WATCHED = {"view", "view.hand", "view.hand.cards", "view.up_card"}
_IN_THE_KEY = {
    *(f"view.{name}" for name in ("rules", "bet", "turn", "total", "up", "up_card.value")),
    *(f"view.{name}" for name in ("allowed", "legal", "is_insurance")),
    *(f"view.hand.{name}" for name in ("total", "pair", "doubled", "surrendered", "bets")),
}


class UnsupportedStrategy(Exception):  # noqa: N818
    """A strategy reads more than `Round.key` holds. The message says what."""


class _ReadsHandLength(UnsupportedStrategy):
    pass


@lru_cache(maxsize=4)
def explore_charts(rules: Rules, strategies: tuple[Strategy, ...]) -> Automaton:
    """For strategies that are known to play by the total, the pair and the up card."""
    return explore(rules, CachedAnswers(strategies))


def explore_function(rules: Rules, strategy: Strategy) -> Automaton:
    """The automaton of a function. It may read only the key and its number of cards."""
    check_strategy(strategy)
    try:
        return explore(rules, CachedAnswers([_WatchedStrategy(strategy, _IN_THE_KEY)]))
    except _ReadsHandLength:
        answers = CachedAnswers(
            [_WatchedStrategy(strategy, _IN_THE_KEY | {_LENGTH})], by_length=True
        )
        return explore(rules, answers, by_length=True)


def _view_of(state: Round) -> View:
    """A lone player's decision, apart from any shoe."""
    rules, legal = state.rules, state.legal_actions
    return View(rules, state.spots, 0, state.dealer.cards[0], rules.counts, legal, legal, BET)


class CachedAnswers:
    """Asks the strategies about a decision, with a cache by the decision's key."""

    def __init__(self, strategies: Sequence[Strategy], *, by_length: bool = False) -> None:
        self._strategies, self._by_length = strategies, by_length
        self._known: dict[Hashable, list[Action]] = {}

    def __call__(self, state: Round) -> list[Action]:
        hand = state.hand
        length = self._by_length and len(hand.cards)
        key = hand.key(), length, len(state.spot.hands), state.up, state.phase is Phase.PLAY
        if key not in self._known:
            view = _view_of(state)
            self._known[key] = [ask(strategy, view) for strategy in self._strategies]
        return self._known[key]


class _WatchedStrategy:
    """Wraps a strategy, and asks it a second time with a view that records what it reads."""

    def __init__(self, strategy: Strategy, allowed: set[str]) -> None:
        self._strategy, self._allowed = strategy, allowed

    def __call__(self, view: View) -> Action:
        action, reads = ask(self._strategy, view), set[str]()
        spy: Any = _RecordingProxy(view, "view", reads)
        try:
            again = self._strategy(spy)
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
