"""A decision as the solver sees it, and whether the shoe may run out before the round is over.

That is judged by the most pips that all the hands could draw.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, islice, product, repeat
from operator import mul
from typing import NamedTuple, Self

from game.core import ACE, BLACKJACK, TEN, VALUES, Action, Hand, Rules, Spot, View
from game.core.rules import DEALER_STOP
from game.odds.chart import ROWS, Chart, Row


class MaxDraw(NamedTuple):
    """The most that some hands can draw: `pips` in all, and then `cards` final cards."""

    pips: int
    cards: int


class DrawLimits(NamedTuple):
    """How far a player draws and splits against one up card."""

    most_pips: int
    """The highest hard count on which the player still draws."""
    splits: frozenset[int]
    """The values whose pairs are split."""

    def draws_to(self, hand: Hand) -> bool:
        return _pips(hand) <= self.most_pips

    def to_play(self, hand: Hand) -> MaxDraw:
        """The most drawn by a hand that takes a card and plays on."""
        return MaxDraw(max(0, self.most_pips - _pips(hand)), cards=1)

    def to_split(self, rules: Rules, value: int, waiting: int, hands: int, spare: int) -> MaxDraw:
        """The most drawn by `waiting` one-card split hands. `spare` pair cards are unseen."""
        again = value in self.splits and (value != ACE or rules.resplit_aces)
        resplits = min(rules.max_hands - hands, spare) if again else 0
        each = max(0, self.most_pips - value) if value != ACE or rules.play_split_aces else 0
        return MaxDraw(each * (waiting + resplits) + value * resplits, waiting + resplits)


@lru_cache(maxsize=64)
def draw_limits(chart: Chart | None, up: int) -> DrawLimits:
    """A chart's limits against an up card. With no chart, anything legal may be played."""
    if chart is None:
        return DrawLimits(BLACKJACK - 1, frozenset(VALUES))
    cells = {row: chart.cells[row, up] for row in ROWS}
    draws = (
        row for row, cell in cells.items() if Action.DOUBLE in cell or cell[-1] is not Action.STAND
    )
    splits = (row.number for row, cell in cells.items() if Action.SPLIT in cell)
    return DrawLimits(max(map(_row_pips, draws), default=0), frozenset(splits))


def check_enough(rules: Rules, shoe: tuple[int, ...], chart: Chart | None) -> None:
    """Refuse a shoe that one round may empty: its edge would depend on the discards."""
    if sum(shoe) > (BLACKJACK + 1) * (rules.max_hands + 1):  # More than any round has cards.
        return
    for up, first in product(VALUES, repeat=2):
        limits, left = draw_limits(chart, up), [*shoe]
        left[up - 1] -= 1
        left[first - 1] -= 1
        # A hand's second card is drawn whatever the limits, and then a pair's hands need theirs.
        ways = [MaxDraw(max(TEN, limits.most_pips - first), cards=1)]
        if first in limits.splits and rules.max_hands > 1 and left[first - 1] > 0:
            pips, cards = limits.to_split(rules, first, 2, 2, spare=left[first - 1] - 1)
            ways.append(MaxDraw(pips + first, cards))
        if sum(shoe) < 2 or (min(left) >= 0 and any(runs_out(left, up, [way]) for way in ways)):
            raise ValueError(
                f"a shoe of these {sum(shoe)} cards may run out in the round, so it has no edge "
                "of its own; action_values follows the refill, one hand at a time"
            )


def runs_out(shoe: Sequence[int], up: int, draws: Sequence[MaxDraw]) -> bool:
    """Whether these draws can leave the dealer needing a card from an empty shoe.

    At worst their last cards are the shoe's highest, and the dealer takes the rest short of 17.
    """
    highest = chain.from_iterable(repeat(value, shoe[value - 1]) for value in reversed(VALUES))
    last_cards = sum(islice(highest, sum(each.cards for each in draws)))
    left = sum(map(mul, VALUES, shoe)) - last_cards - sum(each.pips for each in draws)
    return up + left < DEALER_STOP


def _pips(hand: Hand) -> int:
    return sum(card.value for card in hand.cards)


def _row_pips(row: Row) -> int:
    soft_ace = 10
    return {"hard": row.number, "soft": row.number - soft_ace, "pair": 2 * row.number}[row.kind]


COMPANION = DrawLimits(most_pips=16, splits=frozenset(VALUES) - {TEN})
"""The most that another player is assumed to draw: never on hard 17, or splitting tens."""


class Position(NamedTuple):
    """A spot that has to decide, and the cards that may still come."""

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
    """The hole card's value, which is known if the shoe ran out after it was dealt."""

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
