"""The buttons between rounds: chips, clear, deal and quit."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface

from game.core import dollars
from game.ui import art, paint
from game.ui.button import BRIGHT, QUIET, Button, focus_ring, key_cap
from game.ui.table.controls import DEAL_KEYS, ROW
from game.ui.table.game import Game
from sprites import catalog
from sprites.palette import MIST, PAPER, SLATE

_CHIPS = catalog.CHIP_CENTS[1:]
_CHIP_PITCH = 44
_SMALL = Rect(ROW.x + 224, ROW.y, 52, 15)
_DEAL = Rect(ROW.right - 110, ROW.y, 110, ROW.height)


def betting_buttons(
    game: Game,
    stake: int,
    *,
    restake: Callable[[int], None],
    deal: Callable[[int], None],
    leave: Callable[[], None],
) -> list[Button]:
    """`stake` is what the player has put in the circle. With none, dealing repeats the last bet."""
    table, bet = game.table, stake or game.repeat_bet
    refusal = table.bet_refusal(bet)
    main = Button("Deal", _DEAL, partial(deal, bet), DEAL_KEYS, BRIGHT, dollars(bet), refusal)
    chips = [
        Button(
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
    clear = Button("Clear", _SMALL, partial(restake, 0), keys, QUIET, refusal=nothing)
    leaving = Button("Quit", _SMALL.move(0, 18), leave, ("n", "q"), QUIET)
    return [button._replace(guarded=True) for button in (main, *chips, clear, leaving)]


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
