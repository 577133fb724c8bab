"""The odds in the middle of a round, from the cards that the player has not seen."""

from collections.abc import Iterable

import numpy as np

from game.core import PLAYS, VALUES, Action, DealerResult, Hand, Rules, dealer_result, total_of
from game.odds import shoes
from game.odds.chances import Chances, Deal
from game.odds.chart import Chart
from game.odds.dealer import dealer_of
from game.odds.holdings import EMPTY, Floats, extensions
from game.odds.payoffs import played_out
from game.odds.player import Player


def action_values(
    rules: Rules,
    hand: Hand,
    up: int,
    unseen: Iterable[int],
    chart: Chart | None = None,
    hands: int = 1,
) -> dict[Action, float]:
    """The expected result of each legal action, in initial bets, for a hand that is one of `hands`.

    `unseen` counts the shoe and the hole card. Afterwards `chart` is followed, or with none the
    best play for the exact cards held. A finished hand has the one action STAND.
    """
    _check(rules, hand, hands)
    legal = hand.legal_actions(rules, hands) or {Action.STAND}
    unseen, live = shoes.checked(unseen), played_out(rules)
    needs = {play: shoes.action_pips(rules, hand, play, hands) for play in PLAYS if play in legal}
    deals = {pips: _deal(rules, hand, up, unseen, live, pips) for pips in set(needs.values())}
    # The best play of a split hand is that of the same cards unsplit, so those are priced too.
    best_split = Action.SPLIT in legal and chart is None
    holdings = extensions(Hand.of(hand.cards[0]) if best_split else hand)
    values = dict.fromkeys(needs, 0.0)
    for deal in set(deals.values()):  # There is only one, unless the shoe is nearly empty.
        chances = Chances(deal, holdings)
        player, given = Player(rules, chances, holdings, chart), chances.of(hand) @ live
        for action, pips in needs.items():
            if deals[pips] == deal:
                values[action] = (player.worth(hand, action, hands) / given).item()
    return values


def dealer_odds(
    rules: Rules, up: int, unseen: Iterable[int], peeked: bool = True
) -> dict[DealerResult, float]:
    """The chance of each result if the dealer plays on, after any peek if `peeked`."""
    live = played_out(rules) if peeked else np.ones(len(DealerResult))
    deal = _deal(rules, Hand(), up, unseen, live, player_pips=0)
    chances = Chances(deal, np.array([EMPTY]))[EMPTY][0].clip(min=0) * live
    return dict(zip(DealerResult, (chances / chances.sum()).tolist(), strict=True))


def _check(rules: Rules, hand: Hand, hands: int) -> None:
    if len(hand.cards) < 2 + hand.doubled:
        raise ValueError("the hand is still waiting for a card")
    if hand.total.bust:
        raise ValueError("the hand is bust")
    if hands not in range(1, rules.max_hands + 1):
        raise ValueError(f"hands must be from 1 to {rules.max_hands}, not {hands!r}")


def _deal(
    rules: Rules, hand: Hand, up: int, unseen: Iterable[int], live: Floats, player_pips: int
) -> Deal:
    """Put the hand and the up card back in the shoe, and the discards too if it cannot go on."""
    if up not in VALUES:
        raise ValueError(f"an up card is a value from 1 (ace) to 10, not {up!r}")
    unseen = shoes.checked(unseen)
    shoe = shoes.with_cards(unseen, [up, *(card.value for card in hand.cards)])
    holes = (value for value, count in zip(VALUES, unseen, strict=True) if count)
    results = (dealer_result(rules, total_of([up, hole]), cards=2) for hole in holes)
    playable = any(result is None or live[result] for result in results)
    if not playable or shoes.could_run_out(shoe, player_pips):
        shoe = shoes.refilled(rules, shoe)
    return Deal(dealer_of(rules, (up,)), shoe)
