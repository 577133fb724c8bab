"""What each action but a split is worth, filled in from long hands down to short ones."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from game.core import TEN, Action, Hand, Rules
from game.odds.chances import Chances
from game.odds.holdings import (
    AFTER,
    BUSTED,
    LONG,
    SAMPLES,
    SIZES,
    Flags,
    Floats,
    Ints,
    by_size,
    hand_of,
    holding_of,
    per_holding,
)
from game.odds.payoffs import played_payoffs

_BUST = hand_of(TEN, TEN, TEN)


class Hands:
    """Some hands that are priced side by side. As a cache's key it is equal only to itself."""

    def __init__(self, hands: Iterable[Hand]) -> None:
        self.each = tuple(hands)
        self.holdings: Ints = np.array([holding_of(hand) for hand in self.each])


class Worths:
    """The worths of a hand that stays among `holdings`, and once long hits where `hits` is set.

    If it is `choosy`, it hits there only when that is worth more than standing. Long hands are
    counted by their gain over going bust. A bust then adds nothing, and needs no chances.
    """

    def __init__(
        self, rules: Rules, chances: Chances, holdings: Ints, hits: Flags, *, choosy: bool = False
    ) -> None:
        self._rules = rules
        self._chances = chances
        self.hits = hits.copy()
        """[holding, up]: where a long hand does hit."""
        self._gains = np.zeros((BUSTED + 1, hits.shape[1]))
        long = holdings[SIZES[holdings] >= LONG]
        self._gains[long] = chances.worths(long, gains_over_bust(rules, doubled=False)[long])
        for level in reversed(by_size(long)):
            stand, hit = self._gains[level], self._after_hit(level)
            if choosy:
                self.hits[level] &= hit > stand
            self._gains[level] = np.where(self.hits[level], hit, stand)

    def of(self, hands: Hands, action: Action) -> Floats:
        """[hand, up]"""
        worths = self._chances.worths(hands.holdings, sure_payoffs(self._rules, hands, action))
        if action is Action.HIT:
            worths += self._after_hit(hands.holdings)
        elif action is Action.DOUBLE:
            after = AFTER[hands.holdings]
            gains = gains_over_bust(self._rules, doubled=True)[after.ravel()]
            worths += self._chances.worths(after.ravel(), gains).reshape(*after.shape, -1).sum(1)
        return worths

    def of_long(self, holdings: Ints, action: Action) -> Floats:
        """[holding, up], for a hit or a stand."""
        bust = np.tile(played_payoffs(self._rules, _BUST), (len(holdings), 1))
        if action is Action.HIT:
            return self._chances.worths(holdings, bust) + self._after_hit(holdings)
        gains = gains_over_bust(self._rules, doubled=False)[holdings]
        return self._chances.worths(holdings, bust + gains)

    def _after_hit(self, holdings: Ints) -> Floats:
        gains: Floats = self._gains.take(AFTER[holdings].T, axis=0).sum(axis=0)
        return gains


@lru_cache(maxsize=128)
def sure_payoffs(rules: Rules, hands: Hands, action: Action) -> Floats:
    """[hand, result]: what an action pays before any gain from the cards that it draws."""

    def paid_as(hand: Hand) -> Hand:
        if action in (Action.HIT, Action.DOUBLE):
            return _BUST._replace(doubled=action is Action.DOUBLE)
        return hand._replace(surrendered=True) if action is Action.SURRENDER else hand

    return np.array([played_payoffs(rules, paid_as(hand)) for hand in hands.each])


@lru_cache(maxsize=4)
def gains_over_bust(rules: Rules, *, doubled: bool) -> Floats:
    """[holding, result]: how much more a long hand wins by standing than it would by going bust.

    There is a row for `BUSTED` too.
    """
    bust, *hands = (hand._replace(doubled=doubled) for hand in (_BUST, *SAMPLES))
    gains = [played_payoffs(rules, hand) - played_payoffs(rules, bust) for hand in hands]
    return np.vstack([per_holding(gains), np.zeros_like(gains[0])])
