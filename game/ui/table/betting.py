"""Betting with chips between rounds."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface

from game.core import dollars
from game.ui import art, paint
from game.ui.button import BRIGHT, QUIET, Button, focus_ring, key_cap
from game.ui.places import Place
from game.ui.table.controls import DEAL_KEYS, ROW
from game.ui.table.panels import Message
from game.ui.table.screen import TableScreen, with_refill
from sprites import catalog
from sprites.palette import MIST, PAPER, SLATE

_CHIPS = catalog.CHIP_CENTS[1:]
_CHIP_PITCH = 44
_SMALL = Rect(ROW.x + 224, ROW.y, 52, 15)
_DEAL = Rect(ROW.right - 110, ROW.y, 110, ROW.height)
_CUT_CARD_OUT = "The cut card is out, so the cards will be shuffled before the next deal."


class Betting:
    """A mode shows its `buttons` between rounds. With no chips down, Deal bets `repeat_bet()`."""

    def __init__(
        self, screen: TableScreen, deal: Callable[[int], None], repeat_bet: Callable[[], int]
    ) -> None:
        self._screen, self._deal, self._repeat_bet = screen, deal, repeat_bet

    def buttons(self) -> list[Button]:
        stake, restake, deal = self._screen.board.own[0].hands[0].chips, self._restake, self._deal
        leave = partial(self._screen.host.visit, Place.QUIT)
        table, bet = self._screen.game.table, stake or self._repeat_bet()
        refusal = table.bet_refusal(bet)
        main = Button(
            "deal", "Deal", _DEAL, partial(deal, bet), DEAL_KEYS, BRIGHT, dollars(bet), refusal
        )
        chips = [
            Button(
                ("chip", cents),
                dollars(cents),
                Rect(ROW.x + _CHIP_PITCH * slot, ROW.y, _CHIP_PITCH - 4, ROW.height),
                partial(restake, stake + cents),
                (str(slot + 1),),
                refusal=table.bet_refusal(max(stake + cents, table.limits.minimum)),
                look=partial(_draw_chip, catalog.CHIP_CENTS.index(cents) + 1),
            )
            for slot, cents in enumerate(_CHIPS)
            if cents <= table.limits.maximum
        ]
        nothing = None if stake else "There are no chips in the circle to take back."
        keys = ("x", "backspace", "delete", "pad y")
        clear = Button("clear", "Clear", _SMALL, partial(restake, 0), keys, QUIET, refusal=nothing)
        leaving = Button("quit", "Quit", _SMALL.move(0, 18), leave, ("n", "q"), QUIET)
        return [button._replace(guarded=True) for button in (main, *chips, clear, leaving)]

    def prompt(self) -> Message:
        board = self._screen.board
        if board.refilled:
            return with_refill(Message(""), board)
        if board.own[0].hands[0].chips:
            return Message("Add more chips, or deal.")
        if board.cut_card_out:
            return Message(_CUT_CARD_OUT)
        if board.banner:
            return Message("Play again (Y), review the rules (R) or quit (N)?")
        again = dollars(self._repeat_bet())
        return Message(f"Build a bet from the chips, or just deal for {again}.")

    def _restake(self, stake: int) -> None:
        self._screen.show.restake(stake, self._screen.game.table.bankroll)
        self._screen.host.sound("chip")


def _draw_chip(sprite: int, canvas: Surface, button: Button, focused: bool) -> None:
    area = button.rect
    face = Rect(area.right - 31, area.y + 1, 30, 30)
    canvas.blit(art.sheet(catalog.CHIP_BUTTONS).sprite(sprite), face)
    if button.refusal:
        paint.dim(canvas, face)
    cap = key_cap(
        canvas, button.keys[0], area.x, area.bottom - 6, MIST if button.refusal else PAPER
    )
    paint.outline(canvas, cap, SLATE)
    if focused:
        focus_ring(canvas, area)
