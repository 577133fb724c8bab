"""A decision as the solver sees it, and whether the shoe may run out before the round is over."""

from typing import NamedTuple, Self

from game.core import TEN, VALUES, Action, Hand, Rules, Spot, View
from game.odds.chart import Chart
from game.odds.running_out import DrawLimits, MaxDraw, draw_limits, runs_out

COMPANION = DrawLimits(most_pips=16, splits=frozenset(VALUES) - {TEN})
"""The most that another player is assumed to draw: never on hard 17, or splitting tens."""


class Position(NamedTuple):
    rules: Rules
    spot: Spot
    up: int
    unseen: tuple[int, ...]
    """The shoe and the hole card."""
    discards: tuple[int, ...]
    """What refills the shoe if it runs out."""
    company: tuple[Hand, ...] = ()
    """The hands of the other spots that have still to play."""
    hole: int | None = None
    """The hole card's value, if the shoe ran out after it was dealt: all the others were seen."""

    @classmethod
    def of(cls, view: View) -> Self:
        before = view.spots[: view.turn] if view.is_insurance else ()
        company = tuple(spot.hand for spot in (*before, *view.spots[view.turn + 1 :]))
        return cls(
            view.rules, view.spot, view.up, view.unseen, view.discards, company, view.known_hole
        )

    def may_run_out(self, action: Action, chart: Chart | None) -> bool:
        """Whether some order of the shoe leaves it empty, if `chart` is followed after `action`."""
        rules, spot, limits = self.rules, self.spot, draw_limits(chart, self.up)
        waiting, hands = len(spot.hands) - spot.active - 1, len(spot.hands)
        draws = self.others_draws()
        if action is Action.SPLIT:
            waiting, hands = waiting + 2, hands + 1
        elif action is Action.HIT:
            draws.append(limits.to_play(spot.hand))
        elif action is Action.DOUBLE:
            draws.append(MaxDraw(pips=0, cards=1))
        if waiting:
            value = spot.hands[-1].cards[0].value
            draws.append(limits.to_split(rules, value, waiting, hands, self.unseen[value - 1]))
        return runs_out(self.unseen, self.up, draws)

    def others_draws(self) -> list[MaxDraw]:
        """The most that each of the other spots may draw, if it draws at all."""
        rules, draws = self.rules, []
        for hand in self.company:
            if hand.pair and hand.pair in COMPANION.splits and rules.max_hands > 1:
                spare = self.unseen[hand.pair - 1]
                draws.append(COMPANION.to_split(rules, hand.pair, 2, 2, spare))
            elif COMPANION.draws_to(hand) and not hand.is_finished(rules):
                draws.append(COMPANION.to_play(hand))
        return draws
