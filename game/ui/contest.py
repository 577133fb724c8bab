"""Parts that the tour and the daily share: the top bar, the Back button and the breakdown."""

from collections.abc import Mapping

from pygame import Rect, Surface

from game.core import dollars
from game.seat import Seat
from game.ui import art, paint
from game.ui.button import Button
from game.ui.page import back_button
from game.ui.screen import Host
from game.ui.table.panels import TOP_BAR_Y, draw_unsaved
from sprites.palette import GOLD, INK, MIST, PAPER, RED_DARK, SLATE, WOOD

_PIP, _PIP_PITCH = Rect(0, TOP_BAR_Y - 1, 6, 9), 8
_ROW = 12


def leave_button(host: Host) -> Button:
    kept = "Everything is kept, and you come back to this very card."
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


def draw_breakdown(canvas: Surface, area: Rect, parts: Mapping[str, int]) -> None:
    """Draw amounts in cents and their sum, in dark text for a light panel."""
    rule = area.y + _ROW * len(parts)
    rows = [*parts.items(), ("Won or lost", sum(parts.values()))]
    for y, (name, cents) in zip((*range(area.y, rule, _ROW), rule + 7), rows, strict=True):
        figure = dollars(cents, signed=True, exact=True)
        paint.text(canvas, name, area.x, y, INK)
        paint.text(canvas, figure, area.right, y, RED_DARK if cents < 0 else INK, "right")
    for y in (rule, rule + 2):
        canvas.fill(WOOD, (area.x, y, area.width, 1))
