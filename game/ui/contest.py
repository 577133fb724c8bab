"""What the tables of the tour and the daily share: the top bar and the Back button."""

from pygame import Rect, Surface

from game.seat import Seat
from game.ui import art, paint
from game.ui.button import Button
from game.ui.page import back_button
from game.ui.screen import Host
from game.ui.table.panels import TOP_BAR_Y, draw_unsaved
from sprites.palette import GOLD, MIST, PAPER, SLATE

_PIP, _PIP_PITCH = Rect(0, TOP_BAR_Y - 1, 6, 9), 8


def leave_button(host: Host) -> Button:
    kept = "You can leave now, and go on from the same card later."
    return back_button(host.back)._replace(help=kept)


def draw_top_bar(canvas: Surface, seat: Seat, title: str, about: str, hand: int, of: int) -> None:
    """Draw the title and a pip for each hand. `hand` counts from 1."""
    paint.runs(canvas, [(title.upper(), GOLD), (f" {about}", MIST)], 6, TOP_BAR_Y)
    draw_unsaved(canvas, seat)
    left = art.WIDTH - 4 - _PIP_PITCH * of
    words = f"Hand {hand} of {of}" if hand <= of else "Tie-break"
    paint.text(canvas, words, left - 7, TOP_BAR_Y, PAPER, "right")
    for number in range(1, of + 1):
        colour = GOLD if number == hand else PAPER if number < hand else SLATE
        paint.block(canvas, _PIP.move(left + _PIP_PITCH * (number - 1), 0), colour)
