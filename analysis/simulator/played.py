"""Rounds one by one, with their cards and actions: from the kernel's tape, or from a `Table`."""

from collections.abc import Hashable, Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

import numpy as np

from analysis.simulator.choices import BET, Answers
from analysis.simulator.kernel.tables import LABELS, NETS, Output, new_output
from analysis.simulator.totals import Totals
from game.core import UNIT, VALUES, Action, Card, Phase, Round, Rules, Strategy, Table, card_of
from game.core.cards import value_name
from game.core.round import DECISION_PHASES
from game.core.shoe import shoe_seeds
from game.odds.arguments import ask

_BASE = len(VALUES) + 1
"""Several cards are kept as one number in this base, with a digit for each."""
_MOST_PLAYS = 100_000
"""Beyond so many they are forgotten, to save memory."""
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


class _Plays:
    """The ways in which the player's part of a round has gone so far, each under a number.

    Most rounds begin alike, so the core deals each beginning only once.
    """

    def __init__(self, rules: Rules, strategy: Strategy) -> None:
        self._answers = Answers([strategy], by_length=True)
        self._plays: list[tuple[Round, tuple[Action, ...]]] = [(Round(rules), ())]
        self._next: dict[Hashable, int] = {}
        self.stories = [("", "")]
        """The player's cards and actions, in each play that is over."""

    def follow(self, tape: Output) -> tuple[list[int], list[int]]:
        """Each round's play, and the dealer's cards. All the rounds take a card at a time."""
        lengths = tape.rounds["cards"]
        starts, (plays, dealers) = lengths.cumsum() - lengths, np.zeros((2, len(lengths)), np.int64)
        for place in range(lengths.max()):
            live = np.flatnonzero(lengths > place)
            values = tape.cards[starts[live] + place] + VALUES[0]
            steps, step_of = np.unique(plays[live] * _BASE + values, return_inverse=True)
            found = [self._next.get(step) or self._take(step) for step in steps.tolist()]
            plays[live], to_dealer = np.divmod(np.array(found)[step_of], 2)
            dealers[live] = np.where(to_dealer, dealers[live] * _BASE + values, dealers[live])
        return plays.tolist(), dealers.tolist()

    def _take(self, step: int) -> int:
        """Twice the play that a play and a card lead to, and 1 more if the card is the dealer's."""
        number, value = divmod(step, _BASE)
        before, actions = self._plays[number]
        if before.spots[0].finished:
            return self._next.setdefault(step, 2 * number + 1)
        state = before.take(card_of(value))
        # To the player, a hole card only makes a natural or does not.
        alike = (number, state.hides_natural) if before.phase is Phase.HOLE_CARD else step
        if alike not in self._next:
            while state.phase in (*DECISION_PHASES, Phase.PEEK):
                if state.phase is Phase.PEEK:
                    state = state.peek()
                else:
                    actions += (self._answers(state)[0],)
                    state = state.play(actions[-1])
            self._next[alike] = 2 * len(self._plays) + (before.phase is not Phase.PLAYER_CARD)
            self._plays.append((state, actions))
            self.stories.append(_story(state, actions) if state.spots[0].finished else ("", ""))
        return self._next.setdefault(step, self._next[alike])


def from_tapes(rules: Rules, strategy: Strategy, tapes: Iterable[Output]) -> Iterator[PlayedRound]:
    """The results are the kernel's. The core deals its cards again, to say whose they were."""
    known, number, shoe = _Plays(rules, strategy), 0, 0
    for tape in tapes:
        if len(known.stories) > _MOST_PLAYS:
            known = _Plays(rules, strategy)
        columns = (tape.rounds[name].tolist() for name in ("position", "label", "net"))
        for position, score, net, play, cards in zip(*columns, *known.follow(tape), strict=True):
            (player, actions), dealer = known.stories[play], _spelt(cards)
            number, shoe = number + 1, shoe + (position == 0)
            yield PlayedRound(
                number, shoe, position, score, dealer[0], player, dealer, actions, net / UNIT
            )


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
        counts = new_output(LABELS).counts
        np.add.at(counts, (scores, tenths - NETS[0]), 1)
        nets, rounds = np.bincount(shoes, tenths), np.bincount(shoes)
        sums = np.array([len(rounds), nets @ nets, nets @ rounds, rounds @ rounds], np.float64)
        yield Totals(counts, sums)


def _story(state: Round, actions: Iterable[Action]) -> tuple[str, str]:
    player = " | ".join(_names(hand.cards) for hand in state.spots[0].hands)
    return player, " ".join(map(str, actions))


@lru_cache(maxsize=2**15)
def _spelt(cards: int) -> str:
    earlier, value = divmod(cards, _BASE)
    return f"{_spelt(earlier)} {value_name(value)}" if earlier else value_name(value)


def _names(cards: Iterable[Card]) -> str:
    return " ".join(value_name(card.value) for card in cards)
