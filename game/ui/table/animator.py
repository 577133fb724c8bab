"""Turns the table's events into transitions: short animations from one board to the next."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import chain, groupby, repeat
from typing import NamedTuple, Self, TypeVar, assert_never

from game.coach.count import Count
from game.core import Action, Hand, Limits, Outcome, Rules, Shoe, Table, dealer_result, events
from game.counting import HI_LO, System
from game.ui.table import layout
from game.ui.table.banner import Banner, WinSize, announce
from game.ui.table.board import (
    Board,
    Chairs,
    HandIndex,
    ShownCard,
    ShownHand,
    ShownSideBet,
    ShownSpot,
    empty_spots,
    showing,
)
from sprites.stage import Point

# Seconds at normal speed.
_DEAL, _SLIDE, _FLIP, _PAUSE, _BRISK = 0.21, 0.28, 0.26, 0.3, 0.11
_SHUFFLE, _QUICK_SHUFFLE, _PEEK, _CALL = 1.0, 0.4, 0.55, 0.26
_PAYING, _SHOWING_A_WIN = 1.3 * _SLIDE, 0.8
_CELEBRATING = {WinSize.SMALL: 0.85, WinSize.BIG: 0.85, WinSize.HUGE: 1.5}
_LONGEST_TURN = 0.9
"""The most that a companion's whole turn takes."""

_TOGETHER = (events.BetPlaced, events.SideBetPlaced, events.InsuranceSettled, events.SideBetSettled)
_Kind = TypeVar("_Kind")


class TransitionEffect(Enum):
    SHUFFLE = auto()
    PEEK = auto()
    SHAKE = auto()
    CELEBRATE = auto()


class ChipFlight(NamedTuple):
    """Chips in motion."""

    cents: int
    start: Point
    end: Point
    small: bool = False


class Transition(NamedTuple):
    """Cards move from `before` to `after`. Every figure stays as in `before` until they land."""

    before: Board
    after: Board
    seconds: float = 0
    sound: str | None = None
    flights: tuple[ChipFlight, ...] = ()
    effect: TransitionEffect | None = None
    note: str = ""
    call: Action | None = None
    """What the companion in turn has chosen."""
    dealers_card: bool = False
    """Whether it is one of the dealer's cards that a player may step through."""

    @property
    def companion(self) -> int | None:
        """The spot of the companion whose turn it is part of."""
        active = self.before.active
        return active.spot if active and active.spot not in self.before.places else None

    def splits(self, spot: int) -> bool:
        """Whether it moves a pair apart at that spot."""
        return len(self.after.spots[spot].hands) > len(self.before.spots[spot].hands)


