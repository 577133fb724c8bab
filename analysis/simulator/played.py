"""Rounds one by one, with their cards and actions: from the kernel's tape, or from a `Table`."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import count, islice
from typing import NamedTuple

import numpy as np

from analysis.simulator import kernel
from analysis.simulator.automaton import Numbers
from analysis.simulator.choices import BET, Answers, ask
from analysis.simulator.totals import Totals
from game.core import UNIT, VALUES, Action, Card, Phase, Round, Rules, Strategy, Table, card_of
from game.core.cards import value_name
from game.core.round import DECISION_PHASES
from game.core.shoe import shoe_seeds

_BASE = len(VALUES) + 1
"""Some cards are written as one number, with a digit for each value."""
_MOST_PLAYS = 100_000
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
        self._next: dict[int, int] = {}
        self._after_hole: dict[tuple[int, bool], int] = {}
        self.players, self.actions = [""], [""]
        """The words for each play that is over."""

    def follow(self, tape: kernel.Output) -> tuple[Numbers, Numbers]:
        """Each round's play, and the dealer's cards."""
        lengths = tape.rounds["cards"]
        starts, (plays, dealers) = lengths.cumsum() - lengths, np.zeros((2, len(lengths)), np.int64)
        for place in range(lengths.max()):
            live = np.flatnonzero(lengths > place)
            values = tape.cards[starts[live] + place] + VALUES[0]
            steps, step_of = np.unique(plays[live] * _BASE + values, return_inverse=True)
            found = [self._next.get(step) or self._take(step) for step in steps.tolist()]
            plays[live], to_dealer = np.divmod(np.array(found)[step_of], 2)
            dealers[live] = np.where(to_dealer, dealers[live] * _BASE + values, dealers[live])
        return plays, dealers

    def _take(self, step: int) -> int:
        """Twice the play that a play and a card lead to, and 1 more if it is the dealer's card."""
        number, value = divmod(step, _BASE)
        state, actions = self._plays[number]
        if state.phase is Phase.HOLE_CARD:  # To the player, it only makes a natural or does not.
            after = state.take(card_of(value))
            if (alike := (number, after.hides_natural)) not in self._after_hole:
                self._after_hole[alike] = self._add(after, actions)
            number = self._after_hole[alike]
        elif not state.spots[0].finished:
            number = self._add(state.take(card_of(value)), actions)
        self._next[step] = 2 * number + (state.phase is not Phase.PLAYER_CARD)
        return self._next[step]

    def _add(self, state: Round, actions: tuple[Action, ...]) -> int:
        """Number a new play, once it has gone on as far as it can with no further card."""
        while state.phase in (*DECISION_PHASES, Phase.PEEK):
            if state.phase is Phase.PEEK:
                state = state.peek()
            else:
                (action,) = self._answers(state)
                state, actions = state.play(action), (*actions, action)
        self._plays.append((state, actions))
        over = state.spots[0].finished
        self.players.append(_hands(state) if over else "")
        self.actions.append(_words(actions) if over else "")
        return len(self._plays) - 1


def from_tapes(
    rules: Rules, strategy: Strategy, tapes: Iterable[kernel.Output]
) -> Iterator[PlayedRound]:
    """The results are the kernel's. The core deals its cards again, to say whose they were."""
    known, rounds, shoes = _Plays(rules, strategy), count(1), np.zeros(1, np.int64)
    for tape in tapes:
        if len(known.players) > _MOST_PLAYS:
            known = _Plays(rules, strategy)
        plays, dealers = (numbers.tolist() for numbers in known.follow(tape))
        positions, dealers = tape.rounds["position"], list(map(_spelt, dealers))
        shoes = shoes[-1] + np.cumsum(positions == 0)
        yield from map(
            PlayedRound,
            islice(rounds, len(plays)),
            shoes.tolist(),
            positions.tolist(),
            tape.rounds["label"].tolist(),
            [cards[0] for cards in dealers],
            [known.players[play] for play in plays],
            dealers,
            [known.actions[play] for play in plays],
            (tape.rounds["net"] / UNIT).tolist(),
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
        dealer = _names(table.round.dealer.cards)
        told = dealer[0], _hands(table.round), dealer, _words(actions)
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


def _hands(state: Round) -> str:
    return " | ".join(_names(hand.cards) for hand in state.spots[0].hands)


def _words(actions: Iterable[Action]) -> str:
    return " ".join(map(str, actions))


@lru_cache(maxsize=2**15)
def _spelt(cards: int) -> str:
    earlier, value = divmod(cards, _BASE)
    return f"{_spelt(earlier)} {value_name(value)}" if earlier else value_name(value)


def _names(cards: Iterable[Card]) -> str:
    return " ".join(value_name(card.value) for card in cards)
