"""The beats in which bets are won and lost, and the chips go home."""

from game.core import Limits, Outcome, Rules, events
from game.ui.table import layout
from game.ui.table.banner import Banner, Size, announce
from game.ui.table.board import At, showing
from game.ui.table.layout import DEALERS_CHIPS
from game.ui.table.script import DEAL, PAUSE, SLIDE, Effect, Flight, Script
from sprites.stage import Point

_PAYING = 1.3 * SLIDE
_CELEBRATING = {Size.SMALL: 0.85, Size.BIG: 0.85, Size.HUGE: 1.5}


class Payouts:
    def __init__(self, script: Script, rules: Rules, limits: Limits) -> None:
        self.script, self.rules, self.limits = script, rules, limits
        self._insurance: list[events.InsuranceSettled] = []
        self._hands: list[events.HandSettled] = []

    def settle_insurance(self, settled: events.InsuranceSettled) -> None:
        """Everybody's is settled in one beat, once the last of it is known."""
        script = self.script
        self._insurance.append(settled)
        if len(self._insurance) < sum(bool(spot.insurance) for spot in script.board.spots):
            return
        bets, self._insurance = self._insurance, []
        flights, after = [], script.board
        for bet in bets:
            spot = after.spots[bet.spot]._replace(insurance_net=bet.net)
            kept = bet.stake + min(bet.net, 0)
            script.board = script.board.with_spot(bet.spot, spot._replace(insurance=kept))
            after = after.with_spot(bet.spot, spot._replace(insurance=bet.stake + bet.net))
            flights.append(_flight(bet.net, layout.insurance_point(spot), spot.chair is not None))
        note = "Blackjack: insurance pays." if settled.net > 0 else "No blackjack: insurance loses."
        script.beat(2 * SLIDE, after, "chip", tuple(flights), note=note)

    def settle_hand(self, settled: events.HandSettled) -> None:
        """A bust loses at once. The other hands are paid together when the round ends."""
        if settled.outcome is not Outcome.BUST:
            self._hands.append(settled)
            return
        own = settled.spot == self.script.board.place
        self.script.beat(SLIDE if own else DEAL, sound="bust" if own else None, effect=Effect.SHAKE)
        self._move_winnings([settled], _PAYING if own else DEAL)

    def pay(self, net: int) -> None:
        hands, self._hands = self._hands, []
        script = self.script
        banner = self._announce(hands, net)
        script.board = script.board._replace(banner=banner)
        if banner.celebrated:
            self._move_winnings(hands, _CELEBRATING[banner.size], banner.sound, Effect.CELEBRATE)
        elif hands:
            heard = banner.mood == "bust"  # When the hand broke, before the company had played.
            self._move_winnings(hands, _PAYING, "chip" if heard else banner.sound)
        self._collect(net)

    def _announce(self, hands: list[events.HandSettled], net: int) -> Banner:
        board = self.script.board
        dealer = showing(board.dealer)
        outcomes = {hand.outcome for hand in board.own.hands if hand.outcome}
        return announce(
            outcomes | {hand.outcome for hand in hands if hand.spot == board.place},
            net,
            self.limits,
            dealer_bust=dealer.bust,
            dealer_natural=self.rules.is_natural(dealer, len(board.dealer)),
            insurance=board.own.insurance_net,
        )

    def _move_winnings(
        self,
        hands: list[events.HandSettled],
        seconds: float,
        sound: str | None = None,
        effect: Effect | None = None,
    ) -> None:
        """Chips travel from the loser of each bet to its winner."""
        script = self.script
        flights, after = [], script.board
        for each in hands:
            at = At(each.spot, each.hand)
            hand = after.hand(at)._replace(outcome=each.outcome, net=each.net)
            kept = each.stake + min(each.net, 0)
            script.board = script.board.with_hand(at, hand._replace(chips=kept))
            after = after.with_hand(at, hand._replace(chips=each.stake + each.net))
            small = layout.has_small_chips(after.spots[at.spot])
            flights.append(_flight(each.net, layout.bet_point(after, at), small))
        script.beat(seconds, after, sound, tuple(flights), effect=effect)

    def _collect(self, net: int) -> None:
        """Everybody takes back what lies before them."""
        script = self.script
        board, flights, spots = script.board, [], []
        for index, spot in enumerate(board.spots):
            purse, small = layout.purse_point(spot), layout.has_small_chips(spot)
            for hand, place in zip(spot.hands, layout.hand_places(board, index), strict=True):
                flights.append(Flight(hand.chips, place.bet, purse, small))
            small = spot.chair is not None
            flights.append(Flight(spot.insurance, layout.insurance_point(spot), purse, small))
            hands = tuple(hand._replace(chips=0) for hand in spot.hands)
            spots.append(spot._replace(hands=hands, insurance=0))
        flying = tuple(flight for flight in flights if flight.cents)
        if flying:
            script.beat(PAUSE / 2)
        script.board = board._replace(spots=tuple(spots))
        returned = board.own.insurance + sum(hand.chips for hand in board.own.hands)
        after = script.board._replace(bankroll=board.bankroll + returned, today=board.today + net)
        script.beat(DEAL if flying else 0, after, "chip" if flying else None, flying)


def _flight(net: int, bet: Point, small: bool) -> Flight:
    start, end = (DEALERS_CHIPS, bet) if net > 0 else (bet, DEALERS_CHIPS)
    return Flight(abs(net), start, end, small)
