"""Free play: the table with the player's own bankroll, company and talk."""

import random
from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface

from game.casino import VENUES
from game.casino.talk import Remark, Talk
from game.core import Bets, PayTable, dollars
from game.core.events import Event
from game.core.money import BUY_IN, MIN_BET
from game.counting import SYSTEMS
from game.seat import Seat
from game.ui import art, decor, paint
from game.ui.button import BRIGHT, LIT, QUIET, Button
from game.ui.page import grid
from game.ui.places import Place
from game.ui.school.counting.mode import CountingMode
from game.ui.screen import Host
from game.ui.table.aids import Aids
from game.ui.table.betting import Betting, SideBetPrices
from game.ui.table.board import Chairs
from game.ui.table.checks import AsInACasino
from game.ui.table.coach import Coach
from game.ui.table.controls import DEAL_KEYS, ROW, WIDE
from game.ui.table.panels import TOP_BAR_Y, Message, draw_unsaved
from game.ui.table.screen import TableScreen
from sprites.palette import GOLD, MIST

_OFFER = Rect(0, 188, 280, 106).move_to(centerx=art.CENTRE)
_REBUY = Rect(_OFFER.left + 28, _OFFER.bottom - 37, 146, 22)
"""Away from the usual buttons, with its own key, so that it is not pressed by habit."""
_QUIT = Rect(_REBUY.right + 8, _REBUY.top, 70, _REBUY.height)
_STAKED_AGAIN = (
    "It is only play money, and the house will stake you again. A rebuy never counts as winnings."
)
_EDGE_IS = "The house edge is the share of each bet that the house keeps on average."
_TOOL = Rect(4, ROW.y, 54, 15)


