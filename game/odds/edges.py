"""The odds of a whole round."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.core import Hand, Rules, Strategy
from game.odds import shoes
from game.odds.chances import Chances, Deal
from game.odds.chart import UPCARDS, Chart
from game.odds.dealer import dealer_of
from game.odds.holdings import Floats, extensions, holding_of
from game.odds.payoffs import payoffs
from game.odds.player import OPENINGS, Player

_ALL_HOLDINGS = extensions(Hand())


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
    holdings = np.array([holding_of(hand) for hand in OPENINGS])
    chances = Chances(Deal(dealer_of(rules, UPCARDS), rules.counts), holdings)
    sums: defaultdict[int, Floats] = defaultdict(lambda: np.zeros(3))
    for hand, orders in OPENINGS.items():
        results, pays = orders * chances.of(hand).sum(axis=0), payoffs(rules, hand)
        sums[hand.total.points] += results.sum(), results @ (pays > 0), results @ (pays >= 0)
    return {
        score: StandOdds(float(dealt), float(won / dealt), float(kept / dealt))
        for score, (dealt, won, kept) in sorted(sums.items())
    }


def round_player(rules: Rules, chart: Chart | None, shoe: Iterable[int] | None = None) -> Player:
    """A player who is ready for every hand against every up card."""
    counts = rules.counts if shoe is None else shoes.checked(shoe)
    if shoe is not None:
        shoes.check_enough(rules, counts, chart)
    chances = _all_chances(Deal(dealer_of(rules, UPCARDS), counts))
    return Player(rules.without_cut_card(), chances, _ALL_HOLDINGS, chart)


@lru_cache(maxsize=1)  # The same for a table's chart, edge and solution, and most rule changes.
def _all_chances(deal: Deal) -> Chances:
    return Chances(deal, _ALL_HOLDINGS)
