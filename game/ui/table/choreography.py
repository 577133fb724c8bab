"""Turns the table's events into beats. The paying of bets is in `payouts`."""

from collections.abc import Sequence
from itertools import chain, groupby, repeat
from typing import Self, TypeVar, assert_never

from game.coach.count import Count
from game.core import Action, Hand, Limits, Rules, Shoe, Table, events
from game.counting import HI_LO, System
from game.ui.table import layout
from game.ui.table.board import (
    At,
    Board,
    Chairs,
    Laid,
    ShownHand,
    ShownSideBet,
    ShownSpot,
    empty_spots,
)
from game.ui.table.payouts import Payouts
from game.ui.table.script import BRISK, DEAL, FLIP, PAUSE, SLIDE, Effect, Flight, Script

_SHUFFLE, _QUICK_SHUFFLE, _PEEK = 1.0, 0.4, 0.55
_CALL = 0.26
_TOGETHER = (events.BetPlaced, events.SideBetPlaced, events.InsuranceSettled, events.SideBetSettled)
_Kind = TypeVar("_Kind")


def _empty_board(table: Table, shoe: Shoe, bankroll: int, chairs: Chairs, system: System) -> Board:
    """The table with no cards on it. Every card gone from the shoe has been seen."""
    return Board(
        Count.before(table.rules, shoe, system),
        bankroll,
        left=shoe.left,
        discards=shoe.position,
        cut_card_out=shoe.finished and shoe.cut > 1,
        spots=empty_spots(chairs),
        side_bets=table.side_bets,
    )


def deal_order(table: Table) -> list[str]:
    """Who has each spot of the table's latest round. The player has no name."""
    names = [guest.name for guest in table.company]
    names[table.place : table.place] = [""] * len(table.wagers)
    return names


def hand_in_turn(table: Table) -> At | None:
    state = table.round
    return At(state.turn, state.spot.active) if state and table.in_round else None


