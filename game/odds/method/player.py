"""A player who follows a chart or makes the best play, and what each play is worth to them."""

from itertools import combinations_with_replacement

import numpy as np

from game.core import VALUES, Action, Hand, Rules
from game.odds.chart import Chart
from game.odds.method.chances import Deal
from game.odds.method.choices import allowed, chart_choices, long_hits
from game.odds.method.holdings import (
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
from game.odds.method.payoffs import payoffs, played_out
from game.odds.method.split_hand import SPLIT_HANDS, SplitHand
from game.odds.method.splits import split_worth
from game.odds.method.worths import Worths, chosen

OPENINGS = {
    hand_of(first, second): 1 if first == second else 2
    for first, second in combinations_with_replacement(VALUES, 2)
}
"""The hands that a round can start with, and in how many orders each is dealt."""
OPENING_HANDS = Hands(OPENINGS)
OPENING_ORDERS: Ints = np.array(list(OPENINGS.values()))

_EVERY_LEVEL = by_size(np.flatnonzero(SIZES >= 2))


class Player:
    """Follows `chart`, or with none makes the best play for the exact cards in the hand.

    The best play of a split hand is taken to be that of the same cards unsplit (CDZ-).
    """

    def __init__(
        self, rules: Rules, deal: Deal, chart: Chart | None, only: Hands | None = None
    ) -> None:
        """Ready for every hand, or more quickly for `only` some that have as many cards."""
        self._rules, self._deal, self._chart = rules, deal, chart
        self._ups = deal.dealer.ups
        self.chances = deal.chances()
        hits, levels = long_hits(rules, chart, self._ups), _EVERY_LEVEL
        if only:
            draws = np.array(hits.any(axis=1))
            draws[only.holdings] = True
            levels = levels_from(only.holdings, draws)
        self.unsplit = Worths(rules, self.chances, levels, hits, choosy=chart is None)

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
        hand = SplitHand(rules, value, choices, self.unsplit.hits)
        return split_worth(self._deal, hand, resplits=most - hands - 1)

    def _resplits(self, pair: Hand, hands: int) -> bool:
        """Whether the player splits again.

        With several up cards side by side, one that does is enough: a split's worth is then used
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
