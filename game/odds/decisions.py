"""The odds in the middle of a round, from the cards that the player has not seen."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from numbers import Integral
from operator import add, sub

import numpy as np

from game.core import (
    PLAYS,
    VALUES,
    Action,
    DealerResult,
    Hand,
    Known,
    Perks,
    Rules,
    Spot,
    Strategy,
    card_of,
    total_of,
)
from game.core.cards import counts_of
from game.core.view import ANY_VALUE, NOTHING_KNOWN
from game.odds.arguments import check_rules, checked_shoe, checked_values
from game.odds.chart import Chart
from game.odds.known import known_dealer, known_values
from game.odds.method.chances import DealChances
from game.odds.method.dealer import DealerEnds, dealer_of
from game.odds.method.holdings import EMPTY, Floats, Hands
from game.odds.method.player import PlayerOdds
from game.odds.method.rule_arrays import (
    BUST_HAND,
    SURRENDERED_HAND,
    payoffs,
    played_out,
    played_payoffs,
)
from game.odds.method.splits import SPLIT_HANDS
from game.odds.position import Position
from game.odds.refill import action_odds


def action_values(
    rules: Rules,
    hand: Hand,
    up: int,
    unseen: Iterable[int] | None = None,
    chart: Strategy | None = None,
    hands: int = 1,
    discards: Iterable[int] | None = None,
    *,
    hole: Iterable[int] = ANY_VALUE,
    next_card: Iterable[int] = ANY_VALUE,
) -> dict[Action, float]:
    """The expected result of each legal action, in initial bets.

    `unseen` counts the shoe and the hole card, by default a full shoe less the hand and `up`.
    Afterwards `chart` is followed, or with none the best play for the exact cards held. A finished
    hand has the one action STAND. `hands` is the player's number of hands: over 1 means a split.

    A shoe that runs out is refilled from `discards`, by default the rest of the table's cards.
    A split that may run it out is left out if it can go on in too many ways to be priced exactly.

    `hole` and `next_card` are the values that those cards are known to be among. With either there
    can be no `chart`, and the shoe must be sure to last the hand.
    """
    _check_hand(rules, hand, hands)
    if hand.from_split or hands > 1:
        hand, hands = hand._replace(from_split=True), max(hands, 2)
    followed = None if chart is None else Chart.from_strategy(chart, rules)
    position = _position(rules, hand, up, unseen, discards)
    _check_peek(position)
    spot = Spot((*[BUST_HAND] * (hands - 1), hand), active=hands - 1)
    legal = hand.legal_actions(rules, hands, up) or {Action.STAND}
    position = position._replace(spot=spot)
    if known := _known(position, hole, next_card):
        if chart is not None:
            raise ValueError("a chart takes no notice of known cards: leave out one or the other")
        if not _lasts_with_a_card_left(position, Action.SPLIT):
            legal = legal - {Action.SPLIT}
        _check_lasts(position, legal)
        return known_values(rules, spot, position.up, position.unseen, known, legal)
    return values_at(position, legal, followed)


def dealer_odds(
    rules: Rules,
    up: int,
    unseen: Iterable[int] | None = None,
    peeked: bool = True,
    discards: Iterable[int] | None = None,
    *,
    hole: Iterable[int] = ANY_VALUE,
    next_card: Iterable[int] = ANY_VALUE,
) -> dict[DealerResult, float]:
    """The chance of each result if the dealer plays on, after any peek if `peeked`."""
    position = _position(rules, Hand(), up, unseen, discards)
    if peeked:
        _check_peek(position)
    if known := _known(position, hole, next_card):
        _check_lasts(position, [Action.STAND])
        return known_dealer(rules, position.up, position.unseen, known, peeked=peeked)
    return dealer_at(position, Action.STAND, None, peeked=peeked)


def values_at(
    position: Position, actions: Collection[Action], chart: Chart | None
) -> dict[Action, float]:
    """The value of each of these actions that can be priced exactly."""
    if position.spot.perks != Perks():
        raise ValueError("a spot with perks is priced by known_values")
    plays = [play for play in PLAYS if play in actions]
    lasting = [play for play in plays if _shoe_lasts(position, play, chart)]
    values = _method_values(position, lasting, chart) if lasting else {}
    others = [play for play in plays if play not in lasting and _is_exact(position, play, chart)]
    if others:
        values |= _refill_values(position, others, chart)
    if Action.SURRENDER in values:  # Exactly its payoff, with no rounding error.
        values[Action.SURRENDER] = payoffs(position.rules, SURRENDERED_HAND).item(0)
    return {play: values[play] for play in plays if play in values}


def dealer_at(
    position: Position, action: Action, chart: Chart | None, *, peeked: bool
) -> dict[DealerResult, float]:
    """The chance of each dealer result after this action. Empty if it cannot be exact."""
    live = played_out(position.rules) if peeked else np.ones(len(DealerResult))
    if _shoe_lasts(position, action, chart):
        chances = _deal(position, Hand()).chances().of(np.array([EMPTY]))[0, :, 0]
    elif _is_exact(position, action, chart) and (
        odds := action_odds(position, action, chart, live)
    ):
        chances = odds.dealer
    else:
        return {}
    chances = chances.clip(min=0) * live
    return dict(zip(DealerResult, (chances / chances.sum()).tolist(), strict=True))


def _known(position: Position, hole: Iterable[int], next_card: Iterable[int]) -> Known | None:
    """What is known of the face-down cards; None if that is nothing."""
    known = Known(checked_values(hole), checked_values(next_card))
    if known.hole != ANY_VALUE and not position.rules.hole_card:
        raise ValueError("this table has no hole card: the dealer's second card is dealt last")
    return None if known == NOTHING_KNOWN else known


def _lasts_with_a_card_left(position: Position, action: Action) -> bool:
    """Whether the shoe is sure to last the round with one card left over."""
    unseen = [*position.unseen]
    unseen[max((place for place, count in enumerate(unseen) if count), default=0)] -= 1
    return min(unseen) >= 0 and _shoe_lasts(position._replace(unseen=tuple(unseen)), action, None)


def _check_lasts(position: Position, actions: Iterable[Action]) -> None:
    if not all(_lasts_with_a_card_left(position, action) for action in actions):
        raise ValueError(
            f"known cards need a shoe that is sure to last the hand, and these "
            f"{sum(position.unseen)} cards may run out"
        )


def _shoe_lasts(position: Position, action: Action, chart: Chart | None) -> bool:
    """Whether the hole card and all the cards to come are sure to be from this shoe."""
    return position.hole is None and not position.may_run_out(action, chart)


def _is_exact(position: Position, action: Action, chart: Chart | None) -> bool:
    """Whether the odds are the same whatever the other players do."""
    return not (position.others_draws() and position.may_run_out(action, chart))


def _method_values(
    position: Position, actions: list[Action], chart: Chart | None
) -> dict[Action, float]:
    rules, hand, hands = position.rules, position.spot.hand, len(position.spot.hands)
    own = only = Hands([hand])
    if Action.SPLIT in actions and chart is None:
        # The best play of a split hand is that of the same cards unsplit, so those are priced too.
        only = SPLIT_HANDS[hand.cards[0].value]
    player = PlayerOdds(rules, _deal(position, hand), chart, only)
    worths = dict(zip(PLAYS, player.unsplit.of(own)[0], strict=True))
    if Action.SPLIT in actions:
        worths[Action.SPLIT] = player.split_worth(hand, hands)
    given = player.chances.worths(own.holdings, played_out(rules))
    return {action: (worths[action] / given).item() for action in actions}


def _refill_values(
    position: Position, actions: list[Action], chart: Chart | None
) -> dict[Action, float]:
    """Values when the shoe may run out, including the effect on the spot's other hands."""
    rules, live = position.rules, played_out(position.rules)
    standing = action_odds(position, Action.STAND, chart, live)
    if standing is None:
        return {}
    own: Floats = standing.dealer @ played_payoffs(rules, position.spot.hand)
    other_hands, given = standing.worth - own, standing.dealer @ live
    values = {}
    for action in actions:
        if (
            odds := standing
            if action is Action.STAND
            else action_odds(position, action, chart, live)
        ):
            values[action] = float((odds.worth - other_hands) / given)
    return values


