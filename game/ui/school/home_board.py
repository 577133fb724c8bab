"""What is chalked on the classroom's board, and the picture on its wall."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from game.school.first_hands import LESSONS
from game.ui import art, fittings, paint
from game.ui.button import Button, focus_ring, key_cap
from game.ui.cards import CardArt
from game.ui.school import chalk
from sprites import catalog, stage
from sprites.palette import CHALK, GOLD, GOLD_DARK, GREEN, LIME, PAPER, ROSE, SHADE, WOOD_DARK

_BOARD = Rect(stage.BLACKBOARD).inflate(-12, -16)
_BEGIN = _BOARD.move_to(width=104)
_STRATEGY = _BOARD.move_to(left=_BEGIN.right + 8, width=222)
_COUNT = _BOARD.move_to(left=_STRATEGY.right + 8, width=_BOARD.right - _STRATEGY.right - 8)
_UNDER_HEADING = 21
_ROW = 17
_SECTIONS = ("Learn", "Drill", "Are you ready?")
_SECTION_HEADING = 10
_EMPTY_ROOM = Rect(136, stage.WALL_TOP, 140, 70)
"""The part of a room that hangs on the wall. Its dealer has stepped out of it to teach."""

PICTURE = Rect(10, 28, 148, 118)
FIRST_HANDS = _BEGIN.move_to(top=_BOARD.top + _UNDER_HEADING, height=150)
HOW_TO_PLAY = _BEGIN.move_to(top=FIRST_HANDS.bottom + 12, height=_ROW)
LADDER = _COUNT.move_to(top=FIRST_HANDS.top, height=190)


class Line(NamedTuple):
    """A line of the board, with how far the player has come in it."""

    label: str
    key: str
    press: Callable[[], None]
    help: str
    note: str = ""
    share: float | None = None
    done: bool = False
    urgent: bool = False
    refusal: str | None = None

    def scored(self, score: int, of: int, pass_mark: int = 0) -> "Line":
        score = min(max(0, score), of)
        done = score >= (pass_mark or of)
        return self._replace(note=f"{score}/{of}", share=score / of, done=done)

    def button(self, area: Rect) -> Button:
        plain = Button(self.key, self.label, area, self.press, (self.key,), help=self.help)
        return plain._replace(refusal=self.refusal, look=partial(_draw_line, self))


def column(sections: Sequence[Sequence[Line]]) -> list[Button]:
    """The lines of basic strategy, under `_SECTIONS`."""
    return [
        line.button(_STRATEGY.move_to(top=top + _SECTION_HEADING + _ROW * row, height=_ROW))
        for top, lines in zip(_tops(sections), sections, strict=True)
        for row, line in enumerate(lines)
    ]


def paint_headings(canvas: Surface, sections: Sequence[Sequence[Line]]) -> None:
    for words, area in (("Start", _BEGIN), ("Basic strategy", _STRATEGY), ("Counting", _COUNT)):
        chalk.heading(canvas, words, area)
    for words, top in zip(_SECTIONS, _tops(sections), strict=True):
        paint.text(canvas, words, _STRATEGY.x + 4, top + 1, GOLD)


def _tops(sections: Sequence[Sequence[Line]]) -> list[int]:
    """Spread evenly down the board, however many lines a table has."""
    heights = [_SECTION_HEADING + _ROW * len(lines) for lines in sections]
    gap = (_STRATEGY.height - _UNDER_HEADING - sum(heights)) // len(sections)
    top = _STRATEGY.y + _UNDER_HEADING + gap // 3
    return [top + sum(heights[:index]) + gap * index for index in range(len(sections))]


def draw_table(name: str, canvas: Surface, button: Button, focused: bool) -> None:
    area = button.rect
    plaque = Rect(area.x + 8, area.y + 76, area.width - 16, 42)
    paint.panel(canvas, plaque, WOOD_DARK, GOLD_DARK)
    canvas.blit(art.backdrop(f"room_{name}"), area.move(4, 4), _EMPTY_ROOM)
    fittings.frame(canvas, area.move_to(height=78), catalog.GILT_FRAME)
    paint.text(canvas, button.label, plaque.centerx, plaque.y + 5, GOLD, "centre")
    paint.text(canvas, button.note, plaque.centerx, plaque.y + 16, SHADE, "centre")
    cap = key_cap(canvas, button.keys[0], plaque.x + 15, plaque.y + 32)
    paint.text(canvas, "Study another table", cap.right + 4, cap.y + 2)
    if focused:
        focus_ring(canvas, area)


def draw_first_hands(
    cards: CardArt, played: int, canvas: Surface, button: Button, focused: bool
) -> None:
    area = button.rect
    chalk.plate(canvas, area, focused)
    _label(canvas, button, area.y + _ROW // 2, focused)
    chalk.named_hand(canvas, cards, "As Kh", area.centerx, area.y + 30, "classic")
    for index in range(len(LESSONS)):
        x, y = area.centerx - 13 * len(LESSONS) // 2 + 13 * index + 1, area.y + 110
        paint.outline(canvas, Rect(x, y, 11, 11), GREEN if index < played else CHALK)
        if index < played:
            chalk.mark(canvas, x + 1, y + 1, right=True)
    words = f"{played} of {len(LESSONS)} played"
    paint.text(canvas, words, area.centerx, area.y + 130, CHALK, "centre")


def draw_ladder(passed: Sequence[bool], canvas: Surface, button: Button, focused: bool) -> None:
    """A chip lies on each rung that has been passed."""
    area = button.rect
    chalk.plate(canvas, area, focused)
    _label(canvas, button, area.y + _ROW // 2, focused)
    ladder = Rect(area.centerx - 22, area.y + 26, 44, 142)
    for x in (ladder.left, ladder.left + 1, ladder.right - 2, ladder.right - 1):
        chalk.stroke(canvas, Rect(x, ladder.top, 1, ladder.height))
    for rung, done in enumerate(passed):
        y = ladder.bottom - 8 - rung * (ladder.height - 8) // len(passed)
        chalk.stroke(canvas, Rect(ladder.left, y, ladder.width, 1), GOLD if done else CHALK)
        paint.text(canvas, str(rung + 1), ladder.left - 6, y - 4, CHALK, "right")
        if done:
            chip = 1 + min(rung * 6 // len(passed), 5)
            canvas.blit(art.sheet(catalog.SMALL_CHIPS).sprite(chip), (ladder.centerx - 7, y - 9))
            chalk.mark(canvas, ladder.right + 5, y - 5, right=True)
    words = f"{sum(passed)} of {len(passed)} rungs"
    paint.text(canvas, words, area.centerx, ladder.bottom + 7, CHALK, "centre")


def _label(canvas: Surface, button: Button, middle: int, focused: bool) -> None:
    key_cap(canvas, button.keys[0], button.rect.x + 4, middle)
    colour = CHALK if button.refusal else GOLD if focused else PAPER
    paint.text(canvas, button.label, button.rect.x + 21, middle - 3, colour)


def _draw_line(line: Line, canvas: Surface, button: Button, focused: bool) -> None:
    area, y = button.rect, button.rect.centery - 3
    chalk.plate(canvas, area, focused)
    _label(canvas, button, area.centery, focused)
    if line.share is not None:
        chalk.meter(canvas, Rect(area.x + 100, y, 60, 7), line.share, LIME if line.done else GOLD)
    if line.done:
        chalk.mark(canvas, area.x + 165, y - 1, right=True)
    paint.text(canvas, line.note, area.right - 5, y, ROSE if line.urgent else CHALK, "right")
