"""The chance to finish a match first: for each play of a hand, and for a bet.

On the last hand it follows from how the hands may end. Before that, a gap in chips is turned into a
chance by the normal curve, as wide as the largest bets could still make it.
"""

import math
from collections import defaultdict
from collections.abc import Hashable, Sequence
from functools import cache, lru_cache
from operator import add

from game.core import VALUES, Action, DealerResult, Hand, Rules, Spot, View
from game.core.money import share
from game.odds.chart import Chart
from game.tour.prospects import Forecast, Payoffs, Prospects
from game.tour.standings import Entrant, Standings

_SWING = 0.5
"""The standard deviation of the change in a gap in one hand, in maximum bets."""


def play_chances(view: View, standings: Standings, chart: Chart) -> dict[Action, float]:
    """For each legal action, the chance to finish first if the hand is then played for that aim."""
    forecast = Forecast(view.rules, chart, view.up, view.unseen)
    race = _Race(forecast, standings, view.spots, peeked=not view.is_insurance)
    if view.is_insurance:
        return {
            action: _Hand(race, view.spot.play(action)).best(view.hand)
            for action in Action
            if action in view.legal
        }
    hand = _Hand(race, view.spot)
    return {action: hand.after(view.hand, action) for action in Action if action in view.legal}


def chances_by_result(
    view: View, standings: Standings, chart: Chart, nets: Sequence[int]
) -> dict[int, tuple[float, float]]:
    """The lowest and highest chance to finish first, over the dealer's results, with each net."""
    forecast = Forecast(view.rules, chart, view.up, view.unseen)
    race = _Race(forecast, standings, view.spots, peeked=not view.is_insurance)
    chances = {net: [race.chance(result, net) for result in race.dealer] for net in nets}
    return {net: (min(each), max(each)) for net, each in chances.items()}


def bet_chance(rules: Rules, chart: Chart, standings: Standings) -> float:
    """The chance to finish first once every bet is made, before a card is dealt."""
    spots, total = (Spot(),) * len(standings.entrants), 0.0
    for up, cards in zip(VALUES, rules.counts, strict=True):
        race = _Race(_fresh_forecast(rules, chart, up), standings, spots, peeked=False)
        total += cards * _Hand(race, Spot()).best(Hand())
    return total / sum(rules.counts)


@lru_cache(maxsize=len(VALUES))
def _fresh_forecast(rules: Rules, chart: Chart, up: int) -> Forecast:
    return Forecast(rules, chart, up, rules.counts)


def _may_raise(entrant: Entrant, spot: Spot) -> bool:
    """Whether somebody's chips cover one more bet."""
    return entrant.chips >= (entrant.bet or 0) * (1 + sum(hand.bets for hand in spot.hands))


class _Race:
    """The others' chips after this hand, against each of the dealer's results."""

    def __init__(
        self, forecast: Forecast, standings: Standings, spots: Sequence[Spot], *, peeked: bool
    ) -> None:
        self.forecast, self.standings = forecast, standings
        chances = zip(DealerResult, forecast.dealer(peeked=peeked), strict=True)
        self.dealer = {result: chance for result, chance in chances if chance}
        self._spread = _SWING * standings.limits.maximum * math.sqrt(2 * (standings.hands_left - 1))
        self._others = [
            self._chips_of(entrant, spot)
            for entrant, spot in zip(standings.entrants, spots, strict=True)
            if entrant is not standings.own
        ]
        self.chance = cache(self._chance)

    def _chips_of(self, entrant: Entrant, spot: Spot) -> dict[DealerResult, dict[int, float]]:
        prospects = self.forecast.of_spot(spot, may_raise=_may_raise(entrant, spot))
        chips: dict[DealerResult, dict[int, float]] = {
            each: defaultdict(float) for each in self.dealer
        }
        for payoffs, chance in prospects.items():
            for result in self.dealer:
                net = self.forecast.net(payoffs, result, insured=spot.insured)
                chips[result][entrant.chips + share(entrant.bet or 0, net)] += chance
        return chips

    def _chance(self, result: DealerResult, net: int) -> float:
        """The chance to finish first with this net result, when the dealer ends so."""
        own = self.standings.own
        chips = own.chips + share(own.bet or 0, net)
        return math.prod(
            sum(chance * self._beats(chips, theirs) for theirs, chance in other[result].items())
            for other in self._others
        )

    def _beats(self, chips: int, theirs: int) -> float:
        """A tie plays on, and so counts for half."""
        if self._spread and min(chips, theirs) >= self.standings.limits.minimum:
            return math.erfc((theirs - chips) / self._spread) / 2
        return (chips > theirs) + (chips == theirs) / 2


class _Hand:
    """The hand in play at the looker's own spot, played for the best chance to finish first."""

    def __init__(self, race: _Race, spot: Spot) -> None:
        self._race, self._forecast, self._insured = race, race.forecast, spot.insured
        self._may_raise = _may_raise(race.standings.own, spot)
        self._rest = self._forecast.of_spot(spot, may_raise=False, without_active=True)
        self._best: dict[Hashable, float] = {}
        self._ending = cache(self._chance_of)

    def best(self, hand: Hand) -> float:
        if (key := hand.key()) not in self._best:
            legal = self._forecast.legal(hand, may_raise=self._may_raise) or {Action.STAND}
            actions = {Action.HIT} if len(hand.cards) < 2 else legal
            self._best[key] = max(self.after(hand, action) for action in actions)
        return self._best[key]

    def after(self, hand: Hand, action: Action) -> float:
        if action is Action.HIT:
            return sum(chance * self.best(hand.plus(card)) for card, chance in self._forecast.draws)
        prospects: Prospects = self._forecast.after(hand, action, may_raise=False)
        return sum(chance * self._ending(payoffs) for payoffs, chance in prospects.items())

    def _chance_of(self, payoffs: Payoffs) -> float:
        total = 0.0
        for rest, chance in self._rest.items():
            both = tuple(map(add, payoffs, rest))
            for result, then in self._race.dealer.items():
                net = self._forecast.net(both, result, insured=self._insured)
                total += chance * then * self._race.chance(result, net)
        return total
