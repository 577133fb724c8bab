"""Rounds one by one, with their cards and actions: from the kernel's tape, or from a `Table`."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from analysis.simulator import kernel
from analysis.simulator.choices import BET, ask, view_of
from analysis.simulator.totals import Totals
from game.core import UNIT, VALUES, Action, Card, Phase, Round, Rules, Strategy, Table, card_of
from game.core.cards import value_name
from game.core.round import DECISION_PHASES
from game.core.shoe import shoe_seeds

_CARDS = tuple(card_of(value) for value in VALUES)
_NAMES = tuple(map(value_name, VALUES))
_REMEMBERED_CARDS = 6
_TABLE_CHUNK = 2_000


class PlayedRound(NamedTuple):
    """Cards are A, 2 to 9 and T, with spaces between them."""

    round: int
    shoe: int
    position: int
    """How many of the shoe's cards were gone before it."""
    score: int
    """What the player's first two cards count."""
    up: str
    player: str
    """Split hands have "|" between them."""
    dealer: str
    actions: str
    net: float
    """In initial bets."""


class _Play:
    """A round as far as some cards take it, with the strategy's decisions made."""

    def __init__(
        self, strategy: Strategy, state: Round, actions: tuple[Action, ...], cards: int
    ) -> None:
        while state.phase in (*DECISION_PHASES, Phase.PEEK):
            if state.phase is Phase.PEEK:
                state = state.peek()
            else:
                actions += (ask(strategy, view_of(state)),)
                state = state.play(actions[-1])
        self._strategy, self._state, self._actions, self._cards = strategy, state, actions, cards
        self.dealers_card = state.phase is not Phase.PLAYER_CARD
        self.story = _story(state, actions) if state.spots[0].finished else None
        """The player's part, once it is over."""
        self.known: dict[int, _Play] = {}

    def after(self, card: int) -> "_Play":
        """The first few cards are remembered. Hole cards that a peek finds alike are one."""
        state, shared = self._state.take(_CARDS[card]), card
        if self._state.phase is Phase.HOLE_CARD:
            shared = -1 - state.hides_natural
        play = self.known.get(shared) or _Play(
            self._strategy, state, self._actions, self._cards + 1
        )
        if self._cards < _REMEMBERED_CARDS:
            self.known[card] = self.known[shared] = play
        return play


def from_tapes(
    rules: Rules, strategy: Strategy, tapes: Iterable[kernel.Output]
) -> Iterator[PlayedRound]:
    """The results are the kernel's. The core deals its cards again, to say whose they were."""
    opening, number, shoe = _Play(strategy, Round(rules), (), 0), 0, 0
    for tape in tapes:
        cards = iter(tape.cards[: tape.rounds["cards"].sum()].tolist())
        for position, length, score, net in tape.rounds.tolist():
            play, dealer = opening, []
            for card in islice(cards, length):
                if play.dealers_card:
                    dealer.append(_NAMES[card])
                if not play.story:
                    play = play.known.get(card) or play.after(card)
            assert play.story
            (player, actions), number, shoe = play.story, number + 1, shoe + (position == 0)
            told = dealer[0], player, " ".join(dealer), actions
            yield PlayedRound(number, shoe, position, score, *told, net / UNIT)


def at_a_table(rules: Rules, strategy: Strategy, rounds: int, seed: int) -> Iterator[PlayedRound]:
    """Slow, but the strategy sees all that a player does."""
    table, shoe = Table(rules, 100 * BET * rounds, seeds=shoe_seeds(seed)), 0
    for number in range(1, rounds + 1):
        actions = []
        table.deal(BET)
        score = table.spot.hands[0].total.points
        while table.in_round:
            actions.append(ask(strategy, table.view))
            table.play(actions[-1])
        assert table.round is not None
        position = table.opening_shoe.position
        shoe += position == 0
        player, decisions = _story(table.round, actions)
        told = value_name(table.round.up), player, _names(table.round.dealer.cards), decisions
        net = (table.bankroll - table.opening_bankroll) / BET
        yield PlayedRound(number, shoe, position, score, *told, net)


def in_totals(played: Iterator[PlayedRound]) -> Iterator[Totals]:
    """The totals of each few thousand rounds, with each shoe as a batch."""
    while chunk := list(islice(played, _TABLE_CHUNK)):
        shoes, scores, tenths = np.array(
            [(each.shoe - chunk[0].shoe, each.score, round(each.net * UNIT)) for each in chunk]
        ).T
        counts = kernel.new_output(kernel.LABELS).counts
        np.add.at(counts, (scores, tenths - kernel.NETS[0]), 1)
        nets, rounds = np.bincount(shoes, tenths), np.bincount(shoes)
        sums = np.array([len(rounds), nets @ nets, nets @ rounds, rounds @ rounds], np.float64)
        yield Totals(counts, np.ones(kernel.LABELS), sums)


def _story(state: Round, actions: Iterable[Action]) -> tuple[str, str]:
    player = " | ".join(_names(hand.cards) for hand in state.spots[0].hands)
    return player, " ".join(map(str, actions))


def _names(cards: Iterable[Card]) -> str:
    return " ".join(value_name(card.value) for card in cards)
