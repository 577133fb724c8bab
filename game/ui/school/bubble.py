"""What a teacher says, in a bubble of several lines."""

from pygame import Rect, Surface

from game.ui import art, paint
from sprites.palette import INK, PAPER, RED_DARK, SHADE

_MARGIN = 7
_TAIL = 6


def bubble_height(words: str, width: int) -> int:
    return len(_lines(words, width)) * paint.LINE + 9


def draw_bubble(canvas: Surface, words: str, area: Rect, speaker: tuple[int, int]) -> None:
    """The speaker is below it or to its left. A word in capitals is a new one, and stands out."""
    paint.panel(canvas, area, PAPER, PAPER)
    canvas.fill(SHADE, (area.left + 1, area.bottom - 1, area.width - 2, 1))
    x, y = speaker
    for step in range(_TAIL):
        length = _TAIL - step
        if y > area.bottom:
            canvas.fill(INK, (x - 1, area.bottom + step, length + 2, 1 + (length == 1)))
            canvas.fill(PAPER, (x, area.bottom - 1 + step, length, 1))
        else:
            canvas.fill(INK, (area.left - 2 - step, y - length - 1, 2, length + 2))
            canvas.fill(PAPER, (area.left - 1 - step, y - length, 1, length))
    lines = _lines(words, area.width)
    top = area.centery - (len(lines) * paint.LINE - 3) // 2
    for row, line in enumerate(lines):
        parts = [(word, RED_DARK if _is_new(word) else INK) for word in line.split()]
        paint.runs(canvas, parts, area.left + _MARGIN, top + row * paint.LINE)


def _lines(words: str, width: int) -> list[str]:
    wrap = art.font().wrap
    return [line for part in words.splitlines() for line in wrap(part, width - 2 * _MARGIN)]


def _is_new(word: str) -> bool:
    return word.isupper() and sum(map(str.isalpha, word)) > 2
