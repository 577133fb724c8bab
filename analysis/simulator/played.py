"""Rounds one by one, with their cards and actions: from the kernel's log, or dealt in Python."""

from collections.abc import Hashable, Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

import numpy as np

from analysis.simulator.choices import CachedAnswers
from analysis.simulator.heads_up import HeadsUp
from analysis.simulator.kernel.tables import LABELS, NETS, KernelOutput, new_output
from analysis.simulator.totals import Totals
from game.core import UNIT, VALUES, Action, Card, Hand, Phase, Round, Rules, Strategy, card_of
from game.core.cards import value_name
from game.core.round import DECISION_PHASES
from game.odds.arguments import ask

_BASE = len(VALUES) + 1
"""Several cards are kept as one number in this base, with a digit for each."""
_MOST_PLAYS = 100_000
"""The cache of plays is emptied beyond this size, to save memory."""
_CHUNK = 10_000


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


class _PlayCache:
    """A numbered cache of how the player's part of a round can begin.

    Most rounds begin alike, so the core deals each beginning only once.
    """

    def __init__(self, rules: Rules, strategy: Strategy) -> None:
        self._answers = CachedAnswers([strategy], by_length=True)
        self._plays: list[tuple[Round, tuple[Action, ...]]] = [(Round(rules), ())]
        self._next: dict[Hashable, int] = {}
        self.texts = [("", "")]
        """The player's cards and actions as text, for each play that is finished."""

    def follow(self, tape: KernelOutput) -> tuple[list[int], list[int]]:
        """Each round's play number and dealer's cards. All rounds advance a card at a time."""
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
        """The next play's number times 2, plus 1 if the card is the dealer's."""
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
            spot = state.spots[0]
            self.texts.append(_as_text(spot.hands, actions) if spot.finished else ("", ""))
        return self._next.setdefault(step, self._next[alike])


def from_tapes(
    rules: Rules, strategy: Strategy, tapes: Iterable[KernelOutput]
) -> Iterator[PlayedRound]:
    """The kernel's rounds, replayed through the core to find whose each card was."""
    known, number, shoe = _PlayCache(rules, strategy), 0, 0
    for tape in tapes:
        if len(known.texts) > _MOST_PLAYS:
            known = _PlayCache(rules, strategy)
        columns = (tape.rounds[name].tolist() for name in ("position", "label", "net"))
        for position, score, net, play, cards in zip(*columns, *known.follow(tape), strict=True):
            (player, actions), dealer = known.texts[play], _spelt(cards)
            number, shoe = number + 1, shoe + (position == 0)
            yield PlayedRound(
                number, shoe, position, score, dealer[0], player, dealer, actions, net / UNIT
            )


def card_by_card(rules: Rules, strategy: Strategy, rounds: int, seed: int) -> Iterator[PlayedRound]:
    """Far slower than the kernel, but the strategy sees all that a player does."""
    table = HeadsUp(rules, seed)
    for number, (shoe, score, net, actions) in enumerate(_play(table, strategy, rounds), start=1):
        player, decisions = _as_text(table.hands, actions)
        told = value_name(table.dealer[0].value), player, _names(table.dealer), decisions
        yield PlayedRound(number, shoe, table.opening_position, score, *told, net / UNIT)


def totals_card_by_card(
    rules: Rules, strategy: Strategy, rounds: int, seed: int
) -> Iterator[Totals]:
    """The totals of each few thousand of those rounds, with each shoe as a batch."""
    played = (each[:3] for each in _play(HeadsUp(rules, seed), strategy, rounds))
    while chunk := list(islice(played, _CHUNK)):
        shoes, scores, tenths = np.array(chunk).T
        shoes -= shoes[0]
        counts = new_output(LABELS).counts
        np.add.at(counts, (scores, tenths - NETS[0]), 1)
        nets, sizes = np.bincount(shoes, tenths), np.bincount(shoes)
        sums = np.array([len(sizes), nets @ nets, nets @ sizes, sizes @ sizes], np.float64)
        yield Totals(counts, sums)


def _play(
    table: HeadsUp, strategy: Strategy, rounds: int
) -> Iterator[tuple[int, int, int, list[Action]]]:
    """Each round's shoe, its score on two cards, its result in tenths of a bet, and its actions."""
    shoe = 0
    for _ in range(rounds):
        table.deal()
        score, actions = table.hands[0].total.points, []
        while table.legal:
            actions.append(ask(strategy, table.view))
            table.play(actions[-1])
        shoe += table.opening_position == 0
        yield shoe, score, table.net, actions


def _as_text(hands: Iterable[Hand], actions: Iterable[Action]) -> tuple[str, str]:
    return " | ".join(_names(hand.cards) for hand in hands), " ".join(map(str, actions))


@lru_cache(maxsize=2**15)
def _spelt(cards: int) -> str:
    earlier, value = divmod(cards, _BASE)
    return f"{_spelt(earlier)} {value_name(value)}" if earlier else value_name(value)


def _names(cards: Iterable[Card]) -> str:
    return " ".join(value_name(card.value) for card in cards)
