"""A player who follows a chart or makes the best play, and what each play is worth to them."""

from itertools import combinations_with_replacement

import numpy as np

from game.core import VALUES, Action, Hand, Rules
from game.odds.chart import Chart
from game.odds.method.chances import Chances, DealChances
from game.odds.method.holdings import (
    AFTER,
    BUSTED,
    DOUBLE,
    HIT,
    KINDS,
    SIZES,
    SPLIT,
    Flags,
    Floats,
    Hands,
    Ints,
    by_size,
    hand_of,
    levels_from,
)
from game.odds.method.rule_arrays import (
    BUST_HAND,
    allowed,
    base_payoffs,
    chart_choices,
    gains_over_bust,
    long_hits,
    payoffs,
    played_out,
    played_payoffs,
)
from game.odds.method.splits import SPLIT_HANDS, split_worth


class PlayWorths:
    """The worth of each play but a split, for hands that start in the first of `levels`.

    A long hand hits where `hits` is set, and with `best_play` only if that beats standing. Its
    worth is kept as its gain over busting, so a bust adds nothing and needs no chances.
    """

    def __init__(
        self,
        rules: Rules,
        chances: Chances,
        levels: list[Ints],
        hits: Flags,
        best_play: bool = False,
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
            if best_play:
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
    """[holding, up]: the sum of the gains of the holdings that one more card makes."""
    sums: Floats = gains.take(AFTER.take(holdings, axis=0).T, axis=0).sum(axis=0)
    return sums


def chosen(worths: Floats, choices: Ints) -> Floats:
    """[hand, up]: the worths of the chosen plays, from [hand, play, up]."""
    return np.take_along_axis(worths, choices[:, None], axis=1)[:, 0]


OPENINGS = {
    hand_of(first, second): 1 if first == second else 2
    for first, second in combinations_with_replacement(VALUES, 2)
}
"""The hands that a round can start with, and in how many orders each is dealt."""
OPENING_HANDS = Hands(OPENINGS)
OPENING_ORDERS: Ints = np.array(list(OPENINGS.values()))

_EVERY_LEVEL = by_size(np.flatnonzero(SIZES >= 2))


class PlayerOdds:
    """The odds for a player who follows `chart`, or with none plays best for the exact cards.

    The best play of a split hand is taken to be that of the same cards unsplit (CDZ-).
    """

    def __init__(
        self, rules: Rules, deal: DealChances, chart: Chart | None, only: Hands | None = None
    ) -> None:
        """Price every hand, or for speed `only` some, which must all have as many cards."""
        self._rules, self._deal, self._chart = rules, deal, chart
        self._ups = deal.dealer.ups
        self.chances = deal.chances()
        hits, levels = long_hits(rules, chart, self._ups), _EVERY_LEVEL
        if only:
            draws = np.array(hits.any(axis=1))
            draws[only.holdings] = True
            levels = levels_from(only.holdings, draws)
        self.unsplit = PlayWorths(rules, self.chances, levels, hits, best_play=chart is None)

    def house_edge(self) -> float:
        return -float(self.round_worths().sum())

    def round_worths(self) -> Floats:
        """[up]: the worth of all the rounds, whether they are played or ended by the peek."""
        rules = self._rules
        if self._chart:
            choices = chart_choices(rules, self._chart, self._ups, OPENING_HANDS, 1)
            worths = self.opening_worths(splitting=(choices == SPLIT).any(axis=1))
        else:
            worths = self.opening_worths()
            choices = _best(worths, allowed(rules, self._ups, OPENING_HANDS, 1))
        peeked = np.array([payoffs(rules, hand) for hand in OPENINGS]) * (1 - played_out(rules))
        unplayed = self.chances.worths(OPENING_HANDS.holdings, peeked)
        total: Floats = OPENING_ORDERS @ (chosen(worths, choices) + unplayed)
        return total

    def opening_worths(self, splitting: Flags | bool = True) -> Floats:
        """[opening, play, up]. A split is priced only if it is allowed and `splitting` is set."""
        worths = self.unsplit.of(OPENING_HANDS)
        may_split = allowed(self._rules, self._ups, OPENING_HANDS, 1)[:, SPLIT].any(axis=1)
        for place in np.flatnonzero(may_split & splitting):
            worths[place, SPLIT] = self.split_worth(OPENING_HANDS.each[place])
        return worths

    def split_worth(self, pair: Hand, hands: int = 1) -> Floats:
        """[up]: the worth of splitting a pair that is one of `hands`."""
        rules, value, most = self._rules, pair.cards[0].value, hands + 1
        halves = SPLIT_HANDS[value]
        while self._resplits(halves.each[value - 1], most):
            most += 1
        if self._chart:
            choices = chart_choices(rules, self._chart, self._ups, halves, most)
        else:
            choices = _best(self.unsplit.of(halves), allowed(rules, self._ups, halves, most))
        return split_worth(rules, self._deal, value, choices, self.unsplit.hits, most - hands - 1)

    def _resplits(self, pair: Hand, hands: int) -> bool:
        """Whether the player splits again.

        It is enough that the chart does so against one of the up cards. A split's worth is used
        only where the chart splits, and there it resplits too.
        """
        chart, legal = self._chart, pair.legal_actions(self._rules, hands)
        if chart is None or Action.SPLIT not in legal:
            return Action.SPLIT in legal
        return any(chart.action(pair, up, legal) is Action.SPLIT for up in self._ups)


def _best(worths: Floats, options: Flags) -> Ints:
    """[hand, up]: the place in `PLAYS` of the best option."""
    best: Ints = np.where(options, worths, -np.inf).argmax(axis=1)
    return best
