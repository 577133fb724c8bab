"""A player who follows a chart or makes the best play, and what each action is worth to them."""

from functools import cached_property, lru_cache
from itertools import combinations_with_replacement

import numpy as np

from game.core import PLAYS, VALUES, Action, Hand, Rules
from game.odds.chances import Deal, usual_scoring
from game.odds.chart import Chart
from game.odds.choices import allowed, chart_choices, long_hits
from game.odds.holdings import (
    Flags,
    Floats,
    Ints,
    extensions,
    hand_of,
    holding_of,
)
from game.odds.jobs import Job
from game.odds.payoffs import payoffs, played_out
from game.odds.splits import SPLIT_HANDS, split_jobs, split_worth
from game.odds.worths import Hands, Worths

OPENINGS = {
    hand_of(first, second): 1 if first == second else 2
    for first, second in combinations_with_replacement(VALUES, 2)
}
"""The hands that a round can start with, and in how many orders each is dealt."""
OPENING_HANDS = Hands(OPENINGS)
OPENING_ORDERS: Ints = np.array(list(OPENINGS.values()))

_NO_CARDS = Hand()
_SPLIT = PLAYS.index(Action.SPLIT)
_PLACES = {holding: place for place, holding in enumerate(OPENING_HANDS.holdings.tolist())}
_AS_OPENINGS = {
    value: [_PLACES[holding] for holding in hands.holdings] for value, hands in SPLIT_HANDS.items()
}
"""The places among the openings of the same cards as each split hand."""


class Player:
    """Follows `chart`, or with none makes the best play for the exact cards in the hand.

    The best play of a split hand is taken to be that of the same cards unsplit (CDZ-).
    """

    def __init__(
        self, rules: Rules, deal: Deal, chart: Chart | None, first: Hand = _NO_CARDS
    ) -> None:
        """Ready for the hands that have the `first` cards."""
        self._rules = rules
        self._deal = deal
        self._ups = deal.dealer.ups
        self._chart = chart
        self.chances = deal.chances(rules, Job(holding_of(first), usual_scoring(rules)))
        hits = long_hits(rules, chart, self._ups)
        self._unsplit = Worths(rules, self.chances, extensions(first), hits, choosy=chart is None)
        self._splits: dict[tuple[int, int], Floats] = {}

    def house_edge(self) -> float:
        return -float(self.round_worths().sum())

    def round_worths(self) -> Floats:
        """[up]: the worth of all the rounds, whether they are played or ended by the peek."""
        if self._chart:
            choices = chart_choices(self._rules, self._chart, self._ups, OPENING_HANDS, 1)
            worths = self.opening_worths(splitting=(choices == _SPLIT).any(axis=1))
        else:
            worths = self.opening_worths()
            choices = _best(worths, allowed(self._rules, self._ups, OPENING_HANDS, 1))
        played = np.take_along_axis(worths, choices[:, None], axis=1)[:, 0]
        unplayed = self.chances.worths(OPENING_HANDS.holdings, _unplayed_payoffs(self._rules))
        total: Floats = OPENING_ORDERS @ (played + unplayed)
        return total

    def opening_worths(self, splitting: Flags | bool = True) -> Floats:
        """[opening, play, up]. A split is priced only if it is allowed and `splitting` is set."""
        worths = self._unsplit_openings.copy()
        may_split = allowed(self._rules, self._ups, OPENING_HANDS, 1)[:, _SPLIT].any(axis=1)
        places = np.flatnonzero(may_split & splitting)
        pairs = [OPENING_HANDS.each[place] for place in places]
        self._deal.work_on(job for pair in pairs for job in self._jobs(pair.cards[0].value, 2)[0])
        for place, pair in zip(places, pairs, strict=True):
            worths[place, _SPLIT] = self.worth(pair, Action.SPLIT)
        return worths

    def long_worths(self, holdings: Ints, action: Action) -> Floats:
        """[holding, up]: the worth of hitting or of standing, for many long hands at once."""
        return self._unsplit.of_long(holdings, action)

    def worth(self, hand: Hand, action: Action, hands: int = 1) -> Floats:
        """[up]: the worth of an action for a hand that is one of `hands`."""
        if action is not Action.SPLIT:
            worth: Floats = self._unsplit.of(Hands([hand]), action)[0]
            return worth
        key = hand.cards[0].value, hands + 1
        if key not in self._splits:
            self._splits[key] = self._split(*key)
        return self._splits[key]

    @cached_property
    def _unsplit_openings(self) -> Floats:
        worths = np.zeros((len(OPENINGS), len(PLAYS), len(self._ups)))
        for place, play in enumerate(PLAYS):
            if play is not Action.SPLIT:
                worths[:, place] = self._unsplit.of(OPENING_HANDS, play)
        return worths

    def _split(self, value: int, hands: int) -> Floats:
        """[up]: the worth of both halves of a pair, once they are two of `hands`."""
        halves, (jobs, most) = SPLIT_HANDS[value], self._jobs(value, hands)
        if self._chart:
            choices = chart_choices(self._rules, self._chart, self._ups, halves, most)
        else:
            options = allowed(self._rules, self._ups, halves, most)
            choices = _best(self._unsplit_openings[_AS_OPENINGS[value]], options)
        self._deal.work_on(jobs)
        chances = [self._deal.chances(self._rules, job) for job in jobs]
        return split_worth(self._rules, value, chances, choices, self._unsplit.hits)

    def _jobs(self, value: int, hands: int) -> tuple[list[Job], int]:
        """What that split needs, and the most hands that it goes on to."""
        halves, most = SPLIT_HANDS[value], hands
        while self._resplits(halves.each[value - 1], most):
            most += 1
        draws = allowed(self._rules, self._ups, halves, most)[:, PLAYS.index(Action.HIT)].any()
        return split_jobs(self._rules, value, most - hands, draws=bool(draws)), most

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


@lru_cache(maxsize=4)
def _unplayed_payoffs(rules: Rules) -> Floats:
    """[opening, result]: what is paid where the peek ends the round."""
    return np.array([payoffs(rules, hand) for hand in OPENINGS]) * (1 - played_out(rules))
