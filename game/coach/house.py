"""The house edge of a round, from the cards that are left before the deal."""

from functools import lru_cache
from operator import mul
from typing import NamedTuple

from game import odds
from game.core import DECK, PayTable, Rules, Shoe, dollars
from game.core.cards import counts_of

_CARDS_IN_A_HAND = 2.7
"""On average, for the dealer or a player."""
_HUGE = 200
"""The shoe is scaled up by this, so that its composition can be changed in fine steps."""
_TILT = 0.4
"""The fraction by which that change moves the count of the most influential value."""


@lru_cache(maxsize=64)
def table_edge(rules: Rules) -> float:
    """The house edge against the chart's play, on a fresh shoe."""
    return odds.chart_edge(rules, odds.basic_chart(rules))


def shoe_edge(rules: Rules, shoe: Shoe, spots: int = 1) -> float:
    """The house edge on a partly dealt shoe, estimated from the effects of removal.

    The fewer cards are left, the more each removed card matters, down to the cards that one round
    needs. Over all the ways to deal a shoe, the result averages `table_edge`.
    """
    if not shoe.position:
        return table_edge(rules)
    effects, variance, curvature = _removal(rules.without_cut_card())
    others = len(shoe.cards) - 1
    weight = others / max(shoe.left, _CARDS_IN_A_HAND * (spots + 1))
    gain: float = weight * sum(map(mul, counts_of(shoe.cards[: shoe.position]), effects))
    mean_square = weight**2 * variance * shoe.position * shoe.left / others
    return table_edge(rules) - gain - curvature * (gain**2 - mean_square)


def side_edge(
    pay_table: PayTable, rules: Rules, shoe: Shoe, spots: int = 1, place: int = 0
) -> float:
    """The exact house edge of a side bet in the next round from `shoe`, at one of `spots` spots.

    The spots matter only if the shoe runs out during the deal, and the discards finish it.
    """
    from game.odds.side_bets import Pile, house_edge, line_chances  # It loads NumPy.

    cards, gone = (DECK * rules.decks, 0) if shoe.finished else (shoe.cards, shoe.position)
    unseen, discards = Pile(cards[gone:]), Pile(cards[:gone])
    turns = (place, spots, spots + 1 + place, 2 * spots + 1)
    piles = [unseen if gone + turn < len(cards) else discards for turn in turns]
    return house_edge(line_chances(pay_table.side_bet, piles).values(), pay_table.odds)


def side_price(pay_table: PayTable, edge: float, stake: int) -> str:
    """What the coach says of a side bet.

    >>> side_price(PayTable("pairs", (25, 12, 6)), 0.0611, 5_00)
    'With these cards left, Perfect Pairs loses 6.1% on average: $0.31 of your $5.'
    """
    cents = dollars(abs(edge) * stake, exact=True)
    does, of = ("loses", "of") if edge >= 0 else ("wins", "on")
    return (
        f"With these cards left, {pay_table.side_bet.title} {does} {abs(edge):.1%} on average: "
        f"{cents} {of} your {dollars(stake)}."
    )


class _Removal(NamedTuple):
    effects: tuple[float, ...]
    """What the player gains when one card of each value leaves the full shoe."""
    variance: float
    """Their variance, over the cards of the shoe."""
    curvature: float
    """The coefficient of the squared sum of the effects: a chart is best for a full shoe."""


@lru_cache(maxsize=64)
def _removal(rules: Rules) -> _Removal:
    """The effects of removal. The curvature comes from a neutral, a good and a bad huge shoe."""
    chart, cards = odds.basic_chart(rules), sum(rules.counts)
    effects = tuple(odds.removal_effects(rules, chart))
    pairs = list(zip(rules.counts, effects, strict=True))
    variance = sum(count * effect**2 for count, effect in pairs) / cards
    tilt = _TILT / max(map(abs, effects))

    def edge(side: int) -> float:
        shoe = (round(_HUGE * count * (1 - side * tilt * effect)) for count, effect in pairs)
        return odds.chart_edge(rules, chart, shoe)

    gain = tilt * variance * (cards - 1)
    return _Removal(effects, variance, (edge(0) - (edge(1) + edge(-1)) / 2) / gain**2)
