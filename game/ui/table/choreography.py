"""Turns the table's events into beats: short movements from one board to the next."""

from enum import Enum, auto
from typing import NamedTuple

from game.coach.count import running_count, tag
from game.core import Action, Card, Outcome, Rules, Shoe, events
from game.ui.table import layout
from game.ui.table.banner import announce
from game.ui.table.board import Board, Laid, ShownHand, showing
from game.ui.table.layout import DEALERS_CHIPS, INSURANCE_CHIPS, PLAYERS_CHIPS, Point

_DEAL, _SLIDE, _FLIP, _PAUSE = 0.21, 0.28, 0.26, 0.3
_SHUFFLE, _QUICK_SHUFFLE = 1.0, 0.4


class Effect(Enum):
    SHUFFLE = auto()
    PEEK = auto()
    SHAKE = auto()
    SPARKLE = auto()


class Flight(NamedTuple):
    """Chips on their way."""

    cents: int
    start: Point
    end: Point


class Beat(NamedTuple):
    """Cards move from `before` to `after`. Every figure stays as in `before` until they land."""

    before: Board
    after: Board
    seconds: float = 0
    sound: str | None = None
    flights: tuple[Flight, ...] = ()
    effect: Effect | None = None
    note: str = ""
    dealers_card: bool = False
    """It is one of the cards that a player may step through by key."""


def empty_board(shoe: Shoe, bankroll: int, today: int) -> Board:
    """A table with no cards on it. Every card gone from the shoe has been seen."""
    count = running_count(shoe.cards[: shoe.position])
    return Board(bankroll, today, shoe.left, shoe.position, count, shoe.finished and shoe.cut > 1)


