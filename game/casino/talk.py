"""Table talk: occasional remarks on what happened, with no line repeated in a visit."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from game.casino.lines import LINES, Topic
from game.core import Action, DealerResult, Table, events, total_of

_QUIET_ROUNDS = 2
"""The fewest rounds between two remarks."""
_LONG_DRAW = 4
"""A dealer's 21 of this many cards is worth a remark."""
_CHANCES = {Topic.BLAME: 0.9, Topic.WON: 0.08, Topic.LOST: 0.08, Topic.DEALER_BUST: 0.25}
_USUAL_CHANCE = 0.5
_NO_BLAME = (
    "On average {whose} hit cost {loser} nothing at all. Nobody knows the next card, so the dealer "
    "busts just as often whether others hit or stand."
)


class Moment(NamedTuple):
    """Something in a finished round that a guest may remark on."""

    topic: Topic
    speaker: str
    culprit: str | None = None
    """Who is blamed, if it is not the player."""


class Remark(NamedTuple):
    speaker: str
    line: str
    coach: str = ""
    """The coach's reply, if any."""


class Talk:
    """The talk of one visit to a table."""

    def __init__(self, source: random.Random) -> None:
        self._source = source
        self._said: set[str] = set()
        self._silence = _QUIET_ROUNDS
        self._coach_has_spoken = False

    def on_arrival(self, name: str) -> Remark | None:
        return self._say(Moment(Topic.ARRIVING, name))

    def on_round(self, table: Table) -> Remark | None:
        """A remark on the most interesting event of the finished round, or None."""
        self._silence += 1
        if self._silence <= _QUIET_ROUNDS:
            return None
        fresh = [moment for moment in moments(table) if self._unsaid(moment)]
        if not fresh:
            return None
        self._source.shuffle(fresh)
        moment = min(fresh, key=lambda each: each.topic.value)
        speaks = self._source.random() < _CHANCES.get(moment.topic, _USUAL_CHANCE)
        return self._say(moment) if speaks else None

    def _unsaid(self, moment: Moment) -> list[str]:
        lines = LINES.get(moment.speaker, {}).get(moment.topic, ())
        return [line for line in lines if line not in self._said]

    def _say(self, moment: Moment) -> Remark | None:
        if not (lines := self._unsaid(moment)):
            return None
        line = self._source.choice(lines)
        self._said.add(line)
        self._silence = 0
        culprit = moment.culprit.capitalize() if moment.culprit else None
        coach = ""
        if moment.topic is Topic.BLAME and not self._coach_has_spoken:
            self._coach_has_spoken = True
            coach = _NO_BLAME.format(
                whose=f"{culprit}'s" if culprit else "your", loser=moment.speaker.capitalize()
            )
        return Remark(moment.speaker, line.format(who=culprit or "You"), coach)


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
