"""A line of talk, in a bubble that covers no card."""

from typing import NamedTuple

from pygame import Rect, Surface

from game.casino.talk import Remark
from game.ui import art, paint
from game.ui.table import layout
from game.ui.table.board import Board
from game.ui.table.people import DEALER
from sprites import stage
from sprites.palette import INK

SECONDS = 4.5
_PADDING = 5
_EDGE = 2
_DEALERS = Rect(DEALER.right + paint.TAIL, DEALER.top + 3, 164, 25)
"""The wall that is free for the dealer's words: above the sign, and short of the count."""


class Bubble(NamedTuple):
    area: Rect
    lines: list[str]
    speaker: stage.Point | None
    """What its tail points to."""


def bubble(remark: Remark, speaker: Rect, board: Board) -> Bubble:
    """Place a bubble: by the dealer, over a companion's head, or on the rail with their name."""
    if speaker == DEALER:
        lines = paint.even_lines(remark.line, _DEALERS.width - 2 * _PADDING)
        area = _sized(lines).move_to(midleft=_DEALERS.midleft)
        return Bubble(area, lines, (DEALER.right, area.bottom - 3))
    on_left = speaker.centerx < art.CENTRE
    area = _at_side([remark.line], on_left).move_to(bottom=speaker.top - paint.TAIL)
    if area.inflate(2, 2).collidelist(layout.taken(board)) < 0:
        return Bubble(area, [remark.line], (speaker.centerx - 2, speaker.top))
    lines = [f"{remark.speaker.title()}: {remark.line}"]
    return Bubble(_at_side(lines, on_left).move_to(top=stage.TABLE_TOP - 2), lines, None)


def draw_remark(canvas: Surface, remark: Remark, speaker: Rect, board: Board) -> None:
    area, lines, tail = bubble(remark, speaker, board)
    paint.bubble(canvas, area, tail)
    for row, line in enumerate(lines):
        paint.text(canvas, line, area.left + _PADDING, area.y + 3 + row * paint.LINE, INK)


def _sized(lines: list[str]) -> Rect:
    width = max(map(art.font().width, lines)) + 2 * _PADDING
    return Rect(0, 0, width, 2 + paint.LINE * len(lines))


def _at_side(lines: list[str], on_left: bool) -> Rect:
    area = _sized(lines)
    return area.move_to(left=_EDGE) if on_left else area.move_to(right=art.WIDTH - _EDGE)