class Animator:
    """Adds transitions to a list, for each event. `board` is the board after the last of them."""

    def __init__(self, rules: Rules, limits: Limits, board: Board) -> None:
        self.rules, self.limits, self.board = rules, limits, board
        self._transitions: list[Transition] = []
        self._unpaid: list[events.HandSettled] = []
        """The settled hands whose chips move when the round ends."""
        self._doubling = False
        """Whether the next card is a double's."""

    @classmethod
    def dealing(cls, table: Table, chairs: Chairs, system: System = HI_LO) -> Self:
        """An animator with the transitions of the table's latest round, from its bets on."""
        board = _empty_board(table, table.opening_shoe, table.opening_bankroll, chairs, system)
        animator = cls(table.rules, table.limits, board)
        animator.seat(chairs, deal_order(table))
        shuffled = isinstance(table.events[0], events.Shuffled)  # The opening shoe already is.
        animator.follow(table.events[shuffled:], hand_in_turn(table))
        return animator

    @classmethod
    def joining(cls, table: Table, chairs: Chairs, system: System = HI_LO) -> Self:
        """An animator whose board is the table as it stands, even in the middle of a round."""
        if table.in_round:
            animator = cls.dealing(table, chairs, system)
            animator.take_transitions()
            return animator
        board = _empty_board(table, table.shoe, table.bankroll, chairs, system)
        return cls(table.rules, table.limits, board)

    def add(
        self,
        seconds: float,
        after: Board | None = None,
        sound: str | None = None,
        flights: tuple[ChipFlight, ...] = (),
        *,
        effect: TransitionEffect | None = None,
        note: str = "",
        call: Action | None = None,
        dealers_card: bool = False,
    ) -> None:
        before, self.board = self.board, after or self.board
        self._transitions.append(
            Transition(
                before, self.board, seconds, sound, flights, effect, note, call, dealers_card
            )
        )

    def take_transitions(self) -> list[Transition]:
        """Remove and return the transitions, with each companion's long turn sped up."""
        transitions: list[Transition] = []
        for companion, group in groupby(self._transitions, lambda transition: transition.companion):
            turn = list(group)
            seconds = sum(transition.seconds for transition in turn)
            pace = 1 if companion is None else _LONGEST_TURN / max(seconds, _LONGEST_TURN)
            transitions += (each._replace(seconds=each.seconds * pace) for each in turn)
        self._transitions = []
        return transitions

    def follow(self, happened: list[events.Event], active: HandIndex | None) -> None:
        """Add the transitions for some events, after which the `active` hand is to be played."""
        for run in _runs(happened):
            match event := run[0]:
                case events.Shuffled():
                    self._shuffle(event)
                case events.BetPlaced():
                    bets = _all(events.BetPlaced, run)
                    self._stake(*((HandIndex(bet.spot), bet.stake) for bet in bets), opening=True)
                case events.SideBetPlaced():
                    self._stake_side_bets(_all(events.SideBetPlaced, run))
                case events.Played():
                    self._play(event)
                case events.Dealt():
                    self._deal(event)
                case events.CutCardOut():
                    self.add(_DEAL, self.board._replace(cut_card_out=True))
                case events.Peeked():
                    self.board = self.board._replace(active=None)
                    self.add(
                        _PEEK, effect=TransitionEffect.PEEK, note="The dealer checks for blackjack…"
                    )
                case events.Revealed():
                    self._reveal(event)
                case events.InsuranceSettled():
                    self._settle_insurance(_all(events.InsuranceSettled, run))
                case events.SideBetSettled():
                    self._settle_side_bets(_all(events.SideBetSettled, run))
                case events.HandSettled():
                    self._settle_hand(event)
                case events.RoundOver(net):
                    self._turn_to(None)
                    self.board = self.board._replace(live_count=self.board.live_count.after(event))
                    self._pay(net)
                case _:
                    assert_never(event)
        self._turn_to(active)

    def sweep(self) -> None:
        """Clear the last round's cards into the tray."""
        if cards := self.board.cards:
            self.board = board = self.board._replace(banner=None)
            spots = tuple(spot.cleared() for spot in board.spots)
            discards = board.discards + len(cards)
            self.add(_DEAL, board._replace(spots=spots, dealer=(), discards=discards))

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
            self.add(3 * _PAUSE, note=" ".join(news))

    def bet_early(self, name: str, cents: int) -> None:
        """Slide a companion's bet in before the deal."""
        self._stake(
            (HandIndex([spot.name for spot in self.board.spots].index(name)), cents), opening=True
        )

    # Dealing and playing

    def _turn_to(self, active: HandIndex | None) -> None:
        """Make a hand active, with a transition if that changes which hands are drawn large."""
        before, after = self.board, self.board._replace(active=active)
        if all(layout.hand_places(after, n) == layout.hand_places(before, n) for n in after.places):
            self.board = after
        else:
            self.add(_BRISK, after)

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
        self.add(seconds, after, "shuffle", effect=TransitionEffect.SHUFFLE, note=note)

    def _stake(self, *stakes: tuple[HandIndex, int], opening: bool = False) -> None:
        after, flights = self.board, []
        for at, cents in stakes:
            spot, there = after.spots[at.spot], after.hand(at).chips
            after = _debited(after, at.spot, cents).with_chips(
                at, cents + (0 if opening else there)
            )
            if not (opening and there):
                ends = layout.owner_point(spot), layout.bet_point(after, at)
                flights.append(ChipFlight(cents, *ends, layout.has_small_chips(after, at.spot)))
        self._place_chips(after, flights)

    def _stake_side_bets(self, bets: Sequence[events.SideBetPlaced]) -> None:
        after, flights = self.board, []
        for bet in bets:
            spot, shown = after.spots[bet.spot], ShownSideBet(bet.name, bet.stake)
            after = _debited(after, bet.spot, bet.stake).with_side(bet.spot, shown)
            if shown not in spot.side:
                circle = layout.side_circles(after, bet.spot)[bet.name]
                flights.append(ChipFlight(bet.stake, layout.owner_point(spot), circle.center, True))
        self._place_chips(after, flights)

    def _place_chips(self, after: Board, flights: Sequence[ChipFlight]) -> None:
        """Slide chips in. Any that the player has already put on the felt have no flight."""
        if flights:
            self.add(_DEAL, after, "chip", tuple(flights))
        self.board = after

    def _play(self, played: events.Played) -> None:
        at, action = HandIndex(played.spot, played.hand), played.action
        if action is Action.DECLINE:
            return
        self._turn_to(at)
        if at.spot not in self.board.places:
            self.add(_CALL, call=action)
        board, hand, spot = self.board, self.board.hand(at), self.board.spots[at.spot]
        match action:
            case Action.HIT | Action.STAND | Action.SURRENDER:
                pass  # A card or a settlement follows, as an event of its own.
            case Action.SPLIT:
                second = ShownHand(len(spot.hands), hand.cards[1:])
                first = hand._replace(cards=hand.cards[:1])
                self.add(_SLIDE, board.with_hand(at, first, second), "card")
                self._stake((HandIndex(at.spot, at.hand + 1), played.stake))
            case Action.DOUBLE:
                self._stake((at, played.stake))
                self._doubling = True
            case Action.INSURE:
                after = board.with_spot(at.spot, spot._replace(insurance=played.stake))
                ends = layout.owner_point(spot), layout.insurance_point(after, at.spot)
                flight = ChipFlight(played.stake, *ends, small=spot.chair is not None)
                self.add(_DEAL, _debited(after, at.spot, played.stake), "chip", (flight,))
            case Action.REDRAW:
                by_card = {laid.card: laid for laid in hand.cards if laid.card}
                kept = tuple(by_card[card] for card in Hand.of(*by_card).redrawing().cards)
                after = board.with_hand(at, hand._replace(cards=kept, redrawn=True))
                self.add(_SLIDE, after._replace(discards=board.discards + 1), "card")
            case _:
                assert_never(action)

    def _deal(self, dealt: events.Dealt) -> None:
        at = None if dealt.spot is None or dealt.hand is None else HandIndex(dealt.spot, dealt.hand)
        if not dealt.opening:
            self._turn_to(at)
            if at is None:
                self.add(_PAUSE * 0.7, dealers_card=True)
        board = self.board
        laid = ShownCard(max((each.number + 1 for each in board.cards), default=0), dealt.card)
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
            self.add(_BRISK if dealt.opening else _DEAL, after, "card")
        else:
            self.add(_DEAL if dealt.opening else _SLIDE, after, "card")

    def _reveal(self, revealed: events.Revealed) -> None:
        self._turn_to(None)
        self.add(_PAUSE, dealers_card=True)
        board = self.board
        up, hole = board.dealer
        dealer = (up, hole._replace(card=revealed.card))
        self.add(
            _FLIP,
            board._replace(dealer=dealer, live_count=board.live_count.after(revealed)),
            "flip",
        )

    # Paying

    def _settle_insurance(self, bets: Sequence[events.InsuranceSettled]) -> None:
        """Settle every spot's insurance in one transition."""
        flights, after = [], self.board
        for bet in bets:
            spot = after.spots[bet.spot]._replace(insurance_net=bet.net)
            kept = bet.stake + min(bet.net, 0)
            self.board = self.board.with_spot(bet.spot, spot._replace(insurance=kept))
            after = after.with_spot(bet.spot, spot._replace(insurance=bet.stake + bet.net))
            point = layout.insurance_point(after, bet.spot)
            flights.append(_flight(bet.net, point, spot.chair is not None))
        note = "Blackjack: insurance pays." if bets[0].net > 0 else "No blackjack: insurance loses."
        self.add(2 * _SLIDE, after, "chip", tuple(flights), note=note)

    def _settle_side_bets(self, bets: Sequence[events.SideBetSettled]) -> None:
        """Settle side bets together, and move their winnings to the bankroll at once."""
        paid = emptied = self.board
        flights, home = [], []
        for bet in bets:
            point = layout.side_circles(paid, bet.spot)[bet.name].center
            shown = ShownSideBet(bet.name, bet.stake + bet.net, bet.net, bet.line)
            paid = paid.with_side(bet.spot, shown)
            emptied = emptied.with_side(bet.spot, shown._replace(chips=0))
            flights.append(_flight(bet.net, point, small=True))
            if bet.line:
                owner = layout.owner_point(paid.spots[bet.spot])
                home.append(ChipFlight(shown.chips, point, owner, small=True))
            else:
                self.board = self.board.with_side(bet.spot, shown)
        self.add(_PAYING if home else _DEAL, paid, "chip", tuple(flights))
        if home:
            self.add(_SHOWING_A_WIN, note=side_bet_news(paid, paid.own))
            self.board = emptied
            bankroll = emptied.bankroll + sum(flight.cents for flight in home)
            self.add(_DEAL, emptied._replace(bankroll=bankroll), "chip", tuple(home))

    def _settle_hand(self, settled: events.HandSettled) -> None:
        """A bust loses at once. The other hands are paid together when the round ends."""
        if settled.outcome is not Outcome.BUST:
            self._unpaid.append(settled)
            return
        own = settled.spot in self.board.places
        self.add(
            _SLIDE if own else _DEAL, sound="bust" if own else None, effect=TransitionEffect.SHAKE
        )
        self._move_winnings([settled], _PAYING if own else _DEAL)

    def _pay(self, net: int) -> None:
        hands, self._unpaid = self._unpaid, []
        if self.board.own[0].sits_out:
            self._move_winnings(hands, _PAYING, "chip" if hands else None)
            self._collect(net)
            return
        banner = self._announce(hands, net)
        self.board = self.board._replace(banner=banner)
        if banner.celebrated:
            self._move_winnings(
                hands, _CELEBRATING[banner.size], banner.sound, TransitionEffect.CELEBRATE
            )
        elif hands:
            heard = banner.mood == "bust"  # When the hand broke, before the company had played.
            self._move_winnings(hands, _PAYING, "chip" if heard else banner.sound)
        self._collect(net)

    def _announce(self, hands: list[events.HandSettled], net: int) -> Banner:
        board = self.board
        outcomes = [hand.outcome for spot in board.own for hand in spot.hands if hand.outcome]
        outcomes += [hand.outcome for hand in hands if hand.spot in board.places]
        dealer = dealer_result(self.rules, showing(board.dealer), len(board.dealer))
        insurance = sum(spot.insurance_net for spot in board.own)
        side = [bet.net for spot in board.own for bet in spot.side]
        return announce(outcomes, net, self.limits, dealer, insurance, side)

    def _move_winnings(
        self,
        hands: list[events.HandSettled],
        seconds: float,
        sound: str | None = None,
        effect: TransitionEffect | None = None,
    ) -> None:
        """Move chips from the loser of each bet to its winner."""
        flights, after = [], self.board
        for each in hands:
            at = HandIndex(each.spot, each.hand)
            hand = after.hand(at)._replace(outcome=each.outcome, net=each.net)
            kept = each.stake + min(each.net, 0)
            self.board = self.board.with_hand(at, hand._replace(chips=kept))
            after = after.with_hand(at, hand._replace(chips=each.stake + each.net))
            small = layout.has_small_chips(after, at.spot)
            flights.append(_flight(each.net, layout.bet_point(after, at), small))
        self.add(seconds, after, sound, tuple(flights), effect=effect)

    def _collect(self, net: int) -> None:
        """Move the chips on each spot back to their owner."""
        board, flights, spots = self.board, [], []
        for index, spot in enumerate(board.spots):
            owner, small = layout.owner_point(spot), layout.has_small_chips(board, index)
            for hand, place in zip(spot.hands, layout.hand_places(board, index), strict=True):
                flights.append(ChipFlight(hand.chips, place.bet, owner, small))
            small = spot.chair is not None
            flights.append(
                ChipFlight(spot.insurance, layout.insurance_point(board, index), owner, small)
            )
            hands = tuple(hand._replace(chips=0) for hand in spot.hands)
            spots.append(spot._replace(hands=hands, insurance=0))
        flying = tuple(flight for flight in flights if flight.cents)
        if flying:
            self.add(_PAUSE / 2)
        self.board = board._replace(spots=tuple(spots))
        returned = sum(s.insurance + sum(hand.chips for hand in s.hands) for s in board.own)
        after = self.board._replace(bankroll=board.bankroll + returned, today=board.today + net)
        self.add(_DEAL if flying else 0, after, "chip" if flying else None, flying)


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
    """The name at each spot of the table's latest round. The player's is ""."""
    names = [guest.name for guest in table.company]
    names[table.place : table.place] = [""] * len(table.wagers)
    return names