def _deal(position: Position, hand: Hand) -> DealChances:
    """The chances for the shoe with the hand and the up card put back."""
    shoe = tuple(map(add, position.unseen, _shown(hand, position.up)))
    return _cached_deal(dealer_of(position.rules, (position.up,)), shoe)


@lru_cache(maxsize=2)  # A hand is often priced twice: for a chart, and for the best play.
def _cached_deal(dealer: DealerEnds, shoe: tuple[int, ...]) -> DealChances:
    return DealChances(dealer, shoe)


def _shown(hand: Hand, up: int) -> tuple[int, ...]:
    return counts_of([*hand.cards, card_of(up)])


def _position(
    rules: Rules, hand: Hand, up: int, unseen: Iterable[int] | None, discards: Iterable[int] | None
) -> Position:
    check_rules(rules)
    if not isinstance(up, Integral) or up not in VALUES:
        raise ValueError(f"an up card is a value from 1 (ace) to 10, not {up!r}")
    rest = tuple(map(sub, rules.counts, _shown(hand, up)))
    if unseen is None and min(rest) < 0:
        raise ValueError(f"these cards cannot all come from {rules.phrase('decks')}")
    unseen = rest if unseen is None else checked_shoe(unseen)
    if discards is None:
        discards = (max(0, count) for count in map(sub, rest, unseen))
    return Position(rules, Spot((hand,)), int(up), unseen, checked_shoe(discards))


def _check_hand(rules: Rules, hand: Hand, hands: int) -> None:
    check_rules(rules)
    if not isinstance(hand, Hand):
        raise TypeError(f"hand must be a Hand, such as Hand.of(card_of(9), card_of(7)): {hand!r}")
    if len(hand.cards) < 2 + hand.doubled:
        raise ValueError("the hand is still waiting for a card")
    if hand.total.bust:
        raise ValueError(f"the hand is bust, at {hand.total.points}")
    if not isinstance(hands, Integral) or hands not in range(1, rules.max_hands + 1):
        raise ValueError(f"hands must be from 1 to {rules.max_hands}, not {hands!r}")


def _check_peek(position: Position) -> None:
    rules, up = position.rules, position.up
    counts = position.unseen if any(position.unseen) else position.discards
    holes = [value for value, count in zip(VALUES, counts, strict=True) if count]
    if rules.hole_card and holes and all(rules.is_natural(total_of([up, h]), 2) for h in holes):
        raise ValueError("every unseen card gives the dealer blackjack, so the hand is not played")
