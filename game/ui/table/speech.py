"""A line of talk, in a bubble that covers no card."""

from pygame import Rect, Surface

from game.casino.talk import Remark
from game.ui import art, paint
from game.ui.table import layout
from game.ui.table.board import Board
from game.ui.table.people import DEALER
from sprites import stage
from sprites.palette import INK, PAPER, SHADE

SECONDS = 4.5
_HEIGHT = 13
_TAIL = 4
_EDGE = 2


def bubble(remark: Remark, speaker: Rect, board: Board) -> tuple[Rect, str]:
    """Its place and its words: over the speaker's head, or else on the far rail with their name."""
    area = _sized(remark.line)
    if speaker == DEALER:
        return area.move_to(topleft=(DEALER.right + _TAIL, DEALER.top + 7)), remark.line
    on_left = speaker.centerx < art.CENTRE
    area = _at_side(area, on_left).move_to(bottom=speaker.top - _TAIL - 1)
    if area.inflate(2, 2).collidelist(layout.taken(board)) < 0:
        return area, remark.line
    words = f"{remark.speaker.title()}: {remark.line}"
    return _at_side(_sized(words), on_left).move_to(top=stage.TABLE_TOP - 2), words


def draw_remark(canvas: Surface, remark: Remark, speaker: Rect, board: Board) -> None:
    area, words = bubble(remark, speaker, board)
    paint.panel(canvas, area, PAPER, PAPER)
    canvas.fill(SHADE, (area.left + 1, area.bottom - 1, area.width - 2, 1))
    paint.text(canvas, words, area.left + 5, area.y + 3, INK)
    if speaker == DEALER:
        for step in range(_TAIL):
            x, length = area.left - 1 - step, _TAIL - step
            canvas.fill(INK, (x - 1, area.bottom - 5 - length, 2, length + 2))
            canvas.fill(PAPER, (x, area.bottom - 4 - length, 1, length))
    elif words == remark.line:
        left = max(area.left + 3, min(speaker.centerx - 2, area.right - 3 - _TAIL))
        for step in range(_TAIL):
            y, length = area.bottom - 1 + step, _TAIL - step
            canvas.fill(INK, (left - 1, y + (step == 0), length + 2, 2))
            canvas.fill(PAPER, (left, y, length, 1))


def _sized(words: str) -> Rect:
    return Rect(0, 0, art.font().width(words) + 10, _HEIGHT)


def _at_side(area: Rect, on_left: bool) -> Rect:
    return area.move_to(left=_EDGE) if on_left else area.move_to(right=art.WIDTH - _EDGE)
