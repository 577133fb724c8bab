"""What a teacher says, in a bubble of several lines."""

from pygame import Rect, Surface

from game.ui import art, decor, paint
from sprites.palette import INK, RED_DARK

_MARGIN, _TEACHERS_X = 7, 52


def bubble_height(words: str, width: int) -> int:
    return len(_lines(words, width)) * paint.LINE + 9


def draw_bubble(canvas: Surface, words: str, area: Rect, speaker: tuple[int, int]) -> None:
    """Draw a bubble for a speaker below or to its left. Words in capitals are coloured."""
    lines = _lines(words, area.width)
    width = max(map(art.font().width, lines), default=0)
    if speaker[0] < area.left:
        area = area.move_to(width=width + 2 * _MARGIN + 2)
    paint.bubble(canvas, area, speaker)
    top = area.centery - (len(lines) * paint.LINE - 3) // 2
    for row, line in enumerate(lines):
        parts = [(word, RED_DARK if _is_new(word) else INK) for word in line.split()]
        paint.runs(canvas, parts, area.centerx - width // 2, top + row * paint.LINE)


def draw_teacher(canvas: Surface, name: str, words: str, area: Rect, *, pleased: bool) -> None:
    """A dealer who stands at the bottom of `area`, under a bubble of its width."""
    x = area.x + _TEACHERS_X
    decor.portrait(canvas, name, x, area.bottom, "pleased" if pleased else "calm")
    bubble = area.move_to(height=bubble_height(words, area.width), bottom=area.bottom - 63)
    draw_bubble(canvas, words, bubble, (x + 6, area.bottom))


def _lines(words: str, width: int) -> list[str]:
    width -= 2 * _MARGIN
    return [line for part in words.splitlines() for line in paint.even_lines(part, width)]


def _is_new(word: str) -> bool:
    return word.isupper() and sum(map(str.isalpha, word)) > 2
