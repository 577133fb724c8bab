"""Betting with chips between rounds: one spot or two, side bets, and sitting out."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface, draw

from game.coach.house import side_price
from game.core import Bets, PayTable, Table, Wager, dollars
from game.core.money import DOLLAR
from game.core.wager import wagers_of
from game.engine import Input, Pointer
from game.ui import art, cards, paint
from game.ui.button import BRIGHT, LIT, QUIET, Button, focus_ring, key_cap
from game.ui.places import Place
from game.ui.table import layout
from game.ui.table.bets import CIRCLE
from game.ui.table.board import Chairs
from game.ui.table.controls import DEAL_KEYS, ROW
from game.ui.table.panels import Message
from game.ui.table.screen import TableScreen, with_refill
from game.ui.table.view import Part
from sprites import catalog
from sprites.palette import GOLD, MIST, PAPER, SLATE

_CHIPS = catalog.CHIP_CENTS[1:]
_CHIP = Rect(ROW.topleft, (38, ROW.height))
_CHIP_PITCH = 40
_CLEAR = Rect(ROW.x + 202, ROW.y, 54, 15)
_SIT_OUT, _SPOTS, _QUIT = _CLEAR.move(57, 0), _CLEAR.move(0, 18), _CLEAR.move(57, 18)
_DEAL = Rect(ROW.right - 76, ROW.y, 76, ROW.height)
_SIDE_KEYS = "67"
_OTHER_CIRCLE_KEYS = ("e", "page up", "page down")
_FIRST_SIDE_BET = 5 * DOLLAR
_SIDES = ("right", "left")
_CUT_CARD_OUT = "The cut card is out, so the cards will be shuffled before the next deal."


class BetCircle(NamedTuple):
    """A place for chips: a spot's bet, or one of its side bets. It is also its button's id."""

    spot: int = 0
    side: PayTable | None = None


class Betting:
    """The betting controls, whose `buttons` a mode shows between rounds.

    Chips go to the `selected` circle. `deal` takes the wagers, which are empty to sit out. `repeat`
    gives the default bets, and `chairs` the company's seating for a number of spots.
    """

    def __init__(
        self,
        screen: TableScreen,
        deal: Callable[[Sequence[Wager]], None],
        repeat: Callable[[], Bets],
        chairs: Callable[[int], Chairs] = lambda spots: (),
    ) -> None:
        self._screen, self._deal, self._repeat, self._chairs = screen, deal, repeat, chairs
        self._start_afresh()
        if not self._table.in_round:
            self._lay()

    @property
    def wagers(self) -> tuple[Wager, ...]:
        """The wagers that Deal would stake."""
        return tuple(map(_capped, self._chosen))

    def buttons(self) -> list[Button]:
        table, wagers = self._table, self.wagers
        total, refusal = dollars(sum(each.total for each in wagers)), table.bet_refusal(wagers)
        deal = partial(self._make, wagers)
        leave = partial(self._screen.host.visit, Place.QUIT)
        buttons = [
            Button("deal", "Deal", _DEAL, deal, DEAL_KEYS, BRIGHT, total, refusal),
            *self._chip_buttons(),
            self._clear_button(),
            self._spots_button(),
            Button("quit", "Quit", _QUIT, leave, ("n", "q"), QUIET),
            *self._circle_buttons(),
        ]
        if table.rules.has_cut_card:
            words = "Bet nothing, and watch one round of cards go by."
            watch = partial(self._make, ())
            buttons.append(Button("sit out", "Sit out", _SIT_OUT, watch, ("w",), QUIET, help=words))
        return [button._replace(guarded=True) for button in buttons]

    def on_key(self, name: str) -> None:
        """A side bet's key works even while the last round's split hands cover its circle."""
        for key, pay_table in zip(_SIDE_KEYS, self._table.side_bets, strict=False):
            if name == key:
                self._press_circle(BetCircle(0, pay_table))

    def prompt(self) -> Message:
        board, wagers, (spot, side) = self._screen.board, self.wagers, self.selected
        if board.refilled:
            return with_refill(Message(""), board)
        if self.laid and side:
            return Message(f"Chips go on {side.side_bet.title}. Press it again to take it off.")
        if self.laid:
            where = f"Chips go on the {_SIDES[spot]} spot. " if len(wagers) > 1 else ""
            what = "Add more chips" if self.selected in self._built else "Change the bet"
            return Message(where + (self._table.bet_refusal(wagers) or f"{what}, or deal."))
        if board.cut_card_out:
            return Message(_CUT_CARD_OUT)
        if board.own[0].sits_out:
            return Message("You sat that round out. Deal to join in, or sit out again.")
        extras = ["two spots"] * (len(wagers) > 1) + ["side bets"] * any(w.side for w in wagers)
        how = f", with {' and '.join(extras)}" if extras else ""
        if board.banner:
            return Message(f"Play again{how} (Y), review the rules (R) or quit (N)?")
        total = dollars(sum(each.total for each in wagers))
        return Message(f"Build a bet from the chips, or just deal for {total}{how}.")

    # The buttons

    def _chip_buttons(self) -> list[Button]:
        return [
            Button(
                ("chip", cents),
                dollars(cents),
                _CHIP.move(_CHIP_PITCH * slot, 0),
                partial(self._add_chip, cents),
                (str(slot + 1),),
                refusal=self._refusal(self._with_chip(cents), self.selected.side),
                look=partial(_draw_chip, catalog.CHIP_CENTS.index(cents) + 1),
            )
            for slot, cents in enumerate(_CHIPS)
            if cents <= self._table.limits.maximum
        ]

    def _clear_button(self) -> Button:
        board, table = self._screen.board, self._table
        covered = table.side_bets and not layout.side_circles(board, board.place)
        something = self.laid or covered or any(wager.side for wager in self._chosen)
        return Button(
            "clear",
            "Clear",
            _CLEAR if table.rules.has_cut_card else _CLEAR.union(_SIT_OUT),
            self._clear,
            ("x", "backspace", "delete", "pad y"),
            QUIET,
            refusal=None if something else "There are no chips in the circle to take back.",
        )

    def _spots_button(self) -> Button:
        two = len(self._chosen) > 1
        return Button(
            "spots",
            "2 spots",
            _SPOTS,
            self._switch_spots,
            ("a",),
            LIT if two else QUIET,
            refusal=None if two else self._refusal(self._with_second_spot()),
            help="Go back to one spot." if two else "Play two hands at once, with a bet on each.",
        )

    def _circle_buttons(self) -> list[Button]:
        """A button for each circle. A lone spot has one only while a side bet is selected."""
        board, selected, buttons = self._screen.board, self.selected, []
        places = board.places[: len(self._chosen)]
        other = BetCircle(selected.spot if selected.side else 1 - selected.spot)
        for spot, index in enumerate(places):
            areas = layout.side_circles(board, index)
            for key, side in zip(_SIDE_KEYS, self._table.side_bets, strict=False):
                if area := areas.get(side.name):
                    keys = (key,) if spot == selected.spot else ()
                    buttons.append(
                        self._circle(BetCircle(spot, side), side.side_bet.title, area, keys)
                    )
            if len(places) > 1 or selected.side:
                area = CIRCLE.move_to(center=(layout.spot_middle(board, index), layout.BET_Y))
                if not board.cards:  # The empty place for the cards takes a click too.
                    area.union_ip(area.move_to(top=layout.PLAYER_Y))
                label = f"{_SIDES[spot].title()} spot" if len(places) > 1 else "Your bet"
                other_keys = _OTHER_CIRCLE_KEYS if BetCircle(spot) == other else ()
                buttons.append(self._circle(BetCircle(spot), label, area, other_keys))
        return buttons

    def _circle(self, circle: BetCircle, label: str, area: Rect, keys: tuple[str, ...]) -> Button:
        press, look = partial(self._press_circle, circle), partial(self._draw_circle, circle)
        return Button(circle, label, area, press, keys, look=look)

    def _draw_circle(
        self, circle: BetCircle, canvas: Surface, button: Button, focused: bool
    ) -> None:
        """Highlight the selected circle, and draw a circle's key if there is room."""
        board, selected = self._screen.board, self.laid and circle == self.selected
        area = button.rect if circle.side else CIRCLE.move_to(midbottom=button.rect.midbottom)
        x = area.centerx
        if circle.side:
            made = any(bet.name == circle.side.name for bet in board.own[circle.spot].side)
            if selected:
                draw.rect(canvas, GOLD, area.inflate(2, 2), 2, border_radius=5)
            if button.keys and not made:
                key_cap(canvas, button.keys[0], area.left - 13, area.centery, MIST)
        elif selected:
            paint.text(canvas, "↓", x, area.top - 17, GOLD, "centre")
            self._screen.host.cards.draw_slot(canvas, x - cards.WIDTH // 2, layout.PLAYER_Y, GOLD)
        elif button.keys and not board.cards:
            paint.lines(canvas, ("Bet", "here?"), x, area.top - 42, PAPER, "centre")
            key_cap(canvas, button.keys[0], x - 5, area.top - 14)
        if focused:
            focus_ring(canvas, area)

    # What they do

    @property
    def _table(self) -> Table:
        return self._screen.game.table

    @property
    def _chosen(self) -> tuple[Wager, ...]:
        return self._edited or wagers_of(self._repeat())

    def _start_afresh(self) -> None:
        self.selected = BetCircle()
        self._edited: tuple[Wager, ...] = ()
        self.laid = False
        """Whether the new wagers are on the felt. Until then, the last round is."""
        self._built: set[BetCircle] = set()
        """The circles that have had a chip since the last deal."""

    def _make(self, wagers: Sequence[Wager]) -> None:
        taken_back = self._edited and not wagers
        self._start_afresh()
        if taken_back:  # The spots and the chairs go back to what they were.
            self._lay()
        self._deal(wagers)

    def _stake_on(self, circle: BetCircle) -> int:
        wager = self.wagers[circle.spot]
        return wager.stake_on(circle.side) if circle.side else wager.bet

    def _with_stake(self, circle: BetCircle, cents: int) -> tuple[Wager, ...]:
        spot, side = circle
        wagers = list(self._chosen)
        wagers[spot] = (
            wagers[spot].with_side(side, cents) if side else Wager(cents, wagers[spot].side)
        )
        return tuple(wagers)

    def _with_chip(self, cents: int) -> tuple[Wager, ...]:
        """A circle's first chip replaces its stake, unless that would change nothing on show."""
        there = self._stake_on(self.selected)
        adds = self.selected in self._built or (self.laid and there == cents)
        return self._with_stake(self.selected, there + cents if adds else cents)

    def _with_second_spot(self) -> tuple[Wager, ...]:
        """The wagers with a second spot, which copies the first bet as far as it can."""
        (first,), table = self._chosen, self._table
        left = table.limits.largest(max(0, table.bankroll - self.wagers[0].total))
        return first, Wager(max(table.limits.minimum, min(first.bet, left)))

    def _refusal(self, wagers: Sequence[Wager], side: PayTable | None = None) -> str | None:
        """Why the wagers are illegal. A bet under the minimum is fine, since chips add up."""
        least, spot = self._table.limits.minimum, self.selected.spot
        if side and wagers[spot].stake_on(side) > wagers[spot].bet:
            return f"A side bet can be no more than its spot's bet of {dollars(wagers[spot].bet)}."
        return self._table.bet_refusal([_capped(Wager(max(w.bet, least), w.side)) for w in wagers])

    def _add_chip(self, cents: int) -> None:
        wagers = self._with_chip(cents)
        self._built.add(self.selected)
        self._put_down(wagers)

    def _press_circle(self, circle: BetCircle) -> None:
        """Select a circle. An empty side bet is placed, and the selected one is removed."""
        wagers, main = self._chosen, BetCircle(circle.spot)
        if circle.side and not self._stake_on(circle):
            wagers = self._with_stake(circle, _FIRST_SIDE_BET)
            if refusal := self._refusal(wagers):
                self._screen.refuse(refusal)
                return
        elif circle.side and circle == self.selected:
            self._built.discard(circle)
            wagers, circle = self._with_stake(circle, 0), main
        self.selected = circle
        self._put_down(wagers)

    def _switch_spots(self) -> None:
        wagers = self._chosen[:1] if len(self._chosen) > 1 else self._with_second_spot()
        self._built = {circle for circle in self._built if circle.spot == 0}
        self.selected = BetCircle(len(wagers) - 1)
        self._put_down(wagers)

    def _clear(self) -> None:
        """Take the chips back. Deal then repeats the last bets, without side bets."""
        spots, last = len(self._chosen), wagers_of(self._repeat())
        self._start_afresh()
        self._edited = tuple(Wager(wager.bet) for wager in (last * spots)[:spots])
        self._lay()
        self._screen.host.sound("chip")

    def _put_down(self, wagers: tuple[Wager, ...]) -> None:
        self._edited, self.laid = wagers, True
        self._lay()
        self._screen.host.sound("chip")

    def _lay(self) -> None:
        wagers = self.wagers if self.laid else [Wager(0)] * len(self._chosen)
        self._screen.playback.lay_bets(self._chairs(len(wagers)), wagers, self._table.bankroll)


class SideBetPrices(Part):
    """Shows a side bet's pay table and price, when first placed or while it is focused.

    `edge` takes a pay table and the number of spots, and gives None until it is worked out.
    """

    def __init__(
        self, screen: TableScreen, betting: Betting, edge: Callable[[PayTable, int], float | None]
    ) -> None:
        self._screen, self._betting, self._edge = screen, betting, edge
        self._told: set[PayTable] = set()
        self._telling: BetCircle | None = None
        """The newly placed side bet whose price is on show."""

    def message(self, usual: Message) -> Message:
        screen, betting = self._screen, self._betting
        if screen.moving or screen.game.table.in_round:
            return usual
        if self._telling and self._telling != betting.selected:
            self.before_move()
        if betting.selected.side and betting.selected.side not in self._told:
            self._telling = betting.selected
        focused = screen.focused(screen.buttons())
        circle = focused.id if focused and isinstance(focused.id, BetCircle) else self._telling
        if circle is None or (side := circle.side) is None:
            return usual
        pays = " · ".join(f"{line} {odds}" for line, odds in side.pays.items())
        message = Message(f"{side.side_bet.help} Pays to 1: {pays}.", side.side_bet.title.upper())
        wagers = betting.wagers
        edge = self._edge(side, len(wagers)) if screen.seat.settings.coach != "off" else None
        stake = wagers[circle.spot].stake_on(side) or _FIRST_SIDE_BET
        return message if edge is None else message.then(side_price(side, edge, stake))

    def takes(self, event: Input) -> bool:
        """Drop the focus, and so the pay table, when the pointer leaves a circle."""
        screen = self._screen
        if not isinstance(event, Pointer):
            return False
        focused = screen.focused(screen.buttons())
        if focused and isinstance(focused.id, BetCircle) and not focused.rect.collidepoint(event):
            screen.focus_on(None)
        return False

    def before_move(self) -> None:
        if self._telling and self._telling.side:
            self._told.add(self._telling.side)
        self._telling = None


def _capped(wager: Wager) -> Wager:
    """The wager with each side bet capped at the spot's bet."""
    side = (each._replace(stake=min(each.stake, wager.bet)) for each in wager.side)
    return Wager(wager.bet, tuple(side))


def _draw_chip(sprite: int, canvas: Surface, button: Button, focused: bool) -> None:
    area = button.rect
    face = Rect(area.right - 31, area.y + 1, 30, 30)
    art.layer(art.sheet(catalog.CHIP_BUTTONS), sprite, face.topleft).draw(canvas)
    if button.refusal:
        paint.dim(canvas, face)
    cap = key_cap(
        canvas, button.keys[0], area.x, area.bottom - 6, MIST if button.refusal else PAPER
    )
    paint.outline(canvas, cap, SLATE)
    if focused:
        focus_ring(canvas, area)
