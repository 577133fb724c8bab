"""One player against the dealer, a decision at a time, for callers that are plain Python.

The core decides every step. Rounds with the same `Round.key` take the same steps, so the core's
answers are cached by that key.
"""

import random
from collections.abc import Hashable, Iterator
from functools import lru_cache

from game.core import (
    DECK,
    Action,
    Card,
    Hand,
    Phase,
    Round,
    Rules,
    Spot,
    Strategy,
    View,
    card_of,
    payoff,
)
from game.core.cards import counts_of
from game.core.money import MIN_BET
from game.core.outcomes import DealerResult, insurance_payoff
from game.odds.arguments import ask

_PLAYER_CARD, _HOLE_CARD, _REVEAL = Phase.PLAYER_CARD, Phase.HOLE_CARD, Phase.REVEAL
_OVER, _NO_CARDS = Phase.OVER, Hand()


class _KeyState(dict[int | Action, tuple["_KeyState", int]]):
    """A state shared by all the rounds with the same key.

    It maps a card's value or an action to the next state, and to the number of hands that the step
    finishes.
    """

    __slots__ = ("known", "legal", "phase", "result", "round")

    def __init__(self, state: Round, known: dict[Hashable, "_KeyState"]) -> None:
        self.round, self.known, self.phase = state, known, state.phase
        self.legal = state.legal_actions
        self.result = state.dealer_result

    def __missing__(self, step: int | Action) -> tuple["_KeyState", int]:
        before = self.round
        if isinstance(step, Action):
            after = before.play(step)
        elif before.phase is Phase.REVEAL:
            after = before._replace(hole=card_of(step)).reveal()
        else:
            after = before.take(card_of(step))
        after = after.peek() if after.phase is Phase.PEEK else after
        if (key := (after.key(), after.hides_natural)) not in self.known:
            self.known[key] = _KeyState(after, self.known)
        self[step] = self.known[key], after.spots[0].active - before.spots[0].active
        return self[step]


@lru_cache(maxsize=4)
def _first_state(rules: Rules) -> _KeyState:
    return _KeyState(Round(rules), {})


class HeadsUp:
    """Deals as a `Table` does, with no money or events. It shuffles each card as it is drawn."""

    def __init__(self, rules: Rules, seed: int) -> None:
        self.rules, self._random = rules, random.Random(seed).random
        self._first = self._state = _first_state(rules)
        self._cut, self._full = rules.cut, (0, *rules.counts)
        self.cards = list(DECK * rules.decks)
        """The shoe. The first `position` are gone, in that order."""
        self.position = self.opening_position = 0
        self._left = list(self._full)
        """How many cards of each value are in the shoe, by the value."""
        self.hands = [_NO_CARDS]
        self.active = 0
        self.dealer: list[Card] = []
        """The dealer's face-up cards."""
        self.legal: frozenset[Action] = frozenset()
        """What the player may do. It is empty once the round is over."""
        self._hole: Card | None = None
        self._insured = self._hole_is_known = False

    @property
    def view(self) -> View:
        """The current decision."""
        unseen, hole, legal = self._left[1:], self._hole, self.legal
        if hole:
            unseen[hole.value - 1] += 1
        spots = (Spot(tuple(self.hands), self.active, self._insured),)
        known = hole.value if hole and self._hole_is_known else None
        up = self.dealer[0]
        return View(self.rules, spots, 0, up, tuple(unseen), legal, legal, MIN_BET, known)

    @property
    def net(self) -> int:
        """The result of the round that is over, in tenths of the initial bet."""
        dealer = self._state.result
        net = insurance_payoff(dealer is DealerResult.NATURAL) if self._insured else 0
        for hand in self.hands:
            net += payoff(self.rules, hand, dealer)
        return net

    def deal(self) -> None:
        """Start a round, and deal up to its first decision or to its end."""
        if self.position >= self._cut:
            self.position, self._left = 0, list(self._full)
        self.opening_position, self.hands, self.active = self.position, [_NO_CARDS], 0
        self.dealer, self._hole, self._insured, self._hole_is_known = [], None, False, False
        self._deal_on(self._first)

    def play(self, action: Action) -> None:
        """Take one of the `legal` actions, and deal up to the next decision or to the end."""
        state, finished = self._state[action]
        if action is not Action.HIT and action is not Action.STAND:
            spot = Spot(tuple(self.hands), self.active, self._insured).play(action)
            self.hands, self._insured = list(spot.hands), spot.insured
        self.active += finished
        self._deal_on(state)

    def rounds(
        self, strategy: Strategy, count: int
    ) -> Iterator[tuple[int, int, int, list[Action]]]:
        """Play by a strategy. Yields each round's shoe number, two-card total, net and actions."""
        shoe = 0
        for _ in range(count):
            self.deal()
            score, actions = self.hands[0].total.points, []
            while self.legal:
                actions.append(ask(strategy, self.view))
                self.play(actions[-1])
            shoe += self.opening_position == 0
            yield shoe, score, self.net, actions

    def _deal_on(self, state: _KeyState) -> None:
        cards, hands, chance = self.cards, self.hands, self._random
        while not state.legal and (phase := state.phase) is not _OVER:
            if phase is _REVEAL and self._hole:
                card, self._hole = self._hole, None
            else:
                if self.position == len(cards):
                    self._refill()
                top = self.position
                chosen = top + int(chance() * (len(cards) - top))
                card, cards[chosen] = cards[chosen], cards[top]
                cards[top], self.position = card, top + 1
                self._left[card.value] -= 1
            if phase is _PLAYER_CARD:
                hands[self.active] = hands[self.active].plus(card)
            elif phase is _HOLE_CARD:
                self._hole = card
            else:
                self.dealer.append(card)
            state, finished = state[card.value]
            self.active += finished
        self._state, self.legal = state, state.legal

    def _refill(self) -> None:
        """Put the discards back into the empty shoe. The cards in play count as gone."""
        in_play, discards = self.cards[self.opening_position :], self.cards[: self.opening_position]
        self.cards[:], self.position = in_play + discards, len(in_play)
        self._left, self._hole_is_known = [0, *counts_of(discards)], self._hole is not None