def hand_in_turn(table: Table) -> HandIndex | None:
    state = table.round
    return HandIndex(state.turn, state.spot.active) if state and table.in_round else None


def side_bet_news(board: Board, spots: Sequence[ShownSpot]) -> str:
    """What has won on these spots' side bets, with each line of a pay table said once."""
    offer = {pay_table.name: pay_table for pay_table in board.side_bets}
    wins = dict.fromkeys((offer[bet.name], bet.line) for spot in spots for bet in spot.side)
    return " ".join(
        f"{line} pays {pay_table.pays[line]} to 1 on {pay_table.side_bet.title}."
        for pay_table, line in wins
        if line
    )


def _flight(net: int, bet: Point, small: bool) -> ChipFlight:
    """Winnings on their way from the dealer's rack to a bet, or losses on their way back."""
    rack = layout.DEALERS_CHIPS
    return ChipFlight(net, rack, bet, small) if net > 0 else ChipFlight(-net, bet, rack, small)


def _runs(happened: list[events.Event]) -> list[list[events.Event]]:
    """Group the events. Bets of one kind are placed or settled together; others stand alone."""
    groups = groupby(happened, lambda e: type(e) if isinstance(e, _TOGETHER) else id(e))
    return [list(group) for _, group in groups]


def _all(kind: type[_Kind], run: list[events.Event]) -> list[_Kind]:
    return [event for event in run if isinstance(event, kind)]


def _debited(board: Board, spot: int, stake: int) -> Board:
    """The board with a stake taken from the bankroll, if it is the player's own."""
    return board._replace(bankroll=board.bankroll - stake) if spot in board.places else board
