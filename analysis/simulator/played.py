"""Rounds one by one, with their cards and actions: from the kernel's tape, or from a `Table`."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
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
from game.core.totals import total_of

_CARDS = tuple(card_of(value) for value in VALUES)
_REMEMBERED = 2**16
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


_Story = tuple[str, str, str, str]


def from_tapes(
    rules: Rules, strategy: Strategy, tapes: Iterable[kernel.Output]
) -> Iterator[PlayedRound]:
    """The results are the kernel's. The core deals its cards again, to say whose they were."""

    @lru_cache(_REMEMBERED)
    def after(cards: bytes) -> tuple[Round, tuple[Action, ...]]:
        if not cards:
            return Round(rules), ()
        state, actions = after(cards[:-1])
        state = state.take(_CARDS[cards[-1]])
        while True:
            if state.phase in DECISION_PHASES:
                actions += (ask(strategy, view_of(state)),)
                state = state.play(actions[-1])
            elif state.phase is Phase.PEEK:
                state = state.peek()
            elif state.phase is Phase.REVEAL:
                state = state.reveal()
            else:
                return state, actions

    @lru_cache(_REMEMBERED)
    def story(cards: bytes) -> _Story:
        return _story(*after(cards))

    number = shoe = 0
    for tape in tapes:
        cards, start = tape.cards[: tape.rounds["cards"].sum()].tobytes(), 0
        for position, length, score, net in tape.rounds.tolist():
            number, shoe = number + 1, shoe + (position == 0)
            told = story(cards[start : start + length])
            yield PlayedRound(number, shoe, position, score, *told, net / UNIT)
            start += length


def at_a_table(rules: Rules, strategy: Strategy, rounds: int, seed: int) -> Iterator[PlayedRound]:
    """Slow, but the strategy sees all that a player does."""
    table, shoe = Table(rules, 100 * BET * rounds, seeds=shoe_seeds(seed)), 0
    for number in range(1, rounds + 1):
        actions = []
        table.deal(BET)
        dealt = table.round
        while table.in_round:
            actions.append(ask(strategy, table.view))
            table.play(actions[-1])
        assert dealt is not None
        assert table.round is not None
        score = total_of(card.value for card in dealt.spots[0].hands[0].cards).points
        position = table.opening_shoe.position
        shoe += position == 0
        net = (table.bankroll - table.opening_bankroll) / BET
        yield PlayedRound(number, shoe, position, score, *_story(table.round, actions), net)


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


def _story(state: Round, actions: Iterable[Action]) -> _Story:
    player = " | ".join(_names(hand.cards) for hand in state.spots[0].hands)
    return value_name(state.up), player, _names(state.dealer.cards), " ".join(map(str, actions))


def _names(cards: Iterable[Card]) -> str:
    return " ".join(value_name(card.value) for card in cards)
