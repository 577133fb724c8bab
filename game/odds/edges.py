"""The odds of a whole round."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.core import Rules, Strategy
from game.odds import shoes
from game.odds.arguments import check_rules
from game.odds.chances import Deal, sample_payoffs
from game.odds.chart import UPCARDS, Chart
from game.odds.dealer import Dealer, dealer_of
from game.odds.holdings import EMPTY, Flags, Floats
from game.odds.jobs import Job, scoring_of
from game.odds.payoffs import payoffs
from game.odds.player import OPENING_HANDS, OPENING_ORDERS, OPENINGS, Player


class Solution(NamedTuple):
    house_edge: float
    """The player's expected loss per initial bet."""


class StandOdds(NamedTuple):
    chance: float
    """The chance to be dealt this score."""
    win: float
    """The chance to win, once dealt it."""
    win_or_push: float


def solve(rules: Rules, shoe: Iterable[int] | None = None) -> Solution:
    """One round from `shoe`, or from a fresh one, with the best play for the exact cards held."""
    return Solution(round_player(rules, None, shoe).house_edge())


def chart_edge(rules: Rules, chart: Strategy, shoe: Iterable[int] | None = None) -> float:
    """The house edge of one round from `shoe`, or from a fresh one, with `chart` followed.

    It may be any strategy that `Chart.from_strategy` can make a chart of.
    """
    return round_player(rules, Chart.from_strategy(chart, rules), shoe).house_edge()


def stand_on_two(rules: Rules) -> dict[int, StandOdds]:
    """For each score of the first two cards from a fresh shoe, how standing on it turns out."""
    check_rules(rules)
    deal, paid = _deal(dealer_of(rules, UPCARDS), rules.counts), sample_payoffs(rules)
    openings = np.array([payoffs(rules, hand) for hand in OPENINGS])

    def chance(counts: Callable[[Floats], Flags]) -> Floats:
        """[opening]: of being dealt it, and getting a payoff that counts."""
        chances = deal.chances(rules, Job(EMPTY, scoring_of(counts(paid).astype(float))))
        worths = chances.worths(OPENING_HANDS.holdings, counts(openings).astype(float))
        in_any_order: Floats = OPENING_ORDERS * worths.sum(axis=1)
        return in_any_order

    figures = chance(np.isfinite), chance(lambda pay: pay > 0), chance(lambda pay: pay >= 0)
    sums: defaultdict[int, Floats] = defaultdict(lambda: np.zeros(3))
    for hand, three in zip(OPENINGS, np.transpose(figures), strict=True):
        sums[hand.total.points] += three
    return {
        score: StandOdds(float(dealt), float(won / dealt), float(kept / dealt))
        for score, (dealt, won, kept) in sorted(sums.items())
    }


def round_player(rules: Rules, chart: Chart | None, shoe: Iterable[int] | None = None) -> Player:
    """A player who is ready for every hand against every up card."""
    check_rules(rules)
    counts = rules.counts if shoe is None else shoes.checked(shoe)
    if shoe is not None:
        shoes.check_enough(rules, counts, chart)
    return Player(rules.without_cut_card(), _deal(dealer_of(rules, UPCARDS), counts), chart)


@lru_cache(maxsize=1)  # The same for a table's chart, edge and solution, and most rule changes.
def _deal(dealer: Dealer, shoe: tuple[int, ...]) -> Deal:
    return Deal(dealer, shoe)