class FreePlay(TableScreen):
    game: Seat

    def __init__(self, host: Host) -> None:
        seat = host.seat
        super().__init__(host, seat.table_name, seat, SYSTEMS[seat.settings.count_system])
        self.betting = Betting(
            self,
            self.deal,
            lambda: seat.repeat_wagers,
            lambda spots: seat.company.beside(spots).names,
        )
        self.coach = Coach(self)
        self.playback.talk = Talk(random.Random(self.seat.seed))
        self._read_today()
        if not self.seat.table.in_round and not self.seat.broke:
            venue = VENUES[self.seat.table_name]
            self.playback.say(Remark(venue.dealer, venue.welcome))
        self.counting = CountingMode(self, self.coach)
        self._aids, self._casino = Aids(self, self.coach), AsInACasino(self)
        self._prices = SideBetPrices(self, self.betting, self._side_edge)
        self._set_parts()

    def update(self, dt: float) -> bool:
        self._set_parts()
        return super().update(dt)

    def chairs(self) -> Chairs:
        return self.game.company.names

    def tools(self) -> list[Button]:
        """Other screens on the left, and aids on the right."""
        host, mid_hand, right = self.host, self.seat.table.in_round, _TOOL.move_to(x=ROW.right + 8)
        no_move = "Finish this hand before you change tables." if mid_hand else None
        no_hint = None if mid_hand else "Deal first, and the coach will have a hint."
        chart = "The best play for every hand at this table."
        odds = "What each play is worth, and how the dealer may end."
        count = "A high card count means more tens and aces to come."

        def tool(label: str, area: Rect, press: Callable[[], None], *keys: str) -> Button:
            return Button(label.lower(), label, area, press, keys, QUIET)

        def link(label: str, area: Rect, place: Place, key: str) -> Button:
            return tool(label, area, partial(host.visit, place), key)

        def switch(label: str, area: Rect, setting: str, key: str, help: str) -> Button:
            on = getattr(self.seat.settings, setting)
            flip = partial(self.seat.change_settings, **{setting: not on})
            return tool(label, area, flip, key)._replace(style=LIT if on else QUIET, help=help)

        return [
            tool("Menu", _TOOL, host.back, "escape"),
            link("Tables", grid(_TOOL, 1, 2, 3), Place.TABLES, "t")._replace(refusal=no_move),
            link("Rules", grid(_TOOL, 2, 2, 3), Place.RULES, "r"),
            link("Stats", grid(_TOOL, 3, 2, 3), Place.STATISTICS, "l"),
            tool("Hint", right, self.coach.hint, "?", "/")._replace(refusal=no_hint),
            link("Chart", grid(right, 1, 2, 3), Place.CHART, "b")._replace(help=chart),
            switch("Odds", grid(right, 2, 2, 3), "show_odds", "o", odds),
            switch("Count", grid(right, 3, 2, 3), "show_count", "c", count),
        ]

    def paint_top_bar(self, canvas: Surface) -> None:
        seat, board, rules, y = self.seat, self.board, self.seat.table.rules, TOP_BAR_Y
        facts = f" {rules.phrase('decks')} · {paint.edge_text(seat.odds.edge(rules))}"
        paint.runs(canvas, [(VENUES[seat.table_name].title.upper(), GOLD), (facts, MIST)], 6, y)
        draw_unsaved(canvas, seat)
        today = [("Today", MIST), paint.result(board.today, exact=True)]
        bankroll = [("    Bankroll", MIST), (dollars(board.bankroll, exact=True), GOLD)]
        paint.runs(canvas, today + bankroll, art.WIDTH - 6, y, "right")

    def paint_over(self, canvas: Surface) -> None:
        table = self.seat.table
        if self._offers_rebuy and table.bankroll < MIN_BET:
            decor.notice(canvas, _OFFER, "Out of chips", _STAKED_AGAIN)
        elif self._offers_rebuy:
            words = f"Bets here start at {dollars(table.limits.minimum)}. Rebuy, or change tables."
            decor.notice(canvas, _OFFER, "Too few chips", words)

    def buttons_between_rounds(self) -> list[Button]:
        if self._offers_rebuy:
            label, leave = f"Rebuy for {dollars(BUY_IN)}", partial(self.host.visit, Place.QUIT)
            return [
                Button("rebuy", label, _REBUY, self._rebuy, ("m",), BRIGHT, guarded=True),
                Button("quit", "Quit", _QUIT, leave, ("n", "q"), QUIET, guarded=True),
            ]
        if self.seat.broke:  # The hand that lost it all stays until the player has seen enough.
            return [
                Button("go on", "Go on", WIDE, self.clear_table, DEAL_KEYS, BRIGHT, guarded=True)
            ]
        return self.betting.buttons()

    def prompt(self) -> Message:
        if self._offers_rebuy:
            return Message("")
        if self.seat.broke:
            return Message("That leaves too little for another bet.")
        if self.seat.table.in_round:
            return super().prompt()
        new_player = not (self.seat.save.player.rounds or self.betting.laid)
        return self.betting.prompt().then(_EDGE_IS if new_player else "")

    def deal(self, bets: Bets) -> None:
        self.move(partial(self.seat.deal, bets))

    def on_key(self, name: str) -> None:
        super().on_key(name)
        if not (self.seat.table.in_round or self.seat.broke or self.counting.check.asking):
            self.betting.on_key(name)

    def move(self, make: Callable[[], list[Event]]) -> None:
        self._read_today()
        super().move(make)

    @property
    def _offers_rebuy(self) -> bool:
        return self.seat.broke and not self.moving and not self.board.cards

    def _set_parts(self) -> None:
        """Choose the parts. Playing as in a casino has no coach and no aids."""
        casino = self.counting.in_casino
        self._casino.switch(on=casino)
        first = [self._casino] if casino else [self.coach, self._aids]
        self.parts = [*first, self.counting, self.counting.check, self._prices]

    def _side_edge(self, pay_table: PayTable, spots: int) -> float | None:
        """A side bet's edge. It is hidden as in a casino, since it tells of the cards left."""
        return None if self.counting.in_casino else self.seat.side_edge(pay_table, spots)

    def _read_today(self) -> None:
        """Read today's result again, since midnight may have passed."""
        animator = self.playback.animator
        animator.board = animator.board._replace(today=self.seat.stats.today)

    def _rebuy(self) -> None:
        self.seat.rebuy()
        self.clear_table()
        self.host.sound("chip")
