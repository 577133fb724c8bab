"""What each action but a split is worth, filled in from long hands down to short ones."""

from collections.abc import Callable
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

Choices = tuple[Action, ...]
"""One action against each up card."""

_BUST = hand_of(TEN, TEN, TEN)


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
        standing = _gains_over_bust(rules, doubled=False)
        for level in reversed(by_size(holdings[SIZES[holdings] >= LONG])):
            stand = (chances[level] @ standing[level, :, None])[..., 0]
            hit = self._gains.take(AFTER[level].T, axis=0).sum(axis=0)
            if choosy:
                self.hits[level] &= hit > stand
            self._gains[level] = np.where(self.hits[level], hit, stand)

    def of(self, hand: Hand, action: Action) -> Floats:
        """[up]"""
        holding = holding_of(hand)
        after = AFTER[holding]
        paid_as, gain = hand, np.zeros(self.hits.shape[1])
        if action is Action.HIT:
            paid_as, gain = _BUST, self._gains.take(after, axis=0).sum(axis=0)
        elif action is Action.DOUBLE:
            safe = after[after != BUSTED]
            doubled = _gains_over_bust(self._rules, doubled=True)[safe]
            paid_as = _BUST._replace(doubled=True)
            gain = np.einsum("hur,hr->u", self._chances[safe], doubled)
        elif action is Action.SURRENDER:
            paid_as = hand._replace(surrendered=True)
        return gain + self._chances[holding] @ played_payoffs(self._rules, paid_as)

    def of_long(self, holdings: Ints, action: Action) -> Floats:
        """[holding, up], for a hit or a stand."""
        chances = self._chances[holdings]
        if action is Action.HIT:
            gains = self._gains.take(AFTER[holdings].T, axis=0).sum(axis=0)
        else:
            standing = _gains_over_bust(self._rules, doubled=False)
            gains = (chances @ standing[holdings, :, None])[..., 0]
        worths: Floats = gains + chances @ played_payoffs(self._rules, _BUST)
        return worths


@lru_cache(maxsize=4)
def _gains_over_bust(rules: Rules, *, doubled: bool) -> Floats:
    """[holding, result]: how much more a long hand wins by standing than it would by going bust."""
    bust, *hands = (hand._replace(doubled=doubled) for hand in (_BUST, *SAMPLES))
    return per_holding(
        [played_payoffs(rules, hand) - played_payoffs(rules, bust) for hand in hands]
    )


def chosen(worth: Callable[[Action], Floats], choices: Choices) -> Floats:
    """[up]: the worth of the action that is chosen against each up card."""
    worths = {action: worth(action) for action in set(choices)}
    return np.array([worths[action][up] for up, action in enumerate(choices)])
