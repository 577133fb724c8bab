"""Rounds one by one, with their cards and actions: from the kernel's trace, or dealt in Python."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from analysis.simulator.explorer import CachedAnswers
from analysis.simulator.heads_up import HeadsUp
from analysis.simulator.kernel.tables import KernelOutput
from game.core import UNIT, VALUES, Action, Card, Hand, Phase, Round, Rules, Strategy, card_of
from game.core.cards import value_name
from game.core.round import DECISION_PHASES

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


class _Prefix(dict[int, tuple["_Prefix", str]]):
    """The start of a round. Most rounds start alike, so the core deals each start only once.

    It maps the kernel's next card to the longer prefix, and to what the card adds to the dealer's
    hand as text. Once the player has finished, every card is the dealer's.
    """

    def __init__(self, state: Round, actions: tuple[Action, ...], tree: "_PrefixTree") -> None:
        while state.phase in (*DECISION_PHASES, Phase.PEEK):
            if state.phase is Phase.PEEK:
                state = state.peek()
            else:
                actions += (tree.answers(state)[0],)
                state = state.play(actions[-1])
        self._state, self._actions, self._tree = state, actions, tree
        self._by_hole: dict[bool, _Prefix] = {}
        self.text = _as_text(state.spots[0].hands, actions) if state.spots[0].finished else None
        tree.size += 1

    def __missing__(self, card: int) -> tuple["_Prefix", str]:
        before, value, longer = self._state, VALUES[card], self
        if not self.text:
            after = before.take(card_of(value))
            # To the player, all that matters of a hole card is whether it makes a natural.
            alike = self._by_hole if before.phase is Phase.HOLE_CARD else {}
            if after.hides_natural not in alike:
                alike[after.hides_natural] = _Prefix(after, self._actions, self._tree)
            longer = alike[after.hides_natural]
        self[card] = longer, "" if before.phase is Phase.PLAYER_CARD else f" {value_name(value)}"
        return self[card]


class _PrefixTree:
    def __init__(self, rules: Rules, strategy: Strategy) -> None:
        self.answers, self.size = CachedAnswers([strategy], by_length=True), 0
        self.root = _Prefix(Round(rules), (), self)


def from_traces(
    rules: Rules, strategy: Strategy, traces: Iterable[KernelOutput]
) -> Iterator[PlayedRound]:
    """The kernel's rounds, replayed through the core to find whose each card was."""
    tree, number, shoe = _PrefixTree(rules, strategy), 0, 0
    for trace in traces:
        if tree.size > _MAX_PREFIXES:
            tree = _PrefixTree(rules, strategy)
        cards = iter(trace.cards[: trace.rounds["cards"].sum()].tolist())
        for position, length, score, net in trace.rounds.tolist():
            prefix, dealer = tree.root, ""
            for card in islice(cards, length):
                prefix, name = prefix[card]
                dealer += name
            number, shoe = number + 1, shoe + (position == 0)
            player, actions = prefix.text or ("", "")
            yield PlayedRound(
                number, shoe, position, score, dealer[1], player, dealer[1:], actions, net / UNIT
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


def _names(cards: Iterable[Card]) -> str:
    return " ".join(value_name(card.value) for card in cards)
