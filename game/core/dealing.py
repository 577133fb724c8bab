"""Runs one round: draws its cards, takes its stakes, pays its bets and records the events."""

from collections.abc import Sequence

from game.core import events
from game.core.cards import ACE, TEN, Card
from game.core.events import Event
from game.core.hand import Action
from game.core.money import share
from game.core.outcomes import (
    INSURANCE_STAKE,
    UNIT,
    DealerResult,
    insurance_payoff,
)
from game.core.perks import Perks
from game.core.round import DECISION_PHASES, Phase, Round
from game.core.rules import Rules
from game.core.shoe import Shoe
from game.core.spot import Spot
from game.core.totals import BLACKJACK, total_of
from game.core.wager import SideWager, Wager

EXTRA_STAKES = {Action.DOUBLE: UNIT, Action.SPLIT: UNIT, Action.INSURE: INSURANCE_STAKE}


class Dealing:
    """One round in progress. `Table` validates every call first. Money is in cents, by spot."""

    def __init__(
        self, rules: Rules, shoe: Shoe, wagers: Sequence[Wager], perks: Sequence[Perks] = ()
    ) -> None:
        self.round = Round.for_spots(rules, len(wagers))
        if perks:
            spots = (Spot(perks=each) for each, _ in zip(perks, wagers, strict=True))
            self.round = self.round._replace(spots=tuple(spots))
        self.shoe = shoe
        self.bets = bets = [wager.bet for wager in wagers]
        self.gains = [-wager.total for wager in wagers]
        """What each spot has been paid so far, less what it has staked."""
        self.hole_is_known = False
        """True if the shoe ran out while the hole card was down, which reveals its value."""
        self._events: list[Event] = [events.BetPlaced(bet, spot) for spot, bet in enumerate(bets)]
        self._side_bets = [(spot, side) for spot, each in enumerate(wagers) for side in each.side]
        """The side bets that are not settled yet, each with its spot."""
        for spot, (pay_table, stake) in self._side_bets:
            self._events.append(events.SideBetPlaced(pay_table.name, stake, spot))
        self._opening = self.round
        """The round as the opening deal left it, before any split."""
        self._cards_dealt = 0
        self._cut_card_out = False

    def cost(self, action: Action, spot: int) -> int:
        """The extra stake that `action` takes."""
        return share(self.bets[spot], EXTRA_STAKES.get(action, 0))

    def play(self, action: Action) -> None:
        turn, stake = self.round.turn, self.cost(action, self.round.turn)
        self._events.append(events.Played(action, self.round.spot.active, stake, turn))
        self.gains[turn] -= stake
        self.round = self.round.play(action)

    def run(self) -> list[Event]:
        """Deal until the next decision or the end, and return the new events."""
        while (phase := self.round.phase) not in (*DECISION_PHASES, Phase.OVER):
            if phase is Phase.PEEK:
                self._peek()
            elif phase is Phase.REVEAL:
                self._reveal()
            else:
                self._deal_card()
        if phase is Phase.OVER:
            if self._side_bets and len(self.round.dealer.cards) == 1:
                self.round = self.round.reopened()
                self._deal_card()
            self._settle()
        happened, self._events = self._events, []
        return happened

    def _deal_card(self) -> None:
        before, card = self.round, self._draw()
        self.round = before.take(card)
        to_spot = before.phase is Phase.PLAYER_CARD
        hand, spot = (before.spot.active, before.turn) if to_spot else (None, None)
        shown = None if before.phase is Phase.HOLE_CARD else card
        self._events.append(events.Dealt(shown, hand, spot, before.dealing))
        if self.shoe.finished and before.rules.has_cut_card and not self._cut_card_out:
            self._cut_card_out = True
            self._events.append(events.CutCardOut())
        if self._side_bets and before.dealing and not self.round.dealing:
            self._opening = self.round
            self._settle_side_bets(*((False, True) if self.round.up in (ACE, TEN) else (False,)))
        if to_spot and before.hand.plus(card).total.bust:
            self._settle_hand(before.turn, before.spot.active)

    def _draw(self) -> Card:
        if not self.shoe.left:
            self.shoe, self._cut_card_out = self.shoe.refilled(self._cards_dealt), False
            self.hole_is_known = self.round.hole is not None
            self._events.append(events.Shuffled(self._cards_dealt))
        card, self.shoe = self.shoe.draw()
        self._cards_dealt += 1
        return card

    def _peek(self) -> None:
        before, self.round = self.round, self.round.peek()
        self._events.append(events.Peeked(before.hides_natural))
        if not before.hides_natural:
            self._settle_insurance(natural=False)
            self._settle_side_bets(False)

    def _reveal(self) -> None:
        self.round = self.round.reveal()
        self._events.append(events.Revealed(self.round.dealer.cards[-1]))

    def _settle(self) -> None:
        """Pay every bet that is still open. A peek that finds nothing has settled insurance."""
        natural = self.round.dealer_result is DealerResult.NATURAL
        if natural or not self.round.peeks:
            self._settle_insurance(natural=natural)
        if self._side_bets:
            two_cards = total_of(card.value for card in self.round.dealer.cards[:2])
            self._settle_side_bets(two_cards.points == BLACKJACK)
        for place, spot in enumerate(self.round.spots):
            for index, hand in enumerate(spot.hands):
                if not hand.total.bust:
                    self._settle_hand(place, index)

    def _settle_hand(self, spot: int, index: int) -> None:
        rules, dealer, bet = self.round.rules, self.round.dealer_result, self.bets[spot]
        hand = self.round.spots[spot].hands[index]
        result, tenths = self.round.spots[spot].perks.settle(rules, hand, dealer)
        stake, net = bet * hand.bets, share(bet, tenths)
        self.gains[spot] += stake + net
        self._events.append(events.HandSettled(index, result, stake, net, spot))

    def _settle_side_bets(self, *dealer_blackjack: bool) -> None:
        """Settle the side bets whose result is the same for each `dealer_blackjack` given."""
        for spot, side in self._side_bets[:]:
            first, second = self._opening.spots[spot].hands[0].cards
            up, judge = self.round.dealer.cards[0], side.pay_table.side_bet.judge
            lines = {judge(first, second, up, case) for case in dealer_blackjack}
            if len(lines) == 1:
                self._settle_side_bet(spot, side, *lines)

    def _settle_side_bet(self, spot: int, side: SideWager, line: str | None) -> None:
        pay_table, stake = side
        net = stake * pay_table.pays[line] if line else -stake
        self._side_bets.remove((spot, side))
        self.gains[spot] += stake + net
        self._events.append(events.SideBetSettled(pay_table.name, line, stake, net, spot))

    def _settle_insurance(self, *, natural: bool) -> None:
        for place, spot in enumerate(self.round.spots):
            if spot.insured:
                stake = self.cost(Action.INSURE, place)
                net = share(self.bets[place], insurance_payoff(natural))
                self.gains[place] += stake + net
                self._events.append(events.InsuranceSettled(stake, net, place))
