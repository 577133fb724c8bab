"""How hands may end against one up card, if every card is drawn with the same chances.

That is the one simplification: it makes the hands independent, given the dealer's result.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from itertools import product
from operator import add

from game.core import (
    UNIT,
    VALUES,
    Action,
    DealerResult,
    Hand,
    Round,
    Rules,
    Spot,
    card_of,
    dealer_result,
    payoff,
)
from game.core.outcomes import insurance_payoff
from game.odds.chart import Chart

Payoffs = tuple[int, ...]
"""A net result against each `DealerResult`, in tenths of the initial bet."""
Prospects = dict[Payoffs, float]
"""The chance of each way to end."""

NOTHING: Payoffs = (0,) * len(DealerResult)
INSURED: Payoffs = tuple(
    insurance_payoff(result is DealerResult.NATURAL) for result in DealerResult
)
_RAISES = frozenset((Action.DOUBLE, Action.SPLIT))


class Forecast:
    """Hands that are still to be played follow `chart`, and split once at most."""

    def __init__(self, rules: Rules, chart: Chart, up: int, unseen: Sequence[int]) -> None:
        self.rules, self.up, self._chart = rules, up, chart
        counts = unseen if sum(unseen) > len(VALUES) else rules.counts
        self.draws = [
            (card_of(v), n / sum(counts)) for v, n in zip(VALUES, counts, strict=True) if n
        ]
        self._up_card = Hand.of(card_of(up))
        self.peeks = Round(rules, dealer=self._up_card).peeks
        self._dealer: dict[Hashable, list[float]] = {}
        self._known: dict[Hashable, Prospects] = {}
        self._payoffs: dict[Hashable, Payoffs] = {}

    def dealer(self, *, peeked: bool) -> list[float]:
        """The chance of each of the dealer's results."""
        chances = self._dealer_from(self._up_card)[:]
        if peeked and self.peeks and chances[DealerResult.NATURAL] < 1:
            chances[DealerResult.NATURAL] = 0
        return [chance / sum(chances) for chance in chances]

    def payoffs(self, hand: Hand) -> Payoffs:
        """What a hand wins if it takes no more cards."""
        if (key := hand.key()) not in self._payoffs:
            self._payoffs[key] = tuple(payoff(self.rules, hand, each) for each in DealerResult)
        return self._payoffs[key]

    def legal(self, hand: Hand, *, may_raise: bool) -> frozenset[Action]:
        hands = self.rules.max_hands if hand.from_split else 1
        legal = hand.legal_actions(self.rules, hands, self.up)
        return legal if may_raise else legal - _RAISES

    def of_hand(self, hand: Hand, *, may_raise: bool) -> Prospects:
        if (key := (hand.key(), may_raise)) not in self._known:
            if len(hand.cards) < 2:
                action = Action.HIT
            elif legal := self.legal(hand, may_raise=may_raise):
                action = self._chart.action(hand, self.up, legal)
            else:
                action = Action.STAND
            self._known[key] = self.after(hand, action, may_raise=may_raise)
        return self._known[key]

    def after(self, hand: Hand, action: Action, *, may_raise: bool) -> Prospects:
        """A hand's prospects once it has taken `action`."""
        hands = Spot((hand,)).play(action).hands
        if action is Action.SPLIT:
            return together(self.of_hand(half, may_raise=False) for half in hands)
        if action in (Action.STAND, Action.SURRENDER):
            return {self.payoffs(hands[0]): 1}
        mixed: Prospects = defaultdict(float)
        for card, chance in self.draws:
            for payoffs, then in self.of_hand(hands[0].plus(card), may_raise=may_raise).items():
                mixed[payoffs] += chance * then
        return mixed

    def of_spot(self, spot: Spot, *, may_raise: bool, without_active: bool = False) -> Prospects:
        """The prospects of a spot's hands together, apart from its insurance."""
        finished = ({self.payoffs(hand): 1.0} for hand in spot.hands[: spot.active])
        waiting = spot.hands[spot.active + without_active :]
        return together((*finished, *(self.of_hand(hand, may_raise=may_raise) for hand in waiting)))

    def net(self, payoffs: Payoffs, result: DealerResult, *, insured: bool) -> int:
        """A spot's net result. A natural that the peek finds takes the first bet alone."""
        unplayed = self.peeks and result is DealerResult.NATURAL and payoffs[result]
        return (-UNIT if unplayed else payoffs[result]) + insured * INSURED[result]

    def _dealer_from(self, hand: Hand) -> list[float]:
        if (key := (hand.total, min(len(hand.cards), 3))) not in self._dealer:
            chances = [0.0] * len(DealerResult)
            if (result := dealer_result(self.rules, hand.total, len(hand.cards))) is not None:
                chances[result] = 1
            else:
                for card, chance in self.draws:
                    for each, then in enumerate(self._dealer_from(hand.plus(card))):
                        chances[each] += chance * then
            self._dealer[key] = chances
        return self._dealer[key]


def together(hands: Iterable[Prospects]) -> Prospects:
    """The prospects of several hands' sum."""
    total: Prospects = {NOTHING: 1}
    for hand in hands:
        sums: Prospects = defaultdict(float)
        for (first, chance), (second, then) in product(total.items(), hand.items()):
            sums[tuple(map(add, first, second))] += chance * then
        total = sums
    return total
