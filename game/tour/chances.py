"""The chance to finish a match first, for each play of a hand.

On the last hand it follows from how the hands may end. Before that, a gap in chips is turned into a
chance by the normal curve, as wide as the largest bets could still make it.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache
from operator import add
from typing import Any, NamedTuple

from game.core import Action, DealerResult, Hand, Spot, View
from game.core.money import share
from game.odds.chart import Chart
from game.tour.prospects import Forecast, Payoffs, Prospects
from game.tour.standings import Entrant, Standings

Chance = Any
"""A float, or an array that has one for each of many bets."""

_SWING = 0.5
"""The standard deviation of the change in a gap in one hand, in maximum bets."""


class Stakes(NamedTuple):
    """What the chips make of the cards."""

    place: int
    """The looker's spot."""
    may_raise: tuple[bool, ...]
    """For each spot, whether its chips cover one more bet."""
    beats: Callable[[int, int, int], Chance]
    """The chance to finish ahead of a spot, given that spot, the looker's net and the spot's."""
    greatest: Callable[[Iterable[Chance]], Chance] = max


def play_chances(view: View, standings: Standings, chart: Chart) -> dict[Action, float]:
    """For each legal action, the chance to finish first if the hand is then played for that aim."""
    race = _race_at(view, standings, chart)
    legal = [action for action in Action if action in view.legal]
    if view.is_insurance:
        return {action: Aim(race, view.spot.play(action)).best(view.hand) for action in legal}
    aim = Aim(race, view.spot)
    return {action: aim.after(view.hand, action) for action in legal}


def chances_by_result(
    view: View, standings: Standings, chart: Chart, nets: Sequence[int]
) -> dict[int, tuple[float, float]]:
    """The lowest and highest chance to finish first, over the dealer's results, with each net."""
    race = _race_at(view, standings, chart)
    chances = {net: [race.chance(result, net) for result in race.dealer] for net in nets}
    return {net: (min(each), max(each)) for net, each in chances.items()}


def _race_at(view: View, standings: Standings, chart: Chart) -> "Race":
    spread = _SWING * standings.limits.maximum * math.sqrt(2 * (standings.hands_left - 1))

    def beats(spot: int, net: int, their_net: int) -> float:
        """A tie plays on, and so counts for half."""
        chips, theirs = _after(standings.own, net), _after(standings.entrants[spot], their_net)
        if spread and min(chips, theirs) >= standings.limits.minimum:
            return math.erfc((theirs - chips) / spread) / 2
        return (chips > theirs) + (chips == theirs) / 2

    stakes = Stakes(standings.place, tuple(map(may_raise, standings.entrants, view.spots)), beats)
    forecast = Forecast(view.rules, chart, view.up, view.unseen)
    return Race(forecast, stakes, view.spots, peeked=not view.is_insurance)


def _after(entrant: Entrant, net: int) -> int:
    return entrant.chips + share(entrant.bet or 0, net)


def may_raise(entrant: Entrant, spot: Spot) -> bool:
    """Whether somebody's chips cover one more bet."""
    return entrant.chips >= (entrant.bet or 0) * (1 + sum(hand.bets for hand in spot.hands))


class Race:
    """How the others' hands may end, against each of the dealer's results."""

    def __init__(
        self, forecast: Forecast, stakes: Stakes, spots: Sequence[Spot], *, peeked: bool
    ) -> None:
        self.forecast, self.stakes = forecast, stakes
        chances = zip(DealerResult, forecast.dealer(peeked=peeked), strict=True)
        self.dealer = {result: chance for result, chance in chances if chance}
        self._others = {
            place: self._nets_of(spot, may_raise=stakes.may_raise[place])
            for place, spot in enumerate(spots)
            if place != stakes.place
        }
        self.chance = cache(self._chance)

    def _nets_of(self, spot: Spot, *, may_raise: bool) -> dict[DealerResult, dict[int, float]]:
        nets: dict[DealerResult, dict[int, float]] = {r: defaultdict(float) for r in self.dealer}
        for payoffs, chance in self.forecast.of_spot(spot, may_raise=may_raise).items():
            for result in self.dealer:
                nets[result][self.forecast.net(payoffs, result, insured=spot.insured)] += chance
        return nets

    def _chance(self, result: DealerResult, net: int) -> Chance:
        """The chance to finish first with this net result, when the dealer ends so."""
        beats = self.stakes.beats
        return math.prod(
            sum(chance * beats(place, net, theirs) for theirs, chance in nets[result].items())
            for place, nets in self._others.items()
        )


class Aim:
    """The hand in play at the looker's own spot, played for the best chance to finish first."""

    def __init__(self, race: Race, spot: Spot) -> None:
        self._race, self._forecast, self._insured = race, race.forecast, spot.insured
        self._may_raise = race.stakes.may_raise[race.stakes.place]
        self._rest = self._forecast.of_spot(spot, may_raise=False, without_active=True)
        self._best: dict[Hashable, Chance] = {}
        self._ending = cache(self._chance_of)

    def best(self, hand: Hand) -> Chance:
        if (key := hand.key()) not in self._best:
            legal = self._forecast.legal(hand, may_raise=self._may_raise) or {Action.STAND}
            actions = {Action.HIT} if len(hand.cards) < 2 else legal
            self._best[key] = self._race.stakes.greatest(self.after(hand, a) for a in actions)
        return self._best[key]

    def after(self, hand: Hand, action: Action) -> Chance:
        if action is Action.HIT:
            return sum(chance * self.best(hand.plus(card)) for card, chance in self._forecast.draws)
        prospects: Prospects = self._forecast.after(hand, action, may_raise=False)
        return sum(chance * self._ending(payoffs) for payoffs, chance in prospects.items())

    def _chance_of(self, payoffs: Payoffs) -> Chance:
        total = 0.0
        for rest, chance in self._rest.items():
            both = tuple(map(add, payoffs, rest))
            for result, then in self._race.dealer.items():
                net = self._forecast.net(both, result, insured=self._insured)
                total += chance * then * self._race.chance(result, net)
        return total