class Choreographer:
    """Keeps the board as it will be when every beat handed out so far has played."""

    def __init__(self, rules: Rules, board: Board) -> None:
        self.rules, self.board = rules, board
        self._beats: list[Beat] = []
        self._insurance = 0
        self._settled: list[events.HandSettled] = []

    def beats(self) -> list[Beat]:
        """The beats that have not been handed out yet."""
        beats, self._beats = self._beats, []
        return beats

    def follow(self, happened: list[events.Event], active: int | None) -> None:
        """Add the beats for some events, after which the `active` hand waits for the player."""
        for event in happened:
            match event:
                case events.Shuffled(in_play):
                    self._shuffle(in_play)
                case events.BetPlaced(stake):
                    self._bet(stake)
                case events.Played():
                    self._play(event)
                case events.Dealt(card, hand):
                    self._deal(card, hand)
                case events.Peeked():
                    self._beat(0.55, effect=Effect.PEEK, note="The dealer checks for blackjack…")
                case events.Revealed(card):
                    self._reveal(card)
                case events.InsuranceSettled():
                    self._settle_insurance(event)
                case events.HandSettled():
                    self._settle_hand(event)
                case events.RoundOver(net):
                    self._pay_out(net)
        self.board = self.board._replace(active=active)

    def sweep(self) -> None:
        """Clear the last round's cards into the tray."""
        board = self.board
        if board.cards:
            self.board = board._replace(banner=None)
            discards = board.discards + len(board.cards)
            self._beat(
                _DEAL, self.board._replace(hands=(ShownHand(),), dealer=(), discards=discards)
            )

    def _beat(
        self,
        seconds: float,
        after: Board | None = None,
        sound: str | None = None,
        flights: tuple[Flight, ...] = (),
        effect: Effect | None = None,
        note: str = "",
        dealers_card: bool = False,
    ) -> None:
        after = after or self.board
        self._beats.append(
            Beat(self.board, after, seconds, sound, flights, effect, note, dealers_card)
        )
        self.board = after

    def _shuffle(self, in_play: int) -> None:
        note = "The shoe has run out. The discards are shuffled, and the count starts again."
        if not in_play:
            self.sweep()
            note = "Shuffling…"
        board = self.board
        left = board.left + board.discards
        count = running_count(laid.card for laid in board.cards if laid.card)
        self.board = board._replace(left=0, discards=0, cut_card_out=False)
        seconds = _SHUFFLE * (2 if in_play else 1) if self.rules.has_cut_card else _QUICK_SHUFFLE
        after = self.board._replace(left=left, running_count=count, refilled=bool(in_play))
        self._beat(seconds, after, "shuffle", effect=Effect.SHUFFLE, note=note)

    def _bet(self, stake: int) -> None:
        self.sweep()
        self.board, self._insurance = self.board._replace(refilled=False), 0
        self._stake(0, stake, placed=self.board.hands[0].chips)

    def _stake(self, index: int, cents: int, placed: int = 0) -> None:
        """Move chips to a hand, unless the player has `placed` them there already."""
        after = self.board._replace(bankroll=self.board.bankroll - cents)
        shown = after.hands[index]
        after = after.with_hand(index, shown._replace(chips=shown.chips + cents - placed))
        if placed:
            self.board = after
        else:
            flight = Flight(cents, PLAYERS_CHIPS, layout.bet_point(after, index))
            self._beat(_DEAL, after, "chip", (flight,))

    def _play(self, played: events.Played) -> None:
        board, index = self.board, played.hand
        if played.action is Action.SPLIT:
            shown = board.hands[index]
            parts = (
                shown._replace(cards=shown.cards[:1]),
                ShownHand(len(board.hands), shown.cards[1:]),
            )
            hands = (*board.hands[:index], *parts, *board.hands[index + 1 :])
            self._beat(_SLIDE, board._replace(hands=hands), "card")
            self._stake(index + 1, played.stake)
        elif played.action is Action.DOUBLE:
            self._stake(index, played.stake)
        elif played.action is Action.INSURE:
            after = board._replace(insurance=played.stake, bankroll=board.bankroll - played.stake)
            self._beat(
                _DEAL, after, "chip", (Flight(played.stake, PLAYERS_CHIPS, INSURANCE_CHIPS),)
            )

    def _deal(self, card: Card | None, hand: int | None) -> None:
        first = self.board.hands[0]
        opening = card is None or (len(self.board.hands) == 1 and len(first.cards) < 2)
        if not opening:
            self.board = self.board._replace(active=hand)
        dealers_draw = hand is None and not opening
        if dealers_draw:
            self._beat(_PAUSE * 0.7, dealers_card=True)
        board = self.board
        laid = Laid(len(board.cards), card)
        after = board._replace(
            left=board.left - 1,
            running_count=board.running_count + (tag(card) if card else 0),
            cut_card_out=1 < self.rules.cut <= board.discards + len(board.cards) + 1,
        )
        if hand is None:
            after = after._replace(dealer=(*board.dealer, laid))
        else:
            shown = board.hands[hand]
            after = after.with_hand(hand, shown._replace(cards=(*shown.cards, laid)))
        self._beat(_DEAL if opening else _SLIDE, after, "card")

    def _reveal(self, card: Card) -> None:
        self.board = board = self.board._replace(active=None)
        self._beat(_PAUSE, dealers_card=True)
        up, hole = board.dealer
        after = board._replace(
            dealer=(up, hole._replace(card=card)), running_count=board.running_count + tag(card)
        )
        self._beat(_FLIP, after, "flip")

    def _settle_insurance(self, settled: events.InsuranceSettled) -> None:
        self._insurance = settled.net
        if settled.net > 0:
            after = self.board._replace(insurance=settled.stake + settled.net)
            flight = Flight(settled.net, DEALERS_CHIPS, INSURANCE_CHIPS)
            self._beat(_SLIDE, after, "chip", (flight,), note="Blackjack: insurance pays.")
        else:
            self.board = self.board._replace(insurance=0)
            flight = Flight(settled.stake, INSURANCE_CHIPS, DEALERS_CHIPS)
            self._beat(2 * _SLIDE, None, "chip", (flight,), note="No blackjack: insurance loses.")

    def _settle_hand(self, settled: events.HandSettled) -> None:
        """A bust loses at once. The other hands are paid together when the round ends."""
        if settled.outcome is Outcome.BUST:
            self._beat(_SLIDE, sound="bust", effect=Effect.SHAKE)
            self._move_winnings([settled], None)
        else:
            self._settled.append(settled)

    def _move_winnings(self, hands: list[events.HandSettled], sound: str | None) -> None:
        """Chips travel from the loser of each bet to its winner."""
        flights, after = [], self.board
        for each in hands:
            index, outcome, stake, net = each.hand, each.outcome, each.stake, each.net
            shown = self.board.hands[index]._replace(outcome=outcome, net=net)
            self.board = self.board.with_hand(index, shown._replace(chips=stake + min(net, 0)))
            after = after.with_hand(index, shown._replace(chips=stake + net))
            ends = (DEALERS_CHIPS, layout.bet_point(after, index))
            flights.append(Flight(abs(net), *(ends if net > 0 else ends[::-1])))
        natural = after.banner is not None and after.banner.mood == "natural"
        effect = Effect.SPARKLE if natural else None
        self._beat(_SLIDE * (3 if natural else 1.3), after, sound, tuple(flights), effect)

    def _pay_out(self, net: int) -> None:
        hands, self._settled = self._settled, []
        dealer = showing(self.board.dealer)
        outcomes = {shown.outcome for shown in self.board.hands if shown.outcome}
        banner = announce(
            outcomes | {hand.outcome for hand in hands},
            net,
            dealer_bust=dealer.bust,
            dealer_natural=self.rules.is_natural(dealer, len(self.board.dealer)),
            insurance=self._insurance,
        )
        self.board = self.board._replace(active=None, banner=banner)
        if hands:
            self._move_winnings(hands, banner.mood)
        board = self.board
        piles = [(shown.chips, layout.bet_point(board, i)) for i, shown in enumerate(board.hands)]
        piles.append((board.insurance, INSURANCE_CHIPS))
        flights = tuple(Flight(cents, start, PLAYERS_CHIPS) for cents, start in piles if cents)
        if flights:
            self._beat(_PAUSE / 2)
        self.board = board._replace(
            hands=tuple(shown._replace(chips=0) for shown in board.hands), insurance=0
        )
        bankroll = board.bankroll + sum(flight.cents for flight in flights)
        after = self.board._replace(bankroll=bankroll, today=board.today + net)
        self._beat(_DEAL if flights else 0, after, "chip" if flights else None, flights)
