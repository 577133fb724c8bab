"""The chance that each possible bet gives on a match's last hand, all worked out at once."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, partial, reduce
from statistics import fmean
from typing import NamedTuple

from game import odds
from game.core import UNIT, VALUES, Hand, Rules, Spot
from game.core.money import DOLLAR
from game.tour.chances import Aim, Chance, Race, Stakes, may_raise
from game.tour.match import Betting
from game.tour.prospects import Forecast
from game.tour.standings import Standings

_AS_GOOD = 0.002
"""Bets whose chances are this near are equally good."""


class BetChances(NamedTuple):
    chances: dict[int, float]
    """For each bet that the player may make, from the smallest up."""
    most: float

    @property
    def best(self) -> int:
        """The smallest of the best bets."""
        return next(filter(self.is_as_good, self.chances))

    def is_as_good(self, bet: int) -> bool:
        return self.chances[bet] >= self.most - _AS_GOOD


def last_bet_chances(rules: Rules, betting: Betting) -> BetChances:
    """Rivals who bet after the player answer each bet as they really would, but for a whim."""
    asked = betting.standings
    bets = range(asked.limits.minimum, asked.most(asked.own) + 1, DOLLAR)
    cases = betting.possibilities
    every = bet_chances(rules, [case.after(bet) for case in cases for bet in bets])
    chances = [fmean(every[index :: len(bets)]) for index in range(len(bets))]
    return BetChances(dict(zip(bets, chances, strict=True)), max(chances))


def bet_chances(rules: Rules, tables: Sequence[Standings]) -> list[float]:
    """The chance to finish first, before a card is dealt, for each of many sets of last bets."""
    chart = odds.basic_chart(rules)
    forecasts = [Forecast(rules, chart, up, rules.counts) for up in VALUES]
    spots = (Spot(),) * len(tables[0].entrants)
    alike = defaultdict(list)
    for table in tables:
        alike[tuple(map(may_raise, table.entrants, spots))].append(table)
    chances: dict[Standings, float] = {}
    for raises, group in alike.items():
        stakes = _stakes(group, raises)
        total: Chance = sum(
            cards * Aim(Race(forecast, stakes, spots, peeked=False), Spot()).best(Hand())
            for forecast, cards in zip(forecasts, rules.counts, strict=True)
        )
        chances.update(zip(group, (total / sum(rules.counts)).tolist(), strict=True))
    return [chances[table] for table in tables]


def _stakes(tables: Sequence[Standings], raises: tuple[bool, ...]) -> Stakes:
    import numpy as np  # Only the odds thread comes here.

    place, chips = tables[0].place, [each.chips for each in tables[0].entrants]
    bets = np.array([[each.bet for each in table.entrants] for table in tables]).T

    @cache
    def beats(spot: int, net: int, their_net: int) -> Chance:
        lead = UNIT * (chips[place] - chips[spot]) + bets[place] * net - bets[spot] * their_net
        return (np.sign(lead) + 1) / 2

    return Stakes(place, raises, beats, partial(reduce, np.maximum))
