"""What a teacher says, in a bubble of several lines."""

from pygame import Rect, Surface

from game.ui import art, paint
from sprites.palette import INK, RED_DARK

_MARGIN = 7


def bubble_height(words: str, width: int) -> int:
    return len(_lines(words, width)) * paint.LINE + 9


def draw_bubble(canvas: Surface, words: str, area: Rect, speaker: tuple[int, int]) -> None:
    """The speaker is below it or to its left. A word in capitals is a new one, and stands out."""
    paint.bubble(canvas, area, speaker)
    lines = _lines(words, area.width)
    left = area.centerx - max(map(art.font().width, lines), default=0) // 2
    top = area.centery - (len(lines) * paint.LINE - 3) // 2
    for row, line in enumerate(lines):
        parts = [(word, RED_DARK if _is_new(word) else INK) for word in line.split()]
        paint.runs(canvas, parts, left, top + row * paint.LINE)


def _lines(words: str, width: int) -> list[str]:
    width -= 2 * _MARGIN
    return [line for part in words.splitlines() for line in paint.even_lines(part, width)]


def _is_new(word: str) -> bool:
    return word.isupper() and sum(map(str.isalpha, word)) > 2