class Choreographer(Script):
    def __init__(self, rules: Rules, limits: Limits, board: Board) -> None:
        super().__init__(board)
        self.rules, self.limits = rules, limits
        self._payouts = Payouts(self, rules, limits)
        self._doubling = False
        """Whether the next card is a double's."""

    @classmethod
    def dealing(cls, table: Table, chairs: Chairs, system: System = HI_LO) -> Self:
        """With the beats of the table's latest round, from its bets on."""
        board = _empty_board(table, table.opening_shoe, table.opening_bankroll, chairs, system)
        script = cls(table.rules, table.limits, board)
        script.seat(chairs, deal_order(table))
        shuffled = isinstance(table.events[0], events.Shuffled)  # The opening shoe already is.
        script.follow(table.events[shuffled:], hand_in_turn(table))
        return script

    @classmethod
    def joining(cls, table: Table, chairs: Chairs, system: System = HI_LO) -> Self:
        """With its board already as the table stands, even in the middle of a round."""
        if table.in_round:
            script = cls.dealing(table, chairs, system)
            script.take_beats()
            return script
        board = _empty_board(table, table.shoe, table.bankroll, chairs, system)
        return cls(table.rules, table.limits, board)

    def follow(self, happened: list[events.Event], active: At | None) -> None:
        """Add the beats for some events, after which the `active` hand waits for a decision."""
        for run in _runs(happened):
            match event := run[0]:
                case events.Shuffled():
                    self._shuffle(event)
                case events.BetPlaced():
                    bets = _all(events.BetPlaced, run)
                    self._stake(*((At(bet.spot), bet.stake) for bet in bets), opening=True)
                case events.SideBetPlaced():
                    self._stake_side_bets(_all(events.SideBetPlaced, run))
                case events.Played():
                    self._play(event)
                case events.Dealt():
                    self._deal(event)
                case events.CutCardOut():
                    self.beat(DEAL, self.board._replace(cut_card_out=True))
                case events.Peeked():
                    self.board = self.board._replace(active=None)
                    self.beat(_PEEK, effect=Effect.PEEK, note="The dealer checks for blackjack…")
                case events.Revealed():
                    self._reveal(event)
                case events.InsuranceSettled():
                    self._payouts.settle_insurance(_all(events.InsuranceSettled, run))
                case events.SideBetSettled():
                    self._payouts.settle_side_bets(_all(events.SideBetSettled, run))
                case events.HandSettled():
                    self._payouts.settle_hand(event)
                case events.RoundOver(net):
                    self._turn_to(None)
                    self.board = self.board._replace(live_count=self.board.live_count.after(event))
                    self._payouts.pay(net)
                case _:
                    assert_never(event)
        self._turn_to(active)

    def sweep(self) -> None:
        """Clear the last round's cards into the tray."""
        if cards := self.board.cards:
            self.board = board = self.board._replace(banner=None)
            spots = tuple(spot.cleared() for spot in board.spots)
            discards = board.discards + len(cards)
            self.beat(DEAL, board._replace(spots=spots, dealer=(), discards=discards))

    def seat(self, chairs: Chairs, order: Sequence[str]) -> None:
        """Clear the last round, let people come and go, and line them up in the deal's order."""
        self.sweep()
        board = self.board
        placed = {spot.name: spot.hands for spot in board.company}
        seated = {
            spot.name: spot._replace(hands=placed.get(spot.name, spot.hands))
            for spot in empty_spots(chairs, own=0)
        }
        own = chain((spot._replace(sits_out=False) for spot in board.own), repeat(ShownSpot()))
        spots = tuple(seated.pop(name) if name else next(own) for name in order)
        watching = [*seated.values(), *(() if "" in order else board.own)]
        spots += tuple(spot.cleared()._replace(sits_out=True) for spot in watching)
        was, now = ({s.name.title() for s in each if s.name} for each in (board.spots, spots))
        self.board = board._replace(spots=spots, refilled=False)
        news = [f"{name} leaves." for name in sorted(was - now)]
        news += [f"{name} sits down." for name in sorted(now - was)]
        if news:
            self.beat(3 * PAUSE, note=" ".join(news))

    def bet_early(self, name: str, cents: int) -> None:
        """Slide a companion's bet in before the deal."""
        self._stake((At([spot.name for spot in self.board.spots].index(name)), cents), opening=True)

    def _turn_to(self, active: At | None) -> None:
        """Among the player's hands, a change of turn may change which are drawn large."""
        before, after = self.board, self.board._replace(active=active)
        if all(layout.hand_places(after, n) == layout.hand_places(before, n) for n in after.places):
            self.board = after
        else:
            self.beat(BRISK, after)

    def _shuffle(self, shuffled: events.Shuffled) -> None:
        refill, board = bool(shuffled.in_play), self.board
        note = "The shoe has run out. The discards are shuffled, and the count starts again."
        count = board.live_count.after(shuffled)
        left = count.unseen - sum(laid.card is None for laid in board.dealer)
        self.board = board._replace(left=0, discards=0, cut_card_out=False, active=None)
        after = self.board._replace(
            left=left, live_count=count, refilled=refill, active=board.active
        )
        seconds = _SHUFFLE * (1 + refill) if self.rules.has_cut_card else _QUICK_SHUFFLE
        note = note if refill else "Shuffling…"
        self.beat(seconds, after, "shuffle", effect=Effect.SHUFFLE, note=note)

    def _stake(self, *stakes: tuple[At, int], opening: bool = False) -> None:
        after, flights = self.board, []
        for at, cents in stakes:
            spot, there = after.spots[at.spot], after.hand(at).chips
            after = _less(after, at.spot, cents).with_chips(at, cents + (0 if opening else there))
            if not (opening and there):
                ends = layout.purse_point(spot), layout.bet_point(after, at)
                flights.append(Flight(cents, *ends, layout.has_small_chips(after, at.spot)))
        if flights:
            self.beat(DEAL, after, "chip", tuple(flights))
        self.board = after

    def _stake_side_bets(self, bets: Sequence[events.SideBetPlaced]) -> None:
        after, flights = self.board, []
        for bet in bets:
            spot, shown = after.spots[bet.spot], ShownSideBet(bet.name, bet.stake)
            after = _less(after, bet.spot, bet.stake).with_side(bet.spot, shown)
            if shown not in spot.side:
                circle = layout.side_circles(after, bet.spot)[bet.name]
                flights.append(Flight(bet.stake, layout.purse_point(spot), circle.center, True))
        if flights:
            self.beat(DEAL, after, "chip", tuple(flights))
        self.board = after

    def _play(self, played: events.Played) -> None:
        at, action = At(played.spot, played.hand), played.action
        if action is Action.DECLINE:
            return
        self._turn_to(at)
        if at.spot not in self.board.places:
            self.beat(_CALL, call=action)
        board, hand, spot = self.board, self.board.hand(at), self.board.spots[at.spot]
        match action:
            case Action.HIT | Action.STAND | Action.SURRENDER:
                pass  # A card or a settlement follows, as an event of its own.
            case Action.SPLIT:
                second = ShownHand(len(spot.hands), hand.cards[1:])
                first = hand._replace(cards=hand.cards[:1])
                self.beat(SLIDE, board.with_hand(at, first, second), "card")
                self._stake((At(at.spot, at.hand + 1), played.stake))
            case Action.DOUBLE:
                self._stake((at, played.stake))
                self._doubling = True
            case Action.INSURE:
                after = board.with_spot(at.spot, spot._replace(insurance=played.stake))
                ends = layout.purse_point(spot), layout.insurance_point(after, at.spot)
                flight = Flight(played.stake, *ends, small=spot.chair is not None)
                self.beat(DEAL, _less(after, at.spot, played.stake), "chip", (flight,))
            case Action.REDRAW:
                by_card = {laid.card: laid for laid in hand.cards if laid.card}
                kept = tuple(by_card[card] for card in Hand.of(*by_card).redrawing().cards)
                after = board.with_hand(at, hand._replace(cards=kept, redrawn=True))
                self.beat(SLIDE, after._replace(discards=board.discards + 1), "card")
            case _:
                assert_never(action)

    def _deal(self, dealt: events.Dealt) -> None:
        at = None if dealt.spot is None or dealt.hand is None else At(dealt.spot, dealt.hand)
        if not dealt.opening:
            self._turn_to(at)
            if at is None:
                self.beat(PAUSE * 0.7, dealers_card=True)
        board = self.board
        laid = Laid(max((each.number + 1 for each in board.cards), default=0), dealt.card)
        after = board._replace(left=board.left - 1, live_count=board.live_count.after(dealt))
        if at is None:
            after = after._replace(dealer=(*board.dealer, laid))
        else:
            hand = board.hand(at)
            after = after.with_hand(
                at, hand._replace(cards=(*hand.cards, laid), doubled=self._doubling)
            )
            self._doubling = False
        if at and at.spot not in board.places:
            self.beat(BRISK if dealt.opening else DEAL, after, "card")
        else:
            self.beat(DEAL if dealt.opening else SLIDE, after, "card")

    def _reveal(self, revealed: events.Revealed) -> None:
        self._turn_to(None)
        self.beat(PAUSE, dealers_card=True)
        board = self.board
        up, hole = board.dealer
        dealer = (up, hole._replace(card=revealed.card))
        self.beat(
            FLIP, board._replace(dealer=dealer, live_count=board.live_count.after(revealed)), "flip"
        )


def _runs(happened: list[events.Event]) -> list[list[events.Event]]:
    """Bets of one kind are placed or settled together. Any other event is a run of its own."""
    groups = groupby(happened, lambda e: type(e) if isinstance(e, _TOGETHER) else id(e))
    return [list(group) for _, group in groups]


def _all(kind: type[_Kind], run: list[events.Event]) -> list[_Kind]:
    return [event for event in run if isinstance(event, kind)]


def _less(board: Board, spot: int, stake: int) -> Board:
    """The board with a stake taken from the bankroll, if it is the player's own."""
    return board._replace(bankroll=board.bankroll - stake) if spot in board.places else board
