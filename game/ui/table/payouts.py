"""The beats in which bets are won and lost, and the chips go home."""

from collections.abc import Sequence

from game.core import Limits, Outcome, Rules, events
from game.ui.table import layout
from game.ui.table.banner import Banner, Size, announce
from game.ui.table.board import At, Board, ShownSideBet, ShownSpot, showing
from game.ui.table.layout import DEALERS_CHIPS
from game.ui.table.script import DEAL, PAUSE, SLIDE, Effect, Flight, Script
from sprites.stage import Point

_PAYING = 1.3 * SLIDE
_SHOWING_A_WIN = 0.8
_CELEBRATING = {Size.SMALL: 0.85, Size.BIG: 0.85, Size.HUGE: 1.5}


class Payouts:
    def __init__(self, script: Script, rules: Rules, limits: Limits) -> None:
        self.script, self.rules, self.limits = script, rules, limits
        self._hands: list[events.HandSettled] = []

    def settle_insurance(self, bets: Sequence[events.InsuranceSettled]) -> None:
        """Everybody's is settled in one beat."""
        script = self.script
        flights, after = [], script.board
        for bet in bets:
            spot = after.spots[bet.spot]._replace(insurance_net=bet.net)
            kept = bet.stake + min(bet.net, 0)
            script.board = script.board.with_spot(bet.spot, spot._replace(insurance=kept))
            after = after.with_spot(bet.spot, spot._replace(insurance=bet.stake + bet.net))
            point = layout.insurance_point(after, bet.spot)
            flights.append(_flight(bet.net, point, spot.chair is not None))
        note = "Blackjack: insurance pays." if bets[0].net > 0 else "No blackjack: insurance loses."
        script.beat(2 * SLIDE, after, "chip", tuple(flights), note=note)

    def settle_side_bets(self, bets: Sequence[events.SideBetSettled]) -> None:
        """They are settled together, and what they win goes to the bankroll at once."""
        script = self.script
        paid = emptied = script.board
        flights, home = [], []
        for bet in bets:
            point = layout.side_circles(paid, bet.spot)[bet.name].center
            shown = ShownSideBet(bet.name, bet.stake + bet.net, bet.net, bet.line)
            paid = paid.with_side(bet.spot, shown)
            emptied = emptied.with_side(bet.spot, shown._replace(chips=0))
            flights.append(_flight(bet.net, point, small=True))
            if bet.line:
                purse = layout.purse_point(paid.spots[bet.spot])
                home.append(Flight(shown.chips, point, purse, small=True))
            else:
                script.board = script.board.with_side(bet.spot, shown)
        script.beat(_PAYING if home else DEAL, paid, "chip", tuple(flights))
        if home:
            script.beat(_SHOWING_A_WIN, note=side_bet_news(paid, paid.own))
            script.board = emptied
            bankroll = emptied.bankroll + sum(flight.cents for flight in home)
            script.beat(DEAL, emptied._replace(bankroll=bankroll), "chip", tuple(home))

    def settle_hand(self, settled: events.HandSettled) -> None:
        """A bust loses at once. The other hands are paid together when the round ends."""
        if settled.outcome is not Outcome.BUST:
            self._hands.append(settled)
            return
        own = settled.spot in self.script.board.places
        self.script.beat(SLIDE if own else DEAL, sound="bust" if own else None, effect=Effect.SHAKE)
        self._move_winnings([settled], _PAYING if own else DEAL)

    def pay(self, net: int) -> None:
        hands, self._hands = self._hands, []
        script = self.script
        if script.board.own[0].sits_out:
            self._move_winnings(hands, _PAYING, "chip" if hands else None)
            self._collect(net)
            return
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
        dealer, own = showing(board.dealer), board.own
        outcomes = {hand.outcome for spot in own for hand in spot.hands if hand.outcome}
        side = [bet.net for spot in own for bet in spot.side]
        return announce(
            outcomes | {hand.outcome for hand in hands if hand.spot in board.places},
            net,
            self.limits,
            dealer_bust=dealer.bust,
            dealer_natural=self.rules.is_natural(dealer, len(board.dealer)),
            insurance=sum(spot.insurance_net for spot in own),
            side=sum(side) if side else None,
        )._replace(hands=sum(len(spot.hands) for spot in own))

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
            small = layout.has_small_chips(after, at.spot)
            flights.append(_flight(each.net, layout.bet_point(after, at), small))
        script.beat(seconds, after, sound, tuple(flights), effect=effect)

    def _collect(self, net: int) -> None:
        """Everybody takes back what lies before them."""
        script = self.script
        board, flights, spots = script.board, [], []
        for index, spot in enumerate(board.spots):
            purse, small = layout.purse_point(spot), layout.has_small_chips(board, index)
            for hand, place in zip(spot.hands, layout.hand_places(board, index), strict=True):
                flights.append(Flight(hand.chips, place.bet, purse, small))
            small = spot.chair is not None
            flights.append(
                Flight(spot.insurance, layout.insurance_point(board, index), purse, small)
            )
            hands = tuple(hand._replace(chips=0) for hand in spot.hands)
            spots.append(spot._replace(hands=hands, insurance=0))
        flying = tuple(flight for flight in flights if flight.cents)
        if flying:
            script.beat(PAUSE / 2)
        script.board = board._replace(spots=tuple(spots))
        returned = sum(s.insurance + sum(hand.chips for hand in s.hands) for s in board.own)
        after = script.board._replace(bankroll=board.bankroll + returned, today=board.today + net)
        script.beat(DEAL if flying else 0, after, "chip" if flying else None, flying)


def side_bet_news(board: Board, spots: Sequence[ShownSpot]) -> str:
    """What has won on these spots' side bets, with each line of a pay table said once."""
    offer = {pay_table.name: pay_table for pay_table in board.side_bets}
    wins = dict.fromkeys((offer[bet.name], bet.line) for spot in spots for bet in spot.side)
    return " ".join(
        f"{line} pays {pay_table.pays[line]} to 1 on {pay_table.side_bet.title}."
        for pay_table, line in wins
        if line
    )


def _flight(net: int, bet: Point, small: bool) -> Flight:
    start, end = (DEALERS_CHIPS, bet) if net > 0 else (bet, DEALERS_CHIPS)
    return Flight(abs(net), start, end, small)
