"""What each action but a split is worth, filled in from long hands down to short ones."""

from functools import lru_cache

import numpy as np

from game.core import TEN, Action, Hand, Rules
from game.odds.chances import Chances
from game.odds.holdings import (
    AFTER,
    BUSTED,
    LONG,
    SIZES,
    Flags,
    Floats,
    ask,
    by_size,
    hand_of,
    holding_of,
)
from game.odds.payoffs import played_payoffs

_BUST = hand_of(TEN, TEN, TEN)


class Worths:
    """The worths of one hand's actions, when it goes on to hit wherever `hits[holding, up]` is set.

    If it is `choosy`, it hits there only when that is worth more than standing. Hands are counted
    by their gain over going bust. A bust then adds nothing, and needs no chances of its own.
    """

    def __init__(self, chances: Chances, hits: Flags, *, choosy: bool = False) -> None:
        self._chances = chances
        self._rules = chances.deal.rules
        self.hits = hits.copy()
        """[holding, up]: where the hand did hit."""
        self._gains = np.zeros((BUSTED + 1, len(chances.deal.ups)))
        standing = _gains_over_bust(self._rules, doubled=False)
        for level in reversed(by_size(chances.holdings[SIZES[chances.holdings] >= LONG])):
            stand = np.einsum("hur,hr->hu", chances[level], standing[level])
            hit = self._gains.take(AFTER[level].T, axis=0).sum(axis=0)
            if choosy:
                self.hits[level] &= hit > stand
            self._gains[level] = np.where(self.hits[level], hit, stand)

    def of(self, hand: Hand, action: Action) -> Floats:
        """[up]"""
        holding = holding_of(hand)
        after = AFTER[holding]
        if action is Action.HIT:
            ending, gain = _BUST, self._gains[after].sum(axis=0)
        elif action is Action.DOUBLE:
            after = after[after != BUSTED]
            doubled = _gains_over_bust(self._rules, doubled=True)[after]
            ending = _BUST._replace(doubled=True)
            gain = np.einsum("hur,hr->u", self._chances[after], doubled)
        else:
            ending, gain = (
                hand._replace(surrendered=True) if action is Action.SURRENDER else hand,
                0,
            )
        worth: Floats = self._chances[holding] @ played_payoffs(self._rules, ending) + gain
        return worth


@lru_cache(maxsize=4)
def _gains_over_bust(rules: Rules, *, doubled: bool) -> Floats:
    """[holding, result]: how much more a long hand wins by standing than it would by going bust."""
    standing: Floats = ask(lambda hand: played_payoffs(rules, hand._replace(doubled=doubled)))
    return standing - played_payoffs(rules, _BUST._replace(doubled=doubled))
