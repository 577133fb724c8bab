"""The odds of a whole round: the house edge, standing on two cards, and effects of removal."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.core import VALUES, Rules, Strategy
from game.odds.arguments import check_rules, checked_shoe
from game.odds.chart import UPCARDS, Chart
from game.odds.method.chances import DealChances
from game.odds.method.dealer import DealerEnds, dealer_of
from game.odds.method.holdings import Floats
from game.odds.method.player import OPENING_HANDS, OPENING_ORDERS, OPENINGS, PlayerOdds
from game.odds.method.rule_arrays import payoffs
from game.odds.position import check_enough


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
    chances = _deal(dealer_of(rules, UPCARDS), rules.counts).chances().of(OPENING_HANDS.holdings)
    dealt = chances.sum(axis=-1) * OPENING_ORDERS[:, None]
    paid = np.array([payoffs(rules, hand) for hand in OPENINGS])
    figures = [(dealt * counted).sum(axis=1) for counted in (True, paid > 0, paid >= 0)]
    sums: defaultdict[int, Floats] = defaultdict(lambda: np.zeros(3))
    for hand, three in zip(OPENINGS, np.transpose(figures), strict=True):
        sums[hand.total.points] += three
    return {
        score: StandOdds(float(dealt), float(won / dealt), float(kept / dealt))
        for score, (dealt, won, kept) in sorted(sums.items())
    }


def round_player(
    rules: Rules, chart: Chart | None, shoe: Iterable[int] | None = None
) -> PlayerOdds:
    """The odds of every hand against every up card."""
    check_rules(rules)
    counts = rules.counts
    if shoe is not None:
        counts = checked_shoe(shoe)
        check_enough(rules, counts, chart)
    return PlayerOdds(rules.without_cut_card(), _deal(dealer_of(rules, UPCARDS), counts), chart)


@lru_cache(maxsize=1)  # The same for a table's chart, edge and solution, and most rule changes.
def _deal(dealer: DealerEnds, shoe: tuple[int, ...]) -> DealChances:
    return DealChances(dealer, shoe)


def removal_effects(rules: Rules, chart: Strategy | None = None) -> tuple[float, ...]:
    """The change in the player's edge when an ace, a two, ... or a ten leaves the full shoe.

    The player follows `chart`, or with none makes the best play for each shoe.
    """
    followed = None if chart is None else Chart.from_strategy(chart, rules)
    full = round_player(rules, followed).house_edge()
    shoes = (
        [count - (value == gone) for value, count in zip(VALUES, rules.counts, strict=True)]
        for gone in VALUES
    )
    return tuple(full - round_player(rules, followed, shoe).house_edge() for shoe in shoes)
