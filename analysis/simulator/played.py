"""Rounds one by one, with their cards and actions: from the kernel's trace, or dealt in Python."""

from collections.abc import Hashable, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from analysis.simulator.explorer import CachedAnswers
from analysis.simulator.heads_up import HeadsUp
from analysis.simulator.kernel.tables import KernelOutput
from game.core import UNIT, VALUES, Action, Card, Hand, Phase, Round, Rules, Strategy, card_of
from game.core.cards import value_name
from game.core.round import DECISION_PHASES

_BASE = len(VALUES) + 1
"""Several cards are kept as one number in this base, with a digit for each."""
_MAX_PREFIXES = 100_000
"""The cache of prefixes is emptied beyond this size, to save memory."""


class PlayedRound(NamedTuple):
    """Cards are A, 2 to 9 and T, with spaces between them."""

    round: int
    shoe: int
    position: int
    """How many of the shoe's cards were gone before it."""
    score: int
    """The total of the player's first two cards."""
    up: str
    player: str
    """Split hands have "|" between them."""
    dealer: str
    actions: str
    net: float
    """In initial bets."""


class _Prefixes:
    """The ways that rounds begin, by number. Most begin alike, so the core deals each only once."""

    def __init__(self, rules: Rules, strategy: Strategy) -> None:
        self._answers = CachedAnswers([strategy], by_length=True)
        self._states: list[tuple[Round, tuple[Action, ...]]] = [(Round(rules), ())]
        self._next: dict[Hashable, int] = {}
        self.texts = [("", "")]
        """The player's cards and actions as text, for each prefix in which they have finished."""

    def follow(self, trace: KernelOutput) -> tuple[list[int], list[int]]:
        """Each round's last prefix and dealer's cards. All rounds advance a card at a time."""
        lengths = trace.rounds["cards"]
        starts = lengths.cumsum() - lengths
        prefixes, dealers = np.zeros((2, len(lengths)), np.int64)
        for place in range(lengths.max()):
            live = np.flatnonzero(lengths > place)
            values = trace.cards[starts[live] + place] + VALUES[0]
            steps, step_of = np.unique(prefixes[live] * _BASE + values, return_inverse=True)
            found = [self._next.get(step) or self._take(step) for step in steps.tolist()]
            prefixes[live], to_dealer = np.divmod(np.array(found)[step_of], 2)
            dealers[live] = np.where(to_dealer, dealers[live] * _BASE + values, dealers[live])
        return prefixes.tolist(), dealers.tolist()

    def _take(self, step: int) -> int:
        """The next prefix's number times 2, plus 1 if the card is the dealer's."""
        number, value = divmod(step, _BASE)
        before, actions = self._states[number]
        if before.spots[0].finished:
            return self._next.setdefault(step, 2 * number + 1)
        state = before.take(card_of(value))
        # To the player, all that matters of a hole card is whether it makes a natural.
        alike = (number, state.hides_natural) if before.phase is Phase.HOLE_CARD else step
        if alike not in self._next:
            while state.phase in (*DECISION_PHASES, Phase.PEEK):
                if state.phase is Phase.PEEK:
                    state = state.peek()
                else:
                    actions += (self._answers(state)[0],)
                    state = state.play(actions[-1])
            self._next[alike] = 2 * len(self._states) + (before.phase is not Phase.PLAYER_CARD)
            self._states.append((state, actions))
            spot = state.spots[0]
            self.texts.append(_as_text(spot.hands, actions) if spot.finished else ("", ""))
        return self._next.setdefault(step, self._next[alike])


def from_traces(
    rules: Rules, strategy: Strategy, traces: Iterable[KernelOutput]
) -> Iterator[PlayedRound]:
    """The kernel's rounds, replayed through the core to find whose each card was."""
    known, number, shoe = _Prefixes(rules, strategy), 0, 0
    for trace in traces:
        if len(known.texts) > _MAX_PREFIXES:
            known = _Prefixes(rules, strategy)
        columns = (trace.rounds[name].tolist() for name in ("position", "label", "net"))
        for position, score, net, prefix, cards in zip(*columns, *known.follow(trace), strict=True):
            (player, actions), dealer = known.texts[prefix], _digits_as_names(cards)
            number, shoe = number + 1, shoe + (position == 0)
            yield PlayedRound(
                number, shoe, position, score, dealer[0], player, dealer, actions, net / UNIT
            )


def card_by_card(rules: Rules, strategy: Strategy, rounds: int, seed: int) -> Iterator[PlayedRound]:
    """Rounds dealt in Python. That is far slower, but the strategy sees all that a player does."""
    table = HeadsUp(rules, seed)
    for number, (shoe, score, net, actions) in enumerate(table.rounds(strategy, rounds), start=1):
        player, decisions = _as_text(table.hands, actions)
        texts = value_name(table.dealer[0].value), player, _names(table.dealer), decisions
        yield PlayedRound(number, shoe, table.opening_position, score, *texts, net / UNIT)


def _as_text(hands: Iterable[Hand], actions: Iterable[Action]) -> tuple[str, str]:
    return " | ".join(_names(hand.cards) for hand in hands), " ".join(map(str, actions))


@lru_cache(maxsize=_MAX_PREFIXES)
def _digits_as_names(cards: int) -> str:
    earlier, last = divmod(cards, _BASE)
    return f"{_digits_as_names(earlier)} {value_name(last)}" if earlier else value_name(last)


def _names(cards: Iterable[Card]) -> str:
    return " ".join(value_name(card.value) for card in cards)
