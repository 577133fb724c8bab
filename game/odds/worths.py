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
from game.odds.payoffs import payoffs, played_out, played_payoffs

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
        bust = played_payoffs(self._rules, _BUST)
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

    if action in (Action.HIT, Action.DOUBLE):
        bust = played_payoffs(rules, _BUST._replace(doubled=action is Action.DOUBLE))
        return np.broadcast_to(bust, (len(hands.each), len(bust)))
    ended = (hand._replace(surrendered=action is Action.SURRENDER) for hand in hands.each)
    return np.array([payoffs(rules, hand) for hand in ended]) * played_out(rules)


@lru_cache(maxsize=4)
def gains_over_bust(rules: Rules, *, doubled: bool) -> Floats:
    """[holding, result]: how much more a long hand wins by standing than it would by going bust.

    There is a row for `BUSTED` too.
    """
    bust, *paid = (payoffs(rules, hand._replace(doubled=doubled)) for hand in (_BUST, *SAMPLES))
    gains = (np.array(paid) - bust) * played_out(rules)
    return np.vstack([per_holding(gains), np.zeros_like(gains[0])])
