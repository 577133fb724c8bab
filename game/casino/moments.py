"""The events in a finished round that a computer player may comment on."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from game.core import Action, DealerResult, Table, events, total_of

_LONG_DRAW = 4
"""A dealer's 21 of this many cards is worth a remark."""


class Topic(Enum):
    """What a remark is about, the most interesting first."""

    BLAME = auto()
    """The speaker lost, after the last hit took the card that would have bust the dealer."""
    YOUR_NATURAL = auto()
    NATURAL = auto()
    DEALER_NATURAL = auto()
    DEALER_DRAWS_21 = auto()
    DOUBLE_WON = auto()
    BUST = auto()
    DEALER_BUST = auto()
    WON = auto()
    LOST = auto()
    ARRIVING = auto()


class Moment(NamedTuple):
    topic: Topic
    speaker: str
    culprit: str | None = None
    """Who is blamed, if it is not the player."""


def moments(table: Table) -> Iterator[Moment]:
    """Each guest's reasons to speak about the table's finished round."""
    state, guests = table.round, table.guests
    assert state is not None
    dealer, taker = state.dealer_result, bust_card_taker(table)
    long_21 = dealer is DealerResult.TWENTY_ONE and len(state.dealer.cards) >= _LONG_DRAW
    natural = any(spot.has_natural(table.rules) for spot in table.spots)
    yours = natural and dealer is not DealerResult.NATURAL
    for place, guest in guests.items():
        spot, net = state.spots[place], table.bankroll_at(place) - guest.bankroll
        beaten = net < 0 and spot.needs_dealers_total(table.rules)
        if beaten and taker is not None and taker != place:
            yield Moment(Topic.BLAME, guest.name, guests[taker].name if taker in guests else None)
        happened = {
            Topic.YOUR_NATURAL: yours,
            Topic.NATURAL: net > 0 and spot.has_natural(table.rules),
            Topic.DEALER_NATURAL: net < 0 and dealer is DealerResult.NATURAL,
            Topic.DEALER_DRAWS_21: beaten and long_21,
            Topic.DOUBLE_WON: net == 2 * guest.bet and spot.hands[0].doubled,
            Topic.BUST: net < 0 and all(hand.total.bust for hand in spot.hands),
            Topic.DEALER_BUST: net > 0 and dealer is DealerResult.BUST,
            Topic.WON: net > 0,
            Topic.LOST: net < 0,
        }
        yield from (Moment(topic, guest.name) for topic, true in happened.items() if true)


def bust_card_taker(table: Table) -> int | None:
    """The spot whose last hit took the card that would have bust the dealer, if any."""
    state = table.round
    assert state is not None
    if not table.rules.hole_card or state.dealer.total.bust:
        return None
    two_cards = total_of(card.value for card in state.dealer.cards[:2])
    decision, taken = None, None
    for event in table.events:
        if isinstance(event, events.Played):
            decision = event.action
        elif isinstance(event, events.Dealt) and event.spot is not None:
            taken = event if decision is Action.HIT else None
            decision = None
    if taken is None or taken.card is None or table.rules.dealer_stops(two_cards):
        return None
    return taken.spot if two_cards.plus(taken.card.value).bust else None
