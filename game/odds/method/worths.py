"""What each play but a split is worth, filled in from long hands down to short ones."""

import numpy as np

from game.core import Action, Rules
from game.odds.method.chances import Chances
from game.odds.method.holdings import (
    AFTER,
    BUSTED,
    DOUBLE,
    HIT,
    KINDS,
    Flags,
    Floats,
    Hands,
    Ints,
)
from game.odds.method.payoffs import BUST_HAND, base_payoffs, gains_over_bust, played_payoffs


class Worths:
    """The worths of hands that start in the first of `levels`, and grow through the others.

    A long hand hits where `hits` is set, and if it is `choosy`, only when that beats standing.
    It is counted by its gain over going bust, so a bust adds nothing and needs no chances.
    """

    def __init__(
        self, rules: Rules, chances: Chances, levels: list[Ints], hits: Flags, choosy: bool = False
    ) -> None:
        self._rules, self._chances = rules, chances
        self.hits = hits.copy()
        """[holding, up]: where a long hand does hit."""
        self._gains, self._doubled_gains = np.zeros((2, BUSTED + 1, hits.shape[1]))
        holdings = np.concatenate(levels)
        self._gains[holdings] = self._standing(holdings, doubled=False)
        for level in levels[1:2]:  # A double stops at the second level, if there is one.
            self._doubled_gains[level] = self._standing(level, doubled=True)
        for level in reversed(levels[1:]):
            stand, hit = self._gains.take(level, axis=0), _after_a_card(self._gains, level)
            if choosy:
                self.hits[level] &= hit > stand
            self._gains[level] = np.where(self.hits.take(level, axis=0), hit, stand)

    def of(self, hands: Hands) -> Floats:
        """[hand, play, up], for hands of the first level."""
        worths = base_payoffs(self._rules, hands) @ self._chances.of(hands.holdings)
        worths[:, HIT] += _after_a_card(self._gains, hands.holdings)
        worths[:, DOUBLE] += _after_a_card(self._doubled_gains, hands.holdings)
        return worths

    def of_long(self, holdings: Ints, action: Action) -> Floats:
        """[holding, up], for a hit or a stand."""
        bust = self._chances.worths(holdings, played_payoffs(self._rules, BUST_HAND))
        if action is Action.HIT:
            return bust + _after_a_card(self._gains, holdings)
        return bust + self._standing(holdings, doubled=False)

    def _standing(self, holdings: Ints, *, doubled: bool) -> Floats:
        gains = gains_over_bust(self._rules, doubled=doubled).take(KINDS[holdings], axis=0)
        return self._chances.worths(holdings, gains)


def _after_a_card(gains: Floats, holdings: Ints) -> Floats:
    """[holding, up]: the sum of the gains of all that one more card can make it."""
    sums: Floats = gains.take(AFTER.take(holdings, axis=0).T, axis=0).sum(axis=0)
    return sums


def chosen(worths: Floats, choices: Ints) -> Floats:
    """[hand, up]: of [hand, play, up], the plays that have these places in `PLAYS`."""
    return np.take_along_axis(worths, choices[:, None], axis=1)[:, 0]
