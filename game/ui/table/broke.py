"""The moment when the last chip is gone."""

from collections.abc import Callable

from pygame import Rect, Surface

from game.core import Table, dollars
from game.core.money import BUY_IN, MIN_BET
from game.ui import art, paint
from game.ui.button import BRIGHT, QUIET, Button
from game.ui.table.controls import WIDE
from sprites import catalog
from sprites.palette import GOLD, GOLD_DARK, INK

_PANEL = Rect(0, 190, 272, 104).move_to(centerx=art.CENTRE)
_REBUY = Rect(_PANEL.left + 24, _PANEL.bottom - 35, 146, 24)
_QUIT = Rect(_REBUY.right + 8, _REBUY.top, 70, _REBUY.height)
_OFFER = (
    "It is only play money, and the house will stake you again. A rebuy never counts as winnings."
)


def last_hand_buttons(go_on: Callable[[], None]) -> list[Button]:
    """The hand that lost it stays on the table until the player has seen enough."""
    return [Button("Go on", WIDE, go_on, ("space", "y", "pad x"), BRIGHT, guarded=True)]


def rebuy_buttons(rebuy: Callable[[], None], leave: Callable[[], None]) -> list[Button]:
    """A rebuy has neither the place nor the keys of any button that a player presses by habit."""
    return [
        Button(f"Rebuy for {dollars(BUY_IN)}", _REBUY, rebuy, ("m",), BRIGHT, guarded=True),
        Button("Quit", _QUIT, leave, ("n", "q"), QUIET, guarded=True),
    ]


def draw_offer(canvas: Surface, table: Table) -> None:
    heading, words = "Out of chips", _OFFER
    if table.bankroll >= MIN_BET:
        heading = "Too few chips"
        words = f"Bets here start at {dollars(table.limits.minimum)}. Rebuy, or change tables (T)."
    paint.panel(canvas, _PANEL, edge=GOLD_DARK)
    top = _PANEL.top + 13
    paint.text(canvas, heading, art.CENTRE, top, GOLD, "centre", catalog.HEADING, INK)
    paint.paragraph(canvas, words, _PANEL.inflate(-40, -72), align="centre")
